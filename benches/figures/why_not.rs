//! Measures the answers to "why not?". The line mode is asked about random false candidates, at the
//! point where a puzzle's singles run out.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use ninefold::{Coach, Grid, Level, Recipe, Step};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::support::Home;
use super::{milliseconds, percentile, report, timed};

const QUESTIONS_A_PUZZLE: usize = 10;

pub fn on_generated_puzzles() -> anyhow::Result<()> {
    let (mut words, mut times) = (Vec::new(), Vec::new());
    for level in [Level::Hard, Level::Expert, Level::Master] {
        let mut recipe = Recipe::default();
        recipe.level = Some(level);
        for seed in 0..40 {
            for (count, time) in ask_about(recipe.generate(seed)?.givens())? {
                words.extend((level != Level::Master).then_some(count));
                times.push(time);
            }
        }
    }
    words.sort_unstable();
    report(
        "why not, hard and expert, median length",
        words[words.len() / 2] as f64,
        "words",
        150.0,
    );
    report(
        "why not, up to master, 99th percentile",
        milliseconds(percentile(times, 99)),
        "ms",
        50.0,
    );
    Ok(())
}

pub fn on_puzzles(puzzles: &[Grid]) -> anyhow::Result<()> {
    let mut times = Vec::new();
    for &puzzle in puzzles {
        times.extend(ask_about(puzzle)?.into_iter().map(|(_, time)| time));
    }
    report("why not, slowest", milliseconds(percentile(times, 100)), "ms", 1000.0);
    Ok(())
}

/// Asks about some of the puzzle's false candidates, and returns the number of words and the time
/// of each answer. The time includes saving the game.
fn ask_about(mut grid: Grid) -> anyhow::Result<Vec<(usize, Duration)>> {
    let solution = ninefold::Puzzle::new(grid)?.solution();
    for single in Coach::new(&grid.into())?.steps().map_while(|step: Step| step.placement()) {
        grid[single.cell] = Some(single.digit);
    }
    let questions = false_candidates(&grid.to_string(), &solution.to_string());

    let home = Home::new();
    let mut command = home.command(&["play", "--plain", &grid.to_string()]);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = game.stdin.take().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
    lines.nth(1);
    let mut answers = Vec::new();
    for question in questions.sample(&mut Xoshiro256PlusPlus::seed_from_u64(1), QUESTIONS_A_PUZZLE)
    {
        writeln!(input, "why {question}")?;
        let answer = lines.by_ref().take_while(|line| !line.starts_with("Type hint"));
        answers.push(timed(|| answer.map(|line| line.split_whitespace().count()).sum()));
    }
    drop(input);
    game.wait()?;
    Ok(answers)
}

/// Returns each digit that is wrong in an empty cell although no placed digit rules it out, in the
/// form "r1c3 1".
fn false_candidates(grid: &str, solution: &str) -> Vec<String> {
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let mut candidates = Vec::new();
    for (cell, _) in grid.match_indices('.') {
        for digit in ('1'..='9').filter(|&digit| !solution[cell..].starts_with(digit)) {
            if !grid.match_indices(digit).any(|(other, _)| sees(cell, other)) {
                candidates.push(format!("r{}c{} {digit}", cell / 9 + 1, cell % 9 + 1));
            }
        }
    }
    candidates
}
