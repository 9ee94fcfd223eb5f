//! Styles by meaning, read from the files in assets/themes.

use std::collections::HashMap;

use ratatui::style::{Modifier, Style};

macro_rules! inks {
    ($($(#[$doc:meta])* $ink:ident $name:literal,)*) => {
        /// What something means, which the theme turns into a style.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Ink {
            $($(#[$doc])* $ink,)*
        }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

inks! {
    Base "base",
    Muted "muted",
    Accent "accent",
    Good "good",
    Warning "warning",
    Bad "bad",
    Button "button",
    /// The selected item of a list.
    Chosen "chosen",
    BoxLine "box-line",
    CellLine "cell-line",
    Given "given",
    Entry "entry",
    Revealed "revealed",
    Note "note",
    /// A note on a strong background.
    LitNote "lit-note",
    /// The cursor's row, column and box.
    Peer "peer",
    Cursor "cursor",
    /// The cursor's digit, elsewhere.
    Same "same",
    Selected "selected",
    Conflict "conflict",
    Wrong "wrong",
    // The rest are the parts of a hint's diagram.
    Region "region",
    Cover "cover",
    Pattern "pattern",
    Key "key",
    Counter "counter",
    Victim "victim",
    Label "label",
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Theme {
    styles: Vec<Style>,
}

impl Theme {
    pub(crate) fn dark() -> Self {
        Self::parse(include_str!("../../assets/themes/dark.toml")).expect("the themes are tested")
    }

    fn parse(file: &str) -> Option<Self> {
        let styles: HashMap<String, String> = toml::from_str(file).ok()?;
        let styles = NAMES.iter().map(|&name| parse_style(styles.get(name)?));
        Some(Self { styles: styles.collect::<Option<_>>()? })
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        self.styles[ink as usize]
    }
}

fn parse_style(text: &str) -> Option<Style> {
    let mut style = Style::new();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.add_modifier(Modifier::BOLD),
            "dim" => style.add_modifier(Modifier::DIM),
            "italic" => style.add_modifier(Modifier::ITALIC),
            "underlined" => style.add_modifier(Modifier::UNDERLINED),
            "reversed" => style.add_modifier(Modifier::REVERSED),
            "crossed" => style.add_modifier(Modifier::CROSSED_OUT),
            "on" => style.bg(words.next()?.parse().ok()?),
            colour => style.fg(colour.parse().ok()?),
        };
    }
    Some(style)
}
