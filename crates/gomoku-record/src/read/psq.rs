//! Piskvork's `.psq`, also written by the Gomocup judge.

use gomoku_rules::record::GameResult;
use gomoku_rules::{Color, Rule};

use super::GameSink;
use super::builder::Builder;
use super::text::{integer, numbered_lines, square_board, starts_with, words};
use crate::problem::excerpt;
use crate::{Fault, ReadError, Warning, terms};

/// Two names, a status and the judge's line.
const TRAILER_LINES: usize = 4;

pub type Line<'a> = (usize, &'a str);

/// Each header starts a game, since people join such files.
pub fn read(text: &str, file_name: &str, sink: &mut GameSink) -> Result<(), ReadError> {
    let mut budget = sink.budget();
    let mut lines = numbered_lines(text);
    let headers = lines.clone().filter(|(_, text)| header(text).is_some());
    let file_name = if headers.count() == 1 { file_name } else { "" };
    while let Some((line, text)) = lines.next() {
        let Some((width, height)) = header(text) else {
            continue;
        };
        let size = square_board(width, height).map_err(|why| ReadError::at_line(line, why))?;
        let mut builder = Builder::new(size, Rule::Freestyle, &mut budget)?;
        let body = lines.clone().take_while(|(_, text)| header(text).is_none());
        let trailer = read_moves(&mut builder, body, 1, TRAILER_LINES)?;
        builder.check_room_for(trailer.iter().map(|(_, text)| text.len()).sum())?;
        let second_starts = words(text).last() == Some("1");
        read_trailer(&mut builder, &trailer, second_starts, file_name);
        sink.push(builder.finish()?)?;
    }
    if sink.games.is_empty() {
        return Err(ReadError::at_line(1, Fault::NotPsq));
    }
    Ok(())
}

/// Plays moves whose points count from `origin`, and returns up to `most` lines that follow them.
pub fn read_moves<'a>(
    builder: &mut Builder,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    origin: i32,
    most: usize,
) -> Result<Vec<Line<'a>>, ReadError> {
    // A spreadsheet writes an empty row as commas.
    let mut lines = lines
        .filter(|(_, text)| words(text).next().is_some())
        .peekable();
    while let Some((x, y)) = lines.peek().and_then(|(_, line)| coordinates(line)) {
        let from_zero = (x.saturating_sub(origin), y.saturating_sub(origin));
        builder.play_from_top(from_zero, || format!("{x},{y}"))?;
        lines.next();
    }

    // Moves further down, or a start like a move's, show that this line is damage and no name.
    let is_like_move = |(_, text): &Line| {
        let mut numbers = words(text).map(integer);
        numbers.next().flatten().is_some() && numbers.next().flatten().is_some()
    };
    if lines.clone().any(|line| is_like_move(&line))
        && let Some((line, found)) = lines.next()
    {
        let found = excerpt(found);
        builder.cut(Warning::NotAMove { line, found });
        return Ok(Vec::new());
    }
    let trailer = lines.by_ref().take(most).collect();
    if let Some((line, found)) = lines.next() {
        let found = excerpt(found);
        builder.warn(Warning::OutsideGame { line, found });
    }
    Ok(trailer)
}

/// The width and height in a header.
pub fn header(line: &str) -> Option<(&str, &str)> {
    let line = Some(line).filter(|line| starts_with(line, "piskvor"))?;
    let board = line.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    let (width, rest) = board.split_once(['x', 'X', '×'])?;
    let (width, height) = (width.trim(), words(rest).next()?);
    integer(width).and(integer(height)).map(|_| (width, height))
}

pub fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut numbers = words(line).map(integer);
    let (x, y) = (numbers.next()??, numbers.next()??);
    let has_time_at_most = numbers.next().is_none_or(|time| time.is_some());
    (has_time_at_most && numbers.next().is_none()).then_some((x, y))
}

fn read_trailer(builder: &mut Builder, lines: &[Line], second_starts: bool, file_name: &str) {
    let (mut names, mut verdict, mut has_status) = (Vec::new(), None, false);
    for &(line, text) in lines {
        let text = text.trim_end_matches([',', ';']);
        match (integer(text), judge_line(text)) {
            (Some(_), _) if !has_status => has_status = true,
            (Some(digit), _) => verdict = Some((digit, "")),
            (_, Some(judged @ (0..=2, _))) if has_status || !names.is_empty() => {
                verdict = Some(judged)
            }
            (_, None) if !has_status && names.len() < 2 => names.push(text),
            _ => {
                let found = excerpt(text);
                builder.warn(Warning::Ignored { line, found });
            }
        }
    }
    let mut names = [0, 1].map(|seat| player_name(names.get(seat).unwrap_or(&"")));
    if second_starts {
        names.reverse();
    }
    let record = &mut builder.record;
    [record.info.black, record.info.white] = names;

    // We write a rule's own name where the judge writes the league's.
    let league = verdict.map_or("", |(_, league)| league);
    let ours = Rule::ALL.iter().copied().find(|rule| rule.name() == league);
    if let Some(rule) = ours.or_else(|| terms::league_rule(league)) {
        record.set_rule(rule);
    }
    if ours.is_none() {
        league.clone_into(&mut record.info.event);
    }

    // The judge's digit counts from the end of an opening whose length is not stored, so all that
    // it tells for sure is a draw.
    let drawn = verdict.is_some_and(|(digit, _)| digit == 0);
    builder.settle_rule();
    let record = &mut builder.record;
    record.info.result = (record.final_position().outcome().map(GameResult::from))
        .or_else(|| result_in_name(file_name).filter(|_| verdict.is_some()))
        .or(drawn.then(|| terms::bare_result(None)));
}

fn judge_line(line: &str) -> Option<(i32, &str)> {
    let (digit, league) = line.split_once([',', ';', '\t', '，'])?;
    Some((integer(digit.trim())?, league.trim()))
}

/// Piskvork puts `homo-` before a person's name, and numbers those who have none.
pub fn player_name(written: &str) -> String {
    let person = written
        .get("homo-".len()..)
        .filter(|_| starts_with(written, "homo-"));
    match person {
        Some(name) if !["1", "2"].contains(&name) => name.to_owned(),
        _ if written == "?" => String::new(),
        _ => written.trim_matches('"').to_owned(),
    }
}

/// The judge names a file `round_a_b_result.psq`.
fn result_in_name(file_name: &str) -> Option<GameResult> {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    let numbers: Vec<_> = stem.rsplit('_').map_while(integer).collect();
    let winner = match numbers[..] {
        // A year: the name is a date and a serial number.
        [_, _, _, 1900..=2100, ..] | [_, 1900..=2100, ..] => return None,
        [0, _, _, _, ..] => None,
        [1, _, _, _, ..] => Some(Color::Black),
        [2, _, _, _, ..] => Some(Color::White),
        _ => return None,
    };
    Some(terms::bare_result(winner))
}
