//! The list of techniques, and the lesson on one.

use super::hint;
use crate::app::screens::finish::FinishScreen;
use crate::app::screens::learn::{LessonScreen, LessonTab, Syllabus};
use crate::game::Stage;
use crate::keys::{Action, Direction};
use crate::logic::{Technique, Tier};
use crate::records::Records;
use crate::school;
use crate::text::hint::HintText;
use crate::text::{labels, lesson};
use crate::ui::board::BoardView;
use crate::ui::buttons::{self, ButtonView};
use crate::ui::dialog::Dialog;
use crate::ui::list::ListRow;
use crate::ui::painter::Painter;
use crate::ui::prose::Prose;
use crate::ui::theme::Element;

pub(super) fn draw_syllabus(
    screen: &Syllabus,
    finish: Option<&FinishScreen>,
    painter: &mut Painter,
) {
    let techniques = screen.techniques();
    let mut rows = Vec::new();
    let mut heading = None;
    for (index, &technique) in techniques.items().iter().enumerate() {
        let tier = Tier::of(technique);
        if heading.replace(tier) != Some(tier) {
            rows.push(ListRow::Heading(labels::tier(tier).into()));
        }
        let detail = standing(technique, finish, &painter.context.records);
        rows.push(ListRow::item(index, technique.title(), detail));
    }
    let mut dialog = Dialog::new(painter, "Learn", 52);
    if let Some(lesson) = techniques.selected().and_then(|&technique| school::lesson(technique)) {
        dialog.footer.text(Element::Base, &lesson.summary);
    }
    dialog.footer.pad_to(if painter.geometry.has_wide_panel() { 2 } else { 3 });
    dialog.show_list(painter, rows, techniques.index());
}

fn standing(technique: Technique, finish: Option<&FinishScreen>, records: &Records) -> String {
    let uses = finish.map_or(&[][..], |finish| finish.techniques().items());
    match (uses.iter().find(|used| used.technique == technique), records.practised(technique)) {
        (Some(used), _) if !used.hinted.is_empty() => "hinted".to_owned(),
        (Some(_), _) => "this game".to_owned(),
        (None, (_, 0)) => "not practised".to_owned(),
        (None, (first_try, all)) => format!("✓ {first_try} of {all}"),
    }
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
            let dialog = Dialog::new(painter, step.technique().title(), 50);
            let mut prose = painter.prose(dialog.width);
            write_idea(screen, painter, &mut prose);
            dialog.show_text(painter, prose);
        }
    }
}

fn draw_in_panel(screen: &LessonScreen, view: &BoardView, painter: &mut Painter) {
    let panel = painter.geometry.panel;
    let mut title = painter.prose(panel.width);
    title.text(Element::Accent, screen.example.technique().title());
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
    for (heading, text) in lesson::sections(screen.example.technique(), screen.lesson, keymap) {
        prose.gap();
        prose.text(Element::Warning, heading);
        prose.text(Element::Base, &text);
    }
}
