//! Many changes in one source, of which a run picks one. This spares a compiler's start for each.
//!
//! A *slot* is a part of the source that can have alternatives: a statement, a condition, a first
//! value, or a place between statements. `choice[slot]` says which is taken, and 0 is the original.

use std::collections::{BTreeMap, HashSet};

use popmove_analysis::operators::Change;
use popmove_syntax::{Edits, Node, Source, Span};

/// Begins each line of an alternative that is followed by the number of its change.
const MARK: &str = "/*@";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    start: usize,
    end: usize,
    is_expression: bool,
}

/// What one change puts into each slot that it touches.
#[derive(Clone, Default)]
pub struct Alternatives(Vec<(Slot, String)>);

pub struct Schema {
    pub text: String,
    /// For each change, how many slots it sets, then each of those with its choice.
    pub choices: Vec<Option<String>>,
}

impl Alternatives {
    /// `edits` are those that any copy needs. `None` if the change cannot wait until the program runs.
    pub fn of(change: &Change, source: &Source, edits: &Edits) -> Option<Self> {
        // A header is only there to keep a newer compiler quiet, unless it declares a type.
        let mut splices = change.edits.splices();
        splices.retain(|(_, text)| change.alters_scope || !text.starts_with('#'));
        let hull = splices.first()?.0.start..splices.last()?.0.end;
        let slots = splices.iter().map(|(span, _)| match change.alters_scope {
            true => statement_round(&hull, source),
            false => slot_for(span, source),
        });
        let slots: Vec<Slot> = slots.collect::<Option<_>>()?;
        let mut outermost = slots.clone();
        outermost.retain(|&slot| !slots.iter().any(|other| other.holds(slot)));
        outermost.dedup();
        let alternative = |slot: Slot| {
            let (mut changed, clamp) = (edits.clone(), |at: usize| at.clamp(slot.start, slot.end));
            for ((span, text), &own) in splices.iter().zip(&slots) {
                if own == slot || slot.holds(own) {
                    let inside = clamp(span.start)..clamp(span.end);
                    changed = changed.and(&Edits::splice(inside, *text));
                }
            }
            Some((slot, changed.apply_within(source, slot.span())?.text))
        };
        let all: Option<_> = outermost.into_iter().map(alternative).collect();
        all.map(Self)
    }

    /// About what it adds to a method's code.
    pub fn bytes(&self) -> usize {
        const DISPATCH: usize = 14;
        let code = |text: &str| text.split_whitespace().map(str::len).sum::<usize>();
        self.0.iter().map(|(_, text)| DISPATCH + code(text)).sum()
    }
}

impl Slot {
    fn new(Span { start, end }: Span, is_expression: bool) -> Self {
        Self {
            start,
            end,
            is_expression,
        }
    }

    fn span(self) -> Span {
        self.start..self.end
    }

    /// A gap at its edge lies beside it.
    fn holds(self, other: Self) -> bool {
        let is_within = self.start <= other.start && other.end <= self.end && self != other;
        is_within && (other.start < other.end || (self.start < other.start && other.end < self.end))
    }
}

/// The smallest node that holds all the code in `span`.
fn covering<'a>(span: &Span, source: &'a Source) -> Option<Node<'a>> {
    let tokens = source.tokens_in(span);
    let ends = tokens.clone().next().zip(tokens.last());
    source.covering(&ends.map_or(span.clone(), |(first, last)| first.start..last.span().end))
}

fn is_statement(node: Node) -> bool {
    (node.kind().ends_with("_statement") || node.is("block"))
        && !(node.is("init_statement case_statement")
            || node.is_in("init_statement labeled_statement"))
        && node.function().is_some()
}

/// For a change of scope, which must take along all that sees the variable.
fn statement_round(span: &Span, source: &Source) -> Option<Slot> {
    let holds_all = |node: &Node| node.span().start < span.start && span.end < node.span().end;
    let mut outward = covering(span, source)?.outward().filter(holds_all);
    Some(Slot::new(
        outward.find(|it| is_statement(*it))?.span(),
        false,
    ))
}

