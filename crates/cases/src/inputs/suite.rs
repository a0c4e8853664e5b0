//! The inputs that a solution is judged on.

use super::{Family, Recipe};
use popmove_core::{Problem, solve};

/// The most country-days, about, that ordinary CPython gets through in a third of its time limit.
const HEAVY_FROM: u64 = 600_000;

/// The seeds for [`tiny`]. A greedy search chose them to kill the models and tell them apart. They
/// stay as they are when models are added, since people keep the exported tests.
const TINY_SEEDS: &[u64] = &[
    32, 598, 588, 281, 573, 52, 46, 30, 121, 184, 321, 110, 73, 49, 533, 245, 33, 140, 414, 0, 105,
    222, 361, 95,
];

const SAMPLES: [&str; 5] = [
    include_str!("../../samples/1.in"),
    include_str!("../../samples/2.in"),
    include_str!("../../samples/3.in"),
    include_str!("../../samples/4.in"),
    include_str!("../../samples/5.in"),
];

/// An input with its answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub problem: Problem,
    pub days: u64,
    /// `None` for an input that was not generated.
    pub recipe: Option<Recipe>,
}

impl Case {
    pub fn new(problem: Problem) -> Self {
        let days = solve(problem.clone());
        Self {
            problem,
            days,
            recipe: None,
        }
    }

    /// `None` if the recipe asks for the impossible.
    pub fn generate(recipe: Recipe) -> Option<Self> {
        let case = Self::new(recipe.generate().ok()?);
        Some(Self {
            recipe: Some(recipe),
            ..case
        })
    }

    pub fn size(&self) -> usize {
        self.problem.grid().size()
    }

    /// The countries that a program visits if it scans the grid every day.
    pub fn cost(&self) -> u64 {
        self.size().pow(2) as u64 * (self.days + 1)
    }

    /// So heavy that right programs time out on it, which is reported apart from the verdict.
    pub fn is_worst_case(&self) -> bool {
        self.cost() >= HEAVY_FROM
    }
}

/// The five official samples.
pub fn samples() -> Vec<Case> {
    let problems = SAMPLES.map(|text| text.parse().expect("the samples are valid"));
    problems.map(Case::new).to_vec()
}

/// The samples, then the generated cases from the cheapest to the worst.
pub fn suite() -> Vec<Case> {
    let recipes = TINY_SEEDS.iter().map(|&seed| tiny(seed)).chain(designed());
    let generate = |recipe| Case::generate(recipe).expect("the suite's recipes are valid");
    let mut cases: Vec<Case> = recipes.map(generate).collect();
    cases.sort_by_key(Case::cost);
    [samples(), cases].concat()
}

fn tiny(seed: u64) -> Recipe {
    Recipe::assorted(seed, |dice| dice.pick(&[2, 2, 3, 3, 3, 4]))
}

