//! A setting's name and value, however they are spelt. An error says what was expected.
//!
//! Serde is asked which settings there are and what each takes, so there is no list of them here.
//! A setting is named by its JSON pointer, such as `/game/clock/kind`.

use std::sync::LazyLock;

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};
use gomoku_words::{Phrase, phrase};
use serde_json::{Value as Json, json};
use toml_edit::{Item, Value};

use super::stored::StoredSettings;
use crate::faults::excerpt;

pub static DEFAULTS: LazyLock<Json> = LazyLock::new(|| json!(StoredSettings::default()));
const HEADINGS: [&str; 3] = ["", "/game", "/game/clock"];

/// The heading that a setting belongs under, if there is such a setting.
pub fn heading_of(name: &str) -> Option<&'static str> {
    let setting = |heading| DEFAULTS.pointer(heading)?.get(name);
    (HEADINGS.into_iter()).find(|&heading| setting(heading).is_some())
}

pub fn is_group(name: &str) -> bool {
    heading_of(name).is_some_and(|heading| HEADINGS.contains(&&*format!("{heading}/{name}")))
}

/// A name without regard to case, or to how its words are joined.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

/// The items of a list. Anything else is a list of one.
pub fn items(item: &Item) -> Vec<Item> {
    match item {
        Item::ArrayOfTables(tables) => tables.iter().cloned().map(Item::Table).collect(),
        Item::Value(Value::Array(values)) => values.iter().cloned().map(Item::Value).collect(),
        one => vec![one.clone()],
    }
}

/// The value as a notice shows it.
pub fn found(item: &Item) -> String {
    let value = item.clone().into_value();
    value.map_or_else(
        |_| String::new(),
        |value| excerpt(&value.decorated("", "").to_string()),
    )
}

/// What a setting becomes if it is given this value.
pub fn tidied(setting: &str, value: impl Into<Json>) -> serde_json::Result<Json> {
    let mut all = DEFAULTS.clone();
    *all.pointer_mut(setting).expect("a known setting") = value.into();
    let all = json!(serde_json::from_value::<StoredSettings>(all)?.tidied());
    Ok(all.pointer(setting).cloned().unwrap_or_default())
}

/// None, unless the setting is a choice among names.
fn choices(setting: &str) -> Vec<String> {
    match setting {
        "/game/rule" => Rule::ALL.iter().map(Rule::to_string).collect(),
        "/game/opening" => Opening::ALL.iter().map(Opening::to_string).collect(),
        "/game/level" => Level::all().map(|level| level.to_string()).collect(),
        // As in: unknown variant ``, expected one of `plain`, `wood`
        _ => {
            let refusal = tidied(setting, "").err().map(|error| error.to_string());
            let names = refusal.iter().flat_map(|refusal| refusal.split('`'));
            names.skip(3).step_by(2).map(str::to_owned).collect()
        }
    }
}

/// Quotation marks make no difference to a word or a number, nor does a fraction of zero.
pub fn read(setting: &str, item: &Item) -> Result<Json, Phrase> {
    let found = found(item);
    let word = match item.as_value() {
        Some(Value::String(text)) => text.value().trim().to_owned(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Float(number)) => number.value().to_string(),
        _ => found.clone(),
    };
    let not_one_of = |choices| phrase!("storage-not-one-of", found = &*found, choices);
    let choices = choices(setting);
    if setting == "/game/size" {
        let (least, most) = (Size::MIN.lines(), Size::MAX.lines());
        let size = word.parse().map(|size: Size| size.lines().into());
        size.map_err(|_| phrase!("storage-not-size", found, least, most))
    } else if let ("/game/level", Ok(level)) = (setting, word.parse::<Level>()) {
        Ok(level.to_string().into())
    } else if !choices.is_empty() {
        let chosen = choices.iter().find(|name| folded(name) == folded(&word));
        (chosen.map(|name| json!(name))).ok_or_else(|| not_one_of(choices.join(", ")))
    } else if tidied(setting, true).is_ok() {
        match folded(&word).as_str() {
            "true" | "yes" | "on" | "1" => Ok(true.into()),
            "false" | "no" | "off" | "0" => Ok(false.into()),
            _ => Err(not_one_of("true, false".into())),
        }
    } else if tidied(setting, 0).is_ok() {
        let number = word.parse::<i64>().map(Json::from);
        number.map_err(|_| phrase!("storage-not-number", found))
    } else {
        text(item).map(Json::from)
    }
}

pub fn text(item: &Item) -> Result<&str, Phrase> {
    (item.as_str()).ok_or_else(|| phrase!("storage-not-quoted", found = found(item)))
}
