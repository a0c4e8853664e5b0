//! Goes from the learner's source to changed ones, always doing next what is least in doubt.
//!
//! A source's cures are tried first. The likeliest is applied, the result is examined afresh, and so
//! on. The other cures and the blind changes wait in the same queue, with more doubt.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::{Duration, Instant};

use popmove_analysis::operators::Change;

use super::Faulty;
use super::builder::Builder;
use super::candidate::Candidate;
use super::confirm::{Confirmation, anticipate, confirm_simplest};
use super::examine::{self, Examined};
use super::fitness::{SMALL_COST, Way, fitness, signature};
use super::lead::{Known, Lead};
use super::rank::{promising_changes, promising_cures};
use super::screen::Screen;
use super::sweep::{Plan, Sweep};
use crate::build::Variants;
use crate::languages::Mending;
use crate::report::{Fix, PartialFix, Repair, Tried};
use crate::run::beside;
use crate::{Progress, Result, Stage};

/// More changes than this are a rewrite.
const MOST_STEPS: usize = 5;
/// How many blind changes of one source are tried in its first turn, and in each later one.
const FIRST_TURN: usize = 600;
const LATER_TURN: usize = 1_800;
/// Those that only a large input refutes are dear.
const TURN_OF_CAPACITY: usize = 60;
/// What the check of a fix may take beyond the time for the search.
const OVERTIME: Duration = Duration::from_secs(4);

