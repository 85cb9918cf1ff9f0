//! Makes valid TOML of a file with typing errors. Every line keeps its number, and a line that
//! cannot be mended becomes a comment.

use std::ops::Range;

use gomoku_words::phrase;
use toml_edit::{Document, Value};

use crate::faults::{Faults, excerpt, line_at};

/// Each costs another parse of the whole file.
const MOST_CLASHES: usize = 64;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

pub fn parse(text: &str, faults: &mut Faults) -> Document<String> {
    if let Ok(document) = Document::parse(text.to_owned()) {
        return document;
    }
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let statements = mend_statements(&mut lines, faults);
    // What is left to go wrong is a key or a heading that is given twice.
    for clashes in 0..=MOST_CLASHES + 1 {
        let text = lines.join("\n") + "\n";
        let error = match Document::parse(text.clone()) {
            Ok(document) => return document,
            Err(error) => error,
        };
        let at = line_at(&text, error.span().unwrap_or_default().start) - 1;
        let index = statements.partition_point(|statement| statement.end <= at);
        let mut dropped = statements.get(index).cloned().unwrap_or(0..lines.len());
        let line = dropped.start + 1;
        if clashes < MOST_CLASHES {
            let text = || excerpt(&lines[dropped.start]);
            faults.add(|| phrase!("storage-repeated", line = line, text = text()));
        } else {
            faults.add(|| phrase!("storage-rest", line = line));
            dropped.end = lines.len();
        }
        lines[dropped].iter_mut().for_each(comment_out);
    }
    Document::parse(String::new()).expect("an empty text is valid")
}

/// Makes each statement valid on its own, and returns the lines that each takes.
fn mend_statements(lines: &mut [String], faults: &mut Faults) -> Vec<Range<usize>> {
    let mut statements = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let rest = lines[start + 1..].iter();
        let end = start + 1 + rest.take_while(|line| !starts_statement(line)).count();
        if is_valid(&lines[start..end].join("\n")) {
            statements.push(start..end);
        } else {
            for (index, line) in (start..).zip(&mut lines[start..end]) {
                mend_line(line, index + 1, faults);
                statements.push(index..index + 1);
            }
        }
        start = end;
    }
    statements
}

fn is_valid(text: &str) -> bool {
    Document::parse(text).is_ok()
}

fn starts_statement(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('[') || line.starts_with(char::is_alphabetic)
}

fn mend_line(line: &mut String, number: usize, faults: &mut Faults) {
    if is_valid(line) {
        return;
    }
    let text = excerpt(line);
    if let Some(mended) = as_assignment(line).filter(|mended| is_valid(mended)) {
        *line = mended;
    } else if let Some(heading) = as_heading(line).filter(|mended| is_valid(mended)) {
        let read = excerpt(&heading);
        faults.add(|| {
            phrase!(
                "storage-guessed-heading",
                line = number,
                text = text,
                heading = read
            )
        });
        *line = heading;
    } else if line.trim().is_empty() {
        line.clear();
    } else {
        faults.add(|| phrase!("storage-bad-line", line = number, text = text));
        comment_out(line);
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

fn comment_out(line: &mut String) {
    if !line.trim().is_empty() {
        *line = format!("# {}", line.replace(char::is_control, " "));
    }
}
