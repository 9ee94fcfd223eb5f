//! The batch commands, through pipes.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::{CLASSIC, Home, SOLUTION, run};

fn empty() -> String {
    ".".repeat(81)
}

fn clashing() -> String {
    CLASSIC.replacen("..", "7.", 1)
}

#[test]
fn solve_gives_a_line_a_puzzle_and_the_worst_status() {
    let fine = run(&["solve", CLASSIC], "");
    assert_eq!((fine.status, fine.out), (0, format!("{SOLUTION}\n")));
    let mixed = run(&["solve"], format!("{}\n{CLASSIC}\n{}", empty(), clashing()));
    assert_eq!((mixed.status, mixed.out), (1, format!("multiple\n{SOLUTION}\nnone\n")));
}

#[test]
fn first_gives_a_solution_of_a_grid_that_has_several() {
    let first = run(&["solve", "--first", &empty()], "");
    assert_eq!(first.status, 0);
    assert!(!first.out.contains('.'));
    assert_eq!(run(&["solve"], first.out.clone()).out, first.out);
}

#[test]
fn a_bad_line_or_file_is_named_and_the_rest_are_answered() {
    let output = run(
        &["solve", "missing\x1b[2J.txt", "-"],
        format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[1..]),
    );
    assert_eq!((output.status, output.out), (2, format!("{SOLUTION}\n{SOLUTION}\n")));
    assert!(output.err.contains("standard input: line 2: 80 cells"), "{}", output.err);
    assert!(output.err.contains(r"missing\u{1b}[2J.txt") && !output.err.contains('\x1b'));
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let puzzles = [CLASSIC.to_owned(), empty(), clashing()];
    let picks = || (0..5000usize).map(|index| index.count_ones() as usize % 3);
    let input: String = picks().map(|pick| format!("{}\n", puzzles[pick])).collect();
    let expected: String =
        picks().map(|pick| format!("{}\n", [SOLUTION, "multiple", "none"][pick])).collect();
    for threads in ["1", "4"] {
        assert!(run(&["solve", "--threads", threads], input.clone()).out == expected);
    }
}

#[test]
fn a_program_that_writes_one_puzzle_and_waits_gets_its_answer() {
    for threads in ["1", "2"] {
        let home = Home::new();
        let mut command = home.command(&["solve", "--threads", threads]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_mut().unwrap(), "{CLASSIC}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    std::fs::write(home.path().join("many"), format!("{CLASSIC}\n").repeat(20_000)).unwrap();
    let mut child = home
        .command(&["solve", "many"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
