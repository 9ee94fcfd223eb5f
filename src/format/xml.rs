//! OpenSudoku's XML: `<game data="…"/>`, wherever it stands.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::Fault;
use super::sequence::Sequence;
use super::syntax::{DEEPEST, Lines, SyntaxError};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, Notes, Position};

pub(super) fn read(text: &str, mut lines: Lines, out: &mut Sequence) -> Result<(), SyntaxError> {
    let (mut reader, mut depth, mut games) = (Reader::from_str(text), 0usize, Vec::new());
    let fault = loop {
        let line = lines.at(reader.buffer_position() as usize);
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == DEEPEST => break Fault::TooDeep(DEEPEST),
            Ok(Event::Start(element)) => {
                depth += 1;
                games.extend(game(&element).map(|game| (line, game)));
            }
            Ok(Event::Empty(element)) => games.extend(game(&element).map(|game| (line, game))),
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => {
                games.into_iter().for_each(|(line, game)| out.outcome(line, game));
                return Ok(());
            }
            Ok(Event::Eof) => {
                break Fault::Unreadable("this is not valid XML: it ends inside an element".into());
            }
            Ok(_) => {}
            Err(error) => break Fault::Unreadable(format!("this is not valid XML: {error:.100}")),
        }
    };
    Err(SyntaxError {
        error: fault.at(lines.at(reader.buffer_position() as usize)),
        is_cut_short: true,
    })
}

fn game(element: &BytesStart) -> Option<Result<Position, Fault>> {
    (element.local_name().as_ref() == "game").then_some(())?;
    let data = element
        .try_get_attribute("data")
        .ok()
        .flatten()
        .and_then(|data| data.normalized_value(Default::default()).ok());
    let unreadable = || Fault::Unreadable("this game's data is missing or damaged".into());
    Some(match data {
        Some(data) if data.contains('|') => saved_game(&data).ok_or_else(unreadable),
        Some(data) => data.trim().parse::<Grid>().map(Position::from).map_err(Fault::from),
        None => Err(unreadable()),
    })
}

/// `version: N`, and then a value, a note and whether it is editable for each cell.
fn saved_game(data: &str) -> Option<Position> {
    let (version, cells) =
        data.trim().strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    let mut fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let (mut givens, mut digits, mut notes) = (Grid::EMPTY, Grid::EMPTY, Notes::EMPTY);
    for cell in Cell::all() {
        let (value, note, editable) = (fields.next()?, fields.next()?, fields.next()?);
        let grid = if editable == "0" { &mut givens } else { &mut digits };
        grid[cell] = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
        // The first version lists the digits, and later ones set a bit for each.
        let noted: DigitSet = if version == "1" || note == "-" {
            note.chars().filter_map(Digit::from_char).collect()
        } else {
            let mask: u16 = note.parse().ok()?;
            Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect()
        };
        noted.iter().for_each(|digit| notes.insert(Candidate { cell, digit }));
    }
    Some(Position::in_progress(givens, digits, notes))
}
