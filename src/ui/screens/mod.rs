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
use super::geometry::Layout;
use super::key_bar;
use crate::app::{App, Screen};

pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    match &app.screen {
        Screen::Play => play::draw(app, layout, canvas),
        Screen::Paused => play::draw_paused(app, layout, canvas),
        Screen::Help => help::draw(app, layout, canvas),
        Screen::Statistics => statistics::draw(app, layout, canvas),
        Screen::Waiting(order) => new_game::draw_waiting(app, *order, layout, canvas),
        Screen::Menu(screen) => menu::draw(app, screen, layout, canvas),
        Screen::NewGame(screen) => new_game::draw(app, screen, layout, canvas),
        Screen::Games(screen) => games::draw(app, screen, layout, canvas),
        Screen::Settings(screen) => settings::draw(app, screen, layout, canvas),
        Screen::Learn(screen) => learn::draw_syllabus(app, screen, layout, canvas),
        Screen::Lesson(screen) => learn::draw_lesson(screen, layout, canvas),
        Screen::Editor(screen) => editor::draw(app, screen, layout, canvas),
        Screen::Picker(screen) => picker::draw(app, screen, layout, canvas),
        Screen::Share(screen) => share::draw(screen, layout, canvas),
        Screen::Watch(screen) => watch::draw(app, screen, layout, canvas),
    }
    if canvas.is_blank(layout.key_bar()) {
        key_bar::draw(app, layout, canvas);
    }
    alerts::draw(&app.alerts, layout, canvas);
}

/// What every screen uses.
mod prelude {
    pub(super) use crate::app::App;
    pub(super) use crate::keys::Action;
    pub(super) use crate::ui::board;
    pub(super) use crate::ui::canvas::Canvas;
    pub(super) use crate::ui::geometry::{Layout, Scale};
    pub(super) use crate::ui::page::{Page, run};
    pub(super) use crate::ui::scene::Scene;
    pub(super) use crate::ui::theme::Ink;
}

/// "04:12", or "1:04:12" from an hour on.
fn clock(time: std::time::Duration) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes:02}:{seconds:02}")
    }
}

/// "1,234,567"
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
