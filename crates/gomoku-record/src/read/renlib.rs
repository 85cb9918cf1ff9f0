//! RenLib's `.lib`: one tree in pre-order.

use gomoku_rules::record::Mark;
use gomoku_rules::{Move, Rule};

use super::builder::{Builder, LABEL_BYTES, extend_comment, push_tightly};
use super::{Document, Source};
use crate::budget::{Budget, allocated};
use crate::decoder::{Decoder, MAX_GROWTH};
use crate::renlib::*;
use crate::{Encoding, Fault, ReadError, Warning};

/// Files too old to have a header start with h8.
pub const OLD_FIRST_BYTE: u8 = 0x78;

/// A node as it is stored.
struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// The nodes up to the end of the tree or of the file.
#[derive(Clone)]
struct Nodes<'a> {
    rest: &'a [u8],
    /// The nodes that flags have announced and that are still to come.
    awaited: usize,
    /// Whether the file ended inside a node.
    is_cut_short: bool,
}

pub fn read(
    bytes: &[u8],
    chosen: Option<Encoding>,
    mut budget: Budget,
) -> Result<Document, ReadError> {
    let mut nodes = Nodes::new(body(bytes)?);
    let texts = nodes.clone().flat_map(|node| {
        let is_old = node.has(OLD_COMMENT);
        [if is_old { &[] } else { node.comment }, node.label]
    });
    let mut decoder = Decoder::new(chosen, text_to_guess_from(texts));
    budget.add_lasting(bytes.len())?;
    let mut builder = Builder::new(SIZE, Rule::Renju, &mut budget)?;
    builder.may_be_standard = true;
    for (index, node) in nodes.by_ref().enumerate() {
        builder.check_room_for((node.comment.len() + node.label.len()) * MAX_GROWTH)?;
        if node.has(SIBLING_FOLLOWS) {
            builder.enter_branch()?;
        }
        annotate_parent(&mut builder, &node, &mut decoder)?;
        match point(node.point) {
            _ if node.has(NOT_A_MOVE) => {}
            Some(point) => builder.play(Move::Stone(point))?,
            None if node.point != NULL => builder.off_board(format!("byte {:#04x}", node.point)),
            None if index > 0 => builder.play(Move::Pass)?,
            None => {}
        }
        builder.comment(&node.comment(&mut decoder))?;
        let is_root = index == 0 && node.point == NULL;
        if node.has(NO_CHILDREN) {
            builder.leave_branch();
        } else if node.has(NOT_A_MOVE) && !is_root {
            // What follows a label's holder has no position to start from.
            let found = point(node.point).map_or(String::new(), |point| point.to_string());
            builder.drop_variation(found);
        }
    }
    if nodes.awaited > 1 || nodes.is_cut_short {
        builder.warn(Warning::Truncated);
    } else if nodes.rest.len() > 1 && nodes.rest.iter().any(|&byte| byte != 0) {
        builder.warn(Warning::ExtraBytes(nodes.rest.len()));
    }
    Ok(Document::new(Source::RenLib, vec![builder.finish()?]).decoded_by(&decoder, None))
}

/// The longest text that is not ASCII. In all of them together, one damaged text would mislead.
pub fn text_to_guess_from<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'a [u8] {
    let foreign = texts.filter(|text| !text.is_ascii());
    foreign.max_by_key(|text| text.len()).unwrap_or_default()
}

/// Whether bytes with no header are nodes on the board to their end, be the tree whole or not.
pub fn is_on_board(bytes: &[u8]) -> bool {
    let mut nodes = Nodes::new(bytes);
    nodes.all(|node| node.point == NULL || point(node.point).is_some()) && nodes.rest.len() <= 1
}

/// Whether bytes with no header hold a tree that ends where they do.
pub fn is_one_whole_tree(bytes: &[u8]) -> bool {
    let mut nodes = Nodes::new(bytes);
    nodes.by_ref().for_each(drop);
    nodes.awaited == 0 && is_on_board(bytes)
}

fn body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    let fault = |offset, cause| ReadError::AtOffset { offset, cause };
    match bytes.get(HEADER_BYTES..) {
        _ if bytes.first() == Some(&OLD_FIRST_BYTE) => Ok(bytes),
        _ if !bytes.starts_with(MAGIC) => Err(fault(0, Fault::NotRenLib)),
        Some([] | [_]) => Err(fault(bytes.len(), Fault::EndsBeforeMove)),
        Some(body) => Ok(body),
        None => Err(fault(bytes.len(), Fault::EndsInHeader)),
    }
}

/// A node's label and mark show on its point before it is played.
fn annotate_parent(
    builder: &mut Builder,
    node: &Node,
    decoder: &mut Decoder,
) -> Result<(), ReadError> {
    let Some(point) = point(node.point) else {
        return Ok(());
    };
    let label = decoder.decode(node.label).into_owned();
    if !label.is_empty()
        && let Some(notes) = builder.notes(1, LABEL_BYTES + allocated(label.capacity()))?
    {
        push_tightly(&mut notes.labels, (point, label));
    }
    if node.has(MARKED)
        && let Some(notes) = builder.notes(1, allocated(1))?
        && !notes.marks.contains(&(point, Mark::Circle))
    {
        notes.marks.push((point, Mark::Circle));
    }
    Ok(())
}

impl Node<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn comment(&self, decoder: &mut Decoder) -> String {
        let seven_bit: Vec<u8>;
        let mut bytes = self.comment;
        if self.has(OLD_COMMENT) {
            seven_bit = bytes.iter().map(|b| b & 0x7f).filter(|&b| b != 0).collect();
            bytes = &seven_bit;
        }
        let text = decoder.decode(bytes);
        let (title, body) = text.split_once(END_OF_TITLE).unwrap_or((&text, ""));
        let mut comment = title.to_owned();
        extend_comment(&mut comment, body);
        comment
    }
}

impl<'a> Nodes<'a> {
    fn new(rest: &'a [u8]) -> Self {
        Self {
            rest,
            awaited: 1,
            is_cut_short: false,
        }
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let (pair, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(*pair)
    }

    /// Text up to its last byte, which is included, padded to an even length.
    fn text(&mut self, is_last: fn(&u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().position(is_last);
        self.is_cut_short |= length.is_none();
        let length = length.map_or(self.rest.len(), |last| last + 1);
        let text = &self.rest[..length];
        self.rest = (self.rest.get(length.next_multiple_of(2)..)).unwrap_or_default();
        text.strip_suffix(&[0]).unwrap_or(text)
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        if self.awaited == 0 {
            return None;
        }
        let [point, flags] = self.pair()?;
        let mut node = Node {
            point,
            flags,
            comment: &[],
            label: &[],
        };
        let extension = node.has(EXTENDED).then(|| self.pair()).flatten();
        self.is_cut_short |= node.has(EXTENDED) && extension.is_none();
        if node.has(OLD_COMMENT) {
            node.comment = self.text(|byte| !byte.is_ascii());
        } else if node.has(COMMENT) {
            node.comment = self.text(|&byte| byte == 0);
        }
        if extension.is_some_and(|[_, second]| second & LABELLED != 0) {
            node.label = self.text(|&byte| byte == 0);
        }
        self.awaited += usize::from(node.has(SIBLING_FOLLOWS));
        self.awaited -= usize::from(node.has(NO_CHILDREN));
        Some(node)
    }
}
