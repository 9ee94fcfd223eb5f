//! Finds which marks of a view reach the screen, so that the legend explains only those. A small
//! board has no room for some notes, and a short link can lie wholly behind the digits that it
//! joins.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::{BoardView, BoardWidget, links};
use crate::engine::grid::{Cell, Digit};
use crate::play::settings::Switch;
use crate::tui::ui::geometry::Geometry;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

/// A view, painted off the screen so that the legend can look at it.
pub(in crate::tui::ui) struct Drawn<'a> {
    view: &'a BoardView,
    geometry: Geometry,
    ascii: bool,
    buffer: Buffer,
}

impl BoardView {
    /// Paints the view into a buffer of its own, as `painter` would paint it on the screen.
    pub(in crate::tui::ui) fn as_drawn_by(&self, painter: &Painter) -> Drawn<'_> {
        let geometry = painter.geometry;
        let ascii = painter.is_ascii();
        let large_digits = painter.context.settings.is_on(Switch::LargeDigits) && !ascii;
        let mut buffer = Buffer::empty(geometry.whole);
        BoardWidget { view: self, geometry: &geometry, theme: painter.theme, ascii, large_digits }
            .render(geometry.whole, &mut buffer);
        Drawn { view: self, geometry, ascii, buffer }
    }
}

impl Drawn<'_> {
    /// Returns whether any note in the style of `element` is visible.
    pub(in crate::tui::ui) fn has_note_in(&self, element: Element) -> bool {
        if self.view.first_note_in(element).is_none() {
            return false;
        }
        for cell in Cell::all() {
            for (digit, note) in Digit::all().zip(self.view[cell].notes) {
                if note == Some(element) && self.shows_marked_note(cell, digit) {
                    return true;
                }
            }
        }
        false
    }

    /// Returns whether any part of a strong link is visible, or of a weak one if `is_strong` is
    /// false.
    pub(in crate::tui::ui) fn has_link(&self, is_strong: bool) -> bool {
        let strokes = links::strokes(&self.view.links, &self.geometry, self.ascii);
        strokes.iter().any(|stroke| {
            stroke.is_strong == is_strong
                && self.buffer[stroke.spot].symbol().starts_with(stroke.symbol)
        })
    }

    /// Returns whether `cell` shows `digit` as a marked note, which is a full-size digit, or a
    /// subscript on the small board.
    fn shows_marked_note(&self, cell: Cell, digit: Digit) -> bool {
        let subscript = ('₁'..='₉').nth(digit.index()).unwrap_or(digit.to_char());
        let mut spots = self.geometry.cell(cell).positions();
        spots.any(|spot| self.buffer[spot].symbol().starts_with([digit.to_char(), subscript]))
    }
}
