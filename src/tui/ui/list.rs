//! A list of choices, scrolled to keep the selected one in view.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::painter::Painter;
use super::prose::spread;
use super::theme::{Element, Theme};
use crate::tui::app::Target;

const MARKER: &str = "▸ ";

pub(super) enum ListRow {
    /// A choice that can be selected. Its `detail` is left out where there is no room for it.
    Item {
        index: usize,
        label: String,
        detail: String,
    },
    Heading(String),
    Note(String),
    Rule,
}

impl ListRow {
    pub(super) fn item(index: usize, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Item { index, label: label.into(), detail: detail.into() }
    }

    fn index(&self) -> Option<usize> {
        match self {
            Self::Item { index, .. } => Some(*index),
            _ => None,
        }
    }

    fn line(self, theme: &Theme, width: usize) -> Line<'static> {
        let rule = |width: usize| theme.span(Element::CellLine, "─".repeat(width));
        match self {
            Self::Item { label, detail, .. } => {
                let label = Span::raw(label);
                let detail = theme.span(Element::Muted, detail);
                let fits = label.width() + detail.width() < width;
                if fits { spread(label, detail, width) } else { label.into() }
            }
            Self::Heading(heading) => {
                let heading = theme.span(Element::Warning, heading + " ");
                let rest = rule(width.saturating_sub(heading.width()));
                Line::from(vec![heading, rest])
            }
            Self::Note(note) => theme.span(Element::Muted, note).into(),
            Self::Rule => rule(width).into(),
        }
    }
}

/// Paints the rows, scrolled to the item whose index is `selected`, with a scroll bar in
/// `bar_column` if they do not all fit.
pub(super) fn draw(
    painter: &mut Painter,
    rows: Vec<ListRow>,
    selected: usize,
    area: Rect,
    bar_column: u16,
) {
    let count = rows.len();
    let selected_row = rows.iter().position(|row| row.index() == Some(selected)).unwrap_or(0);
    let view = in_view(count, selected_row, area);
    let rows = rows.into_iter().skip(view.start).take(view.len()).collect();
    draw_rows(painter, rows, selected, area);
    painter.scrollbar(Rect { x: bar_column, width: 1, ..area }, view.start, count - view.len());
}

/// Paints a list of `count` rows as [`draw`] does, but calls `row` only for those in view. Each
/// item's index must be its row number.
pub(super) fn draw_long(
    painter: &mut Painter,
    count: usize,
    row: impl Fn(usize) -> ListRow,
    selected: usize,
    area: Rect,
    bar_column: u16,
) {
    let view = in_view(count, selected, area);
    draw_rows(painter, view.clone().map(row).collect(), selected, area);
    painter.scrollbar(Rect { x: bar_column, width: 1, ..area }, view.start, count - view.len());
}

/// Returns the rows that fit in `area`, with the selected one as near the middle as possible.
fn in_view(count: usize, selected: usize, area: Rect) -> Range<usize> {
    let height = usize::from(area.height).min(count);
    let first = selected.saturating_sub(height / 2).min(count - height);
    first..first + height
}

fn draw_rows(painter: &mut Painter, rows: Vec<ListRow>, selected: usize, area: Rect) {
    let theme = painter.theme;
    for (row, row_area) in rows.iter().zip(area.rows()) {
        if let Some(index) = row.index() {
            painter.add_target(row_area, Target::Item(index));
            if index == selected {
                painter.put_cursor(row_area);
            }
        }
    }
    let selected_row = rows.iter().position(|row| row.index() == Some(selected));
    // The marker takes two columns, and one is left free at the right.
    let width = usize::from(area.width.saturating_sub(3));
    let list = List::new(rows.into_iter().map(|row| row.line(theme, width)))
        .highlight_symbol(MARKER)
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(theme.style(Element::Chosen));
    painter.render_with(list, area, &mut ListState::default().with_selected(selected_row));
}
