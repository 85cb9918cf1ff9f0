//! Reads the fields of `progress.json` entry by entry, so that a bad one costs no other.

use gomoku_words::phrase;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::faults::{Faults, excerpt};
use crate::json::Fields;

pub struct Entries<'a> {
    /// Those that have not been asked for.
    pub fields: Fields,
    pub faults: &'a mut Faults,
}

impl Entries<'_> {
    fn fault(&mut self, key: &str, text: &str) {
        (self.faults).add(|| phrase!("storage-bad-entry", key, text = excerpt(text)));
    }

    fn check<T>(&mut self, key: &str, entry: &Value, read: Option<T>) -> Option<T> {
        if read.is_none() {
            self.fault(key, entry.as_str().unwrap_or(&entry.to_string()));
        }
        read
    }

    pub fn number(&mut self, key: &str) -> u32 {
        let values = self.fields.take(key).into_iter();
        let numbers = values.filter_map(|value| {
            let number = (value.as_f64()).or_else(|| value.as_str()?.trim().parse().ok());
            self.check(key, &value, number)
        });
        numbers.fold(0.0, f64::max) as u32
    }

    /// A text on its own is a list of one.
    pub fn texts<T, C: FromIterator<T>>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> C {
        let lines = (self.fields.take(key).into_iter()).flat_map(|value| match value {
            Value::Array(lines) => lines,
            one => vec![one],
        });
        let read = |line: &Value| read(line.as_str()?.trim());
        (lines.filter_map(|line| self.check(key, &line, read(&line)))).collect()
    }

    /// The same in lower case.
    pub fn lines<T, C: FromIterator<T>>(&mut self, key: &str, read: fn(&str) -> Option<T>) -> C {
        self.texts(key, |line| read(&line.to_ascii_lowercase()))
    }

    /// A struct of lists, each of whose items is tried on its own.
    pub fn lists<T: Default + Serialize + DeserializeOwned>(&mut self, key: &str) -> T {
        let Some(given) = self.fields.take(key).pop() else {
            return T::default();
        };
        if let Ok(whole) = T::deserialize(&given) {
            return whole;
        }
        let empty = json!(T::default());
        let mut kept = empty.clone();
        for (name, list) in kept.as_object_mut().into_iter().flatten() {
            let mut without = empty.clone();
            (without.as_object_mut()).and_then(|fields| fields.remove(name));
            if given[name].is_null() && T::deserialize(without).is_ok() {
                continue;
            }
            let items = self.check(key, &given, given[name].as_array());
            let sound = items.into_iter().flatten().filter(|item| {
                let mut alone = empty.clone();
                alone[name] = json!([item]);
                let error = T::deserialize(alone).err();
                error
                    .map(|error| self.fault(key, &error.to_string()))
                    .is_none()
            });
            *list = sound.cloned().collect();
        }
        T::deserialize(kept).unwrap_or_default()
    }
}
