//! A move as a line of text: its kind, and each square that it changed, as the square became.
//!
//! `digit r1c3=4 r2c3n27` places a 4, and leaves the notes 2 and 7 in the cell below.

use std::sync::Arc;

use crate::game::{Author, CellState, Colour, Entry, History, Move, MoveKind};
use crate::grid::{Cell, Digit};

const KINDS: [(MoveKind, &str); 13] = [
    (MoveKind::Setup, "setup"),
    (MoveKind::Digit, "digit"),
    (MoveKind::Note, "note"),
    (MoveKind::Erase, "erase"),
    (MoveKind::FillNotes, "fill-notes"),
    (MoveKind::Colour, "paint"),
    (MoveKind::Bookmark, "bookmark"),
    (MoveKind::Return, "return"),
    (MoveKind::Hint, "hint"),
    (MoveKind::Reveal, "reveal"),
    (MoveKind::Solve, "solve"),
    (MoveKind::Rewind, "rewind"),
    (MoveKind::Restart, "restart"),
];

/// The codes of the moves last saved, so that saving a long game costs little more than writing it.
#[derive(Default)]
pub(super) struct Codes(Vec<(Arc<Move>, String)>);

impl Codes {
    /// Those of the moves made, and then of those undone.
    pub(super) fn of(&mut self, history: &History) -> Vec<&str> {
        let moves = history.made().iter().chain(history.undone());
        let known = self
            .0
            .iter()
            .zip(moves.clone())
            .take_while(|((old, _), new)| Arc::ptr_eq(old, new))
            .count();
        self.0.truncate(known);
        self.0.extend(moves.skip(known).map(|made| (made.clone(), encode(made))));
        self.0.iter().map(|(_, code)| code.as_str()).collect()
    }
}

fn encode(made: &Move) -> String {
    let mut code = String::from_iter(
        KINDS.iter().filter(|(kind, _)| *kind == made.kind).map(|(_, name)| *name),
    );
    for change in &made.changes {
        let CellState { entry, notes, ruled_out, colour, note_colours } = change.after;
        let [row, column] = [change.cell.row(), change.cell.column()]
            .map(|index| Digit::from_index(index).to_char());
        code.extend([' ', 'r', row, 'c', column]);
        if let Some(Entry { digit, author }) = entry {
            code.extend([if author == Author::Helper { '+' } else { '=' }, digit.to_char()]);
        }
        for (tag, digits) in [('n', notes), ('x', ruled_out)] {
            code.extend(
                (!digits.is_empty())
                    .then_some(tag)
                    .into_iter()
                    .chain(digits.iter().map(Digit::to_char)),
            );
        }
        code.extend(colour.into_iter().flat_map(|colour| ['p', colour.number().to_char()]));
        for (digit, colour) in Digit::all().zip(note_colours) {
            code.extend(
                colour
                    .into_iter()
                    .flat_map(|colour| ['k', digit.to_char(), colour.number().to_char()]),
            );
        }
    }
    code
}

pub(super) fn decode(code: &str) -> Option<(MoveKind, Vec<(Cell, CellState)>)> {
    let mut words = code.split(' ');
    let name = words.next()?;
    let &(kind, _) = KINDS.iter().find(|(_, known)| *known == name)?;
    let change = |word: &str| {
        word.split_at_checked(4).and_then(|(name, parts)| cell(name).zip(square(parts)))
    };
    Some((kind, words.map(change).collect::<Option<_>>()?))
}

pub(super) fn cell(name: &str) -> Option<Cell> {
    match *name.as_bytes() {
        [b'r', row, b'c', column] => {
            Cell::new(row.wrapping_sub(b'1').into(), column.wrapping_sub(b'1').into())
        }
        _ => None,
    }
}

fn square(mut parts: &str) -> Option<CellState> {
    let mut square = CellState::default();
    while let Some((tag, rest)) = parts.split_at_checked(1) {
        let (digits, rest) = rest
            .split_at(rest.find(|symbol| Digit::from_char(symbol).is_none()).unwrap_or(rest.len()));
        let mut digits = digits.chars().filter_map(Digit::from_char);
        match tag {
            "=" => square.entry = Some(Entry { digit: digits.next()?, author: Author::Player }),
            "+" => square.entry = Some(Entry { digit: digits.next()?, author: Author::Helper }),
            "n" => square.notes = digits.by_ref().collect(),
            "x" => square.ruled_out = digits.by_ref().collect(),
            "p" => square.colour = Some(Colour::numbered(digits.next()?)?),
            "k" => {
                let digit = digits.next()?;
                square.note_colours[digit.index()] = Some(Colour::numbered(digits.next()?)?);
            }
            _ => return None,
        }
        parts = digits.next().is_none().then_some(rest)?;
    }
    parts.is_empty().then_some(square)
}
