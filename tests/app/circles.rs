//! In no crate do modules import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// A module's path from its crate's root.
type Module = Vec<String>;
type Crate = BTreeMap<Module, String>;

static USE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\s*(pub\S* )?use ([^;]*);").unwrap());
static LIST: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([\w:]+::)\{([^{}]*)\}").unwrap());
static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b[a-z_]\w*(::\w+)+").unwrap());

fn read(path: &Path, module: &[String], code: &mut Crate) {
    for path in fs::read_dir(path).unwrap().map(|file| file.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = match name {
            "bin" | "tests" => continue,
            "mod" | "lib" | "main" => module.to_vec(),
            _ => [module, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            read(&path, &own, code);
        } else if path.extension().is_some_and(|end| end == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let lines = lines.map(|line| line.split("//").next().unwrap().to_owned() + "\n");
            code.entry(own).or_default().extend(lines);
        }
    }
}

/// The paths in some code, where `a::{b, c}` is two.
fn paths(code: &str) -> Vec<Module> {
    let mut code = code.to_owned();
    while let Some(list) = LIST.captures(&code) {
        let items = list[2]
            .split(',')
            .filter(|item| !item.trim().is_empty())
            .map(|item| format!("{}{},", &list[1], item.trim()));
        code = code.replacen(&list[0], &String::from_iter(items), 1);
    }
    let split = |path: regex::Match| path.as_str().split("::").map(String::from).collect();
    PATH.find_iter(&code).map(split).collect()
}

/// The module of this crate that defines what a path names, through any re-exports.
fn resolve(code: &Crate, from: &Module, path: &[String]) -> Option<Module> {
    let mut at = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            _ if code.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let mut imported = USE.find_iter(&code[&at]).flat_map(|it| paths(it.as_str()));
                let source = imported.find(|source| source.last() == Some(name));
                return source.map_or(Some(at.clone()), |source| resolve(code, &at, &source));
            }
        }
    }
    Some(at)
}

/// The modules that lead back to themselves. One counts with all that is inside it.
fn circles(code: &Crate) -> BTreeSet<String> {
    let mut edges = BTreeSet::new();
    for (module, text) in code {
        // What is only passed on makes a module depend on nothing.
        let body = USE.replace_all(text, "");
        let words = BTreeSet::from_iter(body.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let imports = USE.captures_iter(text).flat_map(|import| {
            let is_used =
                |path: &Module| import.get(1).is_none() || words.contains(&**path.last().unwrap());
            Vec::from_iter(paths(&import[2]).into_iter().filter(is_used))
        });
        let targets = imports
            .chain(paths(&body))
            .filter_map(|path| resolve(code, module, &path));
        for target in targets.filter(|target| target != module) {
            let shared = module
                .iter()
                .zip(&target)
                .take_while(|(a, b)| a == b)
                .count();
            let name = |module: &Module| match module.get(..=shared) {
                Some(sibling) => sibling.join("/"),
                None => module.join("/") + "/mod",
            };
            edges.insert((name(module), name(&target)));
        }
    }
    loop {
        let starts = BTreeSet::from_iter(edges.iter().map(|(from, _)| from.clone()));
        let ends = BTreeSet::from_iter(edges.iter().map(|(_, to)| to.clone()));
        let before = edges.len();
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if edges.len() == before {
            return starts;
        }
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let with = |b: &str| {
        let root = "mod a;\nmod b;\npub use a::{A, deep::{C}};";
        let files = [(&[][..], root), (&["a"], "use super::b::B;"), (&["b"], b)];
        let module = |path: &[&str]| path.iter().map(ToString::to_string).collect();
        circles(&Crate::from(
            files.map(|(path, code)| (module(path), code.into())),
        ))
    };
    assert_eq!(Vec::from_iter(with("use crate::{A, b};")), ["a", "b"]);
    assert!(with("use std::fmt;").is_empty());
}

#[test]
fn no_crate_has_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(root.join("crates")).unwrap();
    for folder in crates.map(|it| it.unwrap().path()).chain([root.into()]) {
        let mut code = Crate::new();
        read(&folder.join("src"), &[], &mut code);
        assert_eq!(circles(&code), BTreeSet::new(), "{}", folder.display());
    }
}
