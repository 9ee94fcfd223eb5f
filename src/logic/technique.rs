//! The table of techniques.

use std::fmt;
use std::str::FromStr;

use super::families::*;
use super::finds::Finds;
use super::{Level, Rating, UnknownName};

struct TechniqueSpec {
    name: &'static str,
    title: &'static str,
    /// The ratings at which to look for it. A costly form has its own, to be tried later.
    floors: &'static [u8],
    /// No instance is rated higher.
    ceiling: u8,
    find: fn(&mut Finds),
}

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $floors:tt $ceiling:literal $find:expr;)*) => {
        /// A way to make progress. It displays as a name such as `xy-wing`, and parses from that or
        /// from another that players use, such as `Y-Wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest to learn to the hardest.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        static TABLE: &[TechniqueSpec] =
            &[$(TechniqueSpec { name: $name, title: $title, floors: &$floors, ceiling: $ceiling, find: $find },)*];
    };
}

// Ratings are in tenths: the floors, and then the ceiling.
techniques! {
    FullHouse          "full-house"          "Full house"          [10]     10  single::full_house;
    HiddenSingle       "hidden-single"       "Hidden single"       [12]     15  single::hidden;
    NakedSingle        "naked-single"        "Naked single"        [23]     23  single::naked;
    Pointing           "pointing"            "Pointing"            [17]     26  intersection::pointing;
    Claiming           "claiming"            "Claiming"            [19]     28  intersection::claiming;
    NakedPair          "naked-pair"          "Naked pair"          [30]     30  |finds| subset::naked(finds, 2);
    XWing              "x-wing"              "X-wing"              [32]     32  |finds| fish::plain(finds, 2);
    HiddenPair         "hidden-pair"         "Hidden pair"         [20]     34  |finds| subset::hidden(finds, 2, Rating(34));
    NakedTriple        "naked-triple"        "Naked triple"        [36]     36  |finds| subset::naked(finds, 3);
    Swordfish          "swordfish"           "Swordfish"           [38]     38  |finds| fish::plain(finds, 3);
    HiddenTriple       "hidden-triple"       "Hidden triple"       [25]     40  |finds| subset::hidden(finds, 3, Rating(40));
    RemotePair         "remote-pair"         "Remote pair"         [40]     62  remote_pair::find;
    Skyscraper         "skyscraper"          "Skyscraper"          [40]     40  |finds| turbot::find(finds, Technique::Skyscraper);
    TwoStringKite      "two-string-kite"     "Two-string kite"     [41]     43  |finds| turbot::find(finds, Technique::TwoStringKite);
    TurbotFish         "turbot-fish"         "Turbot fish"         [42]     42  |finds| turbot::find(finds, Technique::TurbotFish);
    XyWing             "xy-wing"             "XY-wing"             [42]     42  |finds| wing::pivoted(finds, 2);
    FinnedXWing        "finned-x-wing"       "Finned X-wing"       [43]     43  |finds| fish::finned(finds, 2);
    EmptyRectangle     "empty-rectangle"     "Empty rectangle"     [43]     43  |finds| turbot::find(finds, Technique::EmptyRectangle);
    XyzWing            "xyz-wing"            "XYZ-wing"            [44]     44  |finds| wing::pivoted(finds, 3);
    UniqueRectangle    "unique-rectangle"    "Unique rectangle"    [45]     50  rectangle::unique;
    NakedQuad          "naked-quad"          "Naked quad"          [50]     50  |finds| subset::naked(finds, 4);
    Jellyfish          "jellyfish"           "Jellyfish"           [52]     52  |finds| fish::plain(finds, 4);
    HiddenQuad         "hidden-quad"         "Hidden quad"         [54]     54  |finds| subset::hidden(finds, 4, Rating(54));
    SimpleColoring     "simple-coloring"     "Simple colouring"    [54]     62  coloring::simple;
    XChain             "x-chain"             "X-chain"             [54]     74  chain::x_chain;
    AlsXz              "als-xz"              "ALS-XZ"              [55, 75] 79  almost_locked::xz;
    Bug                "bug"                 "BUG"                 [56]     57  bug::find;
    WWing              "w-wing"              "W-wing"              [66]     66  wing::w_wing;
    XyChain            "xy-chain"            "XY-chain"            [66]     72  chain::xy_chain;
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" [70]     70  rectangle::avoidable;
    HiddenRectangle    "hidden-rectangle"    "Hidden rectangle"    [71]     71  rectangle::hidden;
    Aic                "aic"                 "Alternating chain"   [70]     77  |finds| chain::alternating(finds, false);
    SueDeCoq           "sue-de-coq"          "Sue de Coq"          [75]     79  sue_de_coq::find;
    GroupedAic         "grouped-aic"         "Grouped chain"       [75]     79  |finds| chain::alternating(finds, true);
    FinnedSwordfish    "finned-swordfish"    "Finned swordfish"    [76]     76  |finds| fish::finned(finds, 3);
    FinnedJellyfish    "finned-jellyfish"    "Finned jellyfish"    [77]     77  |finds| fish::finned(finds, 4);
    AlsXyWing          "als-xy-wing"         "ALS-XY-wing"         [80]     82  almost_locked::xy_wing;
    ForcingChain       "forcing-chain"       "Forcing chain"       [80]     99  forcing::chain;
    ForcingNet         "forcing-net"         "Forcing net"         [75, 85] 99  forcing::net;
    Search             "search"              "Search"              [100]    100 |_| ();
}

