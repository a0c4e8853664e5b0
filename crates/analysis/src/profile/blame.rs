//! Goes from the statements that take the time to those that make them run so often.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use popmove_syntax::{Loop, Node};

use super::measured::{Measured, NARROW, Profile, SIDE, Site};
use crate::probes::own_parts;

/// No statement of a plain solution runs this often for one country on one day.
const MOST_FOR_A_COUNTRY: u64 = 24;
const MOST_CALLS: usize = 4;

/// A statement with all the time that it causes.
pub struct Culprit {
    pub site: Site,
    pub way: Way,
    pub time: Duration,
    pub share: f64,
}

/// How a statement causes time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// By itself, or through a function that it hands to a library.
    Alone,
    /// As a loop that goes round too often.
    Loop,
    /// As the call by which a function calls itself too often.
    Recursion,
}

/// The worst first. If the run was too short to time, the most often run.
pub fn culprits(measured: &Measured) -> Vec<Culprit> {
    let (slow, mut sums) = (measured.slow, BTreeMap::<Site, (Way, Duration)>::new());
    let replayed = measured
        .replay
        .map_or(Vec::new(), |it| measured.reached(it));
    for site in (0..measured.sites.len()).filter(|&it| slow.counts[it] > 1) {
        let replay = measured.replay.filter(|_| replayed.contains(&site));
        let origin = replay
            .map(|it| (it, Way::Loop))
            .or_else(|| origin(measured, site));
        let (culprit, way) = origin.unwrap_or((maker(measured, site), Way::Alone));
        let sum = sums.entry(culprit).or_insert((way, Duration::ZERO));
        *sum = (sum.0.max(way), sum.1 + slow.times[site]);
    }
    let whole = slow.time().max(Duration::from_micros(1));
    let culprit = |(site, (way, time)): (_, (_, Duration))| Culprit {
        site,
        way,
        time,
        share: time.div_duration_f64(whole),
    };
    let mut all = Vec::from_iter(sums.into_iter().map(culprit));
    all.sort_by_key(|it| Reverse((it.time, slow.counts[it.site])));
    all
}

/// The last statement of a function is also charged with freeing all that the function has made. If
/// that takes long, it is the doing of the statement that took long to make it.
fn maker(measured: &Measured, site: Site) -> Site {
    let (node, slow) = (measured.sites[site], measured.slow);
    let is_own = |it: &Site| measured.function(*it) == measured.function(site) && *it != site;
    let mut own = (0..measured.sites.len()).filter(is_own);
    let is_last = node.is_jump() || own.clone().next_back() < Some(site);
    let frees = is_last
        && !node.source().dialect().is_script
        && own_parts(node).all(|it| it.as_call().is_none());
    own.find(|&it| {
        frees && 3 * slow.times[it] > slow.times[site] && 10 * slow.times[it] > slow.time()
    })
    .unwrap_or(site)
}

/// Whether it runs far more often than there are countries and days, on some input.
fn is_excess(measured: &Measured, site: Site) -> bool {
    let slow = measured.slow;
    let rounds = |profile| Some(measured.rounds(measured.overrun?, profile));
    let of_slow = measured
        .days_begun()
        .or(rounds(slow))
        .map(|days| (slow, days));
    let telling = measured.small.iter().filter(|it| {
        let has_daily = it.is_finished || measured.daily.is_some();
        has_daily && (it.case.size() == SIDE || (it.case.size() == NARROW && it.is_one_union()))
    });
    let with_days = telling.map(|it| (it, rounds(it).unwrap_or(it.case.days + 1)));
    let mut runs = with_days.chain(of_slow);
    runs.any(|(it, days)| {
        // Clearing an array of the largest size once a day is no excess on a small grid.
        let countries = (it.case.size().pow(2) as u64).max(128);
        it.counts[site] > MOST_FOR_A_COUNTRY * countries * days.max(1)
    })
}

/// What makes it run too often, if it does.
fn origin(measured: &Measured, mut site: Site) -> Option<(Site, Way)> {
    for _ in 0..MOST_CALLS {
        let outermost = measured
            .outward(site)
            .filter(|&it| is_excess(measured, it))
            .last()?;
        if let Some(parent) = measured.parents[outermost] {
            return Some((whole_nest(measured, parent), Way::Loop));
        }
        let mut users = measured.users(site);
        users.retain(|it| measured.function(it.0) != measured.function(site));
        match users.iter().find(|it| is_excess(measured, it.0)) {
            Some(&(caller, _)) => site = caller,
            None => {
                let handed = users.iter().find(|it| !it.1).map(|it| (it.0, Way::Alone));
                return handed.or(measured.recursion(site).map(|it| (it, Way::Recursion)));
            }
        }
    }
    None
}

/// With the loops round it that hold nothing else, as one over the rows holds one over the columns.
fn whole_nest(measured: &Measured, site: Site) -> Site {
    let is_part = |&outer: &Site| {
        let is_once_a_day = |it: &Profile| it.counts[outer] <= 2 * (it.case.days + 1);
        let is_the_scan = |it: &Profile| measured.rounds(outer, it) == it.case.cost();
        let is_needed =
            measured.finished().all(is_once_a_day) || measured.finished().all(is_the_scan);
        let loops = measured.children[outer].iter();
        let is_a_shell = loops
            .filter(|&&it| !measured.children[it].is_empty())
            .count()
            == 1
            && measured.children[outer].len() <= 3;
        is_a_shell
            && measured.sites[outer].as_loop().is_some()
            && (sweeps(measured, outer) || !is_needed)
    };
    let outer = measured.outward(site).skip(1);
    outer.take_while(is_part).last().unwrap_or(site)
}

/// Whether it is a loop that does the same pass over and over each day, as often whatever the populations.
pub fn sweeps(measured: &Measured, site: Site) -> bool {
    let Some(Loop {
        node, each, body, ..
    }) = measured.sites[site].as_loop()
    else {
        return false;
    };
    let counter = each.map(|it| it.0).or(node.field("update increment"));
    let is_daily = |it: &Profile| it.counts[site] == it.case.days + 1;
    let passes = |it: &Profile| measured.rounds(site, it) / (it.case.days + 1);
    let larger = measured.finished().filter(|it| it.case.size() == SIDE);
    let larger = Vec::from_iter(larger.map(passes));
    // A loop that tests nothing only builds a table.
    let tests = |&it: &Site| measured.sites[it].is("if_statement");
    counter.is_some_and(|it| it.names().all(|name| !body.mentions(name.text())))
        && measured.finished().all(is_daily)
        && matches!(larger[..], [first, _, ..] if first >= SIDE as u64)
        && larger.iter().all(|&it| it == larger[0])
        && measured.reached(site).iter().any(tests)
}

/// The call of a function that does nothing but the work of `site`. Else `site` itself.
pub fn to_change(measured: &Measured, site: Site) -> Site {
    let Some(function) = measured.function(site) else {
        return site;
    };
    let (node, all) = (measured.sites[site], measured.sites.iter());
    let mut others = all.filter(|it| function.contains(**it) && !node.contains(**it));
    let calls_another = |it: &Node| it.with_callees().len() > 1;
    let is_all = measured.parents[site].is_none() && others.clone().count() <= 4;
    let is_all = is_all && !others.any(|it| it.as_loop().is_some() || calls_another(it));
    let caller = measured.users(site).first().map(|it| it.0);
    caller
        .filter(|_| is_all && measured.recursion(site).is_none())
        .unwrap_or(site)
}
