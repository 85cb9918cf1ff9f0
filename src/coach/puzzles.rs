//! The puzzles: five grades that are built in, and the wins that the player has missed.

use std::sync::LazyLock;

use gomoku_core::coach::Puzzle;

use super::{Practice, Progress, Source, Tutor};

/// The set after the grades.
pub const OWN_SET: usize = Puzzle::GRADES;

/// Puzzles in order, each with its id.
pub type PuzzleSet = Vec<(String, Puzzle)>;

/// By grade.
pub fn built_in_puzzles() -> &'static [PuzzleSet; Puzzle::GRADES] {
    static SETS: LazyLock<[PuzzleSet; Puzzle::GRADES]> = LazyLock::new(|| {
        let mut sets = <[PuzzleSet; Puzzle::GRADES]>::default();
        for line in include_str!("../../assets/puzzles.txt").lines() {
            let puzzle: Puzzle = line.parse().expect("the embedded puzzles are valid");
            sets[puzzle.grade()].push((puzzle.id(), puzzle));
        }
        sets
    });
    &SETS
}

impl Progress {
    pub fn set(&self, set: usize) -> &PuzzleSet {
        built_in_puzzles().get(set).unwrap_or(&self.own)
    }

    pub fn solved_in(&self, set: usize) -> usize {
        self.set(set)
            .iter()
            .filter(|(id, _)| self.solved.contains(id))
            .count()
    }
}

impl Tutor<'_> {
    pub fn open_puzzle(&mut self, set: usize, index: Option<usize>) {
        let puzzles = self.progress.set(set);
        let unsolved = || {
            puzzles
                .iter()
                .position(|(id, _)| !self.progress.solved.contains(id))
        };
        let index = index.or_else(unsolved).unwrap_or(0);
        if let Some((id, puzzle)) = puzzles.get(index).cloned() {
            let moves = puzzle.moves;
            let source = Source::Puzzle {
                set,
                index,
                moves,
                id,
            };
            self.begin(Practice::new(source, puzzle.position, puzzle.goal));
        }
    }

    pub fn add_own_puzzles(&mut self, puzzles: Vec<Puzzle>) {
        let known = self.progress.own.len();
        // A puzzle is stored as its moves, so one from a set-up position cannot be.
        let is_storable = |puzzle: &Puzzle| puzzle.to_string().parse().as_ref() == Ok(puzzle);
        self.progress
            .add_own(puzzles.into_iter().filter(is_storable));
        if self.progress.own.len() > known {
            self.keep_progress();
        }
    }
}
