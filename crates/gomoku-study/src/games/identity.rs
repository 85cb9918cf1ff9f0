//! What makes two records the same game, whatever their format and orientation.

use gomoku_core::record::{Record, scrambled};

/// Hashes, which the database stores.
pub struct Identity {
    /// Of the positions along every line.
    pub moves: i64,
    /// Of the names, comments and labels; 0 if there is nothing but moves.
    pub details: i64,
}

impl Identity {
    pub fn of(record: &Record) -> Self {
        let info = &record.info;
        let names = [&info.black, &info.white].map(|name| name.trim().to_lowercase());
        let (mut moves, mut notes) = (0_u64, 0_u64);
        record.each_place(&mut |place| {
            let (key, own) = (place.hashes.key().0, record.notes(place.node));
            let changes_board = record.move_at(place.node).is_some() || own.setup.is_some();
            if changes_board {
                let before = scrambled(place.before.key().0 ^ u64::from(place.is_on_main_line));
                moves = moves.wrapping_add(scrambled(key ^ before));
            }
            let texts = own
                .labels
                .iter()
                .map(|(_, text)| text)
                .chain([&own.comment]);
            for text in texts.filter(|text| !text.is_empty()) {
                notes = notes.wrapping_add(hash(key, text));
            }
        });
        let texts = [&names[0], &names[1], &info.date, &info.event];
        let is_bare = notes == 0 && texts.iter().all(|text| text.is_empty());
        let details = names.iter().fold(notes, |seed, name| hash(seed, name));
        Self {
            moves: moves as i64,
            details: if is_bare { 0 } else { details as i64 },
        }
    }
}

fn hash(seed: u64, text: &str) -> u64 {
    let mix = |hash, byte| scrambled(hash ^ u64::from(byte));
    text.bytes().fold(scrambled(seed), mix)
}
