//! The scale of difficulty: a rating in tenths, and the levels that divide the ratings.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::UnknownName;

/// How hard a step or a puzzle is, from 1.0 to 10.0, on Sudoku Explainer's scale.
///
/// It displays with one decimal: `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(pub(super) u8);

impl Rating {
    pub(crate) const EASIEST: Self = Self(10);
    /// The highest rating that a logical step can have. Only search is rated above it.
    pub(crate) const HARDEST_LOGIC: Self = Self(99);
    pub(crate) const SEARCH: Self = Self(100);

    /// Returns the rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Returns the level that the rating falls in.
    pub fn level(self) -> Level {
        let level = Level::ALL.into_iter().find(|level| level.ratings().contains(&self));
        level.unwrap_or(Level::Extreme)
    }

    /// Raises the rating by `tenths`, but not beyond [`Self::HARDEST_LOGIC`].
    pub(super) fn plus(self, tenths: usize) -> Self {
        Self((usize::from(self.0) + tenths).min(Self::HARDEST_LOGIC.0.into()) as u8)
    }

    /// Raises the rating by a tenth for each of 4, 6, 8, 12, 16, 24, 32… that a chain's `length`
    /// exceeds.
    pub(super) fn for_length(self, length: usize) -> Self {
        let thresholds = (1..16).flat_map(|power| [2 << power, 3 << power]);
        self.plus(thresholds.take_while(|&threshold| length > threshold).count())
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A range of [`Rating`]s. It displays as, and parses from, its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Ratings up to 1.5.
    #[default]
    Easy,
    /// Ratings from 1.6 to 2.5.
    Medium,
    /// Ratings from 2.6 to 3.9.
    Hard,
    /// Ratings from 4.0 to 6.4.
    Expert,
    /// Ratings from 6.5 to 7.9.
    Master,
    /// Ratings of 8.0 and above.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// Returns the level's range of ratings. The range of `Extreme` leaves out the rating of
    /// search.
    pub(crate) fn ratings(self) -> RangeInclusive<Rating> {
        const LOWEST: [u8; 7] = [10, 16, 26, 40, 65, 80, 100];
        Rating(LOWEST[self as usize])..=Rating(LOWEST[self as usize + 1] - 1)
    }

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }

    pub(crate) fn title(self) -> String {
        super::words::capitalised(self.name())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, &Self::ALL, Self::name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_meet_at_the_documented_ratings() {
        let levels = [15, 16, 25, 26, 39, 40, 64, 65, 79, 80, 100].map(|r| Rating(r).level() as u8);
        assert_eq!(levels, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    }

    #[test]
    fn long_chains_rate_higher_but_stay_below_search() {
        let ratings = [4, 5, 6, 7, 8, 9, 13, 17, 25].map(|length| Rating(70).for_length(length).0);
        assert_eq!(ratings, [70, 71, 71, 72, 72, 73, 74, 75, 76]);
        assert_eq!(Rating(95).for_length(9999), Rating::HARDEST_LOGIC);
    }
}
