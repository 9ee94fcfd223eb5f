//! The real binary in a pty. Times include the pty, and reading the screen back.

use std::fs;
use std::time::{Duration, Instant};

use super::support::{CLASSIC, Home, Pty};
use super::{milliseconds, percentile, report, timed};

const MOVES: usize = 10_000;

pub fn measure() {
    let start = |arguments: &[&str], home: &Home| {
        let launch = |_| timed(|| ready(home.open(arguments)));
        let times = (0..21).map(launch).map(|(mut game, time)| (game.quit(), time).1);
        milliseconds(percentile(times.collect(), 50))
    };
    let home = Home::new();
    report("first frame, new game", start(&["play"], &home), "ms", 30.0);
    let mut game = ready(home.open(&["play", CLASSIC]));
    report("idle, share of a core", idle_percent(&mut game), "%", 1.0);
    report("key to frame, 99th percentile", key_to_frame(&mut game), "ms", 2.0);
    report("new game at any level, slowest", new_game(&mut game), "ms", 50.0);
    report("resident memory, peak", figure(&game, "status", "VmHWM:") / 1024.0, "MB", 15.0);

    let home = Home::new();
    let mut game = ready(home.open(&["play", CLASSIC]));
    game.send("all");
    for (moves, column) in (0..MOVES / 100).zip(["r2c3", "r1c3"].into_iter().cycle()) {
        game.send(&("4242".repeat(25) + if moves % 2 == 0 { "j" } else { "k" }));
        game.wait_until(|game| {
            game.text().lines().nth(2).is_some_and(|line| line.contains(column))
        });
    }
    game.quit();
    report("first frame, resuming 10,000 moves", start(&[], &home), "ms", 50.0);
    let mut game = ready(home.open(&[]));
    report("key to frame after 10,000 moves, 99th percentile", key_to_frame(&mut game), "ms", 2.0);
    report("move to disk after 10,000 moves, slowest", move_to_disk(&mut game, &home), "ms", 200.0);

    let home = Home::new();
    let win = |id: usize| {
        format!(
            r#"{{"version":1,"kind":"win","id":"{id:016x}","date":"2026-01-01","level":"easy","elapsed_ms":9000,"helped":false,"daily":null}}"#
        ) + "\n"
    };
    fs::create_dir_all(home.path().join(".local/share/ninefold")).unwrap();
    fs::write(
        home.path().join(".local/share/ninefold/records.jsonl"),
        (0..10_000).map(win).collect::<String>(),
    )
    .unwrap();
    report("first frame, after 10,000 wins", start(&["play"], &home), "ms", 30.0);
}

/// This terminal never answers about its background, so the game waits its longest.
fn ready(mut game: Pty) -> Pty {
    game.wait_for("q quit");
    game
}

fn settle(game: &mut Pty) {
    while game.receive(Duration::from_millis(5)) {}
}

fn key_to_frame(game: &mut Pty) -> f64 {
    game.send("jjjjllll");
    let press = |round: usize| {
        settle(game);
        let digit = ["5", "7"][round % 2];
        timed(|| {
            game.send(digit);
            game.wait_until(|game| {
                game.screen().cell(10, 28).is_some_and(|cell| cell.contents() == digit)
            });
        })
        .1
    };
    milliseconds(percentile((0..400).map(press).collect(), 99))
}

fn new_game(game: &mut Pty) -> f64 {
    let choose = |(key, level): (&str, &str)| {
        game.send("N");
        game.wait_for("New game");
        timed(|| {
            game.send(key);
            game.wait_until(|game| {
                game.text().contains(level) && game.text().contains("Digits left")
            });
        })
        .1
    };
    let levels = [
        ("6", "Extreme"),
        ("5", "Master"),
        ("4", "Expert"),
        ("3", "Hard"),
        ("2", "Medium"),
        ("1", "Easy"),
    ];
    milliseconds(percentile(levels.map(choose).into(), 100))
}

fn move_to_disk(game: &mut Pty, home: &Home) -> f64 {
    let file = fs::read_dir(home.path().join(".local/share/ninefold/games"))
        .unwrap()
        .flatten()
        .find(|entry| entry.path().extension().is_some_and(|ending| ending == "json"));
    let size = || fs::metadata(file.as_ref().unwrap().path()).unwrap().len();
    let press = |round: usize| {
        std::thread::sleep(Duration::from_millis(100));
        let before = size();
        timed(|| {
            game.send(["1", "2"][round % 2]);
            while size() == before {
                std::thread::sleep(Duration::from_micros(200));
            }
        })
        .1
    };
    milliseconds(percentile((0..20).map(press).collect(), 100))
}

/// After the puzzles for the next game have been made.
fn idle_percent(game: &mut Pty) -> f64 {
    let cpu_nanoseconds = |game: &Pty| -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", game.child.process_id().unwrap()))
            .unwrap()
            .flatten();
        threads
            .map(|thread| {
                figure(game, &format!("task/{}/schedstat", thread.file_name().display()), "")
            })
            .sum()
    };
    std::thread::sleep(Duration::from_secs(2));
    let (before, start) = (cpu_nanoseconds(game), Instant::now());
    std::thread::sleep(Duration::from_secs(10));
    100.0 * (cpu_nanoseconds(game) - before) / start.elapsed().as_nanos() as f64
}

/// The first number after a label, in one of the process's files under /proc.
fn figure(game: &Pty, file: &str, label: &str) -> f64 {
    let text =
        fs::read_to_string(format!("/proc/{}/{file}", game.child.process_id().unwrap())).unwrap();
    text.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}
