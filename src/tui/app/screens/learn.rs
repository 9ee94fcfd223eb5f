//! The path through the course, and the lesson on one topic.

use crate::engine::logic::{Explanation, Step};
use crate::play::course::Suggestion;
use crate::play::game::GameKind;
use crate::play::keys::{Action, Direction, Key};
use crate::play::records::Record;
use crate::play::school::{self, Lesson, Topic};
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Scroll, Transition};

const KNOW_TOPIC: Key = Key::of('i');
const KNOW_TIER: Key = Key::of('I');

pub(crate) struct Syllabus {
    /// The mixed round has no topic.
    items: Choices<Option<Topic>>,
}

pub(in crate::tui::app) enum SyllabusIntent {
    Select(ListMove),
    Choose(usize),
    /// Says "I know this" of these topics or, if that has been said of them all, takes it back.
    ToggleKnown(Vec<Topic>),
    Close,
}

impl Syllabus {
    /// It opens on this topic, or else on what comes next.
    pub(in crate::tui::app) fn new(at: Option<Topic>, context: &Context) -> Self {
        let mut items = Choices::new(Topic::all().map(Some).chain([None]));
        let at = at.or(context.suggestion().topic());
        items.select_where(|&item| item == at);
        Self { items }
    }

    pub(crate) fn items(&self) -> &Choices<Option<Topic>> {
        &self.items
    }
}

impl Screen for Syllabus {
    type Intent = SyllabusIntent;

    fn intent(&self, input: Input, _: &Context) -> Option<SyllabusIntent> {
        if matches!(input, Input::Action(Action::Close | Action::Learn)) {
            return Some(SyllabusIntent::Close);
        }
        if let (Input::Key(key @ (KNOW_TOPIC | KNOW_TIER)), Some(&Some(selected))) =
            (input, self.items.selected())
        {
            let is_meant = |topic: &Topic| {
                *topic == selected || key == KNOW_TIER && topic.tier() == selected.tier()
            };
            return Some(SyllabusIntent::ToggleKnown(Topic::all().filter(is_meant).collect()));
        }
        let chosen = self.items.chosen_by(input).map(SyllabusIntent::Choose);
        chosen.or(ListMove::of(input).map(SyllabusIntent::Select))
    }

    fn update(&mut self, intent: SyllabusIntent, context: &Context) -> Transition {
        match intent {
            SyllabusIntent::Select(list_move) => {
                self.items.select(list_move);
                Transition::Stay
            }
            SyllabusIntent::Choose(index) => {
                self.items.select(ListMove::To(index));
                let chosen = self.items.items()[index].map_or(Suggestion::Mix, Suggestion::Learn);
                Transition::taking_up(chosen, context)
            }
            SyllabusIntent::ToggleKnown(topics) => {
                let is_known =
                    !topics.iter().all(|&topic| context.records().course().is_declared(topic));
                Transition::Record(Record::Known {
                    topics,
                    is_known,
                    date: context.session.today(),
                })
            }
            SyllabusIntent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let close = KeyHint::new(Action::Close, "close");
        let Some(&Some(topic)) = self.items.selected() else {
            return vec![KeyHint::new(Action::Confirm, "practise"), close];
        };
        let is_declared = context.records().course().is_declared(topic);
        vec![
            KeyHint::new(Action::Confirm, "lesson"),
            KeyHint::new(KNOW_TOPIC, if is_declared { "I don't know this" } else { "I know this" }),
            close,
            KeyHint::new(KNOW_TIER, "this whole group"),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonTab {
    Idea,
    Example,
}

pub(crate) struct LessonScreen {
    pub(crate) topic: Topic,
    pub(crate) lesson: &'static Lesson,
    pub(crate) example: Step,
    pub(crate) explanation: Explanation,
    pub(crate) tab: LessonTab,
}

pub(in crate::tui::app) enum LessonIntent {
    SwitchTab,
    Scroll(Scroll),
    GoOn,
    ShowAll,
    Close,
}

impl LessonScreen {
    pub(in crate::tui::app) fn new(topic: Topic) -> Option<Self> {
        let lesson = school::lesson(topic)?;
        let example = school::example(topic.technique())?;
        Some(Self { topic, lesson, explanation: example.explain(), example, tab: LessonTab::Idea })
    }

    /// The first lessons are read straight through, so Enter skips no part of them.
    fn has_more_to_read(&self, context: &Context) -> bool {
        !matches!(self.topic, Topic::Technique(_)) && context.has_more_text()
    }
}

impl Screen for LessonScreen {
    type Intent = LessonIntent;

    fn intent(&self, input: Input, context: &Context) -> Option<LessonIntent> {
        let Input::Action(action) = input else { return None };
        Some(match action {
            Action::Move(Direction::Left | Direction::Right) => LessonIntent::SwitchTab,
            Action::Move(Direction::Down) => LessonIntent::Scroll(Scroll::Down(1)),
            Action::Move(Direction::Up) => LessonIntent::Scroll(Scroll::Up(1)),
            Action::Confirm if self.has_more_to_read(context) => {
                LessonIntent::Scroll(Scroll::Down(context.viewport.turn()))
            }
            Action::Confirm => LessonIntent::GoOn,
            Action::Learn => LessonIntent::ShowAll,
            Action::Close => LessonIntent::Close,
            _ => return None,
        })
    }

    fn update(&mut self, intent: LessonIntent, _: &Context) -> Transition {
        match (intent, self.topic) {
            (LessonIntent::SwitchTab, _) => {
                self.tab = match self.tab {
                    LessonTab::Idea => LessonTab::Example,
                    LessonTab::Example => LessonTab::Idea,
                };
                Transition::Scroll(Scroll::Top)
            }
            (LessonIntent::Scroll(scroll), _) => Transition::Scroll(scroll),
            (LessonIntent::GoOn, Topic::Technique(technique)) => {
                Transition::StartGame(GameKind::practice(technique))
            }
            (LessonIntent::GoOn, basic) => match Topic::all().find(|&topic| topic > basic) {
                Some(next) => Transition::Replace(Destination::Lesson(next)),
                None => Transition::Back,
            },
            (LessonIntent::ShowAll, topic) => {
                Transition::Replace(Destination::Syllabus(Some(topic)))
            }
            (LessonIntent::Close, _) => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let go_on = match self.topic {
            Topic::Technique(_) => "practise",
            _ => "read on",
        };
        vec![
            KeyHint::new(Action::Confirm, go_on),
            KeyHint::new(Action::Close, "back"),
            match self.tab {
                LessonTab::Idea => KeyHint::new(Action::Move(Direction::Right), "example"),
                LessonTab::Example => KeyHint::new(Action::Move(Direction::Left), "idea"),
            },
            KeyHint::new(Action::Learn, "all lessons"),
        ]
    }
}
