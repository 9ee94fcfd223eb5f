//! What a level promises beyond its band of ratings: a puzzle that is neither trivial nor a grind.

use crate::engine::logic::{self, Board, Level, Rating, Technique, Tier};

/// Whether the techniques of an easier level are enough, in which case it is trivial for this one.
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

/// How many steps of the level's own band its path may have.
pub(super) fn most_hard_steps(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium => usize::MAX,
        Level::Hard => 10,
        Level::Expert => 5,
        Level::Master => 8,
        Level::Extreme => 6,
    }
}
