//! `ninefold review`

use std::io::{self, Write};

use anyhow::anyhow;
use serde::Serialize;

use super::report::Status;
use crate::play::review::{Review, Written};
use crate::play::text;
use crate::store::Store;

pub(super) fn run(json: bool) -> anyhow::Result<Status> {
    let last = Store::of_user()?.last_game();
    let last = last.ok_or_else(|| anyhow!("no game has been played yet"))?;
    let saved =
        last.map_err(|reason| anyhow!("the game last played cannot be opened: {reason}"))?;
    let review = Review::of(&saved.game);
    let mut out = io::stdout().lock();
    if json {
        write_json(&review, &mut out)?;
    } else {
        writeln!(out, "{}", review.puzzle.givens())?;
        for line in text::review::in_full(&saved.game, &review) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(Status::Fine)
}

#[derive(Serialize)]
struct ReviewJson {
    puzzle: String,
    digits: Vec<DigitJson>,
}

#[derive(Serialize)]
struct DigitJson {
    cell: String,
    digit: u8,
    ms: Option<u128>,
    kind: &'static str,
    technique: Option<&'static str>,
}

fn write_json(review: &Review, out: &mut impl Write) -> io::Result<()> {
    let digit = |written: &Written| DigitJson {
        cell: written.candidate.cell.to_string(),
        digit: written.candidate.digit.get(),
        ms: written.took.map(|took| took.as_millis()),
        kind: written.credit.name(),
        technique: written.credit.technique().map(|technique| technique.name()),
    };
    let puzzle = review.puzzle.givens().to_string();
    let json = ReviewJson { puzzle, digits: review.digits.iter().map(digit).collect() };
    writeln!(out, "{}", serde_json::to_string(&json)?)
}
