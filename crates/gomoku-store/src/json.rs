//! A JSON object as separate fields, so that damage to one costs no other.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde_json::{Deserializer, Value};

/// In the order of the file. Unlike a map, this keeps both values of a repeated key.
#[derive(Default)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    /// What is left of these fields in text that is not valid JSON. A broken list keeps the items
    /// that are whole. Each key is tried once, so the time is linear.
    pub fn salvage(text: &str, keys: &[&str]) -> Self {
        let folded = text.to_ascii_lowercase();
        let find = |key: &str| {
            let quoted = format!("\"{key}\"");
            folded.match_indices(&quoted).find_map(|(at, _)| {
                let value = text[at + quoted.len()..].trim_start().strip_prefix(':')?;
                Some((at, text.len() - value.len(), key.to_owned()))
            })
        };
        let found: Vec<_> = keys.iter().filter_map(|key| find(key)).collect();
        let fields = found.iter().filter_map(|(_, start, key)| {
            let whole = first_value(&text[*start..]).ok().map(|(value, _)| value);
            let value = whole.or_else(|| {
                let later = found.iter().map(|&(at, ..)| at).filter(|at| at >= start);
                let end = later.min().unwrap_or(text.len());
                Some(items(text[*start..end].trim_start().strip_prefix('[')?))
            });
            Some((key.clone(), value?))
        });
        Self(fields.collect())
    }

    /// `None` if the field is missing or is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let mut fields = self.0.iter();
        let (_, value) = fields.find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        T::deserialize(value).ok()
    }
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
            self.0.push(field);
        }
        Ok(self)
    }
}
