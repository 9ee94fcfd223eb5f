//! What is recorded and prepared as a player goes through a lesson.

use super::state::Session;
use crate::engine::logic::Level;
use crate::play::game::GameKind;
use crate::play::records::Record;
use crate::play::school::{Sequel, Topic};

impl Session {
    /// Notes that a lesson has been opened. A lesson that leads to practice is recorded at once,
    /// and its first position is prepared.
    pub(crate) fn begin_lesson(&mut self, topic: Topic) {
        if let Some(technique) = topic.practised() {
            self.finish_lesson(topic);
            self.prepare(GameKind::practice(technique));
        }
    }

    /// Records the lesson as taken, unless it already counts as taken.
    pub(crate) fn finish_lesson(&mut self, topic: Topic) {
        if !self.records.course().has_taken_lesson(topic) {
            self.record(Record::Lesson(topic));
        }
    }

    /// Starts the game or the practice that follows a lesson. If another lesson follows instead,
    /// returns its topic.
    pub(crate) fn leave_lesson(&mut self, topic: Topic) -> Option<Topic> {
        let has_fresh_easy_game =
            self.game().level() == Level::Easy && self.game().history().is_blank();
        match topic.sequel() {
            Sequel::Lesson(next) => return Some(next),
            Sequel::Practice(technique) => self.start(GameKind::practice(technique)),
            Sequel::EasyGame if has_fresh_easy_game => {}
            Sequel::EasyGame => self.start(GameKind::Level(Level::Easy)),
        }
        None
    }
}
