//! The pack: ready-made puzzles for the techniques that are too rare to find while someone waits.

use super::{Recipe, RecipeError, Symmetry};
use crate::engine::grid::Grid;
use crate::engine::logic::{Level, Technique};

/// The pack's puzzles, one on each line as `ninefold rate` prints them. docs/puzzles.md gives the
/// command that makes the file.
const PACK: &str = include_str!("../../../assets/rare-puzzles.tsv");

/// Iterates over the pack's puzzles, each with its level and its hardest technique.
pub(super) fn entries() -> impl Iterator<Item = (Grid, Level, Technique)> {
    PACK.lines().filter_map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [puzzle, _, level, technique] => {
            Some((puzzle.parse().ok()?, level.parse().ok()?, technique.parse().ok()?))
        }
        _ => None,
    })
}

/// Returns the pack's puzzles that suit a recipe, or an empty list if the recipe is common enough
/// to search for. Fails if the recipe needs the pack but asks for a symmetry other than half-turn,
/// or for a minimal puzzle with any symmetry.
pub(super) fn puzzles_for(recipe: &Recipe) -> Result<Vec<Grid>, RecipeError> {
    let Some(technique) = recipe.technique else { return Ok(Vec::new()) };
    let held = Vec::from_iter(entries().filter(|entry| entry.2 == technique));
    let wanted = Vec::from_iter(
        technique
            .levels()
            .into_iter()
            .filter(|&level| recipe.level.is_none_or(|asked| asked == level)),
    );
    if !wanted.iter().all(|&level| held.iter().any(|entry| entry.1 == level)) {
        return Ok(Vec::new());
    }
    let served = recipe.symmetry == Symmetry::None
        || recipe.symmetry == Symmetry::HalfTurn && !recipe.minimal;
    if !served {
        return Err(RecipeError(format!(
            "such {technique} puzzles are too rare to find: they come with half-turn symmetry or none, and minimal only with none"
        )));
    }
    Ok(held.iter().filter(|entry| wanted.contains(&entry.1)).map(|entry| entry.0).collect())
}
