use super::prelude::*;
use super::{panel, status};
use crate::app::screens::editor::{CLOSE_GAP, Editor, OPEN_GAP};
use crate::diagnosis::{Diagnosis, FEWEST_GIVENS};
use crate::text;

use crate::grid::{CellSet, Grid};
use crate::logic::words::counted;

pub(super) fn draw(app: &App, editor: &Editor, geometry: &Geometry, canvas: &mut Canvas) {
    let (grid, diagnosis) = (
        &app.context().draft.grid(),
        app.context().diagnoses.of(&app.context().draft.grid().into()),
    );
    let mut view = BoardView::of_digits(grid, CellSet::ALL);
    view.cursor = Some(app.context().draft.cursor());
    let advice = mark(grid, diagnosis, &mut view);
    board::draw(&view, geometry, canvas);

    let (element, verdict) = if *grid == Grid::EMPTY {
        (Element::Muted, "Type the givens.".to_owned())
    } else {
        verdict(diagnosis)
    };
    let (mut page, mut messages) =
        (Page::new(geometry.panel.width), Page::new(geometry.status.width));
    status::write_conflicts(grid, &mut messages);
    if editor.has_refused() {
        messages.text(Element::Warning, "It needs exactly one solution.");
    }
    if geometry.has_wide_panel() {
        page.spread(
            run(Element::Accent, "Editor"),
            run(Element::Muted, counted(grid.filled().len(), "given")),
        );
        page.rule();
        page.text(element, &verdict);
        page.text(Element::Base, &advice);
        page.pad_to(8);
        page.gap();
        panel::digit_pad(grid, None, 3, &mut page);
        page.gap();
        let [later, sooner] = [OPEN_GAP, CLOSE_GAP];
        page.text(Element::Muted, &format!("Type row by row, with Space, 0 or . for a blank. If you lost your place, {later} and {sooner} shift the rest."));
    } else {
        page.line([run(Element::Accent, "Editor")]);
        page.pad_to(4);
        panel::digit_pad(grid, None, 1, &mut page);
        let advice = if advice.is_empty() && grid.filled().len() < FEWEST_GIVENS {
            "Space is a blank."
        } else {
            &advice
        };
        messages.text(element, &format!("{}. {advice}", verdict.trim_end_matches('.')));
    }
    page.paint(canvas, geometry.panel);
    messages.paint(canvas, geometry.messages());
}

pub(super) fn verdict(diagnosis: Option<&Diagnosis>) -> (Element, String) {
    let notice = text::status::verdict(diagnosis);
    (status::element(notice.tone), notice.text)
}

/// Marks where the trouble is, and says what the marks mean.
pub(super) fn mark(givens: &Grid, diagnosis: Option<&Diagnosis>, view: &mut BoardView) -> String {
    let clashing = givens.clashing_cells();
    if !clashing.is_empty() {
        view.flag(clashing, '!', Element::Conflict);
    } else if let Some(Diagnosis::Unsolvable { suspects }) = diagnosis {
        view.flag(*suspects, '?', Element::Wrong);
    } else if let Some(undecided) = diagnosis.and_then(|diagnosis| diagnosis.undecided(givens)) {
        view.fill(undecided.cells(), Element::Region);
        for note in undecided.iter() {
            view[note.cell].notes[note.digit.index()] = Some(Element::Note);
        }
    }
    text::status::advice(givens, diagnosis).unwrap_or_default()
}
