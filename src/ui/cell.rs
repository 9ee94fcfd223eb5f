//! Paints one cell of the board.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::board_view::CellView;
use super::canvas::Canvas;
use super::geometry::{Scale, middle};
use super::theme::Element;
use crate::grid::Digit;

// Small digits, so that a lone note never looks like a placed digit. In a cell of two lines the
// upper notes sit low and the lower ones high, which keeps them together.
const SUBSCRIPTS: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub(super) struct CellPainter<'a, 'b> {
    pub(super) canvas: &'a mut Canvas<'b>,
    pub(super) area: Rect,
    pub(super) scale: Scale,
    pub(super) fill: Option<Element>,
    /// Underlining its last line stands in for the rule that there is no room for.
    pub(super) ruled: bool,
}

impl CellPainter<'_, '_> {
    pub(super) fn paint(mut self, look: &CellView) {
        self.paint_ground();
        let (x, y) = middle(self.area);
        if let Some((digit, element)) = look.digit {
            self.put(x, y, digit.to_char(), element);
            for (x, flank) in [x - 1, x + 1].into_iter().zip(look.flank.into_iter().cycle()) {
                self.put(x, y, flank, element);
            }
        } else if look.crossed {
            self.put(x, y, '×', Element::Label);
        } else if self.scale == Scale::Small {
            self.paint_summary(look);
        } else {
            self.paint_notes(look);
        }
        let corner_is_free = self.scale != Scale::Small || look.flank.is_none();
        if let Some((label, element)) = look.label.filter(|_| corner_is_free) {
            self.put(self.area.right() - 1, self.area.bottom() - 1, label, element);
        }
    }

    /// A fill that the theme cannot show as a background becomes a texture.
    fn paint_ground(&mut self) {
        let (theme, fill) = (self.canvas.theme, self.fill_style());
        let solid = fill.bg.is_some() || self.fill == Some(Element::Cursor);
        let texture = match self.fill {
            Some(Element::Region | Element::Pattern) if !solid => '·',
            Some(Element::Selected) if !solid => ':',
            _ => ' ',
        };
        let mut style = theme.style(Element::Base).patch(theme.style(if texture == ' ' {
            Element::CellLine
        } else {
            Element::Muted
        }));
        if solid {
            style = Style { fg: style.fg, ..style.patch(fill) }.remove_modifier(Modifier::DIM);
        }
        for spot in self.area.positions() {
            let ruled = self.ruled && spot.y + 1 == self.area.bottom();
            self.canvas.put(
                spot.x,
                spot.y,
                texture,
                if ruled { style.add_modifier(Modifier::UNDERLINED) } else { style },
            );
        }
    }

    fn paint_notes(&mut self, look: &CellView) {
        let lit = self.fill.is_some_and(|fill| fill != Element::Peer);
        let noted = look.notes.iter().any(Option::is_some);
        for (digit, element) in Digit::all().zip(look.notes) {
            let index = digit.index() as u16;
            let (across, down, small) = match self.scale {
                Scale::Large => (1 + index % 3 * 2, index / 3, SUBSCRIPTS),
                _ if index < 5 => (index, 0, SUBSCRIPTS),
                _ => (index - 5, 1, SUPERSCRIPTS),
            };
            let small = if self.canvas.ascii { digit.to_char() } else { small[digit.index()] };
            let plain = if lit { Element::LitNote } else { Element::Note };
            let (symbol, element) = match element {
                // Without small digits, the dots around a lone note tell it from a placed digit.
                None if self.canvas.ascii && noted => {
                    ('.', if lit { plain } else { Element::Muted })
                }
                None => continue,
                Some(Element::Note) => (small, plain),
                Some(Element::Same) => (small, Element::Same),
                Some(marked) => (digit.to_char(), marked),
            };
            self.put(self.area.x + across, self.area.y + down, symbol, element);
        }
    }

    /// With no room for notes: the two that stand out most, or a sign that there are some.
    fn paint_summary(&mut self, look: &CellView) {
        let (x, y) = middle(self.area);
        let noted = look.notes.iter().any(Option::is_some);
        self.put(x, y, if noted { '∴' } else { '·' }, Element::LitNote);
        let inked =
            Digit::all().zip(look.notes).filter_map(|(digit, element)| Some((digit, element?)));
        let mut marked = Vec::from_iter(inked.filter(|&(_, element)| element != Element::Note));
        marked.sort_by_key(|&(_, element)| element != Element::Victim);
        // A full-size digit in the middle would pass for a placed one.
        let spots = if self.canvas.ascii { &[x - 1][..] } else { &[x, x - 1] };
        for (&x, (digit, element)) in spots.iter().zip(marked) {
            self.put(
                x,
                y,
                if self.canvas.ascii { digit.to_char() } else { SUBSCRIPTS[digit.index()] },
                element,
            );
        }
    }

    fn fill_style(&self) -> Style {
        self.fill.map_or(Style::new(), |fill| self.canvas.theme.style(fill))
    }

    /// A mark with a ground of its own stands on the fill. Plain element takes the fill's colours.
    fn put(&mut self, x: u16, y: u16, symbol: char, element: Element) {
        let (own, fill) = (self.canvas.theme.style(element), self.fill_style());
        let reversed = |style: Style| style.add_modifier.contains(Modifier::REVERSED);
        let style = match own.bg {
            Some(_) => own,
            None if self.fill == Some(Element::Cursor) && reversed(own) && reversed(fill) => {
                own.remove_modifier(Modifier::REVERSED)
            }
            None if fill.bg.is_some()
                || matches!(self.fill, Some(Element::Cursor | Element::Same)) =>
            {
                own.patch(fill)
            }
            None => own,
        };
        self.canvas.put(x, y, symbol, self.canvas.theme.style(Element::Base).patch(style));
    }
}
