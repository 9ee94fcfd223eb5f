//! What each cell shows, whatever the size of the board.

use std::ops::{Index, IndexMut};

use super::theme::Ink;
use crate::game::{Author, Paint, Sheet, Stage};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::{Diagram, Role, Step};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub(super) digit: Option<(Digit, Ink)>,
    /// A mark on each side of the digit, so that no meaning rests on colour.
    pub(super) flank: Option<char>,
    pub(super) notes: [Option<Ink>; Digit::COUNT],
    pub(super) fill: Option<Ink>,
    /// A mark in the spare corner.
    pub(super) label: Option<(char, Ink)>,
    /// Struck through as a whole, in place of its notes.
    pub(super) crossed: bool,
}

pub(super) struct Scene {
    looks: [Look; Cell::COUNT],
    pub(super) cursor: Option<Cell>,
}

impl Scene {
    pub(super) fn blank() -> Self {
        Self { looks: [Look::default(); Cell::COUNT], cursor: None }
    }

    pub(super) fn of(sheet: &Sheet) -> Self {
        let mut scene = Self::blank();
        for cell in Cell::all() {
            scene[cell].digit = sheet[cell].entry.map(|entry| {
                let ink = match entry.author {
                    Author::Given => Ink::Given,
                    Author::Player => Ink::Entry,
                    Author::Helper => Ink::Revealed,
                };
                (entry.digit, ink)
            });
        }
        scene.ink_notes(&sheet.notes(), Some(Ink::Note));
        scene
    }

    pub(super) fn of_digits(digits: &Grid, givens: CellSet) -> Self {
        let mut scene = Self::blank();
        for Candidate { cell, digit } in digits.entries() {
            scene[cell].digit =
                Some((digit, if givens.contains(cell) { Ink::Given } else { Ink::Entry }));
        }
        scene
    }

    /// Adds the player's colours. Each has a shape too, which goes in the cell's corner.
    pub(super) fn show_paint(&mut self, sheet: &Sheet) {
        let shape = |paint: Paint| (['●', '▲', '■', '◆'][paint as usize], Ink::from(paint));
        for cell in Cell::all() {
            let (look, square) = (&mut self[cell], sheet[cell]);
            look.fill = square.paint.map(Ink::from).or(look.fill);
            look.label = square.paint.map(shape);
            for (note, paint) in look.notes.iter_mut().zip(square.note_paint) {
                *note = paint.map(Ink::from).or(*note);
            }
        }
    }

    pub(super) fn fill(&mut self, cells: CellSet, ink: Ink) {
        cells.iter().for_each(|cell| self[cell].fill = Some(ink));
    }

    /// Lights up a digit wherever it is placed or noted.
    pub(super) fn highlight(&mut self, digit: Digit) {
        for look in &mut self.looks {
            if look.digit.is_some_and(|(shown, _)| shown == digit) {
                look.fill = Some(Ink::Same);
            }
            let note = &mut look.notes[digit.index()];
            *note = note.and(Some(Ink::Same));
        }
    }

    pub(super) fn flag(&mut self, cells: CellSet, flank: char, ink: Ink) {
        for cell in cells {
            let look = &mut self[cell];
            (look.flank, look.fill) = (Some(flank), Some(ink));
            look.digit = look.digit.map(|(digit, _)| (digit, ink));
        }
    }

    /// Draws as much of a step as this stage gives away.
    pub(super) fn show_step(&mut self, step: &Step, diagram: &Diagram, stage: Stage) {
        if stage == Stage::Why {
            self.fill(diagram.cover, Ink::Cover);
        }
        self.fill(diagram.region, Ink::Region);
        if stage == Stage::Where {
            return;
        }

        // The candidates that the reasoning uses replace the player's notes of those digits.
        let in_view = CandidateSet::product(CellSet::ALL, diagram.digits);
        self.ink_notes(&in_view, None);
        self.ink_notes(&(in_view & *step.board().candidates()), Some(Ink::Note));
        if stage == Stage::What {
            return;
        }

        self.fill(diagram.cells, Ink::Pattern);
        for candidate in step.board().candidates().iter() {
            match diagram.role(candidate) {
                Some(Role::Key) => self.ink_note(candidate, Some(Ink::Key)),
                Some(Role::Counter) => self.ink_note(candidate, Some(Ink::Counter)),
                None => {}
            }
        }
        self.ink_notes(&step.victims(), Some(Ink::Victim));
        for cell in Cell::all() {
            let loses = !step.victims().digits_at(cell).is_empty();
            self[cell].label =
                diagram.label(cell).or(loses.then_some('×')).map(|label| (label, Ink::Label));
            self[cell].crossed = diagram.crossed.contains(cell);
        }
        // Where the reasoning is about candidates, those of the cell stay in view.
        if let Some(Candidate { cell, digit }) =
            step.placement().filter(|_| diagram.digits.is_empty())
        {
            self[cell].digit = Some((digit, Ink::Key));
            self[cell].flank = Some('*');
        }
    }

    pub(super) fn notes_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|digit| self[cell].notes[digit.index()].is_some()).collect()
    }

    fn ink_notes(&mut self, notes: &CandidateSet, ink: Option<Ink>) {
        notes.iter().for_each(|note| self.ink_note(note, ink));
    }

    fn ink_note(&mut self, Candidate { cell, digit }: Candidate, ink: Option<Ink>) {
        self[cell].notes[digit.index()] = ink;
    }
}

impl Index<Cell> for Scene {
    type Output = Look;

    fn index(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }
}

impl IndexMut<Cell> for Scene {
    fn index_mut(&mut self, cell: Cell) -> &mut Look {
        &mut self.looks[cell.index()]
    }
}
