//! The ways in which a game begins.

use jiff::civil::Date;

use super::{Drill, Game, GameId, MoveKind, PlayerGrid};
use crate::coach::Coach;
use crate::generate::{self, Recipe, RecipeError};
use crate::grid::Position;
use crate::logic::{Level, Technique};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::school;

/// A kind of new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameKind {
    Level(Level),
    Daily(Level, Date),
    Practice(Technique),
}

impl Game {
    /// A daily puzzle has a seed and an id of its own, so that it is one game wherever it is opened.
    pub(crate) fn deal(order: GameKind, seed: u64, id: GameId) -> Result<Self, RecipeError> {
        match order {
            GameKind::Level(level) => {
                Ok(Self::new(id, Recipe::of_level(level).generate(seed)?, level))
            }
            GameKind::Daily(level, date) => {
                let seed = generate::daily_seed(date, level);
                Ok(Self {
                    daily: Some(date),
                    ..Self::deal(GameKind::Level(level), seed, GameId(seed))?
                })
            }
            GameKind::Practice(technique) => {
                let (puzzle, board) = school::practice(technique, seed)?;
                let position =
                    Position::in_progress(puzzle.givens(), *board.digits(), *board.candidates());
                let mut game = Self::new(id, puzzle, Coach::from_start(puzzle).level());
                game.set_up(&position, true);
                game.drill = Some(Drill { technique, misses: 0, passed: false });
                Ok(game)
            }
        }
    }

    /// Continues a position from elsewhere. Its digits and notes are the first move, and may be wrong.
    pub(crate) fn import(position: &Position, id: GameId) -> Result<Self, PuzzleError> {
        let puzzle = Puzzle::of_position(position)?;
        let mut game = Self::new(id, puzzle, Coach::from_start(puzzle).level());
        game.set_up(position, false);
        // A grid that arrives finished was not won here.
        game.won = game.is_solved();
        Ok(game)
    }

    fn set_up(&mut self, position: &Position, notes_are_proven: bool) {
        let (digits, notes) = (position.digits(), position.notes());
        let mut start =
            PlayerGrid::of_position(&Position::in_progress(self.puzzle.givens(), digits, notes));
        if notes_are_proven {
            (digits.candidates() - notes)
                .iter()
                .for_each(|gone| start[gone.cell].ruled_out.insert(gone.digit));
        }
        self.commit(MoveKind::Setup, |grid| *grid = start);
    }
}
