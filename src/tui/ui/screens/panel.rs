//! The side panel of the game: level and time, and then the controls.

use ratatui::layout::Rect;

use crate::play::game::{GameSummary, NoteKind};
use crate::play::keys::Action;
use crate::play::settings::Switch;
use crate::play::text::{clock, drill, status};
use crate::tui::app::screens::play::{InputMode, PlayScreen};
use crate::tui::ui::board::BoardView;
use crate::tui::ui::buttons::{self, ButtonView};
use crate::tui::ui::geometry::Scale;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

/// What lies behind a dialog. The timer is stopped there, so the digits are hidden.
pub(super) fn draw_backdrop(painter: &mut Painter) {
    painter.board(&BoardView::blank());
    draw_heading(painter);
}

/// Gives the room below it.
pub(super) fn draw_heading(painter: &mut Painter) -> Rect {
    let theme = painter.theme;
    let context = painter.context;
    let panel = painter.geometry.panel;
    let shows_time = context.settings.is_on(Switch::Timer);
    let time = if shows_time { clock(context.game().elapsed()) } else { String::new() };
    let time_width = time.len() as u16;
    let first_line = Rect { height: 1, ..panel };
    painter.add_button(first_line, Action::Menu);

    let mut prose = painter.prose(panel.width);
    if painter.geometry.has_wide_panel() {
        let practice = context.game().drill().map(|drill| drill::title(&drill));
        let title = practice.unwrap_or_else(|| status::title(&context.game().summary()));
        let title = theme.span(Element::Accent, title);
        let rating = context.rating.filter(|_| context.game().drill().is_none());
        let rating =
            theme.span(Element::Muted, rating.map_or(String::new(), |rating| format!(" {rating}")));
        let room = prose.width.saturating_sub(title.width() + rating.width());
        prose.line(vec![title, rating, theme.span(Element::Base, format!("{time:>room$}"))]);
        let time_area = Rect { x: panel.right() - time_width, width: time_width, ..first_line };
        painter.add_button(time_area, Action::Pause);
        let place = context.session.in_file().map(|found| &found.place);
        if context.session.is_saving_failing() {
            prose.text(Element::Bad, "Not being saved");
        } else if let Some(source) = status::source(&context.game().summary(), place) {
            prose.captioned_rule(&source);
        } else {
            prose.rule();
        }
    } else {
        prose.line(theme.span(Element::Accent, context.game().level().title()));
        prose.line(theme.span(Element::Base, time));
        painter.add_button(Rect { y: panel.y + 1, ..first_line }, Action::Pause);
    }
    painter.text(prose, panel)
}

pub(super) fn draw_narrow_controls(play: &PlayScreen, painter: &mut Painter, area: Rect) {
    let context = painter.context;
    let state =
        if context.session.is_saving_failing() { "Unsaved" } else { mode_word(play).unwrap_or("") };
    let mut prose = painter.prose(area.width);
    prose.line(painter.theme.span(Element::Warning, state));
    prose.text(Element::Muted, "Left");
    let room = painter.text(prose, area);
    buttons::draw(
        painter,
        &buttons::keypad(&context.game().digits(), play.chosen_digit(), painter.theme),
        1,
        room,
    );
}

/// Gives the room below them.
pub(super) fn draw_controls(play: &PlayScreen, painter: &mut Painter, area: Rect) -> Rect {
    let context = painter.context;
    let game = context.game();
    let scale = painter.geometry.scale();
    let keypad = buttons::keypad(&game.digits(), play.chosen_digit(), painter.theme);
    let mut room = draw_mode(play, painter, area);
    room = buttons::draw_framed(painter, &keypad, room);
    if context.settings.is_on(Switch::Mouse) && scale != Scale::Small {
        let is_noting = |kind: NoteKind| play.mode() == InputMode::Notes(kind);
        let tools = [
            ButtonView::new("Notes", Action::NotesMode, is_noting(NoteKind::Ordinary)),
            ButtonView::new("Corner", Action::CornerMode, is_noting(NoteKind::Corner)),
            ButtonView::new("Erase", Action::Erase, false),
            ButtonView::new("Undo", Action::Undo, false),
            ButtonView::new("Redo", Action::Redo, false),
            ButtonView::new("Hint", Action::Hint, false),
        ];
        room = buttons::draw_framed(painter, &tools, room);
    }
    if game.drill().is_some() { room } else { draw_progress(painter, room) }
}

