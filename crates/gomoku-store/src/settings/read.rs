//! Reads the settings one by one, so that a bad value costs no other.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule};
use gomoku_words::{Audience, Language, Phrase, phrase};
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::stored::VERSION;
use super::values::{self, folded, found, one_of, switch, written};
use super::{StoredSettings, Theme, syntax};
use crate::faults::{Faults, excerpt, line_at};
use crate::file;
use crate::setup::{ClockChoice, ClockKind, ColorChoice, OutsideEngine};

pub struct Reading {
    pub settings: StoredSettings,
    /// The file with its syntax mended, to write changes into.
    pub document: DocumentMut,
    pub is_later: bool,
    pub faults: Faults,
}

impl Reading {
    pub fn of(bytes: &[u8]) -> Self {
        let mut faults = Faults::default();
        let text = file::decode(bytes, &mut faults);
        let document = syntax::parse(&text, &mut faults);
        let mut reader = Reader {
            settings: StoredSettings::default(),
            faults,
            text: document.raw(),
            seen: HashSet::new(),
        };
        reader.table(document.as_table(), "");
        let Reader {
            settings, faults, ..
        } = reader;
        Self {
            is_later: settings.version > VERSION,
            settings: settings.tidied(),
            document: document.into_mut(),
            faults,
        }
    }
}

/// The heading that a setting belongs under, if there is such a setting.
pub fn heading_of(name: &str) -> Option<&'static str> {
    match name {
        "version" | "language" | "theme" | "ui_scale" | "full_screen" | "sound"
        | "move_numbers" | "confirm_moves" | "restart_by_itself" | "show_threats"
        | "warn_of_losses" | "audience" | "thinking_seconds" | "names" | "window" | "game"
        | "engines" => Some(""),
        "size" | "rule" | "opening" | "level" | "color" | "engine" | "clock" => Some("game."),
        "kind" | "move_seconds" | "game_minutes" | "increment_seconds" => Some("game.clock."),
        _ => None,
    }
}

pub fn is_group(name: &str) -> bool {
    matches!(name, "game" | "clock")
}

struct Reader<'a> {
    settings: StoredSettings,
    faults: Faults,
    text: &'a str,
    /// The settings that were found under their own heading.
    seen: HashSet<String>,
}

/// Where a setting stands in the file.
#[derive(Clone, Copy)]
struct Place<'a> {
    key: &'a str,
    offset: usize,
}

