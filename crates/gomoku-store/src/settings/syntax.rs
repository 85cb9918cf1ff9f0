//! Makes valid TOML of a file with typing errors. Every line keeps its number, and a line that
//! cannot be mended becomes a comment.
//!
//! `toml`'s own recovery will not do: it drops the comments, and all after a line without `=`.

use gomoku_words::phrase;
use toml_edit::{Document, Value};

use crate::faults::{Faults, excerpt, line_at};

/// Each costs another parse of the whole file.
const MAX_CLASHES: usize = 64;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

pub fn parse(text: &str, faults: &mut Faults) -> Document<String> {
    if let Ok(document) = Document::parse(text.to_owned()) {
        return document;
    }
    // Each statement, with its first line's number, is made valid on its own.
    let (mut statements, mut number) = (Vec::new(), 1);
    for lines in Vec::from_iter(text.lines()).chunk_by(|_, next| !starts_statement(next)) {
        if is_valid(&lines.join("\n")) {
            statements.push((number, lines.join("\n")));
        } else {
            let lines = (number..).zip(lines);
            statements.extend(lines.map(|(at, line)| (at, mended(line, at, faults))));
        }
        number += lines.len();
    }
    // What is left to go wrong is a key or a heading that is given twice.
    let mut clashes = 0;
    loop {
        let text: String = statements
            .iter()
            .flat_map(|(_, text)| [text, "\n"])
            .collect();
        let at = match Document::parse(text.clone()) {
            Ok(document) => return document,
            Err(error) => line_at(&text, error.span().unwrap_or_default().start),
        };
        let index = statements.partition_point(|&(line, _)| line <= at) - 1;
        let (line, statement) = &mut statements[index];
        clashes += 1;
        if clashes <= MAX_CLASHES {
            let text = excerpt(statement.lines().next().unwrap_or_default());
            faults.add(|| phrase!("storage-repeated", line = *line, text));
            *statement = Vec::from_iter(statement.split('\n').map(as_comment)).join("\n");
        } else {
            faults.add(|| phrase!("storage-rest", line = *line));
            statements.truncate(index);
        }
    }
}

fn is_valid(text: &str) -> bool {
    Document::parse(text).is_ok()
}

fn starts_statement(line: &str) -> bool {
    (line.trim_start()).starts_with(|first: char| first == '[' || first.is_alphabetic())
}

fn mended(line: &str, number: usize, faults: &mut Faults) -> String {
    let text = excerpt(line);
    if is_valid(line) {
        line.to_owned()
    } else if let Some(assignment) = as_assignment(line).filter(|mended| is_valid(mended)) {
        assignment
    } else if let Some(heading) = as_heading(line).filter(|mended| is_valid(mended)) {
        let read = excerpt(&heading);
        faults.add(|| {
            phrase!(
                "storage-guessed-heading",
                line = number,
                text,
                heading = read
            )
        });
        heading
    } else {
        if !line.trim().is_empty() {
            faults.add(|| phrase!("storage-bad-line", line = number, text));
        }
        as_comment(line)
    }
}

/// `theme = dark`, `sound = True`, a word processor's quotation marks, or a Windows path.
fn as_assignment(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=')?;
    let (key, value) = (key.trim().replace(' ', "_"), value.trim());
    let straight = format!("{key} = {}", value.replace(['“', '”'], "\""));
    if is_valid(&straight) {
        return Some(straight);
    }
    let (text, comment) = match value.strip_prefix(QUOTES) {
        Some(rest) => rest.split_once(QUOTES)?,
        None if value.is_empty() || value.starts_with(['[', '{', '#']) => return None,
        None => value.split_at(value.find(" #").unwrap_or(value.len())),
    };
    Some(format!("{key} = {}{comment}", Value::from(text.trim())))
}

/// A heading with a bracket too few or too many.
fn as_heading(line: &str) -> Option<String> {
    let name = line.trim().trim_matches(['[', ']']);
    let is_known = ["game", "game.clock", "game.engine"].contains(&name);
    match name {
        "engines" => Some("[[engines]]".into()),
        _ => (is_known || line.trim().starts_with('[')).then(|| format!("[{name}]")),
    }
}

fn as_comment(line: &str) -> String {
    match line.trim() {
        "" => String::new(),
        _ => format!("# {}", line.replace(char::is_control, " ")),
    }
}
