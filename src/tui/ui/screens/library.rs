//! Paints the library: its tabs, and its lists of games and of files.

use ratatui::layout::{Constraint, Layout, Rect};

use super::calendar;
use crate::play::keys::Action;
use crate::play::text::{clock, grouped, status};
use crate::store::Listing;
use crate::tui::app::screens::game_list::GameList;
use crate::tui::app::screens::library::{Library, LibraryTab};
use crate::tui::app::{Context, Target};
use crate::tui::ui::dialog::{Body, Dialog};
use crate::tui::ui::list::{self, ListRow};
use crate::tui::ui::painter::Painter;
use crate::tui::ui::prose::{Prose, shortened};
use crate::tui::ui::theme::Element;

const TABS: [&str; 3] = ["Saved games", "Daily", "Files"];
/// The least height of the dialog's body, including the row of tabs. It is the same for every tab,
/// so that the box keeps its size.
const LEAST_HEIGHT: usize = 14;

pub(super) fn draw(screen: &Library, painter: &mut Painter) {
    let mut dialog = Dialog::new(painter, "Library", 56);
    match screen.tab {
        _ if screen.is_deleting() => {
            write_deleting_footer(screen.tab, painter.context, &mut dialog.footer)
        }
        LibraryTab::Games => write_games_footer(&screen.games, painter.context, &mut dialog.footer),
        LibraryTab::Daily => {
            calendar::write_footer(&screen.calendar, painter.context, &mut dialog.footer)
        }
        LibraryTab::Files => dialog.footer.text(
            Element::Muted,
            "A file of puzzles is kept here once you open it: ninefold play FILE",
        ),
    }
    if painter.geometry.has_wide_panel() {
        dialog.footer.pad_to(2);
    }
    let longest =
        screen.games.slots.choices().items().len().max(screen.files.choices().items().len());
    let Body { area, bar_column } = dialog.open(painter, LEAST_HEIGHT.max(longest + 2));
    let [tabs, area] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)])
        .spacing(u16::from(area.height > 10))
        .areas(area);
    draw_tabs(screen.tab, painter, tabs);

    let context = painter.context;
    match screen.tab {
        LibraryTab::Daily => calendar::draw(&screen.calendar, painter, area),
        LibraryTab::Games => {
            let slots = screen.games.slots.choices();
            let row = |index: usize| match context.listings.of(slots.items()[index]) {
                Some(listing) => game_row(index, listing, area.width, context),
                None => ListRow::item(index, "…", ""),
            };
            list::draw_long(painter, slots.items().len(), row, slots.index(), area, bar_column);
        }
        LibraryTab::Files => {
            let files = screen.files.choices().items();
            let row = |index: usize| {
                let count = format!("{} puzzles", grouped(files[index].count as u64));
                ListRow::item(index, &files[index].name, count)
            };
            list::draw_long(
                painter,
                files.len(),
                row,
                screen.files.choices().index(),
                area,
                bar_column,
            );
        }
    }
}

fn draw_tabs(shown: LibraryTab, painter: &mut Painter, row: Rect) {
    let areas = Layout::horizontal([Constraint::Fill(1); 3]).split(row);
    for (index, (&area, name)) in areas.iter().zip(TABS).enumerate() {
        let element = if index == shown as usize { Element::Chosen } else { Element::Muted };
        let mut tab = painter.prose(area.width);
        tab.centred(element, name);
        painter.text(tab, area);
        painter.add_target(area, Target::Tab(index));
    }
}

fn write_deleting_footer(tab: LibraryTab, context: &Context, footer: &mut Prose) {
    let [confirm, undo] =
        [Action::Confirm, Action::Undo].map(|action| context.settings.keymap.symbol(action));
    footer.text(Element::Bad, &format!("{confirm} deletes it; {undo} brings it back."));
    if tab == LibraryTab::Files {
        footer.text(Element::Muted, "Its games stay, and so does your own file.");
    }
}

fn write_games_footer(games: &GameList, context: &Context, footer: &mut Prose) {
    match games.selected().and_then(|slot| context.listings.of(slot)).map(|listing| &listing.game) {
        Some(Err(reason)) => footer.text(Element::Warning, &reason.to_string()),
        _ if context.session.is_saving_failing() => {
            footer.text(Element::Bad, "Saving fails now, and is tried again every second.")
        }
        _ => footer.text(Element::Muted, "Every move is saved as you play."),
    }
}

fn game_row(index: usize, listing: &Listing, width: u16, context: &Context) -> ListRow {
    let won = context
        .records()
        .win(listing.slot.0)
        .filter(|_| listing.game.as_ref().is_ok_and(|game| game.is_over));
    let day = match won.map_or(listing.played, |win| win.date) {
        _ if listing.slot == context.session.slot() && !context.game().is_over() => {
            "in play".to_owned()
        }
        day if day == context.session.today() => "today".to_owned(),
        day => day.to_string(),
    };
    let Ok(game) = &listing.game else { return ListRow::item(index, "Cannot be opened", day) };
    let state =
        if game.is_over { "done".to_owned() } else { format!("{}/{}", game.filled, game.to_fill) };
    let mut label = format!("{:14}{state:>5}{:>8}", status::title(game), clock(game.elapsed));
    if let Some(source) = status::source(game, listing.place.as_ref()) {
        // A long name is shortened to leave room for the day, which matters more.
        let room = usize::from(width).saturating_sub(label.len() + day.len() + 7);
        label = format!("{label}  {}", shortened(&source, room));
    }
    ListRow::item(index, label, day)
}
