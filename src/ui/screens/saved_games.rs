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
    let games = screen.games();
    let mut dialog = Dialog::new(painter, "Saved games", 60);
    match games.selected().map(|listing| &listing.game) {
        _ if screen.is_deleting() => {
            let key = context.settings.keymap.symbol(Action::Erase);
            dialog.footer.text(Element::Bad, &format!("{key} again deletes it for good."));
        }
        Some(Err(reason)) => dialog.footer.text(Element::Warning, reason),
        _ => dialog.footer.text(Element::Muted, "Every move is saved as you play."),
    }
    let count = games.items().len();
    if count == 0 {
        let note = if screen.is_loading() { "Reading…" } else { "No game is saved." };
        return dialog.show_list(painter, vec![ListRow::Note(note.into())], 0);
    }
    let body = dialog.open(painter, count);
    let row = |index: usize| row(index, &games.items()[index], context);
    list::draw_long(painter, count, row, games.index(), body.area, body.bar_column);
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
    let (filled, to_fill) = game.progress();
    let state = if game.is_over() { "done".to_owned() } else { format!("{filled}/{to_fill}") };
    let label = format!("{:14}{state:>5}{:>8}", status::title(game), clock(game.elapsed()));
    ListRow::item(index, label, day)
}
