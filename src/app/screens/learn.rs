//! The list of techniques, and the lesson on one.

use super::{List, Screen};
use crate::app::{App, KeyHint};
use crate::game::GameKind;
use crate::keys::{Action, Direction};
use crate::logic::{Explanation, Step, Technique};
use crate::school;

pub(crate) struct Syllabus {
    pub(crate) list: List<Technique>,
}

impl Syllabus {
    pub(super) fn open(at: Option<Technique>) -> Screen {
        let mut list = List::new(school::syllabus());
        list.index = list.items.iter().position(|&technique| Some(technique) == at).unwrap_or(0);
        Screen::Learn(Self { list })
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        match (action, self.list.selected()) {
            (Action::Close | Action::Learn, _) => Screen::Play,
            (Action::Confirm, Some(&technique)) => Lesson::open(app, technique, true),
            _ => {
                self.list.steer(action);
                Screen::Learn(self)
            }
        }
    }
}

pub(crate) struct Lesson {
    pub(crate) text: &'static school::Lesson,
    pub(crate) example: Step,
    pub(crate) explanation: Explanation,
    /// Whether the words are those of the example, and not of the idea.
    pub(crate) on_example: bool,
    from_syllabus: bool,
}

impl Lesson {
    /// Search has no lesson, and gets the list.
    pub(super) fn open(app: &mut App, technique: Technique, from_syllabus: bool) -> Screen {
        let Some((text, example)) = school::lesson(technique).zip(school::example(technique))
        else {
            return Syllabus::open(None);
        };
        app.prepare(GameKind::Practice(technique));
        let explanation = example.explain();
        Screen::Lesson(Box::new(Self {
            text,
            example,
            explanation,
            on_example: false,
            from_syllabus,
        }))
    }

    pub(super) fn act(mut self: Box<Self>, app: &mut App, action: Action) -> Screen {
        let technique = self.example.technique();
        match action {
            Action::Close if !self.from_syllabus => return Screen::Play,
            Action::Close | Action::Learn => return Syllabus::open(Some(technique)),
            Action::Confirm => return app.order(GameKind::Practice(technique)),
            Action::Move(Direction::Left | Direction::Right) | Action::Hint => {
                (self.on_example, app.scroll) = (!self.on_example, 0);
            }
            _ => super::scroll(app, action),
        }
        Screen::Lesson(self)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        let turn = if self.on_example {
            (Action::Move(Direction::Left), "idea")
        } else {
            (Action::Move(Direction::Right), "example")
        };
        vec![
            turn,
            (Action::Confirm, "practise"),
            (Action::Close, "back"),
            (Action::Learn, "all lessons"),
        ]
    }
}
