//! Uniqueness: four cells in two rows, two columns and two boxes, none of them given, cannot all hold
//! the same two digits. The digits could be swapped, and the puzzle would have a second solution.

use std::sync::LazyLock;

use super::choices::{cell_items, each_choice};
use super::prelude::*;

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    corners: CellSet,
    pair: DigitSet,
    /// The corners that can be something outside the pair. One of them must be.
    roof: CellSet,
}

/// How it is known what the roof does.
#[derive(Clone, Copy, Debug)]
enum Escape {
    /// Type 1: the roof is one cell.
    Alone,
    /// Types 2 and 5: it has one extra digit.
    OneDigit(Digit),
    /// Type 3: its extra digits form a naked subset with these cells.
    Subset { house: House, partners: CellSet, digits: DigitSet },
    /// Types 4 and 6, and the hidden rectangle: in these houses, a digit keeps to the corners.
    Confined { digit: Digit, houses: HouseSet },
}

#[derive(Debug)]
struct Deadly(Rectangle, Escape);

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

/// Rectangles of open cells, in which some corner has only the pair and the deadly pattern still fits.
fn open_rectangles(board: &Board) -> impl Iterator<Item = Rectangle> + '_ {
    let pairs = board.cells_with_options(2);
    let open = CORNERS.iter().filter(|corners| corners.is_subset(board.open()));
    open.flat_map(move |&corners| {
        (corners & pairs).iter().filter_map(move |anchor| {
            let pair = board.options(anchor);
            let roof: CellSet =
                corners.iter().filter(|&cell| !board.options(cell).is_subset(pair)).collect();
            let fits = corners.iter().all(|cell| board.options(cell).intersects(pair));
            (fits && (corners - roof).first() == Some(anchor)).then_some(Rectangle {
                corners,
                pair,
                roof,
            })
        })
    })
}

