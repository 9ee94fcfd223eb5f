//! Modules depend one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const ORDER: &[&str] = &[
    "grid",
    "solver",
    "puzzle",
    "logic",
    "coach",
    "diagnosis",
    "generate",
    "format",
    "school",
    "game",
    "keys",
    "settings",
    "records",
    "text",
    "store",
    "app",
    "ui",
    "term",
    "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter((path.extension().unwrap() == "rs").then(|| path.to_owned())),
    }
}

/// The top module of each file, and its text without tests or comments.
fn code() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let parts = Vec::from_iter(
            path.strip_prefix(&root)
                .unwrap()
                .with_extension("")
                .iter()
                .map(|part| part.to_string_lossy().into_owned()),
        );
        let text = fs::read_to_string(&path).unwrap();
        let lines = text
            .lines()
            .take_while(|line| *line != "mod tests {")
            .filter(|line| !line.trim_start().starts_with("//"));
        let is_code =
            !parts.iter().any(|part| ["tests", "testing", "lib", "main"].contains(&&**part));
        is_code.then(|| (parts[0].clone(), path.clone(), lines.collect::<Vec<_>>().join("\n")))
    };
    sources(&root).into_iter().filter_map(read).collect()
}

fn modules_used(text: &str) -> Vec<&str> {
    let name = |path: &'_ str| {
        path.trim().split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap().len()
    };
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| &path.trim()[..name(path)]).filter(|module| !module.is_empty()).collect()
}

#[test]
fn each_module_uses_only_those_before_it() {
    let rank = |module: &str| {
        ORDER
            .iter()
            .position(|known| *known == module)
            .unwrap_or_else(|| panic!("{module} has no place in the order"))
    };
    let code = code();
    assert!(ORDER.iter().all(|module| code.iter().any(|(top, ..)| top == module)));
    for (module, path, text) in &code {
        for used in modules_used(text) {
            assert!(rank(used) <= rank(module), "{} uses {used}", path.display());
            assert!(
                module != "logic" || ["logic", "grid"].contains(&used),
                "{} could see the solution",
                path.display()
            );
        }
    }
}

#[test]
fn the_app_has_no_io_and_only_term_is_particular_to_a_system() {
    for (module, path, text) in code() {
        let mut banned = Vec::new();
        if module != "term" {
            banned.extend(["cfg(unix)", "os::unix", "signal_hook"]);
        }
        if ["game", "app", "ui"].contains(&&*module) {
            banned.extend([
                "std::fs",
                "std::io",
                "std::env",
                "std::thread",
                "::now()",
                "rand::random",
            ]);
        }
        assert_eq!(banned.into_iter().find(|word| text.contains(word)), None, "{}", path.display());
    }
}
