//! One game of a match.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::{Color, Move, Outcome, Position};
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

/// What holds for every game of a match.
#[derive(Clone, Copy)]
pub struct Terms {
    pub time: Duration,
    /// With this many stones on the board and no winner, a game is drawn.
    pub most_stones: usize,
}

/// Plays an opening out. `players` has Black first.
pub fn play(
    mut position: Position,
    mut players: [&mut Player; 2],
    seed: u64,
    terms: Terms,
    stop: &AtomicBool,
) -> Finished {
    let mut run = || {
        for (color, player) in Color::BOTH.into_iter().zip(&mut players) {
            let seed = seed.wrapping_mul(2) + color as u64;
            player
                .new_game(&position, seed, stop)
                .map_err(|error| (color, error))?;
        }
        while position.outcome().is_none() && position.stone_count() < terms.most_stones {
            let mover = position.to_move();
            if position
                .empty_points()
                .all(|point| position.check(point).is_err())
            {
                finish_without_black(&mut position);
                break;
            }
            let played = players[mover as usize].think(&position, terms.time, stop);
            played
                .and_then(|played| Ok(position.replay(played)?))
                .map_err(|error| (mover, error))?;
        }
        Ok(())
    };
    let fault = run().err();
    Finished { position, fault }
}

/// Renju has left Black only fouls. The protocol has no pass, so the game ends here: with White's
/// five if one is open, else drawn.
fn finish_without_black(position: &mut Position) {
    let five = position.empty_points().find_map(|point| {
        let mut end = position.clone();
        end.replay(Move::Pass).and_then(|()| end.play(point)).ok()?;
        end.outcome()?.winner().map(|_| end)
    });
    if let Some(end) = five {
        *position = end;
    }
}

#[cfg(test)]
mod tests {
    use gomoku_core::{Rule, Size};

    use super::*;
    use crate::contest::player::Entrant;

    #[test]
    fn black_with_only_fouls_left_is_not_asked_to_move() {
        let size = Size::new(6).unwrap();
        let overline = size.point(2, 0).unwrap();
        let stones = size
            .points()
            .filter(|&point| point != overline)
            .map(|point| {
                let is_black = point.row() == 0 || (point.column() + 2 * point.row()) % 4 < 2;
                (point, Color::BOTH[usize::from(!is_black)])
            });
        let position = Position::set_up(size, Rule::Renju, stones, Color::Black).unwrap();
        assert!(position.outcome().is_none() && position.forbidden(overline).is_some());
        let [mut black, mut white] =
            ["1", "1"].map(|level| Entrant::named(level).unwrap().player());
        let stop = AtomicBool::new(false);
        let game = play(
            position.clone(),
            [&mut black, &mut white],
            0,
            Terms {
                time: Duration::ZERO,
                most_stones: usize::MAX,
            },
            &stop,
        );
        assert!(game.fault.is_none() && game.winner().is_none());
        assert_eq!(game.position, position);
    }
}
