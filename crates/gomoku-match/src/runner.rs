//! A match: each opening with both colours, several games at once.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::{Error, Result};
use gomoku_core::{Color, Position};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;

use crate::{Adjudication, Ending, Game, Player, Points, Sprt, SprtState, SprtVerdict, Tally};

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

/// How a match went for player A.
#[derive(Debug, Default)]
pub struct Summary {
    pub tally: Tally,
    /// The test as it stood at its verdict, or at the end.
    pub sprt: Option<SprtState>,
    pub adjudication: Adjudication,
    /// The draws that were adjudicated.
    pub adjudicated: u32,
    /// The games that A, then B, lost by a fault.
    pub forfeits: [u32; 2],
    /// The caller stopped it before its end.
    pub interrupted: bool,
    /// What broke it off. The games before that still count.
    pub error: Option<Error>,
}

/// The colour that player A has in a game.
pub fn color_of_a(game: u32) -> Color {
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
        stop: &AtomicBool,
        on_game: impl FnMut(u32, &Game<P::Note>) -> Result<()> + Send,
    ) -> Summary {
        let state = Mutex::new(State {
            next: 0,
            end: self.games,
            opening: Arc::default(),
            waiting: HashMap::new(),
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

    fn count<Note>(&mut self, number: u32, game: &Game<Note>) {
        let (summary, points) = (&mut self.summary, game.points_of_a());
        let partner = self.waiting.remove(&(number / 2));
        if partner.is_none() {
            self.waiting.insert(number / 2, points);
        }
        summary.tally.add(points, partner);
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

/// The score, then a line for each thing that a reader must know to trust it.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tally)?;
        let [a, b, c, d, e] = self.tally.pairs();
        write!(f, "\nPairs with 0, ½, 1, 1½, 2 points: {a}, {b}, {c}, {d}, {e}")?;
        if let Some(stones) = self.adjudication.draw_after {
            let draws = self.adjudicated;
            write!(f, "\nDraws adjudicated at {stones} stones: {draws}")?;
        }
        if let [by_a, by_b] = self.forfeits
            && by_a + by_b > 0
        {
            write!(f, "\nForfeits: {by_a} of the losses, {by_b} of the wins")?;
        }
        if let Some(test) = self.sprt {
            write!(f, "\n{test}")?;
        }
        if self.interrupted {
            write!(f, "\nInterrupted: unfinished games are not counted")?;
        }
        Ok(())
    }
}
