//! [`Game`], and what each command does to it.

use std::time::Duration;

use jiff::civil::Date;

use crate::coach::Coach;
use crate::game::command::{Aids, Command};
use crate::game::data::{GameData, GameSummary, HelpUsed};
use crate::game::drill::{Drill, Question};
use crate::game::hint::{Hint, HintRequest};
use crate::game::history::History;
use crate::game::id::GameId;
use crate::game::log::LogEvent;
use crate::game::moves::MoveKind;
use crate::game::outcome::{Feedback, Milestone, Outcome};
use crate::game::player_grid::{NoteKind, PlayerGrid};
use crate::grid::{CellSet, Grid, Position};
use crate::logic::{Board, Level};
use crate::puzzle::Puzzle;

/// Grows whenever there is something new to save, other than the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) data: GameData,
    revision: Revision,
    pub(super) aids: Aids,
    pub(super) hint: Option<Hint>,
    /// How many moves had been made when the open hint last made one.
    pub(super) hint_move: Option<usize>,
    /// Wrong digits that have been pointed out. Each stays marked until it is changed.
    pub(super) exposed: Grid,
    /// What practice has asked about a move, which is not made until it is answered.
    pub(super) question: Option<Box<Question>>,
}

impl Game {
    pub(crate) fn new(data: GameData) -> Self {
        Self {
            data,
            revision: Revision::default(),
            aids: Aids::default(),
            hint: None,
            hint_move: None,
            exposed: Grid::EMPTY,
            question: None,
        }
    }

