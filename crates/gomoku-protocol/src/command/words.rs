//! The words and numbers of a line.

use super::types::Refusal;

/// How much of a bad word an error repeats.
const LONGEST_QUOTE: usize = 40;

pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// What stands before a closing `DONE`, if the text ends with that word.
pub fn before_done(text: &str) -> Option<&str> {
    let text = text.trim();
    let (before, word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    word.eq_ignore_ascii_case("DONE").then_some(before)
}

pub fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

pub fn expected(wanted: &str, found: &str) -> Refusal {
    Refusal::Error(format!("expected {wanted}, found {}", quoted(found)))
}

/// Short and on one line, whatever it held.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(LONGEST_QUOTE).collect::<String>())
}
