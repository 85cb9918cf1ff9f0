//! A file that is already where the games are to go.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gomoku_core::record::{NodeId, Record};
use gomoku_record::{Format, write_one_of_many};

/// Whether the file is just what an earlier match of these players wrote. Move text has no names.
pub fn is_same_match(path: &Path, format: Format, [a, b]: &[String; 2]) -> bool {
    // Reading a pipe would wait for ever.
    let document = path.is_file().then(|| gomoku_record::open(path, None));
    let Some(Ok(document)) = document else {
        return false;
    };
    let records = || document.games.iter().map(|game| &game.record);
    let is_theirs = |record: &Record| {
        let names = (&record.info.black, &record.info.white);
        format == Format::Text || names == (a, b) || names == (b, a)
    };
    let rewritten = records().flat_map(|record| write_one_of_many(record, format).bytes);
    records().all(|record| is_theirs(record) && is_bare_game(record))
        && fs::read(path).is_ok_and(|bytes| rewritten.eq(bytes))
}

/// Finished, and without anybody's analysis.
fn is_bare_game(record: &Record) -> bool {
    let end = record.line_end(NodeId::ROOT);
    // An ending that the board does not show is named in the last comment.
    let has_own_comment = record.position_at(end).outcome().is_none();
    let is_bare = |node| {
        record.next_sibling(node).is_none()
            && (record.notes(node).is_empty() || node == end && has_own_comment)
    };
    record.result().is_some() && record.nodes().all(is_bare)
}

/// Copies the file, if it holds anything, to the first free name of `games-old.sgf`,
/// `games-old2.sgf`, …
pub fn keep(path: &Path) -> io::Result<()> {
    if !path.metadata().is_ok_and(|old| old.len() > 0) {
        return Ok(());
    }
    let (mut copy, mut number) = (with_suffix(path, "old"), 1);
    while copy.symlink_metadata().is_ok() {
        number += 1;
        copy = with_suffix(path, &format!("old{number}"));
    }
    fs::copy(path, &copy)?;
    let (path, copy) = (path.display(), copy.display());
    eprintln!("warning: {path} held something else, which is now in {copy}");
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    let extension = path.extension().unwrap_or_default();
    path.with_file_name(name).with_added_extension(extension)
}