    pub(crate) fn data(&self) -> &GameData {
        &self.data
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn id(&self) -> GameId {
        self.data.id
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.data.puzzle
    }

    pub(crate) fn level(&self) -> Level {
        self.data.level
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.data.daily
    }

    pub(crate) fn drill(&self) -> Option<Drill> {
        self.data.drill
    }

    pub(crate) fn open_drill(&self) -> Option<Drill> {
        self.data.drill.filter(|drill| !drill.is_over)
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    pub(crate) fn history(&self) -> &History {
        &self.data.history
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.data.elapsed
    }

    pub(crate) fn help(&self) -> &HelpUsed {
        &self.data.help
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(crate) fn grid(&self) -> &PlayerGrid {
        self.data.history.grid()
    }

    pub(crate) fn digits(&self) -> Grid {
        self.grid().digits()
    }

    pub(crate) fn position(&self) -> Position {
        let grid = self.grid();
        Position::in_progress(self.puzzle().givens(), self.digits(), grid.notes())
            .with_hand_marks(!grid.full_lists(), grid.corner_marks())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.digits() == self.puzzle().solution()
    }

    /// Whether there is nothing left to come back for.
    pub(crate) fn is_over(&self) -> bool {
        self.is_solved() || self.drill().is_some_and(|drill| drill.is_over)
    }

    /// A win stops it for good, so that it always shows the time that was recorded.
    pub(crate) fn is_clock_running(&self) -> bool {
        !self.data.won && !self.is_solved()
    }

    /// Whether it is an unfinished game of this puzzle.
    pub(crate) fn is_under_way(&self, givens: &Grid) -> bool {
        self.puzzle().givens() == *givens && self.drill().is_none() && !self.is_solved()
    }

    pub(crate) fn summary(&self) -> GameSummary {
        let to_fill = (!self.puzzle().givens().filled()).len();
        GameSummary {
            givens: self.puzzle().givens(),
            level: self.level(),
            daily: self.daily(),
            is_drill: self.drill().is_some(),
            is_over: self.is_over(),
            filled: to_fill - self.grid().empty_cells().len(),
            to_fill,
            elapsed: self.elapsed(),
        }
    }

    /// The wrong digits that the player has been shown.
    pub(crate) fn marked_wrong(&self) -> CellSet {
        self.exposed.filled() - self.exposed.departures_from(&self.digits())
    }

    /// The only way to change a game.
    pub(crate) fn apply(&mut self, command: Command) -> Outcome {
        let changes_solved_board = matches!(
            command,
            Command::Undo | Command::Redo | Command::Restart | Command::SetAids(_)
        );
        if self.is_solved() && !changes_solved_board {
            return Outcome::default();
        }
        let was_thinking = matches!(self.hint, Some(Hint::Thinking { .. }));
        let wants_analysis = matches!(command, Command::Analyse);
        let was_practising = self.open_drill().is_some();
        let feedback = self.carry_out(command);
        let marked = self.check_automatically();
        let coach = |board: Board| Box::new(Coach::at(self.data.puzzle, board));
        let search = match &self.hint {
            Some(Hint::Thinking { board, request, .. }) if !was_thinking => {
                Some((coach(**board), request.focus))
            }
            _ => None,
        };
        let analysis =
            (wants_analysis && self.hint.is_none()).then(|| coach(self.grid().players_board()));
        Outcome {
            feedback: feedback.or(marked),
            milestone: self.milestone(was_practising),
            search,
            analysis,
        }
    }

    fn carry_out(&mut self, command: Command) -> Option<Feedback> {
        match command {
            Command::Place(candidate) => self.place(candidate),
            Command::ToggleNote(cells, digit, kind) => {
                let move_kind =
                    if kind == NoteKind::Corner { MoveKind::CornerMark } else { MoveKind::Note };
                self.note(move_kind, cells, |grid, empty| grid.toggle_note(empty, digit, kind))
            }
            Command::ColourNotes(cells, digit, colour) => {
                self.note(MoveKind::Colour, cells, |grid, empty| {
                    grid.colour_notes(empty, digit, colour)
                })
            }
            Command::Erase(cells) => {
                self.commit(MoveKind::Erase, |grid| grid.erase(cells));
                self.lone_given(cells)
            }
            Command::FillNotes => self.fill_notes(self.grid().own_notes()),
            Command::RefillNotes => self.fill_notes(CellSet::EMPTY),
            Command::ColourCells(cells, colour) => {
                self.commit(MoveKind::Colour, |grid| grid.colour_cells(cells, colour));
                None
            }
            Command::ClearColours => {
                let changed = self.commit(MoveKind::Colour, PlayerGrid::clear_colours);
                (!changed).then_some(Feedback::NothingColoured)
            }
            Command::SetBookmark => {
                let now = self.now();
                self.revise().history.set_bookmark(now);
                Some(Feedback::BookmarkSet)
            }
            Command::ReturnToBookmark => Some(self.return_to_bookmark()),
            Command::Undo => Some(self.undo()),
            Command::Redo => Some(self.redo()),
            Command::Restart => self.restart(),
            Command::Reveal(cell) => Some(self.reveal(cell)),
            Command::FillSingles => self.fill_singles(),
            Command::Check => {
                let wrong = self.check();
                Some(if wrong.is_empty() {
                    Feedback::NoMistakes
                } else {
                    Feedback::Mistakes(wrong)
                })
            }
            Command::Rewind => Some(self.rewind()),
            Command::Solve => self.solve_keeping(CellSet::ALL),
            Command::SolveOverMistakes => self.solve_keeping(!self.wrong_cells()),
            Command::Hint(focus) if self.hint.is_none() => {
                self.open_hint(HintRequest { focus, passed: 0 });
                None
            }
            Command::Hint(_) => self.advance_hint(Hint::press),
            Command::SkipAhead if self.hint.as_ref().and_then(Hint::route).is_some() => {
                self.advance_hint(Hint::skip)
            }
            Command::SkipAhead => None,
            Command::OtherHint => self.other_hint(),
            Command::Analyse => {
                if !self.stops_at_mistake() {
                    self.log(LogEvent::Analysed);
                }
                None
            }
            Command::TakeSteps(steps) => {
                self.hint_move = None;
                let is_current = *steps.first()?.board() == self.grid().players_board();
                is_current.then(|| self.take_steps(&steps))
            }
            Command::HintFound { board, routes } => self.receive_hint(&board, routes),
            Command::CloseHint => {
                self.hint = None;
                None
            }
            Command::PickEnd(cell) => {
                let verdict = self.question.take()?.pick(cell);
                self.receive_verdict(verdict);
                None
            }
            Command::PassTime(time) => {
                if self.is_clock_running() {
                    self.data.elapsed = self.data.elapsed.saturating_add(time);
                }
                None
            }
            Command::SetAids(aids) => {
                self.set_aids(aids);
                None
            }
        }
    }

    /// The data, for a change that must be saved.
    pub(super) fn revise(&mut self) -> &mut GameData {
        self.revision.0 += 1;
        &mut self.data
    }

    /// The playing time, as finely as it is saved.
    pub(super) fn now(&self) -> Duration {
        Duration::new(self.elapsed().as_secs(), 1_000_000 * self.elapsed().subsec_millis())
    }

    pub(super) fn log(&mut self, event: LogEvent) {
        let now = self.now();
        self.revise().history.record(event, Some(now));
    }

    /// Makes one move of whatever `edit` does, and tells whether that was anything.
    pub(super) fn commit(&mut self, kind: MoveKind, edit: impl FnOnce(&mut PlayerGrid)) -> bool {
        let mut grid = *self.grid();
        edit(&mut grid);
        let may_free_candidates =
            matches!(kind, MoveKind::Digit | MoveKind::Erase | MoveKind::Reveal | MoveKind::Hint);
        if may_free_candidates && grid.digits() != self.digits() {
            grid.note_freed_candidates(self.grid());
            if self.aids.auto_notes {
                grid.fill_notes(self.digits().filled());
            }
        }
        grid.drop_orphaned_colours();
        if grid == *self.grid() {
            return false;
        }
        self.hint = None;
        self.question = None;
        let now = self.now();
        self.revise().history.commit(kind, grid, now)
    }

    /// A board that the solver filled is not a win, nor one that was mostly filled by one move of help, nor
    /// the rest of a practice position.
    fn milestone(&mut self, was_practising: bool) -> Option<Milestone> {
        if let Some(drill) = self.drill() {
            if was_practising && self.is_solved() {
                self.end_drill();
            }
            let first_try = self.drill()?.round.results().last()?;
            let has_ended = was_practising && self.open_drill().is_none();
            return has_ended
                .then_some(Milestone::EndedDrill { technique: drill.technique, first_try });
        }
        let last = self.history().made().last()?;
        let by_solver = match last.kind {
            MoveKind::Solve => true,
            MoveKind::Singles | MoveKind::Hint => {
                2 * last.cells().len() > (!self.puzzle().givens().filled()).len()
            }
            _ => false,
        };
        if self.data.won || by_solver || !self.is_solved() {
            return None;
        }
        self.revise().won = true;
        Some(Milestone::Won)
    }
}

/// A counter comes from a file, and so may be anything.
pub(super) fn count(counter: &mut usize) {
    *counter = counter.saturating_add(1);
}
