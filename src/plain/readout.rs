//! The board, in words that read well aloud.

use jiff::civil::Date;

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::logic::words::{and, capitalised, counted};
use crate::play::game::{Author, Game, GameSummary, PlaceInFile};
use crate::play::text::{clock, status};
use crate::store::Listing;

pub(super) fn cell(game: &Game, cell: Cell) -> String {
    let state = game.grid()[cell];
    let Some(entry) = state.entry else {
        let notes = status::notes(cell, state.notes, state.corner_marks);
        let ruled_out = status::ruled_out(cell, game.grid().struck_out().digits_at(cell));
        let sentences = [format!("{cell} is empty")].into_iter().chain(notes).chain(ruled_out);
        return Vec::from_iter(sentences).join(". ") + ".";
    };
    let author = match entry.author {
        Author::Given => "a given",
        Author::Player => "yours",
        Author::Helper => "from help",
    };
    format!("{cell} is {}, {author}.", entry.digit)
}

/// A semicolon follows each three cells, where a voice pauses.
pub(super) fn house(game: &Game, house: House) -> String {
    let digits = game.digits();
    let word = |cell: Cell| digits[cell].map_or("blank".to_owned(), |digit| digit.to_string());
    let words = Vec::from_iter(house.cells().iter().map(word));
    let threes = Vec::from_iter(words.chunks(3).map(|three| three.join(" ")));
    format!("{}: {}.", capitalised(&house.to_string()), threes.join("; "))
}

pub(super) fn missing(game: &Game, house: House) -> String {
    let placed: DigitSet =
        house.cells().iter().filter_map(|cell| game.grid()[cell].digit()).collect();
    if placed == DigitSet::ALL {
        "Complete.".to_owned()
    } else {
        format!("Missing {}.", and(!placed))
    }
}

/// Where it stands, and then its places in each box that lacks it. The player's notes, which may be
/// wrong, do not narrow those.
pub(super) fn digit(game: &Game, digit: Digit) -> Vec<String> {
    let cells = game.digits().cells_with(digit);
    let stands =
        if cells.is_empty() { "nowhere yet".to_owned() } else { format!("in {}", and(cells)) };
    let mut lines = vec![format!("{digit} stands {stands}.")];
    for house in House::all().filter(|house| house.kind() == HouseKind::Box) {
        let places = game.grid().candidates()[digit] & house.cells();
        if !places.is_empty() {
            lines.push(format!("In {house} it can go in {}.", and(places)));
        } else if !house.cells().intersects(cells) {
            lines.push(format!("In {house} it has no place."));
        }
    }
    lines
}

/// The clashes that any of these cells is in.
pub(super) fn conflicts(game: &Game, cells: CellSet) -> Vec<String> {
    let conflicts = game.digits().conflicts().into_iter().filter(|it| it.cells.intersects(cells));
    conflicts.map(|conflict| format!("Conflict: {conflict}.")).collect()
}

pub(super) fn status(game: &Game, place: Option<&PlaceInFile>) -> String {
    let summary = game.summary();
    let progress = if game.is_solved() { status::solved(game) } else { progress(&summary) };
    format!("{}. {progress}", title(&summary, place))
}

pub(super) fn listing(listing: &Listing) -> String {
    match &listing.game {
        Ok(game) => {
            let title = title(game, listing.place.as_ref());
            format!("{title}. {} Played {}.", progress(game), date(listing.played))
        }
        Err(reason) => format!("This one cannot be opened. {reason}"),
    }
}

fn title(game: &GameSummary, place: Option<&PlaceInFile>) -> String {
    let title = status::title(game);
    match (game.daily, place) {
        (Some(day), _) => format!("{title} for {}", date(day)),
        (None, Some(place)) => format!("{title}, number {} of {}", place.number, place.file),
        (None, None) => title,
    }
}

fn progress(game: &GameSummary) -> String {
    let time = clock(game.elapsed);
    if game.is_over {
        return format!("Solved in {time}.");
    }
    format!("{} to fill. Time {time}.", counted(game.to_fill - game.filled, "cell"))
}

fn date(day: Date) -> String {
    day.strftime("%-d %B %Y").to_string()
}
