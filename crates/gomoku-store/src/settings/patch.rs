//! Writes the settings into a file's own text, which keeps its comments and unknown keys.

use std::collections::HashMap;
use std::io;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Key, Table, TableLike};

use super::StoredSettings;
use super::read::{heading_of, items, value};
use super::values::folded;

pub fn write_into(document: &mut DocumentMut, settings: &StoredSettings) -> io::Result<()> {
    let text = toml::to_string(settings).map_err(io::Error::other)?;
    let new: DocumentMut = text.parse().map_err(io::Error::other)?;
    patch(document.as_table_mut(), new.as_table());
    Ok(())
}

fn patch(old: &mut Table, new: &Table) {
    respell(old, new);
    for (key, item) in new {
        match (old.get_mut(key), item) {
            (Some(Item::Value(old)), Item::Value(value)) => {
                let comments = old.decor().clone();
                *old = value.clone();
                *old.decor_mut() = comments;
            }
            (Some(Item::Table(old)), Item::Table(table)) => patch(old, table),
            (given, _) => {
                let item = rebuilt(given.map(|given| &*given), item);
                old.insert(key, item);
            }
        }
    }
}

/// Gives settings their usual spelling, and removes those that are unset or do not belong here.
fn respell(old: &mut Table, new: &Table) {
    let mut respelt = Vec::new();
    for (key, item) in old.iter() {
        let name = folded(key);
        if new.contains_key(&name) && name != key {
            let comments = old.key(key).map(|key| key.leaf_decor().clone());
            respelt.push((
                Key::new(name).with_leaf_decor(comments.unwrap_or_default()),
                item.clone(),
            ));
        }
    }
    old.retain(|key, _| {
        let name = folded(key);
        new.contains_key(key) || !new.contains_key(&name) && heading_of(&name).is_none()
    });
    for (key, item) in respelt {
        if !old.contains_key(&key) {
            old.insert_formatted(&key, item);
        }
    }
}

/// `new` in place of an item of another shape, or of a list of engines.
fn rebuilt(old: Option<&Item>, new: &Item) -> Item {
    match new {
        Item::Table(table) => Item::Table(fresh_table(old, table)),
        Item::ArrayOfTables(engines) => {
            let path = |engine: &dyn TableLike| Some(engine.get("path")?.as_str()?.to_owned());
            let mut by_path: HashMap<_, _> = (old.map(items).into_iter().flatten())
                .filter_map(|engine| Some((path(engine.as_table_like()?)?, engine)))
                .collect();
            let engines = engines.iter().map(|engine| {
                let old = path(engine).and_then(|path| by_path.remove(&path));
                fresh_table(old.as_ref(), engine)
            });
            Item::ArrayOfTables(ArrayOfTables::from_iter(engines))
        }
        value => value.clone(),
    }
}

/// A table that was read is tied to its place in its file, so a new one takes its content.
fn fresh_table(old: Option<&Item>, new: &Table) -> Table {
    let mut table = Table::new();
    if let Some(Item::Table(old)) = old {
        *table.decor_mut() = old.decor().clone();
    }
    if let Some(given) = old.and_then(Item::as_table_like) {
        for (name, item) in given.iter() {
            let copy = Item::Value(value(item));
            let has_comments = item.is_value() && old.is_some_and(Item::is_table);
            match given.key(name).filter(|_| has_comments) {
                Some(key) => table.insert_formatted(key, copy),
                None => table.insert(name, copy),
            };
        }
    }
    patch(&mut table, new);
    table
}
