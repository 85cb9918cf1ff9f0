//! The position that `solve` and `prove` are asked about.

use std::path::Path;

use anyhow::{Result, ensure};
use gomoku_rules::record::move_text;
use gomoku_rules::{Position, Size};

use crate::game_file::GameChoice;
use crate::variant::Variant;

#[derive(clap::Args)]
pub struct AskedPosition {
    #[command(flatten)]
    choice: GameChoice,
    /// The moves so far, Black first, like h8i9g7; or a record file, whose last position is taken.
    #[arg(required = true)]
    moves: Vec<String>,
}

impl AskedPosition {
    pub fn position(&self) -> Result<Position> {
        let text = self.moves.join(" ");
        let path = Path::new(&text);
        let has_ending = path.extension().and_then(|ending| ending.to_str());
        let has_ending = has_ending.is_some_and(|it| it.chars().all(|c| c.is_ascii_alphabetic()));
        if move_text::parse(&text).is_err() && (path.exists() || has_ending) {
            let position = self.choice.open(path)?.final_position();
            ensure!(
                position.outcome().is_none(),
                "{text}: the game is already over"
            );
            return Ok(position);
        }
        let variant = Variant {
            rule: self.choice.rule.unwrap_or_default(),
            size: self.choice.size.unwrap_or(Size::TOURNAMENT),
        };
        let position = variant.position(&text)?;
        ensure!(position.outcome().is_none(), "the game is already over");
        Ok(position)
    }
}
