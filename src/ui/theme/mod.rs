//! Styles by meaning, read from the files in assets/themes and fitted to the terminal.

mod element;
mod palette;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

pub(super) use element::Element;

use crate::settings::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    TrueColour,
    Indexed,
    Sixteen,
}

/// What is known about the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) depth: Depth,
    /// What the environment says, which counts until the terminal tells its background.
    pub(crate) light: bool,
    pub(crate) background: Option<[u8; 3]>,
    /// It has no colour, or `NO_COLOR` asks for none. A theme chosen by name overrides this.
    pub(crate) plain: bool,
}

impl Display {
    fn is_light(self) -> bool {
        let Some([red, green, blue]) = self.background.map(|colour| colour.map(u32::from)) else {
            return self.light;
        };
        3 * red + 6 * green + blue >= 10 * 128
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Theme {
    styles: Vec<Style>,
}

impl Theme {
    pub(crate) fn new(name: ThemeName, display: Display) -> Self {
        let file = match (name, display.depth) {
            (ThemeName::Auto, _) if display.plain => {
                include_str!("../../../assets/themes/colourless.toml")
            }
            (ThemeName::Colourless, _) => include_str!("../../../assets/themes/colourless.toml"),
            (ThemeName::Auto, _) => {
                return Self::new(
                    if display.is_light() { ThemeName::Light } else { ThemeName::Dark },
                    display,
                );
            }
            (ThemeName::Light, Depth::Sixteen) => {
                include_str!("../../../assets/themes/light-16.toml")
            }
            (_, Depth::Sixteen) => include_str!("../../../assets/themes/dark-16.toml"),
            (ThemeName::Dark, _) => include_str!("../../../assets/themes/dark.toml"),
            (ThemeName::Light, _) => include_str!("../../../assets/themes/light.toml"),
            (ThemeName::HighContrast, _) => {
                include_str!("../../../assets/themes/high-contrast.toml")
            }
            (ThemeName::ColourBlind, _) => include_str!("../../../assets/themes/colour-blind.toml"),
        };
        let mut styles = parse(file).expect("the themes are tested");
        if display.depth == Depth::Indexed {
            for style in &mut styles {
                (style.fg, style.bg) =
                    (style.fg.map(palette::nearest), style.bg.map(palette::nearest));
            }
        }
        Self { styles }
    }

    pub(super) fn style(&self, element: Element) -> Style {
        self.styles[element as usize]
    }

    pub(super) fn span(&self, element: Element, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.style(element))
    }
}

fn parse(file: &str) -> Option<Vec<Style>> {
    let styles: HashMap<String, String> = toml::from_str(file).ok()?;
    element::NAMES.iter().map(|&name| parse_style(styles.get(name)?)).collect()
}

/// Attributes, a text colour, and "on" a background. Any part may be left out.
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
