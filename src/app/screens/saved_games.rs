//! The list of saved games. Only those near the selection are read.

use std::collections::HashMap;
use std::mem;

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::keys::Action;
use crate::store::{Listing, Request, Slot};
use crate::text;

pub(crate) struct SavedGames {
    slots: Choices<Slot>,
    /// Empty for a game that has been asked about.
    listings: HashMap<Slot, Option<Listing>>,
    loading: bool,
    /// One key asks and another confirms, so that holding either deletes nothing.
    deleting: bool,
    has_deleted: bool,
}

pub(in crate::app) enum Intent {
    Select(ListMove),
    Open,
    Review(Slot),
    AskToDelete,
    Delete,
    Keep,
    Undelete,
    Close,
}

impl SavedGames {
    pub(in crate::app) fn new() -> Self {
        Self {
            slots: Choices::new([]),
            listings: HashMap::new(),
            loading: true,
            deleting: false,
            has_deleted: false,
        }
    }

    pub(crate) fn slots(&self) -> &Choices<Slot> {
        &self.slots
    }

    pub(crate) fn listing(&self, slot: Slot) -> Option<&Listing> {
        self.listings.get(&slot)?.as_ref()
    }

    fn can_review(&self, slot: Slot) -> bool {
        let game = self.listing(slot).and_then(|listing| listing.game.as_ref().ok());
        game.is_some_and(|game| game.is_over && !game.is_drill)
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.deleting
    }

    pub(in crate::app) fn show(&mut self, slots: Vec<Slot>, has_deleted: bool) {
        let index = mem::replace(&mut self.slots, Choices::new(slots)).index();
        self.slots.select(ListMove::To(index));
        self.loading = false;
        self.deleting = false;
        self.has_deleted = has_deleted;
    }

    pub(in crate::app) fn select(&mut self, slot: Slot) {
        self.slots.select_where(|&listed| listed == slot);
    }

    pub(in crate::app) fn describe(&mut self, listings: Vec<Listing>) {
        for listing in listings {
            self.listings.insert(listing.slot, Some(listing));
        }
    }

    /// The request for the games in view that have not been asked about yet.
    pub(in crate::app) fn next_request(&mut self) -> Option<Request> {
        let mut unknown = Vec::new();
        for &slot in self.slots.nearby() {
            self.listings.entry(slot).or_insert_with(|| {
                unknown.push(slot);
                None
            });
        }
        (!unknown.is_empty()).then_some(Request::Describe(unknown))
    }
}

impl Screen for SavedGames {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            Input::Action(Action::Confirm) if self.deleting => Some(Intent::Delete),
            Input::Action(Action::Close) if self.deleting => Some(Intent::Keep),
            // A first click only selects, so that a game can be picked to be deleted.
            Input::Item(index) if index == self.slots.index() => Some(Intent::Open),
            Input::Action(Action::Confirm) => Some(Intent::Open),
            Input::Action(Action::Review) => self.slots.selected().copied().map(Intent::Review),
            Input::Action(Action::Erase) => Some(Intent::AskToDelete),
            Input::Action(Action::Undo) if self.has_deleted => Some(Intent::Undelete),
            Input::Action(Action::Close | Action::Games) => Some(Intent::Close),
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        let other_game = self.slots.selected().copied().filter(|&slot| slot != context.slot);
        self.deleting = false;
        match (intent, other_game) {
            (Intent::Select(list_move), _) => self.slots.select(list_move),
            (Intent::Open, Some(slot)) => return Transition::OpenSaved(slot),
            (Intent::Open, None) | (Intent::Close, _) => return Transition::Back,
            (Intent::Review(slot), _) if self.can_review(slot) => {
                return Transition::Open(Destination::Review(slot));
            }
            (Intent::Review(_), _) => return Transition::Alert(text::review::TOO_EARLY.into()),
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

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.deleting {
            return vec![
                KeyHint::new(Action::Confirm, "delete it"),
                KeyHint::new(Action::Close, "keep"),
            ];
        }
        let mut hints =
            vec![KeyHint::new(Action::Confirm, "open"), KeyHint::new(Action::Erase, "delete")];
        if self.slots.selected().is_some_and(|&slot| self.can_review(slot)) {
            hints.insert(1, KeyHint::new(Action::Review, "review"));
        }
        if self.has_deleted {
            hints.push(KeyHint::new(Action::Undo, "undelete"));
        }
        hints.push(KeyHint::new(Action::Close, "close"));
        hints
    }
}
