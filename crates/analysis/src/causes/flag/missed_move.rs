//! A day on which people moved is taken for a quiet one.

use super::variable::{constant, flag_read, has_only_zeros, own_variable, source_of};
use popmove_syntax::Node;

use crate::causes::cause::{Cause, CauseKind::*};
use crate::causes::counts::dropped;
use crate::causes::hindrance::hindrance;
use crate::causes::marks::mark_read;
use crate::causes::run::Run;
use crate::days::day::{Day, Search};
use crate::probes::Action;
use crate::trace::{Event, contents};

/// For a `clause` that takes a day on which people moved for one on which nobody did.
pub fn why_ignored<'a>(run: &Run<'a>, day: &Day<'a>, clause: Event<'a>) -> Option<Cause> {
    let search = day.searches.iter().find(|it| it.members.len() > 1);
    let deeper = shallow_copy(day, clause)
        .or_else(|| counts_the_visited(run, day, clause))
        .or_else(|| unnoted(run, day, clause, search?));
    // A flag that nothing has set today is read rightly.
    let is_unset = flag_read(run, clause)
        .is_some_and(|it| it.writers().take_while(|&it| day.has(it)).count() < 2);
    let returned = clause
        .inputs()
        .into_iter()
        .map(Event::statement)
        .find(|it| it.node.is("return_statement"));
    let comparison = returned
        .and_then(|it| it.node.children().pop())
        .filter(|it| it.bare().is_comparison());
    if let Some(comparison) = comparison.filter(|_| deeper.is_none() && clause.decider() == clause)
    {
        return Some(MoveIgnored.at(comparison).with(clause.number()?, 0.0));
    }
    deeper.or(Some(MoveIgnored.of(clause.decider()))
        .filter(|_| !is_unset || clause.node.is_comparison() || clause.decider() != clause))
}

/// A `clause` ends the days for nothing but a flag that only the searches of lone countries have switched.
pub fn lone_country_stops<'a>(run: &Run<'a>, day: &Day<'a>, clause: Event<'a>) -> Option<Cause> {
    let asks_for_any = clause.inputs().len() == 1 && has_only_zeros(clause.node);
    let read = flag_read(run, clause).filter(|_| asks_for_any)?;
    let before = |write: Event<'a>| write.writer().and_then(|it| it.number());
    let today = read.writers().take_while(|&it| day.has(it));
    let changes = today.filter(|&it| run.is_in_a_scan(it) && it.number() != before(it));
    let by_a_lone_one = |write| {
        Some((
            write,
            day.search_with(write).filter(|it| it.members.len() == 1)?,
        ))
    };
    let (first, search) = changes
        .map(by_a_lone_one)
        .collect::<Option<Vec<_>>>()?
        .pop()?;
    let cause = LoneCountryStops.at(first.node).naming(read);
    ((before(first)? == 0.0) != (read.number()? == 0.0))
        .then(|| cause.concerning(&search.members).beside(clause.node))
}

/// For a `clause` that takes a day on which a `search` found a union for one without any.
pub fn unnoted<'a>(
    run: &Run<'a>,
    day: &Day<'a>,
    clause: Event<'a>,
    search: &Search<'a>,
) -> Option<Cause> {
    let read = flag_read(run, clause)?;
    let today = Vec::from_iter(read.writers().take_while(|&it| day.has(it)));
    let (name, last) = (read.variable?.text(), today.first().copied());
    let about = |cause: Cause| {
        Some(
            cause
                .about(name)
                .concerning(&[search.start])
                .beside(clause.node),
        )
    };
    if let Some(last) = last.filter(|it| !it.adds()) {
        let is_a_note = |it: &&Event| {
            !run.is_in_a_scan(read) && run.is_in_a_scan(**it) && it.number() != last.number()
        };
        if let Some(note) = today
            .iter()
            .find(is_a_note)
            .filter(|it| it.writer().and_then(|it| it.number()) != it.number() || today.len() > 2)
        {
            let back = today
                .iter()
                .take_while(|it| it.number() == last.number())
                .last()?;
            let lone = day.search_with(*back).filter(|it| it.members.len() == 1);
            let cause = FlagOverwritten.of(*back).about(name).beside(note.node);
            return Some(cause.concerning(lone.map_or(&[], |it| &it.members)));
        } else if let Some(source) = source_of(last) {
            return match source.action {
                Action::Clause => Some(ignored(day, source, search)),
                Action::Return => Some(ignored(day, source.guard()?, search)),
                _ => unnoted(run, day, last, search),
            };
        }
    }
    let is_before = |it: &Event| it.place < day.looks[search.looks.start].event.place;
    let resets = |it: &Event<'a>| {
        !it.adds() && (is_before(it) || (run.is_once_a_day(*it) && today.last() == Some(it)))
    };
    let reset = today
        .iter()
        .copied()
        .find(resets)
        .or(read.writer().filter(|_| today.is_empty()));
    if let Some(note) = today.iter().find(|it| !resets(it)) {
        let repeats = |reset: Event| reset.node != note.node && reset.number() == note.number();
        let changes_nothing = !note.adds() && reset.is_some_and(repeats);
        return changes_nothing.then(|| about(MoveNotNoted.of(*note)))?;
    }
    // A count or a list that each search has of its own is no flag.
    let is_a_truth = |it: Event| it.assigned().is_some_and(|it| it.0.as_truth().is_some());
    reset
        .is_none_or(|it| !search.scan.contains(it) || is_a_truth(it))
        .then_some(())?;
    let is_a_namesake = |it: &Event| {
        it.is(Action::Write)
            && it.variable.is_some_and(|it| it.text() == name)
            && it.variable != read.variable
    };
    if let Some(local) = search
        .scan
        .inside()
        .find(|it| is_a_namesake(it) && constant(it.node).is_some())
    {
        return about(own_variable(local));
    }
    let mut notes = run.daily_changers(name);
    notes.retain(|&it| {
        reset.is_none_or(|reset| {
            it != reset.node && (constant(it).is_none() || constant(it) != constant(reset.node))
        })
    });
    let later = day
        .events()
        .filter(|it| it.place >= search.scan.place && it.place < read.place);
    match hindrance(
        later.filter(|&it| day.look_with(it).is_none_or(|it| it.join.is_some())),
        &notes,
    ) {
        Some(stopper) => Some(
            unnoted(run, day, stopper, search)
                .unwrap_or_else(|| ignored(day, stopper.decider(), search)),
        ),
        None if notes.is_empty() => about(MoveNotNoted.missing_at(place_for_a_note(day, search)?)),
        None => None,
    }
}