pub(in crate::logic) fn unique(finds: &mut Finds) {
    for rectangle in open_rectangles(finds.board) {
        rectangle.try_extra_digits(finds);
        if rectangle.roof.len() != 2 {
            continue;
        }
        let Rectangle { corners, pair, roof } = rectangle;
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

pub(in crate::logic) fn hidden(finds: &mut Finds) {
    for rectangle in open_rectangles(finds.board).filter(|rectangle| rectangle.roof.len() > 1) {
        let Rectangle { corners, pair, roof } = rectangle;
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

/// The same idea, when the player has already filled two or three of the corners.
pub(in crate::logic) fn avoidable(finds: &mut Finds) {
    let board = finds.board;
    for &corners in CORNERS.iter().filter(|corners| !corners.intersects(board.givens())) {
        let (roof, filled) = (corners & board.open(), corners - board.open());
        let pair: DigitSet = filled.iter().filter_map(|cell| board.digits()[cell]).collect();
        let side_by_side = !roof.shared_houses().is_empty();
        if pair.len() == 2
            && side_by_side
            && roof.iter().all(|cell| board.options(cell).intersects(pair))
        {
            Rectangle { corners, pair, roof }.try_extra_digits(finds);
        }
    }
}

impl Rectangle {
    fn extras(&self, board: &Board) -> DigitSet {
        board.options_of(self.roof) - self.pair
    }

    fn try_extra_digits(self, finds: &mut Finds) {
        if self.roof.len() == 1 {
            finds.forbid(
                finds.floor(),
                CandidateSet::product(self.roof, self.pair),
                Deadly(self, Escape::Alone),
            );
        } else if let Some(digit) = self.extras(finds.board).only() {
            let forbidden = CandidateSet::of_digit(
                digit,
                (self.roof & finds.board.places(digit)).common_peers(),
            );
            finds.forbid(finds.floor(), forbidden, Deadly(self, Escape::OneDigit(digit)));
        }
    }

    fn try_subsets(self, house: House, finds: &mut Finds) {
        let extras = self.extras(finds.board);
        let items = cell_items(finds.board, house.cells() - self.roof);
        for count in 1..items.len() {
            each_choice(
                &items,
                count,
                |digits| (digits | extras).len() <= count + 1,
                |partners, digits| {
                    let (digits, cells) = (digits | extras, partners | self.roof);
                    let mut forbidden = CandidateSet::EMPTY;
                    for digit in digits {
                        forbidden[digit] =
                            (cells & finds.board.places(digit)).common_peers() - cells;
                    }
                    let escape = Escape::Subset { house, partners, digits };
                    finds.forbid(finds.floor().plus(count), forbidden, Deadly(self, escape));
                },
            );
        }
    }

    fn try_confined(
        self,
        digit: Digit,
        houses: HouseSet,
        forbidden: CandidateSet,
        rating: Rating,
        finds: &mut Finds,
    ) {
        let mut places = houses.iter().map(|house| finds.board.places_in(house, digit));
        // A house that has the digit already has no places for it, and forces nothing.
        if places.all(|cells| !cells.is_empty() && cells.is_subset(self.corners)) {
            finds.forbid(rating, forbidden, Deadly(self, Escape::Confined { digit, houses }));
        }
    }
}

impl Rectangle {
    /// Says what would force each corner in turn into the pair.
    fn forcing(&self, supposed: Candidate, confined: Digit, houses: HouseSet) -> String {
        let mut known = vec![supposed];
        let mut text = format!("If {} were {}:", supposed.cell, supposed.digit);
        let mut index = 0;
        while let Some(&from) = known.get(index) {
            let Some(digit) = (self.pair - from.digit).only() else { break };
            for cell in self.corners & from.cell.peers() {
                let line = CellSet::from_iter([from.cell, cell]).shared_houses() & houses;
                let reason = match line.first() {
                    _ if known.iter().any(|earlier| earlier.cell == cell) => continue,
                    _ if !self.roof.contains(cell) => "its only other candidate".to_owned(),
                    Some(house) if digit == confined => {
                        format!("the only other place for it in {house}")
                    }
                    _ => continue,
                };
                let joint = if known.len() == 1 { "" } else { ";" };
                text += &format!("{joint} {cell} would be {digit}, {reason}");
                known.push(Candidate { cell, digit });
            }
            index += 1;
        }
        text + "."
    }
}

impl Deadly {
    fn type_number(&self, board: &Board) -> usize {
        let Self(rectangle, escape) = *self;
        let is_in_line = |cells: CellSet| !cells.shared_houses().is_empty();
        match escape {
            Escape::Alone => 1,
            Escape::OneDigit(digit) if is_in_line(rectangle.roof & board.places(digit)) => 2,
            Escape::Subset { .. } => 3,
            Escape::Confined { .. } if is_in_line(rectangle.roof) => 4,
            Escape::OneDigit(_) => 5,
            Escape::Confined { .. } => 6,
        }
    }
}

impl Pattern for Deadly {
    fn premise(&self) -> CandidateSet {
        let whole = |cells: CellSet| CandidateSet::product(cells, DigitSet::ALL);
        let Self(Rectangle { corners, roof, .. }, escape) = *self;
        match escape {
            Escape::Alone => whole(corners - roof),
            Escape::OneDigit(_) => whole(corners),
            Escape::Subset { partners, .. } => whole(corners | partners),
            Escape::Confined { digit, houses } => {
                whole(corners - roof) | CandidateSet::of_digit(digit, houses.cells())
            }
        }
    }

    fn size(&self) -> usize {
        match self.1 {
            Escape::Alone => 3,
            Escape::Subset { partners, .. } => 4 + partners.len(),
            _ => 4,
        }
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self(rectangle @ Rectangle { corners, pair, roof }, escape) = *self;
        let board = step.board();
        let victims = cannot_be(step.victims());
        let mut diagram = Diagram {
            region: corners,
            cells: corners,
            digits: DigitSet::ALL,
            supports: *board.candidates() & CandidateSet::product(corners, pair),
            ..Diagram::default()
        };
        let mut why = vec![format!(
            "{} lie in two rows, two columns and two boxes, and none is a given. If all four were {}, \
             the two digits could swap, and the puzzle would have two solutions.",
            and(corners),
            or(pair),
        )];
        let extras = board.within(roof) - diagram.supports;
        match escape {
            Escape::Alone => {
                why.push(format!(
                    "Only {} can be anything else, so it must be: {victims}.",
                    and(roof)
                ));
                diagram.trues = extras;
            }
            Escape::OneDigit(digit) => {
                let holders = extras.cells();
                why.push(format!("The only way out is for {} to be {digit}.", or(holders)));
                let sees = words::sees(step.victims().cells());
                why.push(format!("{sees} each such corner, so {victims}."));
                diagram.trues = extras;
            }
            Escape::Subset { house, partners, digits } => {
                why.push(format!("So {} must be {}.", or(roof), or(rectangle.extras(board))));
                why.push(format!(
                    "That cell and {} are then {} cells of {house} with only {} between them. So {victims}.",
                    and(partners),
                    words::number(partners.len() + 1),
                    and(digits)
                ));
                diagram.cover = house.cells();
                diagram.cells |= partners;
                diagram.trues = extras | board.within(partners);
            }
            Escape::Confined { digit, houses } => {
                why.push(format!(
                    "In {}, {digit} can only go in those corners.",
                    words::houses(houses)
                ));
                if let Some(supposed) = step.victims().iter().next() {
                    why.push(rectangle.forcing(supposed, digit, houses));
                }
                let likewise = if step.victims().cells().len() > 1 {
                    " The other way round is the same."
                } else {
                    ""
                };
                why.push(format!("That is the forbidden pattern.{likewise} So {victims}."));
                diagram.cover = houses.cells();
                for house in houses {
                    let places = board.places_in(house, digit);
                    let one = CellSet::from_iter(places.first());
                    let [from, to] =
                        [one, places - one].map(|cells| CandidateSet::of_digit(digit, cells));
                    diagram.lines.extend(Line::between(from, to, true));
                }
            }
        }
        let name = step.technique().title();
        Explanation {
            title: match step.technique() {
                Technique::UniqueRectangle => format!("{name}, type {}", self.type_number(board)),
                _ => name.to_owned(),
            },
            clue: words::there_is(name, pair),
            whereabouts: format!(
                "Look at {}. They must not all end up as {}. What prevents it?",
                and(corners),
                or(pair)
            ),
            why,
            notation: None,
            diagram,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::logic::every_instance;

    /// Rows and columns count from 1 here, as in r4c2.
    fn candidates(cells: &[(usize, usize)], digits: &str) -> CandidateSet {
        let cells = cells.iter().map(|&(row, column)| Cell::at(row - 1, column - 1)).collect();
        CandidateSet::product(cells, digits.chars().filter_map(Digit::from_char).collect())
    }

    /// The rating and the removals of each unique rectangle on an empty grid that lacks `gone`.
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
