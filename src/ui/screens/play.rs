//! The game itself.

use super::prelude::*;
use super::{panel, status};
use crate::game::Hint;
use crate::grid::{Cell, CellSet};
use crate::settings::Switch;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let view = view(app);
    board::draw(&view, geometry, canvas);
    panel::draw(app, geometry, canvas);
    status::draw(app, &view, geometry, canvas);
}

pub(super) fn draw_paused(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    draw_backdrop(app, geometry, canvas);
    let mut page = Page::for_dialog(geometry, 25);
    page.centre(run(Element::Base, "The clock is stopped."));
    page.centre(run(
        Element::Muted,
        format!("{} resumes.", app.context().settings.keymap.symbol(Action::Pause)),
    ));
    page.paint_dialog(canvas, geometry, "Paused");
}

/// What lies behind a dialog. The timer is stopped there, so the digits are hidden.
pub(super) fn draw_backdrop(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    board::draw(&BoardView::blank(), geometry, canvas);
    panel::heading(app, geometry).paint(canvas, geometry.panel);
}

fn view(app: &App) -> BoardView {
    let (table, game) = (app.play(), &app.context().game);
    let mut view = BoardView::of(game.grid());
    if let Some(finish) = app.finish() {
        let hinted = game.help().taught.iter().map(|&(_, cell)| cell);
        hinted.for_each(|cell| view[cell].label = Some(('?', Element::Label)));
        let selected = finish.techniques().selected();
        view.fill(selected.map_or(CellSet::EMPTY, |used| used.hinted), Element::Region);
        view.fill(finish.celebration().map_or(CellSet::EMPTY, wave), Element::Key);
        return view;
    }

    view.cursor = Some(table.cursor().cell);
    match game.hint() {
        Some(Hint::Route(hint)) => {
            view.show_step(hint.step(), &hint.explanation().diagram, hint.stage())
        }
        Some(Hint::LostNotes(cells)) => {
            view.fill(*cells, Element::Region);
            cells.iter().for_each(|cell| view[cell].label = Some(('?', Element::Label)));
        }
        _ => highlight(app, &mut view),
    }
    view.fill(table.cursor().selection, Element::Selected);
    if let Some(notice) = &app.context().notice {
        view.fill(notice.cells, Element::Pattern);
    }
    let (wrong, clashing) = (app.context().game.marked_wrong(), game.digits().clashing_cells());
    view.flag(clashing, '!', Element::Conflict);
    view.flag(wrong, '×', Element::Wrong);
    view
}

fn highlight(app: &App, view: &mut BoardView) {
    let (table, grid) = (app.play(), app.context().game.grid());
    if let Some(digit) = table.chosen_digit() {
        view.fill(
            app.context().game.position().candidates()[digit] & grid.candidates()[digit],
            Element::Region,
        );
    } else if app.context().settings.is_on(Switch::HighlightHouses) {
        view.fill(table.cursor().cell.peers(), Element::Peer);
    }
    let under_cursor = grid[table.cursor().cell]
        .digit()
        .filter(|_| app.context().settings.is_on(Switch::HighlightDigit));
    if let Some(digit) = table.chosen_digit().or(under_cursor) {
        view.highlight(digit);
    }
    view.show_paint(grid);
}

/// A diagonal band that crosses the board as `progress` goes from 0 to 1.
fn wave(progress: f32) -> CellSet {
    let front = progress * 21.0 - 2.0;
    Cell::all().filter(|cell| ((cell.row() + cell.column()) as f32 - front).abs() < 2.0).collect()
}
