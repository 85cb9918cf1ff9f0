//! One setting's value, however it is spelt. An error says what was expected.

use gomoku_rules::Size;
use gomoku_words::{Phrase, phrase};
use serde::Serialize;
use toml_edit::Value;

use crate::faults::excerpt;

/// A name without regard to case, or to how its words are joined.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

/// The value as a notice shows it.
pub fn found(value: &Value) -> String {
    excerpt(&value.clone().decorated("", "").to_string())
}

/// Quotation marks make no difference, nor does a fraction of zero.
fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        other => found(other),
    }
}

pub fn one_of<T>(
    value: &Value,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> Result<T, Phrase> {
    let (word, mut names) = (folded(&word(value)), Vec::new());
    let chosen = choices.into_iter().find(|choice| {
        names.push(name(choice));
        folded(&name(choice)) == word
    });
    let choices = names.join(", ");
    chosen.ok_or_else(|| {
        phrase!(
            "storage-not-one-of",
            found = found(value),
            choices = choices
        )
    })
}

/// The name under which a choice is written.
pub fn written(choice: &impl Serialize) -> String {
    let name = serde_json::to_value(choice).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

pub fn switch(value: &Value) -> Result<bool, Phrase> {
    match folded(&word(value)).as_str() {
        "yes" | "on" | "1" => Ok(true),
        "no" | "off" | "0" => Ok(false),
        _ => one_of(value, [true, false], bool::to_string),
    }
}

pub fn number(value: &Value) -> Result<i64, Phrase> {
    (word(value).parse()).map_err(|_| phrase!("storage-not-number", found = found(value)))
}

pub fn size(value: &Value) -> Result<Size, Phrase> {
    let (least, most) = (Size::MIN.lines(), Size::MAX.lines());
    let wrong = |_| {
        phrase!(
            "storage-not-size",
            found = found(value),
            least = least,
            most = most
        )
    };
    word(value).parse().map_err(wrong)
}

pub fn text(value: &Value) -> Result<String, Phrase> {
    let text = value.as_str().map(str::to_owned);
    text.ok_or_else(|| phrase!("storage-not-quoted", found = found(value)))
}
