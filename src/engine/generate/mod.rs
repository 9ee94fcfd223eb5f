//! Makes a [`Puzzle`] from a [`Recipe`] and a seed.
//!
//! Each attempt starts from a random full grid. `dig` takes clues away in a pattern that keeps the
//! recipe's `symmetry`, and `grade` checks the result against the recipe and against the `promise`
//! of its level. Attempts are repeated until one fits. For a rare technique, an attempt starts
//! instead from a ready-made puzzle in the `pack`, which `disguise` makes look new.
//!
//! A puzzle depends on nothing but its recipe and seed. Batches give each puzzle a seed of its own,
//! so the number of threads changes nothing.

mod dig;
mod disguise;
mod grade;
mod pack;
mod promise;
mod recipe;
mod seed;
mod symmetry;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

pub use recipe::{Recipe, RecipeError};
pub(crate) use seed::{daily_seed, nth_seed};
pub use symmetry::Symmetry;

use crate::engine::grid::Grid;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver;
use grade::Grade;

/// The number of grids that [`Recipe::generate`] tries before giving up.
const ATTEMPTS: usize = 200_000;
/// The number of grids that [`Recipe::generate_afresh`] tries before giving up.
const ATTEMPTS_FOR_PACK: usize = 50_000_000;

impl Recipe {
    /// Makes the puzzle that this recipe and seed give. A later release may give another.
    ///
    /// ```
    /// use ninefold::{Coach, Level, Recipe};
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.level = Some(Level::Hard);
    /// let puzzle = recipe.generate(7)?;
    /// assert_eq!(Coach::new(&puzzle.givens().into())?.rate().rating.level(), Level::Hard);
    /// assert_eq!(recipe.generate(7)?, puzzle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if no puzzle can meet the recipe, or none turns up within a fixed number of attempts.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, RecipeError> {
        self.check()?;
        let models = pack::puzzles_for(self)?;
        self.attempt_until_found(&models, seed, ATTEMPTS)
    }

    /// Makes a puzzle without using the pack of rare puzzles, allowing far more attempts than
    /// [`Self::generate`]. The pack itself is made this way.
    pub(crate) fn generate_afresh(&self, seed: u64) -> Result<Puzzle, RecipeError> {
        self.check()?;
        self.attempt_until_found(&[], seed, ATTEMPTS_FOR_PACK)
    }

    fn attempt_until_found(
        &self,
        models: &[Grid],
        seed: u64,
        attempts: usize,
    ) -> Result<Puzzle, RecipeError> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..attempts)
            .find_map(|_| self.attempt(models, &mut rng))
            .ok_or_else(RecipeError::not_found)
    }

    /// Makes one try at a puzzle, and returns `None` if it does not fit the recipe. The try starts
    /// from a disguised copy of one of `models` or, if there are none, from a random full grid.
    fn attempt(&self, models: &[Grid], rng: &mut impl Rng) -> Option<Puzzle> {
        let mut givens = match models.choose(rng) {
            Some(model) if !self.minimal => disguise::disguise(model, rng),
            Some(model) => dig::dig(&disguise::disguise(model, rng), self.symmetry, 0, rng),
            None => {
                dig::dig(&solver::random_solution(rng), self.symmetry, self.fewest_givens(), rng)
            }
        };
        if self.minimal && self.symmetry != Symmetry::None && dig::has_spare_clue(&givens) {
            return None;
        }
        loop {
            let puzzle = Puzzle::new(givens).ok()?;
            match grade::grade(&puzzle, self) {
                Grade::Fits => return Some(puzzle),
                // A clue among the cells that were left may make the end easier, while the earlier
                // steps that the recipe asks for are still needed.
                Grade::HarderLater { open } if !self.minimal => {
                    let orbit = self.symmetry.orbit(open.iter().choose(rng)?);
                    givens = puzzle.solution().restricted_to(givens.filled() | orbit);
                }
                Grade::HarderLater { .. } | Grade::Unfit => return None,
            }
        }
    }
}
