use super::hint::write_paragraphs;
use super::prelude::*;
use crate::app::screens::learn::{LessonScreen, LessonTab, Syllabus};
use crate::game::Stage;
use crate::school;

pub(super) fn draw_syllabus(
    app: &App,
    screen: &Syllabus,
    geometry: &Geometry,
    canvas: &mut Canvas,
) {
    let mut page = Page::for_dialog(geometry, 52);
    let needed = app.finish().map_or(&[][..], |finish| finish.techniques().items());
    let mut heading = None;
    for (index, &technique) in screen.techniques().items().iter().enumerate() {
        let level = technique.levels().first().copied().max(heading);
        if std::mem::replace(&mut heading, level) != level {
            page.line(level.map(|level| run(Element::Warning, level.title())));
        }
        let detail = match (
            needed.iter().find(|used| used.technique == technique),
            app.context().records.practised(technique),
        ) {
            (Some(used), _) if !used.hinted.is_empty() => "hinted".to_owned(),
            (Some(_), _) => "this game".to_owned(),
            (None, (_, 0)) => "not practised".to_owned(),
            (None, (first_try, all)) => format!("✓ {first_try} of {all}"),
        };
        page.item(screen.techniques(), index, technique.title(), &detail);
    }
    let mut footer = Page::for_dialog(geometry, 52);
    let lesson = screen.techniques().selected().and_then(|&technique| school::lesson(technique));
    footer.text(Element::Base, lesson.map_or("", |lesson| &lesson.summary));
    footer.pad_to(if geometry.has_wide_panel() { 2 } else { 3 });
    page.paint_dialog_with(&footer, canvas, geometry, "Learn");
}

pub(super) fn draw_lesson(lesson: &LessonScreen, geometry: &Geometry, canvas: &mut Canvas) {
    let (step, title) = (&lesson.example, lesson.example.technique().title());
    let mut view = BoardView::of_digits(step.board().digits(), step.board().givens());
    view.show_step(step, &lesson.explanation.diagram, Stage::Why);
    board::draw(&view, geometry, canvas);

    let paragraphs = if lesson.tab == LessonTab::Example {
        &lesson.explanation.why
    } else {
        &lesson.lesson.text
    };
    if geometry.has_wide_panel() {
        let mut page = Page::new(geometry.panel.width);
        page.line([run(Element::Accent, title)]);
        let tab = |label: &str, open: bool| {
            run(if open { Element::Chosen } else { Element::Button }, label)
                .on(Action::Move(crate::keys::Direction::Right))
        };
        page.buttons([
            tab("Idea", lesson.tab == LessonTab::Idea),
            tab("Example", lesson.tab == LessonTab::Example),
        ]);
        write_paragraphs(paragraphs, true, &mut page);
        page.paint_panel(canvas, geometry.panel);
        let mut summary = Page::new(geometry.status.width);
        summary.text(Element::Muted, &lesson.lesson.summary);
        if summary.height() <= geometry.messages().height {
            summary.paint(canvas, geometry.messages());
        }
    } else if lesson.tab == LessonTab::Example {
        let mut page = Page::new(geometry.status.width - 2);
        write_paragraphs(paragraphs, false, &mut page);
        page.paint_beside_arrow(canvas, geometry.messages());
    } else {
        let mut page = Page::for_dialog(geometry, 50);
        write_paragraphs(paragraphs, true, &mut page);
        page.paint_dialog(canvas, geometry, title);
    }
}
