//! Goes from the learner's source to changed ones, the most promising first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use popmove_syntax::Source;
use popmove_syntax::change::Change;

use super::confirm::{Confirmation, confirm};
use super::rank::{Hints, is_of_the_foundations};
use super::resident::{Ending, Workshop};
use super::screen::{Fitness, SMALL_COST, Screen};
use super::sweep::Sweep;
use super::{Patient, patch};
use crate::build::Variants;
use crate::languages::Mending;
use crate::report::{Fix, Repair, Step, Tried};
use crate::run::Trial;
use crate::{Options, Progress, Result, Stage};

/// More changes than this are a rewrite.
const MOST_STEPS: usize = 3;
/// How many changes of one source are followed up.
const MOST_LEADS: usize = 6;
/// How many changes, the likeliest, are tried on top of another.
const MOST_FURTHER: usize = 600;
const MOST_SUSPECTS: usize = 3;

/// A source that is still wrong, but less so than the one that it was made from.
struct Lead {
    text: String,
    steps: Vec<Step>,
    fitness: Fitness,
    oddness: u32,
}

pub struct Search<'a> {
    patient: Patient<'a>,
    mending: Mending,
    options: &'a Options,
    progress: &'a dyn Progress,
    start: Instant,
    deadline: Instant,
    screen: Screen,
    hints: Hints,
    leads: Vec<Lead>,
    tried: Tried,
}

impl<'a> Search<'a> {
    pub fn new(
        patient: Patient<'a>,
        mending: Mending,
        options: &'a Options,
        time: Duration,
        progress: &'a dyn Progress,
    ) -> Self {
        let (start, hints) = (Instant::now(), Hints::of(patient.report));
        let counterexample = &patient
            .report
            .finding()
            .expect("it has failed")
            .counterexample
            .case;
        Self {
            patient,
            mending,
            options,
            progress,
            start,
            deadline: start + time,
            screen: Screen::new(patient.exam, counterexample, patient.program.source()),
            tried: Tried {
                single_changes: 0,
                further_changes: 0,
                time: Duration::ZERO,
                is_out_of_time: false,
                suspects: hints.lines.clone(),
                too_slow: None,
            },
            hints,
            leads: vec![Lead {
                text: patient.program.source().text().into(),
                steps: Vec::new(),
                fitness: Fitness::default(),
                oddness: 0,
            }],
        }
    }

    pub fn run(mut self) -> Result<Repair> {
        while let Some(lead) = self.leads.pop().filter(|_| Instant::now() < self.deadline) {
            if let Some(fix) = self.follow(&lead)? {
                return Ok(Repair::Found(fix));
            }
            self.leads
                .sort_by_key(|lead| (lead.fitness, Reverse(lead.oddness)));
            if lead.steps.is_empty() {
                self.tried
                    .suspects
                    .extend(self.leads.iter().rev().map(|lead| lead.steps[0].line));
            }
        }
        let mut seen = HashSet::new();
        self.tried
            .suspects
            .retain(|&line| seen.insert(line) && seen.len() <= MOST_SUSPECTS);
        Ok(Repair::NotFound(Tried {
            time: self.start.elapsed(),
            is_out_of_time: Instant::now() >= self.deadline,
            ..self.tried
        }))
    }

