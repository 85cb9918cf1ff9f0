//! Piskvork's older `.rec`: two names, zero-based moves and a status. It has no size.

use gomoku_rules::{Rule, Size};

use super::ReadOptions;
use super::builder::Builder;
use super::psq::{Line, coordinates, player_name, read_moves};
use super::text::{integer, numbered_lines, starts_with};
use crate::budget::Budget;
use crate::problem::excerpt;
use crate::{Fault, Game, ReadError, Warning};

/// Whether the text is up to two names and then moves, with some sign that Piskvork wrote it.
pub fn is_one(text: &str, extension: &str) -> bool {
    let lines = || numbered_lines(text).map(|(_, line)| line);
    let is_player = |line| starts_with(line, "homo-") || starts_with(line, "pbrain");
    let starts_moves = |line: &str| line.contains(',') && coordinates(line).is_some();
    (extension == "rec" || lines().take(2).any(is_player)) && lines().take(3).any(starts_moves)
}

pub fn read(text: &str, options: &ReadOptions, mut budget: Budget) -> Result<Game, ReadError> {
    let is_name = |(_, text): &Line| coordinates(text).is_none();
    let names: Vec<_> = numbered_lines(text).take(2).take_while(is_name).collect();
    let body = numbered_lines(text).skip(names.len());
    if body.clone().next().is_none_or(|line| is_name(&line)) {
        return Err(ReadError::at_line(names.len() + 1, Fault::NotRec));
    }
    let size = size(body.clone(), options.asked_size);
    let mut builder = Builder::new(size, Rule::Freestyle, &mut budget)?;
    builder.size_assumed = true;
    builder.check_room_for(names.iter().map(|(_, name)| name.len()).sum())?;
    let mut names = match names[..] {
        [(_, first), (_, second)] => [first, second],
        [(1, first)] => [first, ""],
        [(_, second)] => ["", second],
        _ => ["", ""],
    };
    if second_starts(&options.file_name) {
        names.reverse();
    }
    let info = &mut builder.record.info;
    [info.black, info.white] = names.map(player_name);
    if let [(line, status)] = read_moves(&mut builder, body, 0, 1)?[..]
        && integer(status).is_none()
    {
        let found = excerpt(status);
        builder.cut(Warning::NotAMove { line, found });
    }
    builder.finish()
}

/// The size asked for, else the usual 20, unless the moves need more.
fn size<'a>(body: impl Iterator<Item = Line<'a>>, asked: Option<Size>) -> Size {
    let reaches = body
        .map_while(|(_, line)| coordinates(line))
        .map(|(x, y)| x.max(y));
    let reach = reaches.take_while(|&reach| reach < Size::MAX.lines()).max();
    let mut sizes = asked.into_iter().chain(Size::new(20));
    sizes
        .find(|size| reach < Some(size.lines()))
        .unwrap_or(Size::MAX)
}

/// A tournament names its files like `0111AIpi02.rec`, and the second name starts the even games.
fn second_starts(file_name: &str) -> bool {
    let name = Vec::from_iter(file_name.chars().take(11));
    let [a, b, c, d, _, _, _, _, tens, units, '.'] = name[..] else {
        return false;
    };
    [a, b, c, d, tens].iter().all(char::is_ascii_digit) && "02468".contains(units)
}
