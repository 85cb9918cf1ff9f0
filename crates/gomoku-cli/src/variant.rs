//! The rule and the board that a command is given.

use anyhow::{Context, Result};
use gomoku_rules::record::move_text;
use gomoku_rules::{Move, Position, Rule, Size};

/// The kind of game.
#[derive(clap::Args, Clone, Copy)]
pub struct Variant {
    #[arg(long, help = Rule::names(), default_value_t = Rule::Freestyle)]
    pub rule: Rule,
    /// Lines on a side of the board, from 5 to 22.
    #[arg(long, default_value = "15")]
    pub size: Size,
}

impl Variant {
    /// The position after some move text, in which every move must be legal.
    pub fn position(self, text: &str) -> Result<Position> {
        let mut position = Position::new(self.size, self.rule);
        for (played, number) in move_text::parse(text)?.into_iter().zip(1..) {
            let result = match played {
                Move::Stone(point) => position.play(point),
                Move::Pass => position.replay(played),
            };
            result.with_context(|| format!("move {number}"))?;
        }
        Ok(position)
    }
}
