//! Tests of pasting puzzles, the picker, the editor, and copying a position.

use super::*;
use crate::engine::logic::Level;
use crate::play::diagnosis::Diagnosis;

/// Returns a puzzle that differs from the one in play: the classic one, turned half way round.
fn other() -> String {
    CLASSIC.chars().rev().collect()
}

/// Puts a space after each character, so that `press` takes each as a key.
fn typed(line: &str) -> String {
    line.chars().flat_map(|cell| [cell, ' ']).collect()
}

#[test]
fn a_paste_opens_the_picker_and_is_not_read_as_keys() {
    let mut app = after("o");
    send(&mut app, Event::Paste(format!("q S N 123\n{}", other())));
    assert!(
        matches!(app.overlay(), Some(Overlay::Picker(_)))
            && app.context.game().history().is_blank()
    );
    press(&mut app, "Esc");
    assert!(matches!(app.overlay(), Some(Overlay::Settings(_))));
    send(&mut app, Event::Paste(other()));
    press(&mut app, "Enter");
    assert_eq!(app.context.game().digits().to_string(), other());
}

#[test]
fn a_paste_that_is_no_puzzle_says_why() {
    for (text, cause) in [
        ("qS".to_owned(), "no puzzle"),
        (CLASSIC[1..].to_owned(), "80 cells"),
        ("1\n".repeat(600_000), "1 MB"),
    ] {
        let mut app = app();
        send(&mut app, Event::Paste(text));
        assert!(app.overlay().is_none() && app.context.alerts.concat().contains(cause));
    }
}

#[test]
fn a_digit_entered_in_a_pasted_game_can_be_changed() {
    let mut app = app();
    send(&mut app, Event::Paste(format!(":0000:x:{}:::", CLASSIC.replacen("53.", "53+4", 1))));
    press(&mut app, "Enter l l 2");
    assert_eq!(app.context.game().digits()[R1C3], Digit::new(2));
}

#[test]
fn the_picker_rates_only_what_is_near_and_jumps_to_a_number() {
    let puzzles = Vec::from_iter((100..1000).map(|number| format!("{number:.<81}")));
    let mut app = app();
    send(&mut app, Event::Paste(puzzles.join("\n")));
    let rated = |app: &App, index: usize| {
        app.context.diagnoses.of(&puzzles[index].parse::<Grid>().unwrap().into()).is_some()
    };
    assert!(rated(&app, 20) && !rated(&app, 700));
    press(&mut app, "7 0 1");
    assert!(
        rated(&app, 700)
            && matches!(app.overlay(), Some(Overlay::Picker(picker)) if picker.puzzles().index() == 700)
    );
}

#[test]
fn backspace_in_the_picker_takes_back_a_figure() {
    for (keys, number) in
        [("2 0", 20), ("2 Backspace", 2), ("2 5 Backspace", 2), ("2 Backspace 3", 3)]
    {
        let mut app = app();
        send(&mut app, Event::Paste(format!("{CLASSIC}\n").repeat(30)));
        press(&mut app, keys);
        let Some(Overlay::Picker(picker)) = app.overlay() else { panic!() };
        assert_eq!(picker.puzzles().index() + 1, number, "{keys}");
    }
}

#[test]
fn a_puzzle_with_a_typo_is_typed_in_mended_and_played() {
    let mut app = after(&format!("e {} Enter", typed(&other().replacen("97.", "975", 1))));
    let Some(Overlay::Editor(editor)) = app.overlay() else { panic!() };
    assert!(
        editor.has_refused()
            && matches!(
                app.context.diagnoses.of(&app.context.draft.grid().into()),
                Some(Diagnosis::Unsolvable { .. })
            )
    );
    press(&mut app, "Esc e j l l l Delete");
    assert_eq!(
        app.context.diagnoses.of(&app.context.draft.grid().into()),
        Some(&Diagnosis::Unique(Level::Easy))
    );
    press(&mut app, "Enter");
    assert_eq!(app.context.game().digits().to_string(), other());
}

#[test]
fn blanks_backspace_gaps_and_undo_change_the_editors_draft() {
    let start =
        |keys: &str| after(&format!("e {keys}")).context.draft.grid().to_string()[..5].to_owned();
    let keys =
        ["1 Space 0 4", "1 2 Backspace 3", "1 2 3 h h ]", "1 2 3 h h [", "1 2 X u", "1 2 u u r"];
    assert_eq!(keys.map(start), ["1..4.", "13...", "1.23.", "13...", "12...", "1...."]);
}

#[test]
fn json_carries_every_kind_of_note_and_hodoku_only_eliminations() {
    use crate::engine::format::Format;
    let played = after("l l Alt+1 j C 7 C a Alt+4");
    let position = played.context.game().position();
    assert!(Format::Hodoku.text(&position).ends_with(":423::"));
    let mut app = app();
    send(&mut app, Event::Paste(Format::Json.text(&position)));
    press(&mut app, "Enter");
    assert_eq!(app.context.game().grid(), played.context.game().grid());
}

#[test]
fn copying_offers_the_puzzle_and_then_the_position() {
    let copied = |effects: Vec<Effect>| {
        effects
            .into_iter()
            .find_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None })
    };
    let mut app = after("l l 4");
    assert_eq!(copied(press(&mut app, "y")).unwrap(), CLASSIC);
    assert!(copied(press(&mut app, "j")).unwrap().contains("| 5 "));
    for _ in 0..5 {
        let text = copied(press(&mut app, "j")).unwrap();
        assert_eq!(
            crate::engine::format::parse(&text)[0].as_ref().unwrap().digits(),
            app.context.game().digits()
        );
    }
}

#[test]
fn a_puzzle_pasted_in_the_editor_replaces_the_draft_and_can_be_undone() {
    let mut app = after("e 7");
    send(&mut app, Event::Paste(other()));
    assert!(matches!(app.overlay(), Some(Overlay::Editor(_))));
    assert_eq!(app.context.draft.grid().to_string(), other());
    press(&mut app, "u");
    assert_eq!(app.context.draft.grid().filled().len(), 1);
}
