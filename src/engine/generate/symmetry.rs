use crate::engine::grid::{Cell, CellSet};

/// A way in which the pattern of givens looks the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Turned upside down.
    #[default]
    HalfTurn,
    /// Turned by a right angle.
    QuarterTurn,
    /// With left and right swapped.
    Mirror,
    /// With top and bottom swapped.
    Flip,
    /// With rows and columns swapped.
    Diagonal,
    /// None.
    None,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] =
        [Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Flip, Self::Diagonal, Self::None];

    pub(crate) fn name(self) -> &'static str {
        ["half-turn", "quarter-turn", "mirror", "flip", "diagonal", "none"][self as usize]
    }

    /// The cells that must be givens if this one is.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let images = std::iter::successors(Some(cell), |&at| {
            Some(self.image(at)).filter(|&next| next != cell)
        });
        images.collect()
    }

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
