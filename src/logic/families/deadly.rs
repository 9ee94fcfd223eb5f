//! Cells that must not all keep to a few digits, and what follows from the ways out that they have.

use super::choices::{cell_items, each_choice};
use super::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) corners: CellSet,
    pub(super) pair: DigitSet,
    /// The corners that can be something outside the pair. One of them must be.
    pub(super) roof: CellSet,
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
struct Deadly(Shape, Escape);

impl Shape {
    fn extras(&self, board: &Board) -> DigitSet {
        board.options_of(self.roof) - self.pair
    }

    pub(super) fn try_extra_digits(self, finds: &mut Finds) {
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

    pub(super) fn try_subsets(self, house: House, finds: &mut Finds) {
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

    pub(super) fn try_confined(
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

impl Shape {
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
        let Self(shape, escape) = *self;
        let is_in_line = |cells: CellSet| !cells.shared_houses().is_empty();
        match escape {
            Escape::Alone => 1,
            Escape::OneDigit(digit) if is_in_line(shape.roof & board.places(digit)) => 2,
            Escape::Subset { .. } => 3,
            Escape::Confined { .. } if is_in_line(shape.roof) => 4,
            Escape::OneDigit(_) => 5,
            Escape::Confined { .. } => 6,
        }
    }
}

impl Pattern for Deadly {
    fn premise(&self) -> CandidateSet {
        let whole = |cells: CellSet| CandidateSet::product(cells, DigitSet::ALL);
        let Self(Shape { corners, roof, .. }, escape) = *self;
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
        let Self(shape @ Shape { corners, pair, roof }, escape) = *self;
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
                why.push(format!("So {} must be {}.", or(roof), or(shape.extras(board))));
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
                    why.push(shape.forcing(supposed, digit, houses));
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
