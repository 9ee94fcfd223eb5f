//! Asking for what the screen in view lacks, and taking in what the workers and the store answer.

use std::sync::Arc;

use super::context::Context;
use super::event::Effect;
use super::job::{Job, JobResult};
use super::overlay::Overlay;
use super::state::App;
use super::transition::{Destination, Transition};
use crate::engine::generate::RecipeError;
use crate::engine::logic::Level;
use crate::play::game::{Command, Game, GameKind};
use crate::play::records::{Record, Reviewed};
use crate::play::review::Review;
use crate::play::text::{Notice, Tone};
use crate::store::{Item, Reply, Slot, Trouble};

impl App {
    pub(super) fn fetch_what_is_in_view(&mut self) {
        let Context { diagnoses, listings, draft, .. } = &mut self.context;
        let (job, games) = match self.overlays.last_mut() {
            Some(Overlay::Library(library)) => {
                (None, library.games.slots.choices().nearby().into_iter().copied().collect())
            }
            Some(Overlay::Editor(_)) => (diagnoses.next_job(&[&draft.grid().into()]), Vec::new()),
            Some(Overlay::Analysis(analysis)) => (analysis.next_job(), Vec::new()),
            Some(Overlay::Picker(picker)) => {
                (diagnoses.next_job(&picker.puzzles().nearby()), picker.games_in_view())
            }
            _ => return,
        };
        self.effects.extend(job.map(Effect::Work));
        self.effects.extend(listings.next_request(games).map(Effect::Store));
    }

    pub(super) fn receive_result(&mut self, result: JobResult) {
        match result {
            JobResult::Hint { board, routes } => self.command(Command::HintFound { board, routes }),
            JobResult::Steps { board, tier, steps } => {
                if let Some(Overlay::Analysis(analysis)) = self.overlays.first_mut() {
                    analysis.add_steps(&board, tier, steps);
                }
            }
            JobResult::MorePath(steps) => {
                if let Some(Overlay::Analysis(analysis)) = self.overlays.first_mut() {
                    analysis.extend_path(steps);
                }
            }
            JobResult::Dealt { kind, game } => self.receive_game(kind, game),
            JobResult::Diagnosed { position, diagnosis } => {
                self.context.diagnoses.receive(&position, diagnosis);
            }
            JobResult::Rated { puzzle, rating } => {
                if puzzle == *self.context.game.puzzle() {
                    self.context.rating = Some(rating);
                }
            }
            JobResult::Reviewed { slot, review } => self.receive_review(slot, &review),
        }
    }

    fn receive_review(&mut self, slot: Slot, review: &Arc<Review>) {
        if slot == self.context.slot && self.finish.is_some() {
            self.context.review = Some(review.clone());
        }
        if let Some(Overlay::Review(screen)) = self.overlays.last_mut() {
            screen.receive(slot, review);
        }
        if self.context.records.review(review.id).is_none() {
            self.record(Record::Review(Reviewed::of(review, self.context.today)));
        }
    }

    fn receive_game(&mut self, kind: GameKind, game: Result<Box<Game>, RecipeError>) {
        let is_awaited =
            matches!(self.overlay(), Some(Overlay::Waiting(waiting)) if waiting.kind == kind);
        match game {
            Ok(game) => {
                self.puzzles.receive(kind, Some(game));
                if is_awaited {
                    self.start_game(kind);
                }
                self.refill_puzzles();
            }
            Err(error) => {
                self.puzzles.receive(kind, None);
                if is_awaited {
                    self.close_overlays();
                    self.alert(format!("No puzzle was made: {error}."));
                }
            }
        }
    }

    pub(super) fn receive_reply(&mut self, reply: Reply) {
        match (reply, self.overlays.last_mut()) {
            (Reply::Trouble(trouble), _) => {
                self.context.save_failed |= matches!(trouble, Trouble::CannotWrite(Item::Game, _));
                self.alert(crate::session::words::trouble(&trouble));
            }
            (Reply::CanWrite(item), _) => self.context.save_failed &= item != Item::Game,
            (Reply::Draft(draft), _) => self.context.draft = draft,
            (Reply::Opened(saved), _) => self.switch_to(*saved),
            (Reply::Resumed(saved), _) => {
                self.switch_to(*saved);
                self.say_resumed();
            }
            (Reply::NoLastGame, _) => self.start_game(GameKind::Level(Level::default())),
            (Reply::Read(saved), _) => {
                self.effects.push(Effect::Work(Job::Review(saved.slot, Box::new(saved.game))));
            }
            (Reply::Listed { slots, has_deleted }, Some(Overlay::Library(library))) => {
                library.games.slots.show(slots, has_deleted)
            }
            (Reply::Undeleted(slot), Some(Overlay::Library(library))) => {
                library.games.slots.select(&slot)
            }
            (Reply::Files { files, has_deleted }, Some(Overlay::Library(library))) => {
                library.files.show(files, has_deleted)
            }
            (Reply::UndeletedFile(file), Some(Overlay::Library(library))) => {
                library.files.select(&file)
            }
            (Reply::Played(played), Some(Overlay::Picker(picker))) => picker.show_played(played),
            (
                Reply::Listed { .. }
                | Reply::Undeleted(_)
                | Reply::Files { .. }
                | Reply::UndeletedFile(_)
                | Reply::Played(_),
                _,
            ) => {}
            (Reply::Described(listings), _) => self.context.listings.receive(listings),
            (Reply::File { name, positions }, _) => {
                self.apply(Transition::Open(Destination::Picker {
                    name: Some(name),
                    positions,
                    trouble: None,
                }));
            }
            (Reply::InFile { givens, found }, _) => {
                if givens == self.context.game.puzzle().givens()
                    && self.context.game.drill().is_none()
                {
                    self.context.in_file = found.map(|found| *found);
                }
            }
            (Reply::Printed(path), _) => {
                let words =
                    format!("Printed to {} in the folder that you started from.", path.display());
                self.context.notice = Some(Notice::new(Tone::Good, words));
            }
            (Reply::Records(records, fault), _) => {
                self.context.records = *records;
                self.context.records_fault = fault;
            }
        }
    }
}
