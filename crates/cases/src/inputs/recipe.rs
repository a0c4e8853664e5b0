//! Everything that decides a generated input.

use std::fmt;

use super::{Dice, Family, corridors, fronts, giant, patterns};
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_POPULATION, CONTEST_SIZE};
use popmove_core::{Band, Grid, Problem, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub family: Family,
    pub size: usize,
    pub low: u8,
    pub high: u8,
    /// For [`Family::LongRun`]; without it, as many as fit.
    pub days: Option<u64>,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    Size { most: usize },
    Band { most_high: u8 },
    FixedBand,
    DaysNotChosen,
    DaysDoNotFit { days: u64, size_needed: usize },
}

impl Recipe {
    pub fn new(family: Family, size: usize) -> Self {
        let (low, high) = family.usual_band();
        Self {
            family,
            size,
            low,
            high,
            days: None,
            seed: 1,
        }
    }

    /// A run of exactly `days` days on the smallest grid that holds it.
    pub fn long_run(days: u64) -> Self {
        Self::new(Family::LongRun, fronts::size_for(days, 1)).days(days)
    }

    /// A small input of any kind, for a seed. `size` picks its N.
    pub fn assorted(seed: u64, size: impl FnOnce(&mut Dice) -> usize) -> Self {
        use Family::*;
        let mut dice = Dice::new(seed);
        let size = size(&mut dice);
        let (family, most_low, most_span) = dice.pick(&[
            (LowPopulations, 1, 3),
            (LowPopulations, 2, 8),
            (LowPopulations, 4, 4),
            (Uniform, 4, 96),
            (Uniform, 20, 50),
            (Uniform, 50, 50),
            (BandEdges, 3, 3),
            (BandEdges, 30, 30),
            (TouchingUnions, 8, 20),
            (SmallUnions, 8, 30),
            (GiantUnion, 10, 20),
            (Spiral, 8, 20),
            (Extremes, 1, 99),
        ]);
        let low = dice.within(1..=most_low);
        let high = low + dice.within(0..=most_span);
        let recipe = Self::new(family, size).seed(seed);
        match family {
            Extremes => recipe.band(dice.pick(&[1, 2, 50, 99]), dice.pick(&[99, 100])),
            _ => recipe.band(low, high),
        }
    }

    pub fn band(self, low: u8, high: u8) -> Self {
        Self { low, high, ..self }
    }

