//! `ninefold print`

use std::io::{self, Write};

use anyhow::{Context, bail};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::args::{self, MOST_PRINTED};
use super::input::Input;
use super::report::{Status, complain};
use crate::engine::coach::Coach;
use crate::engine::generate::{self, Recipe};
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::print::{self, Design};

/// A book with a puzzle missing would be numbered wrongly, so any fault stops it all.
pub(super) fn run(arguments: &args::Print) -> anyhow::Result<Status> {
    let args::Print { paper, per_page, solutions, ref output, .. } = *arguments;
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    if folder.is_some_and(|folder| !folder.is_dir()) {
        bail!("{} cannot be written: there is no such folder", output.display());
    }
    if arguments
        .batch
        .inputs
        .iter()
        .any(|input| same_file::is_same_file(input, output).unwrap_or(false))
    {
        bail!("{} is an input, and is not written over", output.display());
    }

    let source = &arguments.source;
    let makes_its_own = arguments.count.is_some() || source.is_given();
    let pool = ThreadPoolBuilder::new().num_threads(arguments.batch.threads.count()).build()?;
    let (puzzles, status) = if makes_its_own {
        (pool.install(|| make(arguments))?, Status::Fine)
    } else {
        read(arguments)?
    };
    if status != Status::Fine {
        complain("nothing was printed");
        return Ok(status);
    }
    let with_level = |puzzle: Puzzle| {
        (puzzle, source.level.unwrap_or_else(|| Coach::from_start(puzzle).level()))
    };
    let puzzles: Vec<(Puzzle, Level)> =
        pool.install(|| puzzles.into_par_iter().map(with_level).collect());

    let book = print::book(&puzzles, Design { paper, per_page, has_solutions: solutions });
    if output.as_os_str() == "-" {
        io::stdout().write_all(&book)?;
    } else {
        print::save(&book, output)
            .with_context(|| format!("{} cannot be written", output.display()))?;
    }
    Ok(Status::Fine)
}

/// The same puzzles as `generate` gives.
fn make(arguments: &args::Print) -> anyhow::Result<Vec<Puzzle>> {
    let (level, seed) = arguments.source.level_and_seed();
    let recipe = Recipe { level, ..Recipe::default() };
    let make = |index: u32| recipe.generate(generate::nth_seed(seed, index.into()));
    Ok((0..arguments.count.unwrap_or(1)).into_par_iter().map(make).collect::<Result<_, _>>()?)
}

fn read(arguments: &args::Print) -> anyhow::Result<(Vec<Puzzle>, Status)> {
    let (mut puzzles, mut status) = (Vec::new(), Status::Fine);
    for input in Input::all(&arguments.batch.inputs) {
        for item in input.read(false).flatten() {
            match item.map(|found| (Puzzle::of_position(&found.position), found.line)) {
                Ok((Ok(puzzle), _)) => puzzles.push(puzzle),
                Ok((Err(error), line)) => {
                    complain(&format!("{}: {error}", input.place(Some(line))));
                    status = status.max(Status::NotUnique);
                }
                Err(error) => {
                    complain(&input.describe(&error));
                    status = Status::BadInput;
                }
            }
            if puzzles.len() > MOST_PRINTED as usize {
                bail!("there are more than {MOST_PRINTED} puzzles, which is the limit of one book");
            }
        }
    }
    Ok((puzzles, status))
}
