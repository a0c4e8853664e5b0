//! What is tested: the union's size, the band, and the grid's edge.

use popmove_syntax::layout::{Gap, code_of};
use popmove_syntax::{Edits, Node};

use super::site::Site;
use crate::operators::{Changes, Survey};

/// The union's size, as the roles have it, and then every list's length.
pub fn sizes<'a>(survey: &Survey<'a>, at: Node<'a>) -> impl Iterator<Item = (u32, String)> {
    let size = survey.roles.size.map(|it| it.text().to_owned());
    let all = size.into_iter().chain(survey.lengths());
    (0..).zip(all.filter(move |it| survey.fits(it, at)))
}

/// A test of something else gives way to whether the union has more than one country.
pub fn test_the_size<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    for (turn, size) in sizes(survey, site.node).filter(|_| !site.node.is_statement()) {
        out.replace(turn, site.node.bare(), format!("{size} > 1"));
        out.replace(turn + 1, site.node.bare(), format!("{size} == 1"));
    }
    // A search may label its first country only once it has found a second.
    let guards = survey.guards().into_iter().map(|it| it.fails);
    let is_of_a_label = |it: &String| {
        it.split_once("] == ")
            .is_some_and(|it| survey.sort(it.1).is_some())
    };
    for test in guards.filter(|it| is_of_a_label(it) && survey.fits(it, site.node)) {
        out.replace(4, site.node.bare(), test);
    }
}

pub fn for_unions_only<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    for (turn, size) in sizes(survey, site.statement)
        .take(2)
        .filter(|_| !site.statement.is_declaration())
    {
        let (test, code) = (format!("{size} > 1"), code_of(&[site.statement]));
        let edits = site.statement.replaced(&survey.style.when(&test, &code));
        out.add(turn, edits).tell(code, test);
    }
}

/// Its flag is set if the union has more than one country.
pub fn note_the_move<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let Some(flag) = site.variable else { return };
    let values = match survey.is_a_flag(flag) {
        true => survey.dialect.truths,
        false => ["0", "1"],
    };
    for (turn, size) in sizes(survey, site.statement).take(3) {
        for value in values {
            let code = survey.style.when(
                &format!("{size} > 1"),
                &survey.style.statement(&format!("{flag} = {value}")),
            );
            if let Some(edits) = Gap::all_at(site.statement)
                .pop()
                .and_then(|it| it.insert(&code))
            {
                out.add(turn, edits).tell("", code);
            }
        }
    }
}

/// `or` for the `and` of "below L and above R", which never holds, and the reverse for "from L or up to R".
pub fn mend_the_band<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let ends = [(survey.roles.low, '<'), (survey.roles.high, '>')];
    let is_outside = |test: Node| {
        let test = test.bare();
        let ([left, right], sign) = (&test.children()[..], test.punctuation().next()?.text())
        else {
            return None;
        };
        let names = |side: &Node, end: Option<Node>| end.is_some_and(|it| it.text() == side.text());
        let &(end, beyond) = ends
            .iter()
            .find(|it| names(left, it.0) || names(right, it.0))?;
        test.is_ordering()
            .then_some(sign.starts_with(beyond) == names(right, end))
    };
    for node in site
        .statement
        .field("condition")
        .unwrap_or(site.statement)
        .descendants()
    {
        let Some((left, joint, right)) = node.as_logic() else {
            continue;
        };
        let (dialect, last) = (survey.dialect, left.clauses().pop().unwrap_or(left));
        let other = match (is_outside(last), is_outside(right)) {
            (Some(true), Some(true)) if joint == dialect.and => dialect.or,
            (Some(false), Some(false)) if joint == dialect.or => dialect.and,
            _ => continue,
        };
        let between = left.span().end..right.span().start;
        let text = survey.source.text()[between.clone()].replace(joint, other);
        out.within(0, node, Edits::splice(between, text));
    }
}

/// L and R change places: where they are read, if their names say so, or else in a test that has each once.
pub fn swap_the_limits<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    if let Some([one, other]) = misread_limits(survey) {
        let edits = Edits::swap(one, other);
        out.add(0, edits)
            .tell("", format!("{}, {}", other.text(), one.text()));
        return;
    }
    let test = site.statement.field("condition").unwrap_or(site.statement);
    let is_a_limit = |name: &Node| {
        let mut limits = [survey.roles.low, survey.roles.high].into_iter().flatten();
        limits.any(|it| it.text() == name.text())
    };
    if let [one, other] = Vec::from_iter(test.names().filter(is_a_limit))[..] {
        let edits = Edits::swap(one, other);
        out.within(0, test.bare(), edits);
    }
}

/// Where L and R are read, if it is R that goes into `l`, `low`, `left` or the like.
fn misread_limits<'a>(survey: &Survey<'a>) -> Option<[Node<'a>; 2]> {
    let names = [survey.roles.low?, survey.roles.high?].map(Node::text);
    let says_low = |name: &str| {
        let name = name.to_lowercase();
        name.starts_with('l') || name.starts_with("min")
    };
    let read = |name: &str| {
        let gives_values = |it: &&Node| it.scans() || it.has("=") && !it.has("= 0");
        let simple = survey.statements.iter().filter(|it| it.is_simple());
        let mut mentions = simple.filter(gives_values).flat_map(|it| it.names());
        mentions.find(|it| it.text() == name && (!it.is_use() || is_filled(*it)))
    };
    (names.map(says_low) == [false, true]).then_some([read(names[0])?, read(names[1])?])
}

/// Whether this mention of a variable gives it a value.
fn is_filled(name: Node) -> bool {
    name.outward().any(|it| {
        let written = it.as_assignment().map(|it| it.target);
        let mut targets = it.targets().into_iter().map(|it| it.1).chain(written);
        targets.any(|it| it.contains(name))
    })
}

/// Where a population of 0 stands for the edge of the grid, the index is tested instead, on all four sides.
pub fn test_the_edge<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let edge = |test: Node<'a>| {
        let (cell, sign, _) = test.as_binary().filter(|it| it.2.text() == "0")?;
        let stepped = |it: &Node<'a>| it.as_binary().filter(|it| it.2.text() == "1");
        let (index, (_, step, _)) = cell
            .as_place()
            .indices
            .iter()
            .find_map(|it| Some((*it, stepped(it)?)))?;
        let (index, side) = (index.text(), survey.roles.side?.text());
        let code = match (step, sign == "==") {
            ("+", false) => format!("{index} < {side}"),
            ("+", true) => format!("{index} >= {side}"),
            (_, false) => format!("{index} >= 0"),
            (_, true) => format!("{index} < 0"),
        };
        Some((cell.as_place().name(), test, code))
    };
    let Some((grid, own, code)) = edge(site.node.bare()) else {
        return;
    };
    let all = site
        .node
        .owner()
        .descendants()
        .filter_map(edge)
        .filter(|it| it.0 == grid);
    out.add(0, Edits::from_iter(all.map(|it| (it.1, it.2))))
        .tell(own.text(), code);
}
