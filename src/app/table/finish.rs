//! The clock, and what happens when it stops: a celebration, and a look back at the techniques.

use std::collections::BTreeMap;
use std::time::Duration;

use super::PlayScreen;
use crate::app::screens::List;
use crate::grid::CellSet;
use crate::keys::Action;
use crate::logic::Technique;
use crate::puzzle::Puzzle;

const CELEBRATION: Duration = Duration::from_millis(1200);
const FRAME: Duration = Duration::from_millis(40);

/// A technique that the puzzle needed, or that a hint showed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Used {
    pub(crate) technique: Technique,
    pub(crate) steps: usize,
    /// The cells that hints with it led to.
    pub(crate) hinted: CellSet,
}

pub(crate) enum Review {
    NotAsked,
    Asked,
    /// Hardest first.
    Ready(List<Used>),
}

impl Review {
    pub(super) fn steer(&mut self, action: Action) {
        if let Self::Ready(list) = self {
            list.steer(action);
        }
    }

    pub(crate) fn list(&self) -> Option<&List<Used>> {
        if let Self::Ready(list) = self { Some(list) } else { None }
    }
}

impl PlayScreen {
    /// How far the celebration of a win has got, from 0 to 1, while it lasts.
    pub(crate) fn celebration(&self) -> Option<f32> {
        let left = Some(self.celebration_left).filter(|left| !left.is_zero())?;
        Some(1.0 - left.div_duration_f32(CELEBRATION))
    }

    pub(in crate::app) fn advance(&mut self, time: Duration, timer_shown: bool) -> bool {
        if self.game.is_solved() {
            let celebrating = !self.celebration_left.is_zero();
            self.celebration_left = self.celebration_left.saturating_sub(time);
            return celebrating;
        }
        let shown = self.game.elapsed().as_secs();
        self.game.apply(crate::game::Command::PassTime(time));
        timer_shown && self.game.elapsed().as_secs() != shown
    }

    pub(in crate::app) fn next_change(&self) -> Option<Duration> {
        if self.game.is_solved() {
            return self.celebration().map(|_| FRAME);
        }
        Some(Duration::from_secs(1) - Duration::new(0, self.game.elapsed().subsec_nanos()))
    }

    pub(super) fn begin_or_end_finish(&mut self) {
        self.celebration_left = if self.game.is_solved() && !self.game.help().solved {
            CELEBRATION
        } else {
            Duration::ZERO
        };
        (self.review, self.best_time) = (Review::NotAsked, false);
    }

    /// Gives the puzzle once, when it has been solved.
    pub(in crate::app) fn wants_review(&mut self) -> Option<Puzzle> {
        (matches!(self.review, Review::NotAsked) && self.game.is_solved()).then(|| {
            self.review = Review::Asked;
            *self.game.puzzle()
        })
    }

    pub(in crate::app) fn receive_review(&mut self, puzzle: &Puzzle, path: &[Technique]) {
        if puzzle != self.game.puzzle() || !matches!(self.review, Review::Asked) {
            return;
        }
        let mut used: BTreeMap<Technique, Used> = BTreeMap::new();
        let unused = |technique| Used { technique, steps: 0, hinted: CellSet::EMPTY };
        for &technique in path {
            used.entry(technique).or_insert_with(|| unused(technique)).steps += 1;
        }
        for &(technique, cell) in &self.game.help().taught {
            used.entry(technique).or_insert_with(|| unused(technique)).hinted.insert(cell);
        }
        self.review = Review::Ready(List::new(used.into_values().rev()));
    }
}
