//! Unique, hidden and avoidable rectangles. Four cells in two rows, two columns and two boxes, none
//! of them given, cannot all keep to the same two digits. The digits could be swapped, and the
//! puzzle would have a second solution.

use std::sync::LazyLock;

use super::deadly::Shape;
use super::prelude::*;

/// Every set of four cells that lies in two rows, two columns and two boxes.
static CORNERS: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
    let diagonals = Cell::all().flat_map(|first| Cell::all().map(move |last| (first, last)));
    diagonals
        .filter(|(first, last)| first.row() < last.row() && first.column() < last.column())
        .filter(|(first, last)| {
            (first.row() / 3 == last.row() / 3) != (first.column() / 3 == last.column() / 3)
        })
        .map(|(first, last)| {
            [
                first,
                Cell::at(first.row(), last.column()),
                Cell::at(last.row(), first.column()),
                last,
            ]
        })
        .map(CellSet::from_iter)
        .collect()
});

/// Returns the rectangles of empty cells in which some corner has only two candidates, and every
/// corner has at least one of that pair.
fn open_rectangles(board: &Board) -> impl Iterator<Item = Shape> + '_ {
    let pairs = board.cells_with_options(2);
    let open = CORNERS.iter().filter(|corners| corners.is_subset(board.open()));
    open.flat_map(move |&corners| {
        (corners & pairs).iter().filter_map(move |anchor| {
            let pair = board.options(anchor);
            let roof: CellSet =
                corners.iter().filter(|&cell| !board.options(cell).is_subset(pair)).collect();
            let fits = corners.iter().all(|cell| board.options(cell).intersects(pair));
            (fits && (corners - roof).first() == Some(anchor)).then_some(Shape {
                corners,
                swappable: pair,
                roof,
            })
        })
    })
}

pub(in crate::engine::logic) fn unique(finds: &mut Finds) {
    for rectangle in open_rectangles(finds.board) {
        rectangle.try_extra_digits(finds);
        if rectangle.roof.len() != 2 {
            continue;
        }
        let Shape { corners, swappable: pair, roof } = rectangle;
        for house in roof.shared_houses() {
            rectangle.try_subsets(house, finds);
            for digit in pair {
                rectangle.try_confined(
                    digit,
                    HouseSet::of(house),
                    CandidateSet::product(roof, pair - digit),
                    finds.floor(),
                    finds,
                );
            }
        }
        if roof.shared_houses().is_empty() {
            for (digit, kind) in
                pair.iter().flat_map(|digit| [(digit, HouseKind::Row), (digit, HouseKind::Column)])
            {
                let lines = corners.iter().map(|corner| House::around(corner, kind)).collect();
                rectangle.try_confined(
                    digit,
                    lines,
                    CandidateSet::of_digit(digit, roof),
                    finds.floor().plus(3),
                    finds,
                );
            }
        }
    }
}

pub(in crate::engine::logic) fn hidden(finds: &mut Finds) {
    for rectangle in open_rectangles(finds.board).filter(|rectangle| rectangle.roof.len() > 1) {
        let Shape { corners, swappable: pair, roof } = rectangle;
        for anchor in corners - roof {
            let Some(opposite) = (corners - anchor.peers() - anchor).only() else { continue };
            let lines = opposite.houses().into_iter().skip(1).collect();
            for digit in pair {
                let forbidden = CandidateSet::product(CellSet::of(opposite), pair - digit);
                rectangle.try_confined(digit, lines, forbidden, finds.floor(), finds);
            }
        }
    }
}

/// Finds avoidable rectangles, in which the player has already filled two or three of the corners.
pub(in crate::engine::logic) fn avoidable(finds: &mut Finds) {
    let board = finds.board;
    for &corners in CORNERS.iter().filter(|corners| !corners.intersects(board.givens())) {
        let (roof, filled) = (corners & board.open(), corners - board.open());
        let pair: DigitSet = filled.iter().filter_map(|cell| board.digits()[cell]).collect();
        let side_by_side = !roof.shared_houses().is_empty();
        if pair.len() == 2
            && side_by_side
            && roof.iter().all(|cell| board.options(cell).intersects(pair))
        {
            Shape { corners, swappable: pair, roof }.try_extra_digits(finds);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::Grid;
    use crate::engine::logic::every_instance;

    /// Returns `digits` in each of `cells`, whose rows and columns count from 1, as in r4c2.
    fn candidates(cells: &[(usize, usize)], digits: &str) -> CandidateSet {
        let cells = cells.iter().map(|&(row, column)| Cell::at(row - 1, column - 1)).collect();
        CandidateSet::product(cells, digits.chars().filter_map(Digit::from_char).collect())
    }

    /// Returns the rating and the removals of each unique rectangle on an empty grid that lacks the
    /// candidates `gone`.
    fn found_without(gone: CandidateSet) -> Vec<(Rating, CandidateSet)> {
        let empty = Board::new(&Grid::EMPTY.into());
        let board = empty.with_candidates(*empty.candidates() - gone);
        let steps = every_instance(&board, Technique::UniqueRectangle);
        steps.iter().map(|step| (step.rating(), step.victims())).collect()
    }

    #[test]
    fn type_3_makes_a_naked_subset_of_the_extra_digits() {
        // The floor is 12 and 12, the roof is 123 and 124, and r4c5 is 34.
        let gone = candidates(&[(1, 1), (1, 2)], "3456789")
            | candidates(&[(4, 1)], "456789")
            | candidates(&[(4, 2)], "356789")
            | candidates(&[(4, 5)], "1256789");
        let rest_of_row = [(4, 3), (4, 4), (4, 6), (4, 7), (4, 8), (4, 9)];
        assert_eq!(found_without(gone), [(Rating(46), candidates(&rest_of_row, "34"))]);
        assert_eq!(found_without(gone - candidates(&[(4, 5)], "5")), []);
    }

    #[test]
    fn type_6_takes_a_confined_digit_from_a_diagonal_roof() {
        let floor = candidates(&[(1, 1), (4, 2)], "3456789");
        let roof = [(1, 2), (4, 1)];
        let corners = candidates(&[(1, 1), (1, 2), (4, 1), (4, 2)], "1");
        for kind in [HouseKind::Row, HouseKind::Column] {
            // In the line through this corner, 1 keeps to the rectangle.
            let confine = |corner: Cell| {
                let line = House::around(corner, kind).cells();
                CandidateSet::of_digit(Digit::from_index(0), line) - corners
            };
            let one_line = floor | confine(Cell::at(0, 0));
            let both_lines = one_line | confine(Cell::at(3, 1));
            assert_eq!(found_without(both_lines), [(Rating(48), candidates(&roof, "1"))]);
            assert_eq!(found_without(one_line), []);
        }
    }
}
