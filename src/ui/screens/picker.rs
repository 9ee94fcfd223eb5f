use super::editor;
use super::grouped;
use super::prelude::*;
use crate::app::screens::picker::Picker;
use crate::diagnosis::Diagnosis;
use crate::game::Sheet;

pub(super) fn draw(app: &App, picker: &Picker, layout: &Layout, canvas: &mut Canvas) {
    let (list, count) = (&picker.list, picker.list.items.len());
    let Some(position) = list.selected() else { return };
    let diagnosis = app.diagnoses.of(position);
    let mut scene = Scene::of(&Sheet::of_position(position));
    let advice = editor::mark(&position.givens(), diagnosis, &mut scene);
    board::draw(&scene, layout, canvas);

    let (ink, verdict) = editor::verdict(diagnosis);
    let place = format!("{} of {}", grouped(list.index as u64 + 1), grouped(count as u64));
    let question =
        if count == 1 { "Open this puzzle?".to_owned() } else { format!("Open {place}?") };
    let (mut page, mut messages) = (Page::new(layout.panel.width), Page::new(layout.status.width));
    if !layout.has_wide_panel() {
        messages.line([run(Ink::Accent, format!("{question} ")), run(ink, verdict)]);
    } else if count == 1 {
        page.line([run(Ink::Accent, question)]);
        page.rule();
        page.text(ink, &verdict);
        page.text(Ink::Base, &advice);
        page.gap();
        page.text(Ink::Muted, "Your game stays in Saved games.");
    } else {
        page.text(Ink::Accent, &question);
        page.rule();
        // Only the rows in view are made, however long the list.
        let rows = usize::from(layout.panel.height.saturating_sub(page.height()));
        let first = list.index.saturating_sub(rows / 2).min(count.saturating_sub(rows));
        for (index, position) in list.items.iter().enumerate().skip(first).take(rows) {
            let detail = match app.diagnoses.of(position) {
                Some(Diagnosis::Unique(level)) => level.name(),
                Some(Diagnosis::Several(_)) => "several",
                Some(Diagnosis::Unsolvable { .. }) => "no solution",
                None => "…",
            };
            page.item(list, index, &grouped(index as u64 + 1), detail);
        }
    }
    match &picker.trouble {
        Some(trouble) => messages.text(Ink::Warning, &format!("Not read: {trouble}")),
        None if count > 1 => messages.text(Ink::Muted, "Use the arrows, or type a number."),
        None => {}
    }
    page.paint(canvas, layout.panel);
    messages.paint(canvas, layout.messages());
}
