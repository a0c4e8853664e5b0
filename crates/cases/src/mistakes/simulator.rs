//! One plain simulator that does whatever its [`Rules`] say.

use std::collections::VecDeque;

use super::rules::*;
use popmove_core::Problem;

/// A day that lists more members than this has a queue that explodes.
const MOST_MEMBERS: usize = 300_000;

/// Countries are numbered in reading order.
pub struct Simulator<'a> {
    rules: &'a Rules,
    size: usize,
    low: f64,
    high: f64,
    pub populations: Vec<f64>,
    /// The answer so far.
    pub count: u64,
    /// The last day's unions, and the list that their members are stretches of.
    pub unions: Vec<Group>,
    pub members: Vec<usize>,
    /// The marks that a search sees, and those that the scan sees.
    visited: Vec<bool>,
    done: Vec<bool>,
    waiting: VecDeque<usize>,
    /// The search under way, and the countries that have had their turn in it.
    group: Group,
    turns: Vec<usize>,
    turns_total: f64,
    /// The members and the total of earlier searches, for rules that carry them.
    carried: (Vec<usize>, f64),
}

#[derive(PartialEq)]
pub enum DayEnd {
    GoesOn,
    Ends,
    Explodes,
    Dies,
}

impl<'a> Simulator<'a> {
    pub fn new(rules: &'a Rules, problem: &Problem) -> Self {
        let size = problem.grid().size();
        Self {
            rules,
            size,
            low: problem.band().low() as f64,
            high: problem.band().high() as f64,
            populations: problem.grid().rows().flatten().map(|&p| p.into()).collect(),
            count: 0,
            unions: Vec::new(),
            members: Vec::new(),
            visited: vec![false; size * size],
            done: vec![false; size * size],
            waiting: VecDeque::new(),
            group: Group::default(),
            turns: Vec::new(),
            turns_total: 0.0,
            carried: Default::default(),
        }
    }

    pub fn day(&mut self) -> DayEnd {
        let rules = self.rules;
        self.unions.clear();
        self.members.clear();
        if rules.clears_marks {
            self.visited.fill(false);
            self.done.fill(false);
        }
        if rules.carries.is_some_and(|carries| !carries.over_days) {
            self.carried = Default::default();
        }
        let mut row = 0;
        for place in 0..self.populations.len() {
            if place % self.size == 0 {
                row = place / self.size;
            }
            let start = row * self.size + place % self.size;
            let is_skipped = rules.skips_half && (start / self.size + start % self.size) % 2 == 1;
            if is_skipped || (self.done[start] && !rules.restarts) {
                continue;
            }
            if rules.tries_each_border {
                self.search_at_each_border(start);
            } else {
                self.search(start);
            }
            if self.members.len() > MOST_MEMBERS {
                return DayEnd::Explodes;
            }
            if let (true, Some(last)) = (rules.loses_row, self.members.last()) {
                row = last / self.size;
            }
        }
        if (rules.dies)(&self.unions) {
            return DayEnd::Dies;
        }

        let gives_up = (rules.gives_up)(&self.unions);
        (rules.select)(&mut self.unions);
        if rules.pools && !self.unions.is_empty() {
            self.pool();
        }
        if rules.writing == Writing::AtDaysEnd {
            for union in 0..self.unions.len() {
                self.unions[union] = self.added_up(self.unions[union].clone());
                self.write(&self.unions[union].clone());
            }
        }
        self.count += (rules.counts)(self.unions.len());
        let cap = rules.cap.min((rules.cap_for_size)(self.size as u64));
        if self.count >= cap && rules.forgets_at_cap {
            self.count = 0;
            return DayEnd::Ends;
        }
        if self.unions.is_empty() || gives_up || self.count >= cap {
            return DayEnd::Ends;
        }
        DayEnd::GoesOn
    }

    fn search_at_each_border(&mut self, start: usize) {
        for &step in &self.rules.steps {
            let is_open = |next: usize| {
                !self.visited[next]
                    && (self.low..=self.high)
                        .contains(&(self.populations[start] - self.populations[next]).abs())
            };
            if self.neighbour(start, step).is_some_and(is_open) {
                self.search(start);
            }
        }
        self.visited[start] |= self.rules.marks_lone;
    }

    fn search(&mut self, start: usize) {
        match self.rules.inherits {
            Inherits::AllMarks => {}
            Inherits::Members => self.visited.copy_from_slice(&self.done),
            Inherits::Nothing => self.visited.fill(false),
        }
        let (first, before) = (self.members.len(), (self.visited[start], self.done[start]));
        self.group = Group::default();
        self.group.members = first..first;
        self.turns.clear();
        self.turns_total = 0.0;
        self.join(start, self.populations[start]);
        while self.members.len() <= MOST_MEMBERS
            && let Some(here) = match self.rules.search {
                Search::Queue => self.waiting.pop_front(),
                _ => self.waiting.pop_back(),
            }
        {
            self.take_turn(here, self.populations[start]);
        }

        let group = self.group.clone();
        if let Some(carries) = self.rules.carries {
            return self.finish_carrying(group, carries);
        }
        if group.is_lone() && !self.rules.marks_lone {
            (self.visited[start], self.done[start]) = before;
        } else if self.rules.writing == Writing::AfterEachSearch {
            self.write(&group);
        }
        self.unions.push(group);
    }

