//! `.renju` collections: a game a line, which starts with its winner. Black moves first.

use gomoku_rules::record::{GameResult, move_text};
use gomoku_rules::{Color, Move, Point, Size};

use super::builder::Builder;
use super::lists::play_words;
use super::text::{is_blank, numbered_lines, words};
use super::{GameSink, ReadOptions};
use crate::problem::excerpt;
use crate::{ReadError, Warning, terms};

/// How many lines, and how many words of each, tell a collection from other text.
const SAMPLE: usize = 500;
/// With this many stones in column j, and none in column i, that is no chance.
const STONES_BESIDE_I: usize = 30;
const COLUMN_I: i32 = 8;

/// A line's result and its moves.
fn split(line: &str) -> Option<(Option<GameResult>, &str)> {
    let is_gap = |c| is_blank(c) || c == ',' || c == ';';
    let (word, moves) = line.split_once(is_gap).unwrap_or((line, ""));
    let results = [
        ("black", Some(Some(Color::Black))),
        ("white", Some(Some(Color::White))),
        ("draw", Some(None)),
        ("unknown", None),
    ];
    let (_, winner) = results
        .into_iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name))?;
    Some((winner.map(terms::bare_result), moves))
}

fn points(moves: &str) -> impl Iterator<Item = Point> {
    words(moves)
        .take(SAMPLE)
        .filter_map(|word| word.parse().ok())
}

/// In typed text a colour names the mover: `White h8`, or a list of each colour's moves.
pub fn is_one(text: &str, extension: &str) -> bool {
    let lines = Vec::from_iter(
        numbered_lines(text)
            .take(SAMPLE)
            .map(|(_, line)| split(line)),
    );
    let games = Vec::from_iter(lines.iter().flatten());
    let names_mover = |moves| words(moves).take(SAMPLE).any(|word| split(word).is_some());
    let is_long = |(_, moves): &&(_, &str)| points(moves).count() > 2;
    if !games.iter().any(is_long) || games.iter().any(|(_, moves)| names_mover(moves)) {
        return false;
    }
    let has_no_winner =
        |(result, _): &&(Option<GameResult>, _)| result.is_none_or(|end| end.winner.is_none());
    let are_two_games = |first: &str, second| points(first).any(|a| points(second).any(|b| a == b));
    let is_plain = match games[..] {
        [(_, first), (_, second)] => are_two_games(first, second) || games[0].0 == games[1].0,
        _ => games.len() > 2,
    };
    extension == "renju"
        || games.len() * 2 > lines.len() && (is_plain || games.iter().any(has_no_winner))
}

pub fn read(text: &str, options: &ReadOptions, sink: &mut GameSink) -> Result<(), ReadError> {
    let all = || {
        numbered_lines(text)
            .filter_map(|(_, line)| split(line))
            .flat_map(|(_, moves)| points(moves))
    };
    let skips_i = skips_i(all());
    let placed = |point: Point| {
        let shift = i32::from(skips_i && point.column() > COLUMN_I);
        Point::new(point.column() - shift, point.row()).unwrap_or(point)
    };
    let size = options.size_for(all().map(placed).map(Move::Stone));

    let mut budget = sink.budget();
    let mut doubts = Vec::from_iter(skips_i.then_some(Warning::ColumnsSkipI));
    for (line, text) in numbered_lines(text) {
        let is_moves = || {
            move_text::parse(&excerpt(words(text).next()?))
                .ok()
                .filter(|moves| !moves.is_empty())
        };
        let Some((result, moves)) = split(text).or_else(|| is_moves().map(|_| (None, text))) else {
            let last = sink.games.last_mut();
            let warnings = last.map_or(&mut doubts, |last| &mut last.warnings);
            let found = excerpt(text);
            Warning::OutsideGame { line, found }.add_to(warnings);
            continue;
        };
        let mut builder = Builder::new(size, options.rule, &mut budget)?;
        (builder.size_assumed, builder.record.info.result) = (true, result);
        doubts.drain(..).for_each(|doubt| builder.warn(doubt));
        play_words(&mut builder, moves, line, placed)?;
        sink.push(builder.finish()?)?;
    }
    Ok(())
}

/// The large collections name their columns as Go does, from a to p without i.
fn skips_i(points: impl Iterator<Item = Point>) -> bool {
    let mut columns = [0; Size::MAX.lines() as usize];
    for point in points {
        columns[point.column() as usize] += 1;
        if point.column() == COLUMN_I {
            return false;
        }
    }
    let [j, p] = [COLUMN_I + 1, Size::TOURNAMENT.lines()].map(|column| columns[column as usize]);
    let fits = columns.iter().skip(16).all(|&stones| stones == 0);
    fits && (j >= STONES_BESIDE_I || j > 0 && p > 0)
}
