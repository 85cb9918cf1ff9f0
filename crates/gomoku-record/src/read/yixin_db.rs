//! A Yixin database as a tree, one for each rule and size.
//!
//! The file has positions and no lines, so a move is any stone that leads to another of them. A
//! position's continuations are given once, under the first line that reaches it.

use std::collections::{HashMap, VecDeque};
use std::mem::take;

use gomoku_rules::record::{Hashes, Key, NodeId, Notes, Record, Setup, Symmetry};
use gomoku_rules::{Color, Move, Point, Rule, Size};

use super::builder::push_tightly;
use super::{Document, Source};
use crate::budget::{Budget, allocated};
use crate::yixin_db::{self, Entry, UNKNOWN_PLIES};
use crate::{Encoding, Game, ReadError};

/// With its place in a table that may be half empty, and in the lists that are sorted.
const POSITION_BYTES: usize = size_of::<Known>() + 80;
/// In a list that may be half empty.
const NODE_BYTES: usize = 64;
const LABEL_BYTES: usize = 80;

struct Tree {
    record: Record,
    positions: HashMap<Key, Box<Known>>,
}

struct Known {
    entry: Entry,
    /// Whether its continuations are in the record.
    is_in: bool,
    /// The [`bit`] of each position that a move leads to, which spares looking for all the others.
    children: u64,
}

fn bit(key: Key) -> u64 {
    1 << (key.0 % 64)
}

fn bytes_of(stones: &[(Point, Color)]) -> usize {
    allocated(size_of_val(stones))
}

pub fn read(bytes: &[u8], chosen: Option<Encoding>) -> Result<Document, ReadError> {
    let (mut budget, mut trees) = (Budget::new(bytes.len(), false), Vec::<Tree>::new());
    let (decoder, warnings) = yixin_db::read_with_decoder(bytes, chosen, &mut |entry| {
        let labels = entry.labels.iter().map(|label| LABEL_BYTES + label.1.len());
        let texts = allocated(entry.comment.capacity()) + labels.sum::<usize>();
        budget.add_items(1 + entry.labels.len())?;
        budget.add_lasting(POSITION_BYTES + bytes_of(&entry.stones) + texts)?;
        let board = (entry.size, entry.rule);
        let known =
            (trees.iter()).position(|tree| (tree.record.size(), tree.record.rule()) == board);
        let index = known.unwrap_or_else(|| {
            trees.push(Tree::new(board));
            trees.len() - 1
        });
        let (key, is_in, children) = (entry.hashes().key(), false, 0);
        let known = Box::new(Known {
            entry,
            is_in,
            children,
        });
        trees[index].positions.insert(key, known);
        Ok(())
    })?;
    if trees.is_empty() {
        return Err(ReadError::Empty);
    }
    let games = trees.into_iter().map(|tree| {
        Ok(Game::new(
            tree.unfold(&mut budget)?,
            warnings.clone(),
            false,
        ))
    });
    let games = games.collect::<Result<_, ReadError>>()?;
    Ok(Document::new(Source::YixinDb, games).decoded_by(&decoder, None))
}

impl Tree {
    fn new((size, rule): (Size, Rule)) -> Self {
        Self {
            record: Record::new(size, rule),
            positions: HashMap::new(),
        }
    }

    /// A position that no line reaches becomes a variation that sets its stones up.
    fn unfold(mut self, budget: &mut Budget) -> Result<Record, ReadError> {
        self.note_children();
        self.grow(NodeId::ROOT, Vec::new(), Color::Black, budget)?;
        let starts = self.positions.iter().filter(|(_, known)| !known.is_in);
        let mut starts: Vec<_> = starts
            .map(|(&key, known)| (known.entry.stones.len(), key))
            .collect();
        starts.sort_unstable();
        for (_, key) in starts {
            let Known {
                entry,
                is_in: false,
                ..
            } = &*self.positions[&key]
            else {
                continue;
            };
            let (stones, to_move) = (entry.stones.clone(), entry.to_move);
            budget.add_lasting(NODE_BYTES + allocated(size_of::<Setup>()) + bytes_of(&stones))?;
            let node = self.record.append(NodeId::ROOT, None);
            self.notes(node, budget)?.setup = Some(Box::new(Setup {
                stones: stones
                    .iter()
                    .map(|&(at, color)| (at, Some(color)))
                    .collect(),
                to_move: Some(to_move),
            }));
            self.grow(node, stones, to_move, budget)?;
        }
        Ok(self.record)
    }

    fn note_children(&mut self) {
        for key in Vec::from_iter(self.positions.keys().copied()) {
            let entry = &self.positions[&key].entry;
            let passed = entry.hashes().after(Move::Pass);
            let last = entry.stones.iter().filter(|stone| stone.1 != entry.to_move);
            // A hash forgets a stone that it is given a second time.
            let without =
                |&(point, _): &_| passed.after(Move::Stone(point)).after(Move::Pass).key();
            for parent in Vec::from_iter(last.map(without)) {
                if let Some(parent) = self.positions.get_mut(&parent) {
                    parent.children |= bit(key);
                }
            }
        }
    }

