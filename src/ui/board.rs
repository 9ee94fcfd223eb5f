//! Paints a [`BoardView`] at any scale.

use super::board_view::BoardView;
use super::canvas::Canvas;
use super::cell::CellPainter;
use super::geometry::{Geometry, Scale, middle};
use super::theme::Element;
use crate::app::Target;
use crate::grid::{Cell, Digit};

pub(super) fn draw(view: &BoardView, geometry: &Geometry, canvas: &mut Canvas) {
    draw_lines(geometry, canvas);
    draw_numbers(view.cursor, geometry, canvas);
    for cell in Cell::all() {
        let look = &view[cell];
        let fill = if view.cursor == Some(cell) { Some(Element::Cursor) } else { look.fill };
        canvas.targets.push((geometry.cell(cell), Some(Target::Cell(cell))));
        let ruled = geometry.scale == Scale::Medium && cell.row() % 3 != 2;
        CellPainter { canvas, area: geometry.cell(cell), scale: geometry.scale, fill, ruled }
            .paint(look);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    None,
    Thin,
    Thick,
}

fn draw_lines(geometry: &Geometry, canvas: &mut Canvas) {
    let Geometry { scale, board, .. } = *geometry;
    let lines = |length: u16, offset_of: fn(Scale, u16) -> u16, has_thin: bool| {
        let mut lines = vec![Line::None; length.into()];
        for index in (0..=9).filter(|index| has_thin || index % 3 == 0) {
            lines[usize::from(offset_of(scale, index))] =
                if index % 3 == 0 { Line::Thick } else { Line::Thin };
        }
        lines
    };
    let verticals = lines(board.width, Scale::left_of, scale != Scale::Small);
    let horizontals = lines(board.height, Scale::top_of, scale == Scale::Large);
    let third =
        |at: u16, start: u16, end: u16| usize::from(at > start) + usize::from(at + 1 == end);
    for (y, &horizontal) in (board.y..).zip(&horizontals) {
        for (x, &vertical) in (board.x..).zip(&verticals) {
            let (symbol, element) = match (horizontal, vertical) {
                (Line::None, Line::None) => continue,
                (Line::Thick, Line::Thick) => {
                    let joints = [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']];
                    let row = joints[third(y, board.y, board.bottom())];
                    (row[third(x, board.x, board.right())], Element::BoxLine)
                }
                (Line::Thick, _) => ('━', Element::BoxLine),
                (_, Line::Thick) => ('┃', Element::BoxLine),
                (Line::Thin, Line::Thin) => ('┼', Element::CellLine),
                (Line::Thin, Line::None) => ('─', Element::CellLine),
                (Line::None, Line::Thin) => ('│', Element::CellLine),
            };
            canvas.put(
                x,
                y,
                symbol,
                canvas.theme.style(Element::Base).patch(canvas.theme.style(element)),
            );
        }
    }
}

fn draw_numbers(cursor: Option<Cell>, geometry: &Geometry, canvas: &mut Canvas) {
    for (index, number) in Digit::all().enumerate() {
        let style = |axis: fn(Cell) -> usize| {
            let element =
                if cursor.map(axis) == Some(index) { Element::Accent } else { Element::Muted };
            canvas.theme.style(Element::Base).patch(canvas.theme.style(element))
        };
        let (row_style, column_style) = (style(Cell::row), style(Cell::column));
        let (x, y) = middle(geometry.cell(Cell::at(index, index)));
        canvas.put(geometry.whole.x, y, number.to_char(), row_style);
        canvas.put(x, geometry.column_numbers, number.to_char(), column_style);
    }
}
