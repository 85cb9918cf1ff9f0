//! A table of positions, as problems are collected: a row has Black's stones and White's.

use std::collections::BTreeSet;

use csv::{ReaderBuilder, StringRecord, Trim};
use gomoku_rules::record::{Setup, move_text};
use gomoku_rules::{Color, Move, Point, Size};

use super::builder::Builder;
use super::text::numbered_lines;
use super::{GameSink, ReadOptions};
use crate::problem::excerpt;
use crate::{ReadError, Warning, rule_names};

/// How many lines may stand above the heading.
const LONGEST_TITLE: usize = 20;
const SEPARATORS: [u8; 3] = *b"\t;,";

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Stones(Color),
    ToMove,
    Rule,
    Size,
    Comment,
    /// A table that has this is one of games, and its colours are players.
    Moves,
    /// A book, a number or anything else that names the row.
    Name,
}

impl Column {
    fn named(name: &str) -> Self {
        let letters = name.chars().filter(|c| c.is_alphabetic());
        match String::from_iter(letters).to_lowercase().as_str() {
            "black" | "blackstones" | "黑" | "黑棋" | "黑子" => Self::Stones(Color::Black),
            "white" | "whitestones" | "白" | "白棋" | "白子" => Self::Stones(Color::White),
            "tomove" | "toplay" | "turn" | "side" | "mover" | "color" | "colour" | "先手"
            | "轮到" => Self::ToMove,
            "rule" | "rules" | "规则" => Self::Rule,
            "size" | "board" | "棋盘" => Self::Size,
            "comment" | "note" | "说明" | "注释" => Self::Comment,
            "moves" => Self::Moves,
            _ => Self::Name,
        }
    }
}

struct Table<'a> {
    title: &'a str,
    /// The heading's line, from 1.
    line: usize,
    separator: u8,
    columns: Vec<Column>,
    /// With the heading.
    rest: &'a str,
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    (reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true))
    .trim(Trim::All);
    // Text that is already decoded, in rows of any length, has no fault left to find.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

impl<'a> Table<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let mut lines = numbered_lines(text).take(LONGEST_TITLE);
        lines.find_map(|(line, heading)| {
            let offset = heading.as_ptr().addr() - text.as_ptr().addr();
            let (title, rest) = text.split_at(text[..offset].rfind('\n').map_or(0, |at| at + 1));
            let first = &rest[..rest.floor_char_boundary(1_000)];
            SEPARATORS.into_iter().find_map(|separator| {
                let columns =
                    Vec::from_iter(rows(first, separator).next()?.iter().map(Column::named));
                let has_stones = Color::BOTH.map(|color| columns.contains(&Column::Stones(color)));
                (has_stones == [true; 2] && !columns.contains(&Column::Moves)).then_some(Self {
                    title,
                    line,
                    separator,
                    columns,
                    rest,
                })
            })
        })
    }

    fn rows(&self) -> impl Iterator<Item = StringRecord> {
        let all = rows(self.rest, self.separator).skip(1);
        all.filter(|row| row.iter().any(|cell| !cell.is_empty()))
    }

    fn cells<'r>(&self, row: &'r StringRecord, wanted: Column) -> impl Iterator<Item = &'r str> {
        let cells = self.columns.iter().zip(row);
        cells.filter_map(move |(&column, cell)| {
            (column == wanted && !cell.is_empty()).then_some(cell)
        })
    }

    /// `None` if a cell is no list of points, or a point has two stones.
    fn stones(&self, row: &StringRecord) -> Option<Vec<(Point, Color)>> {
        let mut stones = Vec::new();
        for color in Color::BOTH {
            for cell in self.cells(row, Column::Stones(color)) {
                for played in move_text::parse(cell).ok()? {
                    stones.push((played.point()?, color));
                }
            }
        }
        let points = BTreeSet::from_iter(stones.iter().map(|stone| stone.0));
        (!stones.is_empty() && points.len() == stones.len()).then_some(stones)
    }
}

pub fn is_one(text: &str) -> bool {
    Table::find(text).is_some_and(|table| {
        let mut first = table.rows().take(LONGEST_TITLE);
        first.any(|row| table.stones(&row).is_some())
    })
}

/// Without a word on it, the side with fewer stones moves.
fn mover(cell: Option<&str>, stones: &[(Point, Color)]) -> Option<Color> {
    let black = stones.iter().filter(|it| it.1 == Color::Black).count();
    match cell.and_then(|cell| cell.chars().next()) {
        Some('b' | 'B' | '黑') => Some(Color::Black),
        Some('w' | 'W' | '白') => Some(Color::White),
        Some(_) => None,
        None => Some(Color::BOTH[usize::from(2 * black > stones.len())]),
    }
}

pub fn read(text: &str, options: &ReadOptions, sink: &mut GameSink) -> Result<(), ReadError> {
    let table = Table::find(text).ok_or(ReadError::UnknownFormat)?;
    let titled = table.title.lines().find_map(rule_names::rule_in_words);
    let likely = titled.or_else(|| rule_names::rule_in_words(&options.file_name));
    let (mut budget, mut doubts) = (sink.budget(), Vec::new());
    for row in table.rows() {
        let cell = |column| table.cells(&row, column).next();
        let stated =
            cell(Column::Size).map(|size| size.split(['x', 'X', '×']).next()?.parse::<Size>().ok());
        let found = table.stones(&row).and_then(|stones| {
            let points = stones.iter().map(|stone| Move::Stone(stone.0));
            let size = stated.unwrap_or_else(|| Some(options.size_for(points)))?;
            let fits = stones.iter().all(|stone| size.contains(stone.0));
            Some((
                size,
                mover(cell(Column::ToMove), &stones).filter(|_| fits)?,
                stones,
            ))
        });
        let Some((size, to_move, stones)) = found else {
            let line = table.line - 1 + row.position().map_or(1, |at| at.line() as usize);
            let found = excerpt(&Vec::from_iter(&row).join(" "));
            let last = sink.games.last_mut();
            Warning::Ignored { line, found }
                .add_to(last.map_or(&mut doubts, |it| &mut it.warnings));
            continue;
        };
        let mut builder = Builder::new(size, likely.unwrap_or(options.rule), &mut budget)?;
        builder.size_assumed = stated.is_none();
        doubts.drain(..).for_each(|doubt| builder.warn(doubt));
        match cell(Column::Rule).map(|name| rule_names::rule(name).ok_or(name)) {
            Some(Ok(rule)) => builder.record.set_rule(rule),
            Some(Err(name)) => builder.warn(Warning::UnknownRule {
                found: excerpt(name),
            }),
            None => titled
                .into_iter()
                .for_each(|rule| builder.record.set_rule(rule)),
        }
        builder.set_up(Setup {
            stones: Vec::from_iter(
                stones
                    .into_iter()
                    .map(|(point, color)| (point, Some(color))),
            ),
            to_move: Some(to_move),
        })?;
        builder.comment(cell(Column::Comment).unwrap_or_default())?;
        let name = Vec::from_iter(table.cells(&row, Column::Name)).join(" · ");
        if !name.is_empty()
            && let Some(notes) = builder.notes(1, 2 * name.len())?
        {
            notes.other.push(("GN".to_owned(), vec![name]));
        }
        sink.push(builder.finish()?)?;
    }
    Ok(())
}
