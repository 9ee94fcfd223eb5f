//! `ninefold` and `ninefold play`

use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};

use super::args;
use super::input::Input;
use super::report::{Status, complain};
use crate::app::App;
use crate::game::{Game, GameId, Order};
use crate::store::{Change, Saved, Store, Switch};
use crate::term;

/// Resumes the unfinished game, or opens a new one.
pub(super) fn resume(looks: &args::Looks) -> anyhow::Result<Status> {
    require_terminal()?;
    let mut store = Store::of_user()?;
    let saved = match store.resume() {
        Some(saved) => saved,
        None => deal(&args::Play::default(), &mut store)?,
    };
    open(saved, store, looks)
}

pub(super) fn run(arguments: &args::Play, looks: &args::Looks) -> anyhow::Result<Status> {
    let mut store = Store::of_user()?;
    let Some(name) = &arguments.input else {
        require_terminal()?;
        return open(deal(arguments, &mut store)?, store, looks);
    };
    let input = Input::named(name);
    let first = input.read().flatten().next().ok_or_else(|| anyhow!("no puzzle found"))?;
    let found = first.map_err(|error| anyhow!(input.describe(&error)))?;
    match Game::import(&found.position, GameId(rand::random())) {
        Ok(game) => require_terminal().and_then(|()| open(game.into(), store, looks)),
        Err(error) => {
            complain(&error.to_string());
            Ok(Status::NotUnique)
        }
    }
}

fn require_terminal() -> anyhow::Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the game needs a terminal; to solve puzzles in a pipe, use `ninefold solve`"
    );
    Ok(())
}

fn deal(arguments: &args::Play, store: &mut Store) -> anyhow::Result<Saved> {
    let source = &arguments.source;
    let last_level = || Some(store.last_played()?.ok()?.game.level());
    let level = source.level.or_else(last_level).unwrap_or_default();
    let order = match arguments.practice {
        Some(technique) => Order::Practice(technique),
        None if source.daily => Order::Daily(level, args::today()),
        None => Order::Level(level),
    };
    let game = Game::deal(order, source.seed.unwrap_or_else(rand::random), GameId(rand::random()))?;
    Ok(if source.daily { store.open_or(game.into()) } else { game.into() })
}

fn open(saved: Saved, mut store: Store, looks: &args::Looks) -> anyhow::Result<Status> {
    let mut settings = store.settings();
    let overrides = looks
        .theme
        .map(Change::Theme)
        .into_iter()
        .chain(looks.ascii.then_some(Change::Switch(Switch::Ascii, true)));
    for change in overrides {
        settings.apply(&change).map_err(|reason| anyhow!(reason))?;
    }
    let warnings = term::run(App::new(saved, settings, rand::random()), store)?;
    warnings.iter().for_each(|warning| complain(warning));
    Ok(Status::Fine)
}
