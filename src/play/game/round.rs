//! A round of practice positions: its scores so far, and how much guidance each position gives.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum RoundKind {
    /// Every position is for one technique, which the player is told.
    #[default]
    Named,
    /// The player is not told the technique, and any that is as easy will do.
    Mixed,
    /// A single position from a review, played until its next digit is placed.
    Retry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Round {
    pub(crate) kind: RoundKind,
    /// The score of each position in order, or `None` for a position that is not over.
    scores: [Option<Score>; Self::LENGTH],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// Whether the position was right at the first try, without help.
    pub(crate) is_right: bool,
    pub(crate) time: Duration,
}

/// How much the player is shown in a position. A round of one technique begins with the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Guidance {
    None,
    /// The digit to look at is highlighted.
    Digit,
    /// The digit is highlighted and, if the pattern has only that digit, other notes are hidden.
    FewerNotes,
    /// The houses to look in are shaded, on top of all that `FewerNotes` shows.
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

    /// Returns, for each finished position, whether it was right at the first try without help.
    pub(crate) fn results(&self) -> impl Iterator<Item = bool> + use<> {
        self.scores().map(|score| score.is_right)
    }

    /// Returns the guidance for position `number` of the round, counting from 1.
    pub(crate) fn guidance(&self, number: usize) -> Guidance {
        match (self.kind, number) {
            (RoundKind::Named, 1) => Guidance::Place,
            (RoundKind::Named, 2) => Guidance::FewerNotes,
            (RoundKind::Named, 3) => Guidance::Digit,
            _ => Guidance::None,
        }
    }

    /// Returns the round at the same position, with every score blank. Positions are generated
    /// ahead of time, before the scores are known.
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
