//! `ninefold review`, on games played in a pty.
#![cfg(unix)]

mod support;

use std::process::Command;

use serde_json::{Value, json};
use support::{CLASSIC, Home};

fn digits(home: &Home) -> Vec<Value> {
    let review: Value = serde_json::from_str(&home.run(&["review", "--json"], "").out).unwrap();
    review["digits"].as_array().unwrap().clone()
}

#[test]
fn without_a_game_there_is_a_message() {
    let output = Home::new().run(&["review"], "");
    assert_eq!((output.status, output.err.trim()), (2, "ninefold: no game has been played yet"));
}

#[test]
fn every_digit_is_listed_and_practice_is_passed_over() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send("ll1ulll8HHHH");
    game.wait_for(" 2 of 51");
    game.quit();
    let mut practice = home.open(&["play", "--practice", "pointing"]);
    practice.wait_for("Practice 1 of 5");
    practice.quit();

    let mut digits = digits(&home);
    assert!(digits.iter_mut().all(|digit| digit["ms"].take().is_u64()));
    assert_eq!(
        digits[..2],
        [
            json!({"cell": "r1c3", "digit": 1, "ms": null, "kind": "wrong", "technique": null}),
            json!({"cell": "r1c6", "digit": 8, "ms": null, "kind": "found", "technique": "hidden-single"}),
        ]
    );
    assert_eq!((digits.len(), &digits[2]["kind"]), (3, &json!("helped")));
    let words = home.run(&["review"], "").out;
    assert!(
        words.starts_with(CLASSIC)
            && words.contains("Unfinished")
            && words.contains("r1c3=1 was wrong")
    );
}

#[test]
fn a_round_is_resumed_and_is_never_among_the_saved_games() {
    let home = Home::new();
    home.play_classic().quit();
    let mut game = home.open(&["play", "--practice", "pointing"]);
    game.wait_for("Practice 1 of 5");
    game.send("HHHH\r");
    game.wait_for("Practice 2 of 5");
    game.quit();
    let mut game = home.open(&[]);
    game.wait_for("Practice 2 of 5");
    game.send("g");
    game.wait_for("Easy");
    assert!(!game.text().contains("in play"));
    game.send("\r");
    game.wait_for("0 of 51");
    game.quit();
    assert_eq!(home.path().join(".local/share/ninefold/practice").read_dir().unwrap().count(), 0);
}

#[test]
fn a_game_from_version_1_is_reviewed_without_times() {
    let home = Home::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1/data");
    let share = home.path().join(".local/share");
    std::fs::create_dir_all(&share).unwrap();
    assert!(
        Command::new("cp")
            .args(["-R", fixture])
            .arg(share.join("ninefold"))
            .status()
            .unwrap()
            .success()
    );
    let mut game = home.open(&[]);
    game.wait_for("q quit");
    game.send("g");
    game.select("Daily easy");
    game.wait_for("V review");
    game.send("Vl");
    game.wait_for("r1c");
    game.quit();
    let digits = digits(&home);
    assert!(!digits.is_empty() && digits.iter().all(|digit| digit["ms"].is_null()));
}
