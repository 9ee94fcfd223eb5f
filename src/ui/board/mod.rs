//! The board: what each cell shows, and the widget that paints it at any scale.

mod cell;
mod lines;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub(super) use view::{BoardView, shape};

use super::geometry::{Geometry, Scale};
use super::theme::{Element, Theme};
use crate::grid::Cell;
use cell::CellWidget;

pub(super) struct BoardWidget<'a> {
    pub(super) view: &'a BoardView,
    pub(super) geometry: &'a Geometry,
    pub(super) theme: &'a Theme,
    pub(super) ascii: bool,
}

/// The geometry, which also serves for clicks, says where in the area everything goes.
impl Widget for BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Self { view, geometry, theme, ascii } = self;
        lines::draw_grid(geometry, theme, buffer);
        lines::draw_numbers(view.cursor, geometry, theme, buffer);
        for cell in Cell::all() {
            let is_cursor = view.cursor == Some(cell);
            let widget = CellWidget {
                view: &view[cell],
                theme,
                scale: geometry.scale,
                ascii,
                fill: if is_cursor { Some(Element::Cursor) } else { view[cell].fill },
                ruled: geometry.scale == Scale::Medium && cell.row() % 3 != 2,
            };
            widget.render(geometry.cell(cell), buffer);
        }
    }
}
