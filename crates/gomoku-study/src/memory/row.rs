//! Our own work on one position, turned to and from the orientation that it is stored in.

use std::fmt::Write;

use gomoku_rules::record::{Hashes, Symmetry, move_text};
use gomoku_rules::{Color, Point, Position, Rule, Score, Size};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Basis, StudyVerdict};
use crate::sqlite::Result;

/// The columns of a [`Board`], in both tables.
pub const BOARD: &str = "rule, size, black, white, white_to_move";
pub const CONTENT: &str = "score, depth, is_proved, line, passes";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionRow {
    pub verdict: Option<StudyVerdict>,
    pub passes: u32,
}

/// A position, without the cost of judging it by the rules.
pub struct Board {
    pub rule: Rule,
    pub size: Size,
    pub stones: Vec<(Point, Color)>,
    pub to_move: Color,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        Self {
            rule: position.rule(),
            size: position.size(),
            stones: position.stones().collect(),
            to_move: position.to_move(),
        }
    }

    /// From a query with the columns of [`BOARD`]. `None` if no such board exists.
    pub fn read(row: &rusqlite::Row) -> rusqlite::Result<Option<Self>> {
        let text = |name| row.get::<_, String>(name);
        let (Ok(rule), Ok(size)) = (text("rule")?.parse(), Size::new(row.get("size")?)) else {
            return Ok(None);
        };
        let black = points(&text("black")?).map(|point| (point, Color::Black));
        let white = points(&text("white")?).map(|point| (point, Color::White));
        Ok(Some(Self {
            rule,
            size,
            stones: black.chain(white).collect(),
            to_move: Color::BOTH[usize::from(row.get::<_, bool>("white_to_move")?)],
        }))
    }

    pub fn hashes(&self) -> Hashes {
        Hashes::new(self.size, self.stones.iter().copied(), self.to_move)
    }
}

/// Black's and White's stones after a turn, as move text.
pub fn stones_text(stones: &[(Point, Color)], size: Size, turn: Symmetry) -> [String; 2] {
    let mut texts = [String::new(), String::new()];
    for &(point, color) in stones {
        let _ = write!(texts[color as usize], "{}", turn.apply(size, point));
    }
    texts
}

pub fn points(text: &str) -> impl Iterator<Item = Point> + use<> {
    let moves = move_text::parse(text).unwrap_or_default().into_iter();
    moves.filter_map(|played| played.point())
}

impl PositionRow {
    pub fn find(file: &Connection, rule: Rule, hashes: &Hashes) -> Result<Option<Self>> {
        let sql = format!("SELECT {CONTENT} FROM positions WHERE key = ? AND rule = ?");
        let mut query = file.prepare_cached(&sql)?;
        let row = query.query_row((hashes.key().0 as i64, rule.name()), Self::read);
        let back = hashes.to_standard().inverse();
        Ok(row.optional()?.map(|row| row.turned(back, hashes.size())))
    }

    /// From a query whose columns start with [`CONTENT`].
    pub fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (depth, is_proved, line) = (row.get(1)?, row.get(2)?, row.get::<_, String>(3)?);
        let verdict = |score| StudyVerdict {
            score: Score::from_points(score),
            depth,
            basis: Basis::of_own_work(is_proved),
            line: points(&line).collect(),
        };
        Ok(Self {
            verdict: row.get::<_, Option<i32>>(0)?.map(verdict),
            passes: row.get(4)?,
        })
    }

    /// Changes a position's row, which starts empty, and returns what `change` does.
    pub fn update<T>(
        file: &Connection,
        board: &Board,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Result<T> {
        let hashes = board.hashes();
        let old = Self::find(file, board.rule, &hashes)?;
        let mut row = old.clone().unwrap_or_default();
        let outcome = change(&mut row);
        if old.as_ref() == Some(&row) {
            return Ok(outcome);
        }
        let turn = hashes.to_standard();
        let row = row.turned(turn, board.size);
        let [black, white] = stones_text(&board.stones, board.size, turn);
        let verdict = row.verdict.as_ref();
        let line = verdict.iter().flat_map(|verdict| &verdict.line);
        let sql = "INSERT OR REPLACE INTO positions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        file.prepare_cached(sql)?.execute(params![
            board.rule.name(),
            hashes.key().0 as i64,
            board.size.lines(),
            black,
            white,
            board.to_move == Color::White,
            verdict.map(|verdict| verdict.score.points()),
            verdict.map_or(0, |verdict| verdict.depth),
            verdict.is_some_and(StudyVerdict::is_proved),
            String::from_iter(line.map(Point::to_string)),
            row.passes,
        ])?;
        Ok(outcome)
    }

    /// Returns whether the verdict was taken.
    pub fn offer(&mut self, verdict: StudyVerdict) -> bool {
        let is_better = self.verdict.as_ref().is_none_or(|old| verdict.beats(old));
        if is_better {
            self.verdict = Some(verdict);
        }
        is_better
    }

    fn turned(mut self, turn: Symmetry, size: Size) -> Self {
        let line = self
            .verdict
            .iter_mut()
            .flat_map(|verdict| &mut verdict.line);
        for point in line {
            *point = turn.apply(size, *point);
        }
        self
    }
}
