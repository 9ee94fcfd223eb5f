//! Looks up a level, a technique or the like by a typed name, and suggests the nearest for a typo.

use std::fmt;

/// The error for a name that is not recognised. It displays the known names, and suggests the
/// nearest if one is close.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    name: String,
    known: Vec<&'static str>,
    nearest: Option<&'static str>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one of: {}", self.name, self.known.join(", "))?;
        match self.nearest {
            Some(nearest) => write!(f, ". Did you mean {nearest}?"),
            None => Ok(()),
        }
    }
}

impl UnknownName {
    /// Finds the one of `values` that has this name, ignoring letter case, spaces, punctuation, a
    /// plural "s" and the spelling of "colour".
    pub(crate) fn look_up<T: Copy>(
        name: &str,
        values: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        Self::look_up_with_aliases(name, values, name_of, |_| &[])
    }

    /// Finds a value as [`Self::look_up`] does, but by its aliases too. An error lists and suggests
    /// only the main names.
    pub(crate) fn look_up_with_aliases<T: Copy>(
        name: &str,
        values: &[T],
        name_of: fn(T) -> &'static str,
        aliases_of: fn(T) -> &'static [&'static str],
    ) -> Result<T, Self> {
        /// The similarity, from 0 to 1, below which a suggestion is more puzzling than helpful.
        const LEAST_LIKENESS: f64 = 0.6;
        let typed = plain_spelling(name);
        let mut nearest = None;
        let mut best_likeness = LEAST_LIKENESS;
        for &value in values {
            for known in [name_of(value)].iter().chain(aliases_of(value)) {
                let known = plain_spelling(known);
                if known == typed {
                    return Ok(value);
                }
                let likeness = strsim::normalized_damerau_levenshtein(&known, &typed);
                if likeness > best_likeness {
                    best_likeness = likeness;
                    nearest = Some(name_of(value));
                }
            }
        }
        let known = values.iter().copied().map(name_of).collect();
        Err(Self { name: name.to_owned(), known, nearest })
    }
}

/// Reduces a name to lower-case letters and digits, with "color" for "colour" and no final "s".
fn plain_spelling(name: &str) -> String {
    let letters: String = name.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
    let letters = letters.to_lowercase().replace("colour", "color");
    letters.strip_suffix('s').unwrap_or(&letters).to_owned()
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::{Level, Technique};

    #[test]
    fn an_alias_or_another_spelling_parses_to_its_technique() {
        for (typed, name) in [
            ("y-wing", "xy-wing"),
            ("XY Wing", "xy-wing"),
            ("pointing-pair", "pointing"),
            ("Pointing Pairs", "pointing"),
            ("box-line-reduction", "claiming"),
            ("Box/Line Reduction", "claiming"),
            ("colouring", "simple-coloring"),
            ("simple_colouring", "simple-coloring"),
            ("nice-loop", "aic"),
            ("2-String Kite", "two-string-kite"),
            ("BUG+1", "bug"),
        ] {
            assert_eq!(typed.parse::<Technique>().map(Technique::name), Ok(name));
        }
    }

    #[test]
    fn no_name_title_or_alias_is_taken_by_another_technique() {
        for &technique in Technique::ALL {
            for name in [technique.name(), technique.title()].iter().chain(technique.aliases()) {
                assert_eq!(name.parse(), Ok(technique), "{name}");
            }
        }
    }

    #[test]
    fn a_typo_is_refused_with_the_nearest_name() {
        let refusal = |typed: &str| typed.parse::<Technique>().unwrap_err().to_string();
        assert!(refusal("swordfsh").ends_with("Did you mean swordfish?"));
        assert!(refusal("nice lop").ends_with("Did you mean aic?"));
        assert!(!refusal("banana").contains("Did you mean"));
        assert!("exprt".parse::<Level>().unwrap_err().to_string().ends_with("mean expert?"));
    }
}
