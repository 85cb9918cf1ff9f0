//! `show`: the games in some files.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gomoku_record::{Days, Document, Encoding, Game};
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, GameResult, NodeId, Record};
use gomoku_rules::{Color, Move, Position, Size};
use serde::{Serialize, Serializer};

use crate::files::{Reading, title};

const MOVES_PER_LINE: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// SGF, PSQ, RenLib, move text or another format of docs/formats.md, told by the content.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Lines on a side of the board, from 5 to 22, where a file does not state them.
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Shown<'a> {
    file: &'a str,
    size: i32,
    rule: &'static str,
    moves: Vec<Move>,
    result: Option<String>,
    #[serde(serialize_with = "every_comment")]
    comments: &'a Record,
    warnings: Vec<String>,
    black: &'a str,
    white: &'a str,
    /// The first and the last day that its date may mean.
    period: Option<[String; 2]>,
    rule_assumed: bool,
    size_assumed: bool,
    /// Null if all the file's text is ASCII.
    encoding: Option<&'static str>,
}

#[derive(Serialize)]
struct Unreadable<'a> {
    file: &'a str,
    error: String,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for path in &options.files {
        let file = &path.display().to_string();
        match options.reading.open(path, options.size) {
            Ok(document) => {
                for (index, game) in document.games.iter().enumerate() {
                    if json {
                        let shown = Shown::new(file, &document, index);
                        serde_json::to_writer(&mut out, &shown).map_err(io::Error::from)?;
                    } else {
                        let title = title(path, &document, index);
                        for_people(&mut out, &title, game, document.encoding)?;
                    }
                    writeln!(out)?;
                }
            }
            Err(error) => {
                status = ExitCode::FAILURE;
                eprintln!("error: {file}: {error}");
                if json {
                    let error = error.to_string();
                    let text = serde_json::to_string(&Unreadable { file, error })?;
                    writeln!(out, "{text}")?;
                }
            }
        }
        out.flush()?;
    }
    Ok(status)
}

impl<'a> Shown<'a> {
    fn new(file: &'a str, document: &'a Document, index: usize) -> Self {
        let game = &document.games[index];
        let record = &game.record;
        let word = |winner: Option<Color>| winner.map_or("draw".to_owned(), |w| w.to_string());
        Self {
            file,
            size: record.size().lines(),
            rule: record.rule().name(),
            moves: record.main_line(),
            result: record.result().map(|result| word(result.winner)),
            comments: record,
            warnings: document
                .warnings_of(index)
                .map(ToString::to_string)
                .collect(),
            black: &record.info.black,
            white: &record.info.white,
            period: Days::read(&record.info.date).map(Days::iso),
            rule_assumed: record.info.rule_assumed,
            size_assumed: game.size_assumed,
            encoding: document.encoding.map(Encoding::name),
        }
    }
}

fn every_comment<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    let comments = record.nodes().map(|node| &*record.notes(node).comment);
    serializer.collect_seq(comments.filter(|comment| !comment.is_empty()))
}

fn for_people(
    out: &mut impl Write,
    title: &str,
    game: &Game,
    encoding: Option<Encoding>,
) -> io::Result<()> {
    let record = &game.record;
    let (info, size) = (&record.info, record.size());
    let mut rules = format!("{size}×{size} {}", record.rule());
    rules += match (game.size_assumed, info.rule_assumed) {
        (true, true) => " (both assumed)",
        (true, false) => " (size assumed)",
        (false, true) => " (rule assumed)",
        (false, false) => "",
    };
    if info.opening != Opening::Free {
        rules += &format!(", {}", info.opening);
    }
    let result = record.result().map(verdict).unwrap_or_default();
    let variations = record.nodes().filter_map(|n| record.next_sibling(n));
    let variations = Some(variations.count()).filter(|&count| count > 0);
    let facts = [
        ("Rule", &rules),
        ("Black", &info.black),
        ("White", &info.white),
        ("Event", &info.event),
        ("Date", &info.date),
        ("Result", &result),
        (
            "Encoding",
            &encoding.map_or(String::new(), |e| e.to_string()),
        ),
        (
            "Variations",
            &variations.map_or(String::new(), |n| n.to_string()),
        ),
    ];
    let known = facts.iter().filter(|(_, value)| !value.is_empty());
    line(out, "", title)?;
    for (name, value) in known {
        line(out, &format!("{name}: "), value)?;
    }
    for row in board(&record.final_position()) {
        line(out, "", &row)?;
    }
    let mut numbers = 1..;
    for moves in record.main_line().chunks(MOVES_PER_LINE) {
        let moves = moves
            .iter()
            .zip(&mut numbers)
            .map(|(played, n)| format!("{n}.{played}"));
        line(out, "", &Vec::from_iter(moves).join(" "))?;
    }
    let mut number = 0;
    for node in record.line_from(NodeId::ROOT) {
        number += usize::from(record.move_at(node).is_some());
        match (number, &*record.notes(node).comment) {
            (_, "") => {}
            (0, comment) => line(out, "", comment)?,
            (_, comment) => line(out, &format!("Move {number}: "), comment)?,
        }
    }
    Ok(())
}

/// A file's text must not command the terminal.
fn line(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    let is_command = |c: char| c.is_control() && c != '\n' && c != '\t';
    for (index, piece) in text.split(is_command).enumerate() {
        write!(out, "{}{piece}", if index == 0 { label } else { " " })?;
    }
    writeln!(out)
}

fn verdict(result: GameResult) -> String {
    let outcome = match result.winner {
        Some(Color::Black) => "Black wins",
        Some(Color::White) => "White wins",
        None => "draw",
    };
    let how = match result.cause {
        Cause::Foul => " by a forbidden move",
        Cause::Resignation => " by resignation",
        Cause::Time => " on time",
        Cause::Forfeit => " by forfeit",
        Cause::Agreement => " by agreement",
        Cause::Passes => " by two passes",
        Cause::Five | Cause::FullBoard | Cause::Unknown => "",
    };
    format!("{outcome}{how}")
}

/// `X` is Black, and `<` follows the last stone.
fn board(position: &Position) -> Vec<String> {
    let (size, last) = (position.size(), position.last_stone());
    let row = |row: i32| {
        let mut text = format!("{:>3} ", row + 1);
        for point in size.points().filter(|point| point.row() == row) {
            text.push(match position.stone_at(point) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None => '.',
            });
            text.push(if last == Some(point) { '<' } else { ' ' });
        }
        text.trim_end().to_owned()
    };
    let letters = ('a'..='z').take(size.lines() as usize);
    let letters = letters.fold("   ".to_owned(), |text, c| format!("{text} {c}"));
    (0..size.lines()).rev().map(row).chain([letters]).collect()
}
