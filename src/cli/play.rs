//! `ninefold` and `ninefold play`

use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};

use super::args;
use super::input::Input;
use super::report::{Status, complain};
use crate::app::{App, Destination};
use crate::format::printable;
use crate::game::{self, GameId, GameKind};
use crate::grid::{Digit, Grid};
use crate::settings::{SettingChange, Switch};
use crate::store::{Saved, Store};
use crate::term;

/// Resumes the unfinished game, or opens a new one. `screen` is what the player sees first.
pub(super) fn resume(screen: Option<Destination>, looks: &args::Looks) -> anyhow::Result<Status> {
    require_terminal()?;
    let mut store = Store::of_user()?;
    let saved = match store.resume() {
        Some(saved) => saved,
        None => deal(&args::Play::default(), &mut store)?,
    };
    open(saved, screen, store, looks)
}

pub(super) fn run(arguments: &args::Play, looks: &args::Looks) -> anyhow::Result<Status> {
    let edit = |grid: Grid| resume(Some(Destination::Editor(Some(grid))), looks);
    let Some(input) = arguments.input.as_deref().map(Input::named) else {
        if arguments.edit {
            return resume(Some(Destination::Editor(None)), looks);
        }
        require_terminal()?;
        let mut store = Store::of_user()?;
        return open(deal(arguments, &mut store)?, None, store, looks);
    };

    let (mut positions, mut trouble) = (Vec::new(), None);
    for item in input.read(false).flatten() {
        match item {
            Ok(found) => positions.push(found.position),
            Err(error) => drop(trouble.get_or_insert_with(|| printable(&input.describe(&error)))),
        }
    }
    match (&positions[..], &input) {
        ([], Input::Typed(text)) if arguments.edit => edit(roughly(text)),
        ([], _) => Err(anyhow!(trouble.unwrap_or_default())),
        ([only], _) if arguments.edit => edit(only.givens()),
        ([only], _) if trouble.is_none() => match game::import(only, GameId(rand::random())) {
            Ok(game) => {
                require_terminal().and_then(|()| open(game.into(), None, Store::of_user()?, looks))
            }
            Err(error) => {
                complain(&format!("{error}. Add --edit to mend it."));
                Ok(Status::NotUnique)
            }
        },
        _ => resume(Some(Destination::Picker { positions, trouble }), looks),
    }
}

/// As much of a line as can be read, to be mended by eye.
fn roughly(line: &str) -> Grid {
    let mut cells = line.chars().filter(|symbol| !symbol.is_whitespace()).map(Digit::from_char);
    Grid::from_fn(|_| cells.next().flatten())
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
        Some(technique) => GameKind::Practice(technique),
        None if source.daily => GameKind::Daily(level, args::today()),
        None => GameKind::Level(level),
    };
    let game = game::deal(order, source.seed.unwrap_or_else(rand::random), GameId(rand::random()))?;
    Ok(if source.daily { store.open_or(game.into()) } else { game.into() })
}

fn open(
    saved: Saved,
    screen: Option<Destination>,
    mut store: Store,
    looks: &args::Looks,
) -> anyhow::Result<Status> {
    let mut settings = store.settings();
    let overrides = looks
        .theme
        .map(SettingChange::Theme)
        .into_iter()
        .chain(looks.ascii.then_some(SettingChange::Switch(Switch::Ascii, true)));
    for change in overrides {
        settings.apply(&change).map_err(|reason| anyhow!(reason))?;
    }
    let mut app = App::new(saved, settings, rand::random());
    if let Some(screen) = screen {
        app = app.starting_on(screen);
    }
    let warnings = term::run(app, store)?;
    warnings.iter().for_each(|warning| complain(warning));
    Ok(Status::Fine)
}