    /// Tries every change of a lead, and keeps the best as new leads.
    fn follow(&mut self, lead: &Lead) -> Result<Option<Fix>> {
        let Patient {
            file,
            program,
            exam,
            ..
        } = self.patient;
        let source = program.language.parse(&lead.text);
        let workshop = Workshop::new(
            program,
            Variants::usual(file, &source, program.language),
            self.mending,
        );
        let is_original = lead.steps.is_empty();
        let hints = Hints {
            is_of_capacity: if is_original {
                self.screen.killers().all(|case| case.cost() > SMALL_COST)
            } else {
                lead.fitness >= self.screen.perfection()
            },
            lines: if is_original {
                self.hints.lines.clone()
            } else {
                Vec::new()
            },
            ..self.hints.clone()
        };
        let mut changes = hints.changes(&source);
        if !is_original {
            changes.truncate(if hints.is_of_capacity {
                MOST_FURTHER / 10
            } else {
                MOST_FURTHER
            });
        }
        self.progress.begin(Stage::Mending {
            changes: changes.len(),
            made: lead.steps.len(),
        });
        let mut sweep = Sweep::new(&workshop, &changes, &hints, self.deadline, self.progress);
        let unchanged = sweep.begin(&self.screen)?;
        let mut is_hidden = false;
        if is_original {
            // A driver cannot play every way of reading the input. It has then failed what the program passes.
            let passed = self
                .screen
                .yardsticks
                .iter()
                .zip(&unchanged)
                .filter(|(sieve, _)| exam.known(&sieve.case).is_some_and(|trial| !trial.fails()));
            let (kept, lost): (Vec<_>, Vec<_>) = passed.partition(|(_, attempt)| {
                matches!(attempt.ending, Ending::Right | Ending::Endless)
            });
            if unchanged.is_empty() || lost.len() > kept.len() {
                sweep.do_without_drivers();
            }
            self.screen.calibrate(&unchanged);
            is_hidden =
                program.language.crashes.is_unchecked && sweep.passes_unchanged(&self.screen)?;
        }
        if is_hidden {
            sweep.keep_only(is_of_the_foundations);
        }

        // One that mends every small input, and yet is refuted, has most likely laid bare a second fault.
        let (mut found, mut may_go_on) = (
            None,
            !hints.is_of_capacity && !is_hidden && lead.steps.len() + 1 < MOST_STEPS,
        );
        while found.is_none()
            && let Some(survivor) = sweep.next_survivor(&mut self.screen)?
        {
            let change = &changes[survivor.change];
            found = self.confirmed(lead, &source, change, survivor.is_screened)?;
            if found.is_none() && survivor.is_screened && std::mem::take(&mut may_go_on) {
                found = self.follow(&self.lead(lead, &source, change, self.screen.perfection()))?;
            }
            self.progress.begin(Stage::Mending {
                changes: changes.len() - sweep.tried,
                made: lead.steps.len(),
            });
        }
        *if is_original {
            &mut self.tried.single_changes
        } else {
            &mut self.tried.further_changes
        } += sweep.tried;

        let baseline = Fitness::of(&self.screen.yardsticks, &unchanged);
        let mut better: Vec<(usize, Fitness)> = sweep
            .measured
            .into_iter()
            .filter(|(_, fitness)| *fitness > baseline && lead.steps.len() + 1 < MOST_STEPS)
            .collect();
        better.sort_by_key(|&(change, fitness)| (Reverse(fitness), change));
        // Changes that come equally near most likely do the same.
        better.dedup_by_key(|(_, fitness)| *fitness);
        for (change, fitness) in better.into_iter().take(MOST_LEADS) {
            self.leads
                .push(self.lead(lead, &source, &changes[change], fitness));
        }
        Ok(found)
    }

    fn lead(&self, from: &Lead, source: &Source, change: &Change, fitness: Fitness) -> Lead {
        Lead {
            text: change.apply(source),
            steps: self.steps(from, source, change),
            fitness,
            oddness: from.oddness + change.oddness,
        }
    }

    fn steps(&self, lead: &Lead, source: &Source, change: &Change) -> Vec<Step> {
        [
            &lead.steps[..],
            &[patch::step(
                change,
                source,
                self.patient.program.source().text(),
            )],
        ]
        .concat()
    }

    /// Whether a candidate that first fails in `trial` has mended the counterexample, since the tiny inputs come first.
    fn leaves_only_slowness(&self, trial: &Trial) -> bool {
        let finding = self.patient.report.finding();
        finding.is_some_and(|it| it.counterexample.is_too_small_to_be_slow())
            && trial.timed_out()
            && trial.case.cost() > SMALL_COST
            && !trial.is_too_small_to_be_slow()
    }

    fn confirmed(
        &mut self,
        lead: &Lead,
        source: &Source,
        change: &Change,
        is_screened: bool,
    ) -> Result<Option<Fix>> {
        self.progress.begin(Stage::Confirming);
        let mended = self.patient.program.language.parse(&change.apply(source));
        Ok(
            match confirm(
                self.patient,
                &mended,
                self.screen.killers().cloned().collect(),
                is_screened,
                self.options,
            )? {
                Confirmation::Passes(passes) => Some(patch::fix(
                    self.patient,
                    mended.text(),
                    self.steps(lead, source, change),
                    passes,
                )),
                Confirmation::FailsOn(trial) => {
                    if lead.steps.is_empty() && self.leaves_only_slowness(&trial) {
                        let step = self.steps(lead, source, change).pop();
                        self.tried.too_slow = self.tried.too_slow.take().or(step);
                    }
                    self.screen.learn(&trial.case);
                    None
                }
                Confirmation::DoesNotBuild => None,
            },
        )
    }
}
