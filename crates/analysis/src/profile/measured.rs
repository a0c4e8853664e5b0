//! The timed runs of one program, and how its statements lie inside one another.

use std::collections::HashMap;
use std::time::Duration;

use popmove_cases::{Case, Family, Recipe};
use popmove_core::{Band, Grid, Problem};
use popmove_syntax::Node;

use crate::probes::own_parts;

/// The side of the larger of the small inputs.
pub const SIDE: usize = 20;
/// The side of a union that a search with duplicates in its queue still gets through.
pub const NARROW: usize = 8;

/// A statement, by its place among all.
pub type Site = usize;

/// One timed run.
pub struct Profile {
    pub case: Case,
    pub is_finished: bool,
    pub counts: Vec<u64>,
    pub times: Vec<Duration>,
}

/// Long runs of mostly lone countries in three sizes, a day of 200 unions, and one union of all in two sizes.
pub fn inputs() -> Vec<Case> {
    let generated = |recipe| Case::generate(recipe).expect("these recipes are valid");
    let lone = |side, days| generated(Recipe::new(Family::LongRun, side).days(days));
    let whole = |side| generated(Recipe::new(Family::Checkerboard, side));
    let pairs = Grid::from_fn(SIDE, |it| {
        (10 * ((it.row + it.column / 2 * 3) % 10) + it.column % 2) as u8
    });
    let pairs = Problem::new(pairs.expect("it is small"), Band::new(1, 1).expect("1 ≤ 1"));
    vec![
        lone(SIDE, 2),
        whole(SIDE),
        Case::new(pairs),
        lone(SIDE / 2, 12),
        whole(NARROW),
        lone(5, 8),
    ]
}

impl Profile {
    /// `None` unless the `log` has a line for each of so many `sites`.
    pub fn parse(case: Case, log: &str, sites: usize) -> Option<Self> {
        let (ending, rest) = log.split_once('\n')?;
        let row = |line: &str| {
            let (count, micros) = line.split_once(' ')?;
            let time = Duration::from_micros(micros.parse().ok()?);
            Some((count.parse::<u64>().ok()?, time))
        };
        let (counts, times): (Vec<_>, _) = rest.lines().map_while(row).take(sites).unzip();
        (counts.len() == sites).then(|| Self {
            case,
            is_finished: ending.trim() == "finished",
            counts,
            times,
        })
    }

    /// Without that of starting and ending, which goes to statements that run once.
    pub fn time(&self) -> Duration {
        let repeated = self.times.iter().zip(&self.counts).filter(|it| *it.1 > 1);
        repeated.map(|it| it.0).sum()
    }

    pub(super) fn is_one_union(&self) -> bool {
        self.case
            .recipe
            .is_some_and(|it| it.family == Family::Checkerboard)
    }

    pub(super) fn is_mostly_lone(&self) -> bool {
        self.case
            .recipe
            .is_some_and(|it| it.family == Family::LongRun)
    }
}

pub struct Measured<'a> {
    pub sites: &'a [Node<'a>],
    pub slow: &'a Profile,
    pub small: &'a [Profile],
    /// The statement round each, within its named function.
    pub parents: Vec<Option<Site>>,
    pub children: Vec<Vec<Site>>,
    /// A statement that runs once a day, on all the small inputs that were finished.
    pub daily: Option<Site>,
    /// A day loop that goes round far more often than there are days.
    pub overrun: Option<Site>,
    /// A day loop that goes round about as often as the days squared.
    pub replay: Option<Site>,
}