    fn grow(
        &mut self,
        start: NodeId,
        stones: Vec<(Point, Color)>,
        to_move: Color,
        budget: &mut Budget,
    ) -> Result<(), ReadError> {
        let size = self.record.size();
        let mut waiting = VecDeque::from([(start, stones, to_move)]);
        while let Some((node, stones, to_move)) = waiting.pop_front() {
            budget.check_room(waiting.len() * (NODE_BYTES + bytes_of(&stones)))?;
            let here = Hashes::new(size, stones.iter().copied(), to_move);
            self.annotate(node, &here, budget)?;
            for (point, key) in self.moves(&here, &stones) {
                budget.add_items(1)?;
                budget.add_lasting(NODE_BYTES)?;
                let child = self.record.append(node, Some(Move::Stone(point)));
                let Some(known) = self.positions.get_mut(&key) else {
                    continue;
                };
                let is_free = self.record.notes(node).label(point).is_none();
                let was_in = std::mem::replace(&mut known.is_in, true);
                if let Some(label) = verdict(&known.entry).filter(|_| is_free) {
                    budget.add_lasting(LABEL_BYTES)?;
                    push_tightly(&mut self.notes(node, budget)?.labels, (point, label));
                }
                if !was_in {
                    let stones = [&stones[..], &[(point, to_move)]].concat();
                    waiting.push_back((child, stones, to_move.opponent()));
                }
            }
        }
        Ok(())
    }

    fn notes(&mut self, node: NodeId, budget: &mut Budget) -> Result<&mut Notes, ReadError> {
        if self.record.notes(node).is_empty() {
            budget.add_lasting(allocated(size_of::<Notes>()))?;
        }
        Ok(self.record.notes_mut(node))
    }

    fn annotate(
        &mut self,
        node: NodeId,
        here: &Hashes,
        budget: &mut Budget,
    ) -> Result<(), ReadError> {
        let Some(known) = self.positions.get_mut(&here.key()) else {
            return Ok(());
        };
        known.is_in = true;
        let entry = &mut known.entry;
        if entry.comment.is_empty() && entry.labels.is_empty() {
            return Ok(());
        }
        let turn = entry.hashes().turns_to(here).next();
        let (turn, size) = (turn.unwrap_or(Symmetry::Identity), entry.size);
        let (comment, labels) = (take(&mut entry.comment), take(&mut entry.labels));
        let notes = self.notes(node, budget)?;
        notes.comment = comment;
        notes.labels.reserve_exact(labels.len());
        for (point, text) in labels {
            let point = turn.apply(size, point);
            let usual = here.own_move(here.standard_move(Move::Stone(point)));
            notes.set_label(usual.point().unwrap_or(point), &text);
        }
        Ok(())
    }

    /// The stones that lead to a position of the file, the best first.
    fn moves(&self, here: &Hashes, stones: &[(Point, Color)]) -> Vec<(Point, Key)> {
        let children = match self.positions.get(&here.key()).map(|known| known.children) {
            Some(0) => return Vec::new(),
            // The empty board need not be in the file.
            children => children.unwrap_or(u64::MAX),
        };
        let is_usual = |played| here.own_move(here.standard_move(played)) == played;
        let is_empty = |point| stones.iter().all(|&(at, _)| at != point);
        let moves = self
            .record
            .size()
            .points()
            .map(|point| (point, here.key_after(point)));
        let mut moves: Vec<_> = moves
            .filter(|&(_, key)| children & bit(key) != 0 && self.positions.contains_key(&key))
            .filter(|&(point, _)| is_empty(point) && is_usual(Move::Stone(point)))
            .collect();
        moves.sort_by_key(|(_, key)| {
            self.positions[key]
                .entry
                .value
                .map_or(0, |v| v.score.points())
        });
        moves
    }
}

/// What Yixin-Board shows on the move that leads to a position: `w7`, `l`, `55%` or its letter.
fn verdict(entry: &Entry) -> Option<String> {
    let Some(value) = entry
        .value
        .filter(|value| value.is_settled || entry.tag.is_none())
    else {
        return entry.tag.map(String::from);
    };
    let letter = if value.score.is_loss() { 'w' } else { 'l' };
    Some(match value.score.plies_to_five() {
        _ if !value.is_settled => {
            format!("{}%", ((100.0 * (-value.score).win_rate()) as u8).min(99))
        }
        Some(plies @ ..UNKNOWN_PLIES) => format!("{letter}{}", plies + 1),
        _ => letter.to_string(),
    })
}
