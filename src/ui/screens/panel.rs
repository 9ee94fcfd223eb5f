//! The side panel of the game: level and time, and then the hint, the finish or the controls.

use ratatui::layout::Rect;

use super::prelude::*;
use super::{clock, finish, hint};
use crate::app::table::Pen;
use crate::game::Game;
use crate::grid::{Digit, Grid};
use crate::logic::Technique;
use crate::store::Switch;
use crate::ui::page::Run;

pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    let table = &app.table;
    let mut page = heading(app, layout);
    if !layout.has_wide_panel() {
        page.line([run(Ink::Warning, if app.unsaved { "Unsaved" } else { mode(app).1 })]);
        page.line([run(Ink::Muted, "Left")]);
        digit_pad(&table.game.digits(), table.chosen_digit, 1, &mut page);
        return page.paint(canvas, layout.panel);
    }

    page.paint(canvas, layout.panel);
    let below = Rect {
        y: layout.panel.y + page.height(),
        height: layout.panel.height - page.height(),
        ..layout.panel
    };
    let mut page = Page::new(below.width);
    if table.game.is_solved() {
        finish::write(app, &mut page);
    } else if !hint::write(app, true, &mut page) {
        controls(app, layout, &mut page);
    }
    page.paint_panel(canvas, below);
}

pub(super) fn heading(app: &App, layout: &Layout) -> Page {
    let game = &app.table.game;
    let mut page = Page::new(layout.panel.width);
    let time = run(
        Ink::Base,
        if app.settings.is_on(Switch::Timer) { clock(game.elapsed) } else { String::new() },
    )
    .on(Action::Pause);
    if layout.has_wide_panel() {
        page.spread(run(Ink::Accent, title(game)).on(Action::Menu), time);
        if app.unsaved {
            page.line([run(Ink::Bad, "Not being saved")]);
        } else {
            page.rule();
        }
    } else {
        page.line([run(Ink::Accent, game.level().title()).on(Action::Menu)]);
        page.line([time]);
    }
    page
}

pub(super) fn title(game: &Game) -> String {
    match (game.drill, game.daily) {
        (Some(_), _) => "Practice".to_owned(),
        (_, Some(_)) => format!("Daily {}", game.level()),
        _ => game.level().title(),
    }
}

/// What the digit keys do: in full, and in a word unless it is the usual.
fn mode(app: &App) -> (String, &'static str) {
    let table = &app.table;
    let (verb, word) = match table.pen {
        Pen::Colours => ("Colouring", "Colours"),
        Pen::Notes => ("Noting", "Notes"),
        Pen::Digits if table.cursor.cells().len() > 1 => ("Noting", "Notes"),
        Pen::Digits => ("Placing", ""),
    };
    match (table.chosen_digit, table.pen) {
        (Some(digit), _) => {
            (format!("{verb} {digit}s"), if word.is_empty() { "Digit" } else { word })
        }
        (None, Pen::Colours) => ("Colouring notes".to_owned(), word),
        (None, _) => (if word.is_empty() { "Notes off" } else { "Notes on" }.to_owned(), word),
    }
}

fn controls(app: &App, layout: &Layout, page: &mut Page) {
    let (table, game, roomy) = (&app.table, &app.table.game, layout.scale != Scale::Small);
    let ((mode, word), cells) = (mode(app), table.cursor.cells());
    let place =
        cells.only().map_or_else(|| format!("{} cells", cells.len()), |cell| cell.to_string());
    page.spread(
        run(if word.is_empty() { Ink::Muted } else { Ink::Warning }, mode),
        run(Ink::Muted, place),
    );
    if let Some(technique) = game.open_drill() {
        write_task(app, technique, page);
    }

    page.gap();
    page.line([run(Ink::Muted, "Digits left")]);
    digit_pad(&game.digits(), table.chosen_digit, 3, page);
    if app.settings.is_on(Switch::Mouse) && roomy {
        let notes = if table.pen == Pen::Notes { Ink::Chosen } else { Ink::Button };
        page.gap();
        page.buttons(
            [
                (notes, "Notes", Action::NotesMode),
                (Ink::Button, "Erase", Action::Erase),
                (Ink::Button, "Hint", Action::Hint),
            ]
            .map(button),
        );
        page.buttons(
            [("Undo", Action::Undo), ("Redo", Action::Redo), ("Menu", Action::Menu)]
                .map(|(label, action)| button((Ink::Button, label, action))),
        );
    }
    if game.open_drill().is_some() {
        return;
    }

    let (filled, to_fill) = game.progress();
    let done = page.width * filled / to_fill.max(1);
    page.gap();
    page.spread(run(Ink::Muted, "Filled"), run(Ink::Base, format!("{filled} of {to_fill}")));
    page.line([
        run(Ink::Accent, "━".repeat(done)),
        run(Ink::CellLine, "─".repeat(page.width - done)),
    ]);
    if let Some(moves) = game.history().since_bookmark() {
        page.spread(
            run(Ink::Muted, "Since bookmark").on(Action::Return),
            run(Ink::Base, moves.to_string()),
        );
    } else if roomy && game.history().is_blank() && app.records.wins().is_empty() {
        page.gap();
        page.text(
            Ink::Muted,
            "Fill each row, column and box with 1 to 9. Move with the arrows, and type a digit.",
        );
    }
}

fn button((ink, label, action): (Ink, &str, Action)) -> Run {
    run(ink, label).on(action)
}

fn write_task(app: &App, technique: Technique, page: &mut Page) {
    let notes = app.settings.keymap.symbol(Action::NotesMode);
    let task = match technique {
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle => {
            "Find one, and place its digit.".to_owned()
        }
        _ => format!(
            "Find one, and remove a note that it rules out ({notes}, then the digit), or place what follows."
        ),
    };
    page.gap();
    page.text(Ink::Warning, technique.title());
    page.text(Ink::Base, &task);
}

/// Each digit, with how many of it are still to be placed.
pub(super) fn digit_pad(digits: &Grid, chosen: Option<Digit>, columns: usize, page: &mut Page) {
    let key = |&digit: &Digit| {
        let left = 9usize.saturating_sub(digits.cells_with(digit).len());
        let ink = match left {
            _ if chosen == Some(digit) => Ink::Chosen,
            0 => Ink::Muted,
            _ => Ink::Button,
        };
        run(ink, if left == 0 { format!("{digit}  ✓") } else { format!("{digit} ×{left}") })
            .on(Action::Digit(digit))
    };
    Vec::from_iter(Digit::all()).chunks(columns).for_each(|row| page.buttons(row.iter().map(key)));
}
