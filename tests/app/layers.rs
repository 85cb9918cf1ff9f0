//! A module imports only from lower layers, as `docs/architecture.md` draws them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. Modules of one layer do not import each other.
const LAYERS: [&[&str]; 11] = [
    &["base"],
    &["widgets", "settings", "signals"],
    &["game", "progress"],
    &["ai", "board", "sound"],
    &["files", "coach"],
    &["ladder", "study", "friend", "share"],
    &["input", "screens", "ui"],
    &["args"],
    &["console", "plugin"],
    &["window"],
    &["lib", "main"],
];

fn layer(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("{module} is in no layer"))
}

/// Each file, with how many `super`s lead from it to the crate's root.
fn files(path: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path(), depth + 1))
            .collect(),
        Err(_) => vec![(path.into(), depth - usize::from(path.ends_with("mod.rs")))],
    }
}

/// The top-level modules that some code names.
fn imports(code: &str, depth: usize) -> BTreeSet<String> {
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut found = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split([',', ';']).next().unwrap(),
        };
        let head = |path: &str| {
            path.trim()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .map(String::from)
        };
        found.extend(
            paths
                .split(',')
                .filter_map(head)
                .filter(|name| !name.is_empty()),
        );
    }
    found
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code = "use crate::{ai, board::Aim};\nuse super::super::ui; use super::own; crate::game::explain(a, b)";
    assert_eq!(
        Vec::from_iter(imports(code, 2)),
        ["ai", "board", "game", "ui"]
    );
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        let own = layer(module);
        for (file, depth) in files(&path, 1) {
            for other in imports(&fs::read_to_string(&file).unwrap(), depth) {
                assert!(
                    other == module || layer(&other) < own,
                    "{} imports {other}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn only_the_app_depends_on_bevy() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")).unwrap() {
        let manifest = entry.unwrap().path().join("Cargo.toml");
        let text = fs::read_to_string(&manifest).unwrap();
        assert!(
            !text.lines().any(|line| line.starts_with("bevy")),
            "{}",
            manifest.display()
        );
    }
}

#[test]
fn the_readers_and_the_store_need_no_engine() {
    for name in ["rules", "words", "record", "store"] {
        let manifest = format!("crates/gomoku-{name}/Cargo.toml");
        let text =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(manifest)).unwrap();
        let needed = text.split("[dev-dependencies]").next().unwrap();
        let needs = |other| needed.contains(other);
        assert!(!needs("gomoku-core") && !needs("gomoku-coach"), "{name}");
    }
}
