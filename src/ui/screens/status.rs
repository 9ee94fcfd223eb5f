//! The lines under the board: clashes and the last notice. If they need it, they take the key bar's line.

use super::prelude::*;
use super::{finish, hint};
use crate::app::table::{HintState, Notice, Tone};
use crate::game::Stage;
use crate::grid::Grid;

pub(super) fn draw(app: &App, view: &BoardView, geometry: &Geometry, canvas: &mut Canvas) {
    let (table, game) = (&app.table, &app.table.game);
    let narrow_hint = !geometry.has_wide_panel() && !matches!(table.hint, HintState::Closed);
    let mut page = Page::new(geometry.status.width - if narrow_hint { 2 } else { 0 });
    write_conflicts(&game.digits(), &mut page);
    if narrow_hint && hint::write(app, false, &mut page) {
        return page.paint_beside_arrow(canvas, geometry.messages());
    }

    if game.is_solved() {
        page.text(Element::Good, &finish::summary(game));
    }
    match &table.notice {
        Some(notice) => write_notice(notice, &mut page),
        None if game.digits().is_full() && !game.is_solved() => {
            let key = app.settings.keymap.symbol(Action::Check);
            page.text(
                Element::Warning,
                &format!("The board is full, but not right. {key} marks the wrong digits."),
            );
        }
        None => match (&table.hint, game.open_drill()) {
            // The panel may have to scroll before it gets to the point.
            (HintState::Open(hint), _)
                if hint.stage() == Stage::Why && canvas.overflow > 0 && page.height() == 0 =>
            {
                page.line([run(Element::Good, hint::conclusion(hint.step(), page.width))]);
            }
            (_, Some(technique)) if !geometry.has_wide_panel() => {
                page.line([run(Element::Warning, format!("Practice: {}", technique.title()))]);
            }
            _ => {}
        },
    }
    let notes = view.notes_at(table.cursor.cell);
    if geometry.scale == Scale::Small && !notes.is_empty() {
        let notes: Vec<String> = notes.iter().map(|digit| digit.to_string()).collect();
        page.line([
            run(Element::Muted, format!("Notes in {}: ", table.cursor.cell)),
            run(Element::Base, notes.join(" ")),
        ]);
    }
    page.paint(canvas, geometry.status);
}

pub(super) fn write_notice(notice: &Notice, page: &mut Page) {
    let element = match notice.tone {
        Tone::Plain => Element::Base,
        Tone::Good => Element::Good,
        Tone::Bad => Element::Warning,
    };
    page.text(element, &notice.text);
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
    page.line([run(Element::Bad, line.unwrap_or_else(brief))]);
}
