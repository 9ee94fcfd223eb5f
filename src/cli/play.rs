//! `ninefold` and `ninefold play`

use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};

use super::args;
use super::input::Input;
use super::report::{Status, complain};
use crate::app::App;
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::store::Settings;
use crate::{generate, term};

pub(super) fn run(arguments: &args::Play) -> anyhow::Result<Status> {
    let puzzle = match &arguments.input {
        None => generate::Recipe::default().generate(rand::random())?,
        Some(name) => {
            let input = Input::named(name);
            let first = input.read().flatten().next().ok_or_else(|| anyhow!("no puzzle found"))?;
            let found = first.map_err(|error| anyhow!(input.describe(&error)))?;
            match Puzzle::new(found.position.givens()) {
                Ok(puzzle) => puzzle,
                Err(error) => {
                    complain(&error.to_string());
                    return Ok(Status::NotUnique);
                }
            }
        }
    };
    ensure!(
        io::stdout().is_terminal(),
        "the game needs a terminal; to solve puzzles in a pipe, use `ninefold solve`"
    );
    term::run(App::new(Game::new(puzzle), Settings::default(), rand::random()))?;
    Ok(Status::Fine)
}
