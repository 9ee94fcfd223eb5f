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
    /// Moves, and adds the cell to the selection.
    Extend(Direction),
    NextEmpty,
    PreviousEmpty,
    NextBox,
    PreviousBox,
    Digit(Digit),
    Note(Digit),
    Erase,
    NotesMode,
    FillNotes,
    Undo,
    Redo,
    Restart,
    DigitFirst,
    Select,
    ColourCell,
    ColourNote,
    ClearColours,
    Bookmark,
    Return,
    Hint,
    Reveal,
    Check,
    Rewind,
    Solve,
    Watch,
    Learn,
    Menu,
    Pause,
    NewGame,
    Edit,
    Share,
    Games,
    Statistics,
    Settings,
    Help,
    ScrollUp,
    ScrollDown,
    Confirm,
    Close,
    Suspend,
    Quit,
}
