//! The list of saved games.

use crate::app::Context;
use crate::app::screens::saved_games::SavedGames;
use crate::keys::Action;
use crate::store::Listing;
use crate::text::{clock, status};
use crate::ui::dialog::Dialog;
use crate::ui::list::{self, ListRow};
use crate::ui::painter::Painter;
use crate::ui::theme::Element;

pub(super) fn draw(screen: &SavedGames, painter: &mut Painter) {
    let context = painter.context;
    let slots = screen.slots();
    let mut dialog = Dialog::new(painter, "Saved games", 60);
    match slots.selected().and_then(|&slot| screen.listing(slot)).map(|listing| &listing.game) {
        _ if screen.is_deleting() => {
            let confirm = context.settings.keymap.symbol(Action::Confirm);
            let undo = context.settings.keymap.symbol(Action::Undo);
            dialog
                .footer
                .text(Element::Bad, &format!("{confirm} deletes it; {undo} brings it back."));
        }
        Some(Err(reason)) => dialog.footer.text(Element::Warning, reason),
        _ if context.save_failed => {
            dialog.footer.text(Element::Bad, "Saving fails now, and is tried again every second.");
        }
        _ => dialog.footer.text(Element::Muted, "Every move is saved as you play."),
    }
    let count = slots.items().len();
    if count == 0 {
        let note = if screen.is_loading() { "Reading…" } else { "No game is saved." };
        return dialog.show_list(painter, vec![ListRow::Note(note.into())], 0);
    }
    let body = dialog.open(painter, count);
    let row = |index: usize| match screen.listing(slots.items()[index]) {
        Some(listing) => row(index, listing, context),
        None => ListRow::item(index, "…", ""),
    };
    list::draw_long(painter, count, row, slots.index(), body.area, body.bar_column);
}

fn row(index: usize, listing: &Listing, context: &Context) -> ListRow {
    let day = if listing.slot == context.slot {
        "in play".to_owned()
    } else if listing.played == context.today {
        "today".to_owned()
    } else {
        listing.played.to_string()
    };
    let Ok(game) = &listing.game else { return ListRow::item(index, "Cannot be opened", day) };
    let state =
        if game.is_over { "done".to_owned() } else { format!("{}/{}", game.filled, game.to_fill) };
    let label = format!("{:14}{state:>5}{:>8}", status::title(game), clock(game.elapsed));
    ListRow::item(index, label, day)
}
