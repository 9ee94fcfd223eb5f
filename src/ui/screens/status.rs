//! The lines under the board: clashes and the last notice. If they need it, they take the key bar's line.

use super::hint;
use super::prelude::*;
use crate::game::{Hint, Stage};
use crate::grid::Grid;
use crate::text::{self, Notice, Tone, status};

pub(super) fn draw(app: &App, view: &BoardView, geometry: &Geometry, canvas: &mut Canvas) {
    let (table, game) = (app.play(), &app.context().game);
    let narrow_hint = !geometry.has_wide_panel() && game.hint().is_some();
    let mut page = Page::new(geometry.status.width - if narrow_hint { 2 } else { 0 });
    write_conflicts(&game.digits(), &mut page);
    if narrow_hint && hint::write(app, false, &mut page) {
        return page.paint_beside_arrow(canvas, geometry.messages());
    }

    if game.is_solved() {
        page.text(Element::Good, &status::solved(game));
    }
    match &app
        .context()
        .notice
        .clone()
        .or_else(|| status::full_but_wrong(game, &app.context().settings.keymap))
    {
        Some(notice) => write_notice(notice, &mut page),
        None => match (game.hint().and_then(Hint::route), game.open_drill()) {
            // The panel may have to scroll before it gets to the point.
            (Some(hint), _)
                if hint.stage() == Stage::Why && canvas.overflow > 0 && page.height() == 0 =>
            {
                page.line([run(Element::Good, text::hint::conclusion(hint.step(), page.width))]);
            }
            (_, Some(technique)) if !geometry.has_wide_panel() => {
                page.line([run(Element::Warning, format!("Practice: {}", technique.title()))]);
            }
            _ => {}
        },
    }
    let notes = view.notes_at(table.cursor().cell);
    if geometry.scale == Scale::Small && !notes.is_empty() {
        let notes: Vec<String> = notes.iter().map(|digit| digit.to_string()).collect();
        page.line([
            run(Element::Muted, format!("Notes in {}: ", table.cursor().cell)),
            run(Element::Base, notes.join(" ")),
        ]);
    }
    page.paint(canvas, geometry.status);
}

fn write_notice(notice: &Notice, page: &mut Page) {
    page.text(element(notice.tone), &notice.text);
}

pub(super) fn element(tone: Tone) -> Element {
    match tone {
        Tone::Plain => Element::Base,
        Tone::Good => Element::Good,
        Tone::Warning => Element::Warning,
        Tone::Bad => Element::Bad,
    }
}

/// One line, in the fullest form that fits.
pub(super) fn write_conflicts(digits: &Grid, page: &mut Page) {
    if let Some(line) = status::conflicts(digits, page.width) {
        page.line([run(Element::Bad, line)]);
    }
}