    fn finish_carrying(&mut self, own: Group, carries: Carries) {
        if own.is_lone() && carries.lone == Lone::Skipped {
            return;
        }
        self.carried.0.extend(&self.members[own.members.clone()]);
        self.carried.1 += own.total;
        if own.is_lone() && carries.lone == Lone::Added {
            return;
        }

        let mut group = own.clone();
        if carries.members {
            group.members = self.members.len()..self.members.len() + self.carried.0.len();
            self.members.extend(&self.carried.0);
        }
        if carries.total {
            group.total = self.carried.1;
        }
        let size = if carries.size {
            self.carried.0.len()
        } else {
            own.members.len()
        };
        group.average = (self.rules.average)(group.total, size as f64);
        let group = self.added_up(group);
        self.write(&group);
        if !own.is_lone() || carries.lone == Lone::Moves {
            self.unions.push(group);
        }
    }

    /// The group with the total that is used for it.
    fn added_up(&self, mut group: Group) -> Group {
        if self.rules.adds_late {
            group.total = self.members[group.members.clone()]
                .iter()
                .map(|&member| self.populations[member])
                .sum();
            group.average = (self.rules.average)(group.total, group.members.len() as f64);
        }
        group
    }

    fn join(&mut self, country: usize, start: f64) {
        let rules = self.rules;
        let is_marked = rules.marks_start || !self.group.members.is_empty();
        if is_marked && matches!(rules.marking, Marking::OnJoining | Marking::BeforeTesting) {
            self.visited[country] = true;
        }
        self.done[country] = true;
        self.members.push(country);
        self.group.members.end += 1;
        self.group.total += self.populations[country];
        self.group.average = (rules.average)(self.group.total, self.group.members.len() as f64);
        if let Writing::OnJoining(receivers) = rules.writing {
            self.write_running_average(receivers, country);
        }
        match rules.search {
            Search::Recursion => self.take_turn(country, start),
            _ => self.waiting.push_back(country),
        }
    }

    /// Looks across each of a member's borders.
    fn take_turn(&mut self, here: usize, start: f64) {
        let rules = self.rules;
        if rules.marks_start
            && std::mem::replace(&mut self.visited[here], true)
            && rules.marking == Marking::OnLeavingOnce
        {
            return;
        }
        if let Writing::BeforeEachTurn(receivers) = rules.writing {
            self.turns.push(here);
            self.turns_total += self.populations[here];
            let average = (rules.average)(self.turns_total, self.turns.len() as f64);
            let first = if receivers == Receivers::AllMembers {
                0
            } else {
                self.turns.len() - 1
            };
            for &member in &self.turns[first..] {
                self.populations[member] = average;
            }
        }
        for &step in &rules.steps {
            let Some(next) = self
                .neighbour(here, step)
                .filter(|&next| !self.visited[next])
            else {
                continue;
            };
            if rules.marking == Marking::BeforeTesting {
                self.visited[next] = true;
                self.done[next] |= rules.inherits == Inherits::AllMarks;
            }
            let border = Border {
                start,
                here: self.populations[here],
                next: self.populations[next],
                low: self.low,
                high: self.high,
                step,
                both_have_open_borders: &|| {
                    self.has_open_border(here) && self.has_open_border(next)
                },
            };
            if (rules.opens)(&border) {
                self.join(next, start);
            }
        }
        if let Writing::AfterEachTurn(receivers) = rules.writing {
            self.write_running_average(receivers, here);
        }
    }

    fn pool(&mut self) {
        let (first, mut total) = (self.members.len(), 0.0);
        for union in self.unions.drain(..) {
            self.members.extend_from_within(union.members);
            total += union.total;
        }
        let members = first..self.members.len();
        let average = (self.rules.average)(total, members.len() as f64);
        self.unions.push(Group {
            members,
            total,
            average,
        });
    }

    fn write_running_average(&mut self, receivers: Receivers, country: usize) {
        match receivers {
            Receivers::AllMembers => self.write(&self.group.clone()),
            Receivers::ThatCountry => self.populations[country] = self.group.average,
        }
    }

    fn write(&mut self, group: &Group) {
        if (self.rules.writes)(group.average) {
            for &member in &self.members[group.members.clone()] {
                self.populations[member] = group.average;
            }
        }
    }

    fn neighbour(&self, country: usize, (down, right): Step) -> Option<usize> {
        let row = (country / self.size).checked_add_signed(down)?;
        let column = (country % self.size).checked_add_signed(right)?;
        (row < self.size && column < self.size).then_some(row * self.size + column)
    }

    fn has_open_border(&self, country: usize) -> bool {
        let mut neighbours = SIDES
            .iter()
            .filter_map(|&step| self.neighbour(country, step));
        neighbours.any(|next| {
            let difference = (self.populations[country] - self.populations[next]).abs();
            (self.low..=self.high).contains(&difference)
        })
    }
}
