use super::*;
use crate::grid::{Candidate, Cell, Digit};
use crate::testing::classic;

const R1C3: Cell = Cell::at(0, 2);
const R2C3: Cell = Cell::at(1, 2);

fn game() -> Game {
    Game::import(&classic().into(), GameId(1)).unwrap()
}

fn at(cell: Cell, digit: u8) -> Candidate {
    Candidate::new(cell, Digit::new(digit).unwrap())
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = game();
    assert!(!game.place(at(Cell::FIRST, 1)));
    assert!(!game.erase(CellSet::ALL));
    assert!(!game.toggle_note(CellSet::of(Cell::FIRST), Digit::from_index(0)));
    assert!(!game.reveal(Cell::FIRST));
    assert_eq!(game, self::game());
}

#[test]
fn a_digit_leaves_the_notes_of_its_peers_and_undo_returns_it() {
    let mut game = game();
    game.fill_notes(CellSet::ALL);
    assert_eq!(game.grid()[R2C3].notes.to_string(), "247");
    game.place(at(R1C3, 4));
    assert_eq!(game.grid()[R2C3].notes.to_string(), "27");
    game.undo();
    assert_eq!(game.grid()[R2C3].notes.to_string(), "247");
    assert_eq!(game.grid()[R1C3].notes.to_string(), "124");
}

#[test]
fn solve_keeps_the_players_digits_and_is_one_step() {
    let mut game = game();
    game.place(at(R1C3, 4));
    let before = *game.grid();
    assert_eq!(game.solve(), Ok(()));
    assert!(game.is_solved());
    assert_eq!(game.grid()[R1C3].entry.unwrap().author, Author::Player);
    assert_eq!(game.grid()[R2C3].entry.unwrap().author, Author::Helper);
    game.undo();
    assert_eq!(*game.grid(), before);
    assert!(game.help.solved);
}

#[test]
fn solve_changes_nothing_over_a_mistake_until_told_to() {
    let mut game = game();
    game.place(at(R1C3, 2));
    let before = *game.grid();
    assert_eq!(game.solve(), Err(CellSet::of(R1C3)));
    assert_eq!(*game.grid(), before);
    game.solve_over_mistakes();
    assert!(game.is_solved());
    game.undo();
    assert_eq!(*game.grid(), before);
}

#[test]
fn rewind_goes_to_before_the_first_mistake_that_still_stands() {
    let mut game = game();
    game.place(at(R1C3, 1));
    game.place(at(R1C3, 4));
    let sound = *game.grid();
    game.place(at(R2C3, 7));
    game.place(at(Cell::at(4, 4), 5));
    let astray = *game.grid();
    assert_eq!(game.rewind_to_before_mistake(), 2);
    assert_eq!(*game.grid(), sound);
    assert_eq!(game.rewind_to_before_mistake(), 0);
    game.undo();
    assert_eq!(*game.grid(), astray);
}

#[test]
fn a_hint_points_out_a_wrong_digit_and_then_lost_notes() {
    let mut game = game();
    game.toggle_note(CellSet::of(R2C3), Digit::new(7).unwrap());
    game.place(at(R1C3, 1));
    assert!(
        matches!(game.ask_for_hint(), Advice::WrongDigits(cells) if cells == CellSet::of(R1C3))
    );
    game.remove_wrong_digits();
    assert!(matches!(game.ask_for_hint(), Advice::LostNotes(cells) if cells == CellSet::of(R2C3)));
    game.restore_notes(CellSet::of(R2C3));
    assert!(matches!(game.ask_for_hint(), Advice::Ready(_)));
}
