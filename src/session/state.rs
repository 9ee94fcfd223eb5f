//! [`Session`]: what it holds, what can be read of it, its clock and its saving.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use super::playing::Question;
use super::puzzle_cache::PuzzleCache;
use super::task::{News, Task};
use crate::engine::grid::Cell;
use crate::play::game::{Aids, Command, Game, GameId, GameKind};
use crate::play::records::Records;
use crate::play::review::Review;
use crate::store::{FileError, InFile, Request, Saved, Slot};

pub(crate) struct Session {
    pub(super) in_play: Saved,
    pub(super) aids: Aids,
    pub(super) question: Option<Question>,
    /// The review of the game in play, once it is solved and the review has been worked out.
    pub(super) review: Option<Arc<Review>>,
    /// Games as they were when won, whose reviews have yet to be recorded.
    pub(super) unreviewed_wins: Vec<Saved>,
    /// The wins on record that have yet to be judged again, once the records have been read.
    pub(super) old_wins: Option<Vec<GameId>>,
    pub(super) in_file: Option<InFile>,
    pub(super) records: Records,
    pub(super) records_fault: Option<FileError>,
    pub(super) today: Date,
    pub(super) is_saving_failing: bool,
    pub(super) autosave: Autosave,
    pub(super) puzzles: PuzzleCache,
    /// The kind of game that will start as soon as its puzzle has been made.
    pub(super) awaited: Option<GameKind>,
    pub(super) tasks: Vec<Task>,
    pub(super) news: Vec<News>,
    is_in_view: bool,
}

impl Session {
    /// New puzzles are made from `seed`.
    pub(crate) fn new(in_play: Saved, aids: Aids, seed: u64) -> Self {
        let mut session = Self {
            in_play,
            aids,
            question: None,
            review: None,
            unreviewed_wins: Vec::new(),
            old_wins: None,
            in_file: None,
            records: Records::default(),
            records_fault: None,
            today: Date::default(),
            is_saving_failing: false,
            autosave: Autosave::default(),
            puzzles: PuzzleCache::new(seed),
            awaited: None,
            tasks: Vec::new(),
            news: Vec::new(),
            is_in_view: false,
        };
        session.take_up_game();
        session
    }

    pub(crate) fn game(&self) -> &Game {
        &self.in_play.game
    }

    pub(crate) fn slot(&self) -> Slot {
        self.in_play.slot
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.in_play.cursor
    }

    /// Whether the game in play is solved, and is not a practice position.
    pub(crate) fn is_finished(&self) -> bool {
        self.game().is_solved() && self.game().drill().is_none()
    }

    pub(crate) fn review(&self) -> Option<&Arc<Review>> {
        self.review.as_ref()
    }

    /// Where the puzzle in play stands, if it is from a file in the library.
    pub(crate) fn in_file(&self) -> Option<&InFile> {
        self.in_file.as_ref()
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// Why some of the stored records are not counted.
    pub(crate) fn records_fault(&self) -> Option<&FileError> {
        self.records_fault.as_ref()
    }

    pub(crate) fn today(&self) -> Date {
        self.today
    }

    pub(crate) fn is_saving_failing(&self) -> bool {
        self.is_saving_failing
    }

    pub(crate) fn set_today(&mut self, today: Date) {
        self.today = today;
    }

    /// The cursor is saved with the game, but moving it is no reason to save.
    pub(crate) fn set_cursor(&mut self, cursor: Cell) {
        self.in_play.cursor = cursor;
    }

    /// Says whether the player has the board before them. The clock runs only then, and a game that
    /// has never been in view is not saved.
    pub(crate) fn set_in_view(&mut self, is_in_view: bool) {
        self.is_in_view = is_in_view;
    }

    pub(crate) fn pass_time(&mut self, time: Duration) {
        if self.is_in_view {
            self.in_play.game.apply(Command::PassTime(time));
        }
    }

    /// Queues a task of the front end's own, so that it keeps its order with the session's.
    pub(crate) fn add_task(&mut self, task: Task) {
        self.tasks.push(task);
    }

    pub(crate) fn take_tasks(&mut self) -> Vec<Task> {
        // A game that is about to be replaced by the store's reply is never shown.
        let is_leaving = self.tasks.iter().any(|task| matches!(task, Task::Ask(_)));
        if self.autosave.take_due(&self.in_play.game, self.is_in_view && !is_leaving) {
            self.tasks.push(Task::Save);
        }
        mem::take(&mut self.tasks)
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The request that saves the game as it is this instant.
    pub(crate) fn save_request(&self) -> Option<Request> {
        self.autosave.has_begun().then(|| Request::Save(Box::new(self.in_play.clone())))
    }

    /// Saves the game ahead of the tasks that follow, so that the store answers them up to date.
    pub(crate) fn save(&mut self) {
        self.tasks.extend(self.save_request().map(Task::Store));
    }
}
