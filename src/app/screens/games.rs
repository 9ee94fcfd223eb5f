//! The list of saved games.

use super::{List, Screen};
use crate::app::{App, KeyHint};
use crate::keys::Action;
use crate::store::{Listing, Request};

pub(crate) struct SavedGames {
    pub(crate) list: List<Listing>,
    pub(crate) loading: bool,
    /// Deleting cannot be undone, so it takes two presses.
    pub(crate) deleting: bool,
}

impl SavedGames {
    pub(super) fn open(app: &mut App) -> Screen {
        app.save();
        app.request(Request::List);
        Screen::Games(Self { list: List::new([]), loading: true, deleting: false })
    }

    pub(in crate::app) fn showing(listings: Vec<Listing>, before: &Self) -> Self {
        let index = before.list.index.min(listings.len().saturating_sub(1));
        Self { list: List { items: listings, index }, loading: false, deleting: false }
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        let confirmed = std::mem::take(&mut self.deleting);
        let other =
            self.list.selected().map(|listing| listing.slot).filter(|&slot| slot != app.table.slot);
        match (action, other) {
            (Action::Close, _) if confirmed => {}
            (Action::Close | Action::Games, _) | (Action::Confirm, None) => return Screen::Play,
            (Action::Confirm, Some(slot)) => {
                app.request(Request::Open(slot));
                return Screen::Play;
            }
            (Action::Erase, Some(slot)) if confirmed => app.request(Request::Delete(slot)),
            (Action::Erase, Some(_)) => self.deleting = true,
            (Action::Erase, None) => app
                .alerts
                .push("This is the game in play. Start or open another before deleting it.".into()),
            _ => self.list.steer(action),
        }
        Screen::Games(self)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if self.deleting {
            return vec![(Action::Erase, "delete for good"), (Action::Close, "keep")];
        }
        vec![(Action::Confirm, "open"), (Action::Erase, "delete"), (Action::Close, "close")]
    }
}
