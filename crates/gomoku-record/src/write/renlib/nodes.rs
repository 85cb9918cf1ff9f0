//! A record as RenLib has it: on 15×15, with a move in every node but the root, and with a
//! position's labels and marks on the moves that follow it. No copy of the tree is made.

use std::collections::HashMap;

use gomoku_rules::record::{Mark, NodeId, Notes, Record};
use gomoku_rules::{Move, Point};

use crate::Loss;
use crate::renlib::*;
use crate::write::line::moves_for;

/// A node as it is stored.
pub struct Node<'a> {
    pub point: u8,
    pub flags: u8,
    pub comments: Vec<&'a str>,
    pub label: &'a str,
}

/// A node whose turn has not come. With `EXTENDED`, it has a label.
struct Waiting {
    point: u8,
    flags: u8,
    /// Where its notes and children are. A label's holder has none.
    source: Option<NodeId>,
}

/// The nodes in the file's order.
pub struct Nodes<'a> {
    record: &'a Record,
    losses: &'a mut Vec<Loss>,
    shift: (i32, i32),
    /// The last set-up before the first move, or else the root. Its stones become the first moves.
    start: NodeId,
    /// The next is last, and so is its label.
    waiting: Vec<Waiting>,
    labels: Vec<&'a str>,
}

impl<'a> Nodes<'a> {
    pub fn new(record: &'a Record, losses: &'a mut Vec<Loss>) -> Self {
        let has_setup = |node: &NodeId| record.notes(*node).setup.is_some();
        let before_moves =
            (record.line_from(NodeId::ROOT)).take_while(|&n| record.move_at(n).is_none());
        let start = before_moves.filter(has_setup).last();
        let prefix = start.map_or(Vec::new(), |node| moves_for(record.position_at(node)));
        let moves = record.nodes().filter_map(|node| record.move_at(node));
        let shift = shift_to_fit(moves.chain(prefix.iter().copied()).filter_map(Move::point));
        let mut nodes = Self {
            record,
            losses,
            shift,
            start: start.unwrap_or(NodeId::ROOT),
            waiting: Vec::new(),
            labels: Vec::new(),
        };
        nodes.lose_if(shift != (0, 0), Loss::Shifted);

        let points = prefix.iter().map_while(|&played| nodes.byte_of(played));
        let line = [NULL].into_iter().chain(points).map(|point| Waiting {
            point,
            flags: 0,
            source: None,
        });
        let mut line = Vec::from_iter(line);
        line.reverse();
        let fits = line.len() > prefix.len();
        (line[0].source, line[0].flags) = (fits.then_some(nodes.start), flag(NO_CHILDREN, !fits));
        nodes.waiting = line;
        nodes.lose_if(!fits, Loss::OffBoard);
        nodes.lose_if(record.nodes().any(|node| has_setup(&node)), Loss::Setup);
        nodes
    }

    fn lose_if(&mut self, is_lost: bool, loss: Loss) {
        if is_lost && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    fn byte_of(&self, played: Move) -> Option<u8> {
        let Move::Stone(point) = played else {
            return Some(NULL);
        };
        let point = SIZE.point(point.column() - self.shift.0, point.row() - self.shift.1);
        point.map(point_byte)
    }

    /// Queues the moves that follow a node, through any nodes without one. Returns the notes of all
    /// that show its position.
    fn queue_moves(&mut self, source: NodeId) -> Vec<&'a Notes> {
        let record = self.record;
        let path = match source == self.start {
            true => record.path(source),
            false => Vec::from([source]),
        };
        let all_notes = path.into_iter().map(|node| record.notes(node));
        let mut notes = Vec::from_iter(all_notes.filter(|notes| !notes.is_empty()));
        let mut unseen = Vec::from_iter(record.first_child(source));
        while let Some(node) = unseen.pop() {
            unseen.extend(record.next_sibling(node));
            match record.move_at(node).map(|played| self.byte_of(played)) {
                _ if record.notes(node).setup.is_some() => {}
                Some(Some(point)) => self.queue(point, 0, Some(node)),
                Some(None) => self.lose_if(true, Loss::OffBoard),
                None => {
                    notes.extend(Some(record.notes(node)).filter(|notes| !notes.is_empty()));
                    unseen.extend(record.first_child(node));
                }
            }
        }
        notes
    }

    fn queue(&mut self, point: u8, flags: u8, source: Option<NodeId>) {
        self.waiting.push(Waiting {
            point,
            flags: flags | SIBLING_FOLLOWS,
            source,
        });
    }

    /// Puts labels and marks on the moves queued from `first` on. A label with no move to carry it
    /// gets a holder.
    fn mark_up(&mut self, first: usize, notes: &[&'a Notes]) {
        let mut moves = HashMap::new();
        for (index, child) in self.waiting.iter().enumerate().skip(first) {
            moves.entry(child.point).or_insert(index);
        }
        let (mut carried, mut held) = (Vec::new(), Vec::new());
        for (point, label) in notes.iter().flat_map(|notes| &notes.labels) {
            let Some(point) = self.byte_of(Move::Stone(*point)) else {
                self.lose_if(true, Loss::Markup);
                continue;
            };
            match (moves.get(&point)).filter(|&&index| self.waiting[index].flags & EXTENDED == 0) {
                Some(&index) => {
                    self.waiting[index].flags |= EXTENDED;
                    carried.push((index, label.as_str()));
                }
                None => {
                    self.queue(point, NOT_A_MOVE | NO_CHILDREN | EXTENDED, None);
                    held.push(label.as_str());
                }
            }
        }
        carried.sort_unstable();
        self.labels.extend(held.into_iter().rev());
        (self.labels).extend(carried.into_iter().rev().map(|(_, label)| label));

        for &(point, mark) in notes.iter().flat_map(|notes| &notes.marks) {
            let point = self.byte_of(Move::Stone(point));
            match (point.and_then(|point| moves.get(&point))).filter(|_| mark == Mark::Circle) {
                Some(&index) => self.waiting[index].flags |= MARKED,
                None => self.lose_if(true, Loss::Markup),
            }
        }
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let next = self.waiting.pop()?;
        let label = (next.flags & EXTENDED != 0).then(|| self.labels.pop());
        let mut node = Node {
            point: next.point,
            flags: next.flags & !EXTENDED,
            comments: Vec::new(),
            label: label.flatten().unwrap_or_default(),
        };
        if let Some(source) = next.source {
            let first = self.waiting.len();
            let notes = self.queue_moves(source);
            if !notes.is_empty() {
                self.mark_up(first, &notes);
            }
            let comments = notes.iter().map(|notes| notes.comment.as_str());
            node.comments = comments.filter(|text| !text.is_empty()).collect();
            let children = &mut self.waiting[first..];
            children.reverse();
            match children.first_mut() {
                Some(youngest) => youngest.flags &= !SIBLING_FOLLOWS,
                None => node.flags |= NO_CHILDREN,
            }
        }
        Some(node)
    }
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

pub fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}
