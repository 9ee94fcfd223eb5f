//! Things to click.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Paragraph;

use super::board::shape;
use super::painter::Painter;
use super::theme::Element;
use crate::app::Target;
use crate::game::Colour;
use crate::grid::{Digit, Grid};
use crate::keys::Action;

pub(super) struct ButtonView {
    pub(super) label: String,
    pub(super) element: Element,
    pub(super) action: Action,
}

impl ButtonView {
    pub(super) fn new(label: impl Into<String>, action: Action, is_on: bool) -> Self {
        let element = if is_on { Element::Chosen } else { Element::Button };
        Self { label: label.into(), element, action }
    }
}

/// Paints the buttons in rows from the top of the area, and gives the room below them.
pub(super) fn draw(
    painter: &mut Painter,
    buttons: &[ButtonView],
    columns: usize,
    area: Rect,
) -> Rect {
    let row_layout = Layout::horizontal(vec![Constraint::Fill(1); columns]).spacing(1);
    let mut used = 0;
    for (row, row_area) in buttons.chunks(columns).zip(area.rows()) {
        for (button, &button_area) in row.iter().zip(row_layout.split(row_area).iter()) {
            let style = painter.theme.style(button.element);
            painter.render(Paragraph::new(&*button.label).centered().style(style), button_area);
            painter.add_button(button_area, button.action);
        }
        used += 1;
    }
    Rect { y: area.y + used, height: area.height - used, ..area }
}

/// The player's colours, with the digits that pick them.
pub(super) fn draw_colours(painter: &mut Painter, picked: Colour, row: Rect) {
    let areas = Layout::horizontal([Constraint::Fill(1); 4]).spacing(1).split(row);
    for (colour, &area) in Colour::ALL.into_iter().zip(areas.iter()) {
        let mark = if colour == picked { '▸' } else { ' ' };
        let label = format!("{mark}{}{}", colour.number(), shape(colour));
        painter.render(
            Paragraph::new(label).centered().style(painter.theme.style(colour.into())),
            area,
        );
        painter.add_target(area, Target::Colour(colour));
    }
}

/// Each digit, with how many of it are still to be placed.
pub(super) fn keypad(digits: &Grid, chosen: Option<Digit>) -> Vec<ButtonView> {
    let mut keys = Vec::new();
    for digit in Digit::all() {
        let left = Digit::COUNT.saturating_sub(digits.cells_with(digit).len());
        let label = if left == 0 { format!("{digit}  ✓") } else { format!("{digit} ×{left}") };
        keys.push(ButtonView::new(label, Action::Digit(digit), chosen == Some(digit)));
    }
    keys
}
