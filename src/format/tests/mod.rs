mod layouts;
mod links;

use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::generate::Recipe;
use crate::grid::{CandidateSet, Cell, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::testing::{CLASSIC, classic, config, rng};

fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |item: Item| {
        item.map_or_else(|error| error.to_string(), |found| found.position.givens().to_string())
    };
    Reader::new(bytes.as_ref()).flatten().map(describe).collect()
}

fn only(text: &str) -> Position {
    let mut found = parse(text);
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0).unwrap()
}

fn solution() -> String {
    Puzzle::new(classic()).unwrap().solution().to_string()
}

/// The rows of a puzzle, with this for a blank and this between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells = Vec::from_iter(puzzle.chars().map(|cell| cell.to_string().replace('.', blank)));
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn each(rows: Vec<String>, change: impl Fn(usize, String) -> String) -> String {
    rows.into_iter().enumerate().map(|(index, row)| change(index + 1, row) + "\n").collect()
}

fn plain(puzzle: &str) -> String {
    each(rows(puzzle, ".", ""), |_, row| row)
}

fn forms() -> Vec<String> {
    let (zeros, solution, drawn) =
        (CLASSIC.replace('.', "0"), solution(), Format::Grid.text(&classic().into()));
    let arrays = each(rows(CLASSIC, "0", ", "), |number, row| {
        format!("[{row}]{}", if number < 9 { "," } else { "" })
    });
    let side_by_side = drawn
        .lines()
        .zip(Format::Grid.text(&solution.parse::<Grid>().unwrap().into()).lines())
        .map(|(left, right)| format!("{left}    {right}\n"))
        .collect();
    let mut forms =
        Vec::from_iter(["_", "x", "*", "-", "0"].map(|blank| CLASSIC.replace('.', blank)));
    forms.extend([
        format!("Puzzle 12, 2026-03-01\n20260301\n  {CLASSIC} ED=1.2/1.2/1.2 # easy"),
        format!("00015097c6c3 {zeros}  1.2"),
        format!("quizzes;solutions\n\"{zeros}\";\"{solution}\""),
        format!("{solution},{CLASSIC}"),
        format!("{CLASSIC}\n{solution}"),
        format!("https://example.org/play/?s={zeros}&d=3"),
        format!("See https://example.org/play/{zeros}?from=mail today"),
        rows(CLASSIC, "0", "").join(" "),
        rows(CLASSIC, "", ",").join(","),
        CLASSIC.replace("...", "…"),
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".into(),
        format!("#A someone\n#B 01-03-2026\n{}", plain(CLASSIC)),
        format!("2026-03-01\n{}{}", plain(&zeros), plain(&solution)),
        each(rows(CLASSIC, "0", ""), |number, row| format!("{number}. {row}")),
        each(rows(CLASSIC, ".", " "), |number, row| format!("{number}. {row}")),
        each(rows(CLASSIC, "0", ". "), |number, row| format!("{}[{row}.]", if number == 1 { '[' } else { ' ' })),
        each(rows(CLASSIC, "0", ".000000000000000000e+00 "), |_, row| row),
        each(rows(CLASSIC, "-1", " "), |_, row| row),
        each(rows(CLASSIC, "NA", ","), |_, row| row),
        each(rows(CLASSIC, "O", ""), |_, row| row),
        each(rows(CLASSIC, "-", ""), |number, row| if number % 3 == 0 { row + "\n---------" } else { row }),
        format!("board = [[\"{}\"]]", rows(CLASSIC, ".", "\", \"").join("\"], [\"")),
        format!("Try this: {zeros}."),
        format!("Puzzle: {}", plain(CLASSIC)),
        format!("Grid 01\n{}", plain(&zeros)),
        each(rows(CLASSIC, ".", " "), |_, row| row + "\n"),
        each(rows(CLASSIC, "-", ""), |number, row| if number % 3 == 0 { row + "\n" } else { row }),
        each(rows(CLASSIC, ".", ""), |number, row| if number % 3 == 0 { row + "\n---------" } else { row }),
        format!("    1 2 3 4 5 6 7 8 9\n{}", each(rows(CLASSIC, ".", " "), |number, row| format!("{number} | {row} |"))),
        each(rows(CLASSIC, ".", " "), |number, row| format!("r{number} | {row} |  row {number} of 9")),
        each(rows(CLASSIC, " ", " | "), |_, row| format!("+---+---+---+\n| {row} |")),
        drawn.replace('.', " "),
        drawn.replace('|', "║").replace('-', "═").replace('+', "╬"),
        side_by_side,
        each(rows(CLASSIC, "", ","), |_, row| row),
        each(rows(CLASSIC, "", "\t"), |_, row| row),
        each(rows(CLASSIC, "", "\";\""), |_, row| format!("\"{row}\"")),
        format!("My puzzle,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", each(rows(CLASSIC, "", ","), |_, row| row)),
        format!(",1,2,3,4,5,6,7,8,9\n{}", each(rows(CLASSIC, "", ","), |number, row| format!("{number},{row}"))),
        format!("row,1,2,3,4,5,6,7,8,9\n{}", each(rows(CLASSIC, "", ","), |number, row| format!("r{number},{row}"))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", each(rows(CLASSIC, "", ".0,"), |number, row| format!("{},{}", number - 1, row.replace(",.0", ",").trim_start_matches(".0")))),
        each(rows(CLASSIC, "0", ","), |_, row| format!(",{row},")),
        format!("[\n{arrays}]"),
        format!("board = [\n{arrays},\n]"),
        format!("[\n{arrays},\n]"),
        format!("Here it is:\n```json\n{{\"a\": {{\"solution\": \"{solution}\", \"grid\": [{arrays}]}}}}\n```\nEnjoy."),
        format!("ipuz({{\"kind\": [\"http://ipuz.org/sudoku#1\"], \"puzzle\": [{}]}})", arrays.replace('0', "null")),
        format!("[\"{zeros}\"]"),
        format!("{{\"gridSize\": 9, \"givenDigits\": \"{zeros}\", \"userBoxCandidates\": \"{}\"}}", ["6"; 81].join("-")),
        format!("{{\"size\": 9, \"grid\": [[{}]]}}", rows(CLASSIC, "0", ",").join("],[").replace('0', "{}").chars().map(|it| if it.is_ascii_digit() { format!("{{\"value\": {it}, \"given\": true}}") } else { it.into() }).collect::<String>()),
        format!("Solution: {solution}\nPuzzle: {CLASSIC}"),
        each(rows(CLASSIC, " ", " & "), |_, row| row + " \\\\"),
        each(rows(CLASSIC, ".", " "), |number, row| format!("{} {row}", &"abcdefghi"[number - 1..number])),
        format!("problem(1, [[{}]]).", rows(CLASSIC, "_", ",").join("],\n [")),
        format!("grid:\n{}", each(rows(CLASSIC, "0", ""), |_, row| format!("  - \"{row}\""))),
        each(rows(CLASSIC, "0", ""), |_, row| format!("- {row}")),
        each(rows(CLASSIC, "0", " "), |_, row| row + "\\"),
        each(rows(CLASSIC, " ", " | "), |number, row| format!("| {}|{}", row.replace('5', "**5**") + " ", if number == 1 { "\n|---|---|---|---|---|---|---|---|---|" } else { "" })),
        format!("| | A | B | C | D | E | F | G | H | I |\n|-|-|-|-|-|-|-|-|-|-|\n{}", each(rows(CLASSIC, " ", " | "), |number, row| format!("| {number} | {row} |"))),
        format!("int grid[9][9] = {{{{{}}}}};", rows(CLASSIC, "0", ",").join("},\n    {")),
        format!("board = np.array([[{}]])", rows(CLASSIC, "0", ", ").join("],  # a row\n  [")),
        format!("grid = [['{}']]", rows(CLASSIC, "", "', '").join("'],\n        ['")),
        each(rows(CLASSIC, "0", ", "), |number, row| format!("rows[{number}] = new int[] {{{row}}};")),
        format!("id,cells\n7,\"[{}]\",\"[{}]\"", rows(CLASSIC, "0", ", ").join(", "), rows(&solution, "", ", ").join(", ")),
        format!("{{\"rows\": [\"{}\"]}}", rows(CLASSIC, "", ",").join("\", \"")),
        format!("{{\"text\": \"{}\"}}", rows(CLASSIC, ".", "").join("\\n")),
        format!("<puzzle>\n{}<solution>{solution}</solution></puzzle>", each(rows(CLASSIC, "0", ""), |_, row| format!("  <row>{row}</row>"))),
        format!("<sudoku level=\"1\" cells=\"{zeros}\" solution=\"{solution}\"/>"),
        format!("<!DOCTYPE html>\n<script>if (a < b) {{}}</script><p>Today<br><table>{}</table>", each(rows(CLASSIC, "&nbsp;", "</b></td>\n<td class=c><b>"), |_, row| format!("<tr><td><b>{row}</b></tr>"))),
        format!("<html><pre>\n{drawn}\n</pre></html>"),
        format!("<html>\n<script>window.gameData = {{\"easy\": {{\"puzzle_data\": {{\"hints\": [2, 3, 11, 80], \"puzzle\": [{}], \"solution\": [{}]}}}}}}</script></html>", rows(CLASSIC, "0", ",").join(","), rows(&solution, "", ",").join(",")),
        Format::Sudokupad.text(&classic().into()),
        Format::SudokuCoach.text(&classic().into()),
        Format::Sudokupad.text(&Position::in_progress(classic(), classic(), classic().candidates())),
        format!("<?xml version='1.0'?>\n<opensudoku><name>2026</name>\n<game data='{zeros}'/></opensudoku>"),
    ]);
    forms
}

#[test]
fn every_form_reads_the_same_however_it_is_saved() {
    for form in forms() {
        let utf16 = |text: &str| {
            Vec::from_iter(
                "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes),
            )
        };
        assert_eq!(read(&form), [CLASSIC], "{form}");
        for saved in [
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            form.replace('\n', "  \n"),
            format!("\u{feff}{form}"),
            format!("\n\n{form}\n\n"),
        ] {
            assert_eq!(read(&saved), [CLASSIC], "{saved:?}");
        }
        assert_eq!(read(utf16(&form)), [CLASSIC], "{form}");
    }
}

#[test]
fn it_makes_no_difference_where_a_read_ends() {
    struct Trickle<'a>(&'a [u8]);
    impl std::io::Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    for form in forms() {
        let text = format!("{}\r\n", form.replace('\n', "\r\n"));
        assert_eq!(
            Vec::from_iter(Reader::new(Trickle(text.as_bytes())).flatten()),
            Vec::from_iter(Reader::new(text.as_bytes()).flatten())
        );
    }
}

