//! Looks for the simplest legal input that fails in the same way.
//!
//! Every try costs a process start, so the likeliest small inputs come first and a budget sets the
//! end.

mod simpler;
mod teaching;

use std::time::Duration;

use popmove_cases::{Case, Model, Outcome};

use crate::Result;
use crate::run::{Budget, Cases, Exam, Patience, Symptom, Trial, Work};
use simpler::complexity;
pub use teaching::lessons;

/// A grid of this side can be worked by hand.
const BY_HAND: usize = 3;
/// A full stack that needs a larger grid than this is no endless recursion.
const DEEP_SIZE: usize = 20;
const PROPOSALS: usize = 3;
/// The budget for making the grid smaller, which matters most.
const SIZE_BUDGET: Duration = Duration::from_secs(16);
/// The budget for the numbers in it, beyond [`VALUE_RUNS`] runs.
const VALUE_BUDGET: Duration = Duration::from_millis(900);
const VALUE_RUNS: u32 = 16;

/// Whether a failure's run goes wrong on its first day, as far as is known.
type ShowsAtOnce<'a> = &'a dyn Fn(&Exam, &Trial) -> bool;

pub fn shrink(
    exam: &mut Exam,
    found: Trial,
    model: Option<&Model>,
    shows_at_once: ShowsAtOnce,
) -> Result<Trial> {
    let (mut patience, mut budget) = (Patience::SHORT, Budget::new(SIZE_BUDGET));
    let is_slow = found.symptom() == Symptom::TooSlow;
    if is_slow {
        budget = Budget::of_real_time(SIZE_BUDGET);
    } else if !found.timed_out() {
        // Filling the memory or the output takes its time, on any input.
        patience = Patience::Brief(2 * found.run.time + Duration::from_millis(200));
    }
    let mut shrinker = Shrinker {
        budget: budget.ending_at(exam.clock.end_of(Work::Shrinking)),
        exam,
        patience,
        best: found,
    };

    // A model knows its simplest counterexamples without starting a process.
    let known = model.into_iter().flat_map(Model::counterexamples);
    let proposals = match model.and_then(Model::cap) {
        Some(cap @ 3..) => simpler::of_length(cap + 1),
        _ => known.take(PROPOSALS).map(Case::new).collect(),
    };
    let own = complexity(&shrinker.best.case);
    let is_as_simple = proposals.iter().any(|case| complexity(case) >= own);
    let is_simplest = shrinker.try_first(proposals)? || is_as_simple;
    if !is_simplest {
        shrinker.shrink_size()?;
    }
    let is_too_costly = is_slow && shrinker.size() > 2 * BY_HAND;
    if !shrinker.teach(model, shows_at_once)? && !is_simplest && !is_too_costly {
        shrinker.budget = shrinker.budget_for_values();
        shrinker.shrink_values()?;
    }
    shrinker.exam.clock.note_if_cut(Work::Shrinking);
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b> {
    exam: &'a mut Exam<'b>,
    patience: Patience,
    budget: Budget,
    best: Trial,
}

impl Shrinker<'_, '_> {
    fn size(&self) -> usize {
        self.best.case.size()
    }

    /// Takes the first of `cases` that is simpler and fails alike. Returns whether there was one.
    fn try_first(&mut self, cases: impl Cases) -> Result<bool> {
        let best = self.best.case.clone();
        let is_worth = |it: &Case| simpler::is_legal(it) && complexity(it) < complexity(&best);
        let found = self.first_alike(cases.into_iter().filter(is_worth))?;
        Ok(found.map(|trial| self.best = trial).is_some())
    }

    fn first_alike(&mut self, cases: impl Cases) -> Result<Option<Trial>> {
        let (best, budget) = (&self.best, &mut self.budget);
        self.exam
            .find(cases, self.patience, budget, |it| it.fails_like(best))
    }

    fn shrink_size(&mut self) -> Result<()> {
        let origin = self.best.case.recipe;
        let mut seen: Vec<Case> = self.exam.trials().map(|trial| trial.case.clone()).collect();
        seen.sort_by_key(complexity);
        self.try_first(seen)?;

        // A failure that all the suite's tiny cases have missed is unlikely to show on one more.
        let effort = if self.size() > 2 * BY_HAND { 1 } else { 3 };
        for (size, count) in [(1, 3), (2, 12 * effort), (BY_HAND, 24 * effort)] {
            if size < self.size() {
                let mut parts = simpler::of_size(&self.best.case, origin, size, 0);
                parts.retain(|case| case.recipe.is_none() && size > 1);
                self.try_first(parts.into_iter().chain(simpler::tiny(size, count)))?;
            }
        }

        // Bisect, then try again just below: missing at one side proves nothing.
        let mut misses = BY_HAND;
        while misses + 1 < self.size() {
            let size = misses.midpoint(self.size());
            if !self.try_first(simpler::of_size(&self.best.case, origin, size, 0))? {
                misses = size;
            }
        }
        // A smaller grid seldom fills the stack where these have not, and each try is a large run.
        let crashes = &self.exam.language().crashes;
        if self.size() > DEEP_SIZE && crashes.is_stack_overflow(&self.best.run) {
            return Ok(());
        }
        let (mut round, mut idle) = (0, 0);
        while idle < 6 && self.size() > BY_HAND {
            round += 1;
            let size = self.size().saturating_sub(1 + idle % 3).max(BY_HAND);
            let found = self.try_first(simpler::of_size(&self.best.case, origin, size, round))?;
            idle = if found { 0 } else { idle + 1 };
        }
        Ok(())
    }

    fn budget_for_values(&self) -> Budget {
        let run = self.exam.language().pace.of(&self.best.case);
        let budget = Budget::new(VALUE_BUDGET + VALUE_RUNS * run.min(Duration::from_millis(300)));
        budget.ending_at(self.exam.clock.end_of(Work::Shrinking))
    }

    /// Trades a tiny counterexample for one that shows more, if one of its side fails alike. One
    /// country shows nothing, so that may grow. Returns whether there was one.
    fn teach(&mut self, model: Option<&Model>, shows_at_once: ShowsAtOnce) -> Result<bool> {
        let sizes = match self.size() {
            1 => 2..=BY_HAND,
            size => size..=size.min(BY_HAND),
        };
        for size in sizes {
            let is_right =
                |it: &Model, case: &Case| it.answer(&case.problem) == Outcome::Days(case.days);
            let lessons =
                teaching::lessons(size).filter(|case| !model.is_some_and(|it| is_right(it, case)));
            let (mut lessons, mut fallback) = (Vec::from_iter(lessons.take(teaching::MOST)), None);
            self.budget = self.budget_for_values();
            for _ in 0..PROPOSALS {
                let Some(found) = self.first_alike(lessons.clone())? else {
                    break;
                };
                if shows_at_once(self.exam, &found) {
                    fallback = Some(found);
                    break;
                }
                lessons.retain(|case| case.problem != found.case.problem);
                fallback.get_or_insert(found);
            }
            if let Some(found) = fallback {
                self.best = found;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn shrink_values(&mut self) -> Result<()> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for pass in simpler::PASSES {
                while !self.budget.is_spent() && self.try_first(pass(&self.best.case))? {
                    has_changed = true;
                }
            }
        }
        Ok(())
    }
}
