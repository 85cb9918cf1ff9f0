//! One game, from an opening to its end.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Error, Result};
use gomoku_rules::{Color, Move, Outcome, Point, Position};

use crate::Points;

/// One side of a game. It lasts from game to game, so that a program is started only once.
pub trait Player {
    /// What it says about each of its moves, such as a score.
    type Note;

    /// Gets ready to play on from `opening`, with random choices that follow from `seed`.
    fn new_game(
        &mut self,
        opening: &Position,
        seed: u64,
        stop: &Arc<AtomicBool>,
    ) -> Result<(), Fault>;

    /// Its move, in a position that has a legal one.
    fn think(
        &mut self,
        position: &Position,
        stop: &Arc<AtomicBool>,
    ) -> Result<(Point, Self::Note), Fault>;
}

/// Why a player cannot go on.
#[derive(Debug)]
pub enum Fault {
    /// It loses this game. The text continues "it …".
    Forfeit(String),
    /// No game can be played with it, so the match ends.
    Fatal(Error),
}

/// The ways in which the caller lets a game end early. The default has none.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Adjudication {
    /// Call a game drawn once this many stones are on the board [default: play to the end].
    #[arg(long, value_name = "STONES")]
    pub draw_after: Option<NonZero<usize>>,
}

/// What ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A five or a full board.
    OnBoard,
    /// [`Adjudication::draw_after`].
    AdjudicatedDraw,
    /// A player failed.
    Forfeit {
        loser: Color,
        /// It continues "it …".
        cause: String,
    },
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct PlayedGame<Note> {
    /// The last position, with every move since the empty board or the opening's set-up.
    pub position: Position,
    pub color_of_a: Color,
    pub ending: Ending,
    /// One for each stone that a player placed, in order.
    pub notes: Vec<Note>,
}

impl<Note> PlayedGame<Note> {
    pub fn winner(&self) -> Option<Color> {
        match self.ending {
            Ending::OnBoard => self.position.outcome().and_then(Outcome::winner),
            Ending::AdjudicatedDraw => None,
            Ending::Forfeit { loser, .. } => Some(loser.opponent()),
        }
    }

    pub fn points_of_a(&self) -> Points {
        match self.winner() {
            None => Points::Draw,
            Some(winner) if winner == self.color_of_a => Points::Win,
            Some(_) => Points::Loss,
        }
    }

    /// 0 if player A held this colour, and 1 if B did.
    pub fn seat_of(&self, color: Color) -> usize {
        usize::from(color != self.color_of_a)
    }
}

/// Plays an opening out between players A and B, or by one player for both colours.
/// Gives `None` if `stop` cut the game short.
///
/// # Errors
/// Passes on a player's [`Fault::Fatal`].
pub fn play<P: Player>(
    opening: &Position,
    players: &mut [P],
    color_of_a: Color,
    seed: u64,
    adjudication: Adjudication,
    stop: &Arc<AtomicBool>,
) -> Result<Option<PlayedGame<P::Note>>> {
    let mut game = PlayedGame {
        position: opening.clone(),
        color_of_a,
        ending: Ending::OnBoard,
        notes: Vec::new(),
    };
    let ending = play_on(&mut game, players, seed, adjudication, stop);
    game.ending = match ending {
        // A player that was told to stop is not at fault, and its last move was not its best.
        _ if stop.load(Relaxed) => return Ok(None),
        Ok(ending) => ending,
        Err((loser, Fault::Forfeit(cause))) => Ending::Forfeit { loser, cause },
        Err((_, Fault::Fatal(error))) => return Err(error),
    };
    Ok(Some(game))
}

fn play_on<P: Player>(
    game: &mut PlayedGame<P::Note>,
    players: &mut [P],
    seed: u64,
    adjudication: Adjudication,
    stop: &Arc<AtomicBool>,
) -> Result<Ending, (Color, Fault)> {
    let count = players.len();
    for color in Color::BOTH.into_iter().take(count) {
        let seed = seed.wrapping_mul(2) + color as u64;
        let ready = players[game.seat_of(color) % count].new_game(&game.position, seed, stop);
        ready.map_err(|fault| (color, fault))?;
    }
    let most_stones = adjudication.draw_after.map_or(usize::MAX, NonZero::get);
    while game.position.outcome().is_none() && !stop.load(Relaxed) {
        if game.position.stone_count() >= most_stones {
            return Ok(Ending::AdjudicatedDraw);
        }
        let mover = game.position.to_move();
        let played = if game.position.legal_points().next().is_some() {
            let reply = players[game.seat_of(mover) % count].think(&game.position, stop);
            let (point, note) = reply.map_err(|fault| (mover, fault))?;
            game.position.play(point).map(|()| game.notes.push(note))
        } else {
            // Renju has left Black only fouls. It is not asked, since the protocol has no pass.
            game.position.replay(Move::Pass)
        };
        let illegal = |why| Fault::Forfeit(format!("played an illegal move: {why}"));
        played.map_err(|why| (mover, illegal(why)))?;
    }
    Ok(Ending::OnBoard)
}
