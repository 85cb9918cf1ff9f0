//! Finds the stored games that a record may be a copy of, whatever its format and orientation.

use gomoku_rules::record::{Info, Record, scrambled};
use rusqlite::{Connection, ToSql};

use super::merge::{headings_agree, round};
use crate::Days;
use crate::folding::words;
use crate::sqlite::{Result, rows};

/// A list shows less. The record has the whole text.
const LONGEST_TEXT: usize = 200;
/// Any number of games may have the same moves, and each new one is compared with only so many.
const MAX_ALIKE: usize = 32;
/// How far before a line its shorter copy is looked for, among the sorted lines of the same players.
const NEIGHBOURS: usize = 8;
/// No byte of a line reaches it.
const AFTER_LINE: u8 = 0x80;

/// Hashes, which the database stores.
pub struct Identity {
    /// Of the positions along the main line.
    pub moves: i64,
    /// Of the names, the event, its round and the day.
    pub details: i64,
    /// Of the names, if there are both.
    pub players: Option<i64>,
    /// A byte for each position of the main line, so that a shorter copy's is the start of it.
    pub line: Vec<u8>,
    /// The names, the event and the date, as a list shows them.
    pub heading: Info,
}

impl Identity {
    pub fn of(record: &Record) -> Self {
        let (mut moves, mut line, info) = (0, Vec::new(), &record.info);
        record.each_place(&mut |place| {
            if place.is_on_main_line && record.changes_board(place.node) {
                moves = scrambled(moves ^ place.hashes.key().0);
                line.push(moves as u8 % AFTER_LINE);
            }
        });
        let short = |text: &String| text.chars().take(LONGEST_TEXT).collect();
        let heading = heading([&info.black, &info.white, &info.event, &info.date].map(short));
        let [black, white, event, round] = [
            &*heading.black,
            &heading.white,
            &heading.event,
            round(record),
        ]
        .map(|text| words(text).join(" "));
        let players = hash(hash(0, &black), &white);
        let day = Days::read(&info.date).map_or(0, |days| days.first);
        Self {
            moves: moves as i64,
            details: hash(hash(players ^ u64::from(day), &event), &round) as i64,
            players: (!black.is_empty() && !white.is_empty()).then_some(players as i64),
            line,
            heading,
        }
    }

    /// The games that it may be a copy of, the likeliest first. Two of the player's own are never
    /// one, and they have no shorter or longer copies.
    pub fn candidates(&self, file: &Connection, is_own: bool) -> Result<Vec<u32>> {
        let query = |rest: &str, values: &[&dyn ToSql]| {
            let sql = format!("SELECT id, line FROM games WHERE {rest}");
            rows::<(u32, Vec<u8>)>(file, &sql, values)
        };
        let mut alike = query(&format!("moves = ? LIMIT {MAX_ALIKE}"), &[&self.moves])?;
        alike.sort_unstable();
        if alike.len() > 1 {
            let sql = format!("moves = ? AND details = ? ORDER BY id DESC LIMIT {MAX_ALIKE}");
            alike.splice(..0, query(&sql, &[&self.moves, &self.details])?);
        }
        let equally_long = alike.len();
        if let Some(players) = self.players.filter(|_| !is_own) {
            let end = [&self.line[..], &[AFTER_LINE]].concat();
            let sql = format!("players = ? AND line > ? AND line < ? LIMIT {MAX_ALIKE}");
            alike.extend(query(&sql, &[&players, &self.line, &end])?);
            let sql = format!("players = ? AND line < ? ORDER BY line DESC LIMIT {NEIGHBOURS}");
            let before = query(&sql, &[&players, &self.line])?.into_iter();
            alike.extend(before.filter(|(_, line)| self.line.starts_with(line)));
        }
        let sql = "SELECT black, white, event, date, own IS NOT NULL FROM games WHERE id = ?";
        let (mut row, mut ids) = (file.prepare_cached(sql)?, Vec::new());
        for (index, (id, _)) in alike.into_iter().enumerate() {
            let (black, white, event, date, is_own_too) =
                row.query_row([id], |row| row.try_into())?;
            let is_barred = is_own_too && (is_own || index >= equally_long);
            let agrees = || headings_agree(&self.heading, &heading([black, white, event, date]));
            if !is_barred && !ids.contains(&id) && agrees() {
                ids.push(id);
            }
        }
        Ok(ids)
    }
}

pub fn heading([black, white, event, date]: [String; 4]) -> Info {
    Info {
        black,
        white,
        event,
        date,
        ..Info::default()
    }
}

pub fn hash(seed: u64, text: &str) -> u64 {
    let mix = |hash, byte| scrambled(hash ^ u64::from(byte));
    text.bytes().fold(scrambled(seed), mix)
}
