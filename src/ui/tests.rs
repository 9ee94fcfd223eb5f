use proptest::prelude::*;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::*;
use crate::app::tests::{after, app, go_to, press, scroll_to, send, set};
use crate::app::{Event, Gesture, Target, Viewport};
use crate::grid::Cell;
use crate::keys::{Action, BINDINGS};
use crate::school;
use crate::settings::ThemeName;
use crate::testing::{CLASSIC, config};

struct Frame(Buffer);

impl Frame {
    fn of(app: &App, width: u16, height: u16) -> Self {
        Self::themed(app, &dark(), width, height).0
    }

    fn themed(app: &App, theme: &Theme, width: u16, height: u16) -> (Self, Viewport) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let viewport = draw(app, theme, &mut buffer).viewport;
        (Self(buffer), viewport)
    }

    fn text_in(&self, area: Rect) -> String {
        let line = |row: Rect| row.positions().map(|at| self.0[at].symbol()).collect::<String>();
        area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    fn text(&self) -> String {
        self.text_in(self.0.area).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    fn area(&self, row: usize, column: usize) -> Rect {
        Geometry::of(self.0.area).unwrap().cell(Cell::at(row, column))
    }

    fn cell(&self, row: usize, column: usize) -> String {
        self.text_in(self.area(row, column))
    }

    /// The style of the first place in a cell that shows this symbol.
    fn style(&self, row: usize, column: usize, symbol: &str) -> Style {
        let mut spots = self.area(row, column).positions().map(|at| &self.0[at]);
        spots.find(|spot| spot.symbol() == symbol).expect(symbol).style()
    }
}

fn dark() -> Theme {
    Theme::new(
        ThemeName::Dark,
        Display { depth: Depth::TrueColour, light: false, background: None, plain: false },
    )
}

fn element(element: Element) -> Style {
    dark().style(element)
}

#[test]
fn the_three_sizes() {
    let app = after("a l l 4 j 7");
    insta::assert_snapshot!("large", Frame::of(&app, 100, 40).text());
    insta::assert_snapshot!("medium", Frame::of(&app, 80, 24).text());
    insta::assert_snapshot!("small", Frame::of(&after("a l l"), 40, 16).text());
    assert!(Frame::of(&app, 39, 16).text().contains("40x16"));
}

#[test]
fn the_other_screens() {
    let screens = [
        ("help", "?"),
        ("new_game", "N"),
        ("hint", "H H H"),
        ("finish", "H Esc S"),
        ("menu", "m"),
        ("settings", "o"),
        ("statistics", "t"),
        ("learn", "L"),
        ("lesson", "L j j j j j j Enter l"),
        ("review", "l l 1 u H H H H S V"),
        ("timeline", "l l 1 l l l 8 S S V l j"),
        ("miss", "L j j j j Enter Enter Tab 5"),
        (
            "round",
            "L j j j j j j Enter Enter H H H H Enter H H H H Enter H H H H Enter H H H H Enter H H H H Enter",
        ),
        ("editor", "e 5 3 0 0 5"),
        ("share", "y"),
        ("calendar", "g Tab k"),
        ("analysis", "A Tab Tab"),
        ("watch", "W l l l"),
    ];
    for (name, keys) in screens {
        let mut app = app();
        send(&mut app, Event::Today(jiff::civil::date(2026, 3, 1)));
        press(&mut app, keys);
        insta::assert_snapshot!(name, Frame::of(&app, 80, 24).text());
    }
}

#[test]
fn all_nine_notes_fit_in_a_cell() {
    let app = after("l l n 1 2 3 4 5 6 7 8 9");
    assert_eq!(Frame::of(&app, 80, 24).cell(0, 2), "₁₂₃₄₅\n⁶⁷⁸⁹ ");
    assert_eq!(Frame::of(&app, 100, 40).cell(0, 2), " ₁ ₂ ₃ \n ₄ ₅ ₆ \n ₇ ₈ ₉ ");
    assert!(Frame::of(&app, 40, 16).text().contains("Notes in r1c3: 1 2 3 4 5 6 7 8 9"));
}

#[test]
fn givens_entries_revealed_digits_and_notes_differ() {
    let frame = Frame::of(&after("l l 4 j R l l l l Alt+3 j j Esc"), 80, 24);
    let styles = [
        frame.style(0, 0, "5"),
        frame.style(0, 2, "4"),
        frame.style(1, 2, "2"),
        frame.style(1, 6, "₃"),
    ];
    let expected = [Element::Given, Element::Entry, Element::Revealed, Element::Note];
    assert_eq!(styles.map(|style| style.fg), expected.map(|each| element(each).fg));
    assert!(styles[0].add_modifier.contains(Modifier::BOLD));
    assert!(styles[2].add_modifier.contains(Modifier::ITALIC));
}

#[test]
fn the_cursor_tints_its_houses_and_lights_its_digit() {
    let frame = Frame::of(&after("a"), 80, 24);
    assert_eq!(frame.style(0, 0, "5").bg, element(Element::Cursor).bg);
    for (row, column) in [(0, 8), (8, 0), (2, 2)] {
        assert_eq!(frame.style(row, column, " ").bg, element(Element::Peer).bg);
    }
    assert_eq!(frame.style(3, 4, "6").bg, element(Element::Base).bg);
    assert_eq!(frame.style(1, 5, "5").bg, element(Element::Same).bg);
    assert_eq!(frame.style(4, 4, "₅").bg, element(Element::Same).bg);
}

#[test]
fn a_clash_is_marked_on_both_cells_at_every_size_until_it_goes() {
    for (width, height) in [(40, 16), (80, 24), (120, 45)] {
        let mut app = after("l l 7");
        set(&mut app, Switch::LargeDigits, false);
        let frame = Frame::of(&app, width, height);
        assert!(frame.cell(0, 2).contains("!7!") && frame.cell(0, 4).contains("!7!"));
        assert_eq!(frame.style(0, 4, "7").bg, element(Element::Conflict).bg);
        assert!(frame.text().contains("Conflict: two 7s in row 1 (r1c3, r1c5)"));
        for keys in ["H", "S", "c"] {
            assert!(
                Frame::of(&after(&format!("l l 7 {keys}")), width, height)
                    .text()
                    .contains("Conflict")
            );
        }
        assert!(!Frame::of(&after("l l 7 0"), width, height).text().contains("Conflict"));
    }
}

#[test]
fn a_full_but_wrong_board_says_so() {
    let mut app = app();
    let puzzle = *app.context().game.puzzle();
    for cell in !puzzle.givens().filled() {
        go_to(&mut app, cell);
        press(&mut app, "1");
    }
    let text = Frame::of(&app, 80, 24).text();
    assert!(
        text.contains("full, but not right")
            && text.contains("Conflict")
            && !text.contains("Solved")
    );
}

#[test]
fn pause_hides_every_digit() {
    let frame = Frame::of(&after("a p"), 80, 24);
    assert!(frame.text().contains("Paused"));
    assert!(
        Cell::all().all(|cell| !frame.cell(cell.row(), cell.column()).contains(char::is_numeric))
    );
}

#[test]
fn the_help_lists_every_binding() {
    let text = Frame::of(&after("?"), 120, 45).text();
    assert!(BINDINGS.iter().all(|binding| text.contains(binding.meaning)), "{text}");
}

fn any_key() -> impl Strategy<Value = String> {
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys.split(' ')).map(String::from);
    prop_oneof![3 => prop::sample::select(Vec::from_iter(bound)), 1 => "(Alt\\+)?[1-9]", 2 => "H|Enter|Esc|click|click|paste"]
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn no_keys_and_no_size_panic(
        script in prop::collection::vec((any_key(), prop_oneof![0..45u16, 38..130u16], 0..50u16), 0..120),
    ) {
        let (mut app, theme) = (app(), dark());
        for (key, width, height) in script {
            match key.as_str() {
                "click" => click_at(&mut app, (80, 24), (width % 80, height % 24)),
                "paste" => drop(send(&mut app, Event::Paste(format!("{CLASSIC}\n{:.<81}", width)))),
                _ => drop(press(&mut app, &key)),
            }
            app.advance(std::time::Duration::from_millis(30));
            let (frame, viewport) = Frame::themed(&app, &theme, width, height);
            prop_assert_eq!(viewport.cramped, width < 40 || height < 16);
            if !viewport.cramped && app.overlay().is_none() && app.context().alerts.is_empty() {
                let game = &app.context().game;
                prop_assert_eq!(frame.text().contains("Conflict"), !game.digits().conflicts().is_empty());
                prop_assert_eq!(frame.text().contains("Solved"), game.is_solved());
            }
            app.fit(Viewport { cramped: false, ..viewport });
        }
    }
}

