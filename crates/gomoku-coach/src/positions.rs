//! Positions after a move, and names for them.

use gomoku_rules::{Move, Point, Position};

/// The position after a stone on an empty point.
pub fn after(position: &Position, point: Point) -> Position {
    moved(position, Move::Stone(point))
}

pub fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    let _ = next.replay(played);
    next
}

/// A name for some bytes that never changes (FNV-1a), so that it can be stored.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:016x}",
        bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
    )
}

/// The stones, the board, the rule and the side to move, for a fingerprint.
pub fn position_bytes(position: &Position) -> impl Iterator<Item = u8> {
    let stones =
        (position.stones()).map(|(p, color)| [p.column() as u8, p.row() as u8, color as u8]);
    let head = [position.size().lines() as u8, position.to_move() as u8];
    let rule = position.rule().name().bytes();
    rule.chain(head).chain(stones.flatten())
}
