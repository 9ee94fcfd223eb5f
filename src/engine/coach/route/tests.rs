//! Tests that hints suit the level of their puzzle.

use super::*;
use crate::engine::coach::{Coach, Difficulty};
use crate::engine::format;
use crate::engine::generate::Recipe;

#[test]
fn no_hint_in_a_hundred_master_games_is_rated_as_extreme() {
    for seed in 0..100 {
        let mut coach = Coach::from_start(Recipe::of_level(Level::Master).generate(seed).unwrap());
        while let hint @ [.., last] = &coach.hint()[..] {
            assert!(Difficulty::of_path(hint).rating.level() < Level::Extreme, "seed {seed}");
            coach = coach.after(last);
        }
    }
}

#[test]
fn an_expert_puzzle_gets_small_patterns_and_not_one_long_medusa() {
    let line = ":0000:x:7..+6.9..+1.2+18.+7+63+996.+31...7...+1.8.932..7+34+1+5631.5+9...+81..+48..72.4.+2.3.1+5..+29.+1.+64:::";
    let hint = Coach::new(&format::parse(line).remove(0).unwrap()).unwrap().hint();
    for step in &hint {
        let is_named = Tier::of(step.technique()) <= Tier::Patterns;
        assert!(is_named || step.rating().level() <= Level::Expert, "{}", step.technique());
        assert!(step.word_count() < 150, "{}", step.text());
    }
}
