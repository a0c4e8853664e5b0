//! Goes from the statements that take the time to those that make them run so often.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::measured::{Measured, NARROW, SIDE, Site};

/// No statement of a plain solution runs this often for one country on one day.
const MOST_FOR_A_COUNTRY: u64 = 24;
const MOST_CALLS: usize = 4;

/// A statement with all the time that it causes.
pub struct Culprit {
    /// A loop that goes round too often, or else one statement.
    pub site: Site,
    pub is_a_loop: bool,
    pub share: f64,
}

/// The worst first. If the run was too short to time, the most often run.
pub fn culprits(measured: &Measured) -> Vec<Culprit> {
    let (slow, mut sums) = (measured.slow, BTreeMap::<_, Duration>::new());
    for site in (0..measured.sites.len()).filter(|&it| slow.counts[it] > 0) {
        let culprit = busy_loop(measured, site).map_or((site, false), |it| (it, true));
        *sums.entry(culprit).or_default() += slow.times[site];
    }
    // Its head takes time too.
    for (site, _) in Vec::from_iter(sums.keys().copied().filter(|it| it.1)) {
        let own = sums.remove(&(site, false)).unwrap_or_default();
        sums.entry((site, true)).and_modify(|it| *it += own);
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|&((site, _), time)| Reverse((time, slow.counts[site])));
    let whole = slow.time().max(Duration::from_micros(1));
    let culprit = |((site, is_a_loop), time): (_, Duration)| Culprit {
        site,
        is_a_loop,
        share: time.div_duration_f64(whole),
    };
    sums.into_iter().map(culprit).collect()
}

/// Whether it runs far more often than there are countries and days, on some input.
fn is_excess(measured: &Measured, site: Site) -> bool {
    let slow = measured.slow;
    let of_slow = measured.days_begun().map(|days| (slow, days));
    let telling = measured.small.iter().filter(|it| {
        let has_daily = it.is_finished || measured.daily.is_some();
        has_daily && (it.case.size() == SIDE || (it.case.size() == NARROW && it.is_one_union()))
    });
    let mut runs = telling.map(|it| (it, it.case.days + 1)).chain(of_slow);
    runs.any(|(it, days)| {
        // Clearing an array of the largest size once a day is no excess on a small grid.
        let countries = (it.case.size().pow(2) as u64).max(128);
        it.counts[site] > MOST_FOR_A_COUNTRY * countries * days.max(1)
    })
}

/// The loop that makes it run too often, if it does.
fn busy_loop(measured: &Measured, mut site: Site) -> Option<Site> {
    for _ in 0..MOST_CALLS {
        let outermost = measured
            .outward(site)
            .filter(|&it| is_excess(measured, it))
            .last()?;
        match measured.parents[outermost] {
            Some(parent) => return Some(whole_nest(measured, parent)),
            None => site = measured.caller(site)?,
        }
    }
    None
}

/// With the loops round it that hold nothing else, as one over the rows holds one over the columns.
fn whole_nest(measured: &Measured, site: Site) -> Site {
    let is_part = |&outer: &Site| {
        let is_once_a_day = |it: &super::Profile| it.counts[outer] <= 2 * (it.case.days + 1);
        let is_the_scan = |it: &super::Profile| measured.rounds(outer, it) == it.case.cost();
        let loops = measured.children[outer].iter();
        let is_a_shell = loops
            .filter(|&&it| !measured.children[it].is_empty())
            .count()
            == 1
            && measured.children[outer].len() <= 3;
        is_a_shell
            && measured.sites[outer].as_loop().is_some()
            && !measured.finished().all(is_once_a_day)
            && !measured.finished().all(is_the_scan)
    };
    let outer = measured.outward(site).skip(1);
    outer.take_while(is_part).last().unwrap_or(site)
}

/// The call of a function that does nothing but the work of `site`. Else `site` itself.
pub fn to_change(measured: &Measured, site: Site) -> Site {
    let Some(function) = measured.function(site) else {
        return site;
    };
    let (node, all) = (measured.sites[site], measured.sites.iter());
    let mut others = all.filter(|it| function.contains(**it) && !node.contains(**it));
    let calls_another = |it: &popmove_syntax::Node| it.with_callees().len() > 1;
    let is_all = measured.parents[site].is_none() && others.clone().count() <= 4;
    let is_all = is_all && !others.any(|it| it.as_loop().is_some() || calls_another(it));
    measured.caller(site).filter(|_| is_all).unwrap_or(site)
}
