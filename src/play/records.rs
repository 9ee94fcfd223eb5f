//! What the player has achieved, and the best times and streaks that follow from it.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use jiff::civil::Date;

use crate::engine::logic::{Level, Technique};
use crate::play::course::Course;
use crate::play::game::{Game, GameId};
use crate::play::review::{Credit, Review};
use crate::play::school::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    Win(Win),
    Practice {
        technique: Technique,
        first_try: bool,
        date: Option<Date>,
    },
    Review(Reviewed),
    /// One of the basics was read.
    Lesson(Topic),
}

/// What is kept of a review. It takes time to work out, so it is not part of the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reviewed {
    pub(crate) id: GameId,
    pub(crate) date: Date,
    pub(crate) par: Duration,
    pub(crate) hints: usize,
    pub(crate) mistakes: usize,
    pub(crate) found: BTreeSet<Technique>,
    pub(crate) missed: BTreeSet<Technique>,
}

impl Reviewed {
    pub(crate) fn of(review: &Review, date: Date) -> Self {
        Self {
            id: review.id,
            date,
            par: review.par,
            hints: review.hints,
            mistakes: review.count(|credit| credit == Credit::Wrong),
            found: review.found(),
            missed: review.missed(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) id: GameId,
    pub(crate) date: Date,
    pub(crate) level: Level,
    pub(crate) time: Duration,
    pub(crate) helped: bool,
    /// The day whose puzzle it was.
    pub(crate) daily: Option<Date>,
    /// Whether that day was over, in which case it does nothing for the streak.
    pub(crate) is_late: bool,
}

impl Win {
    pub(crate) fn of(game: &Game, date: Date) -> Self {
        Self {
            id: game.id(),
            date,
            level: game.level(),
            time: game.elapsed(),
            helped: !game.help().is_none(),
            daily: game.daily(),
            is_late: game.daily().is_some_and(|day| day < date),
        }
    }
}

/// Days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) longest: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    /// Oldest first.
    wins: Vec<Win>,
    /// Where each game and each day's puzzles are among the wins.
    by_game: HashMap<GameId, usize>,
    by_day: HashMap<Date, Vec<usize>>,
    reviews: HashMap<GameId, Reviewed>,
    practice: Vec<(Technique, bool)>,
    course: Course,
}

impl Records {
    /// A game counts once, even if a copy of it is won too.
    pub(crate) fn add(&mut self, record: &Record) {
        match *record {
            Record::Win(win) => {
                if self.win(win.id).is_none() {
                    self.by_game.insert(win.id, self.wins.len());
                    if let Some(day) = win.daily {
                        self.by_day.entry(day).or_default().push(self.wins.len());
                    }
                    self.wins.push(win);
                    self.course.note_win(win.level);
                }
            }
            Record::Practice { technique, first_try, date } => {
                self.practice.push((technique, first_try));
                self.course.note_practice(technique, first_try, date);
            }
            Record::Review(ref reviewed) => {
                if self.review(reviewed.id).is_none() {
                    self.course.note_game(&reviewed.found, &reviewed.missed, reviewed.date);
                    self.reviews.insert(reviewed.id, reviewed.clone());
                }
            }
            Record::Lesson(topic) => self.course.note_lesson(topic),
        }
    }

    pub(crate) fn wins(&self) -> &[Win] {
        &self.wins
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn win(&self, id: GameId) -> Option<&Win> {
        Some(&self.wins[*self.by_game.get(&id)?])
    }

    pub(crate) fn review(&self, id: GameId) -> Option<&Reviewed> {
        self.reviews.get(&id)
    }

    /// The latest first.
    pub(crate) fn reviewed_wins(&self) -> impl Iterator<Item = (&Win, &Reviewed)> {
        self.wins.iter().rev().filter_map(|win| Some((win, self.reviews.get(&win.id)?)))
    }

    /// The best time and whether it was helped, which it is only if every win was.
    pub(crate) fn best(&self, level: Level) -> Option<(Duration, bool)> {
        let wins = self.wins.iter().filter(|win| win.level == level);
        wins.min_by_key(|win| (win.helped, win.time)).map(|win| (win.time, win.helped))
    }

    /// The median of all wins, and whether any of them was helped.
    pub(crate) fn median(&self, level: Level) -> Option<(Duration, bool)> {
        let mut wins = self.wins.iter().filter(|win| win.level == level);
        let mut times = Vec::from_iter(wins.clone().map(|win| win.time));
        times.sort_unstable();
        let median = (*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2;
        Some((median, wins.any(|win| win.helped)))
    }

    pub(crate) fn winning_streak(&self, today: Date) -> Streak {
        streak(self.wins.iter().map(|win| win.date).collect(), today)
    }

    pub(crate) fn daily_streak(&self, today: Date) -> Streak {
        streak(
            self.wins.iter().filter(|win| !win.is_late).filter_map(|win| win.daily).collect(),
            today,
        )
    }

    pub(crate) fn daily_wins(&self, day: Date) -> impl Iterator<Item = &Win> {
        self.by_day.get(&day).into_iter().flatten().map(|&index| &self.wins[index])
    }

    /// So many of the last positions: the technique, and whether it was right at the first try.
    pub(crate) fn last_practice(&self, count: usize) -> &[(Technique, bool)] {
        &self.practice[self.practice.len().saturating_sub(count)..]
    }
}

/// A streak is alive until a whole day has been missed.
fn streak(days: BTreeSet<Date>, today: Date) -> Streak {
    let mut run = 0;
    let mut longest = 0;
    let mut next = None;
    for day in days {
        run = if next == Some(day) { run + 1 } else { 1 };
        longest = longest.max(run);
        next = day.tomorrow().ok();
    }
    Streak { current: if next >= Some(today) { run } else { 0 }, longest }
}
