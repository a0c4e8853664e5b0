//! Cures that need to know the fault, or the day loop. Each has a name in the table, as an operator does.

use popmove_syntax::layout::{Gap, code_of, comment_after, removal, span_of};
use popmove_syntax::{Edits, Node};

use super::fault::Fault;
use crate::operators::{Change, Changes, Guard, Kind, Survey};

/// `node` is the code at fault, and `statement` the one that holds it.
#[derive(Clone, Copy)]
struct Site<'a> {
    node: Node<'a>,
    statement: Node<'a>,
    variable: Option<&'a str>,
}

type Propose = for<'a> fn(&Survey<'a>, Site<'a>, &mut Changes);

const CURES: &[(&str, Kind, Propose)] = &[
    ("to_dawn", Kind::ToDawn, to_dawn),
    ("to_dusk", Kind::ToDusk, to_dusk),
    ("reset_daily", Kind::Reset, reset_daily),
    ("stop_when_quiet", Kind::Leave, stop_when_quiet),
    ("test_the_size", Kind::Operand, test_the_size),
    ("for_unions_only", Kind::Enclose, for_unions_only),
    ("drop_repetition", Kind::Delete, drop_repetition),
    ("take_out", Kind::Delete, take_out),
    ("uncall", Kind::Uncall, uncall),
    ("one_more", Kind::Enlarge, one_more),
    ("make_a_set", Kind::Set, make_a_set),
];

pub fn changes(survey: &Survey, fault: &Fault) -> Vec<Change> {
    let Some(node) = fault.node(survey.source) else {
        return Vec::new();
    };
    let variable = fault
        .variable()
        .and_then(|it| survey.source.find(it).next());
    let site = Site {
        node,
        statement: node.outward().find(|it| it.is_statement()).unwrap_or(node),
        variable: variable.map(|span| &survey.source.text()[span]),
    };
    let listed = super::table::operators(fault);
    let propose = |&(name, kind, propose): &(_, _, Propose)| {
        let mut changes = Changes::new(name, kind, 0);
        propose(survey, site, &mut changes);
        changes.all
    };
    let all = CURES.iter().filter(|it| listed.has(it.0)).flat_map(propose);
    all.filter(|it| it.is_sound(survey.source)).collect()
}

/// The places that are passed once a day: in the day loop itself, and in the functions that only it calls.
fn daily_gaps<'a>(survey: &Survey<'a>) -> Vec<Vec<Gap<'a>>> {
    let body = |it: Node<'a>| {
        it.as_loop()
            .map(|it| it.body)
            .or(it.as_function().map(|it| it.body))
    };
    let is_outermost = |it: &&Node| it.as_loop().is_some() && it.enclosing_loop().is_none();
    let guess = || {
        survey
            .statements
            .iter()
            .filter(is_outermost)
            .max_by_key(|it| {
                it.with_callees()
                    .iter()
                    .map(|it| it.span().len())
                    .sum::<usize>()
            })
    };
    let Some(days) = survey.roles.day_loop().or_else(|| guess().copied()) else {
        return Vec::new();
    };
    let is_once = |it: &Node| it.enclosing_loop().is_none_or(|it| it.node == days);
    let calls = days.descendants().filter(is_once).filter_map(Node::as_call);
    let called = calls.flat_map(|it| survey.source.functions_named(it.name));
    let searches = |it: &Node| {
        it.with_callees()
            .iter()
            .flat_map(|it| it.descendants())
            .any(|it| it.as_division().is_some() || it.calls("abs"))
    };
    let bodies = body(days)
        .into_iter()
        .chain(called.map(|it| it.body).filter(searches));
    let gaps = |body: Node<'a>| {
        let own = survey
            .gaps
            .iter()
            .filter(|it| it.anchor == body || it.anchor.parent() == Some(body));
        own.filter(|it| !it.anchor.is("global_statement nonlocal_statement"))
            .copied()
            .collect()
    };
    bodies.map(gaps).collect()
}

/// Takes `statement` to a `gap`, where it is written as `code`.
fn carry<'a>(
    survey: &Survey<'a>,
    out: &mut Changes,
    extra: usize,
    statement: Node<'a>,
    gap: Gap<'a>,
    code: &str,
) {
    if let Some((from, to)) = survey.excision(statement).zip(gap.insert(code))
        && survey.sees(gap.anchor, &survey.needs(&[statement]))
        && !gap.neighbours().any(|it| it == statement)
    {
        let change = out
            .add(extra as u32, from.and(&to))
            .tell(code_of(&[statement]), code);
        change.alters_scope = statement.is_declaration();
    }
}

