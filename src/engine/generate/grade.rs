//! Whether a puzzle meets a recipe, with no more solving than it takes to tell.

use super::{Recipe, promise};
use crate::engine::coach::{Coach, Difficulty};
use crate::engine::grid::CellSet;
use crate::engine::logic::{self, Board, Step, Technique};
use crate::engine::puzzle::Puzzle;

pub(super) enum Grade {
    Fits,
    /// It needs what was asked for, and then something harder or too much more, with these cells still to fill.
    HarderLater {
        open: CellSet,
    },
    Unfit,
}

pub(super) fn grade(puzzle: &Puzzle, recipe: &Recipe) -> Grade {
    if recipe.level.is_none() && recipe.technique.is_none() {
        return if Coach::from_start(*puzzle).yields_to_nets() {
            Grade::Fits
        } else {
            Grade::Unfit
        };
    }
    let mut board = Board::new(&puzzle.givens().into());
    let promised = recipe.promised_level();
    if promised.is_some_and(|level| promise::is_trivial(board, level)) {
        return Grade::Unfit;
    }
    let (mut hardest, mut steps, mut tight_spots) = (Difficulty::LEAST, 0, 0);
    let mut hard_steps_left = promised.map_or(usize::MAX, promise::most_hard_steps);
    while !board.open().is_empty() {
        let Some(step) = logic::easiest_step(&board, recipe.ceiling(), |_| true) else {
            return if recipe.admits(hardest) {
                Grade::HarderLater { open: board.open() }
            } else {
                Grade::Unfit
            };
        };
        if Some(step.rating().level()) == promised {
            if hard_steps_left == 0 {
                return Grade::HarderLater { open: board.open() };
            }
            hard_steps_left -= 1;
        }
        tight_spots += usize::from(recipe.is_gentle() && is_tight(&board));
        (board, hardest, steps) = (step.result(), hardest.max(Difficulty::of(&step)), steps + 1);
    }
    if recipe.admits(hardest) && 10 * tight_spots <= steps { Grade::Fits } else { Grade::Unfit }
}

/// Whether fewer than three cells can be found by looking for a digit's place in a house.
fn is_tight(board: &Board) -> bool {
    let singles = logic::every_instance(board, Technique::HiddenSingle);
    let cells: CellSet =
        singles.iter().filter_map(Step::placement).map(|found| found.cell).collect();
    cells.len() < board.open().len().min(3)
}
