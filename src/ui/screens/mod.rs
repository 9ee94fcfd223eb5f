//! A file for each screen.

mod alerts;
mod editor;
mod finish;
mod games;
mod help;
mod hint;
mod learn;
mod menu;
mod new_game;
mod panel;
mod picker;
mod play;
mod settings;
mod share;
mod statistics;
mod status;
mod watch;

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::key_bar;
use crate::app::{App, Screen};
use crate::text::{clock, grouped};

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    match &app.screen {
        Screen::Play => play::draw(app, geometry, canvas),
        Screen::Paused => play::draw_paused(app, geometry, canvas),
        Screen::Help => help::draw(app, geometry, canvas),
        Screen::Statistics => statistics::draw(app, geometry, canvas),
        Screen::Waiting(order) => new_game::draw_waiting(app, *order, geometry, canvas),
        Screen::Menu(screen) => menu::draw(app, screen, geometry, canvas),
        Screen::NewGame(screen) => new_game::draw(app, screen, geometry, canvas),
        Screen::Games(screen) => games::draw(app, screen, geometry, canvas),
        Screen::Settings(screen) => settings::draw(app, screen, geometry, canvas),
        Screen::Learn(screen) => learn::draw_syllabus(app, screen, geometry, canvas),
        Screen::Lesson(screen) => learn::draw_lesson(screen, geometry, canvas),
        Screen::Editor(screen) => editor::draw(app, screen, geometry, canvas),
        Screen::Picker(screen) => picker::draw(app, screen, geometry, canvas),
        Screen::Share(screen) => share::draw(screen, geometry, canvas),
        Screen::Watch(screen) => watch::draw(app, screen, geometry, canvas),
    }
    if canvas.is_blank(geometry.key_bar()) {
        key_bar::draw(app, geometry, canvas);
    }
    alerts::draw(&app.alerts, geometry, canvas);
}

/// What every screen uses.
mod prelude {
    pub(super) use crate::app::App;
    pub(super) use crate::keys::Action;
    pub(super) use crate::ui::board;
    pub(super) use crate::ui::board_view::BoardView;
    pub(super) use crate::ui::canvas::Canvas;
    pub(super) use crate::ui::geometry::{Geometry, Scale};
    pub(super) use crate::ui::page::{Page, run};
    pub(super) use crate::ui::theme::Element;
}