#[test]
fn every_size_around_the_thresholds_draws() {
    let (app, theme) = (after("a H H H"), dark());
    for width in (0..4).chain(38..104) {
        for height in (0..3).chain(15..27).chain(29..43) {
            let (frame, viewport) = Frame::themed(&app, &theme, width, height);
            assert!(viewport.cramped || frame.text().contains('┛'), "{width}x{height}");
        }
    }
}

const SIZES: [(u16, u16); 3] = [(40, 16), (80, 24), (120, 45)];

fn paint(app: &App, (width, height): (u16, u16)) -> (Frame, Painted) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let painted = draw(app, &dark(), &mut buffer);
    (Frame(buffer), painted)
}

fn click_at(app: &mut App, size: (u16, u16), (x, y): (u16, u16)) {
    let target = paint(app, size).1.target_at(x, y);
    send(app, Event::Pointer(Gesture::Click, target));
}

/// Clicks the first place that shows this text.
fn click(app: &mut App, size: (u16, u16), label: &str) {
    let text = paint(app, size).0.text();
    let spot = (0..)
        .zip(text.lines())
        .find_map(|(y, line)| Some((line[..line.find(label)?].chars().count() as u16, y)));
    click_at(app, size, spot.unwrap_or_else(|| panic!("no {label:?} in\n{text}")));
}

