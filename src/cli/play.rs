//! `ninefold` and `ninefold play`

use anyhow::anyhow;

use super::args;
use super::input::Input;
use super::report::{Status, complain};
use crate::app::{App, Destination};
use crate::format::printable;
use crate::game::{self, Game, GameId, GameKind};
use crate::grid::{Digit, Grid};
use crate::settings::{SettingChange, Switch};
use crate::store::{Saved, Store};
use crate::term;

/// Resumes the unfinished game, or opens a new one. `screen` is what the player sees first.
pub(super) fn resume(screen: Option<Destination>, looks: &args::Looks) -> anyhow::Result<Status> {
    term::check()?;
    let mut store = Store::of_user()?;
    let saved = match store.resume() {
        Some(saved) => saved,
        None => deal(&args::Play::default(), &store)?.into(),
    };
    let app = new_app(saved, &mut store, looks)?;
    play(
        match screen {
            Some(screen) => app.starting_on(screen),
            None => app,
        },
        store,
    )
}

pub(super) fn run(arguments: &args::Play, looks: &args::Looks) -> anyhow::Result<Status> {
    let edit = |grid: Grid| resume(Some(Destination::Editor(Some(grid))), looks);
    let Some(input) = arguments.input.as_deref().map(Input::named) else {
        if arguments.edit {
            return resume(Some(Destination::Editor(None)), looks);
        }
        term::check()?;
        let store = Store::of_user()?;
        let game = deal(arguments, &store)?;
        let may_repeat = arguments.source.daily || arguments.source.seed.is_some();
        return start(game, may_repeat, store, looks);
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
                term::check()?;
                start(game, true, Store::of_user()?, looks)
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

fn deal(arguments: &args::Play, store: &Store) -> anyhow::Result<Game> {
    let source = &arguments.source;
    let last_level = || Some(store.last_game()?.ok()?.game.level());
    let level = source.level.or_else(last_level).unwrap_or_default();
    let kind = match arguments.practice {
        Some(technique) => GameKind::practice(technique),
        None if source.daily => GameKind::Daily(level, args::today()),
        None => GameKind::Level(level),
    };
    Ok(game::deal(kind, source.seed.unwrap_or_else(rand::random), GameId(rand::random()))?)
}

/// Plays a new game or, if it may repeat one that the player has begun, that one.
fn start(
    game: Game,
    may_repeat: bool,
    mut store: Store,
    looks: &args::Looks,
) -> anyhow::Result<Status> {
    let fresh = Saved::from(game);
    let begun = if may_repeat { store.open_instead_of(&fresh) } else { None };
    let is_resumed = begun.is_some();
    let mut app = new_app(begun.unwrap_or(fresh), &mut store, looks)?;
    if is_resumed {
        app.say_resumed();
    }
    play(app, store)
}

fn new_app(saved: Saved, store: &mut Store, looks: &args::Looks) -> anyhow::Result<App> {
    let mut settings = store.settings();
    let theme = looks.theme.map(SettingChange::Theme);
    let ascii = looks.ascii.then_some(SettingChange::Switch(Switch::Ascii, true));
    for change in theme.iter().chain(&ascii) {
        settings.apply(change).map_err(|reason| anyhow!(reason))?;
    }
    Ok(App::new(saved, store.draft(), settings, rand::random()))
}

fn play(app: App, store: Store) -> anyhow::Result<Status> {
    for warning in term::run(app, store)? {
        complain(&warning);
    }
    Ok(Status::Fine)
}
