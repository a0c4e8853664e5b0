//! Puts calls into a copy, where statements begin and where it divides.

use popmove_syntax::{Edits, Grammar, Node};

/// Calls that give the same again, so that an expression with them can be worked out twice.
const PURE_CALLS: &[&str] = &[
    "get", "at", "size", "len", "peek", "front", "back", "top", "floor", "int", "getX", "getY",
    "getKey", "getValue",
];

fn is_indented(node: Node) -> bool {
    node.source().grammar() == Some(Grammar::Python)
}

/// Makes `first` the first statement of a loop's or a function's body.
pub fn inside(edits: &mut Edits, body: Node, first: &str) {
    let statement = if is_indented(body) {
        body.children().first().copied()
    } else {
        Some(body)
    };
    statement
        .into_iter()
        .for_each(|statement| around(edits, statement, first, ""));
}

pub fn around(edits: &mut Edits, statement: Node, before: &str, after: &str) {
    if !is_indented(statement) {
        let after = if after.is_empty() {
            " }".into()
        } else {
            format!("\n{after}; }}")
        };
        return edits.wrap(statement.span(), format!("{{ {before}; "), after);
    }
    let above = &statement.source().text()[..statement.span().start];
    let indent = above.rsplit('\n').next().unwrap_or_default();
    let separator = if indent.trim().is_empty() {
        format!("\n{indent}")
    } else {
        "; ".into()
    };
    let after = if after.is_empty() {
        String::new()
    } else {
        format!("{separator}{after}")
    };
    edits.wrap(statement.span(), format!("{before}{separator}"), after);
}

/// Whether working it out once more changes nothing.
pub fn is_pure(node: Node) -> bool {
    node.descendants().all(|inner| {
        inner.as_assignment().is_none()
            && inner
                .as_call()
                .is_none_or(|call| PURE_CALLS.contains(&call.name))
    })
}

/// A division that is made while the program runs.
pub struct Division<'a> {
    dividend: Node<'a>,
    operator: &'a str,
    divisor: Node<'a>,
}

impl<'a> Division<'a> {
    pub fn at(node: Node<'a>) -> Option<Self> {
        let compound = || {
            node.as_assignment()
                .filter(|it| it.operator.starts_with('/') && is_pure(it.target))
                .and_then(|it| Some((it.target, it.operator, it.value?)))
        };
        let (dividend, operator, divisor) = node
            .as_binary()
            .or_else(compound)
            .filter(|(_, operator, _)| ["/", "//", "/=", "//="].contains(operator))?;
        let runs_top_level = matches!(
            node.source().grammar(),
            Some(Grammar::Python | Grammar::JavaScript)
        );
        let is_run = (runs_top_level || node.function().is_some()) && !node.is_constant();
        (is_run && dividend.names().next().is_some()).then_some(Self {
            dividend,
            operator,
            divisor,
        })
    }

    /// Passes each side through a call that begins so, and that returns its last argument.
    pub fn pass_through(self, edits: &mut Edits, [first, second]: [String; 2]) {
        let Self {
            dividend,
            operator,
            divisor,
        } = self;
        match operator.strip_suffix('=') {
            Some(plain) => edits.replace(
                dividend.span().end..divisor.span().start,
                format!(" = {first}({})) {plain} ", dividend.text()),
            ),
            None => edits.wrap(dividend.span(), first + "(", "))"),
        }
        edits.wrap(divisor.span(), second + "(", "))");
    }
}
