//! The side panel of the game: level and time, and then the hint, the finish or the digits left.

use ratatui::layout::Rect;

use super::prelude::*;
use super::{clock, hint};
use crate::game::{Game, HelpUsed};
use crate::grid::Digit;
use crate::logic::words::counted;

pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    let mut page = heading(app, layout);
    if !layout.has_wide_panel() {
        page.line([run(Ink::Warning, if app.table.notes_mode { "Notes" } else { "" })]);
        page.line([run(Ink::Muted, "Left")]);
        digit_pad(app, 1, &mut page);
        return page.paint(canvas, layout.panel);
    }

    page.paint(canvas, layout.panel);
    let below = Rect {
        y: layout.panel.y + page.height(),
        height: layout.panel.height - page.height(),
        ..layout.panel
    };
    let mut page = Page::new(below.width);
    if app.table.game.is_solved() {
        finish(app, &mut page);
    } else if !hint::write(app, true, &mut page) {
        working(app, layout, &mut page);
    }
    page.paint_panel(canvas, below);
}

pub(super) fn heading(app: &App, layout: &Layout) -> Page {
    let mut page = Page::new(layout.panel.width);
    let (title, time) =
        (run(Ink::Accent, "ninefold"), run(Ink::Base, clock(app.table.game.elapsed)));
    if layout.has_wide_panel() {
        page.spread(title, time);
        page.line([run(Ink::CellLine, "─".repeat(page.width))]);
    } else {
        page.line([title]);
        page.line([time]);
    }
    page
}

fn working(app: &App, layout: &Layout, page: &mut Page) {
    let (table, roomy) = (&app.table, layout.scale != Scale::Small);
    let mode =
        if table.notes_mode { run(Ink::Warning, "Notes on") } else { run(Ink::Muted, "Notes off") };
    page.spread(mode, run(Ink::Muted, table.cursor.to_string()));
    page.gap();
    page.line([run(Ink::Muted, "Digits left")]);
    digit_pad(app, 3, page);

    let to_fill = 81 - table.game.puzzle().givens().filled().len();
    let filled = to_fill - table.game.sheet().empty_cells().len();
    let done = page.width * filled / to_fill.max(1);
    page.gap();
    page.spread(run(Ink::Muted, "Filled"), run(Ink::Base, format!("{filled} of {to_fill}")));
    page.line([
        run(Ink::Accent, "━".repeat(done)),
        run(Ink::CellLine, "─".repeat(page.width - done)),
    ]);
    if roomy && table.game.history().made().is_empty() {
        page.gap();
        page.text(Ink::Muted, "Move with the arrows, and type 1-9 to place a digit.");
    }
}

/// Each digit, with how many of it are still to be placed.
fn digit_pad(app: &App, columns: usize, page: &mut Page) {
    let digits = app.table.game.digits();
    let key_width = ((page.width + 1) / columns - 1).min(12);
    let key = |digit: Digit| {
        let left = 9usize.saturating_sub(digits.cells_with(digit).len());
        let label = if left == 0 { format!("{digit}  ✓") } else { format!("{digit} ×{left}") };
        let ink = if left == 0 { Ink::Muted } else { Ink::Button };
        [run(ink, format!("{label:^key_width$}")), run(Ink::Base, " ")]
    };
    for row in Vec::from_iter(Digit::all()).chunks(columns) {
        page.line(row.iter().copied().flat_map(key));
    }
}

fn finish(app: &App, page: &mut Page) {
    let game = &app.table.game;
    page.line([]);
    page.centre(run(Ink::Key, "★  Solved  ★"));
    page.centre(run(Ink::Muted, verdict(&game.help)));
    page.gap();
    page.spread(run(Ink::Muted, "Time"), run(Ink::Base, clock(game.elapsed)));
    let HelpUsed { hints, reveals, checks, .. } = game.help;
    for (label, count) in [("Hints", hints), ("Reveals", reveals), ("Checks", checks)] {
        page.spread(run(Ink::Muted, label), run(Ink::Base, count.to_string()));
    }
}

fn verdict(help: &HelpUsed) -> &'static str {
    match help {
        HelpUsed { solved: true, .. } => "by the solver",
        help if help.is_none() => "all by yourself",
        _ => "with some help",
    }
}

/// The finish in one sentence.
pub(super) fn summary(game: &Game) -> String {
    let HelpUsed { hints, reveals, checks, solved, .. } = game.help;
    let counts = [(hints, "hint"), (reveals, "reveal"), (checks, "check")];
    let mut used: Vec<String> = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    used.extend(solved.then(|| "the solver".to_owned()));
    let help = if used.is_empty() { "no help".to_owned() } else { crate::logic::words::and(used) };
    format!("Solved in {}, with {help}.", clock(game.elapsed))
}
