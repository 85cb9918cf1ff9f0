//! A JSON object as separate fields, so that damage to one costs no other.

use std::collections::HashSet;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde_json::{Deserializer, Value};

#[derive(Default)]
pub struct Fields {
    /// In the order of the file. Unlike a map, this keeps both values of a repeated key.
    pub parsed: Vec<(String, Value)>,
    /// Text that is not valid JSON, in which a field is looked for when it is asked for.
    broken: Option<String>,
}

impl Fields {
    pub fn of_broken(text: &str) -> Self {
        let (parsed, broken) = (Vec::new(), Some(text.to_owned()));
        Self { parsed, broken }
    }

    pub fn is_whole(&self) -> bool {
        self.broken.is_none()
    }

    /// `None` if the field is missing or is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        match self.parsed.iter().find(|(name, _)| is_key(name, key)) {
            Some((_, value)) => T::deserialize(value).ok(),
            None => T::deserialize(self.salvage(key)?).ok(),
        }
    }

    /// Removes a field, and gives every value that it had.
    pub fn take(&mut self, key: &str) -> Vec<Value> {
        let salvaged = self.salvage(key);
        let taken = self.parsed.extract_if(.., |(name, _)| is_key(name, key));
        taken.map(|(_, value)| value).chain(salvaged).collect()
    }

    /// A broken list keeps the items that are whole, up to the next new key.
    fn salvage(&self, key: &str) -> Option<Value> {
        let (text, mut seen) = (self.broken.as_ref()?, HashSet::new());
        let mut keys = text.match_indices(':').filter_map(|(colon, _)| {
            let quoted = text[..colon].trim_end().strip_suffix('"')?;
            let (before, name) = quoted.rsplit_once('"')?;
            (seen.insert(name)).then(|| (name, before.len(), text[colon + 1..].trim_start()))
        });
        let (.., value) = keys.find(|(name, ..)| is_key(name, key))?;
        if let Ok((whole, _)) = first_value(value) {
            return Some(whole);
        }
        // A stray colon between items makes no key.
        let next = keys.find(|(.., value)| !value.starts_with([',', ']', '"']));
        let end = next.map_or(text.len(), |(_, start, _)| start);
        Some(items(
            text.get(text.len() - value.len()..end)?.strip_prefix('[')?,
        ))
    }
}

fn is_key(name: &str, key: &str) -> bool {
    name.trim().eq_ignore_ascii_case(key)
}

/// The value that the text starts with, and its length.
fn first_value(text: &str) -> Result<(Value, usize), Option<serde_json::Error>> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next().ok_or(None)??;
    Ok((value, values.byte_offset()))
}

/// The whole items of a broken list. Reading goes on from where the parser gave up.
fn items(mut rest: &str) -> Value {
    let mut items = Vec::new();
    while let Some(start) = rest.find(['"', '[', '{']) {
        rest = &rest[start..];
        let length = match first_value(rest) {
            Ok((item, length)) => {
                items.push(item);
                length
            }
            Err(Some(error)) if !error.is_eof() => {
                let lines = rest.split_inclusive('\n');
                let before = lines.take(error.line().saturating_sub(1)).map(str::len);
                before.sum::<usize>() + error.column()
            }
            Err(_) => break,
        };
        rest = &rest[rest.ceil_char_boundary(length.max(1))..];
    }
    Value::Array(items)
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.parsed.push(field);
        }
        Ok(self)
    }
}
