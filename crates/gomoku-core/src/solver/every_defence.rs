//! Plays each of a defender's legal moves, and attacks each. Proofs with quiet moves rest on this.

use std::cmp::Reverse;

use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Position};

use super::graph::{ANY, Moves};
use super::run::{Memory, Run};
use crate::engine::Limits;
use crate::engine::board::{Cell, Threat};
use crate::engine::candidates;

/// The attack on a side that passes gets this many times the nodes, since it shows the others the way.
const PASS_FACTOR: u64 = 4;

/// A move of the defender's, and what the attack makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub played: Move,
    /// The most moves that the attacker then needs, if its win by threats is proved.
    pub loses_in: Option<usize>,
}

/// `None` if the limits came first.
pub(super) fn try_all(
    memory: &mut Memory,
    position: &Position,
    each: u64,
    limits: &Limits,
) -> Option<Vec<Defence>> {
    let (size, turn) = (position.size(), Hashes::of(position).to_standard());
    let stones = position.stones();
    let stones = stones.map(|(point, color)| (turn.apply(size, point), color));
    let standard = Position::set_up(size, position.rule(), stones, position.to_move()).ok()?;
    memory.forget();
    let mut run = Run::new(memory, &standard, limits);
    run.attacker = position.to_move().opponent();
    let tried = run.try_all(&Hashes::of(&standard), each);
    let own = |(cell, moves): (Cell, Moves)| Defence {
        played: match cell {
            Cell::NONE => Move::Pass,
            _ => Move::Stone(turn.inverse().apply(size, cell.point())),
        },
        loses_in: (moves != ANY).then_some(moves.into()),
    };
    (!run.stopped).then(|| tried.into_iter().map(own).collect())
}

impl Run<'_> {
    fn try_all(&mut self, hashes: &Hashes, each: u64) -> Vec<(Cell, Moves)> {
        let passed = self.attack_after(Cell::NONE, each * PASS_FACTOR);
        let empty = *self.board.empty_cells();
        let mut cells = candidates::legal(&mut self.board, &empty);
        // From the outside in, so that each attack is like one that is known.
        let stones = Vec::from_iter(self.board.stones().iter());
        let distance = |cell: &Cell| stones.iter().map(|stone| stone.distance(*cell)).min();
        cells.sort_by_cached_key(|cell| Reverse(distance(cell)));
        let is_symmetric = hashes.turns_to(hashes).count() > 1;
        let mut tried = vec![(Cell::NONE, passed)];
        for cell in cells {
            let image = |cell: Cell| hashes.standard_move(cell.point().into());
            let mut stones = tried[1..].iter().filter(|_| is_symmetric);
            let moves = match stones.find(|&&(other, _)| image(other) == image(cell)) {
                Some(&(_, moves)) => moves,
                // Whoever can afford a pass can nearly always afford a stone.
                None if passed == ANY || self.stopped => ANY,
                None if self.board.threat(cell, self.board.to_move()) == Threat::Five => ANY,
                None => self.attack_after(cell, each),
            };
            tried.push((cell, moves));
        }
        tried
    }

    fn attack_after(&mut self, cell: Cell, nodes: u64) -> Moves {
        self.reuse_offset = match cell {
            Cell::NONE => 0,
            _ => self.board.key_after_pass() ^ self.board.key_after(cell),
        };
        self.within_nodes(nodes, |run| run.after(cell, |run| run.proved_length(ANY)))
    }
}
