//! Puts every change of one source through the screen, a batch on each core.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use popmove_analysis::operators::{Change, Kind};
use popmove_cases::Case;

use super::builder::Builder;
use super::fitness::{Fitness, Measure, Test, TestRun, fitness, passes, right_averages};
use super::screen::Screen;
use super::worker::{Job, Worker};
use crate::run::{on_all_cores, workers};
use crate::{Progress, Result};

/// The first batches are small, since the fix is most often among the first few changes.
const FIRST_BATCH: usize = 150;
const LARGEST_BATCH: usize = 900;
/// A Java method can have 64 KB of code.
const BATCH_BYTES: usize = 45_000;
/// A few changes that need a build of their own come early, up to this rank, and a few at the end.
const LIKELY_RANK: u32 = 9;
const FEW: usize = 6;
/// A batch that does not build is halved, down to this size.
const SMALLEST_HALF: usize = 60;
/// How many of a batch's changes have their fitness measured.
const MOST_MEASURED: usize = 9;
/// So many of the likeliest cures have theirs measured in any case.
const MEASURED_CURES: usize = 20;

/// What kind of sweep it is.
#[derive(Clone, Copy)]
pub struct Plan {
    pub are_cures: bool,
    pub is_of_capacity: bool,
    pub deadline: Instant,
}

/// Changes that are built together. Each is known by its place among all.
#[derive(Default)]
struct Batch<'a> {
    changes: Vec<usize>,
    /// `None` until it is built.
    worker: Option<Worker<'a>>,
    /// How many of them are dealt with.
    done: usize,
    /// Places in `changes`, with how far each got through the screen.
    reached: Vec<(usize, (usize, Fitness))>,
    /// The test that each of those failed.
    refutations: HashMap<usize, Arc<Case>>,
}

/// A change that the screen has not refuted, and whether it could be put through it at all.
pub type Survivor = (usize, bool);

/// What one start of a batch's driver has shown.
#[derive(Default)]
struct Findings {
    runs: Vec<Vec<TestRun>>,
    survivor: Option<Survivor>,
    measured: Vec<Measure>,
}

pub struct Sweep<'a> {
    builder: &'a Builder<'a>,
    changes: &'a [Change],
    plan: Plan,
    progress: &'a dyn Progress,
    /// In order of rank.
    batches: VecDeque<Batch<'a>>,
    /// The likeliest last.
    survivors: Vec<Survivor>,
    /// Whether most averages of the unchanged source are right.
    has_right_averages: bool,
    pub tried: usize,
    pub measured: Vec<Measure>,
}

impl<'a> Sweep<'a> {
    pub fn new(
        builder: &'a Builder<'a>,
        changes: &'a [Change],
        plan: Plan,
        progress: &'a dyn Progress,
    ) -> Self {
        let batches = batches(builder, changes, plan).into_iter();
        Self {
            builder,
            changes,
            plan,
            progress,
            batches: batches.map(Batch::of).collect(),
            survivors: Vec::new(),
            has_right_averages: false,
            tried: 0,
            measured: Vec::new(),
        }
    }

    /// Builds the first batches, and runs the unchanged source for its fitness.
    pub fn begin(&mut self, screen: &Screen) -> Result<Vec<TestRun>> {
        self.on_first_batches(|_, _| Ok(Findings::default()))?;
        let runs = self.run_unchanged(self.job(screen, &screen.for_fitness, true))?;
        self.has_right_averages = right_averages(&screen.for_fitness, &runs) > Some(0.5);
        Ok(runs)
    }

    /// Whether the fault does not show in the drivers' build, as happens with undefined behaviour.
    pub fn passes_unchanged(&self, screen: &Screen) -> Result<bool> {
        let tests = &screen.all();
        Ok(passes(
            tests,
            &self.run_unchanged(self.job(screen, tests, false))?,
        ))
    }

    /// There are no runs if a driver cannot be built.
    fn run_unchanged(&self, job: Job) -> Result<Vec<TestRun>> {
        let run = |it: &Worker| Ok(it.run(&[&it.unchanged], job)?.0.pop().unwrap_or_default());
        let mut shared = self.batches.iter().filter(|batch| batch.changes.len() > 1);
        match shared.find_map(|batch| batch.worker.as_ref()) {
            Some(worker) => run(worker),
            None => self.builder.worker(&[])?.as_ref().map_or(Ok(vec![]), run),
        }
    }

