//! The screen that sums up a round of practice and offers what to do next.

use crate::engine::logic::Tier;
use crate::play::course::Suggestion;
use crate::play::game::{Drill, GameKind, RoundKind};
use crate::play::keys::Action;
use crate::play::school::Topic;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Transition};

/// A choice of what to do after a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterRound {
    /// A whole puzzle that needs the technique. It is offered once the technique is learnt.
    WholePuzzle,
    Next(Suggestion),
    Again,
    Mix,
    BackToGame,
}

pub(crate) struct RoundSummary {
    /// The round's last position, which carries the scores of the whole round.
    pub(crate) drill: Drill,
    choices: Choices<AfterRound>,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Choose(AfterRound),
    ShowLessons,
    Close,
}

impl RoundSummary {
    pub(in crate::tui::app) fn new(drill: Drill, context: &Context) -> Self {
        let next = context.suggestion();
        let practised = (drill.round.kind == RoundKind::Named).then_some(drill.technique);
        let is_new = next.topic() != practised.map(Topic::Technique);
        let next = is_new.then_some(AfterRound::Next(next));
        let can_mix = practised.is_some_and(|it| Tier::of(it) > Tier::Singles)
            && next != Some(AfterRound::Next(Suggestion::Mix));
        let is_learnt =
            practised.is_some_and(|it| context.records().course().is_done(Topic::Technique(it)));
        let mut choices = Vec::from_iter(is_learnt.then_some(AfterRound::WholePuzzle));
        choices.extend(next);
        choices.push(AfterRound::Again);
        choices.extend(can_mix.then_some(AfterRound::Mix));
        choices.push(AfterRound::BackToGame);
        Self { drill, choices: Choices::new(choices) }
    }

    pub(crate) fn choices(&self) -> &Choices<AfterRound> {
        &self.choices
    }
}

impl Screen for RoundSummary {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match self.choices.chosen_by(input) {
            Some(index) => Some(Intent::Choose(self.choices.items()[index])),
            None if input == Input::Action(Action::Close) => Some(Intent::Close),
            None if input == Input::Action(Action::Learn) => Some(Intent::ShowLessons),
            None => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        match intent {
            Intent::Select(list_move) => {
                self.choices.select(list_move);
                Transition::Stay
            }
            Intent::Choose(AfterRound::WholePuzzle) => {
                Transition::StartGame(GameKind::TurningOn(self.drill.technique))
            }
            Intent::Choose(AfterRound::Next(next)) => Transition::taking_up(next, context),
            Intent::Choose(AfterRound::Again) if self.drill.round.kind == RoundKind::Named => {
                Transition::StartGame(GameKind::practice(self.drill.technique))
            }
            Intent::Choose(AfterRound::Again | AfterRound::Mix) => {
                Transition::taking_up(Suggestion::Mix, context)
            }
            Intent::Choose(AfterRound::BackToGame) => Transition::LeavePractice,
            Intent::ShowLessons => Transition::Replace(Destination::Syllabus(Some(
                Topic::Technique(self.drill.technique),
            ))),
            Intent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Action::Confirm, "choose"),
            KeyHint::new(Action::Close, "close"),
            KeyHint::new(Action::Learn, "all lessons"),
        ]
    }
}
