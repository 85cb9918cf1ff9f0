//! SGF's grammar: brackets, nodes and properties, with no meaning attached.

use std::borrow::Cow;

use super::text::{is_blank, line_at};
use crate::problem::excerpt;
use crate::{Fault, Limit, ReadError, budget};

const LONGEST_NAME: usize = 64;
/// How far a bracket's partner is looked for.
const LONGEST_BALANCED: usize = 4096;

/// One value of a property. A property with several is repeated for each.
pub struct Property<'a> {
    pub name: Cow<'a, str>,
    /// The value as written, escapes included.
    pub raw: &'a str,
    pub offset: usize,
    /// Whether only one capital of a longer name is left, as of `Size`.
    pub is_garbled: bool,
    /// Whether it has a `]` that its writer did not escape, as in `US[Ann[2d]]`.
    pub has_bare_bracket: bool,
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
    /// The punctuation that was skipped in the last token and before it, each with its offset.
    pub strays: Vec<(usize, &'a str)>,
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
        Self {
            text,
            offset,
            properties: Vec::new(),
            strays: Vec::new(),
        }
    }

    pub fn next(&mut self) -> Result<Token, ReadError> {
        self.strays.clear();
        let token = match self.peek_past_strays() {
            None => return Ok(Token::End),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => {
                self.offset += 1;
                return self.node();
            }
            Some(byte) if byte.is_ascii_alphabetic() => return self.node(),
            Some(_) => return Err(self.unexpected(self.offset, Fault::NotAProperty)),
        };
        self.offset += 1;
        Ok(token)
    }

    /// The bytes of the last node's values.
    pub fn length(&self) -> usize {
        self.properties
            .iter()
            .map(|property| property.raw.len())
            .sum()
    }

    /// Reads a node's properties. One that the end of the file cuts short is dropped.
    fn node(&mut self) -> Result<Token, ReadError> {
        self.properties.clear();
        while self
            .peek_past_strays()
            .is_some_and(|byte| byte.is_ascii_alphabetic())
        {
            let offset = self.offset;
            let letters = self.text[offset..].bytes();
            self.offset += letters.take_while(u8::is_ascii_alphabetic).count();
            let name =
                property_name(&self.text[offset..self.offset.min(offset + LONGEST_NAME + 1)]);
            let is_too_long = self.offset - offset > LONGEST_NAME;
            let is_garbled =
                name.len() == 1 && self.offset - offset > 1 && !"BWCN".contains(&*name);
            if self.peek().is_some_and(|byte| byte != b'[') || is_too_long {
                return Err(self.unexpected(offset, Fault::NoValue));
            }
            while self.peek() == Some(b'[')
                && let Some((raw, has_bare_bracket)) = self.value()
            {
                let name = name.clone();
                self.properties.push(Property {
                    name,
                    raw,
                    offset,
                    is_garbled,
                    has_bare_bracket,
                });
                budget::check(self.properties.len(), Limit::InARow)?;
            }
        }
        let is_stump = self.properties.is_empty() && self.offset == self.text.len();
        Ok(if is_stump { Token::End } else { Token::Node })
    }

    /// A value, and whether it reaches past the first `]`.
    fn value(&mut self) -> Option<(&'a str, bool)> {
        let start = self.offset + 1;
        let mut escaped = false;
        let length = self.text[start..].bytes().position(|byte| {
            let ends = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            ends
        });
        let rest = &self.text[start..];
        let opens_another = length.is_some_and(|length| rest[..length].contains('['));
        let balanced = opens_another.then(|| balanced_length(rest)).flatten();
        let whole = balanced.or(length);
        self.offset = whole.map_or(self.text.len(), |length| start + length + 1);
        Some((&rest[..whole?], whole != length))
    }

    /// Skips punctuation that SGF has no use for, such as a ruled line between two moves.
    fn peek_past_strays(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        if byte.is_ascii_alphanumeric() || b"();[".contains(&byte) {
            return Some(byte);
        }
        let rest = &self.text[self.offset..];
        let after = rest.trim_start_matches(|c: char| !c.is_alphanumeric() && !"();[".contains(c));
        let stray = &rest[..rest.len() - after.len()];
        self.strays
            .extend((!stray.is_empty()).then_some((self.offset, stray)));
        self.offset += stray.len();
        self.peek()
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

    fn unexpected(&self, offset: usize, fault: fn(String) -> Fault) -> ReadError {
        let found = excerpt(self.text[offset..].lines().next().unwrap_or_default());
        ReadError::at_line(line_at(self.text, offset), fault(found))
    }
}

/// Where a value ends if the brackets in it are pairs. In a valid file they never close, since
/// every later `]` has a `[` of its own.
fn balanced_length(text: &str) -> Option<usize> {
    let (mut open, mut escaped) = (1, false);
    for (at, byte) in text.bytes().enumerate().take(LONGEST_BALANCED) {
        let starts_node = || matches!(text.as_bytes()[at..], [b';', b'B' | b'W', b'[', ..]);
        match byte {
            _ if escaped => {}
            b']' if open == 1 => return Some(at),
            b']' => open -= 1,
            b'[' if open < 3 => open += 1,
            b'[' => return None,
            b';' if starts_node() || text[..at].ends_with('(') => return None,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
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
