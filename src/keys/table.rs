//! The key table. Digits are not in it: they, and Alt with them, always mean what they say.

use super::Action::{self, *};
use super::Direction::*;

/// A heading of the help screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Moving,
    Writing,
    Helping,
    Game,
}

impl Group {
    pub(crate) const ALL: [(Self, &str); 4] = [
        (Self::Writing, "Write"),
        (Self::Helping, "Get help"),
        (Self::Game, "Game"),
        (Self::Moving, "Move"),
    ];
}

pub(crate) struct Binding {
    pub(crate) group: Group,
    pub(crate) action: Action,
    /// As the settings file calls it.
    pub(crate) name: &'static str,
    /// The default keys, separated by spaces.
    pub(crate) keys: &'static str,
    pub(crate) meaning: &'static str,
}

macro_rules! bindings {
    ($($group:ident $name:literal $keys:literal $meaning:literal => $action:expr;)*) => {
        &[$(Binding { group: Group::$group, action: $action, name: $name, keys: $keys, meaning: $meaning },)*]
    };
}

pub(crate) const BINDINGS: &[Binding] = bindings! {
    Writing  "erase"        "0 Backspace Delete"  "Erase"                       => Erase;
    Writing  "notes-mode"   "n"                   "Notes mode on or off"        => NotesMode;
    Writing  "fill-notes"   "a"                   "Fill in all notes"           => FillNotes;
    Writing  "undo"         "u"                   "Undo"                        => Undo;
    Writing  "redo"         "r"                   "Redo"                        => Redo;
    Helping  "hint"         "H"                   "Hint; again for more"        => Hint;
    Helping  "check"        "c"                   "Check your digits"           => Check;
    Helping  "rewind"       "b"                   "Back to before a mistake"    => Rewind;
    Helping  "reveal"       "R"                   "Reveal this cell"            => Reveal;
    Helping  "solve"        "S"                   "Solve the puzzle"            => Solve;
    Game     "pause"        "p"                   "Pause"                       => Pause;
    Game     "new-game"     "N"                   "New game"                    => NewGame;
    Game     "restart"      "X"                   "Restart this puzzle"         => Restart;
    Game     "help"         "?"                   "Keys"                        => Help;
    Game     "confirm"      "Enter Space"         "Choose"                      => Confirm;
    Game     "close"        "Esc"                 "Close what is open"          => Close;
    Game     "suspend"      "Ctrl+Z"              "Suspend"                     => Suspend;
    Game     "quit"         "q Ctrl+C"            "Quit"                        => Quit;
    Moving   "left"         "Left h"              "Left"                        => Move(Left);
    Moving   "down"         "Down j"              "Down"                        => Move(Down);
    Moving   "up"           "Up k"                "Up"                          => Move(Up);
    Moving   "right"        "Right l"             "Right"                       => Move(Right);
    Moving   "scroll-down"  "J PgDn"              "Scroll text down"            => ScrollDown;
    Moving   "scroll-up"    "K PgUp"              "Scroll text up"              => ScrollUp;
};
