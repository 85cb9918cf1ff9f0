//! For `#[serde(with)]`: stores a value by the name that the flags use.

use std::fmt::Display;

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Named: Display + Sized {
    fn from_name(name: &str) -> Result<Self, String>;
}

macro_rules! named_as_parsed {
    ($($type:ty),*) => {$(
        impl Named for $type {
            fn from_name(name: &str) -> Result<Self, String> {
                name.parse().map_err(|error| format!("{error}"))
            }
        }
    )*};
}
named_as_parsed!(Rule, Level, Size);

impl Named for Opening {
    fn from_name(name: &str) -> Result<Self, String> {
        parse_opening(name)
    }
}

pub fn serialize<S: Serializer>(value: &impl Named, serializer: S) -> Result<S::Ok, S::Error> {
    let name = value.to_string();
    match name.parse() {
        Ok(number) => serializer.serialize_i64(number),
        Err(_) => serializer.serialize_str(&name),
    }
}

/// For a value that is read without a struct around it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "T: Named")]
pub struct ByName<T>(#[serde(with = "self")] pub T);

pub fn deserialize<'de, D: Deserializer<'de>, T: Named>(from: D) -> Result<T, D::Error> {
    let name = match serde_json::Value::deserialize(from)? {
        serde_json::Value::String(name) => name,
        other => other.to_string(),
    };
    T::from_name(name.trim()).map_err(Error::custom)
}

/// An opening rule by the name that the flags use.
pub fn parse_opening(name: &str) -> Result<Opening, String> {
    let names = || Opening::ALL.map(Opening::name).join(", ");
    let unknown = || format!("`{name}` is not an opening rule: expected {}", names());
    Opening::from_name(name).ok_or_else(unknown)
}
