//! Generates practice positions, in which a technique is the next step and no easier move is open.
//!
//! A puzzle that needs the technique is solved up to its first use, and then every easier move is
//! made. The position is *fair* if the technique still applies after those moves.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::coach::Coach;
use crate::engine::generate::{Recipe, RecipeError};
use crate::engine::logic::{self, Board, Step, Technique, Tier};
use crate::engine::puzzle::Puzzle;

/// The most puzzles that are searched for a position without an easier move. If none has one, a
/// position is used in which the technique is merely the step with the lowest rating.
const MOST_PUZZLES: u64 = 60;

/// Finds a position for the technique among new puzzles. Of the fair positions in the first
/// `choices` puzzles it takes the one with the fewest candidates, so that more choices give an
/// emptier board to search. It tries further puzzles only until one is fair.
pub(crate) fn practice(
    technique: Technique,
    seed: u64,
    choices: u64,
) -> Result<(Puzzle, Board), RecipeError> {
    // The positions of a round have neighbouring seeds, so counting on from `seed` would find the
    // same puzzle twice.
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut fair = Vec::new();
    let mut unfair = None;
    for index in 0..MOST_PUZZLES {
        let puzzle = Recipe::of_technique(technique).generate(seeds.random())?;
        let mut steps = Coach::from_start(puzzle).steps();
        let Some(step) = steps.find(|step| step.technique() == technique) else { continue };
        // The rating's order differs from the course's, so some easier moves may still be open.
        let mut board = *step.board();
        while let Some(easier) = easier_move(&board, technique) {
            board = easier.result();
        }
        if logic::every_instance(&board, technique).is_empty() {
            unfair = Some((puzzle, *step.board()));
        } else {
            fair.push((puzzle, board));
        }
        if !fair.is_empty() && index + 1 >= choices {
            break;
        }
    }
    let emptiest = fair.into_iter().min_by_key(|(_, board)| board.candidates().iter().count());
    Ok(emptiest.or(unfair).expect("every puzzle was made to need the technique"))
}

/// Returns a step by a technique that the course teaches before `technique`, if one is open. Above
/// the pairs and triples, the techniques of one tier count as equally hard.
pub(super) fn easier_move(board: &Board, technique: Technique) -> Option<Step> {
    let tier = Tier::of(technique);
    let earlier = tier.and_below().take_while(|&other| other != technique);
    let mut easier = earlier.filter(|&other| Tier::of(other) < tier || tier <= Tier::Basics);
    easier.find_map(|other| logic::every_instance(board, other).into_iter().next())
}
