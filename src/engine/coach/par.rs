//! Estimates par, the time that a typical player takes over a puzzle. docs/improving.md says how
//! the constants were fitted.
//!
//! The idea is Radek Pelánek's: a puzzle is slow where few moves are open, whatever its hardest
//! step. So the puzzle is solved several times with singles taken at random, and each single costs
//! more the fewer there were to choose from.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::Difficulty;
use crate::engine::grid::{Candidate, CellSet, Digit, House, HouseKind};
use crate::engine::logic::{Board, Level, Step};

/// The number of random solves over which effort is averaged, since players take singles in any
/// order.
const WALKS: u32 = 16;
/// The weight of a hidden single in a box. A single with a higher weight is more readily seen.
const IN_BOX: f64 = 1.0;
/// The weight of a hidden single in a row or column.
const IN_LINE: f64 = 0.3;
/// The weight of a naked single.
const NAKED: f64 = 0.15;

/// The factor in the fitted time, `SECONDS * effort^EFFORT_POWER * rating^RATING_POWER`.
const SECONDS: f64 = 4.956;
const EFFORT_POWER: f64 = 0.4413;
const RATING_POWER: f64 = 0.3463;
/// The seconds added for each rating point of every step above the hard level, except the first
/// such step. This constant is a guess, not a fit.
const SECONDS_A_RATING_POINT: f64 = 8.0;

/// Returns the time that a typical player takes over a puzzle. `path` must be the puzzle's rated
/// path, as `Coach::steps` gives it.
pub(crate) fn par(path: &[Step]) -> Duration {
    let Some(first) = path.first() else { return Duration::ZERO };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let efforts = (0..WALKS).map(|_| effort(*first.board(), path, &mut rng));
    let effort = efforts.sum::<f64>() / f64::from(WALKS);
    let rating = Difficulty::of_path(path).rating.value();
    let fitted = SECONDS * effort.powf(EFFORT_POWER) * rating.powf(RATING_POWER);

    let above_hard = path.iter().map(Step::rating).filter(|rating| rating.level() > Level::Hard);
    let further: f64 = above_hard.skip(1).map(|rating| rating.value()).sum();
    Duration::from_secs((fitted + SECONDS_A_RATING_POINT * further).round() as u64)
}

/// Returns the effort of one solve that takes singles at random, and the next step of `path` when
/// there is no single. Each single costs the square of the number of empty cells, divided by the
/// total weight of the singles that were available.
fn effort(mut board: Board, path: &[Step], rng: &mut Xoshiro256PlusPlus) -> f64 {
    let mut path = path.iter();
    let mut effort = 0.0;
    while !board.open().is_empty() {
        let singles = weighted_singles(&board);
        if let Ok(&(single, _)) = singles.choose_weighted(rng, |&(_, weight)| weight) {
            let visible: f64 = singles.iter().map(|&(_, weight)| weight).sum();
            effort += board.open().len().pow(2) as f64 / visible.max(0.2);
            board.place(single);
        } else {
            let Some(step) = path.next() else { break };
            step.victims().iter().for_each(|victim| board.remove(victim));
            step.placement().into_iter().for_each(|placed| board.place(placed));
        }
    }
    effort
}

/// Returns each single on the board once, with the weight of the way in which it is most readily
/// seen.
fn weighted_singles(board: &Board) -> Vec<(Candidate, f64)> {
    let mut singles = Vec::new();
    let mut seen = CellSet::EMPTY;
    let mut add = |single: Candidate, weight: f64| {
        if !seen.contains(single.cell) {
            seen.insert(single.cell);
            singles.push((single, weight));
        }
    };
    // `House::all` gives the boxes first, so a single in both a box and a line gets the box's
    // weight.
    for house in House::all() {
        let weight = if house.kind() == HouseKind::Box { IN_BOX } else { IN_LINE };
        for digit in Digit::all() {
            if let Some(cell) = board.places_in(house, digit).only() {
                add(Candidate { cell, digit }, weight);
            }
        }
    }
    for cell in board.open() {
        if let Some(digit) = board.options(cell).only() {
            add(Candidate { cell, digit }, NAKED);
        }
    }
    singles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coach::Coach;
    use crate::engine::generate::Recipe;

    #[test]
    fn par_is_repeatable_and_grows_with_the_level() {
        let total = |level: Level| -> Duration {
            let puzzles = (0..6).map(|seed| Recipe::of_level(level).generate(seed).unwrap());
            puzzles.map(|puzzle| par(&Vec::from_iter(Coach::from_start(puzzle).steps()))).sum()
        };
        let totals = [Level::Easy, Level::Medium, Level::Master, Level::Extreme].map(total);
        assert!(totals.is_sorted() && totals[0] > Duration::from_secs(6 * 60), "{totals:?}");
        assert_eq!(total(Level::Easy), totals[0]);
        assert_eq!(par(&[]), Duration::ZERO);
    }
}
