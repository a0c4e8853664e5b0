//! When in the day a statement runs.

use popmove_syntax::Node;
use popmove_syntax::layout::{Gap, code_of, comment_after};

use super::conditions::sizes;
use super::site::{Site, with_its_loops};
use crate::operators::{Changes, Destination, Guard, Kind, Survey};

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
        // Within its own block it runs no less often, so there is only the place to tell.
        if gap.anchor.parent() == statement.parent() && change.old == change.new {
            change.kind = Kind::Move;
            change.destination = Some(Destination::of(statement, gap));
        }
    }
}

/// To the start of the day.
pub fn to_dawn<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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
pub fn to_dusk<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let (code, flags) = (code_of(&[site.statement]), flags(survey, site));
    for gaps in daily_gaps(survey) {
        let is_early = |it: &&Gap| {
            it.previous
                .is_none_or(|it| it.is_simple() && it.with_callees().len() == 1)
        };
        let late = gaps.iter().skip_while(is_early);
        let late = Vec::from_iter(late.filter(|it| !it.previous.is_some_and(begins_the_next_day)));
        for (place, &&gap) in late.iter().rev().enumerate().take(3) {
            carry(survey, out, place, site.statement, gap, &code);
            for flag in flags.iter().filter(|it| survey.fits(&it.holds, gap.anchor)) {
                let code = survey.style.when(&flag.holds, &code);
                carry(survey, out, 3 + place, site.statement, gap, &code);
            }
        }
    }
}

/// Whether it is the call by which a function of one day calls itself.
fn begins_the_next_day(statement: Node) -> bool {
    let own = statement.function().and_then(|it| it.name);
    own.zip(statement.expression())
        .is_some_and(|(name, call)| call.calls(name.text()))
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
pub fn reset_daily<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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

/// What a lone country wrote to the flag is written at the start of the day, and a union writes the opposite.
pub fn reverse_the_flag<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let own = code_of(&[site.statement]);
    let opposite = |value: Node| match (value.as_truth(), value.as_integer()) {
        (Some(truth), _) => Some(survey.style.truth(!truth)),
        (_, number) => Some(if number? == 0 { "1" } else { "0" }),
    };
    let write = site.node.as_assignment().filter(|it| it.operator == "=");
    let note =
        write.and_then(|it| Some(format!("{} = {}", it.target.text(), opposite(it.value?)?)));
    let holds_only_it = |test: &Node<'a>| {
        let mut inside = test.descendants().skip(1).filter(|it| it.is_statement());
        inside.all(|it| it == site.statement)
    };
    let test = site.statement.ancestors().find(|it| it.is("if_statement"));
    let Some((test, note)) = test.filter(holds_only_it).zip(note) else {
        return;
    };
    for gap in daily_gaps(survey).iter().filter_map(|it| it.first()) {
        for (turn, size) in sizes(survey, test).take(3) {
            let code = survey
                .style
                .when(&format!("{size} > 1"), &survey.style.statement(&note));
            if let Some(dawn) = gap.insert(&own) {
                out.add(turn, dawn.and(&test.replaced(&code)))
                    .tell(&own, code);
            }
        }
    }
}

/// A flag that any search can raise starts the day raised, and stays so only if all agree.
pub fn ask_all<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let write = site.node.as_assignment();
    let write = write.filter(|it| ["+=", "|="].contains(&it.operator));
    let Some((flag, value)) = write.and_then(|it| Some((it.target.text(), it.value?))) else {
        return;
    };
    let mut values = survey.source.writes_of(flag).filter_map(|it| it.value);
    let raised = match values.any(|it| it.as_truth().is_some()) {
        true => survey.style.truth(true),
        false => "1",
    };
    let first = survey.style.statement(&format!("{flag} = {raised}"));
    let each = format!("{flag} &= {}", value.text());
    let dawns = daily_gaps(survey);
    for dawn in dawns.iter().filter_map(|it| it.first()?.insert(&first)) {
        out.add(0, dawn.and(&site.node.replaced(&each)))
            .tell(&first, survey.style.statement(&each));
    }
}

pub fn stop_when_quiet<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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
