use super::Symmetry;
use crate::engine::coach::Difficulty;
use crate::engine::logic::{Level, Rating, Technique, words};

/// What kind of puzzle to make. The default is any level, with half-turn symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The level of its hardest step.
    pub level: Option<Level>,
    /// The technique of its hardest step.
    pub technique: Option<Technique>,
    /// The symmetry of its givens.
    pub symmetry: Symmetry,
    /// Whether every given must be needed for the solution to be unique.
    pub minimal: bool,
}

/// Why a [`Recipe`] gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(pub(super) String);

impl RecipeError {
    pub(super) fn not_found() -> Self {
        Self(
            "such puzzles are too rare to find; ask for less symmetry, or not for a minimal one"
                .into(),
        )
    }
}

impl Recipe {
    pub(crate) fn of_level(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    pub(crate) fn of_technique(technique: Technique) -> Self {
        Self { technique: Some(technique), ..Self::default() }
    }

    /// Refuses what no puzzle can be.
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        let reason = match (self.technique, self.level) {
            (Some(Technique::Search), _) => "every puzzle made here can be finished without search".to_owned(),
            (Some(Technique::FullHouse), _) if self.minimal => {
                "a puzzle that needs only full houses always has spare clues, so it cannot be minimal".to_owned()
            }
            (Some(Technique::Claiming), Some(Level::Medium)) => {
                "claiming that leaves a single at once always has an easier pointing beside it, so a puzzle whose hardest step is claiming is hard, never medium".to_owned()
            }
            (Some(technique), Some(level)) if !technique.levels().contains(&level) => {
                format!("a puzzle whose hardest step is {technique} is {}, never {level}", words::or(technique.levels()))
            }
            _ => return Ok(()),
        };
        Err(RecipeError(reason))
    }

    /// Whether the puzzle should be a gentle one.
    pub(super) fn is_gentle(&self) -> bool {
        !self.minimal && self.hardest_level() == Level::Easy
    }

    /// The level, if it is all that is asked for, and so must keep its word.
    pub(super) fn promised_level(&self) -> Option<Level> {
        self.level.filter(|_| self.technique.is_none() && !self.minimal)
    }

    /// Where digging stops, so that the first levels do not look bare.
    pub(super) fn fewest_givens(&self) -> usize {
        match self.hardest_level() {
            _ if self.minimal => 0,
            _ if self.technique == Some(Technique::FullHouse) => 67,
            Level::Easy => 38,
            Level::Medium => 28,
            _ => 0,
        }
    }

    /// No step of a fitting puzzle is rated above this.
    pub(super) fn ceiling(&self) -> Rating {
        let by_level = *self.hardest_level().ratings().end();
        self.technique.map_or(by_level, |technique| by_level.min(technique.ceiling()))
    }

    pub(super) fn admits(&self, hardest: Difficulty) -> bool {
        self.level.is_none_or(|level| level == hardest.rating.level())
            && self.technique.is_none_or(|technique| technique == hardest.technique)
    }

    fn hardest_level(&self) -> Level {
        let by_technique = || self.technique?.levels().last().copied();
        self.level.or_else(by_technique).unwrap_or(Level::Extreme)
    }
}
