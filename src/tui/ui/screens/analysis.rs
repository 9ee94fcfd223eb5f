//! The analysis: a list of steps, with the selected one on the board.

use ratatui::layout::Rect;

use super::{hint, step_list};
use crate::engine::logic::Step;
use crate::play::game::Stage;
use crate::play::text::hint::{HintText, effect};
use crate::tui::app::screens::analysis::{Analysis, AnalysisTab};
use crate::tui::ui::board::BoardView;
use crate::tui::ui::list::{self, ListRow};
use crate::tui::ui::painter::Painter;

pub(super) fn draw(screen: &Analysis, painter: &mut Painter) {
    let selected = screen.list().selected().map(|step| (step, step.explain()));
    let board = selected.as_ref().map_or(screen.board(), |(step, _)| step.board());
    let mut view = BoardView::of_board(board);
    if let Some((step, explanation)) = &selected {
        view.show_step(step, &explanation.diagram, screen.stage());
    }
    painter.board(&view);

    let Stage::Why { stop } = screen.stage() else { return };
    let text = match &selected {
        Some((_, explanation)) => HintText::reasoning(explanation, stop),
        None => HintText::saying("Thinking…"),
    };
    let tab = usize::from(screen.tab() == AnalysisTab::Path);
    let frame = step_list::Frame {
        tabs: ["Steps", "Path"],
        tab,
        position: position(screen),
        list_height: painter.geometry.panel.height / 3,
    };
    if let Some((list_area, text_area)) = frame.draw(painter, &text) {
        draw_list(screen, painter, list_area);
        hint::draw_text(&text, &view, painter, text_area);
    }
}

/// "3 of 12", with dots while more are being found.
fn position(screen: &Analysis) -> String {
    let count = screen.list().items().len();
    let more = if screen.is_complete() { "" } else { "…" };
    format!("{} of {count}{more}", count.min(screen.list().index() + 1))
}

fn draw_list(screen: &Analysis, painter: &mut Painter, area: Rect) {
    let steps = screen.list().items();
    let selected = screen.list().index();
    let bar_column = area.right() - 1;
    if screen.tab() == AnalysisTab::Path {
        let row = |index: usize| {
            ListRow::item(index, steps[index].technique().title(), effect(&steps[index]))
        };
        return list::draw_long(painter, steps.len(), row, selected, area, bar_column);
    }
    let mut rows = Vec::new();
    let mut index = 0;
    for group in steps.chunk_by(|one: &Step, other| one.technique() == other.technique()) {
        rows.push(ListRow::Heading(group[0].technique().title().into()));
        for step in group {
            rows.push(ListRow::item(index, effect(step), step.rating().to_string()));
            index += 1;
        }
    }
    list::draw(painter, rows, selected, area, bar_column);
}
