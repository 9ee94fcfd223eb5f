//! A game as JSON. It is a log of moves, which is replayed in full before it is trusted.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::move_code;
use super::slot::{Saved, Slot};
use crate::game::{Drill, Game, GameData, GameId, HelpUsed};
use crate::grid::Cell;
use crate::puzzle::Puzzle;

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub(super) enum SaveError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is from a newer release (format version {0})")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

/// All that every version promises to have.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SaveV1<Code> {
    version: u32,
    id: String,
    puzzle: String,
    level: String,
    daily: Option<Date>,
    practice: Option<PracticeV1>,
    elapsed_ms: u64,
    help: HelpV1,
    won: bool,
    #[serde(default)]
    cursor: Option<String>,
    moves: Vec<Code>,
    undone: Vec<Code>,
}

#[derive(Serialize, Deserialize)]
struct PracticeV1 {
    technique: String,
    misses: usize,
    passed: bool,
}

#[derive(Serialize, Deserialize)]
struct HelpV1 {
    hints: usize,
    reveals: usize,
    checks: usize,
    solved: bool,
    /// Techniques and cells.
    taught: Vec<(String, String)>,
}

pub(super) fn encode(Saved { game, cursor, .. }: &Saved, codes: &mut move_code::Codes) -> String {
    let mut moves = codes.of(game.history());
    let undone = moves.split_off(game.history().made().len());
    let HelpUsed { hints, reveals, checks, solved, ref taught } = *game.help();
    let taught =
        taught.iter().map(|(technique, cell)| (technique.to_string(), cell.to_string())).collect();
    let save = SaveV1 {
        version: VERSION,
        id: game.id().to_string(),
        puzzle: game.puzzle().givens().to_string(),
        level: game.level().to_string(),
        daily: game.daily(),
        practice: game.drill().map(|Drill { technique, misses, passed }| PracticeV1 {
            technique: technique.to_string(),
            misses,
            passed,
        }),
        elapsed_ms: game.elapsed().as_millis().try_into().unwrap_or(u64::MAX),
        help: HelpV1 { hints, reveals, checks, solved, taught },
        won: game.data().won,
        cursor: Some(cursor.to_string()),
        moves,
        undone,
    };
    serde_json::to_string_pretty(&save).expect("strings and numbers always serialise") + "\n"
}

pub(super) fn read(path: &Path, slot: Slot) -> Result<Saved, SaveError> {
    decode(&fs::read(path)?, slot)
}

pub(super) fn decode(bytes: &[u8], slot: Slot) -> Result<Saved, SaveError> {
    let damaged = |error: &dyn std::fmt::Display| SaveError::Damaged(error.to_string());
    match serde_json::from_slice::<Header>(bytes).map_err(|error| damaged(&error))?.version {
        VERSION => replay(bytes, slot).map_err(|error| damaged(&error)),
        version if version > VERSION => Err(SaveError::Newer(version)),
        _ => Err(damaged(&"no such version")),
    }
}

fn replay(bytes: &[u8], slot: Slot) -> Result<Saved, Box<dyn std::error::Error>> {
    let save: SaveV1<String> = serde_json::from_slice(bytes)?;
    let puzzle = Puzzle::new(save.puzzle.parse()?)?;
    let mut data = GameData::new(save.id.parse::<GameId>()?, puzzle, save.level.parse()?);
    for (number, code) in (1..).zip(save.moves.iter().chain(&save.undone)) {
        let is_possible = move_code::decode(code)
            .is_some_and(|(kind, cells)| data.history.replay(kind, cells, &puzzle));
        if !is_possible {
            return Err(format!("move {number} is impossible").into());
        }
    }
    for _ in &save.undone {
        data.history.undo();
    }

    let HelpV1 { hints, reveals, checks, solved, taught } = save.help;
    data.help = HelpUsed { hints, reveals, checks, solved, taught: Vec::new() };
    for (technique, cell) in taught {
        let cell = move_code::cell(&cell).ok_or("a hint's cell is unknown")?;
        data.help.taught.push((technique.parse()?, cell));
    }
    if let Some(PracticeV1 { technique, misses, passed }) = save.practice {
        data.drill = Some(Drill { technique: technique.parse()?, misses, passed });
    }
    data.daily = save.daily;
    data.elapsed = Duration::from_millis(save.elapsed_ms);
    data.won = save.won;
    let cursor = save.cursor.and_then(|name| move_code::cell(&name)).unwrap_or(Cell::FIRST);
    Ok(Saved { slot, game: Game::new(data), cursor })
}