    fn job<'b>(&self, screen: &Screen, tests: &'b [Test], runs_all: bool) -> Job<'b> {
        let (allowance, time) = (
            screen.allowance,
            Duration::from_secs(self.builder.program.language.seconds),
        );
        Job {
            tests,
            allowance,
            runs_all,
            time,
        }
    }

    /// Each change that `is_kept` then counts as a survivor, to be run as an ordinary file.
    pub fn do_without_drivers(&mut self, is_kept: fn(&Change) -> bool) {
        let kept = (0..self.changes.len()).filter(|&it| is_kept(&self.changes[it]));
        self.survivors = kept.rev().map(|change| (change, false)).collect();
        self.batches.clear();
    }

    /// The likeliest that is left. `None` at the end, or at the deadline.
    pub fn next(&mut self, screen: &mut Screen) -> Result<Option<Survivor>> {
        while Instant::now() < self.plan.deadline {
            if let Some(survivor) = self.survivors.pop() {
                self.tried += 1;
                return Ok(Some(survivor));
            } else if self.batches.is_empty() {
                break;
            }
            screen.sort();
            let tests = &screen.all();
            for found in self.on_first_batches(|sweep, batch| sweep.turn(batch, screen, tests))? {
                for runs in &found.runs {
                    screen.record(tests, runs);
                    self.tried += usize::from(!passes(tests, runs));
                }
                self.survivors.extend(found.survivor);
                self.measured.extend(found.measured);
            }
            self.survivors.sort_by_key(|&(change, _)| Reverse(change));
        }
        Ok(None)
    }

    /// Does `work` on a batch for each core, which is built first if need be.
    fn on_first_batches(
        &mut self,
        work: impl Fn(&Self, &mut Batch) -> Result<Findings> + Sync,
    ) -> Result<Vec<Findings>> {
        let count = workers().min(self.batches.len());
        let mut first: Vec<Batch> = self.batches.drain(..count).collect();
        let findings = on_all_cores(&mut first, |batch| {
            if batch.worker.is_none() {
                let changes = batch.changes.iter().map(|&it| &self.changes[it]);
                batch.worker = self.builder.worker(&Vec::from_iter(changes))?;
            }
            work(self, batch)
        });
        first.retain(|batch| batch.done < batch.changes.len());
        for mut batch in first.into_iter().rev() {
            let half = batch.changes.len() / 2;
            if batch.worker.is_none() && half < SMALLEST_HALF {
                continue;
            } else if batch.worker.is_none() {
                self.batches
                    .push_front(Batch::of(batch.changes.split_off(half)));
            }
            self.batches.push_front(batch);
        }
        findings.into_iter().collect()
    }

    /// One start of a batch's driver.
    fn turn(&self, batch: &mut Batch, screen: &Screen, tests: &[Test]) -> Result<Findings> {
        let (Some(worker), mut found) = (&batch.worker, Findings::default()) else {
            return Ok(Findings::default());
        };
        let left = self.plan.deadline.saturating_duration_since(Instant::now());
        let run = |places: &[usize], job: Job| {
            let candidates = places
                .iter()
                .filter_map(|&it| worker.changes[it].as_deref());
            let time = job.time.min(left);
            worker.run(&Vec::from_iter(candidates), Job { time, ..job })
        };
        let mut waiting = Vec::from_iter(batch.done..batch.changes.len());
        waiting.retain(|&place| worker.changes[place].is_some());
        let (all, is_out_of_time) = run(&waiting, self.job(screen, tests, false))?;
        for (&place, runs) in waiting.iter().zip(&all) {
            batch
                .reached
                .push((place, (runs.len(), fitness(tests, runs))));
            let last = tests
                .get(runs.len().wrapping_sub(1))
                .filter(|_| !passes(tests, runs));
            batch
                .refutations
                .extend(last.map(|it| (place, it.case.clone())));
            // Adding 4 to every average gives right answers too, and only hides that 0 is mishandled.
            let is_a_trick =
                self.has_right_averages && right_averages(tests, runs).is_some_and(|it| it < 0.25);
            let survivor =
                (passes(tests, runs) && !is_a_trick).then_some((batch.changes[place], true));
            found.survivor = found.survivor.or(survivor);
        }
        // On a slow machine, it is just the right change that takes longer than a whole turn.
        if is_out_of_time && all.is_empty() {
            found.survivor = waiting.first().map(|&place| (batch.changes[place], false));
        }
        // A change that has brought its driver down gets one more turn, unless it had this one alone.
        let done = *waiting
            .get(all.len().max(1))
            .unwrap_or(&batch.changes.len());
        (batch.done..done).for_each(|_| self.progress.tick());
        (batch.done, found.runs) = (done, all);

        if done == batch.changes.len() && Instant::now() < self.plan.deadline {
            let (mut best, tests) = (batch.best(self.changes), &screen.for_fitness);
            let cures =
                (0..done).filter(|&it| self.plan.are_cures && batch.changes[it] < MEASURED_CURES);
            best.extend(cures.filter(|&it| worker.changes[it].is_some()));
            best.sort_unstable();
            best.dedup();
            let all = run(&best, self.job(screen, tests, true))?.0;
            let measure = |(place, runs): (&usize, Vec<_>)| {
                let mut measure = Measure::of(batch.changes[*place], tests, &runs);
                let rare = batch
                    .refutations
                    .get(place)
                    .filter(|_| measure.failed.is_empty());
                measure.failed.extend(rare.map(|it| Case::clone(it)));
                measure
            };
            found.measured = best.iter().zip(all).map(measure).collect();
        }
        Ok(found)
    }
}

