//! Reads the game IDs of Solo, from Simon Tatham's puzzle collection: `3x3:a3d1_9…`.

use super::Fault;
use crate::engine::grid::{Grid, Position};

/// Reads a game ID, or a link to one. Returns `None` if the word is neither.
pub(super) fn read(word: &str) -> Option<Result<Position, Fault>> {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id).trim_matches(['"', ',']);
    id.starts_with(|symbol: char| symbol.is_ascii_digit()).then_some(())?;
    let (parameters, description) =
        id.split_once([':', '#']).filter(|(_, description)| !description.is_empty())?;
    let (side, flags) = match *parameters.as_bytes() {
        [across @ b'2'..=b'9', b'x', down @ b'1'..=b'9', ref flags @ ..] => {
            (usize::from(across - b'0') * usize::from(down - b'0'), flags)
        }
        [side @ b'2'..=b'9', b'j', ..] => (usize::from(side - b'0'), &parameters.as_bytes()[1..]),
        _ => return None,
    };
    flags.first().is_none_or(u8::is_ascii_lowercase).then_some(())?;
    let variant = [(b'k', "Killer"), (b'j', "Jigsaw"), (b'x', "Diagonal (X)")]
        .into_iter()
        .find(|(flag, _)| flags.contains(flag));
    Some(match variant {
        Some((_, name)) => Err(Fault::Variant(format!("{name} Sudoku"))),
        None if side != 9 => Err(Fault::Size(side, side)),
        None if id.contains('#') => Err(Fault::Unreadable(
            "this is a Solo random seed, which holds no grid; copy the game ID instead".into(),
        )),
        None => expand(description),
    })
}

/// Reads the cells of an ID. A letter is a run of blanks, and `_` only keeps two digits apart.
fn expand(description: &str) -> Result<Position, Fault> {
    let mut cells = String::new();
    for symbol in description.chars().filter(|&symbol| symbol != '_') {
        match ('a'..='z').position(|letter| letter == symbol) {
            Some(index) => cells += &".".repeat(index + 1),
            None => cells.push(symbol),
        }
    }
    Ok(cells.parse::<Grid>()?.into())
}
