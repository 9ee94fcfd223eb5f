//! Paints a [`Scene`] at any scale.

use super::canvas::Canvas;
use super::cell::CellPainter;
use super::geometry::{Layout, Scale, middle};
use super::scene::Scene;
use super::theme::Ink;
use crate::app::Target;
use crate::grid::{Cell, Digit};

pub(super) fn draw(scene: &Scene, layout: &Layout, canvas: &mut Canvas) {
    draw_lines(layout, canvas);
    draw_numbers(scene.cursor, layout, canvas);
    for cell in Cell::all() {
        let look = &scene[cell];
        let fill = if scene.cursor == Some(cell) { Some(Ink::Cursor) } else { look.fill };
        canvas.targets.push((layout.cell(cell), Some(Target::Cell(cell))));
        let ruled = layout.scale == Scale::Medium && cell.row() % 3 != 2;
        CellPainter { canvas, area: layout.cell(cell), scale: layout.scale, fill, ruled }
            .paint(look);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    None,
    Thin,
    Thick,
}

fn draw_lines(layout: &Layout, canvas: &mut Canvas) {
    let Layout { scale, board, .. } = *layout;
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
            let (symbol, ink) = match (horizontal, vertical) {
                (Line::None, Line::None) => continue,
                (Line::Thick, Line::Thick) => {
                    let joints = [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']];
                    let row = joints[third(y, board.y, board.bottom())];
                    (row[third(x, board.x, board.right())], Ink::BoxLine)
                }
                (Line::Thick, _) => ('━', Ink::BoxLine),
                (_, Line::Thick) => ('┃', Ink::BoxLine),
                (Line::Thin, Line::Thin) => ('┼', Ink::CellLine),
                (Line::Thin, Line::None) => ('─', Ink::CellLine),
                (Line::None, Line::Thin) => ('│', Ink::CellLine),
            };
            canvas.put(x, y, symbol, canvas.theme.style(Ink::Base).patch(canvas.theme.style(ink)));
        }
    }
}

fn draw_numbers(cursor: Option<Cell>, layout: &Layout, canvas: &mut Canvas) {
    for (index, number) in Digit::all().enumerate() {
        let style = |axis: fn(Cell) -> usize| {
            let ink = if cursor.map(axis) == Some(index) { Ink::Accent } else { Ink::Muted };
            canvas.theme.style(Ink::Base).patch(canvas.theme.style(ink))
        };
        let (row_style, column_style) = (style(Cell::row), style(Cell::column));
        let (x, y) = middle(layout.cell(Cell::at(index, index)));
        canvas.put(layout.whole.x, y, number.to_char(), row_style);
        canvas.put(x, layout.column_numbers, number.to_char(), column_style);
    }
}