impl Technique {
    fn spec(self) -> &'static TechniqueSpec {
        &TABLE[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn title(self) -> &'static str {
        self.spec().title
    }

    /// What else players call it, or a form of it.
    pub(crate) fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::FullHouse => &["last free cell", "last digit", "open single"],
            Self::HiddenSingle => &["cross-hatching", "last remaining cell", "unique candidate"],
            Self::NakedSingle => &["sole candidate", "obvious single", "last possible number"],
            Self::Pointing => &["pointing pair", "pointing triple", "locked candidates type 1"],
            Self::Claiming => &["box-line reduction", "claiming pair", "locked candidates type 2"],
            Self::NakedPair => &["obvious pair", "locked pair"],
            Self::NakedTriple => &["obvious triple", "locked triple", "naked triplet"],
            Self::HiddenTriple => &["hidden triplet"],
            Self::NakedQuad => &["naked quadruple"],
            Self::HiddenQuad => &["hidden quadruple"],
            Self::TwoStringKite => &["2-string kite", "kite"],
            Self::TurbotFish => &["turbot", "crane"],
            Self::EmptyRectangle => &["rectangle elimination", "ER"],
            Self::XyWing => &["Y-wing"],
            Self::FinnedXWing => &["sashimi X-wing"],
            Self::FinnedSwordfish => &["sashimi swordfish"],
            Self::FinnedJellyfish => &["sashimi jellyfish"],
            Self::UniqueRectangle => &["UR", "uniqueness test"],
            Self::HiddenRectangle => &["hidden unique rectangle"],
            Self::Bug => &["BUG+1", "bivalue universal grave"],
            Self::SimpleColoring => &["colouring", "singles chain", "simple colours"],
            Self::XChain => &["X-cycle"],
            Self::XyChain => &["XY-ring"],
            Self::Aic => &[
                "alternating inference chain",
                "alternating chain",
                "nice loop",
                "ring",
                "M-wing",
                "S-wing",
                "L-wing",
                "H-wing",
            ],
            Self::GroupedAic => &["grouped nice loop", "grouped chain"],
            Self::SueDeCoq => &["two-sector disjoint subsets", "SdC"],
            Self::AlsXz => &["almost locked sets", "ALS"],
            Self::ForcingChain => {
                &["cell forcing chain", "house forcing chain", "unit forcing chain"]
            }
            Self::ForcingNet => &["dynamic forcing chain", "Nishio"],
            Self::Search => &["trial and error", "brute force"],
            _ => &[],
        }
    }

    pub(crate) fn ceiling(self) -> Rating {
        Rating(self.spec().ceiling)
    }

    /// The levels that its instances fall in.
    pub(crate) fn levels(self) -> Vec<Level> {
        let mut levels = Vec::from_iter(self.floors().chain([self.ceiling()]).map(Rating::level));
        levels.dedup();
        levels
    }

    pub(crate) fn floors(self) -> impl Iterator<Item = Rating> {
        self.spec().floors.iter().map(|&tenths| Rating(tenths))
    }

    pub(super) fn find(self, finds: &mut Finds) {
        (self.spec().find)(finds);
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
        UnknownName::look_up_with_aliases(name, Self::ALL, Self::name, Self::aliases)
    }
}
