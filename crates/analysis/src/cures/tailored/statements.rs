//! One statement goes, or is written another way.

use popmove_syntax::layout::{code_of, removal, span_of};
use popmove_syntax::{Edits, Node};

use super::site::{Site, with_its_loops};
use crate::operators::{Changes, Survey, all_that_goes};
use crate::probes::{own_parts, tests_membership};

/// The statements from here on that stand word for word further up.
pub fn drop_repetition<'a>(_: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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
pub fn take_out<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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
        let gone = code_of(&[all_that_goes(statement, &edits)]);
        out.add(0, edits).tell(gone, "");
    }
}

/// A total that begins at 0 begins with a country's people.
pub fn start_with_a_country<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let mut writes = site.statement.descendants().filter_map(Node::as_assignment);
    let own = writes.find(|it| Some(it.target.text()) == site.variable);
    let zero = own.and_then(|it| it.value).filter(|it| it.text() == "0");
    let Some((zero, grid)) = zero.zip(survey.roles.grid.as_ref()) else {
        return;
    };
    for [row, column] in &survey.pairs {
        let code = format!("{}[{row}][{column}]", grid.variable.text());
        if survey.fits(&code, zero) {
            out.within(0, site.statement, Edits::from_iter([(zero, code)]));
        }
    }
}

/// The union's size is taken from a list.
pub fn divide_by_length<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let size = survey.roles.size.map(Node::text).or(site.variable);
    for (_, _, divisor) in survey.nodes.iter().filter_map(|it| it.as_division()) {
        let lengths = survey.lengths().filter(|it| survey.fits(it, divisor));
        for length in lengths.filter(|it| size == Some(divisor.text()) && it != divisor.text()) {
            out.put(0, divisor, length);
        }
    }
}

/// Two arguments, each of which has the name of the other's parameter, change places.
pub fn uncross<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    for &call in &survey.nodes {
        let name = call.as_call().map_or("", |it| it.name);
        let Some(function) = survey.source.functions_named(name).next() else {
            continue;
        };
        let passed = Vec::from_iter(call.arguments().into_iter().zip(function.parameter_names()));
        let is_named = |argument: Node, parameter: Node| {
            argument.pointee().as_place().name() == parameter.text()
                && site.statement.mentions(parameter.text())
        };
        for (place, &(late, its_own)) in passed.iter().enumerate() {
            let is_crossed = |it: &&(Node, Node)| is_named(it.0, its_own) && is_named(late, it.1);
            if let Some(&(early, _)) = passed[..place].iter().find(is_crossed) {
                let edits = Edits::swap(early, late);
                out.add(0, edits)
                    .tell("", format!("{}, {}", late.text(), early.text()));
            }
        }
    }
}

/// A count is printed in place of a variable of any sort.
pub fn print_the_count<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let names = site
        .statement
        .names()
        .filter(|it| survey.sort(it.text()).is_some());
    for name in names {
        for count in survey
            .counts()
            .into_iter()
            .filter(|it| survey.fits(it, name))
        {
            let is_the_counter = survey.roles.counter.is_some_and(|it| it.text() == count);
            out.put(if is_the_counter { 0 } else { 6 }, name, count);
        }
    }
}

pub fn uncall<'a>(_: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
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
pub fn one_more<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let is_a_size = |it: &Node| {
        let call = it
            .ancestors()
            .nth(1)
            .filter(|it| it.calls("range") || it.calls("Array"));
        it.is_array_size() || call.is_some_and(|call| call.arguments().last() == Some(it))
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
pub fn make_a_set<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let tests = own_parts(site.statement).filter(|it| tests_membership(*it));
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

/// A linked list that Java's `get` walks along becomes an `ArrayList`.
pub fn make_an_array_list<'a>(survey: &Survey<'a>, site: Site<'a>, out: &mut Changes) {
    let (source, calls) = (survey.source, own_parts(site.statement));
    let class = match source.has("java . util . *") || source.has("java . util . ArrayList") {
        true => "ArrayList",
        false => "java.util.ArrayList",
    };
    let lists = calls.filter_map(|it| it.as_method_call().filter(|it| it.1 == "get"));
    for write in lists.flat_map(|(list, _)| source.writes_of(list.text())) {
        let whole = write.node.parent().unwrap_or(write.node);
        let names = whole.descendants().filter(|it| it.is("type_identifier"));
        let linked = Vec::from_iter(names.filter(|it| it.text() == "LinkedList"));
        if !linked.is_empty() {
            let edits = linked.into_iter().map(|it| (it, class.to_owned()));
            out.within(0, whole, edits.collect());
        }
    }
}
