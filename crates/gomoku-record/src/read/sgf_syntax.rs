//! SGF's grammar: brackets, nodes and properties, with no meaning attached.

use std::borrow::Cow;

use super::text::{is_blank, line_at};
use crate::limits;
use crate::problem::excerpt;
use crate::{Limit, ReadError};

/// One value of a property. A property with several is repeated for each.
pub struct Property<'a> {
    pub name: Cow<'a, str>,
    /// The value as written, escapes included.
    pub raw: &'a str,
    pub offset: usize,
    /// Whether only one capital of a longer name is left, as of `Size`.
    pub is_garbled: bool,
}

pub enum Token {
    Open,
    Close,
    /// Its properties are in [`Scanner::properties`].
    Node,
    End,
}

pub struct Scanner<'a> {
    text: &'a str,
    pub offset: usize,
    pub properties: Vec<Property<'a>>,
}

/// Where the next tree starts. A bracket in the text around the trees does not start one.
pub fn find_tree(text: &str, from: usize) -> Option<usize> {
    let starts_property = |rest: &str| {
        let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        after_name.len() < rest.len() && after_name.trim_start().starts_with('[')
    };
    let mut brackets = text[from..].match_indices('(').map(|(at, _)| from + at);
    brackets.find(|&at| {
        let rest = text[at + 1..].trim_start();
        // Some programs leave out the first semicolon.
        let omits_semicolon = rest.starts_with(|c: char| c.is_ascii_uppercase());
        rest.starts_with(';') || omits_semicolon && starts_property(rest)
    })
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        let properties = Vec::new();
        Self {
            text,
            offset,
            properties,
        }
    }

    pub fn next(&mut self) -> Result<Token, ReadError> {
        let token = match self.peek() {
            None => return Ok(Token::End),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => {
                self.offset += 1;
                return self.node();
            }
            Some(byte) if byte.is_ascii_alphabetic() => return self.node(),
            Some(_) => return Err(self.unexpected(self.offset, "a property, `;`, `(` or `)`")),
        };
        self.offset += 1;
        Ok(token)
    }

    /// Reads a node's properties. One that the end of the file cuts short is dropped.
    fn node(&mut self) -> Result<Token, ReadError> {
        self.properties.clear();
        while self.peek().is_some_and(|byte| byte.is_ascii_alphabetic()) {
            let offset = self.offset;
            let letters = self.text[offset..].bytes();
            self.offset += letters.take_while(u8::is_ascii_alphabetic).count();
            let name = property_name(&self.text[offset..self.offset]);
            let is_garbled =
                name.len() == 1 && self.offset - offset > 1 && !"BWCN".contains(&*name);
            if self.peek().is_some_and(|byte| byte != b'[') || name.len() > 64 {
                return Err(self.unexpected(offset, "a property with a value, like B[hh]"));
            }
            while self.peek() == Some(b'[')
                && let Some(raw) = self.value()
            {
                let name = name.clone();
                self.properties.push(Property {
                    name,
                    raw,
                    offset,
                    is_garbled,
                });
                limits::check(self.properties.len(), Limit::Items)?;
            }
        }
        let is_stump = self.properties.is_empty() && self.offset == self.text.len();
        Ok(if is_stump { Token::End } else { Token::Node })
    }

    fn value(&mut self) -> Option<&'a str> {
        let start = self.offset + 1;
        let mut escaped = false;
        let length = self.text[start..].bytes().position(|byte| {
            let ends = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            ends
        });
        self.offset = length.map_or(self.text.len(), |length| start + length + 1);
        Some(&self.text[start..start + length?])
    }

    /// The next byte after white space.
    fn peek(&mut self) -> Option<u8> {
        let byte = *self.text.as_bytes().get(self.offset)?;
        if byte.is_ascii_graphic() {
            return Some(byte);
        }
        let rest = self.text[self.offset..].trim_start_matches(is_blank);
        self.offset = self.text.len() - rest.len();
        rest.bytes().next()
    }

    fn unexpected(&self, offset: usize, expected: &str) -> ReadError {
        let found = excerpt(self.text[offset..].lines().next().unwrap_or_default());
        let cause = format!("expected {expected}, but found `{found}`");
        ReadError::at_line(line_at(self.text, offset), cause)
    }
}

/// Old files pad names with lower-case letters, and hand-written ones may be in any case.
fn property_name(written: &str) -> Cow<'_, str> {
    if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
        written.into()
    } else if written.len() <= 2 || written.bytes().all(|byte| byte.is_ascii_lowercase()) {
        written.to_ascii_uppercase().into()
    } else {
        written.replace(|c: char| c.is_ascii_lowercase(), "").into()
    }
}

impl<'a> Property<'a> {
    /// The property as it was written, for a message.
    pub fn excerpt(&self) -> String {
        format!("{}[{}]", excerpt(&self.name), excerpt(self.raw))
    }

    /// The move at the end of a text that lacks its `]`, and so ended at that move's.
    pub fn swallowed_move(&self) -> Option<String> {
        let node = self.raw.rsplit_once(';')?.1.trim_start();
        let is_move = matches!(
            node.as_bytes(),
            [b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z']
        );
        is_move.then(|| format!("{node}]"))
    }

    /// The value without its escapes.
    pub fn text(&self) -> Cow<'a, str> {
        if !self.raw.contains('\\') {
            return self.raw.into();
        }
        let mut chars = self.raw.chars();
        let mut text = String::with_capacity(self.raw.len());
        while let Some(c) = chars.next() {
            match c {
                '\\' => text.extend(chars.next().filter(|&escaped| escaped != '\n')),
                _ => text.push(c),
            }
        }
        text.into()
    }
}
