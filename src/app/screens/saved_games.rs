//! The list of saved games.

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::keys::Action;
use crate::store::{Listing, Request};

pub(crate) struct SavedGames {
    games: Choices<Listing>,
    loading: bool,
    /// Deleting cannot be undone, so it takes two presses.
    deleting: bool,
}

pub(in crate::app) enum Intent {
    Select(ListMove),
    Open,
    AskToDelete,
    Delete,
    Keep,
    Close,
}

impl SavedGames {
    pub(in crate::app) fn new() -> Self {
        Self { games: Choices::new([]), loading: true, deleting: false }
    }

    pub(crate) fn games(&self) -> &Choices<Listing> {
        &self.games
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.deleting
    }

    pub(in crate::app) fn show(&mut self, listings: Vec<Listing>) {
        let mut games = Choices::new(listings);
        games.select(ListMove::To(self.games.index()));
        *self = Self { games, loading: false, deleting: false };
    }
}

impl Screen for SavedGames {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            // A first click only selects, so that a game can be picked to be deleted.
            Input::Item(index) if index == self.games.index() => Some(Intent::Open),
            Input::Action(Action::Confirm) => Some(Intent::Open),
            Input::Action(Action::Erase) if self.deleting => Some(Intent::Delete),
            Input::Action(Action::Erase) => Some(Intent::AskToDelete),
            Input::Action(Action::Close) if self.deleting => Some(Intent::Keep),
            Input::Action(Action::Close | Action::Games) => Some(Intent::Close),
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        let selected = self.games.selected().map(|listing| listing.slot);
        let other_game = selected.filter(|&slot| slot != context.slot);
        self.deleting = false;
        match (intent, other_game) {
            (Intent::Select(list_move), _) => self.games.select(list_move),
            (Intent::Open, Some(slot)) => return Transition::OpenSaved(slot),
            (Intent::Open, None) | (Intent::Close, _) => return Transition::Back,
            (Intent::AskToDelete, Some(_)) => self.deleting = true,
            (Intent::Delete, Some(slot)) => return Transition::Store(Request::Delete(slot)),
            (Intent::AskToDelete | Intent::Delete, None) => {
                let alert = "This is the game in play. Start or open another before deleting it.";
                return Transition::Alert(alert.into());
            }
            (Intent::Keep, _) => {}
        }
        Transition::Stay
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.deleting {
            return vec![
                KeyHint::new(Action::Erase, "delete for good"),
                KeyHint::new(Action::Close, "keep"),
            ];
        }
        vec![
            KeyHint::new(Action::Confirm, "open"),
            KeyHint::new(Action::Erase, "delete"),
            KeyHint::new(Action::Close, "close"),
        ]
    }
}
