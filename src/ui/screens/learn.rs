use super::hint::write_paragraphs;
use super::prelude::*;
use crate::app::screens::learn::{Lesson, Syllabus};
use crate::game::Stage;
use crate::school;

pub(super) fn draw_syllabus(app: &App, screen: &Syllabus, layout: &Layout, canvas: &mut Canvas) {
    let mut page = Page::for_dialog(layout, 52);
    let needed = app.table.review.list().map_or(&[][..], |list| &list.items);
    let mut heading = None;
    for (index, &technique) in screen.list.items.iter().enumerate() {
        let level = technique.levels().first().copied().max(heading);
        if std::mem::replace(&mut heading, level) != level {
            page.line(level.map(|level| run(Ink::Warning, level.title())));
        }
        let detail = match (
            needed.iter().find(|used| used.technique == technique),
            app.records.practised(technique),
        ) {
            (Some(used), _) if !used.hinted.is_empty() => "hinted".to_owned(),
            (Some(_), _) => "this game".to_owned(),
            (None, (_, 0)) => "not practised".to_owned(),
            (None, (first_try, all)) => format!("✓ {first_try} of {all}"),
        };
        page.item(&screen.list, index, technique.title(), &detail);
    }
    let mut footer = Page::for_dialog(layout, 52);
    let lesson = screen.list.selected().and_then(|&technique| school::lesson(technique));
    footer.text(Ink::Base, lesson.map_or("", |lesson| &lesson.summary));
    footer.pad_to(if layout.has_wide_panel() { 2 } else { 3 });
    page.paint_dialog_with(&footer, canvas, layout, "Learn");
}

pub(super) fn draw_lesson(lesson: &Lesson, layout: &Layout, canvas: &mut Canvas) {
    let (step, title) = (&lesson.example, lesson.example.technique().title());
    let mut scene = Scene::of_digits(step.board().digits(), step.board().givens());
    scene.show_step(step, &lesson.explanation.diagram, Stage::Why);
    board::draw(&scene, layout, canvas);

    let paragraphs = if lesson.on_example { &lesson.explanation.why } else { &lesson.text.text };
    if layout.has_wide_panel() {
        let mut page = Page::new(layout.panel.width);
        page.line([run(Ink::Accent, title)]);
        let tab = |label: &str, open: bool| {
            run(if open { Ink::Chosen } else { Ink::Button }, label).on(Action::Hint)
        };
        page.buttons([tab("Idea", !lesson.on_example), tab("Example", lesson.on_example)]);
        write_paragraphs(paragraphs, true, &mut page);
        page.paint_panel(canvas, layout.panel);
        let mut summary = Page::new(layout.status.width);
        summary.text(Ink::Muted, &lesson.text.summary);
        if summary.height() <= layout.messages().height {
            summary.paint(canvas, layout.messages());
        }
    } else if lesson.on_example {
        let mut page = Page::new(layout.status.width - 2);
        write_paragraphs(paragraphs, false, &mut page);
        page.paint_beside_arrow(canvas, layout.messages());
    } else {
        let mut page = Page::for_dialog(layout, 50);
        write_paragraphs(paragraphs, true, &mut page);
        page.paint_dialog(canvas, layout, title);
    }
}
