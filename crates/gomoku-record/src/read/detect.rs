//! Tells a file's format from its content. Its name only settles doubts.

use super::{Source, integer, lists, renlib, sgf_syntax, words};
use crate::renlib::MAGIC;

/// A `.pos` file has no signature, so with bytes to spare it is taken for one only if it is small.
const LONGEST_UNNAMED_POS: usize = 512;

pub fn surely_binary(bytes: &[u8]) -> Option<Source> {
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    if bytes.starts_with(MAGIC) {
        Some(Source::RenLib)
    } else {
        let is_pos = fills_count(bytes) && lists::is_clean_pos(bytes);
        (is_pos && !bytes.iter().all(is_printable)).then_some(Source::Pos)
    }
}

/// The format whose signature comes first: any of them can be quoted inside another.
pub fn by_signature(text: &str) -> Option<Source> {
    let sgf = sgf_syntax::find_tree(text, 0);
    let mut lines = text[..sgf.unwrap_or(text.len())].lines();
    let other = lines.find_map(|line| {
        let line = line.trim_start();
        if starts_with(line, "piskvor") && super::psq::board_words(line).is_some() {
            Some(Source::Psq)
        } else if super::playok::tag(line).is_some() {
            Some(Source::PlayOk)
        } else {
            let opens_games = |tag| starts_with(tag, "game") || starts_with(tag, "database");
            let is_rif = line.starts_with('<') && line.split('<').any(opens_games);
            is_rif.then_some(Source::Rif)
        }
    });
    other.or(sgf.map(|_| Source::Sgf))
}

/// The reader for text with no signature. Where none will succeed, it has the most telling error.
pub fn unsigned_text(text: &str, name: &str, extension: &str) -> Source {
    let is_choice = |word: &str| word == "--" || super::playok::color_word(word).is_some();
    if words(text).all(|word| integer(word).is_some()) {
        let is_openings = text.contains(',') && (name.contains("opening") || text.contains('-'));
        return match extension {
            "psq" if text.contains(',') => Source::Psq,
            _ if is_openings && extension != "sav" => Source::GomocupOpenings,
            _ => Source::YixinSav,
        };
    }
    let first_word = words(text).next().unwrap_or_default();
    let starts_with_move = gomoku_core::record::move_text::scan(first_word).is_ok();
    match extension {
        _ if starts_with_move && words(text).any(is_choice) => Source::PlayOk,
        "sav" if integer(first_word).is_some_and(|height| height > 1) => Source::YixinSav,
        _ if starts_with_move => Source::MoveText,
        _ if first_word.starts_with('(') => Source::Sgf,
        _ if first_word.starts_with('<') => Source::Rif,
        "sgf" => Source::Sgf,
        "psq" => Source::Psq,
        _ => Source::MoveText,
    }
}

/// The binary format of a file that is not one of the text formats.
pub fn perhaps_binary(bytes: &[u8], extension: &str, is_text: bool) -> Option<Source> {
    let is_old_lib = bytes.first() == Some(&renlib::OLD_FIRST_BYTE);
    match extension {
        "lib" if is_old_lib || !(is_text || lists::is_clean_pos(bytes)) => Some(Source::RenLib),
        "pos" if fills_count(bytes) || !is_text => Some(Source::Pos),
        // Its zero flags can make it look like UTF-16.
        _ if is_old_lib && bytes.contains(&0) && renlib::is_one_whole_tree(bytes) => {
            Some(Source::RenLib)
        }
        _ if is_text => None,
        _ if fills_count(bytes) => Some(Source::Pos),
        _ => {
            let is_small_game = bytes.len() <= LONGEST_UNNAMED_POS && bytes.first() > Some(&0);
            (is_small_game && lists::is_clean_pos(bytes)).then_some(Source::Pos)
        }
    }
}

fn fills_count(bytes: &[u8]) -> bool {
    bytes.first().map(|&count| usize::from(count) + 1) == Some(bytes.len())
}

fn starts_with(text: &str, word: &str) -> bool {
    let start = text.get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word))
}
