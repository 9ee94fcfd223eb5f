//! What each cell shows, whatever the size of the board.

use std::ops::{Index, IndexMut};

use super::theme::Element;
use crate::game::{Author, Colour, PlayerGrid, Stage};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::{Diagram, Role, Step};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellView {
    pub(super) digit: Option<(Digit, Element)>,
    /// A mark on each side of the digit, so that no meaning rests on colour.
    pub(super) flank: Option<char>,
    pub(super) notes: [Option<Element>; Digit::COUNT],
    pub(super) fill: Option<Element>,
    /// A mark in the spare corner.
    pub(super) label: Option<(char, Element)>,
    /// Struck through as a whole, in place of its notes.
    pub(super) crossed: bool,
}

pub(super) struct BoardView {
    looks: [CellView; Cell::COUNT],
    pub(super) cursor: Option<Cell>,
}

impl BoardView {
    pub(super) fn blank() -> Self {
        Self { looks: [CellView::default(); Cell::COUNT], cursor: None }
    }

    pub(super) fn of(grid: &PlayerGrid) -> Self {
        let mut view = Self::blank();
        for cell in Cell::all() {
            view[cell].digit = grid[cell].entry.map(|entry| {
                let element = match entry.author {
                    Author::Given => Element::Given,
                    Author::Player => Element::Entry,
                    Author::Helper => Element::Revealed,
                };
                (entry.digit, element)
            });
        }
        view.ink_notes(&grid.notes(), Some(Element::Note));
        view
    }

    pub(super) fn of_digits(digits: &Grid, givens: CellSet) -> Self {
        let mut view = Self::blank();
        for Candidate { cell, digit } in digits.entries() {
            view[cell].digit =
                Some((digit, if givens.contains(cell) { Element::Given } else { Element::Entry }));
        }
        view
    }

    /// Adds the player's colours. Each has a shape too, which goes in the cell's corner.
    pub(super) fn show_paint(&mut self, grid: &PlayerGrid) {
        let shape = |colour: Colour| (['●', '▲', '■', '◆'][colour as usize], Element::from(colour));
        for cell in Cell::all() {
            let (look, square) = (&mut self[cell], grid[cell]);
            look.fill = square.colour.map(Element::from).or(look.fill);
            look.label = square.colour.map(shape);
            for (note, colour) in look.notes.iter_mut().zip(square.note_colours) {
                *note = colour.map(Element::from).or(*note);
            }
        }
    }

    pub(super) fn fill(&mut self, cells: CellSet, element: Element) {
        cells.iter().for_each(|cell| self[cell].fill = Some(element));
    }

    /// Lights up a digit wherever it is placed or noted.
    pub(super) fn highlight(&mut self, digit: Digit) {
        for look in &mut self.looks {
            if look.digit.is_some_and(|(shown, _)| shown == digit) {
                look.fill = Some(Element::Same);
            }
            let note = &mut look.notes[digit.index()];
            *note = note.and(Some(Element::Same));
        }
    }

    pub(super) fn flag(&mut self, cells: CellSet, flank: char, element: Element) {
        for cell in cells {
            let look = &mut self[cell];
            (look.flank, look.fill) = (Some(flank), Some(element));
            look.digit = look.digit.map(|(digit, _)| (digit, element));
        }
    }

    /// Draws as much of a step as this stage gives away.
    pub(super) fn show_step(&mut self, step: &Step, diagram: &Diagram, stage: Stage) {
        if stage == Stage::Why {
            self.fill(diagram.cover, Element::Cover);
        }
        self.fill(diagram.region, Element::Region);
        if stage == Stage::Where {
            return;
        }

        // The candidates that the reasoning uses replace the player's notes of those digits.
        let in_view = CandidateSet::product(CellSet::ALL, diagram.digits);
        self.ink_notes(&in_view, None);
        self.ink_notes(&(in_view & *step.board().candidates()), Some(Element::Note));
        if stage == Stage::What {
            return;
        }

        self.fill(diagram.cells, Element::Pattern);
        for candidate in step.board().candidates().iter() {
            match diagram.role(candidate) {
                Some(Role::Key) => self.ink_note(candidate, Some(Element::Key)),
                Some(Role::Counter) => self.ink_note(candidate, Some(Element::Counter)),
                None => {}
            }
        }
        self.ink_notes(&step.victims(), Some(Element::Victim));
        for cell in Cell::all() {
            let loses = !step.victims().digits_at(cell).is_empty();
            self[cell].label =
                diagram.label(cell).or(loses.then_some('×')).map(|label| (label, Element::Label));
            self[cell].crossed = diagram.crossed.contains(cell);
        }
        // Where the reasoning is about candidates, those of the cell stay in view.
        if let Some(Candidate { cell, digit }) =
            step.placement().filter(|_| diagram.digits.is_empty())
        {
            self[cell].digit = Some((digit, Element::Key));
            self[cell].flank = Some('*');
        }
    }

    pub(super) fn notes_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|digit| self[cell].notes[digit.index()].is_some()).collect()
    }

    fn ink_notes(&mut self, notes: &CandidateSet, element: Option<Element>) {
        notes.iter().for_each(|note| self.ink_note(note, element));
    }

    fn ink_note(&mut self, Candidate { cell, digit }: Candidate, element: Option<Element>) {
        self[cell].notes[digit.index()] = element;
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.looks[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.looks[cell.index()]
    }
}
