//! What the player has achieved, and the best times and streaks that follow from it.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use jiff::civil::Date;

use crate::game::{Game, GameId};
use crate::logic::{Level, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    Win(Win),
    Practice { technique: Technique, first_try: bool },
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
    counted: HashSet<GameId>,
    practice: Vec<(Technique, bool)>,
    /// What could not be read, and where it is.
    pub(crate) trouble: Option<String>,
}

impl Records {
    /// A game counts once, even if a copy of it is won too.
    pub(crate) fn add(&mut self, record: Record) {
        match record {
            Record::Win(win) => {
                if self.counted.insert(win.id) {
                    self.wins.push(win);
                }
            }
            Record::Practice { technique, first_try } => self.practice.push((technique, first_try)),
        }
    }

    pub(crate) fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// The times of the wins without help, shortest first.
    pub(crate) fn times(&self, level: Level) -> Vec<Duration> {
        let unaided = self.wins.iter().filter(|win| win.level == level && !win.helped);
        let mut times = Vec::from_iter(unaided.map(|win| win.time));
        times.sort_unstable();
        times
    }

    pub(crate) fn median(&self, level: Level) -> Option<Duration> {
        let times = self.times(level);
        Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
    }

    pub(crate) fn winning_streak(&self, today: Date) -> Streak {
        streak(self.wins.iter().map(|win| win.date).collect(), today)
    }

    pub(crate) fn daily_streak(&self, today: Date) -> Streak {
        streak(self.wins.iter().filter_map(|win| win.daily).collect(), today)
    }

    pub(crate) fn has_won_daily(&self, day: Date, level: Level) -> bool {
        self.wins.iter().rev().any(|win| win.daily == Some(day) && win.level == level)
    }

    /// Positions passed at the first try, and in all.
    pub(crate) fn practised(&self, technique: Technique) -> (usize, usize) {
        let passed = self.practice.iter().filter(|(practised, _)| *practised == technique);
        (passed.clone().filter(|(_, first_try)| *first_try).count(), passed.count())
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
