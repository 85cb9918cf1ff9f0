//! `--openings`: one opening a line of text, or one a game of a record file.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::Position;
use gomoku_core::record::{NodeId, move_text};
use gomoku_record::{Encoding, Loaded, ReadOptions, Source, Warning};

use crate::Variant;

pub fn read(path: &Path, variant: Variant) -> Result<Vec<Position>> {
    let has_extension = |name| {
        path.extension()
            .is_some_and(|e| e.eq_ignore_ascii_case(name))
    };
    let mut extensions = Source::EXTENSIONS.into_iter();
    let is_named_a_record = extensions.any(|name| name != "txt" && has_extension(name));
    let document = match gomoku_record::open(path, None) {
        Ok(document) => match document.source {
            // The readers may take these lines for one game, or for another board than the match's.
            Source::MoveText | Source::GomocupOpenings => return of_lines(path, variant),
            Source::YixinSav if !is_named_a_record => return of_lines(path, variant),
            _ => document,
        },
        Err(error) if is_named_a_record => return of_lines(path, variant).or(Err(error.into())),
        Err(_) => return of_lines(path, variant),
    };
    let opening = |(game, number): (Loaded, usize)| {
        let place = format!("game {number}");
        let (size, wanted) = (game.record.size(), variant.size);
        ensure!(
            size == wanted,
            "{place} is on {size}×{size} and the match on {wanted}×{wanted}: give --size {size}"
        );
        of_game(game, variant, path, &place).context(place)
    };
    document.games.into_iter().zip(1..).map(opening).collect()
}

fn of_lines(path: &Path, variant: Variant) -> Result<Vec<Position>> {
    let text = gomoku_record::open_text(path)?;
    let lines = text.lines().map(without_comment).zip(1..);
    let mut openings = Vec::new();
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        let place = format!("line {number}");
        match read_line(line, variant) {
            Err(_) if openings.is_empty() && is_title(line) => {
                eprintln!("warning: {}: {place}: skipped as a title", path.display());
            }
            game => {
                let opening = game.and_then(|game| of_game(game, variant, path, &place));
                openings.push(opening.context(place)?);
            }
        }
    }
    ensure!(!openings.is_empty(), "it has no openings");
    Ok(openings)
}

/// A `#` inside a word is part of a link.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| {
        line[..at]
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
    };
    let comment = line.match_indices('#').map(|(at, _)| at).find(starts_word);
    line[..comment.unwrap_or(line.len())].trim()
}

/// Words, none of which could be a mistyped move.
fn is_title(line: &str) -> bool {
    let is_like_point =
        |[letter, digit]: &[u8; 2]| letter.is_ascii_alphabetic() && digit.is_ascii_digit();
    line.contains(char::is_alphabetic) && !line.as_bytes().array_windows().any(is_like_point)
}

/// Move text, a link, or Gomocup's offsets from the centre.
fn read_line(line: &str, variant: Variant) -> Result<Loaded> {
    let options = ReadOptions {
        size: variant.size,
        asked_size: Some(variant.size),
        rule: variant.rule,
        encoding: Some(Encoding::UTF_8),
        ..ReadOptions::default()
    };
    let source = match line.contains(char::is_alphabetic) {
        true if line.contains("://") => Source::Link,
        true => Source::MoveText,
        false => Source::GomocupOpenings,
    };
    let games = match gomoku_record::read_as(source, line.as_bytes(), &options) {
        Ok(document) => document.games,
        // Its line is the first of what it was given, not of the file.
        Err(gomoku_record::ReadError::AtLine { cause, .. }) => bail!(cause),
        Err(error) => return Err(error.into()),
    };
    let Ok([game]) = <[_; 1]>::try_from(games) else {
        bail!("it has more than one opening");
    };
    let size = variant.size;
    ensure!(
        source == Source::MoveText || game.record.size() == size,
        "it is off the board of {size}×{size}, or for another"
    );
    Ok(game)
}

/// The end of the main line, under the match's rule.
fn of_game(game: Loaded, variant: Variant, path: &Path, place: &str) -> Result<Position> {
    let Loaded {
        mut record,
        warnings,
        ..
    } = game;
    for warning in warnings {
        match warning {
            // A shorter opening is another opening.
            Warning::OffBoard { .. }
            | Warning::Occupied { .. }
            | Warning::NotAMove { .. }
            | Warning::Unclosed { .. }
            | Warning::Truncated => bail!(warning),
            _ => eprintln!("warning: {}: {place}: {warning}", path.display()),
        }
    }
    let end = record.line_end(NodeId::ROOT);
    let is_set_up = (record.ancestors(end)).any(|node| record.notes(node).setup.is_some());
    let position = if is_set_up {
        record.set_rule(variant.rule);
        record.position_at(end)
    } else {
        variant.position(&move_text::write(&record.main_line()))?
    };
    ensure!(position.outcome().is_none(), "the game is already over");
    Ok(position)
}
