//! `ninefold review`

use std::io::{self, Write};

use anyhow::anyhow;
use serde::Serialize;

use super::report::Status;
use crate::game::Game;
use crate::review::{Review, Written};
use crate::store::Store;
use crate::text::{self, clock, status};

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
        write_words(&saved.game, &review, &mut out)?;
    }
    Ok(Status::Fine)
}

fn write_words(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let standing = match game.is_solved() {
        true => status::solved(game),
        false => format!("Unfinished, after {}.", clock(game.elapsed())),
    };
    writeln!(out, "{}", review.puzzle.givens())?;
    writeln!(out, "{}. {standing} Par is {}.", status::title(&game.summary()), clock(review.par))?;
    if review.digits.is_empty() && review.moments.is_empty() {
        return writeln!(out, "No digit has been written, so there is nothing to review.");
    }
    for (kind, count) in text::review::counts(review) {
        writeln!(out, "  {kind:7}{count:4}")?;
    }
    if review.moments.is_empty() {
        writeln!(out, "\n{}", text::review::NO_MOMENTS)?;
    }
    for moment in &review.moments {
        let at = moment.at.map_or(String::new(), |at| format!("At {}: ", clock(at)));
        writeln!(out, "\n{at}{}", text::review::story(moment))?;
        // The step could give away a digit that is still to be found.
        if let Some(step) = moment.step().filter(|_| game.is_solved()) {
            writeln!(out, "  {}\n  {}", text::review::offer(moment, step), step.text())?;
        }
    }
    Ok(())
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
