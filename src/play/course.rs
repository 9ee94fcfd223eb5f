//! What the player knows, and what they should do next.
//!
//! A technique that is missed is due at once. Each time that it is got right when due, it comes
//! back after a longer wait, until it has stood the longest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;

use crate::engine::logic::{Level, Technique, Tier};
use crate::play::school::{self, Topic};

const WAITS_IN_DAYS: [i64; 5] = [1, 3, 7, 14, 30];
/// A technique is mastered by this many right answers among the last `RECENT` positions, if at least one of
/// them came without guidance.
const RIGHT_FOR_MASTERY: usize = 4;
const RECENT: usize = 5;
/// Or by finding it unaided in this many games in a row.
const GAMES_FOR_MASTERY: usize = 3;
/// Finding steps of a tier in so many games shows that the player knows the tiers below it.
const GAMES_FOR_A_TIER: usize = 2;
/// One miss does not make a technique the weakest.
const CHANCES_TO_BE_WEAK: usize = 2;
/// A mixed round has at least so many techniques to draw on.
const FEWEST_MIXED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    /// The first thing on the path that is not done.
    Learn(Topic),
    /// It was missed, and is due.
    Repeat(Technique),
    Mix,
}

impl Suggestion {
    pub(crate) fn topic(self) -> Option<Topic> {
        match self {
            Self::Learn(topic) => Some(topic),
            Self::Repeat(technique) => Some(Topic::Technique(technique)),
            Self::Mix => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Comeback {
    due: Date,
    /// How many waits it has stood.
    waits: usize,
    /// Since it was last got right when due.
    misses: usize,
}

/// How one practice position went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    pub(crate) is_right: bool,
    pub(crate) is_guided: bool,
}

/// How the player stands with one technique.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    /// Games in which it was found unaided, and games in which it was missed.
    pub(crate) found: usize,
    pub(crate) missed: usize,
    /// Each practice position, oldest first.
    practice: Vec<Try>,
    games_in_a_row: usize,
    pub(crate) is_mastered: bool,
    comeback: Option<Comeback>,
}

impl Standing {
    /// Right answers, and positions, among the last few.
    pub(crate) fn recent(&self) -> (usize, usize) {
        let recent = self.practice.iter().rev().take(RECENT);
        (recent.clone().filter(|tried| tried.is_right).count(), recent.count())
    }

    pub(crate) fn due(&self) -> Option<Date> {
        self.comeback.map(|comeback| comeback.due)
    }

    /// Successes and chances, in games and in practice together.
    pub(crate) fn score(&self) -> (usize, usize) {
        let right = self.practice.iter().filter(|tried| tried.is_right).count();
        (self.found + right, self.found + self.missed + self.practice.len())
    }

