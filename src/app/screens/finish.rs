//! A solved game: a celebration, and the way to its review.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::game::Command;
use crate::keys::Action;

const CELEBRATION: Duration = Duration::from_millis(1200);
const FRAME: Duration = Duration::from_millis(40);

pub(crate) struct FinishScreen {
    is_best_time: bool,
    celebration_left: Duration,
}

pub(in crate::app) enum Intent {
    Open(Destination),
    Command(Command),
}

impl FinishScreen {
    /// A new win must not be in the records yet.
    pub(in crate::app) fn new(is_new_win: bool, context: &Context) -> Self {
        let game = &context.game;
        let best = context.records.best(game.level());
        let is_fastest = best.is_none_or(|(best, helped)| helped || game.elapsed() < best);
        Self {
            is_best_time: is_new_win && game.help().is_none() && is_fastest,
            celebration_left: if game.help().solved { Duration::ZERO } else { CELEBRATION },
        }
    }

    pub(crate) fn is_best_time(&self) -> bool {
        self.is_best_time
    }

    /// How far the celebration has got, from 0 to 1, while it lasts.
    pub(crate) fn celebration(&self) -> Option<f32> {
        let is_over = self.celebration_left.is_zero();
        (!is_over).then(|| 1.0 - self.celebration_left.div_duration_f32(CELEBRATION))
    }

    pub(in crate::app) fn skip_celebration(&mut self) {
        self.celebration_left = Duration::ZERO;
    }

    /// Tells whether the celebration has moved.
    pub(in crate::app) fn advance(&mut self, time: Duration) -> bool {
        let was_celebrating = self.celebration().is_some();
        self.celebration_left = self.celebration_left.saturating_sub(time);
        was_celebrating
    }

    pub(in crate::app) fn next_change(&self) -> Option<Duration> {
        self.celebration().map(|_| FRAME)
    }
}

impl Screen for FinishScreen {
    type Intent = Intent;

    fn intent(&self, input: Input, context: &Context) -> Option<Intent> {
        let Input::Action(action) = input else { return None };
        Some(match action {
            Action::Undo => Intent::Command(Command::Undo),
            Action::Redo => Intent::Command(Command::Redo),
            Action::Restart => Intent::Command(Command::Restart),
            Action::Confirm | Action::Review => Intent::Open(Destination::Review(context.slot)),
            Action::Learn => Intent::Open(Destination::Syllabus(None)),
            _ => Intent::Open(Destination::of(action)?),
        })
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Open(destination) => Transition::Open(destination),
            Intent::Command(command) => Transition::Apply(command),
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Action::NewGame, "new game"),
            KeyHint::new(Action::Confirm, "review"),
            KeyHint::new(Action::Undo, "undo"),
            KeyHint::new(Action::Learn, "learn"),
            KeyHint::new(Action::Statistics, "statistics"),
            KeyHint::new(Action::Menu, "menu"),
        ]
    }
}
