//! `ninefold explain`

use serde::Serialize;

use super::report::{Report, Status, verdict_word};
use super::{args, batch};
use crate::coach::{Coach, Difficulty};
use crate::grid::{Candidate, Grid};
use crate::logic::{Step, Technique, words};
use crate::puzzle::PuzzleError;

const READ_OPTIONS: batch::ReadOptions = batch::ReadOptions { chunk: 4, givens_only: false };

pub(super) fn run(arguments: &args::Explain) -> anyhow::Result<Status> {
    let (json, find) = (arguments.json, arguments.find);
    batch::answer_puzzles(&arguments.batch, READ_OPTIONS, move |puzzles, report| {
        for found in puzzles {
            let explained = Coach::new(&found.position).map(|coach| explain(&coach, find));
            if explained.is_err() {
                report.worsen(Status::NotUnique);
            }
            let write = if json { write_json } else { write_words };
            write(found.position.givens(), explained, report);
        }
    })
}

struct Explained {
    difficulty: Difficulty,
    steps: Vec<Step>,
    find: Option<Technique>,
}

fn explain(coach: &Coach, find: Option<Technique>) -> Explained {
    let steps = find.map_or_else(|| coach.steps().collect(), |technique| coach.find(technique));
    let difficulty = if find.is_some() { coach.rate() } else { Difficulty::of_path(&steps) };
    Explained { difficulty, steps, find }
}

fn write_words(puzzle: Grid, explained: Result<Explained, PuzzleError>, report: &mut Report) {
    report.line(&puzzle.to_string());
    match explained {
        Err(error) => report.line(&format!("{error}.")),
        Ok(Explained { difficulty: Difficulty { rating, technique }, steps, find }) => {
            let count =
                words::counted(steps.len(), if find.is_some() { "instance" } else { "step" });
            let of = find.map_or(String::new(), |technique| format!(" of {technique}"));
            report.line(&format!("Rated {rating} ({}, {technique}). {count}{of}.", rating.level()));
            for (number, step) in (1..).zip(&steps) {
                report.line(&format!(
                    "{number:3}. {} ({}): {}",
                    step.technique().title(),
                    step.rating(),
                    step.text()
                ));
            }
        }
    }
    report.line("");
}

#[derive(Default, Serialize)]
struct PuzzleJson {
    puzzle: String,
    rating: Option<f64>,
    level: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    rating: f64,
    place: Vec<CandidateJson>,
    remove: Vec<CandidateJson>,
    text: String,
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    digit: u8,
}

fn write_json(puzzle: Grid, explained: Result<Explained, PuzzleError>, report: &mut Report) {
    let candidate =
        |Candidate { cell, digit }| CandidateJson { cell: cell.to_string(), digit: digit.get() };
    let step = |step: &Step| StepJson {
        technique: step.technique().name(),
        rating: step.rating().value(),
        place: step.placement().into_iter().map(candidate).collect(),
        remove: step.removals().into_iter().map(candidate).collect(),
        text: step.text(),
    };
    let mut json = PuzzleJson { puzzle: puzzle.to_string(), ..PuzzleJson::default() };
    match explained {
        Err(error) => json.error = Some(verdict_word(error.has_several_solutions())),
        Ok(Explained { difficulty: Difficulty { rating, .. }, steps, .. }) => {
            (json.rating, json.level) = (Some(rating.value()), Some(rating.level().name()));
            json.steps = steps.iter().map(step).collect();
        }
    }
    report.line(&serde_json::to_string(&json).expect("strings and numbers always serialise"));
}
