//! The analysis: a list of steps, with the selected one on the board.

use ratatui::layout::{Constraint, Layout, Rect};

use super::hint;
use crate::app::screens::analysis::{Analysis, AnalysisTab};
use crate::game::Stage;
use crate::keys::{Action, Direction};
use crate::logic::Step;
use crate::text::hint::{HintText, effect};
use crate::ui::board::BoardView;
use crate::ui::buttons::{self, ButtonView};
use crate::ui::list::{self, ListRow};
use crate::ui::painter::Painter;
use crate::ui::theme::Element;

pub(super) fn draw(screen: &Analysis, painter: &mut Painter) {
    let geometry = painter.geometry;
    let selected = screen.list().selected().map(|step| (step, step.explain()));
    let board = selected.as_ref().map_or(screen.board(), |(step, _)| step.board());
    let mut view = BoardView::of_board(board);
    if let Some((step, explanation)) = &selected {
        view.show_step(step, &explanation.diagram, screen.stage());
    }
    painter.board(&view);

    let Stage::Why { stop } = screen.stage() else { return };
    let text = selected.as_ref().map(|(_, explanation)| HintText::reasoning(explanation, stop));
    if !geometry.has_wide_panel() {
        let mut title = painter.prose(geometry.panel.width);
        let name = if screen.tab() == AnalysisTab::Steps { "Steps" } else { "Path" };
        title.text(Element::Accent, name);
        title.text(Element::Muted, &position(screen));
        painter.text(title, geometry.panel);
        let mut messages = painter.prose(geometry.status.width - 2);
        messages.text(Element::Base, &text.map_or("Thinking…".into(), |text| text.run_together()));
        return painter.scrolling_messages(messages);
    }

    let tabs = [
        ButtonView::new("Steps", Action::Move(Direction::Left), screen.tab() == AnalysisTab::Steps),
        ButtonView::new("Path", Action::Move(Direction::Right), screen.tab() == AnalysisTab::Path),
    ];
    let (list_area, text_area) = match geometry.side {
        Some(side) => (side, geometry.panel),
        None => {
            let [above, below] =
                Layout::vertical([Constraint::Fill(1), Constraint::Fill(2)]).areas(geometry.panel);
            (above, below)
        }
    };
    let list_area = buttons::draw(painter, &tabs, 2, list_area);
    draw_list(screen, painter, list_area);

    let mut rule = painter.prose(text_area.width);
    let label = painter.theme.span(Element::Muted, format!(" {}", position(screen)));
    let line = "─".repeat(rule.width.saturating_sub(label.width()));
    rule.line(vec![painter.theme.span(Element::CellLine, line), label]);
    let text_area = painter.text(rule, text_area);
    if let Some(text) = text {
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
