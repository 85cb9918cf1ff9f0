//! Tells a file's format from its content. Its name only settles doubts.

use std::ops::ControlFlow;

use gomoku_rules::record::move_text;

use super::text::{integer, numbered_lines, starts_with, words};
use super::{
    GameSink, ReadOptions, Source, collection, contest, link, lists, playok, positions, psq, rec,
    renlib, sgf_syntax, typed,
};
use crate::problem::excerpt;
use crate::renlib::MAGIC;
use crate::{Game, yixin_db};

/// A `.pos` file has no signature, so with bytes to spare it is taken for one only if it is small.
const LONGEST_POS: usize = 512;

pub fn surely_binary(bytes: &[u8], extension: &str) -> Option<Source> {
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    if bytes.starts_with(MAGIC) {
        Some(Source::RenLib)
    } else if yixin_db::is_one(bytes) && (extension == "db" || !fills_count(bytes)) {
        Some(Source::YixinDb)
    } else {
        let is_pos = fills_count(bytes) && bytes.len() > 1 && lists::is_clean_pos(bytes);
        // A short word in UTF-8 can pass for one.
        let is_text = bytes.iter().all(is_printable)
            || extension != "pos" && str::from_utf8(bytes).is_ok_and(|text| !has_controls(text));
        (is_pos && !is_text).then_some(Source::Pos)
    }
}

fn has_controls(text: &str) -> bool {
    text.contains(char::is_control)
}

/// The format whose signature comes first: any of them can be quoted inside another.
/// The text before it comes with it.
pub fn by_signature(text: &str) -> Option<(Source, &str)> {
    let sgf = sgf_syntax::find_tree(text, 0);
    let mut lines = numbered_lines(&text[..sgf.unwrap_or(text.len())]);
    let other = lines.find_map(|(_, line)| {
        let before = &text[..line.as_ptr().addr() - text.as_ptr().addr()];
        let source = if psq::header(line).is_some() {
            Some(Source::Psq)
        } else if playok::tag(line).is_some() {
            Some(Source::PlayOk)
        } else if contest::is_start(line) {
            Some(Source::Contest)
        } else {
            let opens_games = |tag| starts_with(tag, "game") || starts_with(tag, "database");
            let is_rif = line.starts_with('<') && line.split('<').any(opens_games);
            is_rif.then_some(Source::Rif)
        };
        Some((source?, before))
    });
    other.or(sgf.map(|at| (Source::Sgf, &text[..at])))
}

/// The reader for text with no signature. Where none will succeed, it has the most telling error.
pub fn unsigned_text(text: &str, name: &str, extension: &str) -> Source {
    if rec::is_one(text, extension) {
        return Source::Rec;
    }
    if words(text).all(|word| integer(word).is_some()) {
        return numbers(text, name, extension);
    }
    let first_word = words(text).next().unwrap_or_default();
    match extension {
        _ if link::is_only_links(text) => Source::Link,
        _ if positions::is_one(text) => Source::Positions,
        _ if collection::is_one(text, extension) => Source::Collection,
        _ if playok::is_untagged_game(text) => Source::PlayOk,
        "sav" if integer(first_word).is_some_and(|height| height > 1) => Source::YixinSav,
        _ if first_word.starts_with('<') => Source::Rif,
        _ if move_text::scan(&excerpt(first_word)).is_ok() => Source::MoveText,
        _ if text.lines().any(typed::is_moves) => Source::MoveText,
        _ if name.contains("opening") && lists::has_offsets(text) => Source::GomocupOpenings,
        _ if first_word.starts_with('(') => Source::Sgf,
        "sgf" => Source::Sgf,
        "psq" => Source::Psq,
        _ => Source::MoveText,
    }
}

/// Any table of numbers could be read as some game, so without the name it must be a faultless one.
fn numbers(text: &str, name: &str, extension: &str) -> Source {
    let is_sav = || {
        let game = lists::yixin_sav(text);
        game.is_ok_and(|game| game.warnings.is_empty() && !game.record.main_line().is_empty())
    };
    let is_openings = || {
        let mut take = |game: Game| match game.warnings.is_empty() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let mut sink = GameSink {
            take: Some(&mut take),
            ..GameSink::default()
        };
        let read = lists::openings(text, &ReadOptions::default(), &mut sink);
        read.is_ok() && sink.games.iter().all(|game| game.warnings.is_empty())
    };
    match extension {
        "sav" => Source::YixinSav,
        _ if is_sav() => Source::YixinSav,
        "psq" if text.contains(',') => Source::Psq,
        _ if name.contains("opening") || text.contains('-') && is_openings() => {
            Source::GomocupOpenings
        }
        _ => Source::MoveText,
    }
}

/// The binary format of a file that is not one of the text formats.
pub fn perhaps_binary(bytes: &[u8], extension: &str, is_text: bool) -> Option<Source> {
    let is_old_lib = bytes.first() == Some(&renlib::OLD_FIRST_BYTE);
    let is_small_game = bytes.len() <= LONGEST_POS && bytes.first() > Some(&0);
    let spare = bytes
        .first()
        .and_then(|&count| bytes.get(usize::from(count) + 1..));
    match extension {
        _ if is_old_lib && bytes.contains(&0) && renlib::is_one_whole_tree(bytes) => {
            Some(Source::RenLib)
        }
        "pos" if fills_count(bytes) => Some(Source::Pos),
        _ if is_text => None,
        // A zlib stream's header also reads as the start of an old library or a cut game.
        _ if matches!(bytes, [0x78, 0x01 | 0x5e | 0x9c | 0xda, ..]) => None,
        "pos" if is_small_game && lists::has_no_bad_move(bytes) => Some(Source::Pos),
        _ if is_small_game
            && spare.is_some_and(|spare| spare.iter().all(|&byte| byte == 0))
            && lists::is_clean_pos(bytes) =>
        {
            Some(Source::Pos)
        }
        "lib" if !is_old_lib || renlib::is_on_board(bytes) => Some(Source::RenLib),
        _ => None,
    }
}

fn fills_count(bytes: &[u8]) -> bool {
    bytes.first().map(|&count| usize::from(count) + 1) == Some(bytes.len())
}
