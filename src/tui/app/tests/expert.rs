//! Tests of the tools for fast play, such as selections, digit-first input, colours and bookmarks.

use super::*;
use crate::engine::grid::Candidate;
use crate::play::game::Colour;
use crate::tui::app::screens::play::InputMode;

fn notes(app: &App, row: usize, column: usize) -> String {
    app.context.game().grid()[Cell::at(row, column)].notes.to_string()
}

#[test]
fn the_cursor_jumps_by_box_and_to_empty_cells() {
    let cell = |keys| after(keys).play().cursor().cell.to_string();
    assert_eq!(
        ["Tab", "Tab Tab Tab", "Shift+Tab", "j ] ] ]", "["].map(cell),
        ["r1c3", "r1c6", "r9c7", "r5c1", "r7c7"]
    );
}

#[test]
fn digit_first_writes_cell_after_cell() {
    let app = after("f 4 Tab Space n Tab Space Tab Space Space");
    assert_eq!(app.context.game().digits()[R1C3], Digit::new(4));
    assert_eq!([notes(&app, 0, 3), notes(&app, 0, 5)], ["4", ""]);
    assert_eq!(filled(&after("f 4 Tab Space Space")), 30);
    assert_eq!(after("f Esc").play().chosen_digit(), None);
}

#[test]
fn a_selection_is_noted_together_and_dropped_by_moving_on() {
    let app = after("l l Shift+Right Shift+Right 2 l 6");
    assert_eq!([notes(&app, 0, 2), notes(&app, 0, 3), notes(&app, 0, 4)], ["2", "2", ""]);
    assert_eq!(app.context.game().digits()[Cell::at(0, 5)], Digit::new(6));
}

#[test]
fn dragging_over_cells_selects_them_for_a_note() {
    let mut app = app();
    for (gesture, column) in
        [(Gesture::Click, 5), (Gesture::Drag, 5), (Gesture::Drag, 6), (Gesture::Drag, 7)]
    {
        send(&mut app, Event::Pointer(gesture, Some(Target::Cell(Cell::at(0, column)))));
    }
    press(&mut app, "9");
    assert_eq!([5, 6, 7, 8].map(|column| notes(&app, 0, column)), ["9", "9", "9", ""]);
}

#[test]
fn a_cell_takes_the_picked_colour_and_loses_it_on_a_second_press() {
    let colour = |keys| after(keys).context.game().grid()[Cell::FIRST].colour;
    assert_eq!(
        ["x", "i 3 x", "x i 2 x", "x x", "x Z"].map(colour),
        [Some(Colour::Circle), Some(Colour::Square), Some(Colour::Triangle), None, None]
    );
    assert!(!after("l l z 4 Alt+4").context.game().grid().has_colours());
    assert_eq!(after("z Esc").play().mode(), InputMode::Digits);
}

#[test]
fn colouring_a_note_lasts_for_one_digit() {
    let app = after("l l z 4 Right z 2 l l 8");
    let grid = app.context.game().grid();
    assert_eq!(
        [grid[R1C3].note_colours[3], grid[Cell::at(0, 3)].note_colours[1]],
        [Some(Colour::Circle); 2]
    );
    assert_eq!((filled(&app), grid[Cell::at(0, 5)].digit()), (31, Digit::new(8)));
}

#[test]
fn corner_marks_are_selected_tidied_erased_and_undone_like_notes() {
    let marks = |keys: &str| {
        let grid = *after(&format!("l l C Shift+Down 4 2 C k {keys}")).context.game().grid();
        assert!(grid.notes().is_empty());
        [R1C3, Cell::at(1, 2)].map(|cell| grid[cell].corner_marks.to_string()).join(",")
    };
    assert_eq!(["", "4", "4 u", "0", "u"].map(marks), ["24,24", ",2", "24,24", ",24", "4,4"]);
}

#[test]
fn a_click_with_a_modifier_adds_to_the_selection_or_takes_from_it() {
    let mut app = after("l l");
    for column in [5, 8, 6, 8] {
        send(&mut app, Event::Pointer(Gesture::AddClick, Some(Target::Cell(Cell::at(0, column)))));
    }
    press(&mut app, "9");
    assert_eq!([2, 5, 6, 8].map(|column| notes(&app, 0, column)), ["9", "9", "9", ""]);
}

#[test]
fn a_right_click_toggles_the_note_under_it_and_a_left_one_only_moves() {
    let mut app = after("a");
    let place = |digit| Some(Target::Note(Candidate::new(R1C3, Digit::new(digit).unwrap())));
    for (gesture, digit) in
        [(Gesture::RightClick, 2), (Gesture::RightClick, 9), (Gesture::Click, 1)]
    {
        send(&mut app, Event::Pointer(gesture, place(digit)));
    }
    assert_eq!((notes(&app, 0, 2), app.play().cursor().cell), ("149".into(), R1C3));
}

#[test]
fn the_singles_are_filled_as_one_step_of_help_and_never_over_a_mistake() {
    assert_eq!(filled(&after("s")), 30);
    assert_eq!(filled(&after("s j s")), 30);
    let app = after("s s");
    assert!(app.context.game().is_solved() && app.context.records().wins().is_empty());
    assert!(after(&format!("{}s s", "Tab R ".repeat(26))).context.records().wins()[0].helped);
    assert_eq!(app.context.game().help().hints, 1);
    assert_eq!(filled(&after("s s u")), 30);
    for keys in ["l l 2 s s", "a l l Alt+4 s s"] {
        let app = after(keys);
        assert!(filled(&app) <= 31 && app.context.game().hint().is_some(), "{keys}");
    }
}

#[test]
fn a_bookmark_is_returned_to_again_and_again_and_can_be_undone() {
    let marked = *after("l l 4").context.game().grid();
    assert_eq!(*after("l l 4 B j 7 a G").context.game().grid(), marked);
    assert_eq!(*after("l l 4 B j 7 G 2 x G").context.game().grid(), marked);
    assert_eq!(filled(&after("l l 4 B j 7 G u")), 32);
    assert!(notice(&after("l l 4 B u G")).starts_with("There is no bookmark"));
}

#[test]
fn the_key_bar_offers_a_tool_only_while_it_is_in_use() {
    for (keys, action) in
        [("x", Action::ClearColours), ("B a", Action::Return), ("f", Action::DigitFirst)]
    {
        let key_hints = |app: App| {
            app.key_hints().iter().any(|hint| hint.keys == HintedKeys::One(action.into()))
        };
        assert!(key_hints(after(keys)) && !key_hints(app()));
    }
}

#[test]
fn watching_leaves_the_game_untouched_and_bounds_the_work_of_a_frame() {
    // This puzzle is made to defeat the textbook order: its solution's first row is 987654321.
    let mut app = app_with(
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    );
    let before = app.context.game().clone();
    press(&mut app, &format!("W {}", "k ".repeat(12)));
    assert!(app.advance(Duration::from_secs(1)));
    let Some(Overlay::Watch(watch)) = app.overlay() else { panic!() };
    assert!((50_000..=200_000).contains(&(watch.stepper.placements + watch.stepper.backtracks)));
    press(&mut app, "p");
    assert!(!app.advance(Duration::from_secs(1)));
    press(&mut app, "Esc");
    assert!(app.overlay().is_none() && *app.context.game() == before);
}
