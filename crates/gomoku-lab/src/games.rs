//! Self-play games as text, one a line: `rule size black's-points opening move:score…`.
//! Where a weak move was played in place of the best, `>move` follows the score.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use gomoku_match::PlayedGame;
use gomoku_rules::record::move_text;
use gomoku_rules::{Color, Move, Point, Position};

#[derive(Debug)]
pub struct ScoredGame {
    pub opening: Position,
    pub turns: Vec<Turn>,
    /// 1, 0.5 or 0.
    pub black_points: f32,
}

/// What a search found, with its score for the mover, and what was played.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub best: Point,
    pub score: i32,
    pub played: Point,
}

impl From<&PlayedGame<Turn>> for ScoredGame {
    fn from(game: &PlayedGame<Turn>) -> Self {
        // A line cannot hold the pass of a Black who has only fouls left, so its moves end there.
        let (mut opening, mut turns) = (game.position.clone(), game.notes.clone());
        let mut before_pass = turns.len();
        for stones_left in (0..turns.len()).rev() {
            opening.undo();
            if opening.moves().last() == Some(&Move::Pass) {
                opening.undo();
                before_pass = stones_left;
            }
        }
        turns.truncate(before_pass);
        let black_points = match game.winner() {
            Some(Color::Black) => 1.0,
            Some(Color::White) => 0.0,
            None => 0.5,
        };
        Self {
            opening,
            turns,
            black_points,
        }
    }
}

impl ScoredGame {
    /// What the side that makes the turn with this index made of the game: 1, 0.5 or 0.
    pub fn points_at(&self, turn: usize) -> f32 {
        match (self.opening.to_move() == Color::Black) == turn.is_multiple_of(2) {
            true => self.black_points,
            false => 1.0 - self.black_points,
        }
    }
}

/// Adds a game to a file, in one write so that threads do not mix their lines.
pub fn append(path: &Path, game: &ScoredGame) -> Result<()> {
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(format!("{game}\n").as_bytes()))
        .with_context(|| path.display().to_string())
}

/// Every game of a file.
pub fn read(path: &Path) -> Result<Vec<ScoredGame>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    // A line without its end was cut short by an interruption.
    let whole = text.rfind('\n').map_or(0, |end| end + 1);
    parse_lines(path, &text[..whole])
}

/// One value from each line of a file's text.
pub fn parse_lines<T: FromStr<Err: Into<Error>>>(path: &Path, text: &str) -> Result<Vec<T>> {
    let parse = |(line, number): (&str, usize)| {
        let value = line.parse().map_err(Into::into);
        value.with_context(|| format!("{}, line {number}", path.display()))
    };
    text.lines().zip(1..).map(parse).collect()
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rule, size) = (self.opening.rule(), self.opening.size().lines());
        write!(f, "{rule} {size} {} ", self.black_points)?;
        let mut stones = self
            .opening
            .moves()
            .iter()
            .filter_map(|played| played.point());
        stones.try_for_each(|point| write!(f, "{point}"))?;
        for turn in &self.turns {
            write!(f, " {}:{}", turn.best, turn.score)?;
            if turn.played != turn.best {
                write!(f, ">{}", turn.played)?;
            }
        }
        Ok(())
    }
}

impl FromStr for ScoredGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.trim_end().split(' ');
        let mut next = || words.next().context("the line ends too soon");
        let (rule, size, black_points) = (next()?.parse()?, next()?.parse()?, next()?.parse()?);
        let mut opening = Position::new(size, rule);
        for played in move_text::parse(next()?)? {
            opening.replay(played)?;
        }
        let turns = words.map(|word| {
            let (best, rest) = word.split_once(':').context("expected move:score")?;
            let (score, played) = rest.split_once('>').unwrap_or((rest, best));
            Ok(Turn {
                best: best.parse()?,
                score: score.parse()?,
                played: played.parse()?,
            })
        });
        let turns = turns.collect::<Result<_>>()?;
        Ok(Self {
            opening,
            turns,
            black_points,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_as_written() {
        for line in ["renju 15 0.5 h8i9 g7:12>a1 j10:-29990", "caro 19 1  a1:0"] {
            assert_eq!(line.parse::<ScoredGame>().unwrap().to_string(), line);
        }
    }

    #[test]
    fn a_played_game_ends_before_a_pass() {
        let scored: ScoredGame = "renju 15 0.5 h8i9 g7:1 j10:2 a1:3".parse().unwrap();
        for (moves, kept) in [("g7 j10 a1", 3), ("g7 j10 pass a1", 2)] {
            let mut position = scored.opening.clone();
            for played in move_text::parse(moves).unwrap() {
                position.replay(played).unwrap();
            }
            let game = ScoredGame::from(&PlayedGame {
                position,
                color_of_a: Color::Black,
                ending: gomoku_match::Ending::AdjudicatedDraw,
                notes: scored.turns.clone(),
            });
            assert_eq!((&game.opening, game.turns.len()), (&scored.opening, kept));
        }
    }

    #[test]
    fn a_cut_line_is_refused() {
        assert!("renju 15 0.5 h8i9 g7".parse::<ScoredGame>().is_err());
        assert!("renju 15".parse::<ScoredGame>().is_err());
    }
}