#[test]
fn the_mouse_alone_wins_a_game_and_starts_another_at_every_size() {
    for size in SIZES {
        let mut app = app();
        let puzzle = *app.context().game.puzzle();
        for cell in !puzzle.givens().filled() {
            let area = paint(&app, size).0.area(cell.row(), cell.column());
            click_at(&mut app, size, (area.right() - 1, area.bottom() - 1));
            click(&mut app, size, &format!("{} (", puzzle.answer(cell).digit));
        }
        assert!(app.context().game.is_solved());
        click(&mut app, size, "new game");
        click(&mut app, size, "Hard");
        assert_eq!(app.context().game.level().name(), "hard");
        click(&mut app, size, "menu");
        click(&mut app, size, "Settings");
        click(&mut app, size, "Show the timer");
        assert!(!app.context().settings.is_on(Switch::Timer));
    }
}

#[test]
fn a_dialog_hides_the_cells_under_it_from_clicks() {
    let (frame, painted) = paint(&after("p"), (80, 24));
    let centre = frame.area(4, 4);
    assert_eq!(painted.target_at(centre.x, centre.y), None);
    assert_eq!(painted.target_at(1, 23), Some(Target::Button(Action::Pause.into())));
}

#[test]
fn without_colour_the_cursor_givens_clashes_and_hints_still_show() {
    let plain = Theme::new(
        ThemeName::Auto,
        Display { depth: Depth::TrueColour, light: false, background: None, plain: true },
    );
    let has = |style: Style, modifier| style.add_modifier.contains(modifier);
    let (frame, _) = Frame::themed(&after("l l 7 j 2 j"), &plain, 80, 24);
    assert!(frame.0.content.iter().all(|cell| (cell.fg, cell.bg) == Default::default()));
    assert!(
        has(frame.style(2, 2, " "), Modifier::REVERSED)
            && !has(frame.style(2, 1, " "), Modifier::REVERSED)
    );
    assert!(
        has(frame.style(0, 0, "5"), Modifier::BOLD) && !has(frame.style(1, 2, "2"), Modifier::BOLD)
    );
    assert!(frame.cell(0, 2).contains("!7!"));
    let (frame, _) = Frame::themed(&after("H H H"), &plain, 80, 24);
    assert!(
        frame.cell(1, 4).contains('·')
            && frame.cell(0, 3).contains('×')
            && frame.cell(0, 5).contains("*8*")
    );
}

#[test]
fn ascii_mode_has_a_stand_in_for_everything_and_keeps_notes_apart() {
    for keys in [
        "a x l x x l z 1",
        "H H H",
        "S",
        "?",
        "N",
        "m",
        "o",
        "t",
        "L",
        "L j j j j j j Enter",
        "H Esc S V",
        "H Esc S V l",
        "H Esc S t",
        "L k k Enter l",
        "A k",
        "A l",
        "e 1",
        "W l",
        "y",
        "g",
        "g Tab",
        "g Tab Tab",
    ] {
        for size in SIZES {
            let mut app = after(keys);
            let questions = paint(&app, size).0.text().matches('?').count();
            set(&mut app, Switch::Ascii, true);
            let text = paint(&app, size).0.text();
            assert!(text.is_ascii() && text.matches('?').count() == questions, "{text}");
        }
    }
    let mut app = after("l l Alt+3");
    set(&mut app, Switch::Ascii, true);
    assert_eq!(Frame::of(&app, 80, 24).cell(0, 2), "..3..\n.... ");
}

