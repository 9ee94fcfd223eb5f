//! The lines under the board: clashes, the last notice, and the key bar if they leave room for it.

use super::prelude::*;
use super::{hint, panel};
use crate::app::table::{Notice, Tone};
use crate::grid::Grid;
use crate::ui::key_bar;

pub(super) fn draw(app: &App, scene: &Scene, layout: &Layout, canvas: &mut Canvas) {
    let (table, game) = (&app.table, &app.table.game);
    let mut page = Page::new(layout.status.width);
    write_conflicts(&game.digits(), &mut page);
    if !layout.has_wide_panel() && hint::write(app, false, &mut page) {
        page.paint_scrolled(canvas, layout.messages());
        return key_bar::draw(app, layout, canvas);
    }

    if game.is_solved() {
        page.text(Ink::Good, &panel::summary(game));
    }
    match &table.notice {
        Some(notice) => write_notice(notice, &mut page),
        None if game.digits().is_full() && !game.is_solved() => {
            let key = app.settings.keymap.symbol(Action::Check);
            page.text(
                Ink::Warning,
                &format!("The board is full, but not right. {key} marks the wrong digits."),
            );
        }
        None => {}
    }
    let notes = scene.notes_at(table.cursor);
    if layout.scale == Scale::Small && !notes.is_empty() {
        let notes: Vec<String> = notes.iter().map(|digit| digit.to_string()).collect();
        page.line([
            run(Ink::Muted, format!("Notes in {}: ", table.cursor)),
            run(Ink::Base, notes.join(" ")),
        ]);
    }
    paint(app, &page, layout, canvas);
}

pub(super) fn paint(app: &App, messages: &Page, layout: &Layout, canvas: &mut Canvas) {
    messages.paint(canvas, layout.status);
    if messages.height() < layout.status.height {
        key_bar::draw(app, layout, canvas);
    }
}

pub(super) fn write_notice(notice: &Notice, page: &mut Page) {
    let ink = match notice.tone {
        Tone::Plain => Ink::Base,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Warning,
    };
    page.text(ink, &notice.text);
}

/// One line, in the fullest form that fits.
pub(super) fn write_conflicts(digits: &Grid, page: &mut Page) {
    let conflicts = digits.conflicts();
    let Some(first) = conflicts.first() else { return };
    let telling = |told: usize| {
        let list: Vec<String> = conflicts[..told].iter().map(ToString::to_string).collect();
        let untold = conflicts.len() - told;
        let rest = if untold > 0 { format!(", and {untold} more") } else { String::new() };
        format!("Conflict: {}{rest}", list.join("; "))
    };
    let brief = || {
        let rest = if conflicts.len() > 1 {
            format!(", and {} more", conflicts.len() - 1)
        } else {
            String::new()
        };
        format!("Conflict: {}s in {}{rest}", first.digit, first.house)
    };
    let line =
        (1..=conflicts.len().min(4)).rev().map(telling).find(|line| line.len() <= page.width);
    page.line([run(Ink::Bad, line.unwrap_or_else(brief))]);
}
