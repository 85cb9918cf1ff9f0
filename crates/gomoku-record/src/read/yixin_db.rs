//! A Yixin database as a tree, one for each rule and size.
//!
//! The file has positions and no lines, so a move is any stone that leads to another of them. A
//! position's continuations are given once, under the first line that reaches it.

use std::collections::{HashMap, VecDeque};

use gomoku_core::record::{Hashes, Key, NodeId, Record, Setup, Symmetry};
use gomoku_core::{Color, Move, Point, Rule, Size};

use super::{Document, Loaded, Source};
use crate::limits::Budget;
use crate::yixin_db::{self, Entry, UNKNOWN_PLIES};
use crate::{Encoding, ReadError};

struct Tree {
    record: Record,
    /// With whether the position's continuations are in the record.
    positions: HashMap<Key, (Entry, bool)>,
}

pub fn read(bytes: &[u8], chosen: Option<Encoding>) -> Result<Document, ReadError> {
    let (mut budget, mut trees) = (Budget::default(), Vec::<Tree>::new());
    let (decoder, warnings) = yixin_db::read_with_decoder(bytes, chosen, &mut |entry| {
        budget.add_items(1 + entry.stones.len() + entry.labels.len())?;
        let board = (entry.size, entry.rule);
        let known =
            (trees.iter()).position(|tree| (tree.record.size(), tree.record.rule()) == board);
        let index = known.unwrap_or_else(|| {
            trees.push(Tree::new(board));
            trees.len() - 1
        });
        (trees[index].positions).insert(entry.hashes().key(), (entry, false));
        Ok(())
    })?;
    if trees.is_empty() {
        return Err(ReadError::Empty);
    }
    let games = trees.into_iter().map(|tree| {
        Ok(Loaded {
            record: tree.unfold(&mut budget)?,
            warnings: warnings.clone(),
            size_assumed: false,
        })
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
        self.grow(NodeId::ROOT, Vec::new(), Color::Black, budget)?;
        let starts = self.positions.iter().filter(|(_, (_, is_in))| !is_in);
        let mut starts: Vec<_> = starts
            .map(|(&key, (entry, _))| (entry.stones.len(), key))
            .collect();
        starts.sort_unstable();
        for (_, key) in starts {
            let (entry, false) = &self.positions[&key] else {
                continue;
            };
            let (stones, to_move) = (entry.stones.clone(), entry.to_move);
            let node = self.record.append(NodeId::ROOT, None);
            self.record.notes_mut(node).setup = Some(Box::new(Setup {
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
            let here = Hashes::new(size, stones.iter().copied(), to_move);
            self.annotate(node, &here);
            for (point, key) in self.moves(&here, &stones) {
                budget.add_items(1)?;
                let child = self.record.append(node, Some(Move::Stone(point)));
                let Some((entry, is_in)) = self.positions.get_mut(&key) else {
                    continue;
                };
                let is_free = self.record.notes(node).label(point).is_none();
                if let Some(label) = verdict(entry).filter(|_| is_free) {
                    self.record.notes_mut(node).labels.push((point, label));
                }
                if !std::mem::replace(is_in, true) {
                    let stones = [&stones[..], &[(point, to_move)]].concat();
                    waiting.push_back((child, stones, to_move.opponent()));
                }
            }
        }
        Ok(())
    }

    fn annotate(&mut self, node: NodeId, here: &Hashes) {
        let Some((entry, is_in)) = self.positions.get_mut(&here.key()) else {
            return;
        };
        *is_in = true;
        let turn = entry
            .hashes()
            .turns_to(here)
            .next()
            .unwrap_or(Symmetry::Identity);
        if !entry.comment.is_empty() {
            self.record.notes_mut(node).comment = std::mem::take(&mut entry.comment);
        }
        for (point, text) in &entry.labels {
            let point = turn.apply(entry.size, *point);
            let usual = here.own_move(here.standard_move(Move::Stone(point)));
            (self.record.notes_mut(node)).set_label(usual.point().unwrap_or(point), text);
        }
    }

    /// The stones that lead to a position of the file, the best first.
    fn moves(&self, here: &Hashes, stones: &[(Point, Color)]) -> Vec<(Point, Key)> {
        let is_usual = |played| here.own_move(here.standard_move(played)) == played;
        let is_empty = |point| stones.iter().all(|&(at, _)| at != point);
        let moves = self
            .record
            .size()
            .points()
            .map(|point| (point, here.key_after(point)));
        let mut moves: Vec<_> = moves
            .filter(|(_, key)| self.positions.contains_key(key))
            .filter(|&(point, _)| is_empty(point) && is_usual(Move::Stone(point)))
            .collect();
        moves.sort_by_key(|(_, key)| self.positions[key].0.value.map_or(0, |v| v.score.points()));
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
        _ if !value.is_settled => format!("{:.0}%", 100.0 * (-value.score).win_rate()),
        Some(plies @ ..UNKNOWN_PLIES) => format!("{letter}{}", plies + 1),
        _ => letter.to_string(),
    })
}
