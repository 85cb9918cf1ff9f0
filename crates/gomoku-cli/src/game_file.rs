//! What `solve` and `review` share: one game of a record file, under the rule that is asked for.

use std::num::NonZero;
use std::path::Path;

use anyhow::Result;
use gomoku_record::FileError;
use gomoku_rules::record::Record;
use gomoku_rules::{Rule, Size};

use crate::files::Reading;

#[derive(clap::Args)]
pub struct GameChoice {
    #[arg(long, help = format!(
        "{}. It replaces a file's own rule. [default: the file's, or else freestyle]",
        Rule::names()
    ))]
    pub rule: Option<Rule>,
    /// Lines on a side of the board, from 5 to 22, where no file states them. [default: 15]
    #[arg(long)]
    pub size: Option<Size>,
    /// Which game of a file that has several, counted from 1. [default: 1]
    #[arg(long)]
    game: Option<NonZero<usize>>,
    #[command(flatten)]
    reading: Reading,
}

impl GameChoice {
    pub fn open(&self, path: &Path) -> Result<Record> {
        let name = path.display();
        let document = self.reading.open(path, self.size);
        let mut games = document
            .map_err(|cause| FileError::reading(Some(path), cause))?
            .games;
        let (wanted, count) = (self.game.map_or(1, NonZero::get), games.len());
        anyhow::ensure!(
            wanted <= count,
            "{name}: there is no game {wanted}, only {count}"
        );
        if self.game.is_none() && count > 1 {
            eprintln!(
                "warning: {name}: this is the first of {count} games; --game chooses another"
            );
        }
        let mut record = games.swap_remove(wanted - 1).record;
        let rule = record.rule();
        if let Some(asked) = self.rule {
            if asked != rule && !record.info.rule_assumed {
                eprintln!("warning: {name}: the file's rule, {rule}, is replaced by {asked}");
            }
            record.set_rule(asked);
        }
        Ok(record)
    }
}
