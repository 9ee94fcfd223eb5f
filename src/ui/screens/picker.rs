use super::editor;
use super::grouped;
use super::prelude::*;
use crate::app::screens::picker::Picker;
use crate::diagnosis::Diagnosis;
use crate::game::PlayerGrid;

pub(super) fn draw(app: &App, picker: &Picker, geometry: &Geometry, canvas: &mut Canvas) {
    let (list, count) = (picker.puzzles(), picker.puzzles().items().len());
    let Some(position) = list.selected() else { return };
    let diagnosis = app.context().diagnoses.of(position);
    let mut view = BoardView::of(&PlayerGrid::of_position(position));
    let advice = editor::mark(&position.givens(), diagnosis, &mut view);
    board::draw(&view, geometry, canvas);

    let (element, verdict) = editor::verdict(diagnosis);
    let place = format!("{} of {}", grouped(list.index() as u64 + 1), grouped(count as u64));
    let question =
        if count == 1 { "Open this puzzle?".to_owned() } else { format!("Open {place}?") };
    let (mut page, mut messages) =
        (Page::new(geometry.panel.width), Page::new(geometry.status.width));
    if !geometry.has_wide_panel() {
        messages.line([run(Element::Accent, format!("{question} ")), run(element, verdict)]);
    } else if count == 1 {
        page.line([run(Element::Accent, question)]);
        page.rule();
        page.text(element, &verdict);
        page.text(Element::Base, &advice);
        page.gap();
        page.text(Element::Muted, "Your game stays in Saved games.");
    } else {
        page.text(Element::Accent, &question);
        page.rule();
        // Only the rows in view are made, however long the list.
        let rows = usize::from(geometry.panel.height.saturating_sub(page.height()));
        let first = list.index().saturating_sub(rows / 2).min(count.saturating_sub(rows));
        for (index, position) in list.items().iter().enumerate().skip(first).take(rows) {
            let detail = match app.context().diagnoses.of(position) {
                Some(Diagnosis::Unique(level)) => level.name(),
                Some(Diagnosis::Several(_)) => "several",
                Some(Diagnosis::Unsolvable { .. }) => "no solution",
                None => "…",
            };
            page.item(list, index, &grouped(index as u64 + 1), detail);
        }
    }
    match picker.trouble() {
        Some(trouble) => messages.text(Element::Warning, &format!("Not read: {trouble}")),
        None if count > 1 => messages.text(Element::Muted, "Use the arrows, or type a number."),
        None => {}
    }
    page.paint(canvas, geometry.panel);
    messages.paint(canvas, geometry.messages());
}
