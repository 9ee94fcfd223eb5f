use super::*;
use crate::game::GameKind;
use crate::grid::Candidate;
use crate::logic::{self, Board, Technique};

fn dealt(order: GameKind) -> App {
    let mut app = App::new(
        game::deal(order, 3, GameId(1)).unwrap().into(),
        Draft::default(),
        Settings::default(),
        1,
    );
    press(&mut app, "Esc");
    app
}

fn hint(app: &App) -> &crate::game::Route {
    app.context.game.hint().unwrap().route().unwrap()
}

fn strike(app: &mut App, note: Candidate) {
    go_to(app, note.cell);
    press(app, &format!("Alt+{}", note.digit));
}

/// A master puzzle, played by hints until one needs an elimination.
fn stuck() -> App {
    let mut app = dealt(GameKind::Level(logic::Level::Master));
    loop {
        press(&mut app, "H");
        if hint(&app).progress().1 > 1 {
            press(&mut app, "Esc");
            return app;
        }
        press(&mut app, "H H H");
    }
}

#[test]
fn hints_alone_finish_a_master_puzzle() {
    let mut app = dealt(GameKind::Level(logic::Level::Master));
    while !app.context.game.is_solved() {
        let (before, grid) = (filled(&app), *app.context.game.grid());
        press(&mut app, "H");
        let presses = 3 * hint(&app).progress().1;
        press(&mut app, &"H ".repeat(presses));
        assert_eq!(filled(&app), before + 1);
        press(&mut app, "u");
        assert_eq!(*app.context.game.grid(), grid);
        press(&mut app, "r");
    }
    let hardest = app.finish().unwrap().techniques().items()[0];
    assert!(app.finish().unwrap().techniques().items().iter().any(|used| !used.hinted.is_empty()));
    press(&mut app, "Enter");
    assert!(
        matches!(app.overlay(), Some(Overlay::Lesson(lesson)) if lesson.example.technique() == hardest.technique)
    );
}

#[test]
fn an_elimination_is_not_taught_twice_whoever_made_it() {
    let mut app = stuck();
    press(&mut app, "H");
    let victims = hint(&app).step().removals();
    let teaches_again = |app: &mut App| {
        press(app, "H");
        victims.iter().any(|victim| hint(app).step().board().candidates().contains(*victim))
    };
    press(&mut app, "H H H Esc");
    assert!(!teaches_again(&mut app));
    press(&mut app, "Esc u");
    assert!(teaches_again(&mut app));
    press(&mut app, "Esc a");
    victims.iter().for_each(|&victim| strike(&mut app, victim));
    assert!(!teaches_again(&mut app));
}

#[test]
fn presses_made_while_thinking_count_and_a_late_answer_is_dropped() {
    let work = |app: &mut App| {
        app.update(Event::Key("H".parse().unwrap()))
            .into_iter()
            .find_map(|effect| if let Effect::Work(job) = effect { Some(job) } else { None })
    };
    let mut app = stuck();
    let job = work(&mut app).unwrap();
    press(&mut app, "H H");
    send(&mut app, Event::Done(job.run()));
    assert_eq!(hint(&app).stage(), Stage::Why);

    press(&mut app, "Esc");
    let job = work(&mut app).unwrap();
    press(&mut app, "Tab R");
    send(&mut app, Event::Done(job.run()));
    assert!(app.context.game.hint().is_none());
}

#[test]
fn one_key_goes_from_a_hint_to_its_lesson_and_back() {
    let mut app = after("H H L");
    assert!(
        matches!(app.overlay(), Some(Overlay::Lesson(lesson)) if lesson.example.technique() == Technique::HiddenSingle)
    );
    press(&mut app, "Esc");
    assert_eq!(hint(&app).stage(), Stage::What);
}

#[test]
fn practice_judges_each_move_and_remembers_the_pass() {
    let mut app = dealt(GameKind::Practice(Technique::XWing));
    let (puzzle, board) = (*app.context.game.puzzle(), Board::new(&app.context.game.position()));
    let given = logic::every_instance(&board, Technique::XWing)
        .iter()
        .flat_map(|step| step.removals())
        .collect::<Vec<_>>();
    let is_true = |note: &Candidate| puzzle.answer(note.cell) == *note;
    assert_eq!(app.context.game.grid().notes(), *board.candidates());

    strike(&mut app, board.candidates().iter().find(is_true).unwrap());
    assert!(notice(&app).starts_with("No"));
    press(&mut app, "u u");
    assert_eq!(Board::new(&app.context.game.position()), board);
    strike(
        &mut app,
        board.candidates().iter().find(|note| !is_true(note) && !given.contains(note)).unwrap(),
    );
    assert!(notice(&app).starts_with("True, but"));
    strike(&mut app, given[0]);
    assert!(notice(&app).starts_with("Right"));
    assert_eq!(app.context.records.practised(Technique::XWing), (0, 1));

    press(&mut app, "Enter");
    assert!(
        *app.context.game.puzzle() != puzzle
            && app.context.game.open_drill() == Some(Technique::XWing)
    );
}
