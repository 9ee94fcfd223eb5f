//! What is known of the saved games that have been in view. Each is read only once it is.

use std::collections::HashMap;

use crate::play::game::GameSummary;
use crate::store::{Listing, Request, Slot};

/// It is empty for a game that has been asked about.
#[derive(Default)]
pub(crate) struct Listings(HashMap<Slot, Option<Listing>>);

impl Listings {
    pub(crate) fn of(&self, slot: Slot) -> Option<&Listing> {
        self.0.get(&slot)?.as_ref()
    }

    pub(crate) fn summary(&self, slot: Slot) -> Option<&GameSummary> {
        self.of(slot)?.game.as_ref().ok()
    }

    /// The request for those of these games that have not been asked about yet.
    pub(super) fn next_request(&mut self, mut in_view: Vec<Slot>) -> Option<Request> {
        in_view.retain(|slot| !self.0.contains_key(slot));
        self.0.extend(in_view.iter().map(|&slot| (slot, None)));
        (!in_view.is_empty()).then_some(Request::Describe(in_view))
    }

    pub(super) fn receive(&mut self, listings: Vec<Listing>) {
        self.0.extend(listings.into_iter().map(|listing| (listing.slot, Some(listing))));
    }
}
