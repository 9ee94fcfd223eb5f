//! A file for each screen.

mod help;
mod hint;
mod new_game;
mod panel;
mod play;
mod status;

use super::canvas::Canvas;
use super::geometry::Layout;
use super::key_bar;
use crate::app::{App, Screen};

pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    match &app.screen {
        Screen::Play => return play::draw(app, layout, canvas),
        Screen::Paused => play::draw_paused(app, layout, canvas),
        Screen::Help => help::draw(app, layout, canvas),
        Screen::NewGame(dialog) => new_game::draw(app, dialog, layout, canvas),
    }
    key_bar::draw(app, layout, canvas);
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
