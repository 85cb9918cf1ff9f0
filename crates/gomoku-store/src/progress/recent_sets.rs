//! The problem sets that were opened last.

use std::fmt;
use std::path::PathBuf;

use gomoku_rules::Rule;

const MAX_SETS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentSet {
    /// A file or a folder.
    pub path: PathBuf,
    /// The player's choice for the problems that state none.
    pub rule: Option<Rule>,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentSets(pub Vec<RecentSet>);

impl RecentSet {
    /// From a rule or `any`, and a path.
    pub(super) fn read(line: &str) -> Option<Self> {
        let (rule, path) = line.split_once(' ')?;
        Some(Self {
            path: path.into(),
            rule: if rule == "any" {
                None
            } else {
                Some(rule.parse().ok()?)
            },
        })
    }
}

impl fmt::Display for RecentSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}",
            self.rule.map_or("any", Rule::name),
            self.path.display()
        )
    }
}

impl RecentSets {
    pub fn add(&mut self, set: RecentSet) {
        self.0.retain(|known| known.path != set.path);
        self.0.insert(0, set);
        self.0.truncate(MAX_SETS);
    }

    pub(super) fn merge(&mut self, newer: Self) {
        newer.0.into_iter().rev().for_each(|set| self.add(set));
    }
}