fn designed() -> Vec<Recipe> {
    use Family::*;
    let new = Recipe::new;
    vec![
        // One country, at both ends of the range: sentinel walls must stay shut.
        new(Extremes, 1).band(1, 100).seed(0),
        new(Extremes, 1).band(1, 100).seed(2),
        new(Extremes, 2).band(100, 100),
        new(Extremes, 3).band(1, 100),
        new(Extremes, 6).band(100, 100),
        // Nobody may move.
        new(Still, 4),
        new(Still, 5).band(1, 100),
        new(Still, 50).band(1, 40),
        // Every edge and corner, at odd and even sizes.
        new(EdgeWalk, 3),
        new(EdgeWalk, 4).seed(2),
        new(EdgeWalk, 7).seed(3),
        new(EdgeWalk, 50),
        // Runs in which any wrong step snowballs, on a ladder of sizes.
        new(Uniform, 5).band(1, 40),
        new(LowPopulations, 5),
        new(BandEdges, 6).band(2, 4),
        new(TouchingUnions, 6).band(1, 20),
        new(Uniform, 7).band(1, 30),
        new(LowPopulations, 8).band(1, 2),
        new(Uniform, 9).band(2, 30),
        new(BandEdges, 10).band(30, 60),
        new(Uniform, 12).band(1, 25),
        new(SmallUnions, 13).band(1, 25),
        new(Uniform, 16).band(1, 25),
        new(TouchingUnions, 18).band(1, 20),
        new(Uniform, 23).band(1, 25),
        new(LowPopulations, 27).band(1, 2),
        new(Uniform, 34).band(1, 25),
        new(Uniform, 49).band(2, 25),
        new(Uniform, 50).band(1, 22),
        new(Uniform, 50),
        new(LowPopulations, 50).band(2, 4),
        new(BandEdges, 50),
        // As many unions as there can be.
        new(SmallUnions, 50).band(3, 25),
        new(SmallUnions, 50).band(5, 9).seed(2),
        new(ManyFronts, 20),
        // Unions that are long, or wide, or deep.
        new(Snake, 5),
        new(Spiral, 9),
        new(Snake, 50).seed(2),
        new(Spiral, 50),
        new(Horseshoe, 5),
        new(Horseshoe, 5).seed(2),
        new(Horseshoe, 50),
        new(Horseshoe, 50).seed(2),
        new(Checkerboard, 14),
        new(Checkerboard, 16),
        new(Checkerboard, 18),
        new(Checkerboard, 32),
        new(Checkerboard, 50).band(1, 100),
        // Large totals, where the average must be exact.
        new(GiantUnion, 5),
        new(GiantUnion, 20).band(4, 8),
        new(GiantUnion, 28).band(4, 8).seed(2),
        new(GiantUnion, 44).band(4, 8).seed(2),
        new(GiantUnion, 50).band(4, 8),
        new(GiantUnion, 50).band(4, 8).seed(2),
        new(GiantUnion, 50).band(7, 7).seed(3),
        // Many days on a small grid test the counting apart from the speed.
        Recipe::long_run(130),
        Recipe::long_run(260),
        Recipe::long_run(2_000),
        // The worst cases.
        new(ManyFronts, 50),
        new(LongRun, 50).days(2_000),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::mistakes::{Mistake, Outcome};
    use popmove_core::validate::breaches;

    #[test]
    fn the_suite_is_pinned() {
        let text: String = suite()
            .iter()
            .map(|case| format!("{}{}\n", case.problem, case.days))
            .collect();
        let fnv1a = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        snapbox::assert_data_eq!(
            format!("{} cases, {fnv1a:016x}", suite().len()),
            snapbox::str!["89 cases, 909042f74af8d598"]
        );
    }

    #[test]
    fn the_tiny_cases_tell_the_typical_models_apart() {
        let cases: Vec<Case> = TINY_SEEDS
            .iter()
            .filter_map(|&seed| Case::generate(tiny(seed)))
            .collect();
        // These have the answers of a cap of one day, or need more room or time to show.
        let others = [
            Mistake::KeepsVisited,
            Mistake::KeepsMembers,
            Mistake::DayLoopOneShort,
            Mistake::OverwritesLoopVariable,
        ];
        let mut seen = HashSet::from([cases
            .iter()
            .map(|case| Outcome::Days(case.days))
            .collect::<Vec<_>>()]);
        for model in Mistake::ALL
            .iter()
            .filter(|it| !others.contains(it))
            .filter_map(|it| it.models().next())
        {
            assert!(
                seen.insert(
                    cases
                        .iter()
                        .map(|case| model.answer(&case.problem))
                        .collect()
                ),
                "{model:?}"
            );
        }
    }

    #[test]
    fn every_case_is_valid_and_new() {
        let mut seen = HashSet::new();
        for case in suite() {
            let text = case.problem.to_string();
            assert_eq!(breaches(text.as_bytes()), [], "{:?}", case.recipe);
            assert!(seen.insert(text), "{:?}", case.recipe);
        }
    }

    #[test]
    fn every_model_is_killed_before_the_worst_cases() {
        let mut cases = suite();
        cases.retain(|case| !case.is_worst_case());
        for model in Mistake::ALL.iter().flat_map(|mistake| mistake.models()) {
            // A cap cannot show on a shorter run, and trying 1,999 of them there takes long.
            let mut candidates = cases
                .iter()
                .filter(|case| model.cap().is_none_or(|cap| case.days > cap));
            let kills = |case: &Case| match model.answer(&case.problem) {
                Outcome::Days(days) => days != case.days,
                outcome => outcome != Outcome::Unfinished,
            };
            assert!(candidates.any(kills), "{model:?}");
        }
    }
}
