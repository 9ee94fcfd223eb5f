//! A round of practice positions.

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
    /// Whether each position that is over was right at the first try.
    results: [Option<bool>; Self::LENGTH],
}

impl Round {
    pub(crate) const LENGTH: usize = 5;

    pub(crate) fn of(kind: RoundKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = bool> + use<> {
        self.results.into_iter().flatten()
    }

    pub(crate) fn is_over(&self) -> bool {
        let length = if self.kind == RoundKind::Retry { 1 } else { Self::LENGTH };
        self.results().count() >= length
    }

    pub(crate) fn add(&mut self, is_right: bool) {
        if let Some(next) = self.results.iter_mut().find(|result| result.is_none()) {
            *next = Some(is_right);
        }
    }
}