impl Reader<'_> {
    fn fault(&mut self, at: Place, cause: Phrase) {
        self.faults.add(|| {
            let (line, key) = (line_at(self.text, at.offset), excerpt(at.key));
            phrase!("storage-at", line = line, key = key, cause = vec![cause])
        });
    }

    fn table(&mut self, table: &dyn TableLike, heading: &str) {
        for (key, item) in table.iter() {
            let name = folded(key);
            let Some(own_heading) = heading_of(&name) else {
                continue;
            };
            let span = table.key(key).and_then(|key| key.span());
            let at = Place {
                key,
                offset: span.unwrap_or_default().start,
            };
            if own_heading != heading {
                // As happens to a line that is added at the end of the file.
                let key = format!("{own_heading}{name}");
                self.fault(at, phrase!("storage-misplaced", key = key));
            } else if !self.seen.insert(name.clone()) {
                self.repeated(at);
                continue;
            }
            if let Err(cause) = self.item(&name, item, at) {
                self.fault(at, cause);
            }
        }
    }

    fn repeated(&mut self, at: Place) {
        let line = || line_at(self.text, at.offset);
        (self.faults).add(|| phrase!("storage-repeated", line = line(), text = excerpt(at.key)));
    }

    fn item(&mut self, name: &str, item: &Item, at: Place) -> Result<(), Phrase> {
        match name {
            "game" => self.table(group(item)?, "game."),
            "clock" => self.table(group(item)?, "game.clock."),
            "engine" => self.settings.game.engine = Some(self.engine(group(item)?, at)?),
            "engines" => {
                for item in items(item) {
                    let offset = item.span().map_or(at.offset, |span| span.start);
                    let at = Place { offset, ..at };
                    match group(&item).and_then(|table| self.engine(table, at)) {
                        Ok(engine) => self.settings.engines.push(engine),
                        Err(cause) => self.fault(at, cause),
                    }
                }
            }
            _ => self.value(name, &value(item), at)?,
        }
        Ok(())
    }

    fn value(&mut self, name: &str, value: &Value, at: Place) -> Result<(), Phrase> {
        const AUDIENCES: [Audience; 2] = [Audience::Beginner, Audience::Club];
        const COLORS: [ColorChoice; 3] =
            [ColorChoice::Black, ColorChoice::White, ColorChoice::Random];
        const CLOCKS: [ClockKind; 3] = [ClockKind::None, ClockKind::PerMove, ClockKind::PerGame];
        let (settings, mut remarks) = (&mut self.settings, Vec::new());
        let mut number = |range: RangeInclusive<u32>| {
            let (number, least, most) = (values::number(value)?, *range.start(), *range.end());
            let used = number.clamp(least.into(), most.into()) as u32;
            if number != i64::from(used) {
                let found = found(value);
                remarks.push(phrase!(
                    "storage-clamped",
                    found = found,
                    least = least,
                    most = most,
                    used = used
                ));
            }
            Ok::<_, Phrase>(used)
        };
        let game = &mut settings.game;
        match name {
            "version" => {
                settings.version = number(0..=u32::MAX)?;
                if settings.version > VERSION {
                    (self.faults).add(|| phrase!("storage-later", version = settings.version));
                }
            }
            "language" => settings.language = Some(one_of(value, Language::ALL, written)?),
            "theme" => settings.theme = one_of(value, Theme::ALL, written)?,
            "ui_scale" => settings.ui_scale = number(StoredSettings::UI_SCALES)?,
            "full_screen" => settings.full_screen = switch(value)?,
            "sound" => settings.sound = switch(value)?,
            "move_numbers" => settings.move_numbers = switch(value)?,
            "confirm_moves" => settings.confirm_moves = switch(value)?,
            "restart_by_itself" => settings.restart_by_itself = switch(value)?,
            "show_threats" => settings.show_threats = switch(value)?,
            "warn_of_losses" => settings.warn_of_losses = switch(value)?,
            "audience" => settings.audience = Some(one_of(value, AUDIENCES, written)?),
            "thinking_seconds" => {
                settings.thinking_seconds = number(1..=StoredSettings::LONGEST_THOUGHT)?
            }
            "names" => remarks = pair(value, &mut settings.names, values::text),
            // The game records whatever size the window had, so one out of range is nobody's error.
            "window" => {
                let side =
                    |side: &Value| Ok(values::number(side)?.clamp(0, u32::MAX.into()) as u32);
                remarks = pair(value, &mut settings.window, side);
            }
            "size" => game.size = values::size(value)?,
            "rule" => game.rule = one_of(value, Rule::ALL.iter().copied(), Rule::to_string)?,
            "opening" => game.opening = one_of(value, Opening::ALL, Opening::to_string)?,
            "level" => game.level = one_of(value, Level::all(), Level::to_string)?,
            "color" => game.color = one_of(value, COLORS, written)?,
            "kind" => game.clock.kind = one_of(value, CLOCKS, written)?,
            "move_seconds" => game.clock.move_seconds = number(1..=ClockChoice::MOST)?,
            "game_minutes" => game.clock.game_minutes = number(1..=ClockChoice::MOST)?,
            "increment_seconds" => game.clock.increment_seconds = number(0..=ClockChoice::MOST)?,
            _ => {}
        }
        for remark in remarks {
            self.fault(at, remark);
        }
        Ok(())
    }

    fn engine(&mut self, table: &dyn TableLike, at: Place) -> Result<OutsideEngine, Phrase> {
        self.table(table, "engine.");
        let [name, path] = ["name", "path"].map(|wanted| {
            let mut given = table.iter().filter(|(key, _)| folded(key) == wanted);
            let first = given.next();
            given.for_each(|(key, _)| self.repeated(Place { key, ..at }));
            first.map(|(_, item)| values::text(&value(item)))
        });
        let path = PathBuf::from(path.ok_or(phrase!("storage-engine-no-path"))??);
        let name = name.and_then(Result::ok).unwrap_or_else(|| {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            self.fault(at, phrase!("storage-engine-unnamed", name = excerpt(&name)));
            name
        });
        Ok(OutsideEngine { name, path })
    }
}

/// The items of a list. Anything else is a list of one.
pub fn items(item: &Item) -> Vec<Item> {
    match item {
        Item::ArrayOfTables(tables) => tables.iter().cloned().map(Item::Table).collect(),
        Item::Value(Value::Array(values)) => values.iter().cloned().map(Item::Value).collect(),
        one => vec![one.clone()],
    }
}

pub fn value(item: &Item) -> Value {
    item.clone().into_value().unwrap_or_else(|_| "".into())
}

fn group(item: &Item) -> Result<&dyn TableLike, Phrase> {
    (item.as_table_like()).ok_or_else(|| phrase!("storage-not-group", found = found(&value(item))))
}

/// Fills in those of the two that can be read, and returns what is wrong.
fn pair<T>(value: &Value, pair: &mut [T; 2], read: fn(&Value) -> Result<T, Phrase>) -> Vec<Phrase> {
    let mut faults = Vec::new();
    if value.as_array().is_none_or(|items| items.len() != 2) {
        faults.push(phrase!("storage-not-pair", found = found(value)));
    }
    for (slot, item) in pair.iter_mut().zip(value.as_array().into_iter().flatten()) {
        match read(item) {
            Ok(read) => *slot = read,
            Err(fault) => faults.push(fault),
        }
    }
    faults
}