    pub fn days(self, days: u64) -> Self {
        Self {
            days: Some(days),
            ..self
        }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Up to the contest's N, the result keeps every contest limit.
    pub fn generate(&self) -> Result<Problem, RecipeError> {
        let (most, most_high) = (self.family.max_size(), self.family.max_high());
        if !(1..=most).contains(&self.size) {
            return Err(RecipeError::Size { most });
        }
        if self.family.has_fixed_band() && (self.low, self.high) != self.family.usual_band() {
            return Err(RecipeError::FixedBand);
        }
        let band = Band::new(self.low.into(), self.high.into()).ok();
        let band = band.filter(|_| self.high <= most_high);
        let band = band.ok_or(RecipeError::Band { most_high })?;
        if self.days.is_some() && self.family != Family::LongRun {
            return Err(RecipeError::DaysNotChosen);
        }
        if let Some(days) = self.days
            && let size_needed = fronts::size_for(days, self.size)
            && size_needed > self.size
        {
            return Err(RecipeError::DaysDoNotFit { days, size_needed });
        }
        let mut dice = Dice::new(self.seed);
        loop {
            let mut grid = Grid::new(self.size).expect("the size is checked");
            self.fill(&mut grid, band, &mut dice);
            let problem = Problem::new(grid, band);
            // A random grid can last too long by chance; the next one hardly will.
            if self.size > CONTEST_SIZE || solve(problem.clone()) <= CONTEST_DAYS {
                return Ok(problem);
            }
        }
    }

    fn fill(&self, grid: &mut Grid, band: Band, dice: &mut Dice) {
        const MOST: u8 = CONTEST_POPULATION;
        match self.family {
            Family::Uniform => patterns::scatter(grid, || dice.within(0..=MOST)),
            Family::LowPopulations => {
                let most = dice.within(self.low.min(9)..=9);
                patterns::scatter(grid, || dice.within(0..=most));
            }
            Family::Extremes => {
                patterns::scatter(grid, || dice.pick(&[0, 0, 1, MOST - 1, MOST, MOST]))
            }
            Family::BandEdges => patterns::band_edges(grid, band, dice),
            Family::Still => patterns::still(grid, band, dice),
            Family::Checkerboard => patterns::checkerboard(grid, band, dice),
            Family::SmallUnions => patterns::dominoes(grid, band, dice),
            Family::TouchingUnions => patterns::patches(grid, band, dice),
            Family::Snake => corridors::one_union(grid, corridors::snake(self.size), band, dice),
            Family::Spiral => corridors::one_union(grid, corridors::spiral(self.size), band, dice),
            Family::Horseshoe => corridors::horseshoe(grid, dice),
            Family::GiantUnion => giant::with_witness(grid, band, dice),
            Family::LongRun => fronts::long_run(grid, self.days, dice),
            Family::EdgeWalk => fronts::edge_walk(grid, dice),
            Family::ManyFronts => fronts::staircase(grid, dice),
        }
    }
}

/// The command that makes the input.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "popmove generate {} --size {}",
            self.family.id(),
            self.size
        )?;
        if (self.low, self.high) != self.family.usual_band() {
            write!(f, " --low {} --high {}", self.low, self.high)?;
        }
        if let Some(days) = self.days {
            write!(f, " --days {days}")?;
        }
        write!(f, " --seed {}", self.seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use popmove_core::{Simulation, validate};

    fn first_unions(recipe: Recipe) -> Vec<usize> {
        let day = Simulation::new(recipe.generate().unwrap()).next();
        day.map_or(vec![], |day| {
            day.unions().iter().map(|union| union.size()).collect()
        })
    }

    #[test]
    fn every_family_is_valid_at_every_size_and_band() {
        for &family in Family::ALL {
            let most = family.max_high();
            let bands = [family.usual_band(), (1, 1), (1, most), (most, most)];
            for &(low, high) in &bands[..if family.has_fixed_band() { 1 } else { 4 }] {
                for size in [1, 2, 3, 4, 5, 6, 11, 49, 50] {
                    let recipe = Recipe::new(family, size).band(low, high).seed(size as u64);
                    let text = recipe.generate().unwrap().to_string();
                    assert_eq!(validate::breaches(text.as_bytes()), [], "{recipe}");
                }
            }
        }
    }

    #[test]
    fn a_long_run_lasts_exactly_as_asked() {
        for days in 0..=CONTEST_DAYS {
            let recipe = Recipe::long_run(days).seed(days);
            assert!(recipe.size <= 12, "{recipe}");
            assert_eq!(solve(recipe.generate().unwrap()), days, "{recipe}");
        }
        assert_eq!(
            solve(Recipe::new(Family::LongRun, 50).generate().unwrap()),
            CONTEST_DAYS
        );
    }

    #[test]
    fn families_serve_their_purpose() {
        for seed in 0..20 {
            for (low, high) in [(10, 20), (1, 1), (1, 50), (3, 3)] {
                let recipe = |family| Recipe::new(family, 21).band(low, high).seed(seed);
                assert_eq!(first_unions(recipe(Family::Still)), [0; 0]);
                assert_eq!(first_unions(recipe(Family::Checkerboard)), [441]);
                assert_eq!(first_unions(recipe(Family::Snake)), [241]);
                assert_eq!(first_unions(recipe(Family::Spiral)), [241]);
                assert_eq!(first_unions(recipe(Family::GiantUnion)), [440]);
            }
            let recipe = |family| Recipe::new(family, 20).seed(seed);
            assert!(solve(recipe(Family::GiantUnion).generate().unwrap()) > 1);
            assert_eq!(first_unions(recipe(Family::Horseshoe)), [4 * 19 - 1]);
            assert!(first_unions(recipe(Family::SmallUnions)).len() > 190);
            assert!(first_unions(recipe(Family::TouchingUnions)).len() > 40);
            assert!(first_unions(recipe(Family::ManyFronts)).len() > 40);
            assert_eq!(
                solve(recipe(Family::EdgeWalk).generate().unwrap()),
                4 * 19 - 2
            );
        }
    }
}