/// With the loops that hold nothing else, as those that clear a table do.
fn with_its_loops(statement: Node<'_>) -> Node<'_> {
    let is_all_of = |it: &Node| {
        it.enclosing_loop()
            .is_some_and(|outer| outer.body.statements() == [*it])
    };
    let loops = std::iter::successors(Some(statement), |it| {
        Some(it)
            .filter(|it| is_all_of(it))?
            .enclosing_loop()
            .map(|it| it.node)
    });
    loops.last().unwrap_or(statement)
}

/// To the start of the day.
fn to_dawn<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let own = with_its_loops(site.statement);
    // If its function does nothing else, it is the call that is out of place.
    let function = own
        .function()
        .filter(|it| it.body.statements() == [own])
        .and_then(|it| it.name);
    let calls_it = |it: &&Node| {
        it.expression()
            .zip(function)
            .is_some_and(|(it, name)| it.calls(name.text()))
    };
    let calls = Vec::from_iter(survey.statements.iter().filter(calls_it).copied());
    for statement in if calls.is_empty() { vec![own] } else { calls } {
        let code = code_of(&[statement]) + comment_after(&[statement]);
        for (turn, gaps) in daily_gaps(survey).iter().enumerate() {
            let is_early = |it: &&Gap| it.previous.is_none_or(|it| it.is_simple());
            for (place, &gap) in gaps.iter().take_while(is_early).enumerate().take(3) {
                carry(survey, out, turn + 2 * place, statement, gap, &code);
            }
        }
    }
}

/// To after the day's searches, perhaps only if somebody has moved.
fn to_dusk<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let (code, flags) = (code_of(&[site.statement]), flags(survey, site));
    for gaps in daily_gaps(survey) {
        let is_early = |it: &&Gap| {
            it.previous
                .is_none_or(|it| it.is_simple() && it.with_callees().len() == 1)
        };
        let late = Vec::from_iter(gaps.iter().skip_while(is_early));
        for (place, &&gap) in late.iter().rev().enumerate().take(3) {
            carry(survey, out, place, site.statement, gap, &code);
            for flag in flags.iter().filter(|it| survey.fits(&it.holds, gap.anchor)) {
                let code = survey.style.when(&flag.holds, &code);
                carry(survey, out, 3 + place, site.statement, gap, &code);
            }
        }
    }
}

/// The tests that may tell whether anybody has moved.
fn flags(survey: &Survey, site: Site) -> Vec<Guard> {
    let moved = survey.roles.moved.map(Node::text);
    let mut guards = survey.flag_guards();
    guards.retain(|it| {
        !site.statement.is_simple()
            || !survey
                .variables_in(&it.holds)
                .iter()
                .any(|it| site.statement.mentions(it))
    });
    guards.sort_by_key(|it| moved.is_none_or(|moved| !it.holds.contains(moved)));
    guards.truncate(6);
    guards
}

/// What first made its variable is done again at the start of each day.
fn reset_daily<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let Some(name) = site.variable else { return };
    let first = survey
        .source
        .writes_of(name)
        .filter(|it| it.target.text() == name && it.operator == "=");
    let first = first
        .filter_map(|it| it.value)
        .find(|it| !it.kind().ends_with("_list"));
    let code = first.map(|value| {
        survey
            .style
            .statement(&format!("{name} = {}", value.text()))
    });
    for (gap, code) in daily_gaps(survey)
        .iter()
        .filter_map(|it| it.first().zip(code.as_ref()))
    {
        if let Some(edits) = gap.insert(code) {
            out.add(0, edits).tell("", code);
        }
    }
}

fn stop_when_quiet<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let last = site
        .statement
        .as_loop()
        .and_then(|it| it.body.statements().pop());
    for gap in last.into_iter().flat_map(Gap::all_at) {
        for (turn, flag) in (0..).zip(flags(survey, site)) {
            let code = survey
                .style
                .when(&flag.fails, &survey.style.statement("break"));
            if let Some(edits) = gap
                .insert(&code)
                .filter(|_| survey.fits(&flag.fails, gap.anchor))
            {
                out.add(turn, edits).tell("", code);
            }
        }
    }
}

