//! The world outside: terminal modes, signals, threads, the clock and the event loop.

mod input;
mod modes;
mod signals;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::{App, Effect, Event};
use crate::ui::{self, Theme};
use modes::Modes;

/// A terminal can go away without a signal. The loop wakes this often to notice.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// All that can wake the loop. Every thread sends on the one channel.
enum Message {
    Event(Event),
    /// The screen's size or content can no longer be trusted.
    Repaint,
    /// The process was stopped and is running again.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a process"))]
    Continued,
}

/// Runs the game until the player quits or the terminal goes away.
pub(crate) fn run(app: App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    signals::forward(sender.clone())?;
    let modes = Modes::enter()?;
    input::forward(sender.clone());
    let screen = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    // Dropping a `Terminal` prints its errors, which aborts the process if the terminal has gone.
    let terminal = ManuallyDrop::new(Terminal::new(screen)?);
    let mut session =
        Session { app, theme: Theme::dark(), terminal, modes, sender, clock: Instant::now() };
    session.run(&messages)
}

struct Session {
    app: App,
    theme: Theme,
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    modes: Modes,
    sender: Sender<Message>,
    /// When the app was last told the time.
    clock: Instant,
}

impl Session {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        self.draw()?;
        loop {
            let wait = self.app.next_change().map_or(HEARTBEAT, |wait| wait.min(HEARTBEAT));
            let first = messages.recv_timeout(wait).ok();
            if first.is_none() && !io::stdout().is_terminal() {
                return Ok(());
            }
            let mut changed = self.tell_time();
            // Keys that came in a burst share one frame.
            for message in first.into_iter().chain(messages.try_iter()) {
                changed = true;
                if self.handle(message)?.is_break() {
                    return Ok(());
                }
            }
            if changed {
                self.draw()?;
            }
        }
    }

    fn tell_time(&mut self) -> bool {
        let passed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        // The loop never sleeps this long, so the process or the machine was stopped.
        let stopped = passed > 2 * HEARTBEAT;
        !stopped && self.app.advance(passed)
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Event(event) => {
                for effect in self.app.update(event) {
                    if self.carry_out(effect)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            Message::Repaint => self.repaint()?,
            Message::Continued => self.resume()?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<ControlFlow<()>> {
        match effect {
            Effect::Quit => return Ok(ControlFlow::Break(())),
            Effect::Work(job) => {
                let sender = self.sender.clone();
                thread::spawn(move || sender.send(Message::Event(Event::Done(job.run()))).is_ok());
            }
            Effect::Suspend => {
                self.modes.leave();
                signals::stop_until_continued()?;
                self.resume()?;
            }
        }
        Ok(ControlFlow::Continue(()))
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
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        let mut viewport = Default::default();
        self.terminal
            .draw(|frame| viewport = ui::draw(&self.app, &self.theme, frame.buffer_mut()))?;
        self.app.fit(viewport);
        Ok(())
    }
}
