//! The review of a game: its moments, and a timeline of its digits.

use std::sync::Arc;

use crate::engine::logic::Technique;
use crate::play::keys::{Action, Direction};
use crate::play::review::{Moment, Review, Written};
use crate::play::school::Topic;
use crate::store::Slot;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Scroll, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewTab {
    Moments,
    Timeline,
}

pub(crate) struct ReviewScreen {
    slot: Slot,
    /// It is empty until the review has been worked out.
    review: Option<Arc<Review>>,
    tab: ReviewTab,
    moments: Choices<Moment>,
    digits: Choices<Written>,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Show(ReviewTab),
    Retry,
    OpenLesson(Technique),
    Close,
}

impl ReviewScreen {
    pub(in crate::tui::app) fn new(slot: Slot) -> Self {
        let (moments, digits) = (Choices::new([]), Choices::new([]));
        Self { slot, review: None, tab: ReviewTab::Moments, moments, digits }
    }

    pub(in crate::tui::app) fn receive(&mut self, slot: Slot, review: &Arc<Review>) {
        if slot != self.slot || self.review.is_some() {
            return;
        }
        self.review = Some(review.clone());
        self.moments = Choices::new(review.moments.clone());
        self.digits = Choices::new(review.digits.clone());
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub(crate) fn tab(&self) -> ReviewTab {
        self.tab
    }

    pub(crate) fn moments(&self) -> &Choices<Moment> {
        &self.moments
    }

    pub(crate) fn digits(&self) -> &Choices<Written> {
        &self.digits
    }

    fn lesson(&self) -> Option<Technique> {
        match self.tab {
            ReviewTab::Moments => self.moments.selected()?.lesson(),
            ReviewTab::Timeline => self.digits.selected()?.credit.technique(),
        }
    }

    fn retry(&self) -> Option<Transition> {
        let board = match self.tab {
            ReviewTab::Moments => self.moments.selected()?.board,
            ReviewTab::Timeline => self.digits.selected()?.before,
        };
        let puzzle = self.review()?.puzzle;
        let technique = self.lesson().unwrap_or(Technique::HiddenSingle);
        (!board.open().is_empty()).then(|| Transition::Retry(Box::new((puzzle, board, technique))))
    }

    /// The timeline opens at the moment that was in view.
    fn show(&mut self, tab: ReviewTab) {
        if let Some(moment) = self.moments.selected().filter(|_| self.tab == ReviewTab::Moments) {
            self.digits.select(ListMove::To(moment.digits_before));
        }
        self.tab = tab;
    }
}

impl Screen for ReviewScreen {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        Some(match input {
            Input::Action(Action::Move(Direction::Left)) => Intent::Show(ReviewTab::Moments),
            Input::Action(Action::Move(Direction::Right)) => Intent::Show(ReviewTab::Timeline),
            Input::Action(Action::Confirm) => Intent::Retry,
            Input::Action(Action::Learn) => Intent::OpenLesson(self.lesson()?),
            Input::Action(Action::Close | Action::Review) => Intent::Close,
            _ => Intent::Select(ListMove::of(input)?),
        })
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match (intent, self.tab) {
            (Intent::Retry, _) => return self.retry().unwrap_or(Transition::Stay),
            (Intent::OpenLesson(technique), _) => {
                return Transition::Open(Destination::Lesson(Topic::Technique(technique)));
            }
            (Intent::Close, _) => return Transition::Back,
            (Intent::Show(tab), _) => self.show(tab),
            (Intent::Select(list_move), ReviewTab::Moments) => self.moments.select(list_move),
            (Intent::Select(list_move), ReviewTab::Timeline) => self.digits.select(list_move),
        }
        Transition::Scroll(Scroll::Top)
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::new(Action::Close, "back")];
        hints.extend(self.retry().map(|_| KeyHint::new(Action::Confirm, "try again")));
        hints.push(match self.tab {
            ReviewTab::Moments => KeyHint::new(Action::Move(Direction::Right), "timeline"),
            ReviewTab::Timeline => KeyHint::new(Action::Move(Direction::Left), "moments"),
        });
        hints.extend(self.lesson().map(|_| KeyHint::new(Action::Learn, "lesson")));
        hints
    }
}
