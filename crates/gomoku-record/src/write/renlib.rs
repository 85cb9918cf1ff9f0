//! RenLib's `.lib`, version 3.4.

use std::collections::{HashMap, HashSet};

use gomoku_core::record::{Mark, NodeId, Record, Visit};
use gomoku_core::{Move, Point};

use super::line::moves_for;
use crate::encoding::Decoder;
use crate::read::{extend_comment, text_to_guess_from};
use crate::renlib::*;
use crate::{Encoding, Loss};

const VERSION: [u8; 2] = [3, 4];

/// A node as it is stored.
#[derive(Default)]
struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a str,
    label: &'a str,
}

/// A node's labels and marks, which RenLib stores with the moves that follow it.
#[derive(Default)]
struct Markup<'a> {
    labels: HashMap<NodeId, &'a str>,
    marked: HashSet<NodeId>,
    /// The labels that no child's move can carry.
    loose: Vec<(Point, &'a str)>,
}

pub fn write(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    let mut lose = |loss| {
        if !losses.contains(&loss) {
            losses.push(loss);
        }
    };
    let tree = plain_tree(record, &mut lose);
    let charset = charset_for(&tree);
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    let mut line = Vec::new();
    for visit in tree.walk() {
        match visit {
            Visit::Enter(node) => {
                move_node(&tree, node, line.last()).write(&mut bytes, charset);
                line.push(Markup::of(&tree, node, &mut lose));
            }
            Visit::Leave(_) => {
                let loose = line.pop().map_or(Vec::new(), |markup| markup.loose);
                for (index, (point, label)) in loose.iter().enumerate() {
                    let more = flag(SIBLING_FOLLOWS, index + 1 < loose.len());
                    let holder = Node {
                        point: point_byte(*point),
                        flags: NOT_A_MOVE | NO_CHILDREN | more,
                        label,
                        ..Node::default()
                    };
                    holder.write(&mut bytes, charset);
                }
            }
        }
    }
    bytes
}

/// The record on 15×15 with a move in every node but the root.
fn plain_tree(record: &Record, lose: &mut impl FnMut(Loss)) -> Record {
    let before_moves =
        || (record.line_from(NodeId::ROOT)).take_while(|&n| record.move_at(n).is_none());
    let start = before_moves().filter(|&node| record.notes(node).setup.is_some());
    let start = start.last();
    let prefix = start.map_or(Vec::new(), |node| moves_for(record.position_at(node)));
    let moves = record.nodes().filter_map(|node| record.move_at(node));
    let shift = shift_to_fit(moves.chain(prefix.iter().copied()).filter_map(Move::point));
    if shift != (0, 0) {
        lose(Loss::Shifted);
    }
    let fit = |point: Point| SIZE.point(point.column() - shift.0, point.row() - shift.1);
    let mut tree = Record::new(SIZE, record.rule());
    let append = |tree: &mut Record, parent: NodeId, played| {
        let played = match played {
            Move::Stone(point) => Move::Stone(fit(point)?),
            Move::Pass => Move::Pass,
        };
        Some(tree.append(parent, Some(played)))
    };
    let top = (prefix.iter()).try_fold(NodeId::ROOT, |at, &played| append(&mut tree, at, played));
    if top.is_none() {
        lose(Loss::OffBoard);
    }

    // Where each node of the current line went, unless it was left out.
    let mut images = vec![top];
    let mut lead_in = start.map_or(0, |node| record.ancestors(node).count());
    let mut skipped_depth = lead_in;
    for visit in record.walk() {
        let Visit::Enter(node) = visit else {
            images.pop();
            // Lines that branch off before the set-up start from another position.
            if images.len() < skipped_depth {
                skipped_depth = images.len();
                images.last_mut().map(Option::take);
            }
            continue;
        };
        let notes = record.notes(node);
        let mut image = images.last().copied().flatten();
        if notes.setup.is_some() {
            lose(Loss::Setup);
            image = image.filter(|_| lead_in > 0);
        }
        lead_in = lead_in.saturating_sub(1);
        if let (Some(parent), Some(played)) = (image, record.move_at(node)) {
            image = append(&mut tree, parent, played);
            if image.is_none() {
                lose(Loss::OffBoard);
            }
        }
        if let Some(image) = image.filter(|_| !notes.is_empty()) {
            let kept = tree.notes_mut(image);
            extend_comment(&mut kept.comment, &notes.comment);
            for (point, label) in &notes.labels {
                match fit(*point) {
                    Some(point) => kept.labels.push((point, label.clone())),
                    None => lose(Loss::Markup),
                }
            }
            for &(point, mark) in &notes.marks {
                match fit(point) {
                    Some(point) => kept.marks.push((point, mark)),
                    None => lose(Loss::Markup),
                }
            }
        }
        images.push(image);
    }
    tree
}

