//! Tests that erasing or overtyping a digit restores the notes that it removed.

use proptest::prelude::*;

use super::*;
use crate::engine::testing::config;

const R2C2: Cell = Cell::at(1, 1);

fn note(cell: Cell, value: u8, kind: NoteKind) -> Command {
    Command::ToggleNotes(CellSet::of(cell), DigitSet::of(digit(value)), kind)
}

fn erase(cell: Cell) -> Command {
    Command::Erase(CellSet::of(cell))
}

/// Returns the classic game after these commands.
fn after(commands: impl IntoIterator<Item = Command>) -> Game {
    let mut game = game();
    for command in commands {
        apply(&mut game, command);
    }
    game
}

#[test]
fn erasing_a_digit_gives_back_its_cells_list_and_keeps_the_eliminations() {
    let before = after([Command::FillNotes, note(R2C3, 2, NoteKind::Ordinary)]);
    let mut game = before.clone();
    apply(&mut game, place(R1C3, 2));
    apply(&mut game, erase(R1C3));
    assert_eq!(game.grid()[R1C3].notes.to_string(), "124");
    assert_eq!(game.grid(), before.grid());
}

#[test]
fn overtyping_a_digit_gives_back_notes_by_hand_and_corner_marks() {
    let game = after([
        note(R2C3, 7, NoteKind::Ordinary),
        note(R2C2, 7, NoteKind::Corner),
        note(R2C2, 4, NoteKind::Corner),
        place(R1C3, 7),
        place(R1C3, 4),
    ]);
    assert_eq!(game.grid()[R2C3].notes.to_string(), "7");
    assert_eq!(game.grid()[R2C2].corner_marks.to_string(), "7");
}

#[test]
fn a_note_that_two_digits_cover_comes_back_when_both_have_gone() {
    let mut game =
        after([note(R2C3, 2, NoteKind::Corner), place(R1C3, 2), place(R2C2, 2), erase(R1C3)]);
    assert!(game.grid()[R2C3].corner_marks.is_empty());
    apply(&mut game, erase(R2C2));
    assert_eq!(game.grid()[R2C3].corner_marks.to_string(), "2");
}

#[test]
fn a_list_made_after_a_digit_gains_that_digit_when_it_is_erased() {
    let game = after([place(R1C3, 2), Command::FillNotes, erase(R1C3)]);
    assert_eq!(game.grid()[R2C3].notes.to_string(), "247");
}

#[test]
fn notes_that_the_player_has_cleared_stay_away() {
    for clearing in [erase(R2C3), Command::ClearNotes] {
        let game = after([Command::FillNotes, place(R1C3, 2), clearing, erase(R1C3)]);
        assert!(game.grid()[R2C3].notes.is_empty());
    }
}

#[test]
fn clearing_all_notes_is_one_step_of_undo_and_keeps_the_digits() {
    let before = after([Command::FillNotes, note(R2C3, 2, NoteKind::Corner), place(R1C3, 4)]);
    let mut game = before.clone();
    assert_eq!(apply(&mut game, Command::ClearNotes), Some(Feedback::ClearedNotes));
    assert_eq!(game.grid(), after([place(R1C3, 4)]).grid());
    apply(&mut game, Command::Undo);
    assert_eq!(game.grid(), before.grid());
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_digits_typed_and_then_erased_in_any_order_leave_the_grid_as_it_was(
        fills_notes: bool,
        marks in prop::collection::vec((0..27usize, 1..=9u8, 0..3u8), 0..120),
        typed in prop::collection::vec((0..27usize, 1..=9u8), 1..12),
        order in Just(Vec::from_iter(0..27usize)).prop_shuffle(),
    ) {
        let mut game = after(fills_notes.then_some(Command::FillNotes));
        for (index, value, kind) in marks {
            let cell = Cell::from_index(index);
            apply(&mut game, match kind {
                0 => note(cell, value, NoteKind::Ordinary),
                1 => note(cell, value, NoteKind::Corner),
                _ => Command::ColourNotes(CellSet::of(cell), digit(value), Colour::Square),
            });
        }
        let before = *game.grid();
        for (index, value) in typed {
            apply(&mut game, place(Cell::from_index(index), value));
        }
        for cell in order.into_iter().map(Cell::from_index) {
            if game.digits()[cell].is_some() {
                apply(&mut game, erase(cell));
            }
        }
        prop_assert_eq!(*game.grid(), before);
    }
}
