//! Wins and practice, a line each in a file that only grows. Instances can append to it at once.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::GameId;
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
            Record::Win(win) => self.wins.extend(self.counted.insert(win.id).then_some(win)),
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
    let (mut run, mut longest, mut next) = (0, 0, None);
    for day in days {
        run = if next == Some(day) { run + 1 } else { 1 };
        (longest, next) = (longest.max(run), day.tomorrow().ok());
    }
    Streak { current: if next >= Some(today) { run } else { 0 }, longest }
}

#[derive(Serialize, Deserialize)]
struct RecordLine {
    version: u32,
    #[serde(flatten)]
    record: RecordV1,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum RecordV1 {
    Win {
        id: String,
        date: Date,
        level: String,
        elapsed_ms: u64,
        helped: bool,
        daily: Option<Date>,
    },
    Practice {
        technique: String,
        first_try: bool,
    },
}

pub(super) fn append(path: &Path, record: &Record) -> io::Result<()> {
    let record = match *record {
        Record::Win(Win { id, date, level, time, helped, daily }) => {
            let elapsed_ms = time.as_millis().try_into().unwrap_or(u64::MAX);
            RecordV1::Win {
                id: id.to_string(),
                date,
                level: level.to_string(),
                elapsed_ms,
                helped,
                daily,
            }
        }
        Record::Practice { technique, first_try } => {
            RecordV1::Practice { technique: technique.to_string(), first_try }
        }
    };
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    // A line that a full disk cut short must not take this one with it.
    let mut last = [b'\n'];
    let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(
        format!("{start}{}\n", serde_json::to_string(&RecordLine { version: 1, record })?)
            .as_bytes(),
    )?;
    file.sync_data()
}

pub(super) fn read(path: &Path) -> Records {
    let mut records = Records::default();
    let bytes = fs::read(path).unwrap_or_else(|error| {
        records.trouble = (error.kind() != ErrorKind::NotFound).then(|| super::about(path, error));
        Vec::new()
    });
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        match decode(line) {
            Some(record) => records.add(record),
            None if line.trim().is_empty() || records.trouble.is_some() => {}
            None => {
                let fault =
                    format!("line {number} is damaged or from a newer release, and is not counted");
                records.trouble = Some(super::about(path, fault));
            }
        }
    }
    records
}

fn decode(line: &str) -> Option<Record> {
    let line = serde_json::from_str::<RecordLine>(line).ok().filter(|line| line.version == 1)?;
    Some(match line.record {
        RecordV1::Win { id, date, level, elapsed_ms, helped, daily } => {
            let time = Duration::from_millis(elapsed_ms);
            Record::Win(Win {
                id: id.parse().ok()?,
                date,
                level: level.parse().ok()?,
                time,
                helped,
                daily,
            })
        }
        RecordV1::Practice { technique, first_try } => {
            Record::Practice { technique: technique.parse().ok()?, first_try }
        }
    })
}
