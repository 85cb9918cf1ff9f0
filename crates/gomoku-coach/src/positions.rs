//! Names for positions.

use gomoku_rules::Position;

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
