//! Single games by the match runner's rules, for the commands that keep no score.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result};
use gomoku_match::{Adjudication, Ending, PlayedGame};
use gomoku_rules::{Color, Position};

use crate::games::Turn;
use crate::player::Player;

/// Plays games, and counts those that it adjudicates.
pub struct Referee {
    adjudication: Adjudication,
    adjudicated: AtomicU64,
}

impl Referee {
    pub fn new(adjudication: Adjudication) -> Self {
        Self {
            adjudication,
            adjudicated: AtomicU64::new(0),
        }
    }

    /// `players` is A and B, or one for both colours.
    pub fn play(
        &self,
        opening: &Position,
        players: &mut [Player],
        color_of_a: Color,
        seed: u64,
    ) -> Result<PlayedGame<Turn>> {
        let never = Arc::new(AtomicBool::new(false));
        let game = gomoku_match::play(
            opening,
            players,
            color_of_a,
            seed,
            self.adjudication,
            &never,
        );
        let game = game?.context("the game was stopped")?;
        let is_adjudicated = game.ending == Ending::AdjudicatedDraw;
        self.adjudicated.fetch_add(is_adjudicated.into(), Relaxed);
        Ok(game)
    }

    pub fn report(self) {
        if let Some(stones) = self.adjudication.draw_after {
            let draws = self.adjudicated.into_inner();
            eprintln!("Draws adjudicated at {stones} stones: {draws}");
        }
    }
}
