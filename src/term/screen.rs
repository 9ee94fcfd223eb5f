//! The terminal as a place for frames: taken, drawn on, and given back.

use std::io::{self, Write};
use std::mem::{self, ManuallyDrop};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::message::Message;
use super::output::{Outbox, Output};
use super::{display, modes};
use crate::app::App;
use crate::settings::{Switch, ThemeName};
use crate::ui::{self, Display, Painted, Theme};

pub(super) struct TerminalScreen {
    pub(super) output: Output,
    /// Dropping a `Terminal` prints its errors, which aborts the process if the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Outbox>>>,
    display: Display,
    theme: Option<(ThemeName, Theme)>,
    /// Whether the terminal is in the game's modes.
    is_taken: bool,
    has_mouse: bool,
}

impl TerminalScreen {
    pub(super) fn new(sender: &Sender<Message>) -> io::Result<Self> {
        modes::restore_on_panic();
        let output = Output::start(sender);
        Ok(Self {
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output.outbox()))?),
            output,
            display: display::from_environment(),
            theme: None,
            is_taken: false,
            has_mouse: false,
        })
    }

    pub(super) fn is_taken(&self) -> bool {
        self.is_taken
    }

    /// Enters the game's modes, and asks the terminal about itself.
    pub(super) fn take(&mut self) -> io::Result<()> {
        let mut outbox = self.output.outbox();
        modes::enter(&mut outbox)?;
        self.is_taken = true;
        self.has_mouse = false;
        // On other systems the answers would not be picked out of the input.
        if cfg!(unix) {
            if display::can_ask_background(self.display) {
                outbox.write_all(display::BACKGROUND_QUERY)?;
            }
            self.output.send_and_ask();
        }
        self.output.send();
        self.output.drain();
        self.forget_content()
    }

    /// The first half of giving it back. Whatever it has sent by then comes before the next answer.
    pub(super) fn stop_reports(&mut self) {
        modes::stop_reports(&mut self.output.outbox());
        self.output.send();
    }

    pub(super) fn give_back(&mut self) {
        modes::leave_screen(&mut self.output.outbox());
        self.output.hand_over();
        self.output.drain();
        modes::leave_raw_mode();
        self.is_taken = false;
    }

    /// Another job has the terminal, so it must not be touched.
    pub(super) fn lose(&mut self) {
        self.is_taken = false;
    }

    /// `Terminal::clear` would ask for the cursor's position, and the reader thread would take the answer.
    pub(super) fn forget_content(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub(super) fn set_background(&mut self, colour: [u8; 3]) {
        self.display.background = Some(colour);
        self.theme = None;
    }

    /// A terminal that cannot do this has the text on the screen instead.
    pub(super) fn copy(&mut self, text: &str) {
        let _ = crossterm::execute!(self.output.outbox(), CopyToClipboard::to_clipboard_from(text));
    }

    pub(super) fn draw(&mut self, app: &App) -> io::Result<Painted> {
        let wants_mouse = app.context().settings.is_on(Switch::Mouse);
        if mem::replace(&mut self.has_mouse, wants_mouse) != wants_mouse {
            modes::set_mouse(&mut self.output.outbox(), wants_mouse)?;
        }
        let theme = load_theme(&mut self.theme, self.display, app);
        let mut painted = Painted::default();
        // Left showing, the cursor would be seen to jump about as the frame is written.
        self.terminal.hide_cursor()?;
        self.terminal.draw(|frame| {
            painted = ui::draw(app, theme, frame.buffer_mut());
            if let Some(cursor) = painted.cursor {
                frame.set_cursor_position(cursor);
            }
        })?;
        self.output.send();
        Ok(painted)
    }

    /// Finds where everything would be, without sending a frame.
    pub(super) fn measure(&mut self, app: &App) -> Painted {
        let mut buffer = Buffer::empty(self.terminal.get_frame().area());
        ui::draw(app, load_theme(&mut self.theme, self.display, app), &mut buffer)
    }
}

fn load_theme<'a>(
    loaded: &'a mut Option<(ThemeName, Theme)>,
    display: Display,
    app: &App,
) -> &'a Theme {
    let name = app.context().settings.theme;
    loaded.take_if(|(old, _)| *old != name);
    &loaded.get_or_insert_with(|| (name, Theme::new(name, display))).1
}