#[test]
fn every_lesson_marks_its_victims_and_can_be_read_to_the_end() {
    for (index, technique) in school::syllabus().enumerate() {
        let mut app = after(&format!("L {} Enter l", "j ".repeat(index + 3)));
        let step = school::example(technique).unwrap();
        let frame = Frame::of(&app, 80, 24);
        for victim in step.removals() {
            let style =
                frame.style(victim.cell.row(), victim.cell.column(), &victim.digit.to_string());
            assert_eq!(style.bg, element(Element::Victim).bg, "{technique}");
        }
        for size in SIZES {
            let overflow = paint(&app, size).1.viewport.overflow;
            // The legend and the notation come after the last of the words.
            let last_word = step.text().rsplit(' ').next().unwrap().to_owned();
            let is_readable = (overflow.saturating_sub(20)..=overflow).rev().any(|line| {
                scroll_to(&mut app, line);
                paint(&app, size).0.text().contains(&last_word)
            });
            assert!(is_readable, "{technique}");
        }
    }
}

#[test]
fn highlights_and_the_timer_can_be_turned_off() {
    let frame = Frame::of(&after("o j j j Enter j Enter j Enter Esc"), 80, 24);
    assert_eq!(
        [frame.style(0, 8, " ").bg, frame.style(8, 8, "9").bg, frame.style(1, 5, "5").bg],
        [Element::Base, Element::Base, Element::Stripe].map(|fill| element(fill).bg)
    );
    assert!(!frame.text().contains("00:00"));
}

#[test]
fn corner_marks_differ_from_notes_without_colour_and_fill_the_corners_where_there_is_room() {
    let app = after("l l Alt+1 C 4 2 j");
    let plain = Theme::new(
        ThemeName::Colourless,
        Display { depth: Depth::Sixteen, light: false, background: None, plain: true },
    );
    let (frame, _) = Frame::themed(&app, &plain, 80, 24);
    let reversed = |note| frame.style(0, 2, note).add_modifier.contains(Modifier::REVERSED);
    assert_eq!(["₁", "₂", "₄"].map(reversed), [false, true, true]);
    assert!(Frame::of(&app, 120, 45).cell(0, 2).starts_with("2₁    4"));
}

#[test]
fn a_digit_stays_lit_on_empty_cells_and_the_smallest_board_shows_where_it_is_noted() {
    let frame = Frame::of(&after("a l l"), 40, 16);
    assert_eq!(frame.style(4, 5, "3").bg, element(Element::Same).bg);
    assert_eq!([frame.cell(1, 6), frame.cell(0, 2), frame.cell(0, 3)], ["₃∴ ", " ∴ ", "₂₆ "]);
    assert_eq!(
        Frame::of(&after("l l Esc"), 80, 24).style(4, 5, "3").bg,
        Frame::of(&app(), 80, 24).style(4, 5, "3").bg
    );
}

#[test]
fn pairs_are_lit_and_digit_first_ignores_notes_added_by_hand() {
    let lit = |keys, fill| {
        let frame = Frame::of(&after(keys), 80, 24);
        [2, 3].map(|column| frame.style(0, column, " ").bg == element(fill).bg)
    };
    assert_eq!(lit("P", Element::Pattern), [false, true]);
    assert_eq!(lit("a l l Alt+1 j P", Element::Pattern), [true, true]);
    assert_eq!(lit("l l Alt+1 j f 2", Element::Region), [true, true]);
    assert_eq!(lit("a l l Alt+2 j f 2", Element::Region), [false, true]);
}

#[test]
fn every_note_is_clicked_where_it_is_drawn() {
    for size in [(80, 24), (120, 45)] {
        let (frame, painted) = paint(&after("l l n 1 2 3 4 5 6 7 8 9"), size);
        let mut digits = String::new();
        for spot in frame.area(0, 2).positions().filter(|&spot| frame.0[spot].symbol() != " ") {
            let Some(Target::Note(note)) = painted.target_at(spot.x, spot.y) else { panic!() };
            digits.push(note.digit.to_char());
        }
        assert_eq!(digits, "123456789");
    }
}

