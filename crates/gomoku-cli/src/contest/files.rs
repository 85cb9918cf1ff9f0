//! A match's files: the openings that it reads and the games that it saves.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::record::{Cause, GameResult, NodeId, Record, move_text};
use gomoku_core::{Color, Position};
use gomoku_record::{Format, ReadOptions, Source};

use super::color_of_a;
use super::game::Finished;
use super::player::Entrant;
use crate::Variant;

pub fn read_openings(path: &Path, variant: Variant) -> Result<Vec<Position>> {
    let text = gomoku_record::open_text(path)?;
    let lines = text.lines().map(str::trim).zip(1..);
    let openings = lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| opening(line, variant).with_context(|| format!("line {number}")));
    let openings: Vec<_> = openings.collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "it has no openings");
    Ok(openings)
}

/// Move text, or Gomocup's offsets from the centre.
fn opening(line: &str, variant: Variant) -> Result<Position> {
    let position = if line.contains(char::is_alphabetic) {
        variant.position(line)?
    } else {
        let options = ReadOptions {
            size: variant.size,
            ..ReadOptions::default()
        };
        let Ok(read) = gomoku_record::read_as(Source::GomocupOpenings, line.as_bytes(), &options)
        else {
            bail!("expected moves like h8i9, or pairs of offsets like 0,1, 1,0");
        };
        let game = &read.games[0];
        if let Some(warning) = game.warnings.first() {
            bail!("{warning}");
        }
        variant.position(&move_text::write(&game.record.main_line()))?
    };
    ensure!(position.outcome().is_none(), "the game is already over");
    Ok(position)
}

/// The format for a file of many games: move text for `.txt`, and otherwise SGF.
pub fn out_format(path: &Path) -> Result<Format> {
    match Format::of_path(path) {
        Some(Format::Text) => Ok(Format::Text),
        Some(Format::Sgf) | None => Ok(Format::Sgf),
        Some(_) => bail!("this format holds one game: use .sgf or .txt"),
    }
}

pub fn write_games(
    games: &[(u32, Finished)],
    entrants: &[Entrant; 2],
    format: Format,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for (number, game) in games {
        let position = &game.position;
        if format == Format::Text {
            bytes.extend((move_text::write(position.moves()) + "\n").bytes());
            continue;
        }
        let mut record = Record::from_moves(position.size(), position.rule(), position.moves())?;
        let name = |color| entrants[usize::from(color != color_of_a(*number))].to_string();
        [record.info.black, record.info.white] = Color::BOTH.map(name);
        let called_drawn = GameResult {
            winner: None,
            cause: Cause::Unknown,
        };
        record.info.result = Some(position.outcome().map_or(called_drawn, GameResult::from));
        if let Some((loser, error)) = &game.fault {
            let (winner, cause) = (game.winner(), Cause::Forfeit);
            record.info.result = Some(GameResult { winner, cause });
            let end = record.line_end(NodeId::ROOT);
            record.notes_mut(end).comment = format!("{} {error}", name(*loser));
        }
        bytes.extend(gomoku_record::write(&record, format).bytes);
    }
    Ok(bytes)
}
