//! The game under way: the cursor, and what the digit keys write.

use crate::app::context::Context;
use crate::app::cursor::{Cursor, CursorMove};
use crate::app::input::{Gesture, Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::game::{Command, Feedback, Game, GameKind, Hint};
use crate::grid::{Candidate, Cell, Digit};
use crate::keys::Action;
use crate::logic::Technique;
use crate::text;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputMode {
    Digits,
    Notes,
    Colours,
}

pub(crate) struct PlayScreen {
    cursor: Cursor,
    mode: InputMode,
    /// In digit-first input, the digit that is written in cell after cell.
    chosen_digit: Option<Digit>,
}

pub(in crate::app) enum Intent {
    Move(CursorMove),
    Write(Digit, InputMode),
    /// Goes to the cell, and writes the chosen digit there.
    WriteChosen(Cell, InputMode),
    Erase,
    Choose(Digit),
    ToggleDigitFirst,
    ToggleMode(InputMode),
    /// Leaves the selection or a mode.
    Cancel,
    Command(Command),
    Open(Destination),
    Practise(Technique),
}

impl PlayScreen {
    pub(in crate::app) fn new(cursor: Cell) -> Self {
        Self { cursor: Cursor::at(cursor), mode: InputMode::Digits, chosen_digit: None }
    }

    pub(crate) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(crate) fn mode(&self) -> InputMode {
        self.mode
    }

    /// What a digit key would write now. In several cells at once, a digit can only be a note.
    pub(crate) fn writes(&self) -> InputMode {
        let is_several = self.cursor.cells().len() > 1;
        if self.mode == InputMode::Digits && is_several { InputMode::Notes } else { self.mode }
    }

    pub(crate) fn chosen_digit(&self) -> Option<Digit> {
        self.chosen_digit
    }

    fn action_intent(&self, action: Action, context: &Context) -> Option<Intent> {
        let game = &context.game;
        let is_digit_first = self.chosen_digit.is_some();
        Some(match action {
            Action::Digit(digit) if is_digit_first => Intent::Choose(digit),
            Action::Digit(digit) => Intent::Write(digit, self.mode),
            Action::Note(digit) => Intent::Write(digit, InputMode::Notes),
            Action::Confirm if is_digit_first => Intent::WriteChosen(self.cursor.cell, self.mode),
            Action::Confirm => {
                Intent::Practise(game.drill().filter(|drill| drill.passed)?.technique)
            }
            Action::Erase => Intent::Erase,
            Action::NotesMode => Intent::ToggleMode(InputMode::Notes),
            Action::ColourNote => Intent::ToggleMode(InputMode::Colours),
            Action::DigitFirst => Intent::ToggleDigitFirst,
            Action::Close if game.hint().is_none() => Intent::Cancel,
            Action::Pause => Intent::Open(Destination::Paused),
            Action::Learn => {
                Intent::Open(subject(game).map_or(Destination::Syllabus(None), Destination::Lesson))
            }
            _ => {
                let command = self.command(action, context.feedback).map(Intent::Command);
                return command
                    .or(CursorMove::of(action).map(Intent::Move))
                    .or(Destination::of(action).map(Intent::Open));
            }
        })
    }

    /// A command that held back goes through if its key is pressed again at once.
    fn command(&self, action: Action, last: Option<Feedback>) -> Option<Command> {
        Some(match (action, last) {
            (Action::FillNotes, Some(Feedback::KeptOwnNotes(_))) => Command::RefillNotes,
            (Action::FillNotes, _) => Command::FillNotes,
            (Action::Solve, Some(Feedback::NoSolution(_))) => Command::SolveOverMistakes,
            (Action::Solve, _) => Command::Solve,
            (Action::Undo, _) => Command::Undo,
            (Action::Redo, _) => Command::Redo,
            (Action::Restart, _) => Command::Restart,
            (Action::ColourCell, _) => Command::ColourCells(self.cursor.cells()),
            (Action::ClearColours, _) => Command::ClearColours,
            (Action::Bookmark, _) => Command::SetBookmark,
            (Action::Return, _) => Command::ReturnToBookmark,
            (Action::Hint, _) => Command::Hint,
            (Action::Close, _) => Command::CloseHint,
            (Action::Reveal, _) => Command::Reveal(self.cursor.cell),
            (Action::Check, _) => Command::Check,
            (Action::Rewind, _) => Command::Rewind,
            _ => return None,
        })
    }

    /// A right click writes a note where a left one would write the chosen digit.
    fn pointer_intent(&self, cell: Cell, gesture: Gesture) -> Option<Intent> {
        match (gesture, self.chosen_digit) {
            (Gesture::Click, Some(_)) => Some(Intent::WriteChosen(cell, self.mode)),
            (Gesture::RightClick, Some(_)) => Some(Intent::WriteChosen(cell, InputMode::Notes)),
            (Gesture::Click | Gesture::RightClick, None) => {
                Some(Intent::Move(CursorMove::To(cell)))
            }
            (Gesture::Drag, None) => Some(Intent::Move(CursorMove::ExtendTo(cell))),
            _ => None,
        }
    }

    fn write(&mut self, digit: Digit, mode: InputMode) -> Transition {
        let cells = self.cursor.cells();
        self.cursor.stop_selecting();
        Transition::Apply(match (mode, cells.only()) {
            (InputMode::Colours, _) => Command::ColourNotes(cells, digit),
            (InputMode::Digits, Some(cell)) => Command::Place(Candidate { cell, digit }),
            (InputMode::Digits | InputMode::Notes, _) => Command::ToggleNote(cells, digit),
        })
    }

    /// Writing a digit over itself takes it out again.
    fn write_chosen(&mut self, cell: Cell, mode: InputMode, game: &Game) -> Transition {
        if cell != self.cursor.cell {
            self.cursor.make(CursorMove::To(cell), game.grid().empty_cells());
        }
        match self.chosen_digit {
            Some(digit) if mode == InputMode::Digits && game.digits()[cell] == Some(digit) => {
                self.erase()
            }
            Some(digit) => self.write(digit, mode),
            None => Transition::Stay,
        }
    }

    fn erase(&mut self) -> Transition {
        self.cursor.stop_selecting();
        Transition::Apply(Command::Erase(self.cursor.cells()))
    }

    /// It starts with the digit under the cursor, or else the first that is not finished.
    fn toggle_digit_first(&mut self, game: &Game) {
        let digits = game.digits();
        let unfinished = Digit::all().find(|&digit| digits.cells_with(digit).len() < 9);
        self.chosen_digit = match self.chosen_digit {
            Some(_) => None,
            None => digits[self.cursor.cell].or(unfinished),
        };
    }

    /// Leaves one thing at a time, the most recent kind first.
    fn cancel(&mut self) {
        if self.cursor.has_selection() {
            self.cursor.drop_selection();
        } else if self.mode == InputMode::Colours {
            self.mode = InputMode::Digits;
        } else {
            self.chosen_digit = None;
        }
    }

    /// An expert's tool appears in the key bar only while it is in use.
    fn tools_in_use(&self, game: &Game) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if self.chosen_digit.is_some() {
            hints.push(KeyHint::new(Action::Confirm, "write it"));
            hints.push(KeyHint::new(Action::DigitFirst, "cell first"));
        } else if game.drill().is_some_and(|drill| drill.passed) {
            hints.push(KeyHint::new(Action::Confirm, "next position"));
        }
        if self.cursor.has_selection() {
            hints.push(KeyHint::new(Action::Close, "unselect"));
            hints.push(KeyHint::new(Action::Erase, "erase"));
        }
        if self.mode == InputMode::Colours {
            hints.push(KeyHint::new(Action::ColourNote, "stop colouring"));
        }
        if game.grid().has_colours() {
            hints.push(KeyHint::new(Action::ClearColours, "uncolour"));
        }
        if game.history().since_bookmark().is_some_and(|moves| moves > 0) {
            hints.push(KeyHint::new(Action::Return, "to bookmark"));
        }
        hints
    }
}

