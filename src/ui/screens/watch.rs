use super::grouped;
use super::prelude::*;
use crate::app::screens::watch::{SWITCH_ORDER, Watch};

use crate::grid::CellSet;
use crate::solver::{CellOrder, StepperEvent};

pub(super) fn draw(app: &App, watch: &Watch, geometry: &Geometry, canvas: &mut Canvas) {
    let stepper = &watch.stepper;
    board::draw(&view(app, watch), geometry, canvas);
    let counters = [
        ("Placements", stepper.placements),
        ("Backtracks", stepper.backtracks),
        ("Depth", stepper.trail().len() as u64),
    ];
    let speed = if watch.paused {
        "paused".to_owned()
    } else {
        format!("{}/s", grouped(watch.speed().into()))
    };
    let (mut page, mut status) =
        (Page::new(geometry.panel.width), Page::new(geometry.status.width));
    if geometry.has_wide_panel() {
        page.line([run(Element::Accent, "The backtracker")]);
        page.rule();
        counters.into_iter().for_each(|(name, count)| {
            page.spread(run(Element::Muted, name), run(Element::Base, grouped(count)))
        });
        page.spread(run(Element::Muted, "Speed"), run(Element::Base, speed));
        page.gap();
        write_orders(watch, &mut page);
    } else {
        let order =
            if stepper.order == CellOrder::Textbook { "Reading order" } else { "Fewest first" };
        page.text(Element::Accent, order);
        page.text(Element::Muted, &format!("\nDepth {}\n\n{speed}", counters[2].1));
        status.text(
            Element::Muted,
            &format!("{} placed, {} back", grouped(counters[0].1), grouped(counters[1].1)),
        );
    }
    status.text(
        if stepper.is_finished() { Element::Good } else { Element::Base },
        &narration(stepper.last),
    );
    page.paint(canvas, geometry.panel);
    status.paint(canvas, geometry.messages());
}

fn write_orders(watch: &Watch, page: &mut Page) {
    let orders = [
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
    for (order, name, _) in orders {
        let chosen = order == watch.stepper.order;
        page.line([if chosen {
            run(Element::Accent, format!("● {name}"))
        } else {
            run(Element::Muted, format!("○ {name}")).on(SWITCH_ORDER)
        }]);
        if let Some(total) = watch.totals[order as usize] {
            page.line([run(Element::Good, format!("  {} placed", grouped(total)))]);
        }
    }
    page.gap();
    page.text(Element::Base, orders[watch.stepper.order as usize].2);
    page.gap();
    page.text(Element::Muted, "A shaded digit has others still to try.");
}

fn view(app: &App, Watch { stepper, start, .. }: &Watch) -> BoardView {
    let mut view = BoardView::of_digits(start, app.context().game.puzzle().givens().filled());
    for &(placed, untried) in stepper.trail() {
        view[placed.cell].digit = Some((placed.digit, Element::Revealed));
        view[placed.cell].fill = (!untried.is_empty()).then_some(Element::Region);
    }
    match stepper.last {
        StepperEvent::Placed(placed) => view.cursor = Some(placed.cell),
        StepperEvent::DeadEnd(cell) => {
            (view[cell].crossed, view[cell].fill) = (true, Some(Element::Conflict))
        }
        StepperEvent::TookBack(taken) => {
            view[taken.cell].digit = Some((taken.digit, Element::Wrong));
            view.flag(CellSet::of(taken.cell), '×', Element::Wrong);
        }
        StepperEvent::Start | StepperEvent::Solved | StepperEvent::Exhausted => {}
    }
    view
}

fn narration(stride: StepperEvent) -> String {
    match stride {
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
