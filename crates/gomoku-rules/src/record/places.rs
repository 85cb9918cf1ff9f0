//! Walks through a record with the position at every node, in time that is linear in its size.

use super::{Hashes, NodeId, Record, Visit};
use crate::{Color, Move, Point, Size};

const LINES: usize = Size::MAX.lines() as usize;

/// A node, and the position there.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub node: NodeId,
    /// How many nodes lie above it.
    pub depth: usize,
    pub is_on_main_line: bool,
    /// After the node's set-up, and before its move.
    pub before: Hashes,
    pub hashes: Hashes,
    stones: &'a Stones,
}

impl Place<'_> {
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let stone = |point| Some((point, self.stones.at(point)?));
        self.stones.size.points().filter_map(stone)
    }
}

struct Stones {
    size: Size,
    board: [[Option<Color>; LINES]; LINES],
    /// What each point changed along the current line held before.
    replaced: Vec<(Point, Option<Color>)>,
}

impl Stones {
    fn at(&self, point: Point) -> Option<Color> {
        self.board[point.column() as usize][point.row() as usize]
    }

    fn put(&mut self, point: Point, stone: Option<Color>, hashes: &mut Hashes) {
        if self.size.contains(point) {
            let old = self.at(point);
            for color in old.into_iter().chain(stone) {
                hashes.toggle(point, color);
            }
            self.replaced.push((point, old));
            self.board[point.column() as usize][point.row() as usize] = stone;
        }
    }

    fn take_back_to(&mut self, count: usize) {
        for (point, stone) in self.replaced.drain(count..).rev() {
            self.board[point.column() as usize][point.row() as usize] = stone;
        }
    }
}

impl Record {
    /// Visits every node, each before its children.
    pub fn each_place(&self, visit: &mut dyn FnMut(Place)) {
        let mut stones = Stones {
            size: self.size(),
            board: [[None; LINES]; LINES],
            replaced: Vec::new(),
        };
        let empty = Hashes::new(self.size(), [], Color::Black);
        let (mut line, mut main) = (Vec::<(Hashes, usize)>::new(), Some(NodeId::ROOT));
        for step in self.walk() {
            let Visit::Enter(node) = step else {
                stones.take_back_to(line.pop().map_or(0, |(_, replaced)| replaced));
                continue;
            };
            let replaced = stones.replaced.len();
            let mut hashes = line.last().map_or(empty, |&(above, _)| above);
            if let Some(setup) = &self.notes(node).setup {
                for &(point, stone) in &setup.stones {
                    stones.put(point, stone, &mut hashes);
                }
                hashes.give_turn_to(setup.to_move.unwrap_or(hashes.to_move()));
            }
            let before = hashes;
            if let Some(played) = self.move_at(node) {
                if let Some(point) = played.point().filter(|&point| stones.at(point).is_none()) {
                    stones.put(point, Some(before.to_move()), &mut hashes);
                }
                hashes = hashes.after(Move::Pass);
            }
            let is_on_main_line = main == Some(node);
            if is_on_main_line {
                main = self.first_child(node);
            }
            visit(Place {
                node,
                depth: line.len(),
                is_on_main_line,
                before,
                hashes,
                stones: &stones,
            });
            line.push((hashes, replaced));
        }
    }
}
