//! A match: each opening with both colours, several games at once.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::Result;
use gomoku_rules::{Color, Position};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;

use crate::{Adjudication, Ending, PlayedGame, Player, Points, Sprt, SprtVerdict, Summary};

/// The terms of a match between players A and B. Games count from 0, and two in a row are a pair.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub games: u32,
    /// Games played at once.
    pub concurrency: NonZero<usize>,
    /// The players' random choices follow from it and the game's number.
    pub seed: u64,
    pub adjudication: Adjudication,
    /// Once this test has its verdict, no further pair is begun.
    pub sprt: Option<Sprt>,
}

/// The colour that player A has in a game.
fn color_of_a(game: u32) -> Color {
    Color::BOTH[game as usize % 2]
}

/// What the threads share.
struct State<F> {
    next: u32,
    end: u32,
    /// Of the newest pair. Whichever of its games comes first makes it.
    opening: Arc<OnceLock<Position>>,
    /// By pair, the result of a game whose partner has not finished.
    waiting: HashMap<u32, Points>,
    /// A hash of each game so far.
    seen: HashSet<u64>,
    summary: Summary,
    on_game: F,
}

impl Match {
    /// Plays the match under a progress bar, until it ends or `stop` is set. An error sets `stop`.
    ///
    /// Each thread gets its own `players`, A first. `opening` is asked once for each pair, and
    /// `on_game` is told of each game as it ends, one at a time and in no fixed order.
    pub fn run<P: Player>(
        &self,
        players: impl Fn() -> [P; 2] + Sync,
        opening: impl Fn(u32) -> Position + Sync,
        stop: &Arc<AtomicBool>,
        on_game: impl FnMut(u32, &PlayedGame<P::Note>) -> Result<()> + Send,
    ) -> Summary {
        let state = Mutex::new(State {
            next: 0,
            end: self.games,
            opening: Arc::default(),
            waiting: HashMap::new(),
            seen: HashSet::new(),
            summary: Summary {
                sprt: self.sprt.map(|sprt| sprt.after([0; 5])),
                adjudication: self.adjudication,
                ..Summary::default()
            },
            on_game,
        });
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
        let bar = ProgressBar::new(self.games.into()).with_style(style.expect("it is valid"));
        let fail = |error| {
            stop.store(true, Relaxed);
            lock(&state).summary.error.get_or_insert(error);
        };
        let play_games = |players: &mut [P; 2]| {
            loop {
                let Some((number, start)) = lock(&state).next_game() else {
                    return Ok(());
                };
                let start = start.get_or_init(|| opening(number / 2));
                let seed = (self.seed << 20).wrapping_add(number.into());
                let color = color_of_a(number);
                let Some(game) = crate::play(start, players, color, seed, self.adjudication, stop)?
                else {
                    return Ok(());
                };
                let mut state = lock(&state);
                state.count(number, &game);
                bar.set_message(state.summary.tally.to_string());
                bar.inc(1);
                bar.suspend(|| (state.on_game)(number, &game))?;
            }
        };
        let threads = self.concurrency.get().min(self.games.max(1) as usize);
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => drop(pool.broadcast(|_| play_games(&mut players()).unwrap_or_else(fail))),
            Err(error) => fail(error.into()),
        }
        bar.finish_and_clear();
        let State { summary, end, .. } = state.into_inner().unwrap_or_else(PoisonError::into_inner);
        Summary {
            interrupted: summary.error.is_none() && summary.tally.games() < end,
            ..summary
        }
    }
}

/// rayon passes a thread's panic on, so the others need not repeat it.
fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<F> State<F> {
    fn next_game(&mut self) -> Option<(u32, Arc<OnceLock<Position>>)> {
        let number = self.next;
        if number >= self.end {
            return None;
        }
        if number.is_multiple_of(2) {
            self.opening = Arc::default();
        }
        self.next += 1;
        Some((number, Arc::clone(&self.opening)))
    }

    fn count<Note>(&mut self, number: u32, game: &PlayedGame<Note>) {
        let (summary, points) = (&mut self.summary, game.points_of_a());
        let partner = self.waiting.remove(&(number / 2));
        if partner.is_none() {
            self.waiting.insert(number / 2, points);
        }
        summary.tally.add(points, partner);
        let (position, hasher) = (&game.position, self.seen.hasher());
        let stones = Vec::from_iter(position.stones());
        let hash = hasher.hash_one((game.color_of_a, position.moves(), stones));
        let is_played = !game.notes.is_empty();
        summary.repeats += u32::from(is_played && !self.seen.insert(hash));
        match game.ending {
            Ending::OnBoard => {}
            Ending::AdjudicatedDraw => summary.adjudicated += 1,
            Ending::Forfeit { loser, .. } => summary.forfeits[game.seat_of(loser)] += 1,
        }
        if let Some(test) = &mut summary.sprt
            && test.verdict() == SprtVerdict::Undecided
        {
            *test = test.sprt.after(summary.tally.pairs());
            if test.verdict() != SprtVerdict::Undecided {
                // Pairs under way are played out: dropping them would favour short games.
                self.end = self.end.min(self.next.saturating_add(self.next % 2));
            }
        }
    }
}
