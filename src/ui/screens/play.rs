//! The game itself.

use super::prelude::*;
use super::{panel, status};
use crate::app::table::HintState;
use crate::grid::{Cell, CellSet};
use crate::store::Switch;

pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    let scene = scene(app);
    board::draw(&scene, layout, canvas);
    panel::draw(app, layout, canvas);
    status::draw(app, &scene, layout, canvas);
}

pub(super) fn draw_paused(app: &App, layout: &Layout, canvas: &mut Canvas) {
    draw_backdrop(app, layout, canvas);
    let mut page = Page::for_dialog(layout, 25);
    page.centre(run(Ink::Base, "The clock is stopped."));
    page.centre(run(Ink::Muted, format!("{} resumes.", app.settings.keymap.symbol(Action::Pause))));
    page.paint_dialog(canvas, layout, "Paused");
}

/// What lies behind a dialog. The timer is stopped there, so the digits are hidden.
pub(super) fn draw_backdrop(app: &App, layout: &Layout, canvas: &mut Canvas) {
    board::draw(&Scene::blank(), layout, canvas);
    panel::heading(app, layout).paint(canvas, layout.panel);
}

fn scene(app: &App) -> Scene {
    let (table, game) = (&app.table, &app.table.game);
    let mut scene = Scene::of(game.sheet());
    if game.is_solved() {
        let hinted = game.help.taught.iter().map(|&(_, cell)| cell);
        hinted.for_each(|cell| scene[cell].label = Some(('?', Ink::Label)));
        let selected = table.review.list().and_then(|list| list.selected());
        scene.fill(selected.map_or(CellSet::EMPTY, |used| used.hinted), Ink::Region);
        scene.fill(table.celebration().map_or(CellSet::EMPTY, wave), Ink::Key);
        return scene;
    }

    scene.cursor = Some(table.cursor.cell);
    match &table.hint {
        HintState::Open(hint) => {
            scene.show_step(hint.step(), &hint.explanation().diagram, hint.stage())
        }
        HintState::LostNotes(cells) => {
            scene.fill(*cells, Ink::Region);
            cells.iter().for_each(|cell| scene[cell].label = Some(('?', Ink::Label)));
        }
        _ => highlight(app, &mut scene),
    }
    scene.fill(table.cursor.selection, Ink::Selected);
    if let Some(notice) = &table.notice {
        scene.fill(notice.cells, Ink::Pattern);
    }
    let (wrong, clashing) = (table.marked_wrong(), game.digits().clashing_cells());
    scene.flag(clashing, '!', Ink::Conflict);
    scene.flag(wrong, '×', Ink::Wrong);
    scene
}

fn highlight(app: &App, scene: &mut Scene) {
    let (table, sheet) = (&app.table, app.table.game.sheet());
    if let Some(digit) = table.chosen_digit {
        scene.fill(
            table.game.position().candidates()[digit] & sheet.candidates()[digit],
            Ink::Region,
        );
    } else if app.settings.is_on(Switch::HighlightHouses) {
        scene.fill(table.cursor.cell.peers(), Ink::Peer);
    }
    let under_cursor =
        sheet[table.cursor.cell].digit().filter(|_| app.settings.is_on(Switch::HighlightDigit));
    if let Some(digit) = table.chosen_digit.or(under_cursor) {
        scene.highlight(digit);
    }
    scene.show_paint(sheet);
}

/// A diagonal band that crosses the board as `progress` goes from 0 to 1.
fn wave(progress: f32) -> CellSet {
    let front = progress * 21.0 - 2.0;
    Cell::all().filter(|cell| ((cell.row() + cell.column()) as f32 - front).abs() < 2.0).collect()
}
