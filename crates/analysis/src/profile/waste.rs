//! What the work of a hot statement is. Counts and times decide whether it is wasted.

use std::time::Duration;

use popmove_syntax::Node;

use super::blame::{self, Culprit, Way};
use super::hot_line::{HotLine, Waste};
use super::measured::{Measured, NARROW, Profile, SIDE, Site};
use super::{pace, spelt};
use crate::probes::own_parts;

/// A statement hides work if one run of it takes as long as this many of the others.
const HIDDEN_FACTOR: f64 = 25.0;
/// In an interpreter the others take long too, so there fewer are enough, if they come to these seconds.
const LEAST_FACTOR: f64 = 7.0;
const SLOW_STATEMENT: f64 = 1.5e-6;
/// Less may be the loading of a class.
const LEAST_HIDDEN: Duration = Duration::from_millis(100);

/// It has a share of the time only if the slow input is a short run.
pub fn needless_days(measured: &Measured) -> Option<HotLine> {
    let (site, shortest) = (measured.overrun?, measured.shortest()?);
    let (slow, rounds) = (measured.slow, measured.rounds(site, shortest));
    let time: Duration = measured
        .reached(site)
        .iter()
        .map(|&it| slow.times[it])
        .sum();
    let is_felt = rounds > 2 * slow.case.days || !shortest.is_finished;
    Some(HotLine {
        waste: Some(Waste::NeedlessDays),
        each: None,
        times: rounds,
        share: is_felt.then(|| time.as_secs_f64() / slow.time().as_secs_f64().max(1e-6)),
        ..counted(measured, site, Way::Loop, shortest)
    })
}

/// `None` if it wastes nothing.
pub fn of(measured: &Measured, culprit: &Culprit) -> Option<HotLine> {
    let (site, share) = (culprit.site, Some(culprit.share));
    let special = match culprit.way {
        Way::Loop => revisits(measured, site),
        Way::Recursion => Some(backtracks(measured, site)?),
        Way::Alone => None,
    };
    if let Some(line) = special {
        return Some(HotLine { share, ..line });
    }
    let (waste, work_line) = match culprit.way {
        Way::Loop => (of_loop(measured, site), None),
        _ => hides_work(measured, culprit).then(|| spelt::waste(measured.sites[site]))?,
    };
    let larger = measured.finished().filter(|it| it.counts[site] > 0);
    let profile = larger.max_by_key(|it| match waste {
        Waste::Replays => (0, it.case.days),
        _ => (it.case.size(), measured.inmost_rounds(site, it)),
    });
    let (profile, node) = (profile.unwrap_or(measured.slow), measured.sites[site]);
    if let Some(parameter) = copied_parameter(node).filter(|_| waste == Waste::Hidden) {
        return Some(HotLine {
            waste: Some(Waste::ByValue),
            line: parameter.line(),
            span: parameter.span(),
            share,
            ..counted(measured, site, Way::Alone, profile)
        });
    }
    // Such work is wanted, but less often. So it is the call that is out of place.
    let is_misplaced = (culprit.way == Way::Loop && waste != Waste::Replays)
        || matches!(waste, Waste::Table | Waste::Copy | Waste::Prints);
    let shown = if is_misplaced {
        blame::to_change(measured, site)
    } else {
        site
    };
    let way = if shown == site {
        culprit.way
    } else {
        Way::Alone
    };
    let line = counted(measured, shown, way, profile);
    Some(HotLine {
        waste: Some(waste),
        other_line: Some(work_line.unwrap_or(node.line())).filter(|&it| it != line.line),
        rounds: (culprit.way == Way::Loop).then(|| match waste {
            Waste::Replays | Waste::Sweeps => measured.rounds(site, profile),
            _ => measured.inmost_rounds(site, profile),
        }),
        share,
        ..line
    })
}