/// The fewest columns and rows by which to move points left and down onto the board.
fn shift_to_fit(points: impl Iterator<Item = Point>) -> (i32, i32) {
    let mut spans = [(i32::MAX, 0); 2];
    for point in points {
        for ((low, high), at) in spans.iter_mut().zip([point.column(), point.row()]) {
            (*low, *high) = (at.min(*low), at.max(*high));
        }
    }
    let shift = |(low, high): (i32, i32)| (high + 1 - SIZE.lines()).clamp(0, low);
    spans.map(shift).into()
}

/// RenLib shows text in the system's code page, so Chinese is written in GBK where it can be read
/// back as such. UTF-8 holds everything else.
fn charset_for(tree: &Record) -> Encoding {
    let texts = tree.nodes().flat_map(|node| {
        let notes = tree.notes(node);
        let labels = notes.labels.iter().map(|(_, label)| label.clone());
        labels.chain([stored_comment(&notes.comment)])
    });
    let texts: Vec<_> = texts.filter(|text| !text.is_ascii()).collect();
    let encoded: Vec<_> = texts
        .iter()
        .map(|text| stored_text(text, Encoding::GBK))
        .collect();
    let mut decoder = Decoder::new(None, text_to_guess_from(encoded.iter().map(Vec::as_slice)));
    let is_chinese = |text: &String| text.contains(|c| ('一'..='龥').contains(&c));
    if decoder.encoding == Encoding::GBK
        && texts.iter().any(is_chinese)
        && (texts.iter().zip(&encoded)).all(|(text, bytes)| decoder.decode(bytes) == *text)
    {
        Encoding::GBK
    } else {
        Encoding::UTF_8
    }
}

fn move_node<'a>(tree: &'a Record, node: NodeId, above: Option<&Markup<'a>>) -> Node<'a> {
    let point = tree.move_at(node).and_then(Move::point);
    let is_leaf = tree.first_child(node).is_none() && tree.notes(node).labels.is_empty();
    let mut stored = Node {
        point: point.map_or(NULL, point_byte),
        flags: flag(NO_CHILDREN, is_leaf),
        comment: &tree.notes(node).comment,
        label: "",
    };
    if let Some(above) = above {
        let more = tree.next_sibling(node).is_some() || !above.loose.is_empty();
        stored.flags |= flag(SIBLING_FOLLOWS, more) | flag(MARKED, above.marked.contains(&node));
        stored.label = above.labels.get(&node).copied().unwrap_or_default();
    }
    stored
}

impl<'a> Markup<'a> {
    fn of(tree: &'a Record, node: NodeId, lose: &mut impl FnMut(Loss)) -> Self {
        let (notes, mut markup) = (tree.notes(node), Self::default());
        if notes.labels.is_empty() && notes.marks.is_empty() {
            return markup;
        }
        let mut children = HashMap::new();
        for child in tree.children(node) {
            if let Some(Move::Stone(point)) = tree.move_at(child) {
                children.entry(point).or_insert(child);
            }
        }
        for (point, label) in &notes.labels {
            match children
                .get(point)
                .filter(|child| !markup.labels.contains_key(child))
            {
                Some(&child) => markup.labels.extend([(child, label.as_str())]),
                None => markup.loose.push((*point, label)),
            }
        }
        for (point, mark) in &notes.marks {
            match children.get(point).filter(|_| *mark == Mark::Circle) {
                Some(&child) => markup.marked.extend([child]),
                None => lose(Loss::Markup),
            }
        }
        markup
    }
}

fn stored_comment(comment: &str) -> String {
    let comment = comment.replace(END_OF_TITLE, " ");
    match comment.split_once('\n') {
        None => comment,
        Some(("", _) | (_, "")) => format!("{END_OF_TITLE}{comment}"),
        Some((title, body)) => format!("{title}{END_OF_TITLE}{body}"),
    }
}

fn stored_text(text: &str, charset: Encoding) -> Vec<u8> {
    let text = text.replace('\0', " ").replace('\n', "\r\n");
    charset.encode(&text).into_owned()
}

fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

impl Node<'_> {
    fn write(&self, bytes: &mut Vec<u8>, charset: Encoding) {
        let (has_comment, has_label) = (!self.comment.is_empty(), !self.label.is_empty());
        let flags = self.flags | flag(COMMENT, has_comment) | flag(EXTENDED, has_label);
        bytes.extend([self.point, flags]);
        if has_label {
            bytes.extend([0, LABELLED]);
        }
        let mut write_text = |text: &str| {
            bytes.extend(stored_text(text, charset));
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        };
        if has_comment {
            write_text(&stored_comment(self.comment));
        }
        if has_label {
            write_text(self.label);
        }
    }
}
