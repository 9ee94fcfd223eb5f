//! The puzzles on offer, with the selected one on the board.

use ratatui::layout::Rect;

use crate::app::screens::picker::Picker;
use crate::diagnosis::Diagnosis;
use crate::game::PlayerGrid;
use crate::text::{grouped, status};
use crate::ui::board::BoardView;
use crate::ui::list::{self, ListRow};
use crate::ui::painter::Painter;
use crate::ui::theme::Element;

pub(super) fn draw(picker: &Picker, painter: &mut Painter) {
    let theme = painter.theme;
    let geometry = painter.geometry;
    let puzzles = picker.puzzles();
    let count = puzzles.items().len();
    let Some(position) = puzzles.selected() else { return };
    let diagnosis = painter.context.diagnoses.of(position);
    let mut view = BoardView::of(&PlayerGrid::of_position(position));
    view.show_diagnosis(&position.givens(), diagnosis);
    painter.board(&view);

    let verdict = status::verdict(diagnosis);
    let question = match count {
        1 => "Open this puzzle?".to_owned(),
        _ => format!("Open {} of {}?", grouped(puzzles.index() as u64 + 1), grouped(count as u64)),
    };
    let mut messages = painter.prose(geometry.status.width);
    if geometry.has_wide_panel() {
        let mut prose = painter.prose(geometry.panel.width);
        prose.text(Element::Accent, &question);
        prose.rule();
        if count == 1 {
            prose.notice(&verdict);
            prose.text(
                Element::Base,
                &status::advice(&position.givens(), diagnosis).unwrap_or_default(),
            );
            prose.gap();
            prose.text(Element::Muted, "Your game stays in Saved games.");
        }
        let room = painter.text(prose, geometry.panel);
        if count > 1 {
            draw_list(picker, painter, room);
        }
    } else {
        let question = theme.span(Element::Accent, question + " ");
        messages.line(vec![question, theme.span(verdict.tone.into(), verdict.text)]);
    }
    match picker.trouble() {
        Some(trouble) => messages.text(Element::Warning, &format!("Not read: {trouble}")),
        None if count > 1 => messages.text(Element::Muted, "Use the arrows, or type a number."),
        None => {}
    }
    painter.messages(messages);
}

fn draw_list(picker: &Picker, painter: &mut Painter, area: Rect) {
    let context = painter.context;
    let puzzles = picker.puzzles();
    let row = |index: usize| {
        let detail = match context.diagnoses.of(&puzzles.items()[index]) {
            Some(Diagnosis::Unique(level)) => level.name(),
            Some(Diagnosis::Several(_)) => "several",
            Some(Diagnosis::Unsolvable { .. }) => "no solution",
            None => "…",
        };
        ListRow::item(index, grouped(index as u64 + 1), detail)
    };
    list::draw_long(painter, puzzles.items().len(), row, puzzles.index(), area, area.right() - 1);
}
