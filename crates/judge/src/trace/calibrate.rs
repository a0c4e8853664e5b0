//! Learns how to read a program, from runs on populations that nothing else could be taken for.

use std::ops::RangeInclusive;

use popmove_cases::Dice;
use popmove_core::history::History;
use popmove_core::{Band, Grid, Problem};
use popmove_syntax::Node;

use super::layout::Layout;
use super::log::Log;
use super::replay::{Reading, Replay};
use super::sites::{Moment, Role, Site};
use crate::day_loop::{is_over_the_grid, is_search};

const SIZE: usize = 4;
/// Far from any mark, label or index on so small a grid.
const POPULATIONS: RangeInclusive<u8> = 60..=99;
/// A right day loop then has a number of rounds that no loop over the grid has.
const DAYS: u64 = 7;
const SCAN_ROUNDS: [usize; 5] = [SIZE - 1, SIZE, SIZE + 1, SIZE * SIZE / 2, SIZE * SIZE];
/// A run of some days with several unions, and one in which all countries move at once.
pub fn problems() -> [Problem; 2] {
    let drawn = |seed| {
        let (mut dice, mut left): (_, Vec<u8>) = (Dice::new(seed), POPULATIONS.collect());
        Grid::from_fn(SIZE, |_| left.swap_remove(dice.below(left.len()))).expect("a small grid")
    };
    let within = |grid, high| Problem::new(grid, Band::new(2, high).expect("in order"));
    let is_lively = |problem: &Problem| {
        let run = History::right(problem.clone());
        run.length() == DAYS - 1 && run.groups(1).len() >= 3
    };
    let lively = (0..)
        .map(|seed| within(drawn(seed), 10))
        .find(is_lively)
        .expect("the seeds are endless");
    let all_at_once = within(lively.grid().clone(), 50);
    [lively, all_at_once]
}

/// The reading by which the program is right for longest, and whether the grid changes by it.
pub fn reading<'a>(
    sites: &[Site<'a>],
    log: &Log,
    problem: &Problem,
) -> Option<(Reading<'a>, bool)> {
    let right = History::right(problem.clone());
    let score = |reading: &Reading| {
        let days = Replay::of(sites, log, reading, problem)?.days;
        let right_days = days
            .iter()
            .zip(1..)
            .take_while(|(day, number)| day.populations == right.populations_after(*number))
            .count();
        Some((
            right_days,
            !days.is_empty(),
            reading.days.map(|days| usize::MAX - days.span().len()),
        ))
    };
    let mut best = None;
    for days in day_loops(sites, log) {
        for (origin, variable, layout) in grids(sites, log, &right.populations_after(0)) {
            let name = sites[variable].node.text();
            let is_used =
                days.is_none_or(|days| days.with_callees().iter().any(|node| node.mentions(name)));
            let reading = Reading {
                days,
                origin,
                variable,
                layout,
                population_sites: population_sites(sites, log, origin),
            };
            let score = score(&reading).filter(|_| is_used);
            if score > best.as_ref().map(|(score, _)| *score) {
                best = score.zip(Some(reading));
            }
        }
    }
    best.map(|((_, changes, _), reading)| (reading, changes))
}

/// What may be the day loop. `None` stands for a program that plainly has none.
fn day_loops<'a>(sites: &[Site<'a>], log: &Log) -> Vec<Option<Node<'a>>> {
    let times = |moment, owner| {
        log.events
            .iter()
            .filter(|event| sites[event.site].role == Role::Mark(moment, owner))
            .count()
    };
    let owners = sites.iter().filter_map(|site| match site.role {
        Role::Mark(Moment::Head, owner) => Some(owner),
        _ => None,
    });
    let is_entered_once = |owner: &Node<'a>| {
        times(Moment::Before, *owner) == 1
            || (owner.as_function().is_some() && times(Moment::Head, *owner) > 0)
    };
    let is_scan = |owner: &Node<'a>| {
        SCAN_ROUNDS.contains(&times(Moment::Head, *owner)) && is_over_the_grid(*owner)
    };
    let (scans, others): (Vec<Node>, Vec<Node>) = owners.filter(is_entered_once).partition(is_scan);
    if others.is_empty()
        && !log.is_cut
        && scans.first().is_some_and(|scan| scan.source().is_parsed())
    {
        return vec![None];
    }
    others
        .into_iter()
        .filter(|owner| !is_search(*owner))
        .map(Some)
        .collect()
}

/// Each variable that holds the input at some mark: that mark, the variable, and how it holds it.
fn grids(sites: &[Site], log: &Log, input: &[f64]) -> Vec<(usize, usize, Layout)> {
    let (mut found, mut seen, mut mark) = (Vec::new(), Vec::new(), 0);
    for event in &log.events {
        match sites[event.site].role {
            Role::Mark(..) | Role::Print => mark = event.site,
            Role::Variable
                if !seen.contains(&(mark, event.site))
                    && found.iter().all(|&(_, variable, _)| variable != event.site) =>
            {
                seen.push((mark, event.site));
                found.extend(
                    Layout::all(&event.contents(), input, SIZE)
                        .into_iter()
                        .map(|layout| (mark, event.site, layout)),
                );
            }
            _ => {}
        }
    }
    found
}

/// The sites that, once the input is read, write populations or divide totals of them.
fn population_sites(sites: &[Site], log: &Log, origin: usize) -> Vec<usize> {
    let least = f64::from(*POPULATIONS.start());
    let events = log.events.iter().skip_while(|event| event.site != origin);
    let mut population_sites: Vec<usize> = events
        .filter(|event| match sites[event.site].role {
            // A wrong average can be far from the right one.
            Role::Write => event.value().is_some_and(|value| value >= least / 3.0),
            Role::Dividend => event.value().is_some_and(|value| value >= least),
            _ => false,
        })
        .map(|event| event.site)
        .collect();
    population_sites.sort_unstable();
    population_sites.dedup();
    population_sites
}
