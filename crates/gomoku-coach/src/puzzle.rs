//! A puzzle, and its line of text: `win 3 renju 15 h8i9…`.

use std::fmt;
use std::str::FromStr;

use gomoku_rules::record::{Symmetry, move_text};
use gomoku_rules::{Move, Position};

use crate::{Goal, fingerprint};

/// A position with a task for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// `Win`, or `Survive` for the only defence.
    pub goal: Goal,
    /// The length of the win, or of the longest one that a wrong defence allows.
    pub moves: usize,
    pub position: Position,
}

/// Text that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a puzzle: expected win or defend, a number, a rule, a size and moves")]
pub struct ParsePuzzleError(String);

impl Puzzle {
    /// A name that is the same however the stones are turned, mirrored or shifted. Stored progress
    /// goes by it, so it must never change.
    pub fn id(&self) -> String {
        let image = |symmetry: Symmetry| {
            let mover = self.position.to_move();
            let turned = self.position.stones().map(|(point, color)| {
                (symmetry.turn((point.column(), point.row())), color == mover)
            });
            let mut stones: Vec<_> = turned.collect();
            stones.sort_unstable();
            let (left, top) = stones.first().map_or((0, 0), |stone| stone.0);
            let bytes = |((x, y), is_own)| [(x - left) as u8, (y - top) as u8, u8::from(is_own)];
            stones.into_iter().flat_map(bytes).collect::<Vec<_>>()
        };
        let least = Symmetry::ALL
            .map(image)
            .into_iter()
            .min()
            .unwrap_or_default();
        fingerprint(least)
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [goal, moves, rule, size, played] = words else {
            return None;
        };
        let mut position = Position::new(size.parse().ok()?, rule.parse().ok()?);
        for played in move_text::parse(played).ok()? {
            match played {
                Move::Stone(point) => position.play(point).ok()?,
                Move::Pass => position.replay(played).ok()?,
            }
        }
        let goal = match *goal {
            "win" => Goal::Win,
            "defend" => Goal::Survive,
            _ => return None,
        };
        let moves = moves.parse().ok()?;
        position.outcome().is_none().then_some(Self {
            goal,
            moves,
            position,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = if self.goal == Goal::Win {
            "win"
        } else {
            "defend"
        };
        let (rule, size) = (self.position.rule(), self.position.size());
        let played = move_text::write(self.position.moves());
        write!(f, "{goal} {} {rule} {size} {played}", self.moves)
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words: Vec<_> = text.split_whitespace().collect();
        Self::from_words(&words).ok_or_else(|| ParsePuzzleError(text.chars().take(40).collect()))
    }
}
