//! The list of techniques, and the lesson on one.

use super::hint;
use crate::engine::logic::Tier;
use crate::play::game::Stage;
use crate::play::keys::{Action, Direction};
use crate::play::school::{self, Topic};
use crate::play::text::hint::HintText;
use crate::play::text::{drill, labels, lesson};
use crate::tui::app::screens::learn::{LessonScreen, LessonTab, Syllabus};
use crate::tui::ui::board::BoardView;
use crate::tui::ui::buttons::{self, ButtonView};
use crate::tui::ui::dialog::Dialog;
use crate::tui::ui::list::ListRow;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::prose::Prose;
use crate::tui::ui::theme::Element;

pub(super) fn draw_syllabus(screen: &Syllabus, painter: &mut Painter) {
    let context = painter.context;
    let course = context.records().course();
    let next = context.suggestion();
    let mut rows = Vec::new();
    let mut heading = None;
    for (index, &item) in screen.items().items().iter().enumerate() {
        let section = match item {
            Some(Topic::Technique(technique)) => labels::tier(Tier::of(technique)),
            Some(_) => "First steps",
            None => "All together",
        };
        if heading.replace(section) != Some(section) {
            rows.push(ListRow::Heading(section.into()));
        }
        let detail = match item {
            _ if item == next.topic() => "◂ next".to_owned(),
            Some(topic) => drill::standing(topic, course, context.session.today()),
            None => String::new(),
        };
        rows.push(ListRow::item(index, item.map_or("A mixed round", Topic::title), detail));
    }

    let done = Topic::all().filter(|&topic| course.is_done(topic)).count();
    let title = format!("Learn: {done} of {} done", Topic::all().count());
    let mut dialog = Dialog::new(painter, title, 56);
    let lesson = screen.items().selected().copied().flatten().and_then(school::lesson);
    let mixed =
        "Five positions: lines, pairs and whatever else you have met. You are not told which.";
    dialog.footer.text(Element::Base, lesson.map_or(mixed, |lesson| &lesson.summary));
    dialog.footer.pad_to(if painter.geometry.has_wide_panel() { 2 } else { 3 });
    dialog.footer.text(Element::Good, &drill::next(next));
    dialog.show_list(painter, rows, screen.items().index());
}

pub(super) fn draw_lesson(screen: &LessonScreen, painter: &mut Painter) {
    let step = &screen.example;
    let mut view = BoardView::of_digits(step.board().digits(), step.board().givens());
    view.show_step(step, &screen.explanation.diagram, Stage::WHOLE);
    painter.board(&view);

    match screen.tab {
        _ if painter.geometry.has_wide_panel() => draw_in_panel(screen, &view, painter),
        LessonTab::Example => {
            let mut prose = painter.prose(painter.geometry.status.width - 2);
            prose.text(Element::Base, &screen.explanation.why.join(" "));
            painter.scrolling_messages(prose);
        }
        LessonTab::Idea => {
            let dialog = Dialog::new(painter, screen.topic.title(), 50);
            let mut prose = painter.prose(dialog.width);
            write_idea(screen, painter, &mut prose);
            dialog.show_text(painter, prose);
        }
    }
}

fn draw_in_panel(screen: &LessonScreen, view: &BoardView, painter: &mut Painter) {
    let panel = painter.geometry.panel;
    let mut title = painter.prose(panel.width);
    title.text(Element::Accent, screen.topic.title());
    let room = painter.text(title, panel);
    let tabs = [
        ButtonView::new("Idea", Action::Move(Direction::Left), screen.tab == LessonTab::Idea),
        ButtonView::new(
            "Example",
            Action::Move(Direction::Right),
            screen.tab == LessonTab::Example,
        ),
    ];
    let room = buttons::draw(painter, &tabs, 2, room);

    if screen.tab == LessonTab::Example {
        let text = HintText { title: None, ..HintText::reasoning(&screen.explanation, usize::MAX) };
        hint::draw_text(&text, view, painter, room);
    } else {
        let mut prose = painter.prose(panel.width);
        prose.pad_to(1);
        write_idea(screen, painter, &mut prose);
        painter.scrolling_text(prose.lines, room, room.x - 1);
    }

    let messages = painter.geometry.messages();
    let mut summary = painter.prose(messages.width);
    summary.text(Element::Muted, &screen.lesson.summary);
    if summary.height() <= messages.height && painter.geometry.column_numbers != messages.y {
        painter.messages(summary);
    }
}

fn write_idea(screen: &LessonScreen, painter: &Painter, prose: &mut Prose) {
    let keymap = &painter.context.settings.keymap;
    for (heading, text) in lesson::sections(screen.topic, screen.lesson, keymap) {
        prose.gap();
        prose.text(Element::Warning, heading);
        prose.text(Element::Base, &text);
    }
}
