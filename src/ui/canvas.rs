use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::theme::{Element, Theme};
use crate::app::Target;

/// A buffer and a theme. Whatever falls outside the buffer is left out.
pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) theme: &'a Theme,
    /// Lines by which long text is scrolled.
    pub(super) scroll: usize,
    /// Lines of that text that did not fit.
    pub(super) overflow: usize,
    pub(super) ascii: bool,
    pub(super) targets: Vec<(Rect, Option<Target>)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        ascii: bool,
        scroll: usize,
    ) -> Self {
        buffer.set_style(buffer.area, theme.style(Element::Base));
        Self { buffer, theme, scroll, overflow: 0, ascii, targets: Vec::new() }
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Writes on the first line of `area`, and gives what is left of that line. Control characters
    /// are dropped.
    pub(super) fn write(&mut self, area: Rect, text: &str, element: Element) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let style = self.theme.style(element);
        let (x, _) = self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        Rect { x, width: area.right() - x, ..area }
    }

    pub(super) fn is_blank(&self, area: Rect) -> bool {
        area.positions().filter_map(|spot| self.buffer.cell(spot)).all(|cell| cell.symbol() == " ")
    }

    fn clear(&mut self, area: Rect) {
        self.targets.push((area, None));
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.style(Element::Base));
    }

    /// Clears a box with a title in its border, and gives the room inside.
    pub(super) fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        let border = Block::bordered().border_type(BorderType::Rounded);
        border.border_style(self.theme.style(Element::BoxLine)).render(area, self.buffer);
        self.write(area.inner(Margin::new(1, 0)), &format!(" {title} "), Element::Accent);
        area.inner(Margin::new(2, 1))
    }
}
