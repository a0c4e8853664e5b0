//! The one form of a run, whether the right simulation, a mistake's model or a learner's program
//! gave it.

mod comparison;

use std::cell::{OnceCell, RefCell};

use crate::{Country, Grid, Problem, Simulation, solve};
pub use comparison::{Cause, Comparison, Difference, Parting};

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// With this answer.
    Days(u64),
    /// A grid came back, so it never does.
    Endless,
    /// With a crash.
    Crashes,
    /// Nobody knows: it was not followed to its end.
    Unfinished,
}

/// Countries that were averaged together. In a mistaken run they need not be connected, and one
/// may be listed twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// In reading order.
    pub members: Vec<Country>,
    /// What was divided.
    pub total: f64,
    /// What each member got.
    pub average: f64,
}

/// What a run did on one day. Populations are real numbers, since a mistake may keep a fraction.
#[derive(Clone, Debug)]
pub struct Day {
    /// Empty once the run has ended.
    pub groups: Vec<Group>,
    /// The populations afterwards, in reading order.
    pub populations: Vec<f64>,
    /// The answer so far.
    pub count: u64,
}

/// A run, which can be asked for any of its days. Days count from 1.
#[derive(Debug)]
pub struct History {
    problem: Problem,
    course: Course,
}

#[derive(Debug)]
enum Course {
    /// The right run is simulated on demand, since a large one would not fit in memory.
    Right {
        simulation: RefCell<Simulation>,
        answer: OnceCell<u64>,
    },
    Recorded {
        days: Vec<Day>,
        outcome: Outcome,
        is_cut: bool,
    },
}

impl History {
    /// The right run. It is quickest when it is asked for its days in order.
    pub fn right(problem: Problem) -> Self {
        let course = Course::Right {
            simulation: RefCell::new(Simulation::new(problem.clone())),
            answer: OnceCell::new(),
        };
        Self { problem, course }
    }

    /// Any other run. It `is_cut` if `days` is only its beginning.
    pub fn recorded(problem: Problem, days: Vec<Day>, outcome: Outcome, is_cut: bool) -> Self {
        let course = Course::Recorded {
            days,
            outcome,
            is_cut,
        };
        Self { problem, course }
    }

    /// The input.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// How the run ends.
    pub fn outcome(&self) -> Outcome {
        match &self.course {
            Course::Right { .. } => Outcome::Days(self.length()),
            Course::Recorded { outcome, .. } => *outcome,
        }
    }

    /// The number of days that are known. For the right run, that is the answer.
    pub fn length(&self) -> u64 {
        match &self.course {
            Course::Right { answer, .. } => *answer.get_or_init(|| solve(self.problem.clone())),
            Course::Recorded { days, .. } => days.len() as u64,
        }
    }

    /// Whether the run goes on after the days that are known.
    pub fn is_cut(&self) -> bool {
        matches!(self.course, Course::Recorded { is_cut: true, .. })
    }

    /// The populations after `days` days, in reading order.
    pub fn populations_after(&self, days: u64) -> Vec<f64> {
        match &self.course {
            Course::Right { simulation, .. } => {
                let mut simulation = simulation.borrow_mut();
                self.wind(&mut simulation, days);
                populations(simulation.grid())
            }
            Course::Recorded { days: known, .. } => {
                let last = known.iter().take(days as usize).next_back();
                last.map_or_else(
                    || populations(self.problem.grid()),
                    |day| day.populations.clone(),
                )
            }
        }
    }

    /// Day `number`. After the last that is known, nothing happens.
    pub fn day(&self, number: u64) -> Day {
        let groups = self.groups(number);
        let count = match &self.course {
            Course::Right { simulation, .. } => simulation.borrow().days(),
            Course::Recorded { days, .. } => days
                .iter()
                .take(number as usize)
                .next_back()
                .map_or(0, |day| day.count),
        };
        Day {
            groups,
            populations: self.populations_after(number),
            count,
        }
    }

    /// The groups of day `number`, without the cost of its grid.
    pub fn groups(&self, number: u64) -> Vec<Group> {
        match &self.course {
            Course::Right { simulation, .. } => {
                let mut simulation = simulation.borrow_mut();
                self.wind(&mut simulation, number - 1);
                let unions = simulation
                    .next()
                    .into_iter()
                    .flat_map(crate::Day::into_unions);
                let group = |union: crate::Union| Group {
                    total: union.total() as f64,
                    average: union.average().into(),
                    members: union.into_members(),
                };
                unions.map(group).collect()
            }
            Course::Recorded { days, .. } => days
                .get(number as usize - 1)
                .map_or(Vec::new(), |day| day.groups.clone()),
        }
    }

    /// Brings `simulation` to the end of day `days`, or of the run.
    fn wind(&self, simulation: &mut Simulation, days: u64) {
        if simulation.days() > days {
            *simulation = Simulation::new(self.problem.clone());
        }
        if simulation.days() < days {
            simulation.run_while(|done| done < days);
        }
    }
}

fn populations(grid: &Grid) -> Vec<f64> {
    grid.rows().flatten().map(|&people| people.into()).collect()
}

#[test]
fn the_right_run_gives_its_days_in_any_order() {
    let history = History::right("2 1 1\n0 1\n2 1".parse().unwrap());
    assert_eq!(history.outcome(), Outcome::Days(2));
    for (number, groups, populations, count) in [
        (2, 2, [0.0; 4], 2),
        (1, 2, [0.0, 0.0, 1.0, 1.0], 1),
        (7, 0, [0.0; 4], 2),
    ] {
        let day = history.day(number);
        assert_eq!(
            (day.groups.len(), &day.populations[..], day.count),
            (groups, &populations[..], count)
        );
    }
}
