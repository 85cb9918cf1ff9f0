//! Lines, words and numbers, as the text formats share them.

use gomoku_rules::Size;

use crate::Fault;
use crate::problem::excerpt;

pub(super) use crate::terms::is_blank;

/// Old editors end a file with Ctrl+Z, and some programs with zeros.
pub fn without_padding(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || c == '\0' || c == '\u{1a}')
}

/// The lines that are not blank, trimmed, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().map(|line| line.trim_matches(is_blank));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Finds the lines of many offsets in time that grows only with the distances between them.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        let (offset, line) = (0, 1);
        Self { text, offset, line }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        match offset < self.offset {
            true => self.line -= breaks,
            false => self.line += breaks,
        }
        self.offset = offset;
        self.line
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    LineCounter::new(text).at(offset)
}

/// The pieces between commas, semicolons and white space.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c| is_blank(c) || matches!(c, ',' | ';' | '，' | '；' | '、');
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A signed integer. One too large to hold is still a number, and off every board.
pub fn integer(word: &str) -> Option<i32> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(i32::MAX))
}

/// Whether the text starts with an ASCII word, in any case.
pub fn starts_with(text: &str, word: &str) -> bool {
    let start = text.get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// The size of a board, or why it is not supported.
pub fn square_board(width: &str, height: &str) -> Result<Size, Fault> {
    let [width, height] = [width, height].map(excerpt);
    if width != height {
        return Err(Fault::NotSquare { width, height });
    }
    (width.parse()).map_err(|why| Fault::Size { found: width, why })
}
