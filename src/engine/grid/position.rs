use super::{CandidateSet, CellSet, DigitSet, Grid};

/// Pencil marks. An empty cell without any is one that has not been noted yet.
pub(crate) type Notes = CandidateSet;

/// A puzzle as it was read or is to be written: its givens, and any progress made on it.
///
/// Nothing about it has been checked. [`Puzzle::new`](crate::Puzzle::new) does that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    // Boxed, because batches move millions of positions that have none.
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    digits: Grid,
    notes: Notes,
    /// The cells whose notes were added by hand, and so claim nothing about the other digits.
    hand_noted: CellSet,
    corner_marks: Notes,
}

impl Position {
    /// Where `digits` or `notes` contradict a given, the given stands.
    pub(crate) fn in_progress(givens: Grid, digits: Grid, notes: Notes) -> Self {
        let digits = Grid::from_fn(|cell| givens[cell].or(digits[cell]));
        let progress =
            Progress { digits, notes, hand_noted: CellSet::EMPTY, corner_marks: Notes::EMPTY };
        Self::tidied(givens, progress)
    }

    /// The same position with the marks that a player makes by hand.
    pub(crate) fn with_hand_marks(&self, hand_noted: CellSet, corner_marks: Notes) -> Self {
        let progress =
            Progress { digits: self.digits(), notes: self.notes(), hand_noted, corner_marks };
        Self::tidied(self.givens, progress)
    }

    /// The same position with more of its digits counted as givens.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self::in_progress(givens, self.digits(), self.notes())
            .with_hand_marks(self.hand_noted(), self.corner_marks())
    }

    fn tidied(givens: Grid, mut progress: Progress) -> Self {
        let in_empty_cells = Notes::product(!progress.digits.filled(), DigitSet::ALL);
        progress.notes = progress.notes & in_empty_cells;
        progress.corner_marks = progress.corner_marks & in_empty_cells;
        progress.hand_noted = progress.hand_noted & progress.notes.cells();
        let has_marks = !(progress.notes | progress.corner_marks).is_empty();
        let is_started = has_marks || progress.digits != givens;
        Self { givens, progress: is_started.then(|| Box::new(progress)) }
    }

    /// The digits printed in the puzzle.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// The givens together with the digits that a player has placed.
    pub fn digits(&self) -> Grid {
        self.progress.as_ref().map_or(self.givens, |progress| progress.digits)
    }

    pub(crate) fn notes(&self) -> Notes {
        self.progress.as_ref().map_or(Notes::EMPTY, |progress| progress.notes)
    }

    pub(crate) fn hand_noted(&self) -> CellSet {
        self.progress.as_ref().map_or(CellSet::EMPTY, |progress| progress.hand_noted)
    }

    pub(crate) fn corner_marks(&self) -> Notes {
        self.progress.as_ref().map_or(Notes::EMPTY, |progress| progress.corner_marks)
    }

    /// The cells whose notes list all that they can be. A few jotted notes do not claim that the
    /// other digits are impossible, so there are none unless every empty cell has notes.
    pub(crate) fn full_lists(&self) -> CellSet {
        let noted = self.notes().cells();
        if noted == !self.digits().filled() { noted - self.hand_noted() } else { CellSet::EMPTY }
    }

    /// What the rules allow, narrowed to the notes in the cells that have some.
    pub(crate) fn candidates(&self) -> CandidateSet {
        let notes = self.notes();
        let narrowed = notes.cells() - self.hand_noted();
        self.digits().candidates() - (CandidateSet::product(narrowed, DigitSet::ALL) - notes)
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self { givens, progress: None }
    }
}
