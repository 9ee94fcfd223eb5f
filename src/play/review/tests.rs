use super::moment::Mended;
use super::*;
use crate::engine::coach::Focus;
use crate::engine::grid::{Candidate, Cell, Digit};
use crate::engine::logic::{self, Board, Level, Tier};
use crate::engine::testing::classic;
use crate::play::game::{self, Command, GameKind};

fn new_game() -> Game {
    game::import(&classic().into(), GameId(1)).unwrap()
}

fn write(game: &mut Game, seconds: u64, candidate: Candidate) {
    game.apply(Command::PassTime(Duration::from_secs(seconds)));
    game.apply(Command::Place(candidate));
}

fn write_a_single(game: &mut Game, seconds: u64) -> Candidate {
    let board = Board::new(&game.digits().into());
    let single = logic::singles(&board).next().unwrap().placement().unwrap();
    write(game, seconds, single);
    single
}

fn credits(review: &Review) -> Vec<&str> {
    review.digits.iter().map(|written| written.credit.name()).collect()
}

const WRONG: Candidate = Candidate::new(Cell::at(0, 2), Digit::from_index(0));

#[test]
fn a_pause_a_mistake_and_a_hint_are_the_moments() {
    let mut game = new_game();
    write_a_single(&mut game, 4);
    let late = write_a_single(&mut game, 95);
    write(&mut game, 3, WRONG);
    game.apply(Command::PassTime(Duration::from_secs(20)));
    game.apply(Command::Undo);
    for _ in 0..4 {
        game.apply(Command::Hint(Focus::default()));
    }
    while !game.is_solved() {
        write_a_single(&mut game, 4);
    }

    let review = Review::of(&game);
    assert_eq!(credits(&review)[..5], ["found", "found", "wrong", "helped", "found"]);
    assert_eq!(review.digits.len(), 52);
    let seconds = review.digits.iter().map(|written| written.took.unwrap().as_secs());
    assert_eq!(Vec::from_iter(seconds.take(5)), [4, 95, 3, 20, 4]);

    let mended = Some(Mended { time: Some(Duration::from_secs(20)), digits: 0 });
    let pause = MomentKind::Pause {
        length: Duration::from_secs(95),
        then: late,
        credit: Credit::Found(Technique::HiddenSingle),
    };
    let kinds = Vec::from_iter(review.moments.iter().map(|moment| moment.kind));
    assert_eq!(kinds, [pause, MomentKind::Mistake { wrong: WRONG, mended }, MomentKind::Hint]);
    assert_eq!(review.moments[0].step().unwrap().placement(), Some(late));
    assert!(review.missed().is_empty(), "two lapses among dozens of hidden singles");
}

#[test]
fn a_mistake_is_counted_in_digits_too_and_does_not_spoil_those_after_it() {
    let mut game = new_game();
    let singles = Vec::from_iter((0..3).map(|_| write_a_single(&mut game, 0)));
    let mut game = new_game();
    write(&mut game, 1, WRONG);
    for single in singles {
        write(&mut game, 1, single);
    }
    let standing = Review::of(&game);
    assert_eq!(credits(&standing), ["wrong", "found", "found", "found"]);
    assert_eq!(standing.missed(), [Technique::HiddenSingle].into());
    assert_eq!(standing.moments[0].kind, MomentKind::Mistake { wrong: WRONG, mended: None });

    let answer = game.puzzle().answer(WRONG.cell);
    write(&mut game, 1, answer);
    let mended = Some(Mended { time: Some(Duration::from_secs(4)), digits: 3 });
    assert_eq!(Review::of(&game).moments[0].kind, MomentKind::Mistake { wrong: WRONG, mended });
}

#[test]
fn following_the_coach_is_credited_with_its_techniques_and_going_far_ahead_is_a_leap() {
    let dealt = game::deal(GameKind::Level(Level::Expert), 2, GameId(1)).unwrap();
    let (mut game, mut coach) = (dealt.clone(), Coach::from_start(*dealt.puzzle()));
    while let [.., last] = &coach.hint()[..] {
        write(&mut game, 5, last.placement().unwrap());
        coach = coach.after(last);
    }
    let review = Review::of(&game);
    assert!(review.found().iter().any(|&technique| Tier::of(technique) >= Tier::Patterns));
    assert!(review.moments.is_empty() && review.count(|credit| credit == Credit::Leap) == 0);

    let last = review.digits.last().unwrap().candidate;
    let mut game = dealt;
    write(&mut game, 5, last);
    assert_eq!(credits(&Review::of(&game)), ["leap"]);
}

#[test]
fn what_help_has_shown_stays_helped_after_an_undo_or_a_restart() {
    let mut game = new_game();
    game.apply(Command::Reveal(WRONG.cell));
    game.apply(Command::Undo);
    game.apply(Command::Redo);
    game.apply(Command::Restart);
    let answer = game.puzzle().answer(WRONG.cell);
    write(&mut game, 1, answer);
    write_a_single(&mut game, 1);
    game.apply(Command::Analyse);
    write_a_single(&mut game, 1);
    write_a_single(&mut game, 1);
    game.apply(Command::Solve);
    let review = Review::of(&game);
    assert_eq!(credits(&review)[..6], ["helped", "helped", "found", "helped", "found", "helped"]);
    assert_eq!(review.digits.last().unwrap().after, game.puzzle().solution());
    let kinds = Vec::from_iter(review.moments.iter().map(|moment| moment.kind));
    assert_eq!(kinds, [MomentKind::Reveal(answer), MomentKind::Analysis, MomentKind::Solve]);
}

#[test]
fn the_digits_that_a_position_came_with_are_not_the_players() {
    let mut game = new_game();
    write_a_single(&mut game, 1);
    let mut imported = game::import(&game.position(), GameId(2)).unwrap();
    assert!(Review::of(&imported).digits.is_empty());
    write_a_single(&mut imported, 1);
    assert_eq!(credits(&Review::of(&imported)), ["found"]);
}
