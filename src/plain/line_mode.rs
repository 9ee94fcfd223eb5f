//! Turns each order into calls on the session, carries out its tasks at once, and says what came of it.

use std::mem;
use std::time::Duration;

use jiff::civil::Date;

use super::order::{self, Order, OrderError};
use super::readout;
use crate::engine::coach::{Focus, WhyNot};
use crate::engine::grid::{Candidate, Cell, CellSet, House, HouseKind};
use crate::engine::logic::words::and;
use crate::play::game::{Command, Feedback, GameKind, Hint, Stage};
use crate::play::keys::Keymap;
use crate::play::text::hint::HintText;
use crate::play::text::{self, Notice, status};
use crate::session::{News, Session, Task, words};
use crate::store::{Reply, Request, Saved, Slot, Store, Trouble};

pub(super) struct LineMode {
    session: Session,
    store: Store,
    /// Names commands where the game's messages would name keys.
    words: Keymap,
    /// The games that were last read out, which `open` counts among.
    listed: Vec<Slot>,
    lines: Vec<String>,
}

impl LineMode {
    /// New puzzles are made from `seed`.
    pub(super) fn open(saved: Saved, mut store: Store, today: Date, seed: u64) -> Self {
        let mut session = Session::new(saved, store.settings().aids(), seed);
        session.set_today(today);
        session.set_in_view(true);
        let lines = store.take_troubles().iter().map(words::trouble).collect();
        let words = Keymap::of_words(order::WORDS);
        let mut mode = Self { session, store, words, listed: Vec::new(), lines };
        mode.catch_up();
        mode.introduce_game();
        mode.say("Type board to hear it, r1c3 4 to place a digit, or help.");
        mode
    }

    /// Saves, and gives whatever could not be written.
    pub(super) fn close(mut self) -> Vec<Trouble> {
        for request in self.session.save_request().into_iter().chain(self.session.last_requests()) {
            self.store.serve(request);
        }
        self.store.report_unwritten()
    }

    pub(super) fn take_lines(&mut self) -> Vec<String> {
        mem::take(&mut self.lines)
    }

    pub(super) fn pass_time(&mut self, time: Duration, today: Date) {
        self.session.set_today(today);
        self.session.pass_time(time);
        if self.store.has_unwritten() {
            self.session.add_task(Task::Store(Request::Retry));
        }
        self.catch_up();
    }

    pub(super) fn answer(&mut self, order: Result<Order, OrderError>) {
        if !matches!(order, Ok(Order::Play(_))) {
            self.session.drop_question();
        }
        match order {
            Ok(order) => self.obey(order),
            Err(error) => self.say(error.to_string()),
        }
    }

    fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    fn obey(&mut self, order: Order) {
        let game = self.session.game();
        let today = self.session.today();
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
            Order::WhyThatDigit(cell) => {
                let written = match (cell, game.hint()) {
                    (Some(cell), _) => game.digits()[cell].map(|digit| Candidate { cell, digit }),
                    (None, Some(Hint::WrongDigits(_))) => game.digit_in_doubt(Cell::FIRST),
                    (None, _) => None,
                };
                match written {
                    Some(written) => self.play(Command::WhyNot(written)),
                    None => self.say("Name a cell and a digit, as in why r1c3 1."),
                }
            }
            Order::ReadCell(cell) => self.say(readout::cell(game, cell)),
            Order::ReadHouse(house) => {
                let [cells, missing] = [readout::house(game, house), readout::missing(game, house)];
                self.say(format!("{cells} {missing}"));
            }
            Order::ReadDigit(digit) => self.lines.extend(readout::digit(game, digit)),
            Order::ReadBoard => {
                let rows = House::all().filter(|house| house.kind() == HouseKind::Row);
                self.lines.extend(rows.map(|row| readout::house(game, row)));
            }
            Order::Status => self.say_status(),
            Order::Review => match self.session.review() {
                Some(review) => self.lines.extend(text::review::in_full(review)),
                None => self.say(text::review::TOO_EARLY),
            },
            Order::New(level) => self.session.start(GameKind::Level(level.unwrap_or(game.level()))),
            Order::Daily(day, _) if day.date(today) > today => self.say("That day has not come."),
            Order::Daily(day, level) => {
                self.session.start(GameKind::Daily(level.unwrap_or(game.level()), day.date(today)));
            }
            Order::Games(most) => self.list_games(most),
            Order::Open(number) => self.open_listed(number),
            Order::Next => self.open_next_in_file(),
            Order::Help => self.lines.extend(order::HELP.map(String::from)),
            Order::Nothing | Order::Quit => {}
        }
        self.catch_up();
        self.lines.extend(readout::conflicts(self.session.game(), read_out));
    }

    /// Carries out the session's tasks until it has none, and says its news. The feedback to a
    /// command is given back, for the caller to say in its place.
    fn catch_up(&mut self) -> Option<Feedback> {
        while let tasks = self.session.take_tasks()
            && !tasks.is_empty()
        {
            for task in tasks {
                self.carry_out(task);
            }
        }
        let mut feedback = None;
        let mut has_opened_game = false;
        for news in self.session.take_news() {
            has_opened_game |= matches!(news, News::Switched { .. } | News::Resumed);
            match news {
                News::Feedback(latest) => feedback = Some(latest),
                News::Switched { left_unfinished: true } => self.say("Your other game is kept."),
                News::NoPuzzle(error) => self.say(text::alert::no_puzzle(&error)),
                News::Trouble(trouble) => self.say(words::trouble(&trouble)),
                News::Reply(Reply::Listed { slots, .. }) => self.listed = slots,
                News::Reply(Reply::Described(listings)) => {
                    for (number, listing) in (1..).zip(&listings) {
                        self.say(format!("{number}: {}", readout::listing(listing)));
                    }
                }
                _ => {}
            }
        }
        if has_opened_game {
            self.introduce_game();
        }
        feedback
    }

    fn carry_out(&mut self, task: Task) {
        let request = match task {
            Task::Work(job) => return self.session.receive_result(job.run()),
            Task::Store(request) | Task::Ask(request) => request,
            Task::Save => self.session.save_request().unwrap_or(Request::Retry),
        };
        for reply in self.store.serve(request) {
            self.session.receive_reply(reply);
        }
    }

    fn list_games(&mut self, most: usize) {
        self.session.save();
        self.session.add_task(Task::Ask(Request::List));
        self.catch_up();
        let untold = self.listed.len().saturating_sub(most);
        self.listed.truncate(most);
        self.session.add_task(Task::Ask(Request::Describe(self.listed.clone())));
        self.catch_up();
        if untold > 0 {
            self.say(format!("Type games all for {untold} more."));
        }
        self.say("Type open and a number to take one up.");
    }

    fn open_listed(&mut self, number: usize) {
        match number.checked_sub(1).and_then(|index| self.listed.get(index)) {
            Some(&slot) if slot == self.session.slot() => self.say("That is this game."),
            Some(&slot) => self.session.open_saved(slot),
            None => self.say("No game has that number. Type games to hear them."),
        }
    }

    fn open_next_in_file(&mut self) {
        let Some((_, next)) = self.session.in_file().and_then(|found| found.next.clone()) else {
            return self.say("No puzzle of a file follows this one.");
        };
        if let Err(error) = self.session.import(&next) {
            self.say(text::alert::error(&error));
        }
    }

    fn introduce_game(&mut self) {
        self.say_status();
        self.say_conflicts();
    }

    fn say_status(&mut self) {
        let place = self.session.in_file().map(|found| &found.place);
        self.say(readout::status(self.session.game(), place));
    }

    fn play(&mut self, command: Command) {
        let was_solved = self.session.game().is_solved();
        let cell = match command {
            Command::Place(candidate) => Some(candidate.cell),
            Command::Erase(cells) | Command::ToggleNotes(cells, ..) => cells.only(),
            _ => None,
        };
        let fills_notes = matches!(command, Command::FillNotes);
        let said_before = self.lines.len();
        let digits_before = self.session.game().digits();
        self.session.play(command);
        let feedback = self.catch_up();

        let game = self.session.game();
        if game.is_solved() && was_solved {
            return self.say("This game is solved. Type new, review or undo.");
        }
        let is_refused = matches!(feedback, Some(Feedback::IsGiven(_)));
        self.lines.extend(cell.filter(|_| !is_refused).map(|cell| readout::cell(game, cell)));
        if let Some(feedback) = feedback {
            self.say_feedback(feedback);
        }
        self.say_hint();
        if self.session.game().digits() != digits_before {
            self.say_conflicts();
        }
        if self.session.game().is_solved() {
            let headline = self.session.review().map(|review| text::review::headline(review));
            self.say(format!(
                "{} Type review, or new.",
                headline.unwrap_or_else(|| "Solved.".into())
            ));
        } else if self.lines.len() == said_before {
            self.say(if fills_notes { "All notes are filled in." } else { "Nothing changed." });
        }
    }

    fn say_feedback(&mut self, feedback: Feedback) {
        self.say(Notice::of(feedback, &self.words).text);
        match feedback {
            Feedback::Mistakes(cells)
            | Feedback::MarkedWrong(cells)
            | Feedback::NoSolution(cells)
                if cells.len() > 1 =>
            {
                self.say(format!("They are in {}.", and(cells)));
            }
            Feedback::Undid(_, Some(cell)) | Feedback::Redid(_, Some(cell)) => {
                self.say(readout::cell(self.session.game(), cell));
            }
            _ => {}
        }
    }

    fn say_hint(&mut self) {
        let Some(hint) = self.session.game().hint() else { return };
        if let Hint::WhyNot { walk, .. } = hint {
            // Lines stay to be read again, so the whole answer is said at once.
            self.lines.extend(text::why_not::in_full(walk.candidate, &walk.answer));
            if !matches!(walk.answer, WhyNot::Right) {
                self.say("Type hint to rule it out.");
            }
            return self.session.play(Command::SkipAhead);
        }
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
        let game = self.session.game();
        self.lines.extend(readout::conflicts(game, CellSet::ALL));
        self.lines.extend(status::full_but_wrong(game, &self.words).map(|notice| notice.text));
    }
}
