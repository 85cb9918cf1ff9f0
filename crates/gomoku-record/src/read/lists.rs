//! The formats that are only a list of moves: `.pos`, Yixin's `.sav`, Gomocup openings.

use gomoku_rules::record::move_text::{self, MoveText};
use gomoku_rules::{Move, Point, Rule, Size};

use super::builder::Builder;
use super::text::{integer, numbered_lines, square_board, words};
use super::{GameSink, ReadOptions};
use crate::budget::Budget;
use crate::problem::excerpt;
use crate::{Fault, Game, ReadError, Warning, terms};

const POS_PASS: u8 = 0xf0;
const POS_LINES: i32 = 15;

pub fn not_a_move(line: usize, found: &str) -> ReadError {
    ReadError::at_line(line, Fault::NotAMove(excerpt(found)))
}

pub fn play_scanned(builder: &mut Builder, scanned: MoveText) -> Result<(), ReadError> {
    for played in scanned.moves {
        builder.play(played)?;
    }
    if let Some(found) = scanned.off_board {
        builder.off_board(found);
    }
    Ok(())
}

/// Plays up to the first word that is no move: one mistyped game must not make a database unreadable.
pub fn play_words(
    builder: &mut Builder,
    moves: &str,
    line: usize,
    placed: impl Fn(Point) -> Point,
) -> Result<(), ReadError> {
    for word in words(moves) {
        builder.check_room_for(word.len())?;
        // Numbers that do not count moves are another program's coordinates.
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        match move_text::scan(word) {
            _ if word == "--" => builder.play(Move::Pass)?,
            Ok(mut scanned) if !is_number => {
                for played in &mut scanned.moves {
                    *played = played.map(&placed);
                }
                if let Some(result) = scanned.result {
                    builder.state_result(result);
                }
                play_scanned(builder, scanned)?;
            }
            _ => {
                let found = excerpt(word);
                builder.cut(Warning::NotAMove { line, found });
                break;
            }
        }
    }
    Ok(())
}

pub fn pos(bytes: &[u8]) -> Result<Game, ReadError> {
    let (&count, moves) = bytes.split_first().ok_or(ReadError::Empty)?;
    let mut budget = Budget::default();
    let mut builder = Builder::new(Size::TOURNAMENT, Rule::Freestyle, &mut budget)?;
    for &byte in moves.iter().take(count.into()) {
        let at = (i32::from(byte) % POS_LINES, i32::from(byte) / POS_LINES);
        match byte {
            POS_PASS => builder.play(Move::Pass)?,
            _ => builder.play_from_top(at, || format!("byte {byte:#04x}"))?,
        }
    }
    match moves.get(count.into()..) {
        None if moves.is_empty() => {
            let offset = bytes.len();
            let cause = Fault::EndsBeforeCount(count);
            return Err(ReadError::AtOffset { offset, cause });
        }
        None => builder.warn(Warning::Truncated),
        Some(spare) if spare.iter().all(|&byte| byte == 0) => {}
        Some(spare) => builder.warn(Warning::ExtraBytes(spare.len())),
    }
    builder.finish()
}

/// Whether the bytes are a count and that many moves which can all be made.
pub fn is_clean_pos(bytes: &[u8]) -> bool {
    pos(bytes).is_ok_and(|game| game.warnings.is_empty())
}

/// Whether the moves of a `.pos` can all be made, be they too few or too many.
pub fn has_no_bad_move(bytes: &[u8]) -> bool {
    let is_length =
        |warning: &Warning| matches!(warning, Warning::Truncated | Warning::ExtraBytes(_));
    pos(bytes).is_ok_and(|game| game.warnings.iter().all(is_length))
}

