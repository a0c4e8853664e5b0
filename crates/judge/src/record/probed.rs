//! The copy with probes: how it is built, and how much of each run it is asked for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use popmove_analysis::causes::{self, Cause};
use popmove_analysis::checks::{Facts, Trouble};
use popmove_analysis::own_run::{Averaging, End, OwnRun, RecordedRun};
use popmove_analysis::probes::{self, Site};
use popmove_analysis::roles::{self, Replay, Sample};
use popmove_analysis::settings::{self, Extent, Settings};
use popmove_analysis::{Recording, Roles};
use popmove_cases::Case;
use popmove_core::Problem;
use popmove_core::history::History;
use popmove_process::{Ending, Run};
use popmove_syntax::{Edits, Source};

use crate::build::{Feed, Program, Toolchain, Variant, Variants};
use crate::languages::{Language, Method, lines_named};
use crate::report::{Followed, Unfollowed};
use crate::run::{Exam, Trial, on_all_cores};

/// Many times the longest solution.
const MOST_TOKENS: usize = 30_000;
/// The events of a run that is halted: enough for the first days of most programs, and of any.
const FEW_EVENTS: usize = 16_000;
const MANY_EVENTS: usize = 400_000;
/// The events of one stretch of a run that goes on to its end. A day of the largest grid fits.
const STRETCH: usize = 500_000;
/// A smaller grid gets enough for several days.
const STRETCH_OF_A_COUNTRY: usize = 1_000;
const SHORTEST_STRETCH: usize = 40_000;
/// Logging that many takes a second or two, and a long run takes its own time besides.
const TIME: Duration = Duration::from_secs(20);
const HALTING_TIME: Duration = Duration::from_secs(4);

/// The grids that a program went through on one input.
pub struct Grids {
    /// After each day that changed something.
    pub days: Vec<Vec<f64>>,
    /// Whether it is known that no other follows.
    pub is_whole: bool,
    /// Whether it made several different divisions on the first day.
    pub divides_again: bool,
}

/// What one recorded run shows.
#[derive(Clone)]
pub struct Seen {
    pub own_run: Followed,
    pub causes: Vec<Cause>,
}

pub struct Probed<'a> {
    program: Program<'a>,
    sites: Vec<Site<'a>>,
    pub samples: Vec<Sample<'a>>,
    pub roles: Roles<'a>,
    /// No run is recorded past this.
    pub end: Mutex<Option<Instant>>,
}

/// Builds the copy that [`Probed::of`] may soon ask for.
pub fn anticipate(file: &Path, source: &Source, toolchain: &Toolchain) {
    let (language, variant) = (
        toolchain.language,
        Variants::usual(file, source, toolchain.language),
    );
    let mut method = (language.methods)(source).swap_remove(0);
    if let Ok((_, edits)) = instrument(&variant, language, &mut method, &[])
        && let Some(copy) = variant.adaptation.edits.and(&edits).apply(source)
    {
        toolchain.anticipate(copy.text, source, method);
    }
}

/// The sites of a variant, and the edits of its copy. `method` becomes one that builds that.
pub fn instrument<'a>(
    variant: &Variant<'a>,
    language: &Language,
    method: &mut Method,
    spared: &[usize],
) -> Result<(Vec<Site<'a>>, Edits), Unfollowed> {
    let source = variant.source;
    let probing = language.probing.filter(|_| !source.text().is_empty());
    let probing = probing.ok_or(Unfollowed::Language)?;
    if source.root().is_none() || source.tokens().count() > MOST_TOKENS {
        return Err(Unfollowed::TooLarge);
    }
    let adapted = &variant.adaptation.edits;
    let (sites, mut edits) = probes::recording(source, probing.spelling, adapted, spared);
    (probing.equip)(source, method, &mut edits);
    Ok((sites, edits))
}

impl<'a> Probed<'a> {
    /// A failure of the machine must not take the verdict away, so here it is only a missing copy.
    pub(super) fn unmeasured(original: &Program<'a>) -> Result<Self, Unfollowed> {
        let (variant, mut spared) = (&original.variant, Vec::new());
        // No probe fits every expression. Those that the compiler refuses are done without.
        for _ in 0..2 {
            let mut method = original.method().clone();
            let (sites, edits) = instrument(variant, original.language, &mut method, &spared)?;
            match original.rebuilt(&edits, method) {
                Ok(Ok(program)) => {
                    let (samples, roles, end) = Default::default();
                    return Ok(Self {
                        program,
                        sites,
                        samples,
                        roles,
                        end,
                    });
                }
                Ok(Err(said)) => {
                    let copy = variant.adaptation.edits.and(&edits).apply(variant.source);
                    let lines = lines_named(&said, &variant.file_name);
                    spared.extend(lines.filter_map(|line| copy.as_ref()?.original_line(line)));
                }
                Err(_) => break,
            }
        }
        Err(unless_misread(original, Unfollowed::CopyFails))
    }