/// A container that a function called here, or the one that returns here, takes by value.
fn copied_parameter(statement: Node<'_>) -> Option<Node<'_>> {
    let calls = own_parts(statement).filter_map(Node::as_call);
    let called = calls.flat_map(|it| statement.source().functions_named(it.name));
    let functions = called.chain(statement.function().filter(|_| statement.is_jump()));
    let mut parameters = functions
        .flat_map(|it| it.node.descendants())
        .filter(|it| it.is("parameter_declaration"));
    let aliases = statement.source().nodes();
    let aliases =
        aliases.filter(|it| it.is("type_definition alias_declaration") && it.mentions("vector"));
    let aliases = Vec::from_iter(aliases.filter_map(|it| it.field("declarator name")));
    let is_a_container = |it: &Node| {
        (it.mentions("<") && !it.mentions("pair"))
            || aliases.iter().any(|name| it.mentions(name.text()))
    };
    parameters.find(|it| is_a_container(it) && !it.mentions("&") && !it.mentions("*"))
}

/// A recursion whose marks are cleared as it returns. The line is the one that clears them.
fn backtracks(measured: &Measured, call: Site) -> Option<HotLine> {
    let whole = measured
        .small
        .iter()
        .find(|it| it.is_one_union() && it.case.size() == NARROW)?;
    let clears = |&site: &Site| {
        let write = measured.sites[site]
            .expression()
            .and_then(Node::as_assignment);
        let value = write
            .filter(|it| it.target.as_subscript().is_some())
            .and_then(|it| it.value);
        measured.function(site) == measured.function(call)
            && value.is_some_and(|it| it.as_truth() == Some(false) || it.as_integer() == Some(0))
            && whole.counts[site] > 10 * whole.case.cost()
    };
    Some(HotLine {
        waste: Some(Waste::Backtracks),
        each: None,
        ..counted(
            measured,
            (call..measured.sites.len()).find(clears)?,
            Way::Alone,
            whole,
        )
    })
}

/// For a line that is merely busy.
pub fn none(measured: &Measured, culprit: &Culprit) -> HotLine {
    let whole = measured
        .finished()
        .chain([measured.slow].into_iter().filter(|it| it.is_finished));
    let profile = whole.max_by_key(|it| it.counts[culprit.site]);
    HotLine {
        share: Some(culprit.share),
        ..counted(
            measured,
            culprit.site,
            culprit.way,
            profile.unwrap_or(measured.slow),
        )
    }
}

fn counted(measured: &Measured, site: Site, way: Way, profile: &Profile) -> HotLine {
    let node = measured.sites[site];
    let runs = |profile: &Profile| match way {
        Way::Loop => profile.counts[site],
        _ => measured.runs(site, profile),
    };
    HotLine {
        waste: None,
        line: node.line(),
        span: node.span(),
        other_line: None,
        each: pace::of(measured, runs),
        side: profile.case.size(),
        days: profile.case.days,
        is_whole: profile.is_finished,
        times: runs(profile),
        rounds: None,
        share: None,
    }
}

/// A loop that takes each lone country once, and those of a union many times. The line is the one that feeds it.
fn revisits(measured: &Measured, site: Site) -> Option<HotLine> {
    let whole = measured
        .small
        .iter()
        .find(|it| it.is_one_union() && it.case.size() == NARROW)?;
    let lone = measured.finished().find(|it| it.is_mostly_lone())?;
    let rounds = |profile: &Profile| measured.rounds(site, profile);
    let feeds = |&it: &Site| {
        let fed = |profile: &Profile| (profile.counts[it] + profile.counts[site]) as f64;
        let is_near =
            |profile: &&Profile| (fed(profile) / rounds(profile) as f64 - 1.0).abs() < 0.02;
        measured.sites[it].is_simple() && [whole, lone].iter().all(is_near)
    };
    // A search from every country of a union has as many rounds, and as many starts as countries.
    let starts_once = whole.counts[site] <= NARROW.pow(2) as u64 + 1;
    let explodes = rounds(whole) > 10 * whole.case.cost() && rounds(lone) <= 2 * lone.case.cost();
    let is_a_search = rounds(lone) >= lone.counts[site]
        && measured.sites[site].is("while_statement for_statement");
    let feeder = measured.reached(site).into_iter().find(feeds);
    let is_fed = feeder.is_some() || rounds(whole) > 2 * NARROW.pow(4) as u64;
    (starts_once && explodes && is_a_search && is_fed).then(|| HotLine {
        waste: Some(Waste::Revisits),
        other_line: Some(measured.sites[site].line()),
        each: None,
        rounds: Some(rounds(whole)),
        ..counted(measured, feeder.unwrap_or(site), Way::Loop, whole)
    })
}

fn of_loop(measured: &Measured, site: Site) -> Waste {
    // For one run of the loop, as a part of the grid.
    let extent = |it: &Profile| {
        let rounds = measured.inmost_rounds(site, it) as f64 / it.counts[site] as f64;
        rounds / it.case.size().pow(2) as f64
    };
    let entered = measured.finished().filter(|it| it.counts[site] > 0);
    let mut lone = entered.clone().filter(|it| it.is_mostly_lone()).peekable();
    let is_the_grid =
        lone.peek().is_some() && lone.clone().all(|it| (0.99..1.01).contains(&extent(it)));
    let is_brief = lone.any(|it| it.case.size() == SIDE && extent(it) < 0.05);
    let is_the_union = is_brief
        && entered
            .clone()
            .any(|it| it.is_one_union() && extent(it) > 0.45);

    let inside = Vec::from_iter(measured.inside(site).map(|it| measured.sites[it]));
    let simple = || inside.iter().filter(|it| it.is_simple());
    let writes = |is_it: fn(Node) -> bool| {
        let write = |it: &Node<'_>| {
            let write = it
                .expression()?
                .as_assignment()
                .filter(|it| it.operator == "=")?;
            write.target.as_subscript().and(write.value).map(is_it)
        };
        inside
            .iter()
            .all(|it| it.as_loop().is_some() || write(it) == Some(true))
    };
    match () {
        () if measured.replay == Some(site) => Waste::Replays,
        () if blame::sweeps(measured, site) => Waste::Sweeps,
        () if simple().all(|it| it.is_print()) && simple().count() > 0 => Waste::Prints,
        () if writes(|value| value.names().next().is_none()) => Waste::Table,
        () if writes(|value| value.as_subscript().is_some()) => Waste::Copy,
        () if is_the_grid => Waste::GridScan,
        () if is_the_union => Waste::UnionScan,
        () => Waste::LongLoop,
    }
}

/// Whether it takes far longer than it looks.
fn hides_work(measured: &Measured, &Culprit { site, time, .. }: &Culprit) -> bool {
    let (slow, node) = (measured.slow, measured.sites[site]);
    let count = measured.runs(site, slow);
    let mut each: Vec<(f64, u64)> = (slow.times.iter().zip(&slow.counts))
        .map(|(time, &count)| (time.as_secs_f64() / count.max(1) as f64, count))
        .collect();
    // The usual statement is taken from the quicker half of all that ran, since several may hide work.
    each.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (most, mut sums) = (slow.counts.iter().sum::<u64>() / 2, (0.0, 0));
    for (time, count) in each {
        let taken = count.min(most - sums.1);
        sums = (sums.0 + time * taken as f64, sums.1 + taken);
    }
    let usual = (sums.0 / sums.1.max(1) as f64).max(2e-9);
    let reads = own_parts(node).any(|it| it.as_call().is_some() && it.scans());
    let enough = SLOW_STATEMENT.clamp(LEAST_FACTOR * usual, HIDDEN_FACTOR * usual);
    let hides = time >= LEAST_HIDDEN && time.as_secs_f64() / count as f64 > enough;
    hides && !reads
}