pub fn yixin_sav(text: &str) -> Result<Game, ReadError> {
    let lines = numbered_lines(text);
    let mut numbers = lines.flat_map(|(line, text)| words(text).map(move |word| (line, word)));
    let (Some((line, height)), Some((_, width)), Some(count)) =
        (numbers.next(), numbers.next(), numbers.next())
    else {
        return Err(ReadError::at_line(1, Fault::NotYixin));
    };
    let number = |(line, word)| {
        let fault = || ReadError::at_line(line, Fault::NotANumber(excerpt(word)));
        integer(word).ok_or_else(fault)
    };
    let size = square_board(width, height).map_err(|why| ReadError::at_line(line, why))?;
    let mut budget = Budget::default();
    let mut builder = Builder::new(size, Rule::Freestyle, &mut budget)?;
    let moves = u32::try_from(number(count)?)
        .map_err(|_| ReadError::at_line(count.0, Fault::NegativeCount))?;
    for _ in 0..moves {
        let (Some(y), Some(x)) = (numbers.next(), numbers.next()) else {
            builder.warn(Warning::Truncated);
            break;
        };
        let written = || excerpt(&format!("{} {}", y.1, x.1));
        builder.play_from_top((number(x)?, number(y)?), written)?;
    }
    if let Some((line, found)) = numbers.next() {
        let found = excerpt(found);
        builder.warn(Warning::OutsideGame { line, found });
    }
    builder.finish()
}

/// Whether some line is an opening's offsets.
pub fn has_offsets(text: &str) -> bool {
    text.lines()
        .any(|line| offsets(line).is_some_and(|mut pairs| pairs.next().is_some()))
}

fn offsets(line: &str) -> Option<impl Iterator<Item = (i32, i32)>> {
    let count = words(line).try_fold(0, |count, word| integer(word).map(|_| count + 1))?;
    let mut numbers = words(line).filter_map(integer);
    (count % 2 == 0).then_some(std::iter::from_fn(move || {
        numbers.next().zip(numbers.next())
    }))
}

/// Gomocup's files do not state their board or rule, but are named after the league.
pub fn openings(text: &str, options: &ReadOptions, sink: &mut GameSink) -> Result<(), ReadError> {
    let is_title = |&(_, line): &(usize, &str)| {
        // With more numbers it is an opening whose first number is damaged.
        let numbers = line.split(',').filter_map(|piece| integer(piece.trim()));
        line.starts_with(char::is_alphabetic) && numbers.count() < 2
    };
    let is_remark = |line: &str| line.starts_with('#') || words(line).next().is_none();
    let lines = || {
        let lines = numbered_lines(text).filter(|(_, line)| !is_remark(line));
        lines.skip_while(is_title).map(|(line, text)| {
            offsets(text).ok_or_else(|| ReadError::at_line(line, Fault::NotPairs))
        })
    };
    let rule = terms::league_rule(&options.file_name);
    let named = named_size(&options.file_name);
    let twenty = Size::new(20).unwrap_or(Size::MAX);
    let usual = if rule == Some(Rule::Freestyle) {
        twenty
    } else {
        options.size
    };
    let holds_all = |&size: &Size| {
        let mut pairs = lines().flatten().flatten();
        pairs.all(|pair| from_centre(size, pair).is_some())
    };
    let size = named.or_else(|| {
        options
            .asked_size
            .into_iter()
            .chain([usual, twenty])
            .find(holds_all)
    });
    let size = size.unwrap_or(usual);

    let mut budget = sink.budget();
    for pairs in lines() {
        let mut builder = Builder::new(size, rule.unwrap_or(options.rule), &mut budget)?;
        builder.size_assumed = named.is_none();
        for (dx, dy) in pairs? {
            match from_centre(size, (dx, dy)) {
                Some(point) => builder.play(Move::Stone(point))?,
                None => builder.off_board(format!("{dx},{dy}")),
            }
        }
        sink.push(builder.finish()?)?;
    }
    Ok(())
}

fn from_centre(size: Size, (dx, dy): (i32, i32)) -> Option<Point> {
    let [x, y] = [dx, dy].map(|offset| offset.saturating_add(size.lines() / 2));
    size.point_from_top(x, y)
}

/// The board in a name such as `openings_freestyle15.txt`. Other numbers count leagues or years.
fn named_size(file_name: &str) -> Option<Size> {
    let name = file_name.to_lowercase();
    let after_rule = Rule::ALL
        .iter()
        .find_map(|rule| name.split_once(rule.name()))?
        .1;
    let mut numbers = after_rule
        .trim_start_matches(['_', '-'])
        .split(|c: char| !c.is_ascii_digit());
    numbers
        .next()
        .filter(|lines| ["15", "19", "20"].contains(lines))?
        .parse()
        .ok()
}
