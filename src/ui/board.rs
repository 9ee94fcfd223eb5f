//! Paints a [`Scene`] at any scale.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::geometry::{Layout, Scale};
use super::scene::{Look, Scene};
use super::theme::Ink;
use crate::grid::{Cell, Digit};

// Small digits, so that a lone note never looks like a placed digit. In a cell of two lines the
// upper notes sit low and the lower ones high, which keeps them together.
const SUBSCRIPTS: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub(super) fn draw(scene: &Scene, layout: &Layout, canvas: &mut Canvas) {
    draw_lines(layout, canvas);
    draw_numbers(scene.cursor, layout, canvas);
    for cell in Cell::all() {
        let look = &scene[cell];
        let fill = if scene.cursor == Some(cell) { Some(Ink::Cursor) } else { look.fill };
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
            canvas.put(x, y, symbol, canvas.theme.style(ink));
        }
    }
}

fn draw_numbers(cursor: Option<Cell>, layout: &Layout, canvas: &mut Canvas) {
    for (index, number) in Digit::all().enumerate() {
        let style = |axis: fn(Cell) -> usize| {
            canvas.theme.style(if cursor.map(axis) == Some(index) {
                Ink::Accent
            } else {
                Ink::Muted
            })
        };
        let (row_style, column_style) = (style(Cell::row), style(Cell::column));
        let (x, y) = middle(layout.cell(Cell::at(index, index)));
        canvas.put(layout.whole.x, y, number.to_char(), row_style);
        canvas.put(x, layout.column_numbers, number.to_char(), column_style);
    }
}

fn middle(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + (area.height - 1) / 2)
}

/// Where a note goes within its cell, and its small form.
fn note_slot(scale: Scale, digit: Digit) -> Option<(u16, u16, char)> {
    let index = digit.index() as u16;
    match scale {
        Scale::Small => None,
        Scale::Medium if index < 5 => Some((index, 0, SUBSCRIPTS[digit.index()])),
        Scale::Medium => Some((index - 5, 1, SUPERSCRIPTS[digit.index()])),
        Scale::Large => Some((1 + index % 3 * 2, index / 3, SUBSCRIPTS[digit.index()])),
    }
}

struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    scale: Scale,
    fill: Option<Ink>,
    /// Underlining its last line stands in for the rule that there is no room for.
    ruled: bool,
}

impl CellPainter<'_, '_> {
    fn paint(mut self, look: &Look) {
        for spot in self.area.positions() {
            self.put(spot.x, spot.y, ' ', Ink::CellLine);
        }
        let (x, y) = middle(self.area);
        if let Some((digit, ink)) = look.digit {
            self.put(x, y, digit.to_char(), ink);
            if let Some(flank) = look.flank {
                self.put(x - 1, y, flank, ink);
                self.put(x + 1, y, flank, ink);
            }
        } else if look.crossed {
            self.put(x, y, '×', Ink::Bad);
        } else if self.scale == Scale::Small {
            self.paint_summary(look);
        } else {
            self.paint_notes(look);
        }
        if let Some(label) = look.label {
            let ink = if label == '×' { Ink::Bad } else { Ink::Label };
            self.put(self.area.right() - 1, self.area.bottom() - 1, label, ink);
        }
    }

    fn paint_notes(&mut self, look: &Look) {
        let lit = self.fill.is_some_and(|fill| fill != Ink::Peer);
        for (digit, ink) in Digit::all().zip(look.notes) {
            let (Some(ink), Some((across, down, small))) = (ink, note_slot(self.scale, digit))
            else {
                continue;
            };
            let (symbol, ink) = match ink {
                Ink::Key | Ink::Counter | Ink::Victim => (digit.to_char(), ink),
                Ink::Note if lit => (small, Ink::LitNote),
                _ => (small, ink),
            };
            self.put(self.area.x + across, self.area.y + down, symbol, ink);
        }
    }

    /// With no room for notes: the two that stand out most, or a sign that there are some.
    fn paint_summary(&mut self, look: &Look) {
        let (x, y) = middle(self.area);
        let noted = look.notes.iter().any(Option::is_some);
        self.put(x, y, if noted { '∴' } else { '·' }, Ink::LitNote);
        let inked =
            |wanted: Ink| Digit::all().zip(look.notes).filter(move |(_, ink)| *ink == Some(wanted));
        let marked = [Ink::Victim, Ink::Key, Ink::Counter, Ink::Same].into_iter().flat_map(inked);
        for (x, (digit, ink)) in [x, x - 1].into_iter().zip(marked) {
            self.put(x, y, SUBSCRIPTS[digit.index()], ink.unwrap_or(Ink::Note));
        }
    }

    fn put(&mut self, x: u16, y: u16, symbol: char, ink: Ink) {
        let theme = self.canvas.theme;
        let (own, fill) =
            (theme.style(ink), self.fill.map_or(Style::new(), |fill| theme.style(fill)));
        // A mark with a background of its own stands on the fill; plain ink takes the fill's colours.
        let mut style = if own.bg.is_some() { own } else { own.patch(fill) };
        if symbol == ' ' {
            style.fg = own.fg;
        }
        // Under a note the line would take the note's colour, so it leaves a gap there.
        if self.ruled && symbol == ' ' && y + 1 == self.area.bottom() {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        self.canvas.put(x, y, symbol, Style::reset().patch(theme.style(Ink::Base)).patch(style));
    }
}