/// A `clause` holds a count of the searches against N × N, and that has gone up where none was begun.
fn counts_the_visited<'a>(run: &Run<'a>, day: &Day<'a>, clause: Event<'a>) -> Option<Cause> {
    let count = contents(flag_read(run, clause)?);
    (count.adds.len() == day.morning.len() && !day.searches.is_empty()).then_some(())?;
    let add = count
        .adds
        .into_iter()
        .find(|&it| run.is_in_a_scan(it) && day.search_with(it).is_none())?;
    let round = add.ancestors().find(|it| it.is(Action::Round))?;
    let (read, spot) = round
        .inside()
        .filter(|it| it.is(Action::Clause))
        .find_map(|it| mark_read(day, it))?;
    Some(Unguarded.at(add.node).concerning(&[spot]).beside(read.node))
}

/// A `clause` finds the grid as it was in a copy that has changed along with it.
fn shallow_copy<'a>(day: &Day<'a>, clause: Event<'a>) -> Option<Cause> {
    let is_a_copy = |it: &Event| {
        it.is_whole()
            && it.is(Action::Write)
            && it.inputs().iter().any(|it| day.board.is_of_the_grid(it))
    };
    let tests = day.events().filter(|it| {
        it.is(Action::Clause) && it.node.is_comparison() && day.look_with(*it).is_none()
    });
    tests
        .filter(|it| it.place <= clause.place)
        .find_map(|test| {
            let [one, other] = test.inputs().try_into().ok()?;
            let (grid, read) = if day.board.is_of_the_grid(&one) {
                (one, other)
            } else {
                (other, one)
            };
            let made = read.writers().find(|it| it.is_whole()).filter(is_a_copy)?;
            let has_moved = day.board.spot(&read.operands).map_or(test == clause, |it| {
                day.people(it) != read.number() && grid.number() == read.number()
            });
            (day.board.is_of_the_grid(&grid) && has_moved)
                .then(|| ShallowCopy.at(made.node).naming(read).beside(test.node))
        })
}

/// A test takes a union for none, perhaps because of a count that is wrong.
fn ignored<'a>(day: &Day<'a>, clause: Event<'a>, search: &Search<'a>) -> Cause {
    let cause = dropped(day, clause, search);
    Cause {
        kind: if cause.kind == Dropped {
            MoveIgnored
        } else {
            cause.kind
        },
        ..cause
    }
}

/// Where a union is known to have more than one country.
fn place_for_a_note<'a>(day: &Day<'a>, search: &Search<'a>) -> Option<Node<'a>> {
    let write = search
        .scan
        .inside()
        .find(|it| it.writes_an_element() && day.board.is_of_the_grid(it));
    let is_after_the_search = |it: &Event| it.place > day.looks[search.looks.end - 1].event.place;
    let has_a_branch = |it: &Event| {
        it.node.is("if_statement")
            && it
                .children()
                .any(|it| it.action.is_statement() && !it.node.is_jump())
    };
    let choice = search
        .scan
        .inside()
        .filter(is_after_the_search)
        .find(has_a_branch);
    let first = choice.and_then(|it| it.children().find(|it| it.action.is_statement()));
    let join = day.looks[search.looks.clone()]
        .iter()
        .find_map(|it| it.join);
    Some(first.or(write).or(join)?.statement().node)
}
