//! The search that chose the suite's tiny cases. It takes seconds, so its result is stored, and
//! this test runs it again; after a change to the models it prints the new seeds.

use std::collections::HashMap;

use super::Case;
use super::suite::{TINY_SEEDS, tiny};
use crate::mistakes::{Mistake, Model, Outcome};

const CANDIDATES: u64 = 600;
const CHOSEN: usize = 24;
/// A candidate that lasts longer is no longer tiny.
const MOST_DAYS: u64 = 12;

/// What each contestant answers to one candidate. The right program is the last contestant.
type Answers = Vec<Outcome>;

#[test]
fn the_tiny_seeds_are_what_the_search_finds() {
    let models: Vec<Model> = Mistake::ALL
        .iter()
        .flat_map(|mistake| mistake.models())
        .collect();
    let models: Vec<&Model> = models
        .iter()
        .filter(|m| m.cap().is_none_or(|cap| cap <= 5))
        .collect();
    let mut kinds: Vec<Option<Mistake>> = models.iter().map(|model| Some(model.mistake)).collect();
    kinds.push(None);

    let mut candidates: Vec<(u64, Answers)> = (0..CANDIDATES)
        .map(|seed| (seed, Case::generate(tiny(seed)).unwrap()))
        .filter(|(_, case)| case.days <= MOST_DAYS)
        .map(|(seed, case)| {
            let answers = models.iter().map(|model| model.answer(&case.problem));
            (seed, answers.chain([Outcome::Days(case.days)]).collect())
        })
        .collect();

    // Greedy: take what leaves the least confusion. When nothing helps any more, start afresh with
    // the remaining candidates, so that no distinction hangs on a single case.
    let mut chosen = Vec::new();
    let mut classes = vec![0; kinds.len()];
    while chosen.len() < CHOSEN {
        let left_by = |at: &usize| confusion(&refine(&classes, &candidates[*at].1), &kinds);
        let best = (0..candidates.len()).min_by_key(left_by).unwrap();
        if left_by(&best) == confusion(&classes, &kinds) {
            classes.fill(0);
            continue;
        }
        let (seed, answers) = candidates.remove(best);
        classes = refine(&classes, &answers);
        chosen.push(seed);
    }
    assert_eq!(chosen, TINY_SEEDS);
}

/// Contestants stay in one class only while they answer alike.
fn refine(classes: &[usize], answers: &Answers) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    };
    classes.iter().zip(answers).map(number).collect()
}

/// The pairs of different kinds that share a class. Passing for right counts most.
fn confusion(classes: &[usize], kinds: &[Option<Mistake>]) -> u32 {
    let mut present = vec![0_u64; classes.len()];
    for (&class, kind) in classes.iter().zip(kinds) {
        present[class] |= kind.map_or(0, |mistake| 1 << mistake as u32);
    }
    let pairs = present
        .iter()
        .map(|kinds| kinds.count_ones())
        .map(|n| n * n.saturating_sub(1) / 2);
    pairs.sum::<u32>() + 10 * present[classes[classes.len() - 1]].count_ones()
}
