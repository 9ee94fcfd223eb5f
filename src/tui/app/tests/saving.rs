//! Tests of saving, the records of wins, new and daily games, and the settings.

use super::*;
use crate::engine::logic::Level;
use crate::play::records::Record;
use crate::store::Request;
use crate::tui::app::screens::library::LibraryTab;

fn saves(effects: &[Effect]) -> usize {
    effects.iter().filter(|effect| matches!(effect, Effect::Task(Task::Save))).count()
}

fn finish_by_hand(app: &mut App) {
    for cell in app.context.game().grid().empty_cells() {
        go_to(app, cell);
        press(app, &app.context.game().puzzle().answer(cell).digit.to_string());
    }
}

#[test]
fn every_move_and_all_help_is_saved_and_nothing_else_is() {
    let mut app = after("l l");
    for key in ["Alt+1", "4", "u", "r", "c", "H", "x", "B"] {
        assert_eq!(saves(&press(&mut app, key)), 1, "{key}");
    }
    assert_eq!(saves(&press(&mut app, "j n ? Esc")), 0);
}

#[test]
fn a_game_solved_twice_is_one_win_and_a_win_with_help_is_marked() {
    let mut app = app();
    finish_by_hand(&mut app);
    assert!(app.finish().unwrap().is_best_time());
    press(&mut app, "u r X");
    finish_by_hand(&mut app);
    assert_eq!(
        (app.context.records().wins().len(), app.context.records().best(Level::Easy).unwrap().1),
        (1, false)
    );

    for help in ["H Esc", "S u", "l l R"] {
        let mut app = after(help);
        finish_by_hand(&mut app);
        assert_eq!(
            (
                app.context.records().wins().len(),
                app.context.records().best(Level::Easy).unwrap().1
            ),
            (1, true),
            "{help}"
        );
    }
    assert!(after("S u r").context.records().wins().is_empty());
}

#[test]
fn a_new_game_is_ready_at_every_level_and_the_old_one_is_saved_first() {
    let mut app = after("l l 4");
    send(&mut app, Event::Started);
    for (key, level) in (1..).zip(Level::ALL) {
        let old = app.context.session.slot();
        press(&mut app, "N");
        let effects = app.update(Event::Key(key.to_string().parse().unwrap()));
        assert!(app.overlay().is_none() && app.context.game().level() == level);
        assert!(
            matches!(&effects[0], Effect::Task(Task::Store(Request::Save(saved))) if saved.slot == old)
        );
    }
}

#[test]
fn a_wait_can_be_cancelled_and_its_puzzle_then_changes_nothing() {
    let mut app = after("N");
    let Some(Effect::Task(Task::Work(job))) = app.update(Event::Key("2".parse().unwrap())).pop()
    else {
        panic!()
    };
    assert!(matches!(app.overlay(), Some(Overlay::Waiting(_))));
    press(&mut app, "Esc");
    app.update(Event::Done(job.run()));
    assert_eq!(app.context.game().digits().to_string(), CLASSIC);
}

#[test]
fn winning_todays_daily_puzzle_starts_a_streak() {
    let mut app = app();
    app.context.session.set_today(jiff::civil::date(2026, 3, 1));
    press(&mut app, "N Enter");
    finish_by_hand(&mut app);
    assert_eq!(app.context.records().daily_streak(app.context.session.today()).current, 1);
}

#[test]
fn a_new_game_offers_the_daily_first_until_it_is_won_and_at_the_level_last_won() {
    let mut app = app();
    app.context.session.set_today(jiff::civil::date(2026, 3, 1));
    press(&mut app, "N Right Enter");
    finish_by_hand(&mut app);
    press(&mut app, "N Enter");
    assert_eq!(app.context.game().daily(), None);

    let tomorrow = jiff::civil::date(2026, 3, 2);
    app.context.session.set_today(tomorrow);
    press(&mut app, "N 1 N Enter");
    assert_eq!(
        (app.context.game().daily(), app.context.game().level().name()),
        (Some(tomorrow), "medium")
    );
    assert!(crate::tui::ui::tests::text_of(&app).contains("Daily streak"));
}

#[test]
fn a_missed_day_won_from_the_calendar_is_late_and_adds_nothing_to_the_streak() {
    let mut app = app();
    app.context.session.set_today(jiff::civil::date(2026, 3, 1));
    for keys in ["g Tab j Enter", "g Tab h Enter"] {
        press(&mut app, keys);
        finish_by_hand(&mut app);
    }
    assert_eq!(app.context.game().daily(), Some(jiff::civil::date(2026, 2, 28)));
    let streak = app.context.records().daily_streak(app.context.session.today());
    assert_eq!((app.context.records().wins().len(), streak.current, streak.longest), (2, 1, 1));

    for keys in ["y", "Esc g Tab h y"] {
        let effects = press(&mut app, keys);
        let Some(Effect::Copy(line)) = effects.last() else { panic!("{effects:?}") };
        assert!(
            line.starts_with("ninefold 2026-02-28 easy: 00:00 (par 0")
                && line.ends_with("0 mistakes, no help, late"),
            "{line}"
        );
    }
}

#[test]
fn the_right_arrow_goes_through_the_days_to_today_and_then_to_the_files() {
    for (keys, tab) in [("g l h l", LibraryTab::Daily), ("g l h l l", LibraryTab::Files)] {
        let app = after(keys);
        assert!(matches!(app.overlay(), Some(Overlay::Library(it)) if it.tab == tab), "{keys}");
    }
}

#[test]
fn automatic_notes_and_checking_follow_their_settings() {
    let app = after("o {Keep_all_notes} Enter Esc l l 4 0");
    assert_eq!(app.context.game().grid().notes(), app.context.game().digits().candidates());
    let app = after("o {Mark_wrong} Enter Esc l l 2");
    assert_eq!(
        (app.context.game().marked_wrong(), app.context.game().help().checks),
        (CellSet::of(R1C3), 1)
    );
    assert!(after("l l 2").context.game().marked_wrong().is_empty());
}

#[test]
fn a_key_is_rebound_on_the_settings_screen() {
    let mut app = after("o {Erase} Enter q Esc l l 4");
    assert!(!press(&mut app, "q").iter().any(|effect| matches!(effect, Effect::Quit)));
    assert_eq!(filled(&app), 30);
}

#[test]
fn quitting_before_the_review_has_come_still_records_it_once() {
    let mut app = after("l l R");
    let mut jobs = Vec::new();
    for cell in app.context.game().grid().empty_cells() {
        go_to(&mut app, cell);
        let key = app.context.game().puzzle().answer(cell).digit.to_string();
        jobs.extend(app.update(Event::Key(key.parse().unwrap())));
    }
    assert!(matches!(app.last_requests()[..], [Request::Add(Record::Review(_))]));
    for effect in jobs {
        if let Effect::Task(Task::Work(job)) = effect {
            assert!(app.update(Event::Done(job.run())).is_empty());
        }
    }
    assert!(app.context.session.review().is_some() && app.last_requests().is_empty());
}

#[test]
fn a_puzzle_that_came_nearly_filled_is_a_win_but_sets_no_time() {
    let solution = crate::engine::solver::any_solution(&crate::engine::testing::classic()).unwrap();
    let mut app = app_with(&format!(".{}", &solution.to_string()[1..]));
    finish_by_hand(&mut app);
    assert!(!app.finish().unwrap().is_best_time());
    assert_eq!(
        (app.context.records().wins().len(), app.context.records().best(Level::Easy)),
        (1, None)
    );
}
