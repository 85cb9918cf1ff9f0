//! Writes the settings into a file's own text, which keeps its comments and unknown keys.

use std::collections::HashMap;

use toml_edit::{ArrayOfTables, Item, Table};

use super::values::{folded, heading_of, items};

pub fn write_into(old: &mut Table, new: &Table) {
    // A setting keeps its first spelling. One that is unset or does not belong here goes.
    let mut spelling = HashMap::new();
    old.retain(|key, _| match folded(key) {
        name if new.contains_key(&name) => spelling.entry(name).or_insert(key.to_owned()) == key,
        name => heading_of(&name).is_none(),
    });
    for (name, item) in new {
        let key = spelling.get(name).map_or(name, String::as_str);
        match (&mut old[key], item) {
            (Item::Value(given), Item::Value(value)) => {
                let comments = given.decor().clone();
                *given = value.clone();
                *given.decor_mut() = comments;
            }
            (given, _) => {
                let item = match item {
                    Item::Table(group) => patched(given.clone(), group).into(),
                    Item::ArrayOfTables(list) => engines(given, list).into(),
                    value => value.clone(),
                };
                old.insert(key, item);
            }
        }
    }
}

fn patched(old: Item, new: &Table) -> Table {
    let mut table = old.into_table().unwrap_or_default();
    write_into(&mut table, new);
    table
}

/// An engine is known again by its path.
fn engines(old: &Item, new: &ArrayOfTables) -> ArrayOfTables {
    let mut by_path: HashMap<_, _> = (items(old).into_iter())
        .filter_map(|engine| Some((engine.get("path")?.as_str()?.to_owned(), engine)))
        .collect();
    let engines = new.iter().map(|engine| {
        let old = by_path.remove(engine["path"].as_str().unwrap_or_default());
        let mut table = patched(old.unwrap_or_default(), engine);
        // A table that was read is tied to its place in the file, and the order may have changed.
        table.set_position(None);
        table.iter_mut().for_each(|(_, item)| item.make_value());
        table
    });
    engines.collect()
}
