//! Being a good guest in a terminal: modes, signals, colours and odd input.
#![cfg(unix)]

mod support;

use std::time::Duration;

use support::{BINARY, CLASSIC, Home, PATIENCE, Pty};

fn exported(home: &Home) -> String {
    home.run(&["export", "--to", "hodoku"], "").out
}

fn play_with(home: &Home, environment: &[(&str, &str)]) -> Pty {
    let mut game = home.open_program(BINARY, &["play", CLASSIC], environment);
    game.wait_for("q quit");
    game
}

#[test]
fn every_way_of_ending_saves_and_restores() {
    for ending in ["q", "\x03", "TERM", "INT", "HUP"] {
        let home = Home::new();
        let mut game = home.play_classic();
        assert!(!game.is_restored());
        game.send("ll4");
        game.wait_for(" 1 of 51");
        if ending.len() == 1 {
            game.send(ending)
        } else {
            game.signal(ending)
        }
        assert!(game.finish().success() && game.is_restored(), "{ending:?}");
        assert!(exported(&home).contains("53+4"), "{ending:?}");
    }
}

#[test]
fn a_closed_terminal_ends_the_process_with_the_game_saved() {
    use std::io::{Read, Write};
    let home = Home::new();
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut child = pty.slave.spawn_command(home.pty_command(BINARY, &["play", CLASSIC])).unwrap();
    let (mut screen, mut keyboard) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut seen = Vec::new();
    for (keys, awaited) in [("", "quit"), ("ll4p", "Paused")] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !String::from_utf8_lossy(&seen).contains(awaited) {
            let mut bytes = [0; 4096];
            let count = screen.read(&mut bytes).unwrap();
            seen.extend(&bytes[..count]);
        }
    }
    drop((screen, keyboard, pty));
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    assert!(ended.recv_timeout(PATIENCE).unwrap().success());
    assert!(exported(&home).contains("53+4"));
}

#[test]
fn suspending_gives_the_terminal_back_and_continuing_repaints() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send("ll4\x1a");
    game.wait_until(|game| !game.screen().alternate_screen());
    assert!(exported(&home).contains("53+4"));
    // A continue that comes before the stop is lost, so it is repeated.
    while !game.text().contains("q quit") {
        game.signal("CONT");
        game.receive(Duration::from_millis(100));
    }
    game.send("S");
    game.wait_for("Solved");
    game.quit();
    assert!(game.is_restored());
    assert!(!game.has_written("\x1b[6n"), "asking for the cursor would hang");
}

#[test]
fn colours_fit_the_terminal() {
    let home = Home::new();
    assert!(play_with(&home, &[]).has_written("48;2;"));
    let indexed = play_with(&home, &[("COLORTERM", "")]);
    assert!(indexed.has_written("48;5;") && !indexed.has_written("8;2;"));
    let plain = play_with(&home, &[("NO_COLOR", "1")]);
    assert!(!plain.has_written("8;5;") && !plain.has_written("8;2;"));
    let reversed = |row, column| plain.screen().cell(row, column).unwrap().inverse();
    assert!(reversed(1, 4) && !reversed(1, 10));
}

#[test]
fn a_late_answer_about_the_background_changes_the_theme_and_loses_no_key() {
    let home = Home::new();
    let mut game = home.play_classic();
    assert!(game.has_written("\x1b]11;?"));
    game.send("l\x1b]11;rgb:ffff/ffff/fafa\x07l4");
    game.wait_for(" 1 of 51");
    game.wait_until(|game| game.has_written("48;2;251;251;248"));
    game.quit();
    assert!(exported(&home).contains(&CLASSIC.replacen("53.", "53+4", 1)));
}

#[test]
fn ascii_writes_nothing_else() {
    let home = Home::new();
    let mut game = home.open(&["--ascii"]);
    game.wait_for("q quit");
    game.send("aHHH");
    game.wait_for("place it");
    assert!(game.bytes.is_ascii());
}

#[test]
fn backspace_as_0x08_alt_digits_and_clicks_arrive() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send("ll4\x08\x1b2");
    game.wait_for("₂");
    game.send("\x1b[<0;17;4M\x1b[<0;17;4m7");
    game.wait_for("r2c3");
    game.quit();
    assert!(exported(&home).contains("53..7....6.+7"));
}

#[test]
fn a_long_paste_arrives_whole_and_none_of_it_acts() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send(&format!("\x1b[200~qS{}\x1b[201~", format!("\r{CLASSIC}").repeat(300)));
    game.wait_for("Open 1 of 300?");
    game.wait_for("easy");
    game.send("\x1b");
    game.wait_for(" 0 of 51");
}

#[test]
fn copying_uses_osc_52_and_shows_the_text() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send("y");
    game.wait_for(&CLASSIC[..80]);
    assert!(game.has_written("\x1b]52;c;NTMuLjcu"));
}

#[test]
fn a_flood_of_keys_does_not_stall() {
    let home = Home::new();
    let mut game = home.play_classic();
    game.send(&("l".repeat(3000) + "S"));
    game.wait_for("Solved");
}

#[test]
fn a_full_disk_is_a_warning_and_spares_the_last_save() {
    let home = Home::new();
    let mut game =
        home.open_program("sh", &["-c", "ulimit -f 2; exec \"$0\" play $1", BINARY, CLASSIC], &[]);
    game.wait_for("q quit");
    game.send("ll4");
    while !exported(&home).contains("53+4") {}
    game.send(&"12".repeat(300));
    game.wait_for("Not being saved");
    game.quit();
    assert_eq!(home.run(&["export"], "").status, 0);
}
