//! Finding out what the terminal can show, and on what background.

use std::collections::HashMap;
use std::env;

use termprofile::{DetectorSettings, IsTerminal, TermProfile, TermVars};

use crate::tui::ui::{Depth, Display};

/// Asks for the background. The answer is picked out of the ordinary input, because a library that
/// read the terminal itself would swallow keys typed meanwhile.
pub(super) const BACKGROUND_QUERY: &[u8] = b"\x1b]11;?\x07";

pub(super) fn from_environment() -> Display {
    from_variables(|name| env::var(name).unwrap_or_default())
}

/// The Linux console and the like would print the question.
pub(super) fn can_ask_background(display: Display) -> bool {
    !display.plain && !matches!(env::var("TERM").as_deref(), Ok("linux" | "Eterm") | Err(_))
}

fn from_variables(variable: impl Fn(&str) -> String) -> Display {
    let term = variable("TERM");
    let is_dec_terminal =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    Display {
        depth: depth(&variable),
        light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
        background: None,
        plain: !variable("NO_COLOR").is_empty() || is_dec_terminal,
    }
}

fn depth(variable: &impl Fn(&str) -> String) -> Depth {
    struct Terminal;
    impl IsTerminal for Terminal {
        fn is_terminal(&self) -> bool {
            true
        }
    }

    // tmux takes any colour, and fits it to the terminal outside.
    let is_tmux = variable("TERM_PROGRAM") == "tmux";
    if is_tmux || cfg!(windows) || matches!(&*variable("COLORTERM"), "truecolor" | "24bit") {
        return Depth::TrueColour;
    }
    // The library gets only these, since it would take a variable like CI to mean a log.
    let names = ["TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION"];
    let variables = HashMap::from(names.map(|name| (name.to_owned(), variable(name))));
    let settings = DetectorSettings::new().enable_tmux_info(false);
    match TermProfile::detect_with_vars(TermVars::from_source(&variables, &Terminal, settings)) {
        TermProfile::TrueColor => Depth::TrueColour,
        TermProfile::Ansi256 => Depth::Indexed,
        _ => Depth::Sixteen,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn display(variables: &[(&str, &str)]) -> Display {
        from_variables(|name| {
            variables.iter().find(|(set, _)| *set == name).map_or("", |(_, value)| value).to_owned()
        })
    }

    #[test]
    #[cfg(unix)]
    fn the_environment_gives_the_depth() {
        assert_eq!(display(&[("TERM", "xterm"), ("COLORTERM", "24bit")]).depth, Depth::TrueColour);
        assert_eq!(display(&[("TERM", "linux")]).depth, Depth::Sixteen);
        for name in ["tmux-256color", "vte-256color"] {
            let display = display(&[("TERM", name)]);
            assert_eq!((display.depth, display.plain), (Depth::Indexed, false), "{name}");
        }
        for name in ["xterm-kitty", "alacritty", "foot", "wezterm", "xterm-ghostty", "xterm-direct"]
        {
            assert_eq!(display(&[("TERM", name)]).depth, Depth::TrueColour, "{name}");
        }
        assert!(display(&[("TERM", "vt220")]).plain);
    }

    #[test]
    fn an_empty_no_color_does_not_count() {
        assert!(display(&[("NO_COLOR", "0")]).plain && !display(&[("NO_COLOR", "")]).plain);
        assert!(display(&[("COLORFGBG", "0;default;15")]).light);
        assert!(!display(&[("COLORFGBG", "15;0")]).light);
    }
}
