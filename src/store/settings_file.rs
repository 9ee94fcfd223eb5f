//! The settings as TOML. A change rewrites one value, and keeps the rest as the player wrote it.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;

use toml_edit::{Array, Document, DocumentMut, Item, Value};

use crate::engine::logic::UnknownName;
use crate::play::keys::{BINDINGS, Key};
use crate::play::settings::{SettingChange, Settings, Switch, ThemeName};

const VERSION: i64 = 1;

#[derive(Debug, thiserror::Error)]
pub(super) enum SettingsError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("line {line}: {cause}")]
    Mistake { line: usize, cause: String },
}

pub(super) fn read(path: &Path) -> Result<Settings, SettingsError> {
    load(path)?
        .map_or_else(|| Ok(Settings::default()), |text| parse(&text).map(|(settings, _)| settings))
}

/// A file with a mistake in it is not touched.
pub(super) fn change(path: &Path, change: &SettingChange) -> Result<(), SettingsError> {
    let (_, mut document) = parse(&load(path)?.unwrap_or_else(template))?;
    match change {
        SettingChange::Theme(theme) => set(&mut document["theme"], theme.name().into()),
        SettingChange::Switch(switch, on) => set(&mut document[switch.name()], (*on).into()),
        SettingChange::Keys(binding, keys) => {
            let table = document.entry("keys").or_insert_with(toml_edit::table);
            match keys {
                Some(keys) => set(
                    &mut table[binding.name],
                    Array::from_iter(keys.iter().map(Key::to_string)).into(),
                ),
                None => drop(table.as_table_like_mut().map(|table| table.remove(binding.name))),
            }
        }
    }
    Ok(super::files::replace(path, &document.to_string())?)
}

fn set(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn load(path: &Path) -> io::Result<Option<String>> {
    match std::fs::read(path) {
        Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// A file that explains itself.
fn template() -> String {
    let defaults = Settings::default();
    let themes = ThemeName::ALL.map(ThemeName::name).join(", ");
    let mut text = format!("version = {VERSION}\n\n# One of: {themes}\ntheme = \"auto\"\n");
    for switch in Switch::all() {
        text += &format!(
            "\n# {}\n{} = {}\n",
            crate::play::text::labels::switch(switch),
            switch.name(),
            defaults.is_on(switch)
        );
    }
    text += "\n# The defaults, to copy under [keys] and change:\n";
    for binding in BINDINGS {
        text += &format!("# {} = {:?}\n", binding.name, Vec::from_iter(binding.keys.split(' ')));
    }
    text + "[keys]\n"
}

fn parse(text: &str) -> Result<(Settings, DocumentMut), SettingsError> {
    let mistake = |span: Option<Range<usize>>, cause: String| {
        let before = text.bytes().take(span.map_or(0, |span| span.start));
        SettingsError::Mistake { line: 1 + before.filter(|&byte| byte == b'\n').count(), cause }
    };
    let document = Document::parse(text)
        .map_err(|error| mistake(error.span(), error.message().trim().to_owned()))?;
    let mut settings = Settings::default();
    for (name, item) in document.iter() {
        let mut apply = |item: &Item, change: Result<SettingChange, String>| {
            change
                .and_then(|change| settings.apply(&change))
                .map_err(|cause| mistake(item.span(), cause))
        };
        match (name, item.as_table_like()) {
            ("version", _) if item.as_integer() == Some(VERSION) => {}
            ("version", _) => {
                return Err(mistake(item.span(), format!("this release reads version {VERSION}")));
            }
            ("keys", Some(table)) => {
                table.iter().try_for_each(|(action, keys)| apply(keys, key_change(action, keys)))?
            }
            _ => apply(item, plain_change(name, item))?,
        }
    }
    Ok((settings, document.into_mut()))
}

fn plain_change(name: &str, item: &Item) -> Result<SettingChange, String> {
    if name == "theme" {
        let theme = item.as_str().ok_or("the theme must be a name in quotes")?;
        return UnknownName::look_up(theme, &ThemeName::ALL, ThemeName::name)
            .map(SettingChange::Theme)
            .map_err(|error| error.to_string());
    }
    let switch = Switch::all()
        .find(|switch| switch.name() == name)
        .ok_or_else(|| format!("there is no setting {name:?}"))?;
    Ok(SettingChange::Switch(
        switch,
        item.as_bool().ok_or_else(|| format!("{name} must be true or false"))?,
    ))
}

fn key_change(action: &str, item: &Item) -> Result<SettingChange, String> {
    let binding = BINDINGS
        .iter()
        .find(|binding| binding.name == action)
        .ok_or_else(|| format!("there is no action {action:?}"))?;
    let names: Vec<Option<&str>> = item
        .as_array()
        .map_or_else(|| vec![item.as_str()], |keys| keys.iter().map(Value::as_str).collect());
    let key = |name: Option<&str>| {
        name.ok_or("a key must be in quotes")?.parse::<Key>().map_err(|error| error.to_string())
    };
    Ok(SettingChange::Keys(binding, Some(names.into_iter().map(key).collect::<Result<_, _>>()?)))
}