#[test]
fn an_empty_row_of_a_sheet_keeps_its_place() {
    for empty in 0..9 {
        let puzzle = Grid::from_fn(|cell| {
            classic()[cell].filter(|_| cell.row() != empty && cell.column() != empty)
        })
        .to_string();
        let sheet = each(rows(&puzzle, "", ","), |_, row| row);
        assert_eq!(read(&sheet), [&*puzzle]);
        assert_eq!(read(plain(&CLASSIC.replace('.', " "))), [CLASSIC]);
        assert_eq!(read(format!("{sheet},,,,,,,,\n{sheet}")), [&*puzzle; 2]);
        assert_eq!(read(each(rows(&puzzle, "-", ""), |_, row| row)), [&*puzzle], "{empty}");
    }
}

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
fn pencil_marks_keep_their_digits_whatever_marks_a_step_or_a_players_digit() {
    let forum = Format::Forum.text(&classic().into());
    let marked =
        forum.replacen("124", "*12-4", 1).replacen(" 26 ", " a26# ", 1).replacen(" 3 ", " u3 ", 1);
    let (plain, marked) = (only(&forum), only(&marked));
    assert_eq!((marked.digits(), marked.notes()), (plain.digits(), plain.notes()));
    assert_eq!(marked.givens()[Cell::at(0, 1)], None);
}

