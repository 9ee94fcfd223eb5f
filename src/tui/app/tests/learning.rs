use super::*;
use crate::engine::grid::Candidate;
use crate::engine::logic::{self, Technique};
use crate::play::game::GameKind;

pub(super) fn dealt(order: GameKind) -> App {
    let mut app = App::new(
        game::deal(order, 3, GameId(1)).unwrap().into(),
        Draft::default(),
        Settings::default(),
        1,
    );
    press(&mut app, "Esc");
    app
}

fn hint(app: &App) -> &crate::play::game::Route {
    app.context.game().hint().unwrap().route().unwrap()
}

pub(super) fn strike(app: &mut App, note: Candidate) {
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
    while !app.context.game().is_solved() {
        let (before, grid) = (filled(&app), *app.context.game().grid());
        press(&mut app, "H");
        while app.context.game().hint().is_some() {
            let key = if hint(&app).stage() == Stage::Outline { "Enter" } else { "H" };
            press(&mut app, key);
        }
        assert_eq!(filled(&app), before + 1);
        press(&mut app, "u");
        assert_eq!(*app.context.game().grid(), grid);
        press(&mut app, "r");
    }
    let review = app.context.session.review().unwrap();
    assert!(review.digits.iter().all(|it| it.credit == crate::play::review::Credit::Helped));
    assert!(
        review.missed.iter().any(|&technique| logic::Tier::of(technique) >= logic::Tier::Advanced)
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
    let moves = app.context.game().history().made().len();
    while app.context.game().history().made().len() == moves {
        press(&mut app, "H");
    }
    press(&mut app, "Esc");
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
        app.update(Event::Key("H".parse().unwrap())).into_iter().find_map(|effect| {
            if let Effect::Task(Task::Work(job)) = effect { Some(job) } else { None }
        })
    };
    let mut app = stuck();
    let job = work(&mut app).unwrap();
    press(&mut app, "H H");
    send(&mut app, Event::Done(job.run()));
    assert_eq!(hint(&app).stage(), Stage::Why { stop: 0 });

    press(&mut app, "Esc");
    let job = work(&mut app).unwrap();
    press(&mut app, "Tab R");
    send(&mut app, Event::Done(job.run()));
    assert!(app.context.game().hint().is_none());
}

#[test]
fn one_key_goes_from_a_hint_to_its_lesson_and_back() {
    let mut app = after("H H L");
    assert!(
        matches!(app.overlay(), Some(Overlay::Lesson(lesson)) if lesson.example.technique() == Technique::HiddenSingle)
    );
    press(&mut app, "Esc");
    assert_eq!(hint(&app).stage(), Stage::Where);
}

/// A position in which the next digit is far off.
fn far_from_a_digit() -> App {
    for seed in 0.. {
        let game = game::deal(GameKind::Level(logic::Level::Extreme), seed, GameId(1)).unwrap();
        let mut app = App::new(game.into(), Draft::default(), Settings::default(), 1);
        press(&mut app, "a s H");
        if hint(&app).is_long() {
            return app;
        }
    }
    unreachable!()
}

#[test]
fn a_long_route_is_outlined_and_taken_a_step_or_all_at_once() {
    let mut app = far_from_a_digit();
    let (before, steps) = (*app.context.game().grid(), hint(&app).steps().to_vec());
    assert_eq!(hint(&app).stage(), Stage::Outline);
    while app.context.game().hint().is_some() {
        press(&mut app, "H");
    }
    assert_eq!(before.notes() - app.context.game().grid().notes(), steps[0].victims());
    press(&mut app, "u H Enter");
    assert_eq!(app.context.game().digits(), *steps.last().unwrap().result().digits());
    press(&mut app, "u");
    assert_eq!(*app.context.game().grid(), before);
}

#[test]
fn a_hint_prefers_the_cursor_and_the_chosen_digit_and_another_can_be_asked_for() {
    let goal = |keys| hint(&after(keys)).step().placement().unwrap();
    assert_eq!(goal("j j j j l l l l H").cell, Cell::at(4, 4));
    assert_eq!(goal("f 7 H").digit.get(), 7);
    let goals = std::collections::HashSet::from(["H", "H D", "H H D D"].map(goal));
    assert_eq!(goals.len(), 3);
}

#[test]
fn a_chain_is_walked_a_link_at_a_time_or_skipped_to_its_end() {
    let mut app = dealt(GameKind::practice(Technique::XyChain));
    press(&mut app, "H H H H");
    assert_eq!(hint(&app).stage(), Stage::Why { stop: 1 });
    press(&mut app, "Enter");
    assert!(hint(&app).is_concluded() && app.context.game().history().made().len() == 1);
}

fn analysis(app: &App) -> &screens::analysis::Analysis {
    let Some(Overlay::Analysis(analysis)) = app.overlay() else { panic!("no analysis is open") };
    analysis
}

#[test]
fn the_analysis_lists_steps_easiest_first_counts_as_help_and_applies_one() {
    let mut app = stuck();
    press(&mut app, "a");
    let (hints, notes) = (app.context.game().help().hints, app.context.game().grid().notes());
    press(&mut app, "A Tab");
    let steps = analysis(&app).list().items();
    assert!(steps.is_sorted_by_key(|step| logic::Tier::of(step.technique())));
    let selected = analysis(&app).list().selected().unwrap().clone();
    assert!(selected.technique() != steps[0].technique() && analysis(&app).is_complete());
    press(&mut app, "Enter");
    assert_eq!(notes - app.context.game().grid().notes(), selected.victims());
    assert!(app.overlay().is_none() && app.context.game().help().hints == hints + 1);
    assert!(after("l l 2 A").overlay().is_none(), "a mistake comes first");
}

#[test]
fn the_path_reaches_the_solution_and_is_played_up_to_its_hardest_step() {
    let mut app = dealt(GameKind::Level(logic::Level::Master));
    press(&mut app, "A l !");
    let path = analysis(&app).list().items().to_vec();
    let hardest = analysis(&app).list().selected().unwrap().clone();
    assert!(path.windows(2).all(|pair| pair[0].result() == *pair[1].board()));
    assert_eq!(*path.last().unwrap().result().digits(), app.context.game().puzzle().solution());
    assert!(
        path.iter()
            .all(|step| logic::Tier::of(step.technique()) <= logic::Tier::of(hardest.technique()))
    );
    press(&mut app, "Enter");
    assert_eq!(app.context.game().grid().candidates(), *hardest.result().candidates());
}

#[test]
fn the_analysis_can_be_left_at_once_and_its_late_results_change_nothing() {
    let mut app = after("Esc");
    let effects = app.update(Event::Key("A".parse().unwrap()));
    press(&mut app, "Esc l l 4 A");
    let count = analysis(&app).list().items().len();
    for effect in effects {
        if let Effect::Task(Task::Work(job)) = effect {
            app.update(Event::Done(job.run()));
        }
    }
    assert_eq!(analysis(&app).list().items().len(), count);
}
