//! A record, read as a proof: the winner's move in each position, and the defences that it lists.

use std::collections::HashMap;

use gomoku_rules::record::{Hashes, Key, Record};
use gomoku_rules::{Move, Position};

use crate::{Claim, NoProof};

/// A position may be written out anywhere below the start, in any move order and orientation.
pub struct Proof {
    pub claim: Claim,
    pub start: Position,
    /// The moves that the record has in each position, in the standard orientation and its order.
    moves: HashMap<Key, Vec<Move>>,
}

impl Proof {
    pub fn of(record: &Record) -> Result<Self, NoProof> {
        let (first, claim) = Claim::find(record)?;
        let (mut moves, mut has_set_up) = (HashMap::<_, Vec<_>>::new(), false);
        let (mut depth_of_start, mut has_left) = (None, false);
        record.each_place(&mut |place| match depth_of_start {
            None => depth_of_start = (place.node == first).then_some(place.depth),
            Some(depth) if has_left || place.depth <= depth => has_left = true,
            Some(_) => {
                has_set_up |= record.notes(place.node).setup.is_some();
                if let Some(played) = record.move_at(place.node) {
                    let known = moves.entry(place.before.key()).or_default();
                    let played = place.before.standard_move(played);
                    known.extend((!known.contains(&played)).then_some(played));
                }
            }
        });
        let start = record.position_at(first);
        match has_set_up {
            true => Err(NoProof::SetUp),
            false => Ok(Self {
                claim,
                start,
                moves,
            }),
        }
    }

    /// The moves that it lists, without mirror images. The winner's is the first.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let here = Hashes::of(position);
        let listed = self.moves.get(&here.key()).into_iter().flatten();
        listed.map(|&played| here.own_move(played)).collect()
    }
}
