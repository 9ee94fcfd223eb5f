//! The screens. Each takes an action and gives back the screen to show next.

pub(crate) mod editor;
pub(crate) mod games;
pub(crate) mod learn;
mod list;
pub(crate) mod menu;
pub(crate) mod new_game;
pub(crate) mod picker;
mod play;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod watch;

pub(crate) use list::List;

use super::{App, Gesture, KeyHint, Target};
use crate::game::GameKind;
use crate::keys::{Action, Direction, Key};
use list::Selects;

pub(crate) enum Screen {
    Play,
    Paused,
    Help,
    Statistics,
    /// For a puzzle that is still being made.
    Waiting(GameKind),
    Menu(menu::Menu),
    NewGame(new_game::NewGame),
    Games(games::SavedGames),
    Settings(settings::SettingsScreen),
    Learn(learn::Syllabus),
    Lesson(Box<learn::Lesson>),
    Editor(Box<editor::Editor>),
    Picker(Box<picker::Picker>),
    Share(share::Share),
    Watch(Box<watch::Watch>),
}

impl Screen {
    pub(super) fn act(self, app: &mut App, action: Action) -> Self {
        match self {
            Self::Play => play::act(app, action),
            Self::Paused => self.read(app, action, Action::Pause),
            Self::Help => self.read(app, action, Action::Help),
            Self::Statistics => self.read(app, action, Action::Statistics),
            Self::Waiting(_) if action == Action::Close => Self::Play,
            Self::Waiting(_) => self,
            Self::Menu(screen) => screen.act(app, action),
            Self::NewGame(screen) => screen.act(app, action),
            Self::Games(screen) => screen.act(app, action),
            Self::Settings(screen) => screen.act(app, action),
            Self::Learn(screen) => screen.act(app, action),
            Self::Lesson(screen) => screen.act(app, action),
            Self::Editor(screen) => screen.act(app, action),
            Self::Picker(screen) => screen.act(app, action),
            Self::Share(screen) => screen.act(app, action),
            Self::Watch(screen) => screen.act(action),
        }
    }

    pub(super) fn key_hints(&self, app: &App) -> Vec<KeyHint> {
        match self {
            Self::Play => app.table.key_hints(),
            Self::Paused => vec![(Action::Pause, "resume")],
            Self::Help | Self::Statistics => vec![(Action::Close, "close")],
            Self::Waiting(_) => vec![(Action::Close, "cancel")],
            Self::Menu(_) | Self::NewGame(_) => {
                vec![(Action::Confirm, "choose"), (Action::Close, "cancel")]
            }
            Self::Games(screen) => screen.key_hints(),
            Self::Settings(screen) => screen.key_hints(),
            Self::Learn(_) => vec![(Action::Confirm, "lesson"), (Action::Close, "close")],
            Self::Lesson(screen) => screen.key_hints(),
            Self::Editor(screen) => screen.key_hints(),
            Self::Picker(screen) => screen.key_hints(),
            Self::Share(_) => {
                vec![(Action::Close, "close"), (Action::Move(Direction::Down), "another form")]
            }
            Self::Watch(screen) => screen.key_hints(),
        }
    }

    /// The list that the wheel and clicks on items move through.
    pub(super) fn list(&mut self) -> Option<&mut dyn Selects> {
        Some(match self {
            Self::Menu(screen) => &mut screen.list,
            Self::NewGame(screen) => &mut screen.list,
            Self::Games(screen) => &mut screen.list,
            Self::Settings(screen) => &mut screen.list,
            Self::Learn(screen) => &mut screen.list,
            Self::Picker(screen) => &mut screen.list,
            Self::Share(screen) => &mut screen.list,
            _ => return None,
        })
    }

    pub(super) fn point(mut self, app: &mut App, gesture: Gesture, target: Target) -> Self {
        match (&mut self, gesture, target) {
            (Self::Play, ..) => play::point(app, gesture, target),
            (Self::Editor(editor), Gesture::Click, Target::Cell(cell)) => {
                editor.cursor = cell;
                self
            }
            (_, Gesture::Click, Target::Item(index)) => {
                // Where the selection is previewed, or can be deleted, a first click only selects.
                let looks_first = matches!(self, Self::Games(_) | Self::Picker(_));
                let moved = self.list().is_some_and(|list| list.select(index));
                if let Self::Games(screen) = &mut self {
                    screen.deleting = false;
                }
                if looks_first && moved { self } else { self.act(app, Action::Confirm) }
            }
            _ => self,
        }
    }

    /// Offers a key as it was pressed, before it becomes an action. Tells whether the screen took it.
    pub(super) fn takes_key(&mut self, app: &mut App, key: Key) -> bool {
        match self {
            Self::Settings(screen) => screen.bind(app, key),
            Self::Editor(screen) => screen.type_key(key),
            _ => false,
        }
    }

    /// On a screen that is only text, the arrows scroll, and the key that opened it closes it.
    fn read(self, app: &mut App, action: Action, opener: Action) -> Self {
        scroll(app, action);
        if [opener, Action::Close, Action::Confirm].contains(&action) { Self::Play } else { self }
    }
}

fn scroll(app: &mut App, action: Action) {
    match action {
        Action::Move(Direction::Down) => app.scroll += 1,
        Action::Move(Direction::Up) => app.scroll = app.scroll.saturating_sub(1),
        _ => {}
    }
}
