use crate::grid::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Something that the player asks for. Each screen gives it a meaning, or ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    Digit(Digit),
    Note(Digit),
    Erase,
    NotesMode,
    FillNotes,
    Undo,
    Redo,
    Restart,
    Hint,
    Reveal,
    Check,
    Rewind,
    Solve,
    Pause,
    NewGame,
    Help,
    ScrollUp,
    ScrollDown,
    Confirm,
    Close,
    Suspend,
    Quit,
}
