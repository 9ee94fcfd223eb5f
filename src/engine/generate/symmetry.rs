//! The symmetries that the pattern of a puzzle's givens can have.

use crate::engine::grid::{Cell, CellSet};

/// A symmetry of the pattern of cells that hold givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The pattern is the same when turned upside down.
    #[default]
    HalfTurn,
    /// The pattern is the same when turned by a right angle.
    QuarterTurn,
    /// The pattern is the same with left and right swapped.
    Mirror,
    /// The pattern is the same with top and bottom swapped.
    Flip,
    /// The pattern is the same with rows and columns swapped.
    Diagonal,
    /// The pattern need not have any symmetry.
    None,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] =
        [Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal, Self::None];

    pub(crate) fn name(self) -> &'static str {
        ["half-turn", "quarter-turn", "mirror", "flip", "diagonal", "none"][self as usize]
    }

    /// Returns the orbit of `cell`: the cell itself, and the others that must be givens if it is.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let images = std::iter::successors(Some(cell), |&at| {
            Some(self.image(at)).filter(|&next| next != cell)
        });
        images.collect()
    }

    /// Returns the cell to which one turn or reflection takes `cell`.
    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::HalfTurn => Cell::at(8 - row, 8 - column),
            Self::QuarterTurn => Cell::at(column, 8 - row),
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Flip => Cell::at(8 - row, column),
            Self::Diagonal => Cell::at(column, row),
            Self::None => cell,
        }
    }
}