/// The changes of each batch, in the order in which to try them.
fn batches(builder: &Builder, changes: &[Change], plan: Plan) -> Vec<Vec<usize>> {
    let (mut shared, mut room) = (Vec::<Vec<usize>>::new(), 0);
    let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
    for (place, change) in changes.iter().enumerate() {
        let Some(bytes) = builder.bytes_of(change) else {
            let is_a_guess = matches!(change.kind, Kind::Constant | Kind::Operand | Kind::Swap);
            match change.cost {
                _ if is_a_guess && !plan.is_of_capacity && !plan.are_cures => {}
                ..=LIKELY_RANK if likely.len() < FEW => likely.push(vec![place]),
                _ => unlikely.extend((unlikely.len() < FEW).then(|| vec![place])),
            }
            continue;
        };
        // A compiler's start is dear, so its batches grow.
        let doublings = (1 + shared.len().saturating_sub(1) / workers()).min(3);
        let most = LARGEST_BATCH.min(FIRST_BATCH << if bytes == 0 { 0 } else { doublings });
        match shared.last_mut() {
            Some(batch) if batch.len() < most && bytes <= room => batch.push(place),
            _ => (room, ()) = (BATCH_BYTES.max(bytes), shared.push(vec![place])),
        }
        room -= bytes;
    }
    // An interpreter starts at once, so there each core takes its share of the cures.
    if let [all] = &shared[..]
        && plan.are_cures
        && builder.bytes_of(&changes[all[0]]) == Some(0)
    {
        let share = |first| Vec::from_iter(all.iter().copied().skip(first).step_by(workers()));
        return (0..workers().min(all.len())).map(share).collect();
    }
    let later = shared.split_off(shared.len().min(1));
    [shared, likely, later, unlikely].concat()
}

impl Batch<'_> {
    fn of(changes: Vec<usize>) -> Self {
        Self {
            changes,
            ..Self::default()
        }
    }

    /// The likeliest of each way to get far through the screen. Most changes are one way: no change.
    fn best(&self, all: &[Change]) -> Vec<usize> {
        let (mut reached, mut seen) = (self.reached.clone(), HashSet::new());
        reached.sort_by_key(|&(_, (_, fitness))| Reverse(fitness));
        reached.retain(|&(place, way)| seen.insert((way, all[self.changes[place]].kind)));
        let ways = reached.chunk_by(|one, other| one.1 == other.1);
        let best = ways.flat_map(|way| way.iter().take(2)).take(MOST_MEASURED);
        best.map(|&(place, _)| place).collect()
    }
}
