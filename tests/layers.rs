//! Modules depend one way.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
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
    "review",
    "draft",
    "keys",
    "settings",
    "course",
    "records",
    "text",
    "print",
    "date",
    "store",
    "plain",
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
        if !["ui", "term"].contains(&&*module) {
            banned.push("ratatui");
        }
        if ["game", "text", "app", "ui"].contains(&&*module) {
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

/// The modules within which files, too, depend one way.
const WITHOUT_CIRCLES: &[&str] = &["format", "game", "app"];

/// A path such as `format::json::read`, a name at a time.
type Names = Vec<String>;

/// What one file refers to.
#[derive(Default)]
struct References {
    /// Every path that it writes, in a `use` or elsewhere.
    paths: Vec<Names>,
    /// The names that `use` brings in, and the paths that they stand for.
    imports: BTreeMap<String, Names>,
}

/// Words, `::` and single symbols.
fn tokens(text: &str) -> VecDeque<&str> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut tokens = VecDeque::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if is_in_word(first) {
            rest.find(|symbol| !is_in_word(symbol)).unwrap_or(rest.len())
        } else if rest.starts_with("::") {
            2
        } else {
            first.len_utf8()
        };
        tokens.push_back(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn take(tokens: &mut VecDeque<&str>, expected: &str) -> bool {
    let found = tokens.front() == Some(&expected);
    if found {
        tokens.pop_front();
    }
    found
}

impl References {
    fn read(text: &str) -> Self {
        let mut references = Self::default();
        let mut tokens = tokens(text);
        while let Some(token) = tokens.pop_front() {
            if token == "use" {
                references.read_import(&mut tokens, Names::new());
            } else if tokens.front() == Some(&"::") {
                let mut path = vec![token.to_owned()];
                while take(&mut tokens, "::") {
                    path.extend(tokens.pop_front().map(String::from));
                }
                references.paths.push(path);
            }
        }
        references
    }

    /// Reads the rest of an import that begins with `path`.
    fn read_import(&mut self, tokens: &mut VecDeque<&str>, mut path: Names) {
        if take(tokens, "{") {
            while !take(tokens, "}") {
                self.read_import(tokens, path.clone());
                take(tokens, ",");
            }
            return;
        }
        let mut name = tokens.pop_front().unwrap().to_owned();
        if name == "self" && !path.is_empty() {
            name = path.pop().unwrap();
        }
        path.push(name.clone());
        if take(tokens, "::") {
            return self.read_import(tokens, path);
        }
        if take(tokens, "as") {
            name = tokens.pop_front().unwrap().to_owned();
        }
        self.paths.push(path.clone());
        // A glob names nothing, and `use anyhow::anyhow` would lead to itself.
        if name != "*" && name != path[0] {
            self.imports.insert(name, path);
        }
    }
}

/// What every file refers to, by the path of its module.
fn references_by_file() -> BTreeMap<Names, References> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = BTreeMap::from([(Names::new(), References::default())]);
    for (_, path, text) in code() {
        let path = path.strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        files.insert(names.filter(|name| name != "mod").collect(), References::read(&text));
    }
    files
}

/// The full path of what `path` names in the file `from`, with every re-export followed. It ends at
/// a file, or at the first name inside one.
fn resolve(files: &BTreeMap<Names, References>, from: &Names, path: &Names) -> Names {
    let mut reached = from.clone();
    for name in path {
        let Some(file) = files.get(&reached) else { break };
        if name == "crate" {
            reached.clear();
        } else if name == "super" {
            reached.pop();
        } else if name != "self" {
            let child = [reached.clone(), vec![name.clone()]].concat();
            reached = match file.imports.get(name) {
                Some(import) if !files.contains_key(&child) => resolve(files, &reached, import),
                _ => child,
            };
        }
    }
    reached
}

/// The files of a module that each of its files depends on. A `mod.rs` depends on its children, so
/// a child that uses something defined there closes a circle.
fn dependencies(module: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = references_by_file();
    let is_inside = |file: &Names| file.first().is_some_and(|top| top == module);
    let mut graph: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, references) in files.iter().filter(|(file, _)| is_inside(file)) {
        if file.len() > 1 {
            graph.entry(file[..file.len() - 1].join("::")).or_default().insert(file.join("::"));
        }
        for path in &references.paths {
            let mut used = resolve(&files, file, path);
            // Naming a module uses nothing yet. The paths that go through it do.
            if files.contains_key(&used) {
                continue;
            }
            used.pop();
            if is_inside(&used) && used != *file {
                graph.entry(file.join("::")).or_default().insert(used.join("::"));
            }
        }
    }
    graph
}

/// Searches depth first from `file`, which `trail` led to, and gives the first circle that it meets.
fn find_circle<'a>(
    graph: &'a BTreeMap<String, BTreeSet<String>>,
    file: &'a str,
    trail: &mut Vec<&'a str>,
    visited: &mut BTreeSet<&'a str>,
) -> Option<String> {
    if let Some(start) = trail.iter().position(|earlier| *earlier == file) {
        return Some(format!("{} -> {file}", trail[start..].join(" -> ")));
    }
    if !visited.insert(file) {
        return None;
    }
    trail.push(file);
    for next in graph.get(file).into_iter().flatten() {
        if let Some(circle) = find_circle(graph, next, trail, visited) {
            return Some(circle);
        }
    }
    trail.pop();
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for &module in WITHOUT_CIRCLES {
        let graph = dependencies(module);
        assert!(graph.contains_key(module), "{module} is not a folder of src");
        if let Some(circle) = find_circle(&graph, module, &mut Vec::new(), &mut BTreeSet::new()) {
            panic!("these files import each other in a circle: {circle}");
        }
    }
}
