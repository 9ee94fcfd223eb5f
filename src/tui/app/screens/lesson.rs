//! The lesson screen, which steps through a lesson's frames and has a cursor for their tasks.

use crate::engine::grid::{Candidate, Cell};
use crate::play::keys::{Action, Direction};
use crate::play::school::{Attempt, LessonRun, Task, Topic};
use crate::play::text;
use crate::tui::app::context::Context;
use crate::tui::app::cursor::{Cursor, CursorMove};
use crate::tui::app::input::{Gesture, Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Transition};

pub(crate) struct LessonScreen {
    run: LessonRun,
    cursor: Cursor,
}

pub(in crate::tui::app) enum Intent {
    GoOn,
    GoBack,
    Move(CursorMove),
    Click(Cell),
    Attempt(Attempt),
    /// Leaves the lesson for the list of all lessons.
    ShowAll,
    Close,
}

impl LessonScreen {
    /// Begins the lesson on `topic`, or returns `None` if the topic has none.
    pub(in crate::tui::app) fn new(topic: Topic) -> Option<Self> {
        let run = LessonRun::new(topic)?;
        let first_empty = (!run.digits().filled()).first().unwrap_or(Cell::FIRST);
        Some(Self { run, cursor: Cursor::at(first_empty) })
    }

    pub(crate) fn run(&self) -> &LessonRun {
        &self.run
    }

    /// Returns the cursor's cell, if the frame has a task that needs a cursor.
    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.run.frame().task.filter(|&task| task != Task::Hint).map(|_| self.cursor.cell)
    }

    /// Returns what `action` means while the frame has a task. The arrows then move the cursor
    /// instead of changing the frame.
    fn intent_in_task(&self, action: Action) -> Option<Intent> {
        let cell = self.cursor.cell;
        Some(Intent::Attempt(match action {
            Action::Confirm => Attempt::Pick(cell),
            Action::Digit(digit) | Action::Note(digit) => Attempt::Digit(Candidate { cell, digit }),
            Action::Erase => Attempt::Erase(cell),
            Action::Hint => Attempt::Hint,
            Action::Extend(_) | Action::Select => return None,
            _ => return CursorMove::of(action).map(Intent::Move),
        }))
    }
}

impl Screen for LessonScreen {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        let action = match input {
            Input::Action(action) => action,
            Input::Cell(cell, Gesture::Click) => return Some(Intent::Click(cell)),
            Input::Note(note) => return Some(Intent::Attempt(Attempt::Digit(note))),
            _ => return None,
        };
        match action {
            Action::Close => Some(Intent::Close),
            Action::Learn => Some(Intent::ShowAll),
            Action::Undo => Some(Intent::GoBack),
            _ if self.run.frame().task.is_some() => self.intent_in_task(action),
            Action::Confirm => Some(Intent::GoOn),
            // Only Enter leaves the last frame, so that a held arrow key starts nothing.
            Action::Move(Direction::Right) if !self.run.is_at_end() => Some(Intent::GoOn),
            Action::Move(Direction::Left) => Some(Intent::GoBack),
            _ => None,
        }
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        let topic = self.run.topic();
        let empty = !self.run.digits().filled();
        match intent {
            Intent::GoOn if self.run.is_at_end() => return Transition::LeaveLesson(topic),
            Intent::ShowAll => return Transition::Replace(Destination::Syllabus(Some(topic))),
            Intent::Close => return Transition::Back,
            Intent::GoOn => self.run.go_on(),
            Intent::GoBack => self.run.go_back(),
            Intent::Move(cursor_move) => self.cursor.make(cursor_move, empty),
            Intent::Click(cell) => {
                self.cursor.make(CursorMove::To(cell), empty);
                self.run.attempt(Attempt::Pick(cell));
            }
            Intent::Attempt(attempt) => drop(self.run.attempt(attempt)),
        }
        if self.run.is_at_end() { Transition::FinishLesson(topic) } else { Transition::Stay }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints = vec![match self.run.frame().task {
            Some(Task::Hint) => KeyHint::new(Action::Hint, "hint"),
            Some(_) => KeyHint::new(Action::Hint, "show me"),
            None if self.run.is_at_end() => {
                KeyHint::new(Action::Confirm, text::lesson::sequel(self.run.topic()))
            }
            None => KeyHint::new(Action::Confirm, "next"),
        }];
        if let Some(Task::Erase(_)) = self.run.frame().task {
            hints.insert(0, KeyHint::new(Action::Erase, "erase"));
        }
        if self.run.progress().0 > 1 {
            hints.push(KeyHint::new(Action::Undo, "back"));
        }
        hints.extend([
            KeyHint::new(Action::Close, "close"),
            KeyHint::new(Action::Learn, "all lessons"),
        ]);
        hints
    }
}
