//! A solved game: a celebration, and a look back at the techniques.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::game::{Command, HelpUsed};
use crate::grid::CellSet;
use crate::keys::Action;
use crate::logic::Technique;

const CELEBRATION: Duration = Duration::from_millis(1200);
const FRAME: Duration = Duration::from_millis(40);

/// A technique that the puzzle needed, or that a hint showed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TechniqueUse {
    pub(crate) technique: Technique,
    pub(crate) steps: usize,
    /// The cells that hints with it led to.
    pub(crate) hinted: CellSet,
}

pub(crate) struct FinishScreen {
    /// Hardest first. It is empty until the puzzle's path has been found.
    techniques: Choices<TechniqueUse>,
    is_best_time: bool,
    celebration_left: Duration,
}

pub(in crate::app) enum Intent {
    Select(ListMove),
    OpenLesson(usize),
    Open(Destination),
    Command(Command),
}

impl FinishScreen {
    /// A new win must not be in the records yet.
    pub(in crate::app) fn new(is_new_win: bool, context: &Context) -> Self {
        let game = &context.game;
        let best = context.records.times(game.level()).first().copied();
        let is_fastest = best.is_none_or(|best| game.elapsed() < best);
        Self {
            techniques: Choices::new([]),
            is_best_time: is_new_win && game.help().is_none() && is_fastest,
            celebration_left: if game.help().solved { Duration::ZERO } else { CELEBRATION },
        }
    }

    pub(crate) fn techniques(&self) -> &Choices<TechniqueUse> {
        &self.techniques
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

    pub(in crate::app) fn show_path(&mut self, path: &[Technique], help: &HelpUsed) {
        let unused = |technique| TechniqueUse { technique, steps: 0, hinted: CellSet::EMPTY };
        let mut uses: BTreeMap<Technique, TechniqueUse> = BTreeMap::new();
        for &technique in path {
            uses.entry(technique).or_insert(unused(technique)).steps += 1;
        }
        for &(technique, cell) in &help.taught {
            uses.entry(technique).or_insert(unused(technique)).hinted.insert(cell);
        }
        self.techniques = Choices::new(uses.into_values().rev());
    }
}

impl Screen for FinishScreen {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        if let Some(index) = self.techniques.chosen_by(input) {
            return Some(Intent::OpenLesson(index));
        }
        if let Some(list_move) = ListMove::of(input) {
            return Some(Intent::Select(list_move));
        }
        let Input::Action(action) = input else { return None };
        Some(match action {
            Action::Undo => Intent::Command(Command::Undo),
            Action::Redo => Intent::Command(Command::Redo),
            Action::Restart => Intent::Command(Command::Restart),
            Action::Learn => {
                let selected = self.techniques.selected().map(|used| used.technique);
                Intent::Open(Destination::Syllabus(selected))
            }
            _ => Intent::Open(Destination::of(action)?),
        })
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Select(list_move) => {
                self.techniques.select(list_move);
                Transition::Stay
            }
            Intent::OpenLesson(index) => {
                self.techniques.select(ListMove::To(index));
                Transition::Open(Destination::Lesson(self.techniques.items()[index].technique))
            }
            Intent::Open(destination) => Transition::Open(destination),
            Intent::Command(command) => Transition::Apply(command),
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Action::NewGame, "new game"),
            KeyHint::new(Action::Undo, "undo"),
            KeyHint::new(Action::Confirm, "lesson"),
            KeyHint::new(Action::Statistics, "statistics"),
            KeyHint::new(Action::Menu, "menu"),
        ]
    }
}