#[test]
fn large_digits_tell_their_author_by_their_line_and_can_be_turned_off() {
    let mut app = after("l l 4 j R j 8");
    for (width, height) in [(100, 34), (160, 38), (120, 45)] {
        let frame = Frame::of(&app, width, height);
        let middles = [(0, 0), (0, 2), (1, 2)]
            .map(|(row, column)| frame.cell(row, column).lines().nth(1).unwrap().to_owned());
        assert_eq!(middles, ["  ┗━┓  ", "  ╰─┤  ", "  ╭╌╯  "]);
    }
    assert!(Frame::of(&after("l l 7"), 120, 45).cell(0, 2).contains("!   │ !"));
    set(&mut app, Switch::LargeDigits, false);
    assert_eq!(Frame::of(&app, 120, 45).cell(0, 0).trim(), "5");
}

#[test]
fn page_down_turns_a_whole_page_of_every_text_to_its_end() {
    for (keys, size) in
        [("?", (80, 24)), ("H H H", (40, 16)), ("L k k Enter l", (80, 24)), ("l l 4 y k", (40, 16))]
    {
        let mut app = after(keys);
        let viewport = paint(&app, size).1.viewport;
        assert!(viewport.overflow > 0, "{keys}");
        app.fit(viewport);
        press(&mut app, &"PgDn ".repeat(viewport.overflow.div_ceil(viewport.page - 1)));
        assert!(paint(&app, size).0.text().contains("scroll up"), "{keys}");
    }
}

#[test]
fn enter_skips_no_line_of_the_first_lessons() {
    let mut app = after("L Enter");
    let mut seen = String::new();
    for _ in 0..12 {
        let (frame, painted) = paint(&app, (80, 24));
        app.fit(painted.viewport);
        seen += &frame.text();
        if !frame.text().contains("Enter read on") {
            break;
        }
        press(&mut app, "Enter");
    }
    assert!(seen.matches("In this game").count() >= 3 && seen.contains("Enter practise"), "{seen}");
}

#[test]
fn a_wide_terminal_shows_what_is_missing_and_the_last_moves() {
    insta::assert_snapshot!("wide", Frame::of(&after("l l 4 j Alt+7 u"), 120, 30).text());
}

#[test]
fn a_walk_lights_one_link_keeps_earlier_ones_faint_and_hides_later_ones() {
    let lesson =
        school::lesson(school::Topic::Technique(crate::logic::Technique::XyChain)).unwrap();
    let mut app = app();
    send(&mut app, Event::Paste(lesson.example.clone()));
    press(&mut app, "Enter A");
    let is_chain = |app: &App| Frame::of(app, 120, 45).text().contains("walk");
    while !is_chain(&app) {
        press(&mut app, "Tab");
    }
    let count = |app: &App, size: (u16, u16), line: Element| {
        let frame = Frame::of(app, size.0, size.1);
        let board = Geometry::of(frame.0.area).unwrap().board;
        let is_dots = |symbol: &str| symbol.starts_with(|dots| ('⠁'..='⣿').contains(&dots));
        board
            .positions()
            .filter(|&at| is_dots(frame.0[at].symbol()) && Some(frame.0[at].fg) == element(line).fg)
            .count()
    };
    let whole = count(&app, (120, 45), Element::Link);
    press(&mut app, "]");
    assert_eq!(count(&app, (120, 45), Element::FaintLink), 0);
    press(&mut app, "] ]");
    assert!((1..whole).contains(&count(&app, (120, 45), Element::Link)));
    assert!(
        count(&app, (120, 45), Element::FaintLink) > 0
            && count(&app, (80, 24), Element::FaintLink) == 0
    );
    assert!(Frame::of(&app, 120, 45).text().contains("not both"));
}

#[test]
fn no_line_letter_or_cursor_hides_a_candidate() {
    for (index, technique) in school::syllabus().enumerate().skip(3) {
        let app = after(&format!("L {} Enter", "j ".repeat(index + 3)));
        let step = school::example(technique).unwrap();
        let digits = step.explain().diagram.digits;
        for (width, height) in [(80, 24), (120, 45)] {
            let frame = Frame::of(&app, width, height);
            let geometry = Geometry::of(frame.0.area).unwrap();
            for note in step.board().candidates().iter().filter(|note| digits.contains(note.digit))
            {
                let symbol = frame.0[geometry.note(note.cell, note.digit)].symbol();
                assert!(symbol.starts_with(char::is_numeric), "{technique}: {note:?}");
            }
        }
    }
}
