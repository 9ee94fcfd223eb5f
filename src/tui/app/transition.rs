//! What a screen asks the app to do.

use super::context::{Context, Viewport};
use super::input::Input;
use crate::engine::coach::Coach;
use crate::engine::grid::{Grid, Position};
use crate::engine::logic::{Board, Technique};
use crate::engine::puzzle::Puzzle;
use crate::play::course::Suggestion;
use crate::play::draft::DraftEdit;
use crate::play::game::{Command, Drill, GameKind, Round, RoundKind};
use crate::play::keys::{Action, Direction};
use crate::play::records::Record;
use crate::play::school::Topic;
use crate::play::settings::SettingChange;
use crate::store::{Request, Slot};

#[derive(Debug)]
pub(crate) enum Transition {
    Stay,
    /// Closes this screen.
    Back,
    /// Opens a screen over this one.
    Open(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    Apply(Command),
    /// Closes this screen first.
    BackAndApply(Command),
    EditDraft(DraftEdit),
    ChangeSetting(SettingChange),
    StartGame(GameKind),
    /// The player has opened this lesson.
    BeginLesson(Topic),
    /// The player has come to the last frame of this lesson.
    FinishLesson(Topic),
    /// Goes on from the end of this lesson to whatever follows it.
    LeaveLesson(Topic),
    /// Practises this position from the review in view, and comes back to it afterwards.
    Retry(Box<(Puzzle, Board, Technique)>),
    LeavePractice,
    Record(Record),
    Import(Position),
    /// Imports the draft, and clears it.
    PlayDraft,
    OpenSaved(Slot),
    Store(Request),
    /// The same, but later keys wait for the reply, since they are meant for what it brings.
    Ask(Request),
    Copy(String),
    Scroll(Scroll),
    Alert(String),
    Suspend,
    Quit,
}

impl Transition {
    pub(super) fn next_in_file(context: &Context) -> Self {
        context.next_in_file().map_or(Self::Stay, |(_, position)| Self::Import(position.clone()))
    }

    pub(super) fn printing(context: &Context) -> Self {
        Self::Store(Request::Print(Box::new(*context.game().puzzle()), context.game().level()))
    }

    pub(super) fn taking_up(suggestion: Suggestion, context: &Context) -> Self {
        match suggestion.topic() {
            Some(topic) => Self::Open(Destination::Lesson(topic)),
            None => Self::StartGame(context.session.mixed_position(Round::of(RoundKind::Mixed))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scroll {
    Up(usize),
    Down(usize),
    Top,
}

impl Scroll {
    pub(super) fn of(input: Input, viewport: Viewport) -> Option<Self> {
        const WHEEL_LINES: usize = 3;
        let lines = viewport.turn();
        match input {
            Input::Action(Action::ScrollDown) => Some(Self::Down(lines)),
            Input::Action(Action::ScrollUp) => Some(Self::Up(lines)),
            Input::Wheel(Direction::Down) => Some(Self::Down(WHEEL_LINES.min(lines))),
            Input::Wheel(Direction::Up) => Some(Self::Up(WHEEL_LINES.min(lines))),
            _ => None,
        }
    }
}

/// A screen to open. Screens name each other this way, so that none imports another.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Paused,
    Help,
    Statistics,
    Menu,
    NewGame,
    Library,
    Settings,
    Syllabus(Option<Topic>),
    Lesson(Topic),
    RoundSummary(Drill),
    Review(Slot),
    /// On this grid, or else on what was last typed.
    Editor(Option<Grid>),
    /// `trouble` is the first fault in the text, if parts of it could not be read.
    Picker {
        /// Of the file, if they are from one.
        name: Option<String>,
        positions: Vec<Position>,
        trouble: Option<String>,
    },
    Analysis(Box<Coach>),
    Share,
    Watch,
}

impl Destination {
    /// The screens that an action opens from the game, whether it is under way or solved.
    pub(super) fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Help => Self::Help,
            Action::Statistics => Self::Statistics,
            Action::Menu => Self::Menu,
            Action::NewGame => Self::NewGame,
            Action::Games => Self::Library,
            Action::Settings => Self::Settings,
            Action::Edit => Self::Editor(None),
            Action::Share => Self::Share,
            Action::Watch => Self::Watch,
            _ => return None,
        })
    }
}
