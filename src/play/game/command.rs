//! All that can be asked of a game.

use std::time::Duration;

use super::player_grid::{Colour, NoteKind};
use super::why_not::WhyNotWalk;
use crate::engine::coach::Focus;
use crate::engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::{Board, Step};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Place(Candidate),
    /// Notes each digit in the empty cells among these, or takes it out if they all have it.
    ToggleNotes(CellSet, DigitSet, NoteKind),
    Erase(CellSet),
    /// Notes every candidate, except in cells where the player has made a list of their own.
    FillNotes,
    /// Notes every candidate in every cell.
    RefillNotes,
    /// Takes every note and corner mark off the board, as one move.
    ClearNotes,
    ColourCells(CellSet, Colour),
    ColourNotes(CellSet, Digit, Colour),
    ClearColours,
    SetBookmark,
    ReturnToBookmark,
    Undo,
    Redo,
    Restart,
    Reveal(Cell),
    /// Fills in singles until there are none, as one move. After a bookmark they may follow a wrong digit.
    /// If they would fill most of the board, it asks first.
    FillSingles,
    /// Fills in singles however many there are.
    FillManySingles,
    Check,
    /// Goes back, as one move, to the last time that no digit or note was wrong.
    Rewind,
    /// Runs the backtracker on a copy of the digits as they stand, and fills in what it finds.
    Solve,
    /// The same, replacing any digits that are wrong.
    SolveOverMistakes,
    /// Opens a hint, or takes the open one further.
    Hint(Focus),
    /// Passes over the open hint for the next best.
    OtherHint,
    /// Goes to the end of the open hint's walk, or takes every step of its outline.
    SkipAhead,
    /// The answer to an [`Outcome::search`](super::Outcome::search). A late one is ignored.
    HintFound {
        board: Box<Board>,
        routes: Vec<Vec<Step>>,
    },
    /// Asks why a cell cannot hold a digit. It counts as a hint.
    WhyNot(Candidate),
    /// The answer to a search for that. A late one is ignored.
    WhyNotFound(Box<WhyNotWalk>),
    CloseHint,
    /// Asks for the analysis, which counts as a hint.
    Analyse,
    /// Takes steps from the analysis, as one move. They are ignored if the position has changed.
    TakeSteps(Vec<Step>),
    /// Names an end of the chain that practice has asked about.
    PickEnd(Cell),
    PassTime(Duration),
    SetAids(Aids),
}

/// What the game does for the player without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    /// Every empty cell has a full list of notes, unless the player erases it.
    pub(crate) auto_notes: bool,
    /// A wrong digit is marked as soon as it is there, and counts as a check.
    pub(crate) check_digits: bool,
}