enum Task<'a> {
    Examine(Box<Lead<'a>>),
    TryCures(Rc<Known<'a>>),
    /// The blind changes, from this one on.
    TryBlindly(Rc<Known<'a>>, usize),
}

struct Search<'a> {
    faulty: Faulty<'a>,
    mending: Mending,
    progress: &'a dyn Progress,
    deadline: Instant,
    screen: Screen,
    /// Each with its doubt. Of equal ones the latest is done first, so a line of cures is followed to its end.
    queue: Vec<(i32, Task<'a>)>,
    /// The texts that have been refuted or queued.
    seen: HashSet<String>,
    /// The only changes to try, each as an ordinary file, if the drivers cannot run this program.
    without_drivers: Option<fn(&Change) -> bool>,
    tried: Tried,
    /// The sound candidate that has come furthest.
    furthest: Option<((bool, usize), PartialFix)>,
}

pub fn run<'a>(
    faulty: Faulty<'a>,
    mending: Mending,
    time: Duration,
    progress: &'a dyn Progress,
) -> Result<Repair> {
    let (start, source) = (Instant::now(), faulty.program.source());
    let mut search = Search {
        faulty,
        mending,
        progress,
        deadline: start + time,
        screen: Screen::new(faulty.counterexample(), source),
        queue: Vec::new(),
        seen: HashSet::from([source.text().into()]),
        without_drivers: None,
        tried: Tried::default(),
        furthest: None,
    };
    let (candidate, examined) = (Candidate::unchanged(source), examine::original(faulty));
    search.add(
        0,
        Known {
            candidate,
            examined,
            is_sound: true,
            way_left: 100,
        },
    );
    while let Some((doubt, task)) = search.queue.pop().filter(|_| start.elapsed() < time) {
        let fix = match task {
            Task::Examine(lead) => search.examine(doubt, *lead),
            Task::TryCures(known) => search.try_changes(doubt, &known, None),
            Task::TryBlindly(known, first) => search.try_changes(doubt, &known, Some(first)),
        };
        if let Some(fix) = fix? {
            return Ok(Repair::Found(fix));
        }
    }
    Ok(Repair::NotFound(Box::new(Tried {
        time: start.elapsed(),
        is_out_of_time: start.elapsed() >= time,
        partial: search.furthest.map(|(_, partial)| partial),
        ..search.tried
    })))
}

impl<'a> Search<'a> {
    fn queue(&mut self, doubt: i32, task: Task<'a>) {
        self.queue.push((doubt, task));
        self.queue.sort_by_key(|&(doubt, _)| Reverse(doubt));
    }

    fn add(&mut self, doubt: i32, mut known: Known<'a>) {
        let (candidate, examined) = (&known.candidate, &mut known.examined);
        examined
            .cures
            .retain(|it| !candidate.would_redo(&it.change));
        examined.blind.retain(|it| !candidate.would_redo(it));
        let (has_cures, known) = (!known.examined.cures.is_empty(), Rc::new(known));
        if known.candidate.made() < MOST_STEPS {
            self.queue(
                doubt + 2 * i32::from(has_cures),
                Task::TryBlindly(known.clone(), 0),
            );
            self.queue(doubt, Task::TryCures(known));
        }
    }

    fn examine(&mut self, doubt: i32, mut lead: Lead<'a>) -> Result<Option<Box<Fix>>> {
        self.progress.begin(Stage::Investigating);
        let (source, is_screened) = (lead.candidate.source(), lead.is_screened);
        let examined = examine::changed(
            self.faulty,
            &source,
            lead.from.examined.witness.as_ref(),
            &lead.failed,
            lead.refuted.as_ref(),
            self.deadline,
        )?;
        // Only a driver has seen it fail, so it may be just slow, or stray outside an array to no harm.
        if examined.is_none() && lead.refuted.is_none() && lead.gain > 0 {
            match self.confirm(&lead.candidate, is_screened)? {
                Confirmation::Passes(fix) => return Ok(Some(fix)),
                Confirmation::FailsOn(trial) => {
                    lead.refuted = Some(*trial);
                    self.queue(doubt, Task::Examine(lead.into()));
                }
                Confirmation::Unknown => {}
            }
            return Ok(None);
        }
        let Some((more, known)) = examined.and_then(|it| lead.weigh(it)) else {
            return Ok(None);
        };
        let reach = (is_screened, known.candidate.made());
        let is_furthest = self.furthest.as_ref().is_none_or(|it| it.0 < reach);
        if known.is_sound && !known.examined.strays && is_furthest {
            let partial = PartialFix {
                patch: known.candidate.patch(self.faulty),
                next: known.faults().into_iter().next(),
                is_only_slow: known.examined.is_slow,
            };
            self.furthest = Some((reach, partial));
        }
        self.add(doubt + more, known);
        Ok(None)
    }

    /// Tries its cures, or else a turn of its blind changes from the `first` on, and queues the promising.
    fn try_changes(
        &mut self,
        doubt: i32,
        known: &Rc<Known<'a>>,
        first: Option<usize>,
    ) -> Result<Option<Box<Fix>>> {
        let (Faulty { file, program, .. }, examined) = (self.faulty, &known.examined);
        let cures = Vec::from_iter(examined.cures.iter().map(|it| Change {
            cost: it.rank,
            ..it.change.clone()
        }));
        let (changes, next) = first.map_or((&cures[..], None), |it| turn(examined, it));
        if changes.is_empty() {
            return Ok(None);
        }
        let source = &known.candidate.source();
        let variant = Variants::usual(file, source, program.language);
        let builder = Builder::new(program, &variant, self.mending, examined.strays);
        let plan = Plan {
            are_cures: first.is_none(),
            is_of_capacity: examined.is_of_capacity,
            deadline: self.deadline,
        };
        self.progress.begin(Stage::Mending {
            changes: changes.len(),
            made: known.candidate.made(),
        });
        let mut sweep = Sweep::new(&builder, changes, plan, self.progress);
        let lead = |change: usize| {
            let cure = examined.cures.get(change).filter(|_| plan.are_cures);
            Lead::new(known, source, &changes[change], cure)
        };
        let (faulty, likeliest) = (self.faulty, plan.are_cures.then(|| lead(0).candidate));
        let anticipate = || likeliest.map(|it| anticipate(faulty, &it));
        let way = beside(anticipate, || self.begin(&mut sweep, known))?;

        let mut leads = Vec::new();
        let mut rest = next.map(|it| Task::TryBlindly(known.clone(), it));
        while let Some((change, is_screened)) = sweep.next(&mut self.screen)? {
            let lead = lead(change);
            if !self.seen.insert(lead.candidate.text.clone()) {
                continue;
            }
            let trial = match self.confirm(&lead.candidate, is_screened)? {
                Confirmation::Passes(fix) => return Ok(Some(fix)),
                Confirmation::FailsOn(trial) => *trial,
                Confirmation::Unknown => {
                    self.tried.was_checking = is_screened && Instant::now() >= self.deadline;
                    continue;
                }
            };
            // If only a large input or a check of bounds refutes it, it has most likely laid bare another fault.
            let is_checked = program.language.crashes.is_unchecked && trial.has_crashed();
            let goes_deeper = trial.case.cost() > SMALL_COST || (is_screened && is_checked);
            let is_screened = is_screened || goes_deeper;
            if goes_deeper || (leads.len() < 2 && (is_screened || plan.are_cures)) {
                let lead = Lead {
                    gain: if is_screened { way.gain(way.to) } else { 0 },
                    is_screened,
                    refuted: Some(trial),
                    ..lead
                };
                leads.push((i32::from(!plan.are_cures) + leads.len() as i32, lead));
            }
            if goes_deeper {
                let blindly = |first| Task::TryBlindly(known.clone(), first);
                rest = Some(first.map_or(Task::TryCures(known.clone()), blindly));
                break;
            }
        }
        self.tried.changes += sweep.tried;

        let after_survivors = 2 * leads.len() as i32;
        let promising = match plan.are_cures {
            true => promising_cures(&sweep.measured, &examined.cures, way),
            false => promising_changes(&sweep.measured, changes, way),
        };
        for (more, measure) in promising {
            let lead = lead(measure.change).measured(&changes[measure.change], measure, way);
            if !lead.failed.is_empty() && self.seen.insert(lead.candidate.text.clone()) {
                leads.push((after_survivors + more, lead));
            }
        }
        if let Some(task) = rest {
            self.queue(doubt + 2, task);
        }
        for (more, lead) in leads.into_iter().rev() {
            self.queue(doubt + more, Task::Examine(lead.into()));
        }
        Ok(None)
    }

    /// Runs the source as it is, for its fitness. The learner's own also shows whether the drivers can be trusted.
    fn begin(&mut self, sweep: &mut Sweep, known: &Known) -> Result<Way> {
        let runs = match self.without_drivers {
            Some(_) => Vec::new(),
            None => sweep.begin(&self.screen)?,
        };
        if known.candidate.made() == 0 && self.without_drivers.is_none() {
            self.screen.calibrate(&runs);
            if self.screen.is_misread(&runs, self.faulty.exam) {
                self.without_drivers = Some(|_| true);
            }
        }
        let may_hide = self.faulty.program.language.crashes.is_unchecked && !known.examined.is_slow;
        let is_hidden =
            may_hide && self.without_drivers.is_none() && sweep.passes_unchanged(&self.screen)?;
        if let Some(is_kept) = self.without_drivers {
            sweep.do_without_drivers(is_kept);
        } else if is_hidden {
            sweep.do_without_drivers(super::rank::removes_undefined_behaviour);
        }
        Ok(Way {
            from: fitness(&self.screen.for_fitness, &runs),
            to: self.screen.best_fitness(),
            signature: signature(&runs),
        })
    }

    fn confirm(
        &mut self,
        candidate: &Candidate,
        is_screened: bool,
    ) -> Result<Confirmation<Box<Fix>>> {
        self.progress.begin(Stage::Confirming);
        confirm_simplest(
            self.faulty,
            candidate,
            is_screened,
            &mut self.screen,
            self.deadline + OVERTIME,
        )
    }
}

/// The blind changes of one turn, and the first of the next.
fn turn(examined: &Examined, first: usize) -> (&[Change], Option<usize>) {
    let length = match first {
        _ if examined.is_of_capacity => TURN_OF_CAPACITY,
        0 => FIRST_TURN,
        _ => LATER_TURN,
    };
    let end = examined.blind.len().min(first + length);
    (
        &examined.blind[first..end],
        (end < examined.blind.len()).then_some(end),
    )
}
