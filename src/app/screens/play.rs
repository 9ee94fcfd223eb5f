//! The game itself: actions either open another screen or go to the table.

use super::Screen;
use super::editor::Editor;
use super::games::SavedGames;
use super::learn::{Lesson, Syllabus};
use super::list::Selects;
use super::menu::Menu;
use super::new_game::NewGame;
use super::settings::SettingsScreen;
use super::share::Share;
use super::watch::Watch;
use crate::app::table::Review;
use crate::app::{App, Gesture, PlayScreen, Target};
use crate::game::GameKind;
use crate::keys::Action;
use crate::logic::Technique;
use crate::store::Request;

pub(super) fn act(app: &mut App, action: Action) -> Screen {
    let (table, solved) = (&app.table, app.table.game.is_solved());
    let passed = table.game.drill().filter(|drill| drill.passed && table.chosen_digit.is_none());
    match (action, passed) {
        (Action::Pause, _) if !solved => Screen::Paused,
        (Action::Edit, _) => Editor::open(app),
        (Action::Share, _) => Share::open(app),
        (Action::Watch, _) => {
            Watch::open(if solved { table.game.puzzle().givens() } else { table.game.digits() })
        }
        (Action::Help, _) => Screen::Help,
        (Action::Menu, _) => Screen::Menu(Menu::new()),
        (Action::NewGame, _) => NewGame::open(app),
        (Action::Games, _) => SavedGames::open(app),
        (Action::Settings, _) => Screen::Settings(SettingsScreen::new()),
        (Action::Statistics, _) => {
            app.request(Request::ReadRecords);
            Screen::Statistics
        }
        (Action::Learn, _) if solved => Syllabus::open(subject(table)),
        (Action::Confirm, _) if solved => {
            subject(table).map_or(Screen::Play, |technique| Lesson::open(app, technique, false))
        }
        (Action::Learn, _) => subject(table)
            .map_or_else(|| Syllabus::open(None), |technique| Lesson::open(app, technique, false)),
        (Action::Confirm, Some(drill)) => app.order(GameKind::Practice(drill.technique)),
        _ => {
            if action == Action::Hint {
                app.scroll = 0;
            }
            if let Some(job) = app.table.act(action, &app.settings) {
                app.start(job);
            }
            Screen::Play
        }
    }
}

pub(super) fn point(app: &mut App, gesture: Gesture, target: Target) -> Screen {
    match (target, &mut app.table.review) {
        (Target::Cell(cell), _) => app.table.point_at(cell, gesture, &app.settings),
        (Target::Item(index), Review::Ready(list)) if gesture == Gesture::Click => {
            list.select(index);
            return act(app, Action::Confirm);
        }
        _ => {}
    }
    Screen::Play
}

/// The technique that the player has before them.
fn subject(table: &PlayScreen) -> Option<Technique> {
    match (table.game.hint().and_then(|hint| hint.route()), table.review.list()) {
        (Some(hint), _) => Some(hint.step().technique()),
        (_, Some(list)) => list.selected().map(|used| used.technique),
        _ => table.game.drill().map(|drill| drill.technique),
    }
}
