//! One game of a match.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::{Color, Outcome, Position};
use gomoku_protocol::host::HostError;

use super::player::Player;

pub struct Finished {
    pub position: Position,
    /// The side whose engine failed, and how.
    pub fault: Option<(Color, HostError)>,
}

impl Finished {
    pub fn winner(&self) -> Option<Color> {
        match &self.fault {
            Some((loser, _)) => Some(loser.opponent()),
            None => self.position.outcome().and_then(Outcome::winner),
        }
    }
}

/// Plays an opening out. `players` has Black first.
pub fn play(
    mut position: Position,
    mut players: [&mut Player; 2],
    seed: u64,
    time: Duration,
    stop: &AtomicBool,
) -> Finished {
    let mut run = || {
        for (color, player) in Color::BOTH.into_iter().zip(&mut players) {
            let seed = seed.wrapping_mul(2) + color as u64;
            player
                .new_game(&position, seed, stop)
                .map_err(|error| (color, error))?;
        }
        while position.outcome().is_none() {
            let mover = position.to_move();
            let played = players[mover as usize].think(&position, time, stop);
            played
                .and_then(|played| Ok(position.replay(played)?))
                .map_err(|error| (mover, error))?;
        }
        Ok(())
    };
    let fault = run().err();
    Finished { position, fault }
}
