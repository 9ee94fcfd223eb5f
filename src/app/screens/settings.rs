//! The settings, and a key for every action.

use super::{List, Screen};
use crate::app::{App, KeyHint};
use crate::keys::{Action, BINDINGS, Binding, Direction, Key};
use crate::settings::{SettingChange, Switch, ThemeName};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Row {
    Theme,
    Switch(Switch),
    Keys(&'static Binding),
}

pub(crate) struct SettingsScreen {
    pub(crate) list: List<Row>,
    /// The action whose new key is the next one pressed.
    pub(crate) listening: Option<&'static Binding>,
    /// What came of the last change, if it needs saying.
    pub(crate) remark: Option<String>,
}

impl SettingsScreen {
    pub(super) fn new() -> Self {
        let rows = [Row::Theme]
            .into_iter()
            .chain(Switch::all().map(Row::Switch))
            .chain(BINDINGS.iter().map(Row::Keys));
        Self { list: List::new(rows), listening: None, remark: None }
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        let was_listening = self.listening.take().is_some();
        let theme_after = |steps: usize| {
            SettingChange::Theme(
                ThemeName::ALL[(app.settings.theme as usize + steps) % ThemeName::ALL.len()],
            )
        };
        let change = match (action, self.list.selected().copied()) {
            (Action::Close, _) if was_listening => None,
            (Action::Close | Action::Settings, _) => return Screen::Play,
            (Action::Confirm | Action::Move(Direction::Right), Some(Row::Theme)) => {
                Some(theme_after(1))
            }
            (Action::Move(Direction::Left), Some(Row::Theme)) => {
                Some(theme_after(ThemeName::ALL.len() - 1))
            }
            (
                Action::Confirm | Action::Move(Direction::Left | Direction::Right),
                Some(Row::Switch(switch)),
            ) => Some(SettingChange::Switch(switch, !app.settings.is_on(switch))),
            (Action::Erase, Some(Row::Keys(binding))) => Some(SettingChange::Keys(binding, None)),
            (Action::Confirm, Some(Row::Keys(binding))) => {
                self.listening = Some(binding);
                None
            }
            _ => {
                self.list.steer(action);
                None
            }
        };
        self.remark = change.and_then(|change| app.change_setting(change).err());
        Screen::Settings(self)
    }

    /// Takes the key if one is awaited, unless it is the one that cancels.
    pub(super) fn bind(&mut self, app: &mut App, key: Key) -> bool {
        let before = app.settings.keymap.action(key);
        let binding = self.listening.take_if(|_| before != Some(Action::Close));
        if let Some(binding) = binding {
            let loser =
                BINDINGS.iter().find(|other| Some(other.action) == before && *other != binding);
            self.remark = match app.change_setting(SettingChange::Keys(binding, Some(vec![key]))) {
                Ok(()) => {
                    loser.map(|loser| format!("{key} no longer means \"{}\".", loser.meaning))
                }
                Err(reason) => Some(format!("{reason}.")),
            };
        }
        binding.is_some()
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        match self.list.selected() {
            _ if self.listening.is_some() => vec![(Action::Close, "cancel")],
            Some(Row::Keys(_)) => vec![
                (Action::Confirm, "new key"),
                (Action::Close, "close"),
                (Action::Erase, "default"),
            ],
            _ => vec![(Action::Confirm, "change"), (Action::Close, "close")],
        }
    }
}
