//! Making puzzles.

mod dig;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::puzzle::Puzzle;
use crate::solver;

pub(crate) fn puzzle(seed: u64) -> Puzzle {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let solution = solver::random_solution(&mut rng);
    Puzzle::new(dig::dig(&solution, &mut rng)).expect("digging keeps the solution unique")
}
