//! The list of techniques, and the lesson on one.

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Scroll, Transition};
use crate::game::GameKind;
use crate::keys::{Action, Direction};
use crate::logic::{Explanation, Step, Technique};
use crate::school::{self, Lesson};

pub(crate) struct Syllabus {
    techniques: Choices<Technique>,
}

pub(in crate::app) enum SyllabusIntent {
    Select(ListMove),
    OpenLesson(usize),
    Close,
}

impl Syllabus {
    pub(in crate::app) fn new(at: Option<Technique>) -> Self {
        let mut techniques = Choices::new(school::syllabus());
        techniques.select_where(|&technique| Some(technique) == at);
        Self { techniques }
    }

    pub(crate) fn techniques(&self) -> &Choices<Technique> {
        &self.techniques
    }
}

impl Screen for Syllabus {
    type Intent = SyllabusIntent;

    fn intent(&self, input: Input, _: &Context) -> Option<SyllabusIntent> {
        if matches!(input, Input::Action(Action::Close | Action::Learn)) {
            return Some(SyllabusIntent::Close);
        }
        let chosen = self.techniques.chosen_by(input).map(SyllabusIntent::OpenLesson);
        chosen.or(ListMove::of(input).map(SyllabusIntent::Select))
    }

    fn update(&mut self, intent: SyllabusIntent, _: &Context) -> Transition {
        match intent {
            SyllabusIntent::Select(list_move) => {
                self.techniques.select(list_move);
                Transition::Stay
            }
            SyllabusIntent::OpenLesson(index) => {
                self.techniques.select(ListMove::To(index));
                Transition::Open(Destination::Lesson(self.techniques.items()[index]))
            }
            SyllabusIntent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Action::Confirm, "lesson"), KeyHint::new(Action::Close, "close")]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonTab {
    Idea,
    Example,
}

pub(crate) struct LessonScreen {
    pub(crate) lesson: &'static Lesson,
    pub(crate) example: Step,
    pub(crate) explanation: Explanation,
    pub(crate) tab: LessonTab,
}

pub(in crate::app) enum LessonIntent {
    SwitchTab,
    Scroll(Scroll),
    Practise,
    ShowAll,
    Close,
}

impl LessonScreen {
    pub(in crate::app) fn new(technique: Technique) -> Option<Self> {
        let lesson = school::lesson(technique)?;
        let example = school::example(technique)?;
        Some(Self { lesson, explanation: example.explain(), example, tab: LessonTab::Idea })
    }
}

impl Screen for LessonScreen {
    type Intent = LessonIntent;

    fn intent(&self, input: Input, _: &Context) -> Option<LessonIntent> {
        let Input::Action(action) = input else { return None };
        Some(match action {
            Action::Move(Direction::Left | Direction::Right) => LessonIntent::SwitchTab,
            Action::Move(Direction::Down) => LessonIntent::Scroll(Scroll::Down(1)),
            Action::Move(Direction::Up) => LessonIntent::Scroll(Scroll::Up(1)),
            Action::Confirm => LessonIntent::Practise,
            Action::Learn => LessonIntent::ShowAll,
            Action::Close => LessonIntent::Close,
            _ => return None,
        })
    }

    fn update(&mut self, intent: LessonIntent, _: &Context) -> Transition {
        let technique = self.example.technique();
        match intent {
            LessonIntent::SwitchTab => {
                self.tab = match self.tab {
                    LessonTab::Idea => LessonTab::Example,
                    LessonTab::Example => LessonTab::Idea,
                };
                Transition::Scroll(Scroll::Top)
            }
            LessonIntent::Scroll(scroll) => Transition::Scroll(scroll),
            LessonIntent::Practise => Transition::StartGame(GameKind::Practice(technique)),
            LessonIntent::ShowAll => Transition::Replace(Destination::Syllabus(Some(technique))),
            LessonIntent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            match self.tab {
                LessonTab::Idea => KeyHint::new(Action::Move(Direction::Right), "example"),
                LessonTab::Example => KeyHint::new(Action::Move(Direction::Left), "idea"),
            },
            KeyHint::new(Action::Confirm, "practise"),
            KeyHint::new(Action::Close, "back"),
            KeyHint::new(Action::Learn, "all lessons"),
        ]
    }
}
