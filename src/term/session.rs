//! The event loop: event, update, effects, draw.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::{self, ManuallyDrop};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::modes::Modes;
use super::store_thread::StoreThread;
use super::{Message, display, input, signals, spawn};
use crate::app::{App, Effect, Event};
use crate::settings::{Switch, ThemeName};
use crate::store::Store;
use crate::ui::{self, Display, Painted, Theme};

/// A terminal can go away without a signal. The loop wakes this often to notice.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// How long the first frame waits to hear the background. A later answer changes the theme then.
const BACKGROUND_WAIT: Duration = Duration::from_millis(12);
/// The longest that a flood of input may put off a frame.
const LONGEST_BURST: Duration = Duration::from_millis(30);

pub(super) fn has_terminal() -> bool {
    io::stdout().is_terminal()
}

pub(super) struct Session {
    app: App,
    /// Dropping a `Terminal` prints its errors, which aborts the process if the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    display: Display,
    theme: Option<(ThemeName, Theme)>,
    painted: Painted,
    /// Whether the screen is behind the app.
    stale: bool,
    /// Whether the disk is.
    unsaved: bool,
    quitting: bool,
    /// When the app was last told the time.
    clock: Instant,
    sender: Sender<Message>,
    store: StoreThread,
    modes: Modes,
}

impl Session {
    pub(super) fn open(
        mut app: App,
        mut store: Store,
        sender: Sender<Message>,
    ) -> io::Result<Self> {
        signals::forward(&sender)?;
        let modes = Modes::enter()?;
        input::forward(&sender);
        let screen = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let alerts = store.take_alerts();
        for alert in &alerts {
            app.alert(alert.clone());
        }
        Ok(Self {
            store: StoreThread::start(store, alerts, &sender),
            app,
            terminal: ManuallyDrop::new(Terminal::new(screen)?),
            display: display::from_environment(),
            theme: None,
            painted: Painted::default(),
            stale: true,
            unsaved: false,
            quitting: false,
            clock: Instant::now(),
            sender,
            modes,
        })
    }

    pub(super) fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let asked = display::ask_background(self.display)?;
        let mut next =
            messages.recv_timeout(if asked { BACKGROUND_WAIT } else { Duration::ZERO }).ok();
        if let Some(answer) = next.take_if(|message| matches!(message, Message::Background { .. }))
        {
            self.handle(answer)?;
        }
        self.draw()?;
        self.update(Event::Started)?;
        while has_terminal() {
            self.tell_time()?;
            let deadline = Instant::now() + LONGEST_BURST;
            while let Some(message) = next {
                self.handle(message)?;
                if self.quitting {
                    return Ok(());
                }
                next = (Instant::now() < deadline).then(|| messages.try_recv().ok()).flatten();
            }
            self.draw()?;
            if mem::take(&mut self.unsaved) {
                self.save();
            }
            next = messages
                .recv_timeout(self.app.next_change().map_or(HEARTBEAT, |wait| wait.min(HEARTBEAT)))
                .ok();
        }
        Ok(())
    }

    /// Saves, waits for the disk, and gives the warnings of the session.
    pub(super) fn close(&mut self) -> Vec<String> {
        self.save();
        self.modes.leave();
        self.store.flush()
    }

    fn save(&self) {
        self.app.save_request().into_iter().for_each(|request| self.store.request(request));
    }

    fn tell_time(&mut self) -> io::Result<()> {
        let passed = mem::replace(&mut self.clock, Instant::now()).elapsed();
        // The loop never sleeps this long, so the process or the machine was stopped.
        let stopped = passed > 2 * HEARTBEAT;
        self.stale |= !stopped && self.app.advance(passed);
        self.update(Event::Today(jiff::ZonedDateTime::now().date()))
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(event) => {
                self.stale = true;
                self.update(event)?;
            }
            Message::Mouse(mouse) => {
                // A click means what is drawn under it, so the screen must be up to date.
                self.draw()?;
                let target = self.painted.target_at(mouse.column, mouse.row);
                if let Some(gesture) = input::gesture(mouse) {
                    self.handle(Message::Event(Event::Pointer(gesture, target)))?;
                }
            }
            Message::Background { light } => {
                (self.display.light, self.theme, self.stale) = (light, None, true)
            }
            Message::Repaint => self.repaint()?,
            Message::Continued => self.resume()?,
            Message::Suspend => self.carry_out(Effect::Suspend)?,
            Message::Quit => self.quitting = true,
            Message::Panicked => {
                return Err(io::Error::other("the game ended on an internal error"));
            }
        }
        Ok(())
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        self.app.update(event).into_iter().try_for_each(|effect| self.carry_out(effect))
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Quit => self.quitting = true,
            Effect::Save => self.unsaved = true,
            Effect::Store(request) => self.store.request(request),
            Effect::Open(request) => {
                for reply in self.store.ask(request) {
                    self.update(Event::Stored(reply))?;
                }
            }
            // A terminal that cannot do this has the text on the screen instead.
            Effect::Copy(text) => {
                drop(crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)))
            }
            Effect::Work(job) => {
                spawn(&self.sender, |sender| {
                    drop(sender.send(Message::Event(Event::Done(job.run()))))
                });
            }
            Effect::Suspend => {
                self.save();
                self.store.flush();
                self.modes.leave();
                signals::stop_until_continued()?;
                self.resume()?;
            }
        }
        Ok(())
    }

    fn resume(&mut self) -> io::Result<()> {
        self.clock = Instant::now();
        self.modes.reenter()?;
        self.repaint()
    }

    /// `Terminal::clear` would ask for the cursor's position, and the reader thread would take the answer.
    fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        self.stale = true;
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        if !mem::take(&mut self.stale) {
            return Ok(());
        }
        let name = self.app.context().settings.theme;
        self.theme.take_if(|(loaded, _)| *loaded != name);
        let (_, theme) = self.theme.get_or_insert_with(|| (name, Theme::new(name, self.display)));
        self.modes.set_mouse(self.app.context().settings.is_on(Switch::Mouse))?;
        self.terminal
            .draw(|frame| self.painted = ui::draw(&self.app, theme, frame.buffer_mut()))?;
        self.app.fit(self.painted.viewport);
        Ok(())
    }
}

/// This is what saves the game when the loop panics.
impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}
