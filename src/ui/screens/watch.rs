use super::grouped;
use super::prelude::*;
use crate::app::screens::watch::Watch;

use crate::grid::CellSet;
use crate::solver::{CellOrder, Stride};

pub(super) fn draw(app: &App, watch: &Watch, layout: &Layout, canvas: &mut Canvas) {
    let stepper = &watch.stepper;
    board::draw(&scene(app, watch), layout, canvas);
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
    let (mut page, mut status) = (Page::new(layout.panel.width), Page::new(layout.status.width));
    if layout.has_wide_panel() {
        page.line([run(Ink::Accent, "The backtracker")]);
        page.rule();
        counters.into_iter().for_each(|(name, count)| {
            page.spread(run(Ink::Muted, name), run(Ink::Base, grouped(count)))
        });
        page.spread(run(Ink::Muted, "Speed"), run(Ink::Base, speed));
        page.gap();
        write_orders(watch, &mut page);
    } else {
        let order =
            if stepper.order == CellOrder::Textbook { "Reading order" } else { "Fewest first" };
        page.text(Ink::Accent, order);
        page.text(Ink::Muted, &format!("\nDepth {}\n\n{speed}", counters[2].1));
        status.text(
            Ink::Muted,
            &format!("{} placed, {} back", grouped(counters[0].1), grouped(counters[1].1)),
        );
    }
    status
        .text(if stepper.is_finished() { Ink::Good } else { Ink::Base }, &narration(stepper.last));
    page.paint(canvas, layout.panel);
    status.paint(canvas, layout.messages());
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
            run(Ink::Accent, format!("● {name}"))
        } else {
            run(Ink::Muted, format!("○ {name}")).on(Action::NextEmpty)
        }]);
        if let Some(total) = watch.totals[order as usize] {
            page.line([run(Ink::Good, format!("  {} placed", grouped(total)))]);
        }
    }
    page.gap();
    page.text(Ink::Base, orders[watch.stepper.order as usize].2);
    page.gap();
    page.text(Ink::Muted, "A shaded digit has others still to try.");
}

fn scene(app: &App, Watch { stepper, start, .. }: &Watch) -> Scene {
    let mut scene = Scene::of_digits(start, app.table.game.puzzle().givens().filled());
    for &(placed, untried) in stepper.trail() {
        scene[placed.cell].digit = Some((placed.digit, Ink::Revealed));
        scene[placed.cell].fill = (!untried.is_empty()).then_some(Ink::Region);
    }
    match stepper.last {
        Stride::Placed(placed) => scene.cursor = Some(placed.cell),
        Stride::DeadEnd(cell) => {
            (scene[cell].crossed, scene[cell].fill) = (true, Some(Ink::Conflict))
        }
        Stride::TookBack(taken) => {
            scene[taken.cell].digit = Some((taken.digit, Ink::Wrong));
            scene.flag(CellSet::of(taken.cell), '×', Ink::Wrong);
        }
        Stride::Start | Stride::Solved | Stride::Exhausted => {}
    }
    scene
}

fn narration(stride: Stride) -> String {
    match stride {
        Stride::Start => "Your game is not touched.".to_owned(),
        Stride::Placed(placed) => format!("Tries {} in {}.", placed.digit, placed.cell),
        Stride::DeadEnd(cell) => format!("Dead end: no digit fits {cell}."),
        Stride::TookBack(taken) => format!("Takes the {} back from {}.", taken.digit, taken.cell),
        Stride::Solved => "It has found the solution.".to_owned(),
        Stride::Exhausted => "No solution exists with your digits.".to_owned(),
    }
}