fn slot_for(span: &Span, source: &Source) -> Option<Slot> {
    if span.is_empty() {
        // Nothing may come before a constructor's call of another.
        let mut next = source
            .tokens_in(&(span.start..source.text().len()))
            .map(|it| it.text);
        let is_too_early = matches!(
            (next.next(), next.next()),
            (Some("super" | "this"), Some("("))
        );
        return (!is_too_early).then(|| Slot::new(span.clone(), false));
    }
    let outward = covering(span, source)?.outward();
    let mut nodes = outward.take_while(|it| !it.is("array_declarator template_argument_list"));
    let node = nodes.find(|&node| is_statement(node) || is_value(node))?;
    Some(Slot::new(node.span(), !is_statement(node)))
}

/// Whether it is a condition or a first value that may be worked out at run time.
fn is_value(node: Node) -> bool {
    let is_a_head = |it: &Node| it.kind().ends_with("_statement") && !it.is("switch_statement");
    let mut heads = node.ancestors().take(2).filter(is_a_head);
    let outer = node.ancestors().find(|outer| outer.as_list().is_none());
    if node.as_list().is_some() || node.kind().ends_with("_list") {
        return false;
    } else if heads.any(|head| head.field("condition").map(Node::bare) == Some(node)) {
        // javac knows that `while (true)` does not end.
        return node.text() != "true";
    }
    outer.and_then(Node::as_assignment).is_some_and(|write| {
        let declaration = write.node.parent().unwrap_or(write.node);
        let (is_global, is_whole) = (node.function().is_none(), write.value == Some(node));
        let says = |word| declaration.mentions(word);
        let is_fixed = match node.source().dialect().has_constant_globals {
            true => is_global || says("static"),
            false => says("constexpr") || (is_global && is_whole && says("const")),
        };
        write.is_declaration && write.value.is_some_and(|it| it.contains(node)) && !is_fixed
    })
}

impl Schema {
    /// `choice` is the name of the array. A change without alternatives is left out.
    pub fn of(
        source: &Source,
        edits: &Edits,
        changes: &[Option<Alternatives>],
        choice: &str,
    ) -> Option<Self> {
        let (mut slots, mut choices) = (BTreeMap::<Slot, Vec<_>>::new(), Vec::new());
        for (change, alternatives) in changes.iter().enumerate() {
            choices.push(alternatives.as_ref().map(|it| it.0.len().to_string()));
            for (slot, text) in alternatives.iter().flat_map(|it| &it.0) {
                slots.entry(*slot).or_default().push((change, text));
            }
        }
        let mut switches = Edits::default();
        for (number, (slot, alternatives)) in slots.into_iter().enumerate() {
            let (chosen, mut others) = (format!("{choice}[{number}]"), String::new());
            for (place, (change, text)) in (1..).zip(alternatives) {
                *choices[change].as_mut()? += &format!(" {number} {place}");
                others += &match slot.is_expression {
                    true => format!("\n{MARK}{change}*/ {chosen} == {place} ? ({text}\n) :"),
                    false => format!("\n{MARK}{change}*/ if ({chosen} == {place}) {{ {text}\n}}"),
                };
            }
            others += &format!("\n{MARK}*/");
            let original = edits.apply_within(source, slot.span())?.text;
            let (before, after) = match (slot.is_expression, slot.span().is_empty()) {
                (true, _) => (
                    format!("({chosen} == 0 ? ("),
                    format!(") : {others} ({original}))"),
                ),
                (_, true) => (format!("\nif ({chosen} != 0) {{ {others} }}\n"), "".into()),
                _ => (
                    format!("{{ if ({chosen} == 0) {{ "),
                    format!("}} else {{ {others} }} }}"),
                ),
            };
            switches.wrap(slot.span(), before, after);
        }
        // A method's own wrapping goes round its body's slot.
        let text = switches.and(edits).apply(source)?.text;
        Some(Self { text, choices })
    }

    /// The changes that own these lines of it.
    pub fn owners(&self, lines: impl Iterator<Item = usize>) -> HashSet<usize> {
        let (mut owners, mut owner) = (vec![None], None);
        for line in self.text.lines() {
            let number = line.strip_prefix(MARK).and_then(|it| it.split('*').next());
            owner = number.map_or(owner, |number| number.parse().ok());
            owners.push(owner);
        }
        lines.filter_map(|line| *owners.get(line)?).collect()
    }
}
