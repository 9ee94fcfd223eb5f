use super::play;
use super::prelude::*;
use crate::app::screens::new_game::{Choice, NewGame};

pub(super) fn draw(app: &App, dialog: &NewGame, layout: &Layout, canvas: &mut Canvas) {
    play::draw_backdrop(app, layout, canvas);
    let mut page = Page::for_dialog(layout, 45);
    for (index, choice) in dialog.list.items.iter().enumerate() {
        let label = match choice {
            Choice::Puzzle => "A new puzzle",
            Choice::Restart => "Restart this one",
        };
        page.item(index == dialog.list.index, label, "");
    }
    page.paint_dialog(canvas, layout, "New game");
}