    fn schedule(&mut self, is_right: bool, date: Date) {
        self.comeback = match self.comeback {
            earlier if !is_right => {
                let misses = earlier.map_or(0, |earlier| earlier.misses) + 1;
                Some(Comeback { due: date, waits: 0, misses })
            }
            Some(Comeback { due, waits, .. }) if due <= date => {
                let due = WAITS_IN_DAYS.get(waits).map(|days| date.saturating_add(days.days()));
                due.map(|due| Comeback { due, waits: waits + 1, misses: 0 })
            }
            not_due => not_due,
        };
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Course {
    standings: BTreeMap<Technique, Standing>,
    /// The lessons that have been taken, or that a win has shown to be needless.
    lessons: BTreeSet<Topic>,
    /// The topics of which the player has said "I know this".
    declared: BTreeSet<Topic>,
    /// The highest tier that was shown in each game, for the few games with the highest.
    highest_shown: Vec<Tier>,
}

impl Course {
    pub(crate) fn note_lesson(&mut self, topic: Topic) {
        self.lessons.insert(topic);
    }

    /// A topic that is declared known is no longer due. A later miss brings it back as usual.
    pub(crate) fn note_known(&mut self, topic: Topic, is_known: bool) {
        if !is_known {
            self.declared.remove(&topic);
            return;
        }
        self.declared.insert(topic);
        if let Topic::Technique(technique) = topic
            && let Some(standing) = self.standings.get_mut(&technique)
        {
            standing.comeback = None;
        }
    }

    pub(crate) fn note_win(&mut self, level: Level) {
        self.lessons.extend([
            Topic::Rules,
            Topic::Scanning,
            Topic::Technique(Technique::FullHouse),
        ]);
        self.lessons.extend((level >= Level::Hard).then_some(Topic::Notes));
    }

    /// Practice from version 1 of the records has no date, and so never falls due.
    pub(crate) fn note_practice(&mut self, technique: Technique, tried: Try, date: Option<Date>) {
        let standing = self.standings.entry(technique).or_default();
        standing.practice.push(tried);
        let (right, positions) = standing.recent();
        if positions == RECENT {
            let mut recent = standing.practice.iter().rev().take(RECENT);
            standing.is_mastered =
                right >= RIGHT_FOR_MASTERY && recent.any(|it| it.is_right && !it.is_guided);
        }
        if let Some(date) = date {
            standing.schedule(tried.is_right, date);
        }
    }

    pub(crate) fn note_game(
        &mut self,
        found: &BTreeSet<Technique>,
        missed: &BTreeSet<Technique>,
        date: Date,
    ) {
        self.highest_shown.extend(found.iter().map(|&technique| Tier::of(technique)).max());
        self.highest_shown.sort_by_key(|&tier| Reverse(tier));
        self.highest_shown.truncate(GAMES_FOR_A_TIER);
        for &technique in found.union(missed) {
            let standing = self.standings.entry(technique).or_default();
            let is_right = !missed.contains(&technique);
            if is_right {
                standing.found += 1;
                standing.games_in_a_row += 1;
                standing.is_mastered |= standing.games_in_a_row >= GAMES_FOR_MASTERY;
            } else {
                standing.missed += 1;
                standing.games_in_a_row = 0;
            }
            standing.schedule(is_right, date);
        }
    }

    pub(crate) fn standing(&self, technique: Technique) -> Option<&Standing> {
        self.standings.get(&technique)
    }

    pub(crate) fn is_done(&self, topic: Topic) -> bool {
        let is_learnt = match topic.practised() {
            Some(technique) => self.standing(technique).is_some_and(|it| it.is_mastered),
            None => self.lessons.contains(&topic),
        };
        is_learnt || self.is_declared(topic) || self.is_below_their_play(topic)
    }

    /// Whether the player has taken any lesson, practised, or said that they know something.
    pub(crate) fn is_begun(&self) -> bool {
        !(self.lessons.is_empty() && self.standings.is_empty() && self.declared.is_empty())
    }

    /// Whether the player has taken the lesson, or practised its technique.
    pub(crate) fn has_taken_lesson(&self, topic: Topic) -> bool {
        let standing = topic.practised().and_then(|technique| self.standing(technique));
        self.lessons.contains(&topic) || standing.is_some_and(|it| !it.practice.is_empty())
    }

    pub(crate) fn is_declared(&self, topic: Topic) -> bool {
        self.declared.contains(&topic)
    }

    /// Whether the player has shown steps of a higher tier than this topic's in their games.
    pub(crate) fn is_below_their_play(&self, topic: Topic) -> bool {
        let shown = self.highest_shown.get(GAMES_FOR_A_TIER - 1);
        shown.is_some_and(|&shown| topic.tier().unwrap_or(Tier::Singles) < shown)
    }

    /// Of the techniques that are due, the one missed most, and of those the easiest.
    pub(crate) fn next(&self, today: Date) -> Suggestion {
        let mut most_missed: Option<(Technique, usize)> = None;
        for technique in Topic::all().filter_map(Topic::practised) {
            if let Some(comeback) = self.standing(technique).and_then(|it| it.comeback)
                && comeback.due <= today
                && most_missed.is_none_or(|(_, misses)| comeback.misses > misses)
            {
                most_missed = Some((technique, comeback.misses));
            }
        }
        let first_open = Topic::all().find(|&topic| !self.is_done(topic));
        match (most_missed, first_open) {
            (_, Some(Topic::Rules)) => Suggestion::Learn(Topic::Rules),
            (Some((technique, _)), _) => Suggestion::Repeat(technique),
            (None, Some(topic)) => Suggestion::Learn(topic),
            (None, None) => Suggestion::Mix,
        }
    }

    /// A technique for a mixed round: one beyond the singles that the player has met. Those that
    /// are waiting to come back are twice as likely.
    pub(crate) fn draw(&self, seed: u64) -> Technique {
        let beyond_singles = school::syllabus().filter(|&it| Tier::of(it) > Tier::Singles);
        let mut pool = Vec::new();
        for (index, technique) in beyond_singles.enumerate() {
            let standing = self.standing(technique);
            if index < FEWEST_MIXED || standing.is_some() {
                pool.push(technique);
            }
            pool.extend(standing.and_then(Standing::due).map(|_| technique));
        }
        pool[(seed % pool.len() as u64) as usize]
    }

    /// The hardest techniques that seldom fail, and those that fail most often, in that order.
    pub(crate) fn strongest_and_weakest(&self) -> (Vec<Technique>, Vec<Technique>) {
        let percent = |technique: &Technique| {
            let (right, chances) = self.standings[technique].score();
            100 * right / chances.max(1)
        };
        let met = school::syllabus().filter(|technique| self.standings.contains_key(technique));
        let (mut strong, mut weak): (Vec<_>, Vec<_>) = met.partition(|it| percent(it) >= 75);
        strong.reverse();
        weak.retain(|technique| self.standings[technique].score().1 >= CHANCES_TO_BE_WEAK);
        weak.sort_by_key(percent);
        (strong, weak)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    const X_WING: Technique = Technique::XWing;

    fn unguided(is_right: bool) -> Try {
        Try { is_right, is_guided: false }
    }

    #[test]
    fn guided_positions_alone_are_no_mastery() {
        let mut course = Course::default();
        (0..9).for_each(|_| {
            course.note_practice(X_WING, Try { is_right: true, is_guided: true }, None)
        });
        assert!(!course.is_done(Topic::Technique(X_WING)));
        course.note_practice(X_WING, unguided(true), None);
        assert!(course.is_done(Topic::Technique(X_WING)));
    }

    fn after_the_basics() -> Course {
        let mut course = Course::default();
        course.note_win(Level::Hard);
        course
    }

    #[test]
    fn the_path_begins_with_the_rules_and_goes_on_as_things_are_done() {
        let (mut course, today) = (Course::default(), date(2026, 3, 1));
        for topic in Topic::all() {
            assert_eq!(course.next(today), Suggestion::Learn(topic));
            match topic.practised() {
                Some(technique) => (0..5)
                    .for_each(|_| course.note_practice(technique, unguided(true), Some(today))),
                _ => course.note_lesson(topic),
            }
        }
        assert_eq!(course.next(today), Suggestion::Mix);
    }

    #[test]
    fn a_miss_comes_back_at_growing_intervals_and_another_starts_them_again() {
        let (mut course, start) = (after_the_basics(), date(2026, 3, 1));
        course.note_game(&[].into(), &[X_WING].into(), start);
        let mut due_on = Vec::new();
        for (day, today) in (0..100).zip(start.series(1.day())) {
            if course.next(today) == Suggestion::Repeat(X_WING) {
                due_on.push(day);
                (0..5).for_each(|_| course.note_practice(X_WING, unguided(true), Some(today)));
            }
        }
        assert_eq!(due_on, [0, 1, 4, 11, 25, 55]);
        course.note_practice(X_WING, unguided(false), Some(start));
        assert_eq!(course.next(start), Suggestion::Repeat(X_WING));
    }

    #[test]
    fn mastery_is_four_of_the_last_five_or_three_games_in_a_row() {
        let mastered_after = |results: &str| {
            let mut course = Course::default();
            results
                .chars()
                .for_each(|mark| course.note_practice(X_WING, unguided(mark == '+'), None));
            course.is_done(Topic::Technique(X_WING))
        };
        assert_eq!(
            ["++++", "+-+++", "+--++", "--++++", "+++++--"].map(mastered_after),
            [false, true, false, true, false]
        );
        let mut course = Course::default();
        for games in 1..=3 {
            course.note_game(&[X_WING].into(), &[].into(), date(2026, 3, 1));
            assert_eq!(course.is_done(Topic::Technique(X_WING)), games == 3);
        }
    }

    #[test]
    fn finds_in_two_games_count_for_the_tiers_below_them() {
        let (mut course, today) = (after_the_basics(), date(2026, 3, 1));
        course.note_game(&[Technique::XyChain].into(), &[].into(), today);
        assert_eq!(
            course.next(today),
            Suggestion::Learn(Topic::Technique(Technique::HiddenSingle))
        );
        course.note_game(&[Technique::Aic].into(), &[].into(), today);
        assert_eq!(
            course.next(today),
            Suggestion::Learn(Topic::Technique(Technique::SimpleColoring))
        );
    }

    #[test]
    fn a_topic_that_is_declared_known_is_done_and_not_due_until_it_is_missed_again() {
        let (mut course, today) = (after_the_basics(), date(2026, 3, 1));
        course.note_practice(X_WING, unguided(false), Some(today));
        course.note_known(Topic::Technique(X_WING), true);
        assert!(
            course.is_done(Topic::Technique(X_WING))
                && course.next(today) != Suggestion::Repeat(X_WING)
        );
        course.note_practice(X_WING, unguided(false), Some(today));
        assert_eq!(course.next(today), Suggestion::Repeat(X_WING));
        course.note_known(Topic::Technique(X_WING), false);
        assert!(!course.is_done(Topic::Technique(X_WING)));
    }

    #[test]
    fn what_is_missed_most_comes_first_and_is_the_weakest() {
        let (mut course, today) = (after_the_basics(), date(2026, 3, 1));
        let found = BTreeSet::from([Technique::HiddenSingle, Technique::NakedPair]);
        course.note_game(&found, &[Technique::Pointing, X_WING].into(), today);
        assert_eq!(course.next(today), Suggestion::Repeat(Technique::Pointing));
        course.note_game(&[Technique::Pointing].into(), &[X_WING].into(), today);
        assert_eq!(course.next(today), Suggestion::Repeat(X_WING));
        let (strong, weak) = course.strongest_and_weakest();
        assert_eq!((strong[0], weak[0]), (Technique::NakedPair, X_WING));
        assert!((0..50).any(|seed| course.draw(seed) == X_WING));
    }
}
