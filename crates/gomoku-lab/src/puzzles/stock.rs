//! The puzzles so far, and which kinds are still wanted.

use std::collections::{HashMap, HashSet};
use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};
use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_rules::Rule;

pub const LONGEST_WIN: usize = 14;

pub struct Stock {
    puzzles: Vec<RatedPuzzle>,
    ids: HashSet<String>,
    /// By theme, band of lengths and rule.
    counts: HashMap<(Theme, usize, Rule), usize>,
    each: usize,
}

/// The themes that come in many lengths are counted in bands, so that the long ones are found too.
fn band(theme: Theme, moves: usize) -> usize {
    let longest: &[usize] = match theme {
        Theme::Fours => &[4, 6],
        Theme::Threats => &[4, 5, 7, 9],
        _ => &[],
    };
    longest.partition_point(|&limit| limit < moves)
}

impl Stock {
    /// It wants `each` puzzles of every kind under every rule.
    pub fn new(puzzles: Vec<RatedPuzzle>, each: usize) -> Self {
        let mut stock = Self {
            puzzles: Vec::new(),
            ids: HashSet::new(),
            counts: HashMap::new(),
            each,
        };
        puzzles.into_iter().for_each(|puzzle| stock.add(puzzle));
        stock
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    pub fn add(&mut self, puzzle: RatedPuzzle) {
        for rule in puzzle.rules() {
            let kind = (puzzle.theme, band(puzzle.theme, puzzle.moves), rule);
            *self.counts.entry(kind).or_default() += 1;
        }
        self.ids.insert(puzzle.id.clone());
        self.puzzles.push(puzzle);
    }

    pub fn wants(&self, theme: Theme, moves: usize, rule: Rule) -> bool {
        let count = self.counts.get(&(theme, band(theme, moves), rule));
        theme.occurs_under(rule) && moves <= LONGEST_WIN && count.map_or(0, |&n| n) < self.each
    }

    pub fn wants_any(&self, theme: Theme, rule: Rule) -> bool {
        (1..=LONGEST_WIN).any(|moves| self.wants(theme, moves, rule))
    }

    pub fn is_full(&self, rule: Rule) -> bool {
        !Theme::ALL.iter().any(|&theme| self.wants_any(theme, rule))
    }

    /// Writes the puzzles, the easiest first, and prints how many each theme and rule has.
    pub fn save(mut self, path: &Path) -> Result<()> {
        (self.puzzles).sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        let text: String = self.puzzles.iter().map(|p| format!("{p}\n")).collect();
        gomoku_record::save_file(path, text.as_bytes())
            .with_context(|| path.display().to_string())?;
        for theme in Theme::ALL {
            let of_theme = || self.puzzles.iter().filter(|puzzle| puzzle.theme == theme);
            write!(stdout(), "{theme:13} {:4}", of_theme().count())?;
            for &rule in Rule::ALL {
                let count = of_theme().filter(|p| p.holds_under(rule)).count();
                write!(stdout(), "  {rule} {count:3}")?;
            }
            writeln!(stdout())?;
        }
        Ok(())
    }
}
