//! A lesson's words, with the player's own keys in them.

use crate::engine::logic::words::or;
use crate::play::keys::{BINDINGS, Keymap};
use crate::play::school::{Lesson, Topic};

/// Each heading, with its paragraph.
pub(crate) fn sections(
    topic: Topic,
    lesson: &Lesson,
    keymap: &Keymap,
) -> Vec<(&'static str, String)> {
    let Topic::Technique(technique) = topic else {
        return vec![
            ("The idea", lesson.rule.clone()),
            ("On this board", lesson.here.clone()),
            ("In this game", with_keys(&lesson.spot, keymap)),
        ];
    };
    let mut sections = vec![
        ("The rule", lesson.rule.clone()),
        ("On this board", lesson.here.clone()),
        ("How to spot it", with_keys(&lesson.spot, keymap)),
    ];
    if !technique.aliases().is_empty() {
        sections.push(("Also known as", format!("{}.", or(technique.aliases()))));
    }
    sections
}

fn with_keys(text: &str, keymap: &Keymap) -> String {
    let mut text = text.to_owned();
    for binding in BINDINGS {
        text = text.replace(
            &format!("{{{}}}", binding.name),
            &format!("'{}'", keymap.symbol(binding.action)),
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::school;

    #[test]
    fn every_key_that_a_lesson_names_exists() {
        for topic in Topic::all() {
            let lesson = school::lesson(topic).unwrap();
            for (_, text) in sections(topic, lesson, &Keymap::default()) {
                assert!(!text.contains('{'), "{text}");
            }
        }
        let topic = Topic::Technique(crate::engine::logic::Technique::XyWing);
        let lesson = school::lesson(topic).unwrap();
        let words = format!("{:?}", sections(topic, lesson, &Keymap::default()));
        assert!(words.contains("with 'P'") && words.contains("Y-wing."));
    }
}
