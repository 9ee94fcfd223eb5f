//! Carries out each order on the game, saves it, and says what came of it.

use std::mem;
use std::time::Duration;

use super::order::{self, Order};
use super::readout;
use crate::engine::coach::Focus;
use crate::engine::grid::{CellSet, House, HouseKind};
use crate::engine::logic::words::and;
use crate::play::game::{
    self, Aids, Command, Feedback, Game, GameId, GameKind, Milestone, NoteKind, PlaceInFile, Stage,
};
use crate::play::keys::Keymap;
use crate::play::records::{Record, Reviewed, Win};
use crate::play::review::Review;
use crate::play::text::hint::HintText;
use crate::play::text::{self, Notice, status};
use crate::store::{InFile, Reply, Request, Saved, Slot, Store};
use crate::system::today;

pub(super) struct Session {
    saved: Saved,
    /// Where its puzzle stands, if that is from a file in the library.
    place: Option<PlaceInFile>,
    store: Store,
    aids: Aids,
    words: Keymap,
    /// What came of the last command.
    feedback: Option<Feedback>,
    /// The games that were last read out, which `open` counts among.
    listed: Vec<Slot>,
    lines: Vec<String>,
}

impl Session {
    pub(super) fn open(saved: Saved, mut store: Store) -> Self {
        let aids = store.settings().aids();
        let lines = store.take_troubles().iter().map(crate::session::words::trouble).collect();
        let words = Keymap::of_words(order::WORDS);
        let mut session = Self {
            saved,
            place: None,
            store,
            aids,
            words,
            feedback: None,
            listed: Vec::new(),
            lines,
        };
        session.take_up_game();
        session.say("Type board to hear it, r1c3 4 to place a digit, or help.");
        session
    }

    /// Gives whatever could not be saved.
    pub(super) fn close(mut self) -> Vec<crate::store::Trouble> {
        self.save();
        self.store.report_unwritten()
    }

    pub(super) fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    pub(super) fn take_lines(&mut self) -> Vec<String> {
        mem::take(&mut self.lines)
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.saved.game.apply(Command::PassTime(time));
    }

    pub(super) fn obey(&mut self, order: Order) {
        let game = &self.saved.game;
        let read_out = match order {
            Order::ReadCell(cell) => CellSet::of(cell),
            Order::ReadHouse(house) => house.cells(),
            Order::ReadDigit(digit) => game.digits().cells_with(digit),
            Order::ReadBoard | Order::Status => CellSet::ALL,
            _ => CellSet::EMPTY,
        };
        match order {
            Order::Play(command) => self.play(command),
            Order::Nothing if game.hint().is_some() => self.play(Command::Hint(Focus::default())),
            Order::ToggleNotes(cell, _) if game.digits()[cell].is_some() => {
                self.say(format!("Notes go in empty cells. {}", readout::cell(game, cell)));
            }
            Order::ToggleNotes(cell, digits) => {
                for digit in digits {
                    self.feedback = self.apply(Command::ToggleNote(
                        CellSet::of(cell),
                        digit,
                        NoteKind::Ordinary,
                    ));
                }
                self.save();
                self.say(readout::cell(&self.saved.game, cell));
            }
            Order::ReadCell(cell) => self.say(readout::cell(game, cell)),
            Order::ReadHouse(house) => {
                self.say(format!(
                    "{} {}",
                    readout::house(game, house),
                    readout::missing(game, house)
                ));
            }
            Order::ReadDigit(digit) => self.lines.extend(readout::digit(game, digit)),
            Order::ReadBoard => {
                let rows = House::all().filter(|house| house.kind() == HouseKind::Row);
                self.lines.extend(rows.map(|row| readout::house(game, row)));
            }
            Order::Status => self.say(readout::status(game, self.place.as_ref())),
            Order::Review if game.is_solved() => {
                self.lines.extend(text::review::in_full(game, &Review::of(game)))
            }
            Order::Review => self.say(text::review::TOO_EARLY),
            Order::New(level) => {
                let kind = GameKind::Level(level.unwrap_or(game.level()));
                self.start(game::deal(kind, rand::random(), GameId(rand::random())));
            }
            Order::Daily(day, _) if day.date(today()) > today() => {
                self.say("That day has not come.")
            }
            Order::Daily(day, level) => {
                let kind = GameKind::Daily(level.unwrap_or(game.level()), day.date(today()));
                self.start(game::deal(kind, 0, GameId(0)));
            }
            Order::Games(most) => self.list_games(most),
            Order::Open(number) => self.open_listed(number),
            Order::Next => match self.find_in_file().and_then(|found| found.next) {
                Some((_, position)) => self.start(game::import(&position, GameId(rand::random()))),
                None => self.say("No puzzle of a file follows this one."),
            },
            Order::Help => self.lines.extend(order::HELP.map(String::from)),
            Order::Nothing | Order::Quit => {}
        }
        self.lines.extend(readout::conflicts(&self.saved.game, read_out));
    }

    fn start(&mut self, game: Result<Game, impl ToString>) {
        match game {
            Ok(game) => self.leave_for(Request::OpenOr(Box::new(game.into()))),
            Err(error) => self.say(format!("{}.", error.to_string())),
        }
    }

