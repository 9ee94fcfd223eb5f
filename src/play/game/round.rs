//! A round of practice positions.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum RoundKind {
    #[default]
    Named,
    /// The player is not told the technique, and any that is as easy will do.
    Mixed,
    /// One position from a review, up to its next digit.
    Retry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Round {
    pub(crate) kind: RoundKind,
    /// How each position that is over went.
    scores: [Option<Score>; Self::LENGTH],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// Whether the position was right at the first try, without a hint.
    pub(crate) is_right: bool,
    pub(crate) time: Duration,
}

/// How much the player is shown in a position. A round of one technique begins with the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Guidance {
    None,
    /// The digit to look at is lit.
    Digit,
    /// The notes of other digits are hidden too, if the pattern is about one digit.
    FewerNotes,
    /// The houses to look in are shaded too.
    Place,
}

impl Round {
    pub(crate) const LENGTH: usize = 5;

    pub(crate) fn of(kind: RoundKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(crate) fn scores(&self) -> impl Iterator<Item = Score> + use<> {
        self.scores.into_iter().flatten()
    }

    /// Whether each position that is over was right at the first try.
    pub(crate) fn results(&self) -> impl Iterator<Item = bool> + use<> {
        self.scores().map(|score| score.is_right)
    }

    /// The guidance in the position with this number, counting from 1.
    pub(crate) fn guidance(&self, number: usize) -> Guidance {
        match (self.kind, number) {
            (RoundKind::Named, 1) => Guidance::Place,
            (RoundKind::Named, 2) => Guidance::FewerNotes,
            (RoundKind::Named, 3) => Guidance::Digit,
            _ => Guidance::None,
        }
    }

    /// The round at the same position, with blank scores. A position is made before the scores are known.
    pub(crate) fn unscored(&self) -> Self {
        Self { scores: self.scores.map(|score| score.map(|_| Score::default())), ..*self }
    }

    pub(crate) fn is_over(&self) -> bool {
        let length = if self.kind == RoundKind::Retry { 1 } else { Self::LENGTH };
        self.results().count() >= length
    }

    pub(crate) fn add(&mut self, score: Score) {
        if let Some(next) = self.scores.iter_mut().find(|score| score.is_none()) {
            *next = Some(score);
        }
    }
}
