//! A statement, or a few together, at another place.

use popmove_syntax::Node;
use popmove_syntax::layout::{code_of, comment_after, removal, span_of};

use super::{Changes, Destination, Survey, is_distinct};

/// A statement moves at most this many lines, unless it makes something afresh.
const FARTHEST: usize = 15;
/// The most statements that move into or out of a block together.
const LONGEST_RUN: usize = 5;

pub fn propose(survey: &Survey, out: &mut Changes) {
    for &statement in &survey.statements {
        let rest = statement.onward();
        for length in 1..=rest.len().min(LONGEST_RUN) {
            move_run(survey, out, &rest[..length]);
        }
    }
}

fn move_run<'a>(survey: &Survey<'a>, out: &mut Changes, run: &[Node<'a>]) {
    let removal = match *run {
        [only] => survey.excision(only),
        _ => removal(run),
    };
    let Some(removal) = removal else { return };
    let (source, first, span) = (survey.source, run[0], span_of(run));
    let code = code_of(run) + comment_after(run);
    let (variables, needs) = (survey.variables_in(&code), survey.needs(run));
    let users = Node::dependants(run);
    let clears = first.is_simple() && first.mentions_any(source.dialect().clearers);
    let is_fresh = clears || first.is_declaration() || first.assigned().is_some();
    let function = |node: Node<'a>| node.function().map(|it| it.node);
    for &gap in &survey.gaps {
        let (anchor, is_after) = (gap.anchor, gap.is_after);
        let between = gap.offset().min(span.end)..gap.offset().max(span.start);
        let is_adjacent = source.tokens_in(&between).all(|token| token.text == "}");
        let distance = source
            .line(between.end)
            .abs_diff(source.line(between.start));
        let stays = is_adjacent
            && anchor.parent() == first.parent()
            && (gap.offset() >= span.end || !is_after);
        let is_near = is_fresh || (distance <= FARTHEST && function(anchor) == function(first));
        let block = anchor.parent().filter(|it| it.is_block()).unwrap_or(anchor);
        if (is_adjacent || (is_near && run.len() == 1 && !first.scans()))
            && !stays
            && !run.iter().any(|own| own.contains(anchor))
            && (is_after || !run[run.len() - 1].is_jump())
            && users
                .iter()
                .all(|it| gap.offset() <= it.span().start && block.contains(*it))
            && is_distinct(gap, &variables)
            && !is_a_siding(anchor, first)
            && survey.sees(anchor, &needs)
            && let Some(insertion) = gap.insert(&code)
        {
            let extra = if is_adjacent {
                run.len() - 1
            } else {
                3 + distance.min(40) / 3
            };
            let change = out
                .add(extra as u32, removal.and(&insertion))
                .tell(code_of(run), "");
            change.destination = Some(Destination::of(first, gap));
            change.alters_scope = run.iter().any(|it| it.is_declaration());
        }
    }
}

/// Whether `anchor` is all of an earlier guard's `continue` or `return`. Beside that, `statement` would just be out of the way.
fn is_a_siding(anchor: Node, statement: Node) -> bool {
    let is_alone = anchor.is_lone_body() || anchor.block().len() == 1;
    let guard = anchor.ancestors().take(2).find(|it| it.is("if_statement"));
    let turns_back = anchor.is("continue_statement return_statement") && !statement.is_print();
    turns_back && is_alone && guard.is_some_and(|it| it.onward().contains(&statement))
}

#[test]
fn a_mark_does_not_move_to_where_it_does_nothing() {
    let text = "for k in a:\n  if v[k]:\n    continue\n  v[k] = 1\n";
    let source = popmove_syntax::Source::new(text.into(), &crate::testing::PYTHON);
    let all = super::candidates(&source, &Default::default());
    let moves = all.iter().filter(|it| it.destination.is_some());
    let texts = Vec::from_iter(moves.map(|it| it.apply(&source)));
    assert!(texts.iter().any(|it| it.contains("v[k] = 1\n  if")));
    assert!(
        texts
            .iter()
            .all(|it| !it.contains("v[k] = 1\n    continue"))
    );
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "for i in a:\n  if b:\n    g(i)  # go\n    k = 0\n",
        "    k = 0\n  g(i)  # go\n",
    );
}