    /// With its samples and its roles.
    pub fn of(original: &Program<'a>, exam: &Exam) -> Result<Self, Unfollowed> {
        let mut copy = Self::unmeasured(original)?;
        copy.measure(FEW_EVENTS);
        let is_short = |it: &Recording<'a>| {
            copy.roles
                .day_loop()
                .is_none_or(|days| it.rounds(days).len() <= 3)
        };
        let first = copy.samples.first().map(|sample| &sample.recording);
        if first.is_some_and(|it| !it.cuts.is_empty() && is_short(it)) {
            copy.measure(MANY_EVENTS);
        }
        if !copy.fits_the_answers(exam) {
            copy.roles.grid = None;
        }
        Ok(copy)
    }

    fn measure(&mut self, events: usize) {
        self.roles = Roles::default();
        let samples = on_all_cores(roles::problems(), |problem| {
            let (run, recording) = self.record(&problem, Extent::halting(events), HALTING_TIME)?;
            let has_crashed = run.ending != Ending::Finished && recording.cuts.is_empty();
            Some(Sample {
                problem,
                recording,
                has_crashed,
            })
        });
        self.samples = samples.into_iter().map_while(|it| it).collect();
        self.roles = Roles::measure(&self.samples);
    }

    /// A program that answers most long runs rightly cannot have the first day wrong on all of them.
    /// If it seems to, the variable holds more than populations, or they live elsewhere.
    fn fits_the_answers(&self, exam: &Exam) -> bool {
        let is_long = |trial: &&Trial| trial.case.days >= 2 && trial.case.size() <= 6;
        let long = exam.trials().filter(is_long);
        let passed: Vec<&Trial> = long.clone().filter(|trial| !trial.fails()).collect();
        let starts_right = |trial: &&Trial| {
            let first = History::right(trial.case.problem.clone()).populations_after(1);
            let grids = self.first_days(&trial.case.problem, 1);
            grids.is_some_and(|grids| grids.days.first() == Some(&first))
        };
        let is_mostly_right = passed.len() >= 4 && 4 * passed.len() >= 3 * long.count();
        !is_mostly_right || passed.iter().take(6).any(starts_right)
    }

    pub fn facts(&self, trouble: Trouble) -> Facts<'a, '_> {
        Facts {
            source: self.program.source(),
            roles: &self.roles,
            samples: &self.samples,
            trouble,
        }
    }

    pub fn follow(&self, trial: &Trial, end: End) -> Result<Seen, Unfollowed> {
        self.look_at(trial, end, None, |run, own_run| {
            let mut causes = self.causes_of(run);
            if matches!(own_run, Err(Unfollowed::CopyDiffers)) {
                // Up to its first step outside an array, it has done just what the program did.
                causes.retain(|it| it.kind.is_out_of_range());
            }
            Seen { own_run, causes }
        })
    }

    /// A long run is recorded twice: to find the day that matters, unless a `day` is given, and then for that day's steps.
    pub fn look_at<T>(
        &self,
        trial: &Trial,
        end: End,
        day: Option<u64>,
        look: impl FnOnce(&RecordedRun<'a, '_>, Followed) -> T,
    ) -> Result<T, Unfollowed> {
        let (case, halts) = (&trial.case, end == End::Stopped);
        let stretch = (case.size().pow(2) * STRETCH_OF_A_COUNTRY).clamp(SHORTEST_STRETCH, STRETCH);
        let is_hanging = halts && trial.is_too_small_to_be_slow() && day.is_none();
        let mut extent = Extent::halting(if is_hanging { FEW_EVENTS } else { stretch });
        extent.halts = halts;
        // Nothing else tells in which round a run that is halted reaches that day.
        extent.first_round = day.filter(|&it| halts && it > 1).unwrap_or(0) as usize;
        loop {
            let recorded = self.record(&case.problem, extent, TIME);
            let (run, ref recording) = recorded.ok_or(Unfollowed::TooLong)?;
            let again = Trial::new(case.clone(), run, self.program.language);
            let is_same = again.behaves_like(trial) && again.exception() == trial.exception();
            let differs = (halts && recording.cuts.is_empty()) || (!halts && !is_same);
            let (replay, exception) = (self.replay(recording, &case.problem), trial.exception());
            let run = RecordedRun {
                recording,
                roles: &self.roles,
                case,
                end,
                exception,
                replay,
            };
            let own_run = run.own_run();
            let is_told = |it: &OwnRun| it.cannot_end || it.departure.wrong_country().is_some();
            if differs {
                return Ok(look(&run, Err(Unfollowed::CopyDiffers)));
            } else if let Some(round) = run.round_to_record(day).filter(|_| extent.first_round == 0)
            {
                extent.first_round = round;
            } else if extent.events == FEW_EVENTS && !own_run.as_ref().is_some_and(is_told) {
                extent.events = MANY_EVENTS;
            } else {
                let why_not = match run.replay {
                    Some(_) => Unfollowed::NothingSeen,
                    None => unless_misread(&self.program, Unfollowed::NoGrid),
                };
                return Ok(look(&run, own_run.ok_or(why_not)));
            }
        }
    }

    /// What the runs on the samples show. How they would have ended is not known.
    pub fn causes_on_samples(&self) -> impl Iterator<Item = Cause> {
        self.samples.iter().flat_map(|sample| {
            let (recording, case) = (&sample.recording, &Case::new(sample.problem.clone()));
            let replay = self.replay(recording, &case.problem);
            let run = RecordedRun {
                recording,
                roles: &self.roles,
                case,
                end: End::Other,
                exception: None,
                replay,
            };
            self.causes_of(&run)
        })
    }

    fn causes_of(&self, run: &RecordedRun<'a, '_>) -> Vec<Cause> {
        survived(|| causes::of_run(run, &self.facts(Trouble::Other))).unwrap_or_default()
    }

    /// At least so many `days`, if it has them.
    pub fn first_days(&self, problem: &Problem, days: usize) -> Option<Grids> {
        let grids = self.grids(problem, FEW_EVENTS);
        let enough = grids.filter(|grids| grids.is_whole || grids.days.len() > days);
        enough.or_else(|| self.grids(problem, MANY_EVENTS))
    }

    fn grids(&self, problem: &Problem, events: usize) -> Option<Grids> {
        self.roles.grid.as_ref()?;
        let (run, recording) = self.record(problem, Extent::halting(events), HALTING_TIME)?;
        let replay = self.replay(&recording, problem)?;
        let has_ended = run.ending == Ending::Finished || replay.exit.is_some();
        let all = Averaging::all(replay.days.first().map_or(&[], |day| &day.acts));
        Some(Grids {
            divides_again: all.iter().any(|it| it.sides() != all[0].sides()),
            is_whole: (replay.is_settled && has_ended) || replay.idle_rounds >= Replay::STUCK,
            days: replay.days.into_iter().map(|day| day.populations).collect(),
        })
    }

    fn replay(&self, recording: &Recording<'a>, problem: &Problem) -> Option<Replay> {
        Replay::of(recording, self.roles.grid.as_ref()?, problem)
    }

    pub(super) fn record(
        &self,
        problem: &Problem,
        extent: Extent,
        time: Duration,
    ) -> Option<(Run, Recording<'a>)> {
        let end = *self.end.lock().expect("no recording panics");
        let time = end.map_or(Some(time), |end| {
            Some(time.min(end.checked_duration_since(Instant::now())?))
        })?;
        let (side, sites, grid) = (problem.grid().size(), &self.sites, self.roles.grid.as_ref());
        let settings = Settings {
            side,
            extent,
            sites,
            grid,
        };
        let (settings, mut feed) = (settings.to_string(), Feed::for_problem(problem));
        (feed.variable, feed.log) = (Some((settings::VARIABLE, &*settings)), Some(settings::FILE));
        let (run, log) = match feed.is_light {
            true => self.program.run_warm(&feed, time).ok()?,
            false => self.program.run_logged(&feed, time).ok()?,
        };
        let is_sound = matches!(run.ending, Ending::Finished | Ending::Crashed(_));
        let log = String::from_utf8(log).ok().filter(|_| is_sound)?;
        Some((run, Recording::parse(log, sites)))
    }
}

/// Recordings come of any program at all. A bug of ours in reading one must cost the learner that reading, and not the verdict.
pub fn survived<T>(reading: impl FnOnce() -> T) -> Option<T> {
    let read = catch_unwind(AssertUnwindSafe(reading)).ok();
    debug_assert!(read.is_some());
    read
}

/// A line that the grammar does not understand is the likelier reason.
fn unless_misread(program: &Program, why: Unfollowed) -> Unfollowed {
    program
        .source()
        .first_error()
        .map_or(why, Unfollowed::Syntax)
}
