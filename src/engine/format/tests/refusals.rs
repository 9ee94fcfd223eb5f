//! What cannot be read for certain is refused, with its cause.

use super::*;

#[test]
fn what_is_nearly_a_puzzle_is_an_error_and_its_neighbours_are_read() {
    let (grid, drawn) = (plain(CLASSIC), Format::Grid.text(&classic().into()));
    let cases = [
        (CLASSIC[1..].to_owned(), "80 cells"),
        (CLASSIC[..30].to_owned(), "30 cells"),
        (format!("{},{}", &CLASSIC[1..], solution()), "80 cells"),
        (format!("{CLASSIC}1"), "82 cells"),
        (CLASSIC.replacen('7', "\x1b", 1), r"'\u{1b}' at character 5"),
        ("5.3E+80,5.34679E+80".into(), "spreadsheet"),
        ("5,3E+80;5,34679E+80".into(), "spreadsheet"),
        (grid[10..].to_owned(), "8 rows"),
        (format!("{grid}{}", &grid[..10]), "10 rows"),
        (grid.replacen("8...6...3", "8...6..3", 1), "8 cells in a row"),
        (grid.replacen("8...6...3", "8...6..q3", 1), "\"q\""),
        (drawn.replacen("| 8 . . | . 6 . | . . 3 |\n", "", 1), "8 rows"),
        (each(rows(CLASSIC, "", ","), |_, row| row).replacen('7', "#N/A", 1), "\"#N/A\""),
        (
            plain(&CLASSIC.replace('.', "0")).replace("\n000", "\n").replace("\n0", "\n"),
            "8 cells in a row",
        ),
        (each(rows(CLASSIC, "", "\t"), |_, row| row.trim_end().to_owned()), "5 cells in a row"),
        ("1...\n..2.\n.3..\n...4".into(), "4x4"),
        ("1.3...".repeat(6), "6x6"),
        ("3x3x:a5zzz1".into(), "Diagonal"),
        ("3x3#12345".into(), "random seed"),
        ("{\"kind\": [\"http://ipuz.org/crossword#1\"]}".into(), "a crossword"),
        ("{\"cages\": [{\"value\": 7}], \"puzzle\": []}".into(), "Killer"),
    ];
    for (text, cause) in cases {
        let found = read(format!("{grid}\n{text}\n\n{grid}"));
        assert!(
            found.len() == 3 && found[0] == CLASSIC && found[2] == CLASSIC,
            "{text}\n{found:?}"
        );
        assert!(found[1].starts_with("line 1") && found[1].contains(cause), "{text}\n{found:?}");
    }
    assert_eq!(read("Just words.\n\n# and a comment"), ["no puzzle found"]);
}

#[test]
fn limits_are_refused_by_name() {
    assert_eq!(read("1".repeat((1 << 20) + 1)), ["line 1: a line is over the limit of 1 MB"]);
    assert!(read("[".repeat(100_000) + &"]".repeat(100_000))[0].contains("nested"));
    assert!(read(format!("<opensudoku>{}", "<a>".repeat(100_000)))[0].contains("nested"));
    let endless = std::io::Read::chain(&b"[\n"[..], std::io::repeat(b' '));
    assert!(
        Reader::new(endless).flatten().next().unwrap().unwrap_err().to_string().contains("64 MB")
    );
    // A document may be all on one line, however long.
    assert_eq!(
        read(format!("[{}]", vec![format!("\"{CLASSIC}\""); 15_000].join(","))).len(),
        15_000
    );
}

#[test]
fn an_empty_column_that_may_be_margin_is_refused() {
    let puzzle = Grid::from_fn(|cell| classic()[cell].filter(|_| cell.column() != 8)).to_string();
    let with_margin = |blank| each(rows(&puzzle, blank, ","), |_, row| format!(",{row}"));
    assert_eq!(
        read(with_margin("")),
        [
            "line 1: there is no telling which empty columns belong to the puzzle; write 0 in its blank cells"
        ]
    );
    assert_eq!(read(with_margin("0")), [&*puzzle]);
}

#[test]
fn an_empty_row_that_may_be_margin_is_refused() {
    let puzzle = Grid::from_fn(|cell| classic()[cell].filter(|_| cell.row() != 8)).to_string();
    let with_margin = |blank| format!(",,,,,,,,\n{}", rows(&puzzle, blank, ",").join("\n"));
    assert_eq!(
        read(with_margin("")),
        [
            "line 1: there is no telling which empty rows belong to the puzzle; write 0 in its blank cells"
        ]
    );
    assert_eq!(read(with_margin("0")), [&*puzzle]);
}