#[test]
fn a_grid_is_a_solution_only_if_it_completes_the_puzzle_before_it() {
    let other = Recipe::default().generate(1).unwrap().solution().to_string();
    assert_eq!(read(format!("{CLASSIC}\n{other}\n{other}")), [CLASSIC, &other, &other]);
    let fuller = CLASSIC.replacen("53.", "534", 1);
    assert_eq!(read(format!("{}\n{}", plain(CLASSIC), plain(&fuller))), [CLASSIC, &fuller]);
}

#[test]
fn a_sudoku_exchange_link_packs_a_cell_with_the_blanks_after_it() {
    let link = |code: &str| format!("https://sudokuexchange.com/play/?s={code}&d=2");
    let code = "5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    assert_eq!(read(link(code)), [CLASSIC]);
    // A run of more than five blanks goes on in a symbol whose own cell is blank.
    assert_eq!(read(link("xooooooooooooA1")), [format!("9{}1", ".".repeat(79))]);
    assert!(read(link(&code[1..]))[0].contains("80 cells"));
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

#[test]
fn full_width_characters_read_as_plain_ones() {
    let widen = |text: &str| {
        let mut wide = text.to_owned();
        for (from, to) in "0123456789., ".chars().zip("０１２３４５６７８９．，\u{3000}".chars())
        {
            wide = wide.replace(from, &to.to_string());
        }
        wide
    };
    let spaced = rows(CLASSIC, "0", " ").join("\n");
    let spreadsheet = rows(CLASSIC, "", ",").join("\n");
    for text in [CLASSIC, &spaced, &spreadsheet] {
        assert_eq!(read(widen(text)), [CLASSIC], "{text}");
    }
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
                    // This form records what is not a candidate, and so cannot tell full notes from none.
                    Format::Hodoku => prop_assert_eq!((back.givens(), back.digits(), back.candidates()), (position.givens(), position.digits(), position.candidates())),
                    Format::Sudokuwiki => prop_assert_eq!((back.givens(), back.digits(), back.candidates()), (position.givens(), position.digits(), position.candidates())),
                    _ => prop_assert_eq!(back, position, "{}", text),
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn no_damage_panics_or_leaks_a_control_character(
        form in prop::sample::select(forms()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, r#"[0-9.,;|+\t\n \x00\x1b\[\]{}":#é…E<>&=%*_'uA-]{0,4}"#), 1..6),
    ) {
        let mut bytes = form.into_bytes();
        for (at, length, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), insert.bytes());
        }
        let found = read(&bytes);
        prop_assert!(!found.is_empty() && !found.concat().contains(char::is_control));
    }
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
