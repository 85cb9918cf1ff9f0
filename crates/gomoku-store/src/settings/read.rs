//! Reads the settings one by one, so that a bad value costs no other.

use std::collections::HashSet;
use std::path::Path;

use gomoku_words::{Phrase, phrase};
use serde_json::{Value as Json, json};
use toml_edit::{Document, Item, TableLike};

use super::stored::{StoredSettings, VERSION};
use super::values::{self, DEFAULTS, folded, found, heading_of, items};
use crate::faults::{Faults, excerpt, line_at};

pub fn settings(document: &Document<String>, faults: &mut Faults) -> StoredSettings {
    let mut reader = Reader {
        settings: DEFAULTS.clone(),
        faults,
        text: document.raw(),
        seen: HashSet::new(),
    };
    reader.table(document.as_table(), "");
    let settings = serde_json::from_value::<StoredSettings>(reader.settings);
    settings.expect("each value was checked").tidied()
}

struct Reader<'a> {
    settings: Json,
    faults: &'a mut Faults,
    text: &'a str,
    /// The settings that were found under their own heading.
    seen: HashSet<String>,
}

/// A key as it is spelt in the file, and its offset.
type Place<'a> = (&'a str, usize);

impl Reader<'_> {
    fn fault(&mut self, (key, offset): Place, cause: Phrase) {
        self.faults.add(|| {
            let (line, key) = (line_at(self.text, offset), excerpt(key));
            phrase!("storage-at", line, key, cause = vec![cause])
        });
    }

    fn repeated(&mut self, (key, offset): Place) {
        let line = || line_at(self.text, offset);
        (self.faults).add(|| phrase!("storage-repeated", line = line(), text = excerpt(key)));
    }

    fn table(&mut self, table: &dyn TableLike, heading: &str) {
        for (key, item) in table.iter() {
            let name = folded(key);
            let Some(own_heading) = heading_of(&name) else {
                continue;
            };
            let span = table.key(key).and_then(|key| key.span());
            let at = (key, span.unwrap_or_default().start);
            let setting = format!("{own_heading}/{name}");
            if own_heading != heading {
                // As happens to a line that is added at the end of the file.
                let key = setting[1..].replace('/', ".");
                self.fault(at, phrase!("storage-misplaced", key));
            } else if !self.seen.insert(name) {
                self.repeated(at);
                continue;
            }
            self.item(&setting, item, at);
        }
    }

    fn item(&mut self, setting: &str, item: &Item, at: Place) {
        let read = match (setting, DEFAULTS.pointer(setting)) {
            ("/engines", _) => {
                for item in items(item) {
                    let at = (at.0, item.span().map_or(at.1, |span| span.start));
                    let engine = self
                        .engine(&item, at)
                        .map_err(|cause| self.fault(at, cause));
                    let engines = self.settings["engines"].as_array_mut();
                    engines.expect("a list").extend(engine);
                }
                return;
            }
            ("/game/engine", _) => self.engine(item, at),
            (_, Some(Json::Object(_))) => match group(item) {
                Ok(table) => return self.table(table, setting),
                Err(cause) => Err(cause),
            },
            (_, Some(Json::Array(pair))) => {
                let given = item.as_array().map_or(Vec::new(), |_| items(item));
                if given.len() != pair.len() {
                    self.fault(at, phrase!("storage-not-pair", found = found(item)));
                }
                for (index, item) in given.iter().enumerate().take(pair.len()) {
                    self.item(&format!("{setting}/{index}"), item, at);
                }
                return;
            }
            _ => values::read(setting, item).map(|value| self.in_range(setting, value, at)),
        };
        match read {
            Ok(value) => *self.settings.pointer_mut(setting).expect("a setting") = value,
            Err(cause) => self.fault(at, cause),
        }
    }

    fn in_range(&mut self, setting: &str, value: Json, at: Place) -> Json {
        let Some(given) = value.as_i64().filter(|_| setting != "/game/size") else {
            return value;
        };
        let number = given.clamp(0, u32::MAX.into()) as u32;
        let nearest = |number| values::tidied(setting, number).ok()?.as_u64();
        let [least, most, used] = [0, u32::MAX, number].map(|number| nearest(number).unwrap_or(0));
        // The game records whatever size the window had, so one out of range is nobody's error.
        if setting == "/version" {
            self.faults.check_version(number, VERSION);
        } else if value != used && !setting.starts_with("/window") {
            let found = given.to_string();
            let cause = phrase!("storage-clamped", found, least, most, used);
            self.fault(at, cause);
        }
        used.into()
    }

    fn engine(&mut self, item: &Item, at: Place) -> Result<Json, Phrase> {
        let table = group(item)?;
        self.table(table, "an engine");
        let [name, path] = ["name", "path"].map(|wanted| {
            let mut given = table.iter().filter(|(key, _)| folded(key) == wanted);
            let first = given.next();
            given.for_each(|(key, _)| self.repeated((key, at.1)));
            first.map(|(_, item)| values::text(item))
        });
        let path = path.ok_or(phrase!("storage-engine-no-path"))??;
        let name = name.and_then(Result::ok).unwrap_or_else(|| {
            let name = Path::new(path).file_stem().and_then(|stem| stem.to_str());
            let name = name.unwrap_or_default();
            self.fault(at, phrase!("storage-engine-unnamed", name = excerpt(name)));
            name
        });
        Ok(json!({"name": name, "path": path}))
    }
}

fn group(item: &Item) -> Result<&dyn TableLike, Phrase> {
    (item.as_table_like()).ok_or_else(|| phrase!("storage-not-group", found = found(item)))
}
