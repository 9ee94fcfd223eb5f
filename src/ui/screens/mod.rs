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
use crate::app::screens::page::Page;
use crate::app::{App, Overlay};
use crate::text::{clock, grouped};

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    match app.overlay() {
        None => play::draw(app, geometry, canvas),
        Some(Overlay::Page(Page::Paused)) => play::draw_paused(app, geometry, canvas),
        Some(Overlay::Page(Page::Help)) => help::draw(app, geometry, canvas),
        Some(Overlay::Page(Page::Statistics)) => statistics::draw(app, geometry, canvas),
        Some(Overlay::Waiting(waiting)) => {
            new_game::draw_waiting(app, waiting.kind, geometry, canvas)
        }
        Some(Overlay::Menu(screen)) => menu::draw(app, screen, geometry, canvas),
        Some(Overlay::NewGame(screen)) => new_game::draw(app, screen, geometry, canvas),
        Some(Overlay::SavedGames(screen)) => games::draw(app, screen, geometry, canvas),
        Some(Overlay::Settings(screen)) => settings::draw(app, screen, geometry, canvas),
        Some(Overlay::Syllabus(screen)) => learn::draw_syllabus(app, screen, geometry, canvas),
        Some(Overlay::Lesson(screen)) => learn::draw_lesson(screen, geometry, canvas),
        Some(Overlay::Editor(screen)) => editor::draw(app, screen, geometry, canvas),
        Some(Overlay::Picker(screen)) => picker::draw(app, screen, geometry, canvas),
        Some(Overlay::Share(screen)) => share::draw(app, screen, geometry, canvas),
        Some(Overlay::Watch(screen)) => watch::draw(app, screen, geometry, canvas),
    }
    if canvas.is_blank(geometry.key_bar()) {
        key_bar::draw(app, geometry, canvas);
    }
    alerts::draw(&app.context().alerts, geometry, canvas);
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
