//! Goes from the learner's source to changed ones, always doing next what is least in doubt.
//!
//! A source's cures are tried first. The likeliest is applied, the result is examined afresh, and so
//! on. The other cures and the blind changes wait in the same queue, with more doubt.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::{Duration, Instant};

use popmove_analysis::causes::CauseKind;
use popmove_analysis::cures::{self, Fault};
use popmove_analysis::operators::Change;
use popmove_cases::Case;
use popmove_syntax::Source;

use super::Faulty;
use super::builder::Builder;
use super::candidate::Candidate;
use super::confirm::{Confirmation, confirm_simplest};
use super::examine::{self, Examined};
use super::fitness::{Measure, SMALL_COST, Way, fitness, signature};
use super::rank::{promising_changes, promising_cures};
use super::screen::Screen;
use super::sweep::{Plan, Sweep};
use crate::build::Variants;
use crate::languages::Mending;
use crate::report::{Fix, FixStep, PartialFix, Repair, Tried};
use crate::run::Trial;
use crate::{Progress, Result, Stage};

/// More changes than this are a rewrite.
const MOST_STEPS: usize = 5;
/// How many blind changes of one source are tried in its first turn, and in each later one.
const FIRST_TURN: usize = 600;
const LATER_TURN: usize = 1_800;
/// Those that only a large input refutes are dear.
const TURN_OF_CAPACITY: usize = 60;
/// So many hundredths of the way to the right runs are no luck.
const PLAIN_GAIN: i64 = 25;
/// So many take one doubt away, so that the search stays with the sources that have come furthest.
const GAIN_FOR_A_DOUBT: i64 = 15;
/// What the check of a fix may take beyond the time for the search.
const OVERTIME: Duration = Duration::from_secs(4);

/// A candidate that has been examined.
struct Known<'a> {
    candidate: Candidate<'a>,
    examined: Examined,
    /// Whether a tutor would stand by each of its changes, though it is still wrong.
    is_sound: bool,
}

