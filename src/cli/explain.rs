//! `ninefold explain`

use serde::Serialize;

use super::args::{self, Wanted};
use super::batch;
use super::report::{Report, Status, verdict_word};
use crate::engine::coach::{Coach, Difficulty};
use crate::engine::grid::{Candidate, Grid};
use crate::engine::logic::words::counted;
use crate::engine::logic::{Explanation, Step, Tier};
use crate::engine::puzzle::PuzzleError;

const READ_OPTIONS: batch::ReadOptions = batch::ReadOptions { chunk: 4, givens_only: false };

pub(super) fn run(arguments: &args::Explain) -> anyhow::Result<Status> {
    let args::Explain { json, find, hint, .. } = *arguments;
    batch::answer_puzzles(&arguments.batch, READ_OPTIONS, move |puzzles, report| {
        for found in puzzles {
            let explained = Coach::new(&found.position).map(|coach| explain(&coach, find, hint));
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
    /// What the steps are, in words.
    summary: String,
}

fn explain(coach: &Coach, find: Option<Wanted>, hint: bool) -> Explained {
    let steps = match find {
        Some(Wanted::One(technique)) => coach.find(technique),
        Some(Wanted::All) => {
            Tier::Chains.and_below().flat_map(|technique| coach.find(technique)).collect()
        }
        None if hint => coach.hint(),
        None => coach.steps().collect(),
    };
    let summary = match find {
        Some(Wanted::One(technique)) => {
            format!("{} of {technique}", counted(steps.len(), "instance"))
        }
        Some(Wanted::All) => counted(steps.len(), "instance"),
        None if hint => format!("A hint of {}", counted(steps.len(), "step")),
        None => counted(steps.len(), "step"),
    };
    let is_path = find.is_none() && !hint;
    let difficulty = if is_path { Difficulty::of_path(&steps) } else { coach.rate() };
    Explained { difficulty, steps, summary }
}

fn write_words(puzzle: Grid, explained: Result<Explained, PuzzleError>, report: &mut Report) {
    report.line(&puzzle.to_string());
    match explained {
        Err(error) => report.line(&format!("{error}.")),
        Ok(Explained { difficulty: Difficulty { rating, technique }, steps, summary }) => {
            report.line(&format!("Rated {rating} ({}, {technique}). {summary}.", rating.level()));
            for (number, step) in (1..).zip(&steps) {
                let Explanation { title, why, notation, .. } = step.explain();
                let notation = notation.map_or(String::new(), |notation| format!(" [{notation}]"));
                report.line(&format!(
                    "{number:3}. {title} ({}): {}{notation}",
                    step.rating(),
                    why.join(" ")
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
