//! What came of a command. The words for it are in `text`.

use super::drill::Judgement;
use super::moves::MoveKind;
use super::search::Search;
use crate::engine::coach::Coach;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, DeadEnd};
use crate::engine::logic::Technique;

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) feedback: Option<Feedback>,
    pub(crate) milestone: Option<Milestone>,
    /// A hint takes some finding, which is a job for another thread.
    pub(crate) search: Option<Search>,
    /// The position to analyse.
    pub(crate) analysis: Option<Box<Coach>>,
}

/// Something for the records. Each happens once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Won,
    EndedDrill { technique: Technique, first_try: bool, is_guided: bool },
}

/// What the player should be told, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    IsGiven(Cell),
    NoEmptyCell,
    KeptOwnNotes(CellSet),
    NotesAlreadyFull,
    ClearedNotes,
    NoNotes,
    NothingColoured,
    BookmarkSet,
    NoBookmark,
    AlreadyAtBookmark,
    BackAtBookmark,
    /// With the move's cell, if it has just one.
    Undid(MoveKind, Option<Cell>),
    Redid(MoveKind, Option<Cell>),
    NothingToUndo,
    NothingToRedo,
    Restarted,
    /// A reveal or a hint put this digit in.
    Placed(Candidate),
    AlreadyRight(Cell),
    FilledSingles(CellSet),
    /// The singles would fill most of the board or finish it, so the player is asked first.
    ManySingles {
        count: usize,
        is_own_win: bool,
    },
    /// The singles that follow from a trial filled these cells, and came to a dead end.
    TrialFailed(CellSet, DeadEnd),
    /// Singles are not followed from digits that clash.
    TrialClashes,
    NoMistakes,
    /// A check found no wrong digit, but these cells' full lists lack their true one.
    WrongNotes(CellSet),
    /// A check found these cells wrong.
    Mistakes(CellSet),
    /// The same, by the check that runs at every move.
    MarkedWrong(CellSet),
    NothingToRewind,
    Rewound {
        moves: usize,
    },
    /// These digits are wrong.
    NoSolution(CellSet),
    RemovedWrongDigits(CellSet),
    RestoredNotes(CellSet),
    RuledOut(CandidateSet),
    NoOtherHint,
    /// A first miss in a practice position, which leaves the player one more try.
    Missed {
        judgement: Judgement,
        /// Whether the move took out a note, and did not write a digit.
        was_note: bool,
        /// The technique to find, if the player has been told it.
        technique: Option<Technique>,
    },
}
