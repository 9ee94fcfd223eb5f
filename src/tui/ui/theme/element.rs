use crate::play::game::Colour;
use crate::play::text::Tone;

macro_rules! elements {
    ($($(#[$doc:meta])* $element:ident $name:literal,)*) => {
        /// What something means, which the theme turns into a style.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::tui::ui) enum Element {
            $($(#[$doc])* $element,)*
        }

        /// As the theme files call them.
        pub(super) const NAMES: &[&str] = &[$($name,)*];
    };
}

elements! {
    Base "base",
    Muted "muted",
    Accent "accent",
    Good "good",
    Warning "warning",
    Bad "bad",
    /// The lines around buttons.
    Button "button",
    /// The selected item of a list.
    Chosen "chosen",
    /// The columns of a chart.
    Graph "graph",
    BoxLine "box-line",
    CellLine "cell-line",
    Given "given",
    Entry "entry",
    Revealed "revealed",
    Note "note",
    /// A note on a strong background.
    LitNote "lit-note",
    /// A candidate that a hint has disproved, in a cell without a full list to take it from.
    StruckOut "struck-out",
    Corner "corner",
    /// A corner mark of the digit that is lit.
    LitCorner "lit-corner",
    /// The cursor's row, column and box.
    Peer "peer",
    /// The shade of every third row, where there are no lines between rows.
    Stripe "stripe",
    PeerStripe "peer-stripe",
    Cursor "cursor",
    /// The cursor's digit, elsewhere.
    Same "same",
    Selected "selected",
    Conflict "conflict",
    Wrong "wrong",
    // The parts of a hint's diagram.
    Region "region",
    Cover "cover",
    Pattern "pattern",
    Key "key",
    Counter "counter",
    Support "support",
    Victim "victim",
    Label "label",
    GroupA "group-a",
    GroupB "group-b",
    GroupC "group-c",
    GroupD "group-d",
    Link "link",
    FaintLink "faint-link",
    VictimLink "victim-link",
    /// A placed digit behind links.
    FaintDigit "faint-digit",
    // The player's own colours.
    Circle "circle",
    Triangle "triangle",
    Square "square",
    Diamond "diamond",
}

impl From<Colour> for Element {
    fn from(colour: Colour) -> Self {
        [Self::Circle, Self::Triangle, Self::Square, Self::Diamond][colour as usize]
    }
}

impl From<Tone> for Element {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Base,
            Tone::Good => Self::Good,
            Tone::Warning => Self::Warning,
            Tone::Bad => Self::Bad,
        }
    }
}
