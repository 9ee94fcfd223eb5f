//! What a grid means after the one before it: another puzzle, its solution, or progress on it.

use std::mem;

use super::{Fault, Found, Item, ReadError};
use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit, Grid, Notes, Position};

/// The part of an `.sdk` file that the next rows belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Puzzle,
    State,
    /// With the number of rows read.
    PencilMarks(usize),
    Colours(usize),
}

#[derive(Default)]
pub(super) struct Sequence {
    items: Vec<Item>,
    /// How many grids and faults there have been.
    count: usize,
    /// The last puzzle, while its solution may still follow. It is empty where any would do.
    unsolved: Option<Grid>,
    /// A drawn puzzle that progress may follow, and whether it has been given out already.
    held: Option<(Found, bool)>,
    /// A grid that adds digits to the held one. It is progress if pencil marks follow.
    fuller: Option<Found>,
    section: Section,
}

impl Sequence {
    pub(super) fn outcome(&mut self, line: usize, outcome: Result<Position, Fault>) {
        match outcome {
            Ok(position) => self.whole(line, position),
            Err(fault) => self.fail(fault.at(line)),
        }
    }

    /// A position that nothing will be added to.
    pub(super) fn whole(&mut self, line: usize, position: Position) {
        if !self.is_solution(&position.givens()) {
            self.flush();
            self.items.push(Ok(Found { line, position }));
        }
    }

    pub(super) fn drawn(&mut self, line: usize, position: Position) {
        let digits = position.digits();
        let extends = |earlier: &Position| earlier.digits().departures_from(&digits).is_empty();
        let held = self.held.as_ref().map(|(held, _)| &held.position);
        let continued = held.filter(|held| extends(held) && held.notes().is_empty()).cloned();
        if mem::take(&mut self.section) == Section::State && self.count > 0 {
            self.amend(|held| Position::in_progress(held.givens(), digits, held.notes()));
        } else if continued.is_some() && !position.notes().is_empty() {
            self.add_pencil_marks(&position);
        } else if !self.is_solution(&position.givens()) {
            let found = Found { line, position };
            if self.fuller.is_none() && continued.is_some_and(|held| held.digits() != digits) {
                self.fuller = Some(found);
            } else {
                self.flush();
                self.held = Some((found, false));
            }
        }
    }

    /// A lone digit among them is only a note, unless a grid before had it placed.
    fn add_pencil_marks(&mut self, marks: &Position) {
        let digits = marks.digits();
        let is_earlier =
            |fuller: &mut Found| fuller.position.digits().departures_from(&digits).is_empty();
        let placed = self.fuller.take_if(is_earlier).map(|fuller| fuller.position.digits());
        let notes = marks.notes() | digits.entries().collect();
        self.amend(|held| {
            Position::in_progress(held.givens(), placed.unwrap_or(held.digits()), notes)
        });
    }

    /// Reads a line of a section that is not a grid of digits, and tells whether it was one.
    pub(super) fn takes_line(&mut self, line: usize, text: &str) -> bool {
        match self.section {
            Section::PencilMarks(9) | Section::Colours(9) | Section::Puzzle | Section::State => {
                return false;
            }
            _ if text.is_empty() || text.starts_with('[') => return false,
            Section::Colours(row) => self.section = Section::Colours(row + 1),
            Section::PencilMarks(row) => {
                self.section = Section::PencilMarks(row + 1);
                let fields = Vec::from_iter(text.split(','));
                if fields.len() != 9 {
                    self.fail(Fault::RowWidth(fields.len()).at(line));
                }
                let mut notes = Notes::EMPTY;
                for (column, field) in (0..9).zip(fields) {
                    for digit in field.chars().filter_map(Digit::from_char) {
                        notes.insert(Candidate::new(Cell::at(row, column), digit));
                    }
                }
                self.amend(|held| {
                    Position::in_progress(held.givens(), held.digits(), held.notes() | notes)
                });
            }
        }
        true
    }

    /// Prose is passed over, but for the headings of sections and Simple Sudoku's list of moves.
    pub(super) fn prose(&mut self, text: &str) {
        match &*text.to_ascii_lowercase() {
            "[puzzle]" => {
                self.flush();
                (self.section, self.unsolved) = (Section::Puzzle, None);
            }
            "[state]" => self.section = Section::State,
            "[pencilmarks]" => self.section = Section::PencilMarks(0),
            "[colours]" | "[colors]" => self.section = Section::Colours(0),
            // A book has its solutions at the back.
            title if self.count > 0 && title.split([' ', ':']).next() == Some("solution") => {
                self.unsolved = Some(Grid::EMPTY);
            }
            _ if self.held.is_some() && text.starts_with(['I', 'E']) => {
                self.amend(|held| replay(held, text).unwrap_or_else(|| held.clone()))
            }
            _ => {}
        }
    }

    pub(super) fn fail(&mut self, error: ReadError) {
        self.flush();
        self.count += 1;
        self.unsolved = None;
        self.section = if self.section == Section::State { Section::Puzzle } else { self.section };
        self.items.push(Err(error));
    }

    /// For a fault in something with empty cells. A solution that follows must not take its place.
    pub(super) fn fail_unsolved(&mut self, error: ReadError) {
        self.fail(error);
        self.unsolved = Some(Grid::EMPTY);
    }

    pub(super) fn flush(&mut self) {
        if let Some((held, given)) = self.held.take() {
            self.items
                .extend((!given).then_some(held).into_iter().chain(self.fuller.take()).map(Ok));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn take_items(&mut self, eagerly: bool) -> Vec<Item> {
        if let Some((held, given @ false)) = self.held.as_mut().filter(|_| eagerly) {
            *given = true;
            self.items.push(Ok(held.clone()));
        }
        let room = self.items.len();
        mem::replace(&mut self.items, Vec::with_capacity(room))
    }

    /// Notes the grid as the latest puzzle, unless it is the solution of the one before.
    fn is_solution(&mut self, grid: &Grid) -> bool {
        self.count += 1;
        let before = mem::replace(&mut self.unsolved, (!grid.is_full()).then_some(*grid));
        self.unsolved.is_none()
            && before.is_some_and(|puzzle| {
                puzzle.departures_from(grid).is_empty() && grid.conflicts().is_empty()
            })
    }

    /// Changes the last drawn puzzle.
    fn amend(&mut self, change: impl FnOnce(&Position) -> Position) {
        if let Some(found) = self.fuller.as_mut().or(self.held.as_mut().map(|(held, _)| held)) {
            found.position = change(&found.position);
        }
    }
}

/// `I`, a cell from 00 to 80 and a digit places it. `E`, a cell, two more figures and digits removes them.
fn replay(position: &Position, entry: &str) -> Option<Position> {
    entry.bytes().skip(1).all(|byte| byte.is_ascii_digit()).then_some(())?;
    let index: usize = entry.get(1..3)?.parse().ok()?;
    let cell = Cell::new(index / 9, index % 9)?;
    let (mut digits, mut notes) = (position.digits(), position.notes());
    if entry.starts_with('I') {
        digits[cell] = Digit::from_char(entry[3..].parse().ok()?);
        notes = notes & digits.candidates();
    } else {
        let removed = entry.get(5..)?.chars().filter_map(Digit::from_char);
        let removed: CandidateSet = removed.map(|digit| Candidate { cell, digit }).collect();
        notes = position.candidates() - removed;
    }
    Some(Position::in_progress(position.givens(), digits, notes))
}