    fn list_games(&mut self, most: usize) {
        self.save();
        self.request(Request::List);
        let untold = self.listed.len().saturating_sub(most);
        self.listed.truncate(most);
        self.request(Request::Describe(self.listed.clone()));
        if untold > 0 {
            self.say(format!("Type games all for {untold} more."));
        }
        self.say("Type open and a number to take one up.");
    }

    fn open_listed(&mut self, number: usize) {
        match number.checked_sub(1).and_then(|index| self.listed.get(index)) {
            Some(&slot) if slot == self.saved.slot => self.say("That is this game."),
            Some(&slot) => self.leave_for(Request::Open(slot)),
            None => self.say("No game has that number. Type games to hear them."),
        }
    }

    fn leave_for(&mut self, opening: Request) {
        self.save();
        self.request(opening);
    }

    fn switch_to(&mut self, saved: Saved) {
        if saved.slot != self.saved.slot && !self.saved.game.is_over() {
            self.say("Your other game is kept.");
        }
        self.saved = saved;
        self.feedback = None;
        self.take_up_game();
    }

    fn take_up_game(&mut self) {
        self.apply(Command::SetAids(self.aids));
        self.save();
        self.place = self.find_in_file().map(|found| found.place);
        self.say(readout::status(&self.saved.game, self.place.as_ref()));
        self.say_conflicts();
    }

    fn find_in_file(&self) -> Option<InFile> {
        self.store.find_in_file(&self.saved.game.puzzle().givens())
    }

    fn play(&mut self, command: Command) {
        let command = command.after(self.feedback);
        let was_solved = self.saved.game.is_solved();
        let cell = match command {
            Command::Place(candidate) => Some(candidate.cell),
            Command::Erase(cells) => cells.only(),
            _ => None,
        };
        let fills_notes = matches!(command, Command::FillNotes | Command::RefillNotes);
        let said_before = self.lines.len();
        let digits_before = self.saved.game.digits();
        self.feedback = self.apply(command);
        self.save();

        let game = &self.saved.game;
        if game.is_solved() && was_solved {
            return self.say("This game is solved. Type new, review or undo.");
        }
        let is_refused = matches!(self.feedback, Some(Feedback::IsGiven(_)));
        self.lines.extend(cell.filter(|_| !is_refused).map(|cell| readout::cell(game, cell)));
        self.say_feedback();
        if let Some(Feedback::Undid(_, Some(cell)) | Feedback::Redid(_, Some(cell))) = self.feedback
        {
            self.say(readout::cell(&self.saved.game, cell));
        }
        self.say_hint();
        if self.saved.game.digits() != digits_before {
            self.say_conflicts();
        }
        if self.saved.game.is_solved() {
            self.say(format!("{} Type review, or new.", status::solved(&self.saved.game)));
        } else if self.lines.len() == said_before {
            self.say(if fills_notes { "All notes are filled in." } else { "Nothing changed." });
        }
    }

    /// There is no other thread, so a hint is found here and now.
    fn apply(&mut self, command: Command) -> Option<Feedback> {
        let mut outcome = self.saved.game.apply(command);
        if let Some((coach, focus)) = outcome.search {
            let found =
                Command::HintFound { board: Box::new(*coach.board()), routes: coach.hints(focus) };
            outcome = self.saved.game.apply(found);
        }
        if outcome.milestone == Some(Milestone::Won) {
            self.request(Request::Add(Record::Win(Win::of(&self.saved.game, today()))));
            self.request(Request::Add(Record::Review(Reviewed::of(
                &Review::of(&self.saved.game),
                today(),
            ))));
        }
        outcome.feedback
    }

    fn say_feedback(&mut self) {
        let Some(feedback) = self.feedback else { return };
        self.say(Notice::of(feedback, &self.words).text);
        if let Feedback::Mistakes(cells)
        | Feedback::MarkedWrong(cells)
        | Feedback::NoSolution(cells) = feedback
            && cells.len() > 1
        {
            self.say(format!("They are in {}.", and(cells)));
        }
    }

    fn say_hint(&mut self) {
        let Some(hint) = self.saved.game.hint() else { return };
        let mut words = HintText::of(hint, &self.words);
        // On a screen the clue stays in view. Here it has just been said.
        if hint.route().is_some_and(|route| route.stage() == Stage::Where) {
            words.paragraphs.remove(0);
        }
        let next = hint
            .route()
            .map(|route| format!("Hint again to {}.", text::hint::next_in_words(route)));
        self.lines.push(words.run_together());
        self.lines.extend(next);
    }

    fn say_conflicts(&mut self) {
        let game = &self.saved.game;
        self.lines.extend(readout::conflicts(game, CellSet::ALL));
        self.lines.extend(status::full_but_wrong(game, &self.words).map(|notice| notice.text));
    }

    fn save(&mut self) {
        self.request(Request::Save(Box::new(self.saved.clone())));
    }

    fn request(&mut self, request: Request) {
        for reply in self.store.serve(request) {
            match reply {
                Reply::Trouble(trouble) => self.say(crate::session::words::trouble(&trouble)),
                Reply::Opened(saved) | Reply::Resumed(saved) => self.switch_to(*saved),
                Reply::Listed { slots, .. } => self.listed = slots,
                Reply::Described(listings) => {
                    for (number, listing) in (1..).zip(&listings) {
                        self.say(format!("{number}: {}", readout::listing(listing)));
                    }
                }
                _ => {}
            }
        }
    }
}
