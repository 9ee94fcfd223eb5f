//! The table of techniques.

use std::fmt;
use std::str::FromStr;

use super::Rating;
use super::families::*;
use super::finds::Finds;

struct Entry {
    name: &'static str,
    title: &'static str,
    /// The lowest rating of each form of the technique, in tenths.
    floors: &'static [u8],
    find: fn(&mut Finds),
}

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $floors:tt $find:expr;)*) => {
        /// A way to make progress. It displays as, and parses from, a name such as `xy-wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest to learn to the hardest.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        static TABLE: &[Entry] =
            &[$(Entry { name: $name, title: $title, floors: &$floors, find: $find },)*];
    };
}

techniques! {
    FullHouse          "full-house"          "Full house"          [10]         single::full_house;
    HiddenSingle       "hidden-single"       "Hidden single"       [12]         single::hidden;
    NakedSingle        "naked-single"        "Naked single"        [23]         single::naked;
    Search             "search"              "Search"              [100]        |_| ();
}

impl Technique {
    fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.entry().name
    }

    pub(crate) fn title(self) -> &'static str {
        self.entry().title
    }

    /// The lowest rating of each of its forms, in rising order.
    pub(crate) fn floors(self) -> impl Iterator<Item = Rating> {
        self.entry().floors.iter().map(|&tenths| Rating(tenths))
    }

    pub(super) fn find(self, finds: &mut Finds) {
        (self.entry().find)(finds);
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL, Self::name)
    }
}

/// A name that is not one of those known. It displays the ones that are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not one of: {}", .known.join(", "))]
pub struct UnknownName {
    name: String,
    known: Vec<&'static str>,
}

impl UnknownName {
    /// Finds the value with this name, whatever its letter case.
    pub(crate) fn look_up<T: Copy>(
        name: &str,
        values: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let found = values.iter().copied().find(|&value| name_of(value).eq_ignore_ascii_case(name));
        found.ok_or_else(|| Self {
            name: name.to_owned(),
            known: values.iter().copied().map(name_of).collect(),
        })
    }
}
