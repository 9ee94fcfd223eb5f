//! A solved game: the time, the help used, and the techniques that it needed.

use ratatui::layout::Rect;

use super::panel;
use crate::app::screens::finish::FinishScreen;
use crate::game::Game;
use crate::grid::{Cell, CellSet};
use crate::logic::words::{capitalised, counted};
use crate::text::{clock, status};
use crate::ui::board::BoardView;
use crate::ui::list::{self, ListRow};
use crate::ui::painter::Painter;
use crate::ui::theme::Element;

pub(super) fn draw(finish: &FinishScreen, painter: &mut Painter) {
    let context = painter.context;
    painter.board(&board_view(finish, &context.game));
    let room = panel::draw_heading(painter);
    if painter.geometry.has_wide_panel() {
        let room = draw_figures(finish, painter, room);
        draw_techniques(finish, painter, room);
    }

    let mut messages = painter.prose(painter.geometry.status.width);
    messages.text(Element::Good, &status::solved(&context.game));
    if let Some(notice) = &context.notice {
        messages.notice(notice);
    }
    painter.status(messages);
}

fn board_view(finish: &FinishScreen, game: &Game) -> BoardView {
    let mut view = BoardView::of(game.grid());
    for &(_, cell) in &game.help().taught {
        view[cell].labels = vec![('?', Element::Label)];
    }
    if let Some(selected) = finish.techniques().selected() {
        view.fill(selected.hinted, Element::Region);
    }
    if let Some(progress) = finish.celebration() {
        view.fill(wave(progress), Element::Key);
    }
    view
}

/// A diagonal band that crosses the board as `progress` goes from 0 to 1.
fn wave(progress: f32) -> CellSet {
    let front = progress * 21.0 - 2.0;
    Cell::all().filter(|cell| ((cell.row() + cell.column()) as f32 - front).abs() < 2.0).collect()
}

fn draw_figures(finish: &FinishScreen, painter: &mut Painter, area: Rect) -> Rect {
    let context = painter.context;
    let game = &context.game;
    let mut prose = painter.prose(area.width);
    prose.centred(Element::Key, "★  Solved  ★");
    match game.help() {
        _ if finish.is_best_time() => prose.centred(Element::Good, "your best time!"),
        help if help.solved => prose.centred(Element::Muted, "with the solver"),
        help if help.is_none() => prose.centred(Element::Good, "all by yourself"),
        _ => prose.centred(Element::Muted, "with some help"),
    }
    prose.gap();
    prose.figure("Time", clock(game.elapsed()));
    if let Some(&best) = context.records.times(game.level()).first() {
        prose.figure("Best", clock(best));
    }
    for (count, noun) in status::help_counts(game.help()) {
        prose.figure(&format!("{}s", capitalised(noun)), count.to_string());
    }
    if game.daily().is_some() {
        let days = context.records.daily_streak(context.today).current;
        prose.figure("Daily streak", counted(days, "day"));
    }
    if !finish.techniques().items().is_empty() {
        prose.gap();
        prose.text(Element::Warning, "What it took");
    }
    painter.text(prose, area)
}

fn draw_techniques(finish: &FinishScreen, painter: &mut Painter, area: Rect) {
    let mut rows = Vec::new();
    for (index, used) in finish.techniques().items().iter().enumerate() {
        let steps = if used.steps > 0 { format!("×{}", used.steps) } else { String::new() };
        rows.push(ListRow::item(index, used.technique.title(), steps));
        let place = match used.hinted.only() {
            Some(cell) => cell.to_string(),
            None => counted(used.hinted.len(), "cell"),
        };
        if !used.hinted.is_empty() {
            rows.push(ListRow::Note(format!(" hinted: {place}")));
        }
    }
    list::draw(painter, rows, finish.techniques().index(), area, area.right() - 1);
}
