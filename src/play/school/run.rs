//! Takes a player through the frames of a lesson, and judges their attempts at its tasks.

use super::frame::{Frame, Task};
use super::script;
use super::topic::Topic;
use crate::engine::grid::{Candidate, Cell, Grid, House};

/// A lesson, and the frame that the player has come to.
pub(crate) struct LessonRun {
    topic: Topic,
    /// The lesson's frames, of which there is always at least one.
    frames: Vec<Frame>,
    index: usize,
    /// The digits of the frame, with any that the player has written towards its task.
    digits: Grid,
    verdict: Option<Verdict>,
}

/// Something that the player does in answer to a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Pick(Cell),
    /// Writes the digit or takes out the note, whichever the task asks for.
    Digit(Candidate),
    Erase(Cell),
    /// Asks for a hint, which does any task for the player.
    Hint,
}

/// What came of the last attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// The player asked, and this task was done for them.
    Shown(Task),
    WrongCell,
    WrongDigit(Candidate),
    /// The digit that was written is in this house already.
    Clash(Candidate, House),
    /// The player tried to take out a note that is not there.
    NoSuchNote(Candidate),
    /// The player tried to take out a note that the task does not ask for.
    NotRuledOut(Candidate),
}

impl LessonRun {
    /// Begins a lesson, if the topic has one.
    pub(crate) fn new(topic: Topic) -> Option<Self> {
        Self::through(topic, script::frames(topic))
    }

    /// Begins a lesson that leaves out the frames about the keys of the full-screen game.
    pub(crate) fn without_keys(topic: Topic) -> Option<Self> {
        let mut frames = script::frames(topic);
        frames.retain(|frame| !frame.names_keys());
        Self::through(topic, frames)
    }

    fn through(topic: Topic, frames: Vec<Frame>) -> Option<Self> {
        let digits = frames.first()?.digits;
        Some(Self { topic, frames, index: 0, digits, verdict: None })
    }

    pub(crate) fn topic(&self) -> Topic {
        self.topic
    }

    pub(crate) fn frame(&self) -> &Frame {
        &self.frames[self.index]
    }

    pub(crate) fn digits(&self) -> &Grid {
        &self.digits
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Returns the number of the frame in view, counting from 1, and the number of frames.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.frames.len())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.index + 1 == self.frames.len() && self.frame().task.is_none()
    }

    /// Goes to the next frame, unless this one has a task.
    pub(crate) fn go_on(&mut self) {
        if self.frame().task.is_none() {
            self.go_to(self.index + 1);
        }
    }

    pub(crate) fn go_back(&mut self) {
        self.go_to(self.index.saturating_sub(1));
    }

    /// Judges an attempt at the frame's task, and goes on once the task is done. Returns `false`,
    /// and changes nothing, if there is no task or it does not ask for an attempt of this kind.
    pub(crate) fn attempt(&mut self, attempt: Attempt) -> bool {
        let Some(task) = self.frame().task else { return false };
        let Some(verdict) = self.judge(task, attempt) else { return false };
        if let (Task::Finish(_), Attempt::Digit(right), Verdict::Right) = (task, attempt, verdict) {
            self.digits[right.cell] = Some(right.digit);
        }
        let is_done = match verdict {
            Verdict::Right => !matches!(task, Task::Finish(_)) || self.digits.is_full(),
            _ => matches!(verdict, Verdict::Shown(_)),
        };
        if is_done {
            self.go_to(self.index + 1);
        }
        // Asking for a hint is neither right nor wrong, and nor is a clash that the lesson asked
        // for.
        let is_remarked_on = !is_done || task != Task::Hint && self.digits.conflicts().is_empty();
        self.verdict = is_remarked_on.then_some(verdict);
        true
    }

    fn judge(&self, task: Task, attempt: Attempt) -> Option<Verdict> {
        Some(match (task, attempt) {
            (_, Attempt::Hint) => Verdict::Shown(task),
            (Task::Pick(cells), Attempt::Pick(cell)) if cells.contains(cell) => Verdict::Right,
            (Task::Erase(wanted), Attempt::Erase(cell)) if cell == wanted => Verdict::Right,
            (Task::Pick(_), Attempt::Pick(_)) | (Task::Erase(_), Attempt::Erase(_)) => {
                Verdict::WrongCell
            }
            (Task::Write(wanted), Attempt::Digit(written)) => self.judge_digit(written, wanted),
            (Task::Finish(solution), Attempt::Digit(written)) => {
                self.judge_digit(written, Candidate::new(written.cell, solution[written.cell]?))
            }
            (Task::Remove(notes), Attempt::Digit(note)) if notes.contains(note) => Verdict::Right,
            (Task::Remove(_), Attempt::Digit(note))
                if self.frame().board.candidates().contains(note) =>
            {
                Verdict::NotRuledOut(note)
            }
            (Task::Remove(_), Attempt::Digit(note)) => Verdict::NoSuchNote(note),
            _ => return None,
        })
    }

    fn judge_digit(&self, written: Candidate, wanted: Candidate) -> Verdict {
        let Candidate { cell, digit } = written;
        if self.digits[cell].is_some() {
            return Verdict::WrongCell;
        }
        let copies = self.digits.cells_with(digit);
        let clashes =
            |house: &House| house.cells().contains(cell) && house.cells().intersects(copies);
        // The house that the frame is about is the one to name, if the digit clashes there.
        let is_shaded = |house: &House| house.cells().is_subset(self.frame().diagram.region);
        let clash = House::all().filter(clashes).min_by_key(|house| !is_shaded(house));
        match clash {
            _ if written == wanted => Verdict::Right,
            Some(house) => Verdict::Clash(written, house),
            None if cell == wanted.cell => Verdict::WrongDigit(written),
            None => Verdict::WrongCell,
        }
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.frames.len() - 1);
        self.digits = self.frame().digits;
        self.verdict = None;
    }
}
