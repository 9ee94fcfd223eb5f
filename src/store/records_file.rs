//! Wins and practice, a line each in a file that only grows. Instances can append to it at once.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::files::{about, append_line};
use crate::records::{Record, Records, Win};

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
    append_line(path, &serde_json::to_string(&RecordLine { version: 1, record })?)
}

pub(super) fn read(path: &Path) -> Records {
    let mut records = Records::default();
    let bytes = fs::read(path).unwrap_or_else(|error| {
        records.trouble = (error.kind() != ErrorKind::NotFound).then(|| about(path, error));
        Vec::new()
    });
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        match decode(line) {
            Some(record) => records.add(record),
            None if line.trim().is_empty() || records.trouble.is_some() => {}
            None => {
                let fault =
                    format!("line {number} is damaged or from a newer release, and is not counted");
                records.trouble = Some(about(path, fault));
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