impl Screen for PlayScreen {
    type Intent = Intent;

    fn intent(&self, input: Input, context: &Context) -> Option<Intent> {
        match input {
            Input::Action(action) => self.action_intent(action, context),
            Input::Cell(cell, gesture) => self.pointer_intent(cell, gesture),
            _ => None,
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        let game = &context.game;
        match intent {
            Intent::Write(digit, mode) => return self.write(digit, mode),
            Intent::WriteChosen(cell, mode) => return self.write_chosen(cell, mode, game),
            Intent::Erase => return self.erase(),
            Intent::Command(command) => return Transition::Apply(command),
            Intent::Open(destination) => return Transition::Open(destination),
            Intent::Practise(technique) => {
                return Transition::StartGame(GameKind::Practice(technique));
            }
            Intent::Move(cursor_move) => self.cursor.make(cursor_move, game.grid().empty_cells()),
            Intent::Choose(digit) => self.chosen_digit = Some(digit),
            Intent::ToggleDigitFirst => self.toggle_digit_first(game),
            Intent::ToggleMode(mode) if mode == self.mode => self.mode = InputMode::Digits,
            Intent::ToggleMode(mode) => self.mode = mode,
            Intent::Cancel => self.cancel(),
        }
        Transition::Stay
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let game = &context.game;
        if let Some(hint) = game.hint() {
            let mut hints = vec![
                KeyHint::new(Action::Hint, text::hint::next_press(hint)),
                KeyHint::new(Action::Close, "close hint"),
            ];
            if hint.route().is_some() {
                hints.push(KeyHint::new(Action::Learn, "lesson"));
            }
            return hints;
        }
        let notes = if self.mode == InputMode::Notes { "notes off" } else { "notes" };
        let mut hints = self.tools_in_use(game);
        hints.extend([
            KeyHint::new(Action::NotesMode, notes),
            KeyHint::new(Action::Hint, "hint"),
            KeyHint::new(Action::Menu, "menu"),
            KeyHint::new(Action::Undo, "undo"),
            match game.drill() {
                Some(_) => KeyHint::new(Action::Learn, "lesson"),
                None => KeyHint::new(Action::Solve, "solve"),
            },
            KeyHint::new(Action::NewGame, "new"),
            KeyHint::new(Action::FillNotes, "all notes"),
            KeyHint::new(Action::Check, "check"),
            KeyHint::new(Action::Pause, "pause"),
        ]);
        hints
    }
}

/// The technique that the player has before them.
fn subject(game: &Game) -> Option<Technique> {
    let hinted = game.hint().and_then(Hint::route).map(|route| route.step().technique());
    hinted.or(game.drill().map(|drill| drill.technique))
}
