//! Tests of reading and writing a player's digits and notes.

use super::*;

#[test]
fn givens_are_kept_apart_from_digits_and_notes() {
    let (r1c3, r2c3) = (Cell::at(0, 2), Cell::at(1, 2));
    let started = CLASSIC.replacen("53.", "534", 1);
    let marks = {
        let grid: Grid = started.parse().unwrap();
        let cells = Vec::from_iter(Cell::all().map(|cell| {
            grid[cell].map_or(
                if cell == r2c3 { "27".into() } else { grid.allowed(cell).to_string() },
                |digit| digit.to_string(),
            )
        }));
        cells.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect::<String>()
    };
    let triples: String = CLASSIC
        .chars()
        .enumerate()
        .map(|(index, cell)| match (index, cell) {
            (2, _) => "4|0|1|".into(),
            (11, _) => "0|66|1|".into(),
            (_, '.') => "0|0|1|".into(),
            _ => format!("{cell}|0|0|"),
        })
        .collect();
    let wiki: String = CLASSIC
        .chars()
        .enumerate()
        .map(|(index, cell)| match (index, cell) {
            (2, _) => "0d".into(),
            (11, _) => "2c".into(),
            _ => format!("0{}", cell.to_digit(10).unwrap_or(0)),
        })
        .collect();
    let widened = |more: &str| {
        let fields = Vec::from_iter(triples.split_terminator('|'));
        String::from_iter(
            fields.chunks(3).map(|it| format!("{}|{}|{more}{}|", it[0], it[1], it[2])),
        )
    };
    let sources = [
        format!(":0000:x:{}:111::", CLASSIC.replacen("53.", "53+4", 1)),
        format!(
            "[Puzzle]\n{}[State]\n{}[PencilMarks]\n,,,,,,,,\n,,27,,,,,,\n{}[Colours]\n{}",
            plain(CLASSIC),
            plain(&started),
            ",,,,,,,,\n".repeat(7),
            ".1.......\n".repeat(9)
        ),
        format!("{}\n{}\n{marks}", plain(CLASSIC), plain(&started)),
        format!("{}\nI024\nE11001", plain(CLASSIC)),
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 3&#10;{triples}\"/></folder></opensudoku>"
        ),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{wiki}"),
        format!("<opensudoku><game data='version: 4&#10;{}'/></opensudoku>", widened("0|")),
        format!("<opensudoku><game cells_data='version: 5&#10;{}'/></opensudoku>", widened("0|3|")),
        format!(
            "{{\"puzzle\": [[{}]], \"saved\": [[0,0,4,0,0,0,0,0,0], [0,0,[2,7],0,0,0,0,0,0]{}]}}",
            rows(CLASSIC, "0", ",").join("],["),
            ", [0,0,0,0,0,0,0,0,0]".repeat(7)
        ),
    ];
    for source in sources {
        let position = only(&source);
        assert_eq!(
            (position.givens(), position.digits()[r1c3]),
            (classic(), Digit::new(4)),
            "{source}"
        );
        assert_eq!(position.candidates().digits_at(r2c3).to_string(), "27", "{source}");
    }
}

#[test]
fn signs_for_a_step_or_a_players_digit_leave_a_forum_grids_digits_and_notes_intact() {
    let forum = Format::Forum.text(&classic().into());
    let marked =
        forum.replacen("124", "*12-4", 1).replacen(" 26 ", " a26# ", 1).replacen(" 3 ", " u3 ", 1);
    let (plain, marked) = (only(&forum), only(&marked));
    assert_eq!((marked.digits(), marked.notes()), (plain.digits(), plain.notes()));
    assert_eq!(marked.givens()[Cell::at(0, 1)], None);
}

#[test]
fn the_first_version_of_opensudoku_lists_the_digits_of_a_note() {
    let mut cells = String::new();
    for (index, symbol) in CLASSIC.chars().enumerate() {
        cells += &match (index, symbol) {
            (2, _) => "0|4,|1|".into(),
            (11, _) => "0|2,7,|1|".into(),
            (_, '.') => "0|-|1|".into(),
            _ => format!("{symbol}|-|0|"),
        };
    }
    let position = only(&format!("<opensudoku><game data='version: 1&#10;{cells}'/></opensudoku>"));
    assert_eq!(position.digits(), classic());
    assert_eq!(position.notes().cells().len(), 2);
    assert_eq!(position.notes().digits_at(Cell::at(0, 2)).to_string(), "4");
    assert_eq!(position.notes().digits_at(Cell::at(1, 2)).to_string(), "27");
}

const FORMATS: [Format; 8] = [
    Format::Line,
    Format::Grid,
    Format::Sdk,
    Format::Json,
    Format::Hodoku,
    Format::Sudokupad,
    Format::Sudokuwiki,
    Format::SudokuCoach,
];

fn random_position(seed: u64) -> Position {
    let mut rng = rng(seed);
    let puzzle = Recipe::default().generate(seed).unwrap();
    let mut some =
        |density: f64| Cell::all().filter(|_| rng.random_bool(density)).collect::<CellSet>();
    let givens = puzzle.givens().restricted_to(some([1.0, 1.0, 0.2, 0.0][seed as usize % 4]));
    let digits =
        puzzle.solution().restricted_to(givens.filled() | some([0.0, 0.3, 0.9][seed as usize % 3]));
    let struck: CandidateSet =
        Digit::all().flat_map(|digit| CandidateSet::of_digit(digit, some(0.2)).iter()).collect();
    let notes = digits.candidates() - (struck - puzzle.solution().entries().collect());
    Position::in_progress(
        givens,
        digits,
        if seed.is_multiple_of(5) { CandidateSet::EMPTY } else { notes },
    )
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn whatever_is_written_reads_back_the_same(seeds in prop::collection::vec(any::<u64>(), 1..4)) {
        let positions = Vec::from_iter(seeds.into_iter().map(random_position));
        for &format in &FORMATS {
            let mut text = Vec::new();
            positions.iter().for_each(|position| format.write(position, &mut text));
            let text = String::from_utf8(text).unwrap();
            let back = Vec::from_iter(parse(&text).into_iter().map(Result::unwrap));
            prop_assert_eq!(back.len(), positions.len(), "{}", text);
            for (back, position) in back.iter().zip(&positions) {
                match format {
                    Format::Line => prop_assert_eq!(back.givens(), position.givens()),
                    // HoDoKu's line lists what is not a candidate, so it cannot tell full notes
                    // from none.
                    Format::Hodoku => prop_assert_eq!((back.givens(), back.digits(), back.candidates()), (position.givens(), position.digits(), position.candidates())),
                    Format::Sudokuwiki => prop_assert_eq!((back.givens(), back.digits(), back.candidates()), (position.givens(), position.digits(), position.candidates())),
                    _ => prop_assert_eq!(back, position, "{}", text),
                }
            }
        }
    }
}
