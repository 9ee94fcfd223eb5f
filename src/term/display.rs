//! Finding out what the terminal can show, and on what background.
//!
//! The background is asked for with OSC 11, and the answer is picked out of the ordinary input. A
//! library that read the terminal itself would swallow keys typed meanwhile, and an answer that came
//! after its time-out would reach the board as digits.

use std::env;
use std::io::{self, Write};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::{Depth, Display};

pub(super) fn from_environment() -> Display {
    // With NO_COLOR, crossterm turns every colour into a reset, which also cancels reverse video.
    crossterm::style::force_color_output(true);
    from_variables(|name| env::var(name).unwrap_or_default())
}

fn from_variables(variable: impl Fn(&str) -> String) -> Display {
    let term = variable("TERM");
    // tmux takes any colour, and fits it to the terminal outside.
    let converts = term.starts_with("tmux") && variable("TERM_PROGRAM") == "tmux";
    let depth = if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || term.ends_with("-direct")
        || converts
        || cfg!(windows)
    {
        Depth::TrueColour
    } else if term.contains("256") {
        Depth::Indexed
    } else {
        Depth::Sixteen
    };
    let plain = !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt");
    Display {
        depth,
        light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
        plain,
    }
}

/// Tells whether an answer may come.
pub(super) fn ask_background(display: Display) -> io::Result<bool> {
    // The Linux console and the like would print the question.
    let understands = cfg!(unix)
        && !display.plain
        && !matches!(env::var("TERM").as_deref(), Ok("linux" | "Eterm") | Err(_));
    if understands {
        io::stdout().write_all(b"\x1b]11;?\x07")?;
        io::stdout().flush()?;
    }
    Ok(understands)
}

pub(super) enum Heard {
    /// These are the player's after all.
    Keys(Vec<KeyEvent>),
    Background {
        light: bool,
    },
}

/// Crossterm reports `ESC ] 11;rgb:RRRR/GGGG/BBBB BEL` as Alt+], a key for each character, and Ctrl+G.
#[derive(Default)]
pub(super) struct AnswerFilter {
    held: Vec<KeyEvent>,
}

impl AnswerFilter {
    pub(super) fn hear(&mut self, key: KeyEvent) -> Heard {
        const START: &str = "]11;rgb";
        const LONGEST: usize = 40;
        let is = |code: char, modifiers: KeyModifiers| {
            key.code == KeyCode::Char(code) && key.modifiers == modifiers
        };
        let text: String = self.held.iter().filter_map(|held| held.code.as_char()).collect();
        if text.starts_with(START)
            && (is('g', KeyModifiers::CONTROL) || is('\\', KeyModifiers::ALT))
        {
            self.held.clear();
            return Heard::Background { light: is_light(&text) };
        }
        let continues = match (START.chars().nth(text.len()), key.code.as_char()) {
            _ if self.held.is_empty() => is(']', KeyModifiers::ALT),
            (Some(expected), symbol) => symbol == Some(expected),
            (None, symbol) => {
                text.len() < LONGEST
                    && symbol
                        .is_some_and(|symbol| symbol.is_ascii_hexdigit() || ":/".contains(symbol))
            }
        };
        self.held.push(key);
        Heard::Keys(if continues { Vec::new() } else { std::mem::take(&mut self.held) })
    }
}

/// Each channel has one to four hexadecimal digits, of which the first says enough.
fn is_light(answer: &str) -> bool {
    let channels = answer.rsplit(':').next().unwrap_or("").split('/');
    let leading = channels
        .map(|channel| channel.chars().next().and_then(|digit| digit.to_digit(16)).unwrap_or(0));
    leading.zip([3, 6, 1]).map(|(value, weight)| value * weight).sum::<u32>() >= 80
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
        assert_eq!(display(&[("TERM", "tmux-256color")]).depth, Depth::Indexed);
        assert_eq!(display(&[("TERM", "linux")]).depth, Depth::Sixteen);
    }

    #[test]
    fn an_empty_no_color_does_not_count() {
        assert!(display(&[("NO_COLOR", "0")]).plain && !display(&[("NO_COLOR", "")]).plain);
        assert!(
            display(&[("COLORFGBG", "0;default;15")]).light
                && !display(&[("COLORFGBG", "15;0")]).light
        );
    }

    #[test]
    fn backgrounds_are_told_apart() {
        assert!(is_light("]11;rgb:fdfd/f6f6/e3e3") && is_light("]11;rgba:f/f/f/f"));
        assert!(!is_light("]11;rgb:0000/2b2b/3636") && !is_light("]11;rgb:00/00/ff"));
    }
}
