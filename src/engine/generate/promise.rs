//! The limits that a level sets beyond its range of ratings: its puzzles must not yield to easier
//! techniques, nor need too many hard steps.

use crate::engine::logic::{self, Board, Level, Rating, Technique, Tier};

/// Returns whether the board can be finished with only the techniques that count as too easy for
/// `level`. No board is trivial for a level below hard.
pub(super) fn is_trivial(mut board: Board, level: Level) -> bool {
    let is_too_easy = |technique: Technique| match level {
        Level::Easy | Level::Medium => false,
        Level::Hard => matches!(technique, Technique::Pointing | Technique::Claiming),
        Level::Expert => Tier::of(technique) <= Tier::Basics,
        Level::Master => Tier::of(technique) <= Tier::Patterns,
        Level::Extreme => Tier::of(technique) <= Tier::Advanced,
    };
    if level < Level::Hard {
        return false;
    }
    loop {
        board.place_singles();
        if board.open().is_empty() {
            return true;
        }
        match logic::easiest_step(&board, Rating::HARDEST_LOGIC, is_too_easy) {
            Some(step) => board = step.result(),
            None => return false,
        }
    }
}

/// Returns the most steps rated at `level` that a puzzle of that level may need.
pub(super) fn most_hard_steps(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium => usize::MAX,
        Level::Hard => 10,
        Level::Expert => 5,
        Level::Master => 8,
        Level::Extreme => 6,
    }
}
