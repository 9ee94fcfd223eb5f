//! The bivalue universal grave (BUG). If every empty cell has two candidates, and every candidate
//! has two places in each house, the board has no solution or several. So on a board that would be
//! a grave without a few *extra* candidates, one of the extras is true.

use super::choices::each_choice;
use super::prelude::*;

/// The most extra candidates that the finder allows. Players do not look for a grave with more.
const MOST_EXTRAS: usize = 8;

#[derive(Debug)]
struct Grave {
    /// The candidates without which the board would be a grave.
    extras: CandidateSet,
    open: CellSet,
    /// A digit that a house needs in one of the two cells that have the extras.
    needed: Option<(Digit, House)>,
}

pub(in crate::engine::logic) fn find(finds: &mut Finds) {
    let board = finds.board;
    let crowded = board.open() - board.cells_with_options(2);
    let counts = || crowded.iter().map(|cell| board.options(cell).len());
    if !crowded.is_empty()
        && counts().all(|count| count > 2)
        && counts().map(|count| count - 2).sum::<usize>() <= MOST_EXTRAS
    {
        choose_extras(crowded, CandidateSet::EMPTY, finds);
    }
}

/// Tries each way to leave two candidates in each of the `crowded` cells.
fn choose_extras(crowded: CellSet, extras: CandidateSet, finds: &mut Finds) {
    let board = finds.board;
    let Some(cell) = crowded.first() else { return offer_if_grave(extras, finds) };
    // Taking out the extras must not leave a house with one place for a digit. So a digit's only
    // other place must be in a cell that can have it as an extra too.
    let may_be_extra = |&digit: &Digit| {
        let partner = |house: House| (board.places_in(house, digit) - cell).only();
        cell.houses().into_iter().filter_map(partner).all(|other| board.options(other).len() > 2)
    };
    let digits = board.options(cell).iter().filter(may_be_extra);
    let items = Vec::from_iter(digits.map(|digit| (DigitSet::of(digit), DigitSet::EMPTY)));
    each_choice(
        &items,
        board.options(cell).len() - 2,
        |_| true,
        |digits, _| {
            let more = extras | CandidateSet::product(CellSet::of(cell), digits);
            choose_extras(crowded - cell, more, finds);
        },
    );
}

/// Offers the deductions that follow from one of `extras` being true, if the board would be a grave
/// without them.
fn offer_if_grave(extras: CandidateSet, finds: &mut Finds) {
    let board = finds.board;
    let rest = *board.candidates() - extras;
    let twice_or_never = |house: House| {
        Digit::all().all(|digit| matches!((rest[digit] & house.cells()).len(), 0 | 2))
    };
    if !House::all().all(twice_or_never) {
        return;
    }
    let grave = |needed: Option<(Digit, House)>| Grave { extras, open: board.open(), needed };
    if let [only] = Vec::from_iter(extras.iter())[..] {
        return finds.place(finds.floor(), only, grave(None));
    }
    let rating = finds.floor().plus(1);
    let common_foes = extras.iter().map(Candidate::foes).reduce(|all, foes| all & foes);
    finds.forbid(rating, common_foes.unwrap_or_default(), grave(None));

    let cells = extras.cells();
    for house in cells.shared_houses().iter().filter(|_| cells.len() == 2) {
        for digit in
            (!extras.digits()).iter().filter(|&digit| board.places_in(house, digit) == cells)
        {
            let forbidden = CandidateSet::product(cells, DigitSet::ALL - digit) - extras;
            finds.forbid(rating, forbidden, grave(Some((digit, house))));
        }
    }
}

impl Pattern for Grave {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.open, DigitSet::ALL)
    }

    fn size(&self) -> usize {
        3 + self.extras.iter().count()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { extras, needed, .. } = *self;
        let cells = extras.cells();
        let each = |cell: Cell| format!("{cell} is {}", or(extras.digits_at(cell)));
        let board = step.board();
        let mut diagram = Diagram { region: cells, digits: DigitSet::ALL, ..Diagram::of(extras) };
        let mut odd_ones = Vec::new();
        for Candidate { cell, digit } in extras.iter() {
            let row = House::around(cell, HouseKind::Row);
            let places = board.places_in(row, digit);
            odd_ones.push(format!("{row} has {} {digit}s", words::number(places.len())));
            diagram.supports |= CandidateSet::of_digit(digit, places);
            diagram.cover |= row.cells();
        }
        odd_ones.dedup();
        let mut why = vec![
            format!(
                "Every empty cell has two candidates, except {}: {}.",
                and(cells),
                and(odd_ones)
            ),
            format!(
                "Without the {} there, each row, column and box would have two of each candidate. In any \
                 solution, every cell could then change to its other candidate, and make a second solution.",
                and(extras.digits())
            ),
            format!("The puzzle has only one, so {}.", or(cells.iter().map(each))),
        ];
        let victims = cannot_be(step.victims());
        if let Some((digit, house)) = needed {
            why.push(format!(
                "The {digit} of {house} can only go in one of the two, so the other takes its marked digit. So {victims}."
            ));
            diagram.cover = house.cells();
            diagram.supports |= CandidateSet::of_digit(digit, cells);
        } else if step.placement().is_none() {
            why.push(format!("Whichever it is, {victims}."));
            let ends = Vec::from_iter(extras.iter().map(CandidateSet::from));
            diagram.lines = Line::to_victims(&ends, step.victims());
        }
        Explanation {
            title: format!("BUG+{}", extras.iter().count()),
            clue: "There is a BUG, a bivalue universal grave: nearly every empty cell has two candidates.".into(),
            whereabouts: format!(
                "Look at {}, for candidates that appear three times in a house where all others appear twice.",
                and(cells)
            ),
            why,
            notation: None,
            diagram,
        }
    }
}