/// A change of a known source that is still to be examined.
struct Lead<'a> {
    from: Rc<Known<'a>>,
    candidate: Candidate<'a>,
    /// How many hundredths of the way to the right runs it has come, and whether it is right on the small inputs.
    gain: i64,
    is_screened: bool,
    /// Whether it is one of the very cures for its fault.
    is_listed: bool,
    failed: Vec<Case>,
    refuted: Option<Trial>,
}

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
        },
    );
    while let Some((doubt, task)) = search.queue.pop().filter(|_| start.elapsed() < time) {
        let fix = match task {
            Task::Examine(lead) => search.examine(doubt, *lead).map(|()| None),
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

    fn add(&mut self, doubt: i32, known: Known<'a>) {
        let (has_cures, known) = (!known.examined.cures.is_empty(), Rc::new(known));
        if known.candidate.made() < MOST_STEPS {
            self.queue(
                doubt + 2 * i32::from(has_cures),
                Task::TryBlindly(known.clone(), 0),
            );
            self.queue(doubt, Task::TryCures(known));
        }
    }

    /// It is followed further if its fault is gone, its first difference comes later, or its runs are better.
    fn examine(&mut self, doubt: i32, lead: Lead<'a>) -> Result<()> {
        let Lead {
            from,
            mut candidate,
            ..
        } = lead;
        self.progress.begin(Stage::Investigating);
        let (source, earlier) = (candidate.source(), from.examined.witness.as_ref());
        let t0 = Instant::now();
        let examined = examine::changed(
            self.faulty,
            &source,
            earlier,
            &lead.failed,
            lead.refuted.as_ref(),
            self.deadline,
        )?;
        let Some(examined) = examined else {
            return Ok(());
        };
        let faults = Vec::from_iter(
            examined
                .faults
                .iter()
                .map(|it| candidate.in_learners_lines(it)),
        );
        let FixStep {
            line, removes: aim, ..
        } = candidate.steps().pop().expect("a lead has a change");
        let is_gone = aim.is_some_and(|aim| faults.iter().all(|it| !it.is_the_same(&aim)));
        let is_later = from
            .examined
            .first_difference
            .is_some_and(|it| examined.difference_on_earlier > Some(it));
        debug(|| {
            format!(
                "examine d{doubt} {:?} {:?} gone={is_gone} later={is_later} better={} -> {:?} strays={}",
                t0.elapsed(),
                candidate
                    .steps()
                    .iter()
                    .map(|it| format!("{}:{} {:?}", it.operator, it.line, it.new))
                    .last(),
                lead.gain,
                faults
                    .iter()
                    .map(|it| match it {
                        Fault::Cause(c) => format!("{}:{}", c.kind.id(), c.line),
                        Fault::HotLine(h) => format!("{:?}:{}", h.waste, h.line),
                    })
                    .collect::<Vec<_>>(),
                examined.strays
            )
        });
        let is_better = lead.gain > 0;
        // A line can have the same fault twice.
        if !(is_gone || (lead.is_listed && is_better)) {
            candidate.disown();
        }
        if !(is_gone || is_later || is_better) || (faults.is_empty() && lead.gain < 0) {
            return Ok(());
        }
        // A fault can also vanish because the change has brought another, or the run can no longer be read.
        let earlier = Vec::from_iter(
            from.examined
                .faults
                .iter()
                .map(|it| from.candidate.in_learners_lines(it)),
        );
        let is_old = |fault: &Fault| earlier.iter().any(|it| it.is_the_same(fault));
        let is_at_the_change = |fault: &Fault| !is_old(fault) && fault.line() == line;
        let is_plain_gain = is_later || lead.is_screened || lead.gain >= PLAIN_GAIN;
        let is_cured = is_gone
            && lead.is_listed
            && (is_plain_gain || (!faults.is_empty() && faults.iter().all(is_old)));
        let has_harmed = !is_plain_gain && faults.iter().any(is_at_the_change);
        let is_sound =
            from.is_sound && (is_cured || (lead.is_screened && is_better)) && lead.gain >= 0;
        let reach = (lead.is_screened, candidate.made());
        if is_sound && !examined.strays && self.furthest.as_ref().is_none_or(|it| it.0 < reach) {
            let partial = PartialFix {
                patch: candidate.patch(self.faulty),
                next: faults.first().cloned(),
                is_only_slow: examined.is_slow,
            };
            self.furthest = Some((reach, partial));
        }
        let more = i32::from(!is_plain_gain && (faults.is_empty() || !(is_gone && lead.is_listed)))
            + 2 * i32::from(has_harmed);
        self.add(
            doubt + more - (lead.gain.max(0) / GAIN_FOR_A_DOUBT) as i32,
            Known {
                candidate,
                examined,
                is_sound,
            },
        );
        Ok(())
    }

    /// Tries its cures, or else a turn of its blind changes from the `first` on, and queues the promising.
    fn try_changes(
        &mut self,
        doubt: i32,
        known: &Rc<Known<'a>>,
        first: Option<usize>,
    ) -> Result<Option<Box<Fix>>> {
        let (
            Faulty { file, program, .. },
            Known {
                candidate,
                examined,
                ..
            },
        ) = (self.faulty, &**known);
        let cures = Vec::from_iter(examined.cures.iter().map(|it| Change {
            cost: it.rank,
            ..it.change.clone()
        }));
        let (changes, rest) = match first {
            Some(first) => turn(examined, first),
            None => (&cures[..], None),
        };
        if changes.is_empty() {
            return Ok(None);
        }
        let t0 = Instant::now();
        let (source, made) = (&candidate.source(), candidate.made());
        let variant = Variants::usual(file, source, program.language);
        let builder = Builder::new(program, &variant, self.mending, examined.strays);
        let plan = Plan {
            are_cures: first.is_none(),
            is_of_capacity: examined.is_of_capacity,
            deadline: self.deadline,
        };
        self.progress.begin(Stage::Mending {
            changes: changes.len(),
            made,
        });
        let mut sweep = Sweep::new(&builder, changes, plan, self.progress);
        let way = self.begin(&mut sweep, known)?;

        let lead = |change: usize| {
            let cure = examined.cures.get(change).filter(|_| first.is_none());
            let fault = cure.map(|it| examined.faults[it.fault].clone());
            let fault = fault.or_else(|| fault_near(&changes[change], examined, source));
            Lead {
                from: known.clone(),
                candidate: candidate.and(&changes[change], source, fault.as_ref()),
                gain: 0,
                is_screened: false,
                is_listed: cure.is_some_and(|it| it.is_listed),
                failed: Vec::new(),
                refuted: None,
            }
        };
        let (mut leads, mut rest) = (
            Vec::new(),
            rest.map(|it| Task::TryBlindly(known.clone(), it)),
        );
        while let Some((change, is_screened)) = sweep.next(&mut self.screen)? {
            let mut lead = lead(change);
            if !self.seen.insert(lead.candidate.text.clone()) {
                continue;
            }
            let t1 = Instant::now();
            let confirmation = self.confirm(&lead.candidate, is_screened)?;
            debug(|| {
                format!(
                    "survivor {}:{:?}>{:?} at {:?}, confirm {:?} {}",
                    changes[change].operator,
                    changes[change].old,
                    changes[change].new,
                    t1 - t0,
                    t1.elapsed(),
                    match &confirmation {
                        Confirmation::FailsOn(t) =>
                            format!("{:?} N={} days={}", t.verdict(), t.case.size(), t.case.days),
                        _ => String::new(),
                    }
                )
            });
            let trial = match confirmation {
                Confirmation::Passes(fix) => return Ok(Some(fix)),
                Confirmation::FailsOn(trial) => *trial,
                Confirmation::Unknown => continue,
            };
            // If only a large input or a check of bounds refutes it, it has most likely laid bare another fault.
            let is_checked = program.language.crashes.is_unchecked && trial.has_crashed();
            let goes_deeper = trial.case.cost() > SMALL_COST || (is_screened && is_checked);
            lead.is_screened = is_screened || goes_deeper;
            lead.gain = if lead.is_screened {
                way.gain(way.to)
            } else {
                0
            };
            lead.refuted = Some(trial);
            if leads.len() < 2 && (lead.is_screened || first.is_none()) {
                leads.push((i32::from(first.is_some()) + leads.len() as i32, lead));
            }
            if goes_deeper {
                rest = Some(first.map_or(Task::TryCures(known.clone()), |it| {
                    Task::TryBlindly(known.clone(), it)
                }));
                break;
            }
        }
        self.tried.changes += sweep.tried;

        let promising = match first {
            None => promising_cures(&sweep.measured, &examined.cures, way),
            Some(_) => promising_changes(&sweep.measured, changes, way),
        };
        debug(|| {
            format!(
                "tried d{doubt} made={made} {first:?} n={} {:?} base={}/{} {:?}",
                changes.len(),
                t0.elapsed(),
                way.from,
                way.to,
                promising
                    .iter()
                    .map(|(_, it)| format!(
                        "{}:{:?} r{} f{}",
                        changes[it.change].operator,
                        changes[it.change].new,
                        changes[it.change].cost,
                        it.fitness
                    ))
                    .collect::<Vec<_>>()
            )
        });
        let refuted = 2 * leads.len() as i32;
        for (
            more,
            Measure {
                change,
                fitness,
                failed,
                ..
            },
        ) in promising
        {
            let lead = Lead {
                gain: way.gain(*fitness),
                is_screened: failed.iter().all(|it| it.cost() > SMALL_COST),
                failed: failed.clone(),
                ..lead(*change)
            };
            if !failed.is_empty() && self.seen.insert(lead.candidate.text.clone()) {
                leads.push((refuted + more, lead));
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

/// The fault that a blind change has to do with.
fn fault_near(change: &Change, examined: &Examined, source: &Source) -> Option<Fault> {
    if examined.strays {
        return Some(Fault::Cause(CauseKind::OutsideArray.at(source.root()?)));
    }
    let is_near = |it: &&Fault| cures::distance(change, it, source).is_some();
    examined.faults.iter().find(is_near).cloned()
}

fn debug(text: impl Fn() -> String) {
    if std::env::var_os("PMD").is_some() {
        eprintln!("  {}", text());
    }
}
