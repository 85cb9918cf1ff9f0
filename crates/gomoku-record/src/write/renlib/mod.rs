//! RenLib's `.lib`, version 3.4.

mod nodes;

use std::iter::once;
use std::ops::Range;

use gomoku_rules::record::Record;

use super::growth::growth;
use crate::decoder::Decoder;
use crate::read::text_to_guess_from;
use crate::renlib::*;
use crate::{Encoding, Loss};
use nodes::{Node, Nodes, flag};

const VERSION: [u8; 2] = [3, 4];

/// RenLib shows text in the system's code page, so Chinese is written in GBK where it can be read
/// back as such. UTF-8 holds everything else.
pub fn write(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    let is_chinese = |text: &str| text.contains(|c| ('一'..='龥').contains(&c));
    let has_chinese = record.nodes().any(|node| {
        let notes = record.notes(node);
        is_chinese(&notes.comment) || notes.labels.iter().any(|(_, label)| is_chinese(label))
    });
    let mut write_in = |charset| {
        let mut file = File::new(charset);
        Nodes::new(record, losses).for_each(|node| file.add(&node));
        file
    };
    let in_gbk = has_chinese.then(|| write_in(Encoding::GBK));
    let file = in_gbk.filter(File::reads_back);
    file.unwrap_or_else(|| write_in(Encoding::UTF_8)).bytes
}

struct File {
    bytes: Vec<u8>,
    charset: Encoding,
    /// Where the text lies from which a reader will guess the charset.
    sample: Range<usize>,
    lacks_characters: bool,
}

impl File {
    fn new(charset: Encoding) -> Self {
        let mut bytes = [MAGIC, &VERSION].concat();
        bytes.resize(HEADER_BYTES, 0xff);
        Self {
            bytes,
            charset,
            sample: 0..0,
            lacks_characters: false,
        }
    }

    fn reads_back(&self) -> bool {
        !self.lacks_characters && Encoding::guess(&self.bytes[self.sample.clone()]) == self.charset
    }

    /// Leaves room for the end of a text.
    fn push(&mut self, bytes: &[u8]) {
        let more = growth(self.bytes.len(), self.bytes.capacity(), bytes.len() + 2);
        self.bytes.reserve_exact(more);
        self.bytes.extend_from_slice(bytes);
    }

    fn add(&mut self, node: &Node) {
        let (has_comment, has_label) = (!node.comments.is_empty(), !node.label.is_empty());
        let flags = node.flags | flag(COMMENT, has_comment) | flag(EXTENDED, has_label);
        self.push(&[node.point, flags]);
        if has_label {
            self.push(&[0, LABELLED]);
        }
        if has_comment {
            self.add_text(stored_comment(&node.comments));
        }
        if has_label {
            self.add_text(node.label.chars());
        }
    }

    /// In pieces, so that a huge comment is never copied whole.
    fn add_text(&mut self, mut text: impl Iterator<Item = char>) {
        let (start, mut piece) = (self.bytes.len(), String::new());
        loop {
            piece.clear();
            piece.extend(text.by_ref().take(4096));
            if piece.is_empty() {
                break;
            }
            let stored = piece.replace('\0', " ").replace('\n', "\r\n");
            let encoded = self.charset.encode(&stored);
            self.lacks_characters |= !piece.is_ascii() && {
                let decode = |charset, bytes| Decoder::new(Some(charset), &[]).decode(bytes);
                decode(self.charset, &encoded) != decode(Encoding::UTF_8, stored.as_bytes())
            };
            self.push(&encoded);
        }
        let texts = [&self.bytes[self.sample.clone()], &self.bytes[start..]];
        if std::ptr::eq(text_to_guess_from(texts.into_iter()), texts[1]) {
            self.sample = start..self.bytes.len();
        }
        let end = (self.bytes.len() + 1).next_multiple_of(2);
        self.bytes.resize(end, 0);
    }
}

/// The paragraphs as one comment, whose first line is its title if it has text on both sides.
fn stored_comment<'a>(paragraphs: &'a [&str]) -> impl Iterator<Item = char> + 'a {
    let text = || {
        let lines = paragraphs
            .iter()
            .flat_map(|text| once('\n').chain(text.chars()));
        (lines.skip(1)).map(|c| if c == END_OF_TITLE { ' ' } else { c })
    };
    let mut rest = text();
    let first_break = rest.position(|c| c == '\n');
    let title = first_break.filter(|&length| length > 0 && rest.next().is_some());
    let no_title = (first_break != title).then_some(END_OF_TITLE);
    let marked = move |(index, c)| {
        if Some(index) == title {
            END_OF_TITLE
        } else {
            c
        }
    };
    no_title.into_iter().chain(text().enumerate().map(marked))
}
