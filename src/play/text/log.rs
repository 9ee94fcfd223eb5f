//! A game's log, in a few words an entry.

use crate::play::game::{LogEntry, LogEvent, MoveKind};

/// Gives nothing for what is not a move.
pub(crate) fn log_line(entry: &LogEntry) -> Option<String> {
    let made = match &entry.event {
        LogEvent::Made(made) => made,
        LogEvent::Undid => return Some("undo".into()),
        LogEvent::Redid => return Some("redo".into()),
        _ => return None,
    };
    let name = match made.kind {
        MoveKind::Setup => return None,
        MoveKind::Digit => "",
        MoveKind::Note => "note",
        MoveKind::CornerMark => "mark",
        MoveKind::Erase => "erase",
        MoveKind::FillNotes => "all notes",
        MoveKind::ClearNotes => "clear notes",
        MoveKind::Colour => "colour",
        MoveKind::Bookmark => "bookmark",
        MoveKind::Return => "to bookmark",
        MoveKind::Hint => "hint",
        MoveKind::Singles | MoveKind::Finish => "singles",
        MoveKind::Reveal => "reveal",
        MoveKind::Solve => "solve",
        MoveKind::Rewind => "go back",
        MoveKind::Restart => "restart",
    };
    let only = made.cells().only();
    let Some(change) = made.changes.iter().find(|change| Some(change.cell) == only) else {
        return Some(name.into());
    };
    let line = match change.after.digit().filter(|_| change.after.entry != change.before.entry) {
        Some(digit) => format!("{} = {digit} {name}", change.cell),
        None => format!("{} {name}", change.cell),
    };
    Some(line.trim_end().into())
}
