//! The library's list of games: those under way, and then past ones, the latest first.

use crate::play::game::GameSummary;
use crate::play::keys::Action;
use crate::play::text;
use crate::store::{Request, Slot};
use crate::tui::app::context::Context;
use crate::tui::app::deletable_list::{DeletableList, ListIntent, ListOutcome};
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Transition};

pub(crate) struct GameList {
    pub(crate) slots: DeletableList<Slot>,
}

pub(in crate::tui::app) enum Intent {
    InList(ListIntent),
    Review,
    PlayAgain,
}

impl GameList {
    pub(in crate::tui::app) fn new() -> Self {
        Self { slots: DeletableList::new() }
    }

    pub(crate) fn selected(&self) -> Option<Slot> {
        self.slots.choices().selected().copied()
    }

    /// Returns the summary of the selected game, if that is over and is not a practice position.
    fn past_game<'a>(&self, context: &'a Context) -> Option<&'a GameSummary> {
        context.listings.summary(self.selected()?).filter(|game| game.is_over && !game.is_drill)
    }

    fn update_list(&mut self, intent: ListIntent, in_play: Slot) -> Transition {
        let deletes = matches!(intent, ListIntent::AskToDelete | ListIntent::Delete);
        if deletes && self.selected() == Some(in_play) {
            return Transition::Alert(text::alert::GAME_IN_PLAY.into());
        }
        match self.slots.update(intent) {
            Some(ListOutcome::Open(slot)) if slot == in_play => Transition::Back,
            Some(ListOutcome::Open(slot)) => Transition::OpenSaved(slot),
            Some(ListOutcome::Delete(slot)) => Transition::Store(Request::Delete(slot)),
            Some(ListOutcome::Undelete) => Transition::Store(Request::Undelete),
            None => Transition::Stay,
        }
    }
}

impl Screen for GameList {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            Input::Action(Action::Review) => Some(Intent::Review),
            Input::Action(Action::Restart) => Some(Intent::PlayAgain),
            _ => self.slots.intent(input).map(Intent::InList),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        self.slots.stop_deleting();
        match (intent, self.selected().zip(self.past_game(context))) {
            (Intent::InList(intent), _) => self.update_list(intent, context.session.slot()),
            (Intent::Review, Some((slot, _))) => Transition::Open(Destination::Review(slot)),
            (Intent::Review, None) => Transition::Alert(text::review::TOO_EARLY.into()),
            (Intent::PlayAgain, Some((_, game))) => Transition::Import(game.givens.into()),
            (Intent::PlayAgain, None) => Transition::Stay,
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let mut others = Vec::new();
        if self.past_game(context).is_some() {
            others.push(KeyHint::new(Action::Review, "review"));
            others.push(KeyHint::new(Action::Restart, "again"));
        }
        self.slots.key_hints(others)
    }
}
