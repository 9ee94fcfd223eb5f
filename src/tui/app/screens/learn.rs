//! The syllabus screen, which lists every topic of the course and the player's progress in it.

use crate::play::course::Suggestion;
use crate::play::keys::{Action, Key};
use crate::play::records::Record;
use crate::play::school::Topic;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::Transition;

const KNOW_TOPIC: Key = Key::of('i');
const KNOW_TIER: Key = Key::of('I');

pub(crate) struct Syllabus {
    /// Every topic in order, and then `None` for the mixed round.
    items: Choices<Option<Topic>>,
}

pub(in crate::tui::app) enum SyllabusIntent {
    Select(ListMove),
    Choose(usize),
    /// Declares the topics known or, if all of them are declared already, takes that back.
    ToggleKnown(Vec<Topic>),
    Close,
}

impl Syllabus {
    /// Creates the list with `at` selected, or else what the course suggests next.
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
