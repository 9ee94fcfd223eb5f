//! The side panel of the game: level and time, and then the hint, the finish or the controls.

use ratatui::layout::Rect;

use super::prelude::*;
use super::{clock, finish, hint};
use crate::app::screens::play::InputMode;
use crate::grid::{Digit, Grid};
use crate::logic::Technique;
use crate::settings::Switch;
use crate::text::status::{self, title};
use crate::ui::page::Run;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let table = app.play();
    let mut page = heading(app, geometry);
    if !geometry.has_wide_panel() {
        page.line([run(
            Element::Warning,
            if app.context().save_failed { "Unsaved" } else { mode(app).1 },
        )]);
        page.line([run(Element::Muted, "Left")]);
        digit_pad(&app.context().game.digits(), table.chosen_digit(), 1, &mut page);
        return page.paint(canvas, geometry.panel);
    }

    page.paint(canvas, geometry.panel);
    let below = Rect {
        y: geometry.panel.y + page.height(),
        height: geometry.panel.height - page.height(),
        ..geometry.panel
    };
    let mut page = Page::new(below.width);
    if app.context().game.is_solved() {
        finish::write(app, &mut page);
    } else if !hint::write(app, true, &mut page) {
        controls(app, geometry, &mut page);
    }
    page.paint_panel(canvas, below);
}

pub(super) fn heading(app: &App, geometry: &Geometry) -> Page {
    let game = &app.context().game;
    let mut page = Page::new(geometry.panel.width);
    let time = run(
        Element::Base,
        if app.context().settings.is_on(Switch::Timer) {
            clock(game.elapsed())
        } else {
            String::new()
        },
    )
    .on(Action::Pause);
    if geometry.has_wide_panel() {
        page.spread(run(Element::Accent, title(game)).on(Action::Menu), time);
        if app.context().save_failed {
            page.line([run(Element::Bad, "Not being saved")]);
        } else {
            page.rule();
        }
    } else {
        page.line([run(Element::Accent, game.level().title()).on(Action::Menu)]);
        page.line([time]);
    }
    page
}

/// What the digit keys do: in full, and in a word unless it is the usual.
fn mode(app: &App) -> (String, &'static str) {
    let table = app.play();
    let (verb, word) = match table.mode() {
        InputMode::Colours => ("Colouring", "Colours"),
        InputMode::Notes => ("Noting", "Notes"),
        InputMode::Digits if table.cursor().cells().len() > 1 => ("Noting", "Notes"),
        InputMode::Digits => ("Placing", ""),
    };
    match (table.chosen_digit(), table.mode()) {
        (Some(digit), _) => {
            (format!("{verb} {digit}s"), if word.is_empty() { "Digit" } else { word })
        }
        (None, InputMode::Colours) => ("Colouring notes".to_owned(), word),
        (None, _) => (if word.is_empty() { "Notes off" } else { "Notes on" }.to_owned(), word),
    }
}

fn controls(app: &App, geometry: &Geometry, page: &mut Page) {
    let (table, game, roomy) = (app.play(), &app.context().game, geometry.scale != Scale::Small);
    let ((mode, word), cells) = (mode(app), table.cursor().cells());
    let place =
        cells.only().map_or_else(|| format!("{} cells", cells.len()), |cell| cell.to_string());
    page.spread(
        run(if word.is_empty() { Element::Muted } else { Element::Warning }, mode),
        run(Element::Muted, place),
    );
    if let Some(technique) = game.open_drill() {
        write_task(app, technique, page);
    }

    page.gap();
    page.line([run(Element::Muted, "Digits left")]);
    digit_pad(&game.digits(), table.chosen_digit(), 3, page);
    if app.context().settings.is_on(Switch::Mouse) && roomy {
        let notes =
            if table.mode() == InputMode::Notes { Element::Chosen } else { Element::Button };
        page.gap();
        page.buttons(
            [
                (notes, "Notes", Action::NotesMode),
                (Element::Button, "Erase", Action::Erase),
                (Element::Button, "Hint", Action::Hint),
            ]
            .map(button),
        );
        page.buttons(
            [("Undo", Action::Undo), ("Redo", Action::Redo), ("Menu", Action::Menu)]
                .map(|(label, action)| button((Element::Button, label, action))),
        );
    }
    if game.open_drill().is_some() {
        return;
    }

    let (filled, to_fill) = game.progress();
    let done = page.width * filled / to_fill.max(1);
    page.gap();
    page.spread(
        run(Element::Muted, "Filled"),
        run(Element::Base, format!("{filled} of {to_fill}")),
    );
    page.line([
        run(Element::Accent, "━".repeat(done)),
        run(Element::CellLine, "─".repeat(page.width - done)),
    ]);
    if let Some(moves) = game.history().since_bookmark() {
        page.spread(
            run(Element::Muted, "Since bookmark").on(Action::Return),
            run(Element::Base, moves.to_string()),
        );
    } else if roomy && game.history().is_blank() && app.context().records.wins().is_empty() {
        page.gap();
        page.text(
            Element::Muted,
            "Fill each row, column and box with 1 to 9. Move with the arrows, and type a digit.",
        );
    }
}

fn button((element, label, action): (Element, &str, Action)) -> Run {
    run(element, label).on(action)
}

fn write_task(app: &App, technique: Technique, page: &mut Page) {
    let task = status::task(technique, &app.context().settings.keymap);
    page.gap();
    page.text(Element::Warning, technique.title());
    page.text(Element::Base, &task);
}

/// Each digit, with how many of it are still to be placed.
pub(super) fn digit_pad(digits: &Grid, chosen: Option<Digit>, columns: usize, page: &mut Page) {
    let key = |&digit: &Digit| {
        let left = 9usize.saturating_sub(digits.cells_with(digit).len());
        let element = match left {
            _ if chosen == Some(digit) => Element::Chosen,
            0 => Element::Muted,
            _ => Element::Button,
        };
        run(element, if left == 0 { format!("{digit}  ✓") } else { format!("{digit} ×{left}") })
            .on(Action::Digit(digit))
    };
    Vec::from_iter(Digit::all()).chunks(columns).for_each(|row| page.buttons(row.iter().map(key)));
}
