//! One position's row, turned to and from the orientation that it is stored in.

use gomoku_core::engine::Score;
use gomoku_core::record::{Hashes, Symmetry, move_text};
use gomoku_core::{Color, Point, Position, Rule, Size};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Basis, Verdict};
use crate::sqlite::Result;

pub const CONTENT: &str = "score, depth, basis, line, passes, tag, comment, labels";
const BASES: [Basis; 3] = [Basis::Search, Basis::Claim, Basis::Proof];

/// What is known of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub verdict: Option<Verdict>,
    pub passes: u32,
    pub tag: Option<char>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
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
}

pub fn points(text: &str) -> impl Iterator<Item = Point> + use<> {
    let moves = move_text::parse(text).unwrap_or_default().into_iter();
    moves.filter_map(|played| played.point())
}

impl Row {
    pub fn find(
        file: &Connection,
        rule: Rule,
        size: Size,
        hashes: &Hashes,
    ) -> Result<Option<Self>> {
        let sql = format!("SELECT {CONTENT} FROM positions WHERE key = ? AND rule = ?");
        let mut query = file.prepare_cached(&sql)?;
        let row = query.query_row((hashes.key().0 as i64, rule.name()), Self::read);
        let back = hashes.to_standard().inverse();
        Ok(row.optional()?.map(|row| row.turned(back, size)))
    }

    /// From a query whose columns start with [`CONTENT`].
    pub fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let text = |column| row.get::<_, String>(column);
        let (depth, basis, line) = (row.get(1)?, row.get::<_, u8>(2)?, text(3)?);
        let verdict = |score| Verdict {
            score: Score::from_points(score),
            depth,
            basis: *BASES.get(usize::from(basis)).unwrap_or(&Basis::Search),
            line: points(&line).collect(),
        };
        let label = |line: &str| {
            let (point, text) = line.split_once(' ')?;
            Some((point.parse().ok()?, text.to_owned()))
        };
        Ok(Self {
            verdict: row.get::<_, Option<i32>>(0)?.map(verdict),
            passes: row.get(4)?,
            tag: text(5)?.chars().next(),
            comment: text(6)?,
            labels: text(7)?.lines().filter_map(label).collect(),
        })
    }

    /// Changes a position's row, which starts empty, and returns what `change` does.
    pub fn update<T>(
        file: &Connection,
        board: &Board,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Result<T> {
        let hashes = Hashes::new(board.size, board.stones.iter().copied(), board.to_move);
        let old = Self::find(file, board.rule, board.size, &hashes)?;
        let mut row = old.clone().unwrap_or_default();
        let outcome = change(&mut row);
        if old.as_ref() == Some(&row) {
            return Ok(outcome);
        }
        let turn = hashes.to_standard();
        let row = row.turned(turn, board.size);
        let [black, white] = Color::BOTH.map(|wanted| {
            let stones = board.stones.iter().filter(|&&(_, color)| color == wanted);
            String::from_iter(stones.map(|&(at, _)| turn.apply(board.size, at).to_string()))
        });
        let (verdict, labels) = (row.verdict.as_ref(), row.labels.iter());
        let line = verdict.iter().flat_map(|verdict| &verdict.line);
        let sql = "INSERT OR REPLACE INTO positions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        file.prepare_cached(sql)?.execute(params![
            board.rule.name(),
            hashes.key().0 as i64,
            board.size.lines(),
            black,
            white,
            board.to_move == Color::White,
            verdict.map(|verdict| verdict.score.points()),
            verdict.map_or(0, |verdict| verdict.depth),
            verdict.map_or(0, |verdict| verdict.basis as u8),
            String::from_iter(line.map(Point::to_string)),
            row.passes,
            String::from_iter(row.tag),
            row.comment,
            String::from_iter(labels.map(|(point, text)| format!("{point} {text}\n"))),
        ])?;
        Ok(outcome)
    }

    /// Returns whether the verdict was taken.
    pub fn offer(&mut self, verdict: Verdict) -> bool {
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
        for point in line.chain(self.labels.iter_mut().map(|(point, _)| point)) {
            *point = turn.apply(size, *point);
        }
        self
    }
}
