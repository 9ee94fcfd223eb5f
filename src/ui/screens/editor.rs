use super::prelude::*;
use super::{panel, status};
use crate::app::screens::editor::Editor;
use crate::diagnosis::Diagnosis;

use crate::grid::{CellSet, Grid};
use crate::logic::words::{counted, or};

/// No puzzle has fewer, so until then nearly every cell could differ.
const FEWEST_GIVENS: usize = 17;

pub(super) fn draw(app: &App, editor: &Editor, geometry: &Geometry, canvas: &mut Canvas) {
    let (grid, diagnosis) = (&editor.grid, app.diagnoses.of(&editor.position()));
    let mut view = BoardView::of_digits(grid, CellSet::ALL);
    view.cursor = Some(editor.cursor);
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
    if editor.refused {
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
        let [later, sooner] =
            [Action::NextBox, Action::PreviousBox].map(|action| app.settings.keymap.symbol(action));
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
    match diagnosis {
        None => (Element::Muted, "…".to_owned()),
        Some(Diagnosis::Unique(level)) => (Element::Good, format!("unique, {level}")),
        Some(Diagnosis::Several(_)) => (Element::Warning, "several solutions".to_owned()),
        Some(Diagnosis::Unsolvable { .. }) => (Element::Bad, "no solution".to_owned()),
    }
}

/// Marks where the trouble is, and says what the marks mean.
pub(super) fn mark(givens: &Grid, diagnosis: Option<&Diagnosis>, view: &mut BoardView) -> String {
    let clashing = givens.clashing_cells();
    view.flag(clashing, '!', Element::Conflict);
    match diagnosis {
        _ if !clashing.is_empty() => "The marked digits clash.".to_owned(),
        Some(Diagnosis::Unsolvable { suspects }) => {
            view.flag(*suspects, '?', Element::Wrong);
            match suspects.len() {
                0 => "More than one given must be wrong.".to_owned(),
                1..=3 => format!("Check {}: without it, there is a solution.", or(*suspects)),
                _ => "Check those marked ?: without any one, it can be solved.".to_owned(),
            }
        }
        Some(Diagnosis::Several(both)) if givens.filled().len() >= FEWEST_GIVENS => {
            let differing: CellSet = both[0].departures_from(&both[1]);
            view.fill(differing, Element::Region);
            for entry in both
                .iter()
                .flat_map(|solution| solution.entries())
                .filter(|entry| differing.contains(entry.cell))
            {
                view[entry.cell].notes[entry.digit.index()] = Some(Element::Note);
            }
            format!(
                "Two of them differ in the {} shown. Is a given missing?",
                counted(differing.len(), "cell")
            )
        }
        _ => String::new(),
    }
}
