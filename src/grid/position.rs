use super::{CandidateSet, Grid};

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
}

impl Position {
    /// Where `digits` or `notes` contradict a given, the given stands.
    pub(crate) fn in_progress(givens: Grid, digits: Grid, notes: Notes) -> Self {
        let digits = Grid::from_fn(|cell| givens[cell].or(digits[cell]));
        let notes: Notes = notes.iter().filter(|note| digits[note.cell].is_none()).collect();
        let started = digits != givens || !notes.is_empty();
        Self { givens, progress: started.then(|| Box::new(Progress { digits, notes })) }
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

    /// What the rules allow, narrowed to the notes in the cells that have some.
    pub(crate) fn candidates(&self) -> CandidateSet {
        let (allowed, notes) = (self.digits().candidates(), self.notes());
        allowed - (CandidateSet::product(notes.cells(), super::DigitSet::ALL) - notes)
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self { givens, progress: None }
    }
}
