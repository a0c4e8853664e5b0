//! The timed copy: how it is built, and how long each of its runs may take.

use std::time::Duration;

use popmove_analysis::probes::{self, MOST_TIMED};
use popmove_analysis::profile::{self, HotLine, Profile};
use popmove_cases::Case;

use super::probed::survived;
use crate::build::{Feed, Program};
use crate::run::on_all_cores;

/// The slow input is sampled for this long, and a small one is given as much.
const SAMPLED: Duration = Duration::from_millis(700);
/// For its start, and for one call of a library that outlasts that.
const PATIENCE: Duration = Duration::from_secs(3);

/// There are none if the program cannot be timed. It was seen to last so long on the `slow` input, if it was stopped.
pub fn hot_lines(program: &Program, slow: &Case, lasted: Option<Duration>) -> Vec<HotLine> {
    let source = program.source();
    let Some(timing) = program.language.timing.filter(|_| source.root().is_some()) else {
        return Vec::new();
    };
    // No probe fits every expression, so a copy that does not build does without those.
    let build = |resumes| {
        let (sites, mut edits) = probes::timing(source, timing.prefix, resumes);
        let mut method = program.method().clone();
        (timing.equip)(source, &mut method, &mut edits);
        (1..=MOST_TIMED).contains(&sites.len()).then_some(())?;
        Some((sites, program.rebuilt(&edits, method).ok()?.ok()?))
    };
    let Some((sites, copy)) = build(true).or_else(|| build(false)) else {
        return Vec::new();
    };
    // A runtime that is slow to start is slow in its first statements too.
    let sampled = SAMPLED + 6 * program.language.pace.start;
    // It must stop itself before it fills the memory or the output again.
    let first = (
        slow.clone(),
        lasted.map_or(sampled, |it| sampled.min(it / 2)),
    );
    let others = profile::inputs().into_iter().map(|case| (case, sampled));
    let mut profiles = on_all_cores([first].into_iter().chain(others), |(case, time)| {
        let (mut feed, millis) = (
            Feed::for_problem(&case.problem),
            time.as_millis().to_string(),
        );
        (feed.variable, feed.log) = (Some((profile::VARIABLE, &*millis)), Some(profile::FILE));
        let (run, log) = copy.run_logged(&feed, PATIENCE).ok()?;
        let profile = Profile::parse(case, &String::from_utf8(log).ok()?, sites.len())?;
        (run.ending == popmove_process::Ending::Finished).then_some(profile)
    });
    let Some(slow) = profiles.remove(0) else {
        return Vec::new();
    };
    let small = Vec::from_iter(profiles.into_iter().flatten());
    survived(|| profile::hot_lines(&sites, &slow, &small)).unwrap_or_default()
}
