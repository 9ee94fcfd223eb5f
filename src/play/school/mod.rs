//! Lessons, and positions in which a technique is the next step.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::coach::Coach;
use crate::engine::generate::{Recipe, RecipeError};
use crate::engine::logic::{self, Board, Step, Technique, Tier};
use crate::engine::puzzle::Puzzle;

/// Something with a lesson. The basics come before the techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Rules,
    Scanning,
    Notes,
    Technique(Technique),
}

impl Topic {
    /// In the order in which to learn them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Rules, Self::Scanning, Self::Notes]
            .into_iter()
            .chain(syllabus().map(Self::Technique))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Scanning => "scanning",
            Self::Notes => "notes",
            Self::Technique(technique) => technique.name(),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Rules => "The rules",
            Self::Scanning => "Scanning",
            Self::Notes => "Keeping notes",
            Self::Technique(technique) => technique.title(),
        }
    }

    /// The basics come before every tier.
    pub(crate) fn tier(self) -> Option<Tier> {
        match self {
            Self::Technique(technique) => Some(Tier::of(technique)),
            _ => None,
        }
    }

    /// The technique whose example it shows.
    pub(crate) fn technique(self) -> Technique {
        match self {
            Self::Rules => Technique::FullHouse,
            Self::Scanning => Technique::HiddenSingle,
            Self::Notes => Technique::NakedPair,
            Self::Technique(technique) => technique,
        }
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    /// The idea in one line.
    pub(crate) summary: String,
    /// What the pattern is, and why it works. Followed to the letter, it is always sound.
    pub(crate) rule: String,
    /// What the example shows.
    pub(crate) here: String,
    /// How to find one with the game's tools. `{name}` stands for the key of that name.
    pub(crate) spot: String,
    /// A position that shows it. The basics borrow a technique's.
    #[serde(default)]
    pub(crate) example: String,
}

static LESSONS: LazyLock<HashMap<String, Lesson>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/lessons.toml")).expect("the lessons are tested")
});

/// The techniques that there is something to learn about, easiest first.
pub(crate) fn syllabus() -> impl Iterator<Item = Technique> {
    Tier::ForcingNets.and_below()
}

pub(crate) fn lesson(topic: Topic) -> Option<&'static Lesson> {
    LESSONS.get(topic.name())
}

/// The lesson's example, as the engine finds it.
pub(crate) fn example(technique: Technique) -> Option<Step> {
    let position =
        crate::engine::format::parse(&lesson(Topic::Technique(technique))?.example).pop()?.ok()?;
    Coach::new(&position).ok()?.find(technique).into_iter().next()
}

/// A new puzzle, and the board on its path at which the technique is the easiest step.
pub(crate) fn practice(technique: Technique, seed: u64) -> Result<(Puzzle, Board), RecipeError> {
    let puzzle = Recipe::of_technique(technique).generate(seed)?;
    let uses = Coach::from_start(puzzle).steps().filter(|step| step.technique() == technique);
    // Some patterns are rated below a naked single, which would be a distraction.
    let distracts =
        |step: &Step| step.placement().is_none() && logic::singles(step.board()).next().is_some();
    let step = uses.min_by_key(distracts).expect("the puzzle was made to need the technique");
    Ok((puzzle, *step.board()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::logic::Rating;

    #[test]
    fn every_technique_has_a_lesson_and_an_example_that_the_engine_finds() {
        for topic in Topic::all() {
            let technique = topic.technique();
            let lesson = lesson(topic).unwrap_or_else(|| panic!("{technique}"));
            assert!(lesson.summary.len() > 10 && lesson.spot.len() > 40, "{technique}");
            assert_eq!(example(technique).map(|step| step.technique()), Some(technique));
        }
        assert_eq!(LESSONS.len(), Topic::all().count());
    }

    #[test]
    fn every_technique_has_a_practice_position_in_which_it_is_the_next_step() {
        for technique in syllabus() {
            let (_, board) = practice(technique, 1).unwrap();
            let next = logic::easiest_step(&board, Rating::HARDEST_LOGIC, |_| true);
            assert_eq!(next.map(|step| step.technique()), Some(technique));
        }
    }
}
