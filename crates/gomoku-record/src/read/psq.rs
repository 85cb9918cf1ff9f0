//! Piskvork's `.psq`, also written by the Gomocup judge.

use gomoku_core::record::{GameResult, NodeId, Record};
use gomoku_core::{Color, Outcome, Position, Rule};

use super::builder::Builder;
use super::{Loaded, integer, numbered_lines, square_board, words};
use crate::limits::Budget;
use crate::problem::excerpt;
use crate::{ReadError, Warning, terms};

pub fn read(text: &str, file_name: &str) -> Result<Loaded, ReadError> {
    let is_header = |line: &str| line.to_lowercase().starts_with("piskvor");
    let mut lines = numbered_lines(text)
        .skip_while(|(_, line)| !is_header(line) || board_words(line).is_none())
        .peekable();
    let header = lines.next();
    let Some((line, (width, height))) = header.and_then(|(n, text)| Some((n, board_words(text)?)))
    else {
        let cause = "expected a header like `Piskvorky 20x20, 11:11, 0`";
        return Err(ReadError::at_line(1, cause));
    };
    let mut budget = Budget::default();
    let size = square_board(width, height).map_err(|why| ReadError::at_line(line, why))?;
    let mut builder = Builder::new(size, Rule::Freestyle, &mut budget)?;
    while let Some((x, y)) = lines.peek().and_then(|(_, line)| coordinates(line)) {
        let from_zero = (x.saturating_sub(1), y.saturating_sub(1));
        builder.play_from_top(from_zero, || format!("{x},{y}"))?;
        lines.next();
    }

    // Moves further down show that this line is damage, and not the first name.
    if lines.clone().any(|(_, line)| coordinates(line).is_some())
        && let Some((line, found)) = lines.next()
    {
        let found = excerpt(found);
        builder.cut(Warning::NotAMove { line, found });
        return Ok(builder.finish());
    }
    let mut game = builder.finish();
    let trailer: Vec<_> = lines.map(|(_, line)| line).take(8).collect();
    let starter = header.and_then(|(_, text)| words(text).last());
    read_trailer(&mut game.record, &trailer, starter == Some("1"), file_name);
    Ok(game)
}

/// The width and height in a header.
pub fn board_words(header: &str) -> Option<(&str, &str)> {
    let board = header.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    let (width, rest) = board.split_once(['x', 'X', '×'])?;
    let (width, height) = (width.trim(), words(rest).next()?);
    integer(width).and(integer(height)).map(|_| (width, height))
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut numbers = words(line).map(integer);
    let (x, y) = (numbers.next()??, numbers.next()??);
    let has_time_at_most = numbers.next().is_none_or(|time| time.is_some());
    (has_time_at_most && numbers.next().is_none()).then_some((x, y))
}

fn read_trailer(record: &mut Record, trailer: &[&str], second_starts: bool, file_name: &str) {
    let verdict = trailer.iter().rev().find_map(|line| judge_line(line));
    let is_name = |line: &&&str| integer(line).is_none() && judge_line(line).is_none();
    let mut names = trailer.iter().take_while(is_name);
    let mut names = [(); 2].map(|()| match names.next() {
        Some(&"?") | None => String::new(),
        Some(name) => name.trim_matches('"').to_owned(),
    });
    if second_starts {
        names.reverse();
    }
    [record.info.black, record.info.white] = names;

    let league = verdict.map_or("", |(_, league)| league);
    match terms::rule_in_words(league) {
        Some(rule) if rule != Rule::Freestyle => record.set_rule(rule),
        _ if goes_on_after_overline(record) => record.set_rule(Rule::Standard),
        _ => {}
    }
    if league.parse::<Rule>().is_err() {
        league.clone_into(&mut record.info.event);
    }

    // The judge's digit counts from the end of an opening whose length is not stored, so all that
    // it tells for sure is a draw.
    let drawn = verdict.is_some_and(|(digit, _)| digit == 0);
    let end = record.position_at(record.line_end(NodeId::ROOT));
    record.info.result = (end.outcome().map(GameResult::from))
        .or_else(|| result_in_name(file_name))
        .or(drawn.then(|| terms::bare_result(None)));
}

fn judge_line(line: &str) -> Option<(i32, &str)> {
    let (digit, league) = line.split_once([',', ';', '\t', '，'])?;
    Some((integer(digit.trim())?, league.trim()))
}

fn goes_on_after_overline(record: &Record) -> bool {
    let mut position = Position::new(record.size(), Rule::Freestyle);
    for played in record.main_line() {
        if let Some(outcome) = position.outcome() {
            return matches!(outcome, Outcome::Five { row, .. } if row.len() > 5);
        }
        let _ = position.replay(played);
    }
    false
}

/// The judge names a file `round_a_b_result.psq`.
fn result_in_name(file_name: &str) -> Option<GameResult> {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    let numbers: Vec<_> = stem.rsplit('_').map_while(integer).collect();
    let winner = match numbers[..] {
        [0, _, _, _, ..] => None,
        [1, _, _, _, ..] => Some(Color::Black),
        [2, _, _, _, ..] => Some(Color::White),
        _ => return None,
    };
    Some(terms::bare_result(winner))
}
