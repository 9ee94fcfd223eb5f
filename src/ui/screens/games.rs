use super::clock;
use super::prelude::*;
use crate::app::screens::saved_games::SavedGames;
use crate::store::Listing;

pub(super) fn draw(app: &App, screen: &SavedGames, geometry: &Geometry, canvas: &mut Canvas) {
    let mut page = Page::for_dialog(geometry, 60);
    for (index, Listing { slot, played, game }) in screen.games().items().iter().enumerate() {
        let day =
            if *played == app.context().today { "today".to_owned() } else { played.to_string() };
        let day = if *slot == app.context().slot { "in play".to_owned() } else { day };
        let label = game.as_ref().map_or_else(
            |_| "Cannot be opened".to_owned(),
            |game| {
                let (filled, to_fill) = game.progress();
                let state =
                    if game.is_over() { "done".to_owned() } else { format!("{filled}/{to_fill}") };
                format!(
                    "{:14}{state:>5}{:>8}",
                    crate::text::status::title(game),
                    clock(game.elapsed())
                )
            },
        );
        page.item(screen.games(), index, &label, &day);
    }
    if screen.games().items().is_empty() {
        page.text(
            Element::Muted,
            if screen.is_loading() { "Reading…" } else { "No game is saved." },
        );
    }

    let mut footer = Page::for_dialog(geometry, 60);
    match screen.games().selected().map(|listing| &listing.game) {
        _ if screen.is_deleting() => {
            let key = app.context().settings.keymap.symbol(Action::Erase);
            footer.text(Element::Bad, &format!("{key} again deletes it for good."));
        }
        Some(Err(reason)) => footer.text(Element::Warning, reason),
        _ => footer.text(Element::Muted, "Every move is saved as you play."),
    }
    page.paint_dialog_with(&footer, canvas, geometry, "Saved games");
}
