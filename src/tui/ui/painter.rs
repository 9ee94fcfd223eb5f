//! What the screens paint with. It records where to click, and how much text did not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{
    Clear, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::board::{BoardView, BoardWidget};
use super::geometry::{Geometry, Scale, middle};
use super::prose::Prose;
use super::theme::{Element, Symbols, Theme};
use crate::engine::grid::{Candidate, Cell};
use crate::play::keys::Action;
use crate::play::settings::Switch;
use crate::tui::app::{Button, Context, Target, Viewport};

/// What painting a frame found out.
#[derive(Default)]
pub(crate) struct Painted {
    pub(crate) viewport: Viewport,
    /// Where the terminal's own cursor goes, for magnifiers and screen readers to follow.
    pub(crate) cursor: Option<Position>,
    /// Whole lines of the terminal that hold one line of text, which the player may want to select.
    pub(crate) unbroken: Option<Rect>,
    geometry: Option<Geometry>,
    /// Whatever was painted later lies on top. An area without a target hides those beneath it.
    targets: Vec<(Rect, Option<Target>)>,
}

impl Painted {
    pub(crate) fn target_at(&self, x: u16, y: u16) -> Option<Target> {
        let spot = Position { x, y };
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(spot))?.1?;
        if let Target::Cell(cell) = target
            && let Some(digit) = self.geometry?.note_at(cell, spot)
        {
            return Some(Target::Note(Candidate { cell, digit }));
        }
        Some(target)
    }
}

pub(super) struct Painter<'a> {
    pub(super) theme: &'a Theme,
    pub(super) geometry: Geometry,
    pub(super) context: &'a Context,
    /// The line left for the key bar. A long message takes it.
    pub(super) key_bar: Option<Rect>,
    buffer: &'a mut Buffer,
    painted: Painted,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        geometry: Geometry,
        context: &'a Context,
    ) -> Self {
        let key_bar = Some(geometry.key_bar());
        Self {
            theme,
            geometry,
            context,
            key_bar,
            buffer,
            painted: Painted { geometry: Some(geometry), ..Painted::default() },
        }
    }

    pub(super) fn finish(self) -> Painted {
        self.painted
    }

    /// Lines of the scrolling text that did not fit.
    pub(super) fn overflow(&self) -> usize {
        self.painted.viewport.overflow
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.theme.symbols(&self.context.settings) != Symbols::All
    }

    pub(super) fn prose(&self, width: u16) -> Prose<'a> {
        Prose::new(self.theme, width)
    }

    pub(super) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(super) fn render_with<W: StatefulWidget>(
        &mut self,
        widget: W,
        area: Rect,
        state: &mut W::State,
    ) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer, state);
        }
    }

    pub(super) fn add_target(&mut self, area: Rect, target: Target) {
        self.painted.targets.push((area, Some(target)));
    }

    pub(super) fn add_button(&mut self, area: Rect, button: impl Into<Button>) {
        self.add_target(area, Target::Button(button.into()));
    }

    pub(super) fn put_cursor(&mut self, area: Rect) {
        self.painted.cursor = Some(area.as_position());
    }

    pub(super) fn keep_unbroken(&mut self, lines: Rect) {
        self.painted.unbroken = Some(lines);
    }

    /// Hides whatever is there, from the eye and from clicks.
    pub(super) fn clear(&mut self, area: Rect) {
        self.painted.targets.push((area, None));
        self.painted.cursor.take_if(|cursor| area.contains(*cursor));
        self.painted.unbroken.take_if(|lines| area.intersects(*lines));
        self.render(Clear, area);
        self.buffer.set_style(area, self.theme.style(Element::Base));
    }

    pub(super) fn board(&mut self, view: &BoardView) {
        let geometry = self.geometry;
        let ascii = self.is_ascii();
        let large_digits = self.context.settings.is_on(Switch::LargeDigits) && !ascii;
        self.render(
            BoardWidget { view, geometry: &geometry, theme: self.theme, ascii, large_digits },
            geometry.whole,
        );
        for cell in Cell::all() {
            self.add_target(geometry.cell(cell), Target::Cell(cell));
        }
        // In the middle of a large digit, it would break the strokes.
        self.painted.cursor =
            view.cursor.map(|cell| geometry.cell(cell)).map(|area| match geometry.scale() {
                Scale::Large if large_digits => Position::new(area.right() - 1, area.bottom() - 1),
                _ => middle(area).into(),
            });
    }

    /// Paints as much of the text as fits, and gives the room below it.
    pub(super) fn text(&mut self, prose: Prose, area: Rect) -> Rect {
        let used = prose.height().min(area.height);
        self.render(Paragraph::new(prose.lines), area);
        Rect { y: area.y + used, height: area.height - used, ..area }
    }

    /// Paints text that the player can scroll, with a bar in this column if it does not fit.
    pub(super) fn scrolling_text(&mut self, lines: Vec<Line>, area: Rect, bar_column: u16) {
        let overflow = lines.len().saturating_sub(area.height.into());
        let first = self.context.scroll.min(overflow);
        self.painted.viewport.overflow = overflow;
        self.painted.viewport.page = area.height.into();
        self.render(Paragraph::new(lines).scroll((first.try_into().unwrap_or(u16::MAX), 0)), area);
        self.scrollbar(Rect { x: bar_column, width: 1, ..area }, first, overflow);
    }

    /// A click on either half scrolls that way.
    pub(super) fn scrollbar(&mut self, area: Rect, first: usize, overflow: usize) {
        if overflow == 0 {
            return;
        }
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol((first > 0).then_some("▲"))
            .end_symbol((first < overflow).then_some("▼"))
            .track_symbol(Some("│"))
            .thumb_symbol("┃")
            .style(self.theme.style(Element::Accent))
            .track_style(self.theme.style(Element::CellLine));
        self.render_with(bar, area, &mut ScrollbarState::new(overflow + 1).position(first));
        self.add_button(area, Action::ScrollDown);
        self.add_button(Rect { height: area.height / 2, ..area }, Action::ScrollUp);
    }

    /// Paints the lines under the board.
    pub(super) fn status(&mut self, prose: Prose) {
        if prose.height() > self.geometry.messages().height {
            self.key_bar = None;
        }
        self.clear_column_numbers(&prose);
        self.text(prose, self.geometry.status);
    }

    /// The same, but what does not fit above the key bar is left out.
    pub(super) fn messages(&mut self, prose: Prose) {
        self.clear_column_numbers(&prose);
        self.text(prose, self.geometry.messages());
    }

    /// The same, with a scroll bar in the last column.
    pub(super) fn scrolling_messages(&mut self, prose: Prose) {
        let area = self.geometry.messages();
        self.clear_column_numbers(&prose);
        self.scrolling_text(prose.lines, area, area.right() - 1);
    }

    /// They may be on the first status line.
    fn clear_column_numbers(&mut self, messages: &Prose) {
        if messages.height() > 0 {
            self.clear(self.geometry.messages());
        }
    }
}
