//! What each cell shows, whatever the size of the board.

use std::ops::{Index, IndexMut};

use crate::diagnosis::Diagnosis;
use crate::game::{Author, Colour, PlayerGrid, Stage};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::{Diagram, Role, Step};
use crate::ui::theme::Element;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::ui) struct CellView {
    pub(in crate::ui) digit: Option<(Digit, Element)>,
    pub(in crate::ui) author: Option<Author>,
    /// A mark on each side of the digit, so that no meaning rests on colour.
    pub(in crate::ui) flank: Option<char>,
    pub(in crate::ui) notes: [Option<Element>; Digit::COUNT],
    pub(in crate::ui) corner_marks: [Option<Element>; Digit::COUNT],
    pub(in crate::ui) fill: Option<Element>,
    /// A mark in the spare corner.
    pub(in crate::ui) label: Option<(char, Element)>,
    /// Struck through as a whole, in place of its notes.
    pub(in crate::ui) crossed: bool,
}

impl CellView {
    pub(in crate::ui) fn has_notes(&self) -> bool {
        self.notes.iter().chain(&self.corner_marks).any(Option::is_some)
    }
}

pub(in crate::ui) struct BoardView {
    cells: [CellView; Cell::COUNT],
    pub(in crate::ui) cursor: Option<Cell>,
}

impl BoardView {
    pub(in crate::ui) fn blank() -> Self {
        Self { cells: [CellView::default(); Cell::COUNT], cursor: None }
    }

    pub(in crate::ui) fn of(grid: &PlayerGrid) -> Self {
        let mut view = Self::blank();
        for cell in Cell::all() {
            view[cell].author = grid[cell].entry.map(|entry| entry.author);
            view[cell].digit = grid[cell].entry.map(|entry| {
                let element = match entry.author {
                    Author::Given => Element::Given,
                    Author::Player => Element::Entry,
                    Author::Helper => Element::Revealed,
                };
                (entry.digit, element)
            });
        }
        view.set_notes(&grid.notes(), Some(Element::Note));
        for mark in grid.corner_marks().iter() {
            view[mark.cell].corner_marks[mark.digit.index()] = Some(Element::Corner);
        }
        view
    }

    pub(in crate::ui) fn of_digits(digits: &Grid, givens: CellSet) -> Self {
        let mut view = Self::blank();
        for Candidate { cell, digit } in digits.entries() {
            view[cell].author = givens.contains(cell).then_some(Author::Given);
            view[cell].digit =
                Some((digit, if givens.contains(cell) { Element::Given } else { Element::Entry }));
        }
        view
    }

    /// Adds the player's colours. Each has a shape too, which goes in the cell's corner.
    pub(in crate::ui) fn show_colours(&mut self, grid: &PlayerGrid) {
        for cell in Cell::all() {
            if let Some(colour) = grid[cell].colour {
                self[cell].fill = Some(colour.into());
                self[cell].label = Some((shape(colour), colour.into()));
            }
            for (note, colour) in self[cell].notes.iter_mut().zip(grid[cell].note_colours) {
                *note = colour.map(Element::from).or(*note);
            }
        }
    }

    pub(in crate::ui) fn fill(&mut self, cells: CellSet, element: Element) {
        for cell in cells {
            self[cell].fill = Some(element);
        }
    }

    /// Lights up a digit wherever it is placed or noted.
    pub(in crate::ui) fn highlight(&mut self, digit: Digit) {
        for view in &mut self.cells {
            if view.digit.is_some_and(|(shown, _)| shown == digit) {
                view.fill = Some(Element::Same);
            }
            if let Some(note) = &mut view.notes[digit.index()] {
                *note = Element::Same;
            }
            if let Some(mark) = &mut view.corner_marks[digit.index()] {
                *mark = Element::LitCorner;
            }
        }
    }

    pub(in crate::ui) fn flag(&mut self, cells: CellSet, flank: char, element: Element) {
        for cell in cells {
            let view = &mut self[cell];
            view.flank = Some(flank);
            view.fill = Some(element);
            view.digit = view.digit.map(|(digit, _)| (digit, element));
        }
    }

    /// Marks where the trouble with these givens is.
    pub(in crate::ui) fn show_diagnosis(&mut self, givens: &Grid, diagnosis: Option<&Diagnosis>) {
        let clashing = givens.clashing_cells();
        if !clashing.is_empty() {
            self.flag(clashing, '!', Element::Conflict);
        } else if let Some(Diagnosis::Unsolvable { suspects }) = diagnosis {
            self.flag(*suspects, '?', Element::Wrong);
        } else if let Some(undecided) = diagnosis.and_then(|known| known.undecided(givens)) {
            self.fill(undecided.cells(), Element::Region);
            self.set_notes(&undecided, Some(Element::Note));
        }
    }

    /// Draws as much of a step as this stage gives away.
    pub(in crate::ui) fn show_step(&mut self, step: &Step, diagram: &Diagram, stage: Stage) {
        if stage == Stage::Why {
            self.fill(diagram.cover, Element::Cover);
        }
        self.fill(diagram.region, Element::Region);
        if stage == Stage::Where {
            return;
        }

        // The candidates that the reasoning uses replace the player's notes of those digits.
        let in_view = CandidateSet::product(CellSet::ALL, diagram.digits);
        self.set_notes(&in_view, None);
        for mark in in_view.iter() {
            self[mark.cell].corner_marks[mark.digit.index()] = None;
        }
        self.set_notes(&(in_view & *step.board().candidates()), Some(Element::Note));
        if stage == Stage::What {
            return;
        }

        self.fill(diagram.cells, Element::Pattern);
        for candidate in step.board().candidates().iter() {
            match diagram.role(candidate) {
                Some(Role::Key) => self.set_note(candidate, Some(Element::Key)),
                Some(Role::Counter) => self.set_note(candidate, Some(Element::Counter)),
                None => {}
            }
        }
        self.set_notes(&step.victims(), Some(Element::Victim));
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

    pub(in crate::ui) fn notes_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|digit| self[cell].notes[digit.index()].is_some()).collect()
    }

    fn set_notes(&mut self, notes: &CandidateSet, element: Option<Element>) {
        for note in notes.iter() {
            self.set_note(note, element);
        }
    }

    fn set_note(&mut self, Candidate { cell, digit }: Candidate, element: Option<Element>) {
        self[cell].notes[digit.index()] = element;
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.cells[cell.index()]
    }
}

pub(in crate::ui) fn shape(colour: Colour) -> char {
    ['●', '▲', '■', '◆'][colour as usize]
}
