//! The formats that are only a list of moves: move text, `.pos`, Yixin's `.sav`, Gomocup openings.

use gomoku_core::record::move_text::{self, MoveText, MoveTextError};
use gomoku_core::{Move, Rule, Size};

use super::builder::Builder;
use super::{Loaded, ReadOptions, integer, numbered_lines, square_board, words};
use crate::limits::Budget;
use crate::problem::excerpt;
use crate::{ReadError, Warning, terms};

const POS_PASS: u8 = 0xf0;
const POS_LINES: i32 = 15;

pub fn move_text(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>, ReadError> {
    let is_ended = |line: &str| {
        line.ends_with('*') || move_text::scan(line).is_ok_and(|game| game.result.is_some())
    };
    if numbered_lines(text).all(|(_, line)| is_ended(line)) {
        let lines = numbered_lines(text);
        return lines.map(|(_, line)| one_game(line, options)).collect();
    }
    Ok(vec![one_game(text, options)?])
}

fn one_game(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let scanned = move_text::scan(text).map_err(|error| match error {
        MoveTextError::Unexpected { line, found } => not_a_move(line, &found),
        MoveTextError::OffBoard { .. } => ReadError::at_line(1, error),
    })?;
    let size = move_text::fitting_size(&scanned.moves, options.size);
    let mut budget = Budget::default();
    let mut builder = Builder::new(size, options.rule, &mut budget)?;
    builder.record.info.result = scanned.result;
    play_scanned(&mut builder, scanned)?;
    Ok(builder.finish())
}

pub fn not_a_move(line: usize, found: &str) -> ReadError {
    let found = excerpt(found);
    ReadError::at_line(
        line,
        format!("`{found}` is not a move: expected a point like h8, or pass"),
    )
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

pub fn pos(bytes: &[u8]) -> Result<Loaded, ReadError> {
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
    if moves.len() < count.into() {
        if moves.is_empty() || !builder.warnings.is_empty() {
            let offset = bytes.len();
            let cause = format!("the file ends before the {count} moves that it announces");
            return Err(ReadError::AtOffset { offset, cause });
        }
        builder.cut(Warning::Truncated);
    }
    Ok(builder.finish())
}

/// Whether the bytes are a count and that many moves which can all be made.
pub fn is_clean_pos(bytes: &[u8]) -> bool {
    pos(bytes).is_ok_and(|game| game.warnings.is_empty())
}

pub fn yixin_sav(text: &str) -> Result<Loaded, ReadError> {
    let lines = numbered_lines(text);
    let mut numbers = lines.flat_map(|(line, text)| words(text).map(move |word| (line, word)));
    let (Some((line, height)), Some((_, width)), Some(count)) =
        (numbers.next(), numbers.next(), numbers.next())
    else {
        let cause = "expected moves like h8, or a Yixin file's height, width and move count";
        return Err(ReadError::at_line(1, cause));
    };
    let number = |(line, word)| {
        let fault = || ReadError::at_line(line, format!("`{}` is not a number", excerpt(word)));
        integer(word).ok_or_else(fault)
    };
    let size = square_board(width, height).map_err(|why| ReadError::at_line(line, why))?;
    let mut budget = Budget::default();
    let mut builder = Builder::new(size, Rule::Freestyle, &mut budget)?;
    let moves = u32::try_from(number(count)?)
        .map_err(|_| ReadError::at_line(count.0, "the move count is negative"))?;
    for _ in 0..moves {
        let (Some(y), Some(x)) = (numbers.next(), numbers.next()) else {
            builder.cut(Warning::Truncated);
            break;
        };
        let written = || excerpt(&format!("{} {}", y.1, x.1));
        builder.play_from_top((number(x)?, number(y)?), written)?;
    }
    Ok(builder.finish())
}

/// Gomocup's files do not state their board or rule, but are named after the league.
pub fn openings(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>, ReadError> {
    let named = terms::rule_in_words(&options.file_name);
    let size = match named {
        Some(Rule::Freestyle) => Size::new(20).unwrap_or(Size::MAX),
        _ => options.size,
    };
    let from_edge = |offset: i32| offset.saturating_add(size.lines() / 2);
    let mut budget = Budget::default();
    let opening = |(line, text)| {
        let mut builder = Builder::new(size, named.unwrap_or(options.rule), &mut budget)?;
        let mut numbers = words(text).map(integer);
        while let Some(dx) = numbers.next() {
            let (Some(dx), Some(Some(dy))) = (dx, numbers.next()) else {
                let cause = "expected pairs of numbers, like 0,1, 1,0";
                return Err(ReadError::at_line(line, cause));
            };
            builder.play_from_top((from_edge(dx), from_edge(dy)), || format!("{dx},{dy}"))?;
        }
        Ok(builder.finish())
    };
    numbered_lines(text).map(opening).collect()
}
