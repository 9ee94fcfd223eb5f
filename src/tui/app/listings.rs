//! A cache of the descriptions of saved games. A game's file is read only when it comes into view.

use std::collections::HashMap;

use crate::play::game::GameSummary;
use crate::store::{Listing, Request, Slot};

/// The listing of each game that the store has been asked about, or `None` until the reply comes.
#[derive(Default)]
pub(crate) struct Listings(HashMap<Slot, Option<Listing>>);

impl Listings {
    pub(crate) fn of(&self, slot: Slot) -> Option<&Listing> {
        self.0.get(&slot)?.as_ref()
    }

    pub(crate) fn summary(&self, slot: Slot) -> Option<&GameSummary> {
        self.of(slot)?.game.as_ref().ok()
    }

    /// Returns a request for the games of `in_view` that the store has not been asked about, and
    /// marks them as asked. Returns `None` if there are none.
    pub(super) fn next_request(&mut self, mut in_view: Vec<Slot>) -> Option<Request> {
        in_view.retain(|slot| !self.0.contains_key(slot));
        self.0.extend(in_view.iter().map(|&slot| (slot, None)));
        (!in_view.is_empty()).then_some(Request::Describe(in_view))
    }

    pub(super) fn receive(&mut self, listings: Vec<Listing>) {
        self.0.extend(listings.into_iter().map(|listing| (listing.slot, Some(listing))));
    }
}