impl<'a> Measured<'a> {
    pub fn new(sites: &'a [Node<'a>], slow: &'a Profile, small: &'a [Profile]) -> Self {
        let places: HashMap<Node, Site> = sites.iter().copied().zip(0..).collect();
        let parent = |node: &Node<'a>| {
            let mut outer = node.ancestors().take_while(|it| name_of(*it).is_none());
            outer.find_map(|it| places.get(&it).copied())
        };
        let (parents, mut children) = (
            Vec::from_iter(sites.iter().map(parent)),
            vec![Vec::new(); sites.len()],
        );
        for (site, parent) in parents.iter().enumerate() {
            parent.iter().for_each(|&it| children[it].push(site));
        }
        let finished = Vec::from_iter(small.iter().filter(|it| it.is_finished));
        let is_daily = |&site: &Site| {
            finished.len() > 1
                && finished
                    .iter()
                    .all(|it| it.counts[site] == it.case.days + 1)
        };
        let daily = (0..sites.len()).filter(is_daily);
        let mut measured = Self {
            sites,
            slow,
            small,
            parents,
            children,
            daily: daily.max_by_key(|&it| slow.counts[it]),
            overrun: None,
            replay: None,
        };
        measured.overrun = measured.find_overrun();
        measured.replay = (0..sites.len()).find(|&it| measured.replays(it));
        measured
    }

    /// It is entered once, and has the averaging inside it.
    fn find_overrun(&self) -> Option<Site> {
        let shortest = self.shortest().filter(|_| self.daily.is_none())?;
        (0..self.sites.len()).find(|&site| {
            let rounds = self.rounds(site, shortest);
            self.small.iter().all(|it| it.counts[site] == 1)
                && rounds > 10 * (shortest.case.days + 1)
                && self
                    .reached(site)
                    .iter()
                    .any(|&it| shortest.counts[it] > 10 * rounds)
                && self.averages(site)
        })
    }

    fn replays(&self, site: Site) -> bool {
        let fits = |it: &Profile| {
            let days = it.case.days;
            (days.pow(2) / 2..=(days + 2).pow(2)).contains(&self.rounds(site, it))
        };
        self.finished().any(|it| it.case.days >= 8)
            && self.finished().any(|it| it.case.size() == SIDE)
            && self.finished().all(fits)
            && self.sites[site].as_loop().is_some()
            && self.averages(site)
    }

    /// Whether there is a division in it, or in what it calls.
    fn averages(&self, site: Site) -> bool {
        let divides = |body: &Node| body.descendants().any(|it| it.as_division().is_some());
        self.sites[site].with_callees().iter().any(divides)
    }

    /// The long run on the smallest grid.
    pub fn shortest(&self) -> Option<&'a Profile> {
        let long = self.small.iter().filter(|it| it.is_mostly_lone());
        long.min_by_key(|it| it.case.size())
    }

    pub fn finished(&self) -> impl Iterator<Item = &'a Profile> + Clone {
        self.small.iter().filter(|it| it.is_finished)
    }

    /// On the slow input.
    pub fn days_begun(&self) -> Option<u64> {
        Some(self.slow.counts[self.daily?])
    }

    /// It, and then the statements round it.
    pub fn outward(&self, site: Site) -> impl Iterator<Item = Site> {
        std::iter::successors(Some(site), |&it| self.parents[it])
    }

    /// Those that lie in its code, itself first.
    pub fn inside(&self, site: Site) -> impl Iterator<Item = Site> {
        let later = site..self.sites.len();
        later.take_while(move |&it| self.sites[site].contains(self.sites[it]))
    }

    /// Those, and all of the functions that they call.
    pub fn reached(&self, site: Site) -> Vec<Site> {
        let bodies = self.sites[site].with_callees();
        let is_reached = |&it: &Site| bodies.iter().any(|body| body.contains(self.sites[it]));
        (0..self.sites.len()).filter(is_reached).collect()
    }

    /// How often its own code ran. A call in a loop's condition is made for every round too.
    pub fn runs(&self, site: Site, profile: &Profile) -> u64 {
        let (node, entries) = (self.sites[site], profile.counts[site]);
        let condition = node.as_loop().and_then(|it| it.condition);
        let mut parts = condition.into_iter().flat_map(Node::descendants);
        if parts.all(|it| it.as_call().is_none()) {
            return entries;
        }
        let exits = self.inside(site).filter(|&it| self.sites[it].leaves(node));
        let untested = exits.map(|it| profile.counts[it]).sum::<u64>()
            + if node.is("do_statement") { entries } else { 0 };
        (entries + self.rounds(site, profile))
            .saturating_sub(untested)
            .max(entries)
    }

    /// How often its own body ran.
    pub fn rounds(&self, site: Site, profile: &Profile) -> u64 {
        let counts = self.children[site].iter().map(|&it| profile.counts[it]);
        counts.max().unwrap_or(0)
    }

    /// How often the busiest statement inside it ran.
    pub fn inmost_rounds(&self, site: Site, profile: &Profile) -> u64 {
        let counts = self.inside(site).map(|it| profile.counts[it]);
        counts.max().unwrap_or(0)
    }

    /// The named function that it is in.
    pub fn function(&self, site: Site) -> Option<Node<'a>> {
        self.sites[site]
            .ancestors()
            .find(|it| name_of(*it).is_some())
    }

    /// The statements that name that function, the most often run first, each with whether it calls it itself.
    pub fn users(&self, site: Site) -> Vec<(Site, bool)> {
        let Some(name) = self.function(site).and_then(name_of) else {
            return Vec::new();
        };
        let uses = |(user, &node): (Site, &Node)| {
            let is_own = |it: &Node| it.as_function().is_some_and(|it| it.is_called(name));
            let mut parts = own_parts(node);
            (parts.any(|it| it.text() == name) && !own_parts(node).any(|it| is_own(&it)))
                .then(|| (user, own_parts(node).any(|it| it.calls(name))))
        };
        let mut users = Vec::from_iter(self.sites.iter().enumerate().filter_map(uses));
        users.sort_by_key(|it| std::cmp::Reverse(self.slow.counts[it.0]));
        users
    }

    /// One of those that lies in that function itself.
    pub fn recursion(&self, site: Site) -> Option<Site> {
        let mut users = self.users(site).into_iter().map(|it| it.0);
        users.find(|&it| self.function(it) == self.function(site))
    }
}

fn name_of(function: Node<'_>) -> Option<&str> {
    Some(function.as_function()?.name?.text())
}