/// The union's size, as the roles have it, and then every list's length.
fn sizes<'a>(survey: &Survey<'a>, at: Node<'a>) -> impl Iterator<Item = (u32, String)> {
    let size = survey.roles.size.map(|it| it.text().to_owned());
    let all = size.into_iter().chain(survey.lengths());
    (0..).zip(all.filter(move |it| survey.fits(it, at)))
}

/// A test of something else gives way to whether the union has more than one country.
fn test_the_size<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    for (turn, size) in sizes(survey, site.node).filter(|_| !site.node.is_statement()) {
        out.replace(turn, site.node.bare(), format!("{size} > 1"));
        out.replace(turn + 1, site.node.bare(), format!("{size} == 1"));
    }
}

fn for_unions_only<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    for (turn, size) in sizes(survey, site.statement)
        .take(2)
        .filter(|_| !site.statement.is_declaration())
    {
        let (test, code) = (format!("{size} > 1"), code_of(&[site.statement]));
        let edits = site.statement.replaced(&survey.style.when(&test, &code));
        out.add(turn, edits).tell(code, test);
    }
}

/// The statements from here on that stand word for word further up.
fn drop_repetition<'a>(_: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let (block, mut run) = (site.statement.block(), site.statement.onward());
    let earlier = &block[..block.len() - run.len()];
    run.truncate(
        run.iter()
            .take_while(|it| earlier.iter().any(|old| old.text() == it.text()))
            .count(),
    );
    if let Some(edits) = Some(&run)
        .filter(|it| !it.is_empty())
        .and_then(|it| removal(it))
    {
        out.add(0, edits)
            .tell(&site.node.source().text()[span_of(&run)], "");
    }
}

/// It goes, with the loops that are there for it alone.
fn take_out<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let only_prints = |it: &Node| {
        it.descendants()
            .filter(|it| it.is_simple() && it.is_statement())
            .all(Node::is_print)
    };
    let loops = site
        .statement
        .loops()
        .map(|it| it.node)
        .take_while(only_prints);
    let statement = loops.last().unwrap_or(with_its_loops(site.statement));
    if let Some(edits) = survey
        .excision(statement)
        .filter(|_| Node::dependants(&[statement]).is_empty())
    {
        out.add(0, edits).tell(code_of(&[statement]), "");
    }
}

fn uncall<'a>(_: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let innermost = site
        .node
        .descendants()
        .filter(|it| it.as_call().is_some())
        .last();
    if let Some(function) = innermost.and_then(|it| it.field("function")) {
        out.replace(0, site.node, function.text());
    }
}

/// One more place, for a count that starts from 1, or N places for a fixed few.
fn one_more<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let is_a_size = |it: &Node| {
        let call = it
            .ancestors()
            .nth(1)
            .filter(|it| it.calls("range") || it.calls("Array"));
        it.role() == "size"
            || it.is_in("dimensions_expr")
            || call.is_some_and(|call| call.arguments().last() == Some(it))
    };
    for size in site.statement.descendants().filter(is_a_size) {
        match (size.as_integer(), survey.roles.side) {
            (None, _) => drop(out.replace(
                u32::from(size.is("identifier")),
                size,
                format!("{} + 1", size.text()),
            )),
            (Some(_), Some(side)) if size.role() != "size" => drop(out.put(0, size, side.text())),
            _ => {}
        }
    }
}

/// A list that Python's `in` goes through becomes a set.
fn make_a_set<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let tests =
        crate::probes::own_parts(site.statement).filter(|it| crate::probes::tests_membership(*it));
    for list in tests.filter_map(|it| it.children().pop()?.only("identifier")) {
        let values = survey
            .source
            .writes_of(list.text())
            .filter_map(|it| it.value?.only("list"));
        let sets = values.map(|it| match &it.text()[1..it.text().len() - 1] {
            items if items.trim().is_empty() => (it, "set()".to_owned()),
            items => (it, format!("{{{items}}}")),
        });
        let members = survey.nodes.iter().filter_map(|it| it.as_member());
        let appends =
            members.filter(|(it, method)| it.text() == list.text() && method.text() == "append");
        let edits =
            Edits::from_iter(sets.chain(appends.map(|(_, method)| (method, "add".to_owned()))));
        out.add(0, edits).tell(list.text(), "");
    }
}
