//! Paints the backtracking solver at work: its board, its counts, and the order of cells in use.

use ratatui::layout::Rect;

use crate::engine::grid::CellSet;
use crate::engine::solver::{CellOrder, StepperEvent};
use crate::play::text::grouped;
use crate::tui::app::screens::watch::{SWITCH_ORDER, Watch};
use crate::tui::ui::board::BoardView;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

/// Each order of cells, with its name and what to expect of it. A `CellOrder` serves as the index.
const ORDERS: [(CellOrder, &str, &str); 2] = [
    (
        CellOrder::Textbook,
        "First empty cell",
        "It fills cells in reading order, so a wrong guess can go unnoticed for rows.",
    ),
    (
        CellOrder::MostConstrained,
        "Fewest digits first",
        "It fills the cell with the fewest digits left, so it seldom guesses, and fails soon.",
    ),
];

pub(super) fn draw(watch: &Watch, painter: &mut Painter) {
    let geometry = painter.geometry;
    let stepper = &watch.stepper;
    painter.board(&board_view(watch, painter.context.game().puzzle().givens().filled()));

    let placements = grouped(stepper.placements);
    let backtracks = grouped(stepper.backtracks);
    let depth = stepper.trail().len();
    let speed = if watch.paused { "paused".into() } else { grouped(watch.speed().into()) + "/s" };
    let mut panel = painter.prose(geometry.panel.width);
    let mut messages = painter.prose(geometry.status.width);
    if geometry.has_wide_panel() {
        panel.text(Element::Accent, "The backtracker");
        panel.rule();
        panel.figure("Placements", placements);
        panel.figure("Backtracks", backtracks);
        panel.figure("Depth", depth.to_string());
        panel.figure("Speed", speed);
        panel.gap();
        let room = painter.text(panel, geometry.panel);
        draw_orders(watch, painter, room);
    } else {
        let is_textbook = stepper.order == CellOrder::Textbook;
        panel.text(Element::Accent, if is_textbook { "Reading order" } else { "Fewest first" });
        panel.text(Element::Muted, &format!("\nDepth {depth}\n\n{speed}"));
        painter.text(panel, geometry.panel);
        messages.text(Element::Muted, &format!("{placements} placed, {backtracks} back"));
    }
    let element = if stepper.is_finished() { Element::Good } else { Element::Base };
    messages.text(element, &narration(stepper.last));
    painter.messages(messages);
}

fn draw_orders(watch: &Watch, painter: &mut Painter, area: Rect) {
    let mut prose = painter.prose(area.width);
    for (order, name, _) in ORDERS {
        if order == watch.stepper.order {
            prose.text(Element::Accent, &format!("● {name}"));
        } else {
            let line = Rect { y: area.y + prose.height(), height: 1, ..area };
            painter.add_button(line.intersection(area), SWITCH_ORDER);
            prose.text(Element::Muted, &format!("○ {name}"));
        }
        if let Some(total) = watch.totals[order as usize] {
            prose.text(Element::Good, &format!("  {} placed", grouped(total)));
        }
    }
    prose.gap();
    prose.text(Element::Base, ORDERS[watch.stepper.order as usize].2);
    prose.gap();
    prose.text(Element::Muted, "A shaded digit has others still to try.");
    painter.text(prose, area);
}

fn board_view(watch: &Watch, givens: CellSet) -> BoardView {
    let mut view = BoardView::of_digits(&watch.start, givens);
    for &(placed, untried) in watch.stepper.trail() {
        view[placed.cell].digit = Some((placed.digit, Element::Revealed));
        view[placed.cell].fill = (!untried.is_empty()).then_some(Element::Region);
    }
    match watch.stepper.last {
        StepperEvent::Placed(placed) => view.cursor = Some(placed.cell),
        StepperEvent::DeadEnd(cell) => {
            view[cell].crossed = true;
            view[cell].fill = Some(Element::Conflict);
        }
        StepperEvent::TookBack(taken) => {
            view[taken.cell].digit = Some((taken.digit, Element::Wrong));
            view.flag(CellSet::of(taken.cell), '×', Element::Wrong);
        }
        StepperEvent::Start | StepperEvent::Solved | StepperEvent::Exhausted => {}
    }
    view
}

fn narration(event: StepperEvent) -> String {
    match event {
        StepperEvent::Start => "Your game is not touched.".to_owned(),
        StepperEvent::Placed(placed) => format!("Tries {} in {}.", placed.digit, placed.cell),
        StepperEvent::DeadEnd(cell) => format!("Dead end: no digit fits {cell}."),
        StepperEvent::TookBack(taken) => {
            format!("Takes the {} back from {}.", taken.digit, taken.cell)
        }
        StepperEvent::Solved => "It has found the solution.".to_owned(),
        StepperEvent::Exhausted => "No solution exists with your digits.".to_owned(),
    }
}