fn draw_mode(play: &PlayScreen, painter: &mut Painter, area: Rect) -> Rect {
    let theme = painter.theme;
    let context = painter.context;
    let cells = play.cursor().cells();
    let place =
        cells.only().map_or_else(|| format!("{} cells", cells.len()), |cell| cell.to_string());
    let element = if mode_word(play).is_some() { Element::Warning } else { Element::Muted };
    let mut prose = painter.prose(area.width);
    prose.spread(theme.span(element, mode_in_full(play)), theme.span(Element::Muted, place));
    if let Some(drill) = context.game().drill() {
        prose.gap();
        prose.text(Element::Warning, drill::heading(&drill));
        prose.text(Element::Base, &drill::task(&drill, &context.settings.keymap));
    }
    if play.mode() == InputMode::PickColour || context.game().grid().has_colours() {
        let row = Rect { y: area.y + prose.height(), height: 1, ..area };
        buttons::draw_colours(painter, play.colour(), row);
    }
    prose.gap();
    prose.text(Element::Muted, "Digits left");
    painter.text(prose, area)
}

/// What the digit keys do, in a word, unless it is the usual.
fn mode_word(play: &PlayScreen) -> Option<&'static str> {
    match play.mode() {
        InputMode::ColourNote | InputMode::PickColour => Some("Colour"),
        InputMode::WhyNot => Some("Why?"),
        InputMode::Notes(NoteKind::Ordinary) => Some("Notes"),
        InputMode::Notes(NoteKind::Corner) => Some("Corner"),
        InputMode::Digits => play.chosen_digit().map(|_| "Digit"),
    }
}

fn mode_in_full(play: &PlayScreen) -> String {
    match (play.mode(), play.chosen_digit()) {
        (InputMode::ColourNote, _) => "Which note?".to_owned(),
        (InputMode::WhyNot, _) => "Why not…?".to_owned(),
        (InputMode::PickColour, _) => "Which colour?".to_owned(),
        (InputMode::Digits, None) => "Notes off".to_owned(),
        (InputMode::Notes(NoteKind::Ordinary), None) => "Notes on".to_owned(),
        (InputMode::Notes(NoteKind::Corner), None) => "Corner marks".to_owned(),
        (InputMode::Digits, Some(digit)) => format!("Placing {digit}s"),
        (InputMode::Notes(NoteKind::Ordinary), Some(digit)) => format!("Noting {digit}s"),
        (InputMode::Notes(NoteKind::Corner), Some(digit)) => format!("Marking {digit}s"),
    }
}

fn draw_progress(painter: &mut Painter, area: Rect) -> Rect {
    let theme = painter.theme;
    let context = painter.context;
    let history = context.game().history();
    let GameSummary { filled, to_fill, .. } = context.game().summary();
    let mut prose = painter.prose(area.width);
    let done = prose.width * filled / to_fill.max(1);
    prose.figure("Filled", format!("{filled} of {to_fill}"));
    prose.line(vec![
        theme.span(Element::Accent, "━".repeat(done)),
        theme.span(Element::CellLine, "─".repeat(prose.width - done)),
    ]);
    let is_newcomer = history.is_blank() && context.records().wins().is_empty();
    if let Some(moves) = history.since_bookmark() {
        prose.figure("Since bookmark", moves.to_string());
    } else if is_newcomer && painter.geometry.scale() != Scale::Small {
        if area.height > 5 {
            prose.gap();
        }
        prose.text(Element::Muted, &status::welcome(&context.settings.keymap));
    }
    painter.text(prose, area)
}
