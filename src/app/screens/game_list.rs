//! The library's list of games: those under way, and then past ones, the latest first.

use std::mem;

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::game::GameSummary;
use crate::keys::Action;
use crate::store::{Request, Slot};
use crate::text;

pub(crate) struct GameList {
    slots: Choices<Slot>,
    /// One key asks and another confirms, so that holding either deletes nothing.
    deleting: bool,
    has_deleted: bool,
}

pub(in crate::app) enum Intent {
    Select(ListMove),
    Open,
    Review,
    PlayAgain,
    AskToDelete,
    Delete,
    Keep,
    Undelete,
}

impl GameList {
    pub(in crate::app) fn new() -> Self {
        Self { slots: Choices::new([]), deleting: false, has_deleted: false }
    }

    pub(crate) fn slots(&self) -> &Choices<Slot> {
        &self.slots
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.deleting
    }

    pub(in crate::app) fn show(&mut self, slots: Vec<Slot>, has_deleted: bool) {
        let index = mem::replace(&mut self.slots, Choices::new(slots)).index();
        self.slots.select(ListMove::To(index));
        self.deleting = false;
        self.has_deleted = has_deleted;
    }

    pub(in crate::app) fn select(&mut self, slot: Slot) {
        self.slots.select_where(|&listed| listed == slot);
    }

    fn past_game<'a>(&self, context: &'a Context) -> Option<&'a GameSummary> {
        context
            .listings
            .summary(*self.slots.selected()?)
            .filter(|game| game.is_over && !game.is_drill)
    }
}

impl Screen for GameList {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            Input::Action(Action::Confirm) if self.deleting => Some(Intent::Delete),
            Input::Action(Action::Close) if self.deleting => Some(Intent::Keep),
            // A first click only selects, so that a game can be picked to be deleted.
            Input::Item(index) if index == self.slots.index() => Some(Intent::Open),
            Input::Action(Action::Confirm) => Some(Intent::Open),
            Input::Action(Action::Review) => Some(Intent::Review),
            Input::Action(Action::Restart) => Some(Intent::PlayAgain),
            Input::Action(Action::Erase) => Some(Intent::AskToDelete),
            Input::Action(Action::Undo) if self.has_deleted => Some(Intent::Undelete),
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        let selected = self.slots.selected().copied();
        self.deleting = false;
        match (intent, selected.filter(|&slot| slot != context.slot)) {
            (Intent::Select(list_move), _) => self.slots.select(list_move),
            (Intent::Open, Some(slot)) => return Transition::OpenSaved(slot),
            (Intent::Open, None) => return Transition::Back,
            (Intent::Review, _) => {
                return match self.past_game(context).and(selected) {
                    Some(slot) => Transition::Open(Destination::Review(slot)),
                    None => Transition::Alert(text::review::TOO_EARLY.into()),
                };
            }
            (Intent::PlayAgain, _) => {
                if let Some(game) = self.past_game(context) {
                    return Transition::Import(game.givens.into());
                }
            }
            (Intent::AskToDelete, Some(_)) => self.deleting = true,
            (Intent::Delete, Some(slot)) => {
                // It leaves the list at once, so that the next key cannot be about it.
                let mut rest = self.slots.items().to_vec();
                rest.retain(|&listed| listed != slot);
                self.show(rest, true);
                return Transition::Store(Request::Delete(slot));
            }
            (Intent::AskToDelete | Intent::Delete, None) => {
                let alert = "This is the game in play. Start or open another before deleting it.";
                return Transition::Alert(alert.into());
            }
            (Intent::Undelete, _) => return Transition::Store(Request::Undelete),
            (Intent::Keep, _) => {}
        }
        Transition::Stay
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        if self.deleting {
            return vec![
                KeyHint::new(Action::Confirm, "delete it"),
                KeyHint::new(Action::Close, "keep"),
            ];
        }
        let mut hints = vec![KeyHint::new(Action::Confirm, "open")];
        if self.has_deleted {
            hints.push(KeyHint::new(Action::Undo, "undelete"));
        }
        if self.past_game(context).is_some() {
            hints.push(KeyHint::new(Action::Review, "review"));
            hints.push(KeyHint::new(Action::Restart, "again"));
        }
        hints.push(KeyHint::new(Action::Erase, "delete"));
        hints
    }
}
