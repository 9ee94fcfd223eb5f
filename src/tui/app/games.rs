//! Giving the game its commands, and leaving one game for another.

use super::autosave::Autosave;
use super::event::Effect;
use super::job::Job;
use super::overlay::Overlay;
use super::screens::finish::FinishScreen;
use super::screens::new_game::Waiting;
use super::screens::play::PlayScreen;
use super::state::App;
use super::transition::Destination;
use crate::engine::grid::Position;
use crate::play::game::{self, Command, GameKind, Milestone};
use crate::play::records::{Record, Win};
use crate::play::settings::{SettingChange, Switch};
use crate::play::text::Notice;
use crate::store::{Request, Saved};

impl App {
    pub(super) fn command(&mut self, command: Command) {
        if matches!(command, Command::Hint(_) | Command::OtherHint | Command::SkipAhead) {
            self.context.scroll = 0;
        }
        let outcome = self.context.game.apply(command);
        if let Some(feedback) = outcome.feedback {
            self.context.feedback = Some(feedback);
            self.context.notice = Some(Notice::of(feedback, &self.context.settings.keymap));
        }
        if let Some((coach, focus)) = outcome.search {
            self.effects.push(Effect::Work(Job::Hint(coach, focus)));
        }
        if let Some(coach) = outcome.analysis {
            self.open(Destination::Analysis(coach));
        }
        let is_win = outcome.milestone == Some(Milestone::Won);
        let game = &self.context.game;
        if !game.is_solved() || game.drill().is_some() {
            self.finish = None;
            self.context.review = None;
        } else if self.finish.is_none() {
            self.finish = Some(FinishScreen::new(is_win, &self.context));
            self.effects.push(Effect::Work(Job::Review(self.context.slot, Box::new(game.clone()))));
        }
        let today = self.context.today;
        match outcome.milestone {
            Some(Milestone::Won) => self.record(Record::Win(Win::of(&self.context.game, today))),
            Some(Milestone::EndedDrill { technique, first_try }) => {
                self.record(Record::Practice { technique, first_try, date: Some(today) });
                if let Some(next) = self.context.next_in_round() {
                    self.prepare_game(next);
                }
            }
            None => {}
        }
    }

    pub(super) fn record(&mut self, record: Record) {
        self.context.records.add(&record);
        self.request(Request::Add(record));
    }

    pub(super) fn change_setting(&mut self, change: SettingChange) {
        if let Err(reason) = self.context.settings.apply(&change) {
            return self.alert(format!("{reason}."));
        }
        self.command(Command::SetAids(self.context.settings.aids()));
        if matches!(change, SettingChange::Switch(Switch::AutoNotes, true)) {
            self.context.game.apply(Command::FillNotes);
        }
        self.request(Request::Change(change));
    }

    /// Starts such a game, or waits for one.
    pub(super) fn start_game(&mut self, kind: GameKind) {
        self.close_overlays();
        let Some(game) = self.puzzles.take(kind) else {
            self.prepare_game(kind);
            return self.overlays.push(Overlay::Waiting(Waiting { kind }));
        };
        match kind {
            GameKind::Daily(..) if game.id() == self.context.game.id() => {}
            // The player may have begun this very game already.
            GameKind::Daily(..) => self.open_game(Request::OpenOr(Box::new((*game).into()))),
            GameKind::Level(_) | GameKind::Practice(..) => self.switch_to((*game).into()),
        }
        self.refill_puzzles();
    }

    pub(super) fn prepare_game(&mut self, kind: GameKind) {
        self.effects.extend(self.puzzles.prepare(kind).map(Effect::Work));
    }

    pub(super) fn refill_puzzles(&mut self) {
        self.effects.extend(self.puzzles.refill().map(Effect::Work));
    }

    pub(super) fn import(&mut self, position: &Position) {
        match game::import(position, self.puzzles.next_id()) {
            Ok(game)
                if game.history().is_blank()
                    && self.context.game.is_under_way(&game.puzzle().givens()) =>
            {
                self.close_overlays();
                self.say_resumed();
            }
            Ok(game) => self.open_game(Request::OpenOr(Box::new(game.into()))),
            Err(error) => self.alert(format!("{error}.")),
        }
    }

    pub(super) fn open_game(&mut self, request: Request) {
        self.close_overlays();
        self.save();
        self.effects.push(Effect::Open(request));
    }

    /// Puts the present game away, where the list of saved games finds it, and takes up another.
    pub(super) fn switch_to(&mut self, Saved { slot, game, cursor }: Saved) {
        self.save();
        if slot == self.context.slot {
            return;
        }
        self.play = PlayScreen::new(cursor, &game);
        self.context.slot = slot;
        self.context.game = game;
        self.take_up_game();
    }

    pub(super) fn take_up_game(&mut self) {
        self.finish = None;
        self.autosave = Autosave::default();
        self.review_left = None;
        self.context.review = None;
        self.context.rating = None;
        self.find_in_file();
        self.effects.push(Effect::Work(Job::Rate(*self.context.game.puzzle())));
        self.context.feedback = None;
        self.context.notice = None;
        self.command(Command::SetAids(self.context.settings.aids()));
        if let Some(finish) = &mut self.finish {
            finish.skip_celebration();
        }
    }

    pub(super) fn find_in_file(&mut self) {
        self.context.in_file = None;
        self.request(Request::FindInFile(self.context.game.puzzle().givens()));
    }
}
