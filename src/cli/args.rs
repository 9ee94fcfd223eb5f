use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::marker::PhantomData;
use std::num::NonZeroU16;
use std::str::FromStr;
use std::thread;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Parser, Subcommand};

use crate::format::Format;
use crate::logic::{Technique, UnknownName};

/// Sudoku for the terminal. With no command, it opens a game.
#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 100)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a puzzle of your own, or a new one
    Play(Play),
    /// Solve puzzles: each gives its solution, `none` or `multiple`
    Solve(Solve),
    /// Rate puzzles: each gives the puzzle, rating, level and hardest technique, tab-separated
    Rate(Batch),
    /// Explain how to solve puzzles, step by step
    Explain(Explain),
}

#[derive(Args, Default)]
pub(super) struct Play {
    /// A file, `-` for standard input, or the puzzle or link itself
    #[arg(allow_hyphen_values = true)]
    pub(super) input: Option<OsString>,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub(super) batch: Batch,
    /// Give any one solution, without asking whether there are more
    #[arg(long)]
    pub(super) first: bool,
    #[command(flatten)]
    pub(super) output: Output,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub(super) batch: Batch,
    /// Print one JSON object a puzzle
    #[arg(long)]
    pub(super) json: bool,
    /// List every instance of a technique in the position as given, applying none
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique(), hide_possible_values = true)]
    pub(super) find: Option<Technique>,
}

/// The names are known to clap so that shells can complete them, and errors list them.
#[derive(Clone)]
struct Names<T>(Vec<&'static str>, PhantomData<T>);

impl<T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&name| PossibleValue::new(name))))
    }
}

fn technique() -> Names<Technique> {
    Names(Technique::ALL.iter().map(|technique| technique.name()).collect(), PhantomData)
}

#[derive(Args)]
pub(super) struct Batch {
    /// Files, `-`, or puzzles or links themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(super) inputs: Vec<OsString>,
    #[command(flatten)]
    pub(super) threads: Threads,
}

#[derive(Args)]
pub(super) struct Threads {
    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        const MOST: usize = 256;
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, |asked| asked.get().into()).min(MOST)
    }
}

#[derive(Args)]
pub(super) struct Output {
    /// How to write each grid [default: grid on a terminal, line in a pipe]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
}

impl Output {
    pub(super) fn format(&self) -> Format {
        self.to.unwrap_or(if io::stdout().is_terminal() { Format::Grid } else { Format::Line })
    }
}
