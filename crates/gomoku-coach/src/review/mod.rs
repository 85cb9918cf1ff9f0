//! The review of a game, in three passes: `backward` proves what it can, `deepening` makes the
//! chances sure where the game turned, and `faults` judges each move by them.

mod backward;
mod deepening;
mod faults;
mod standing;

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use gomoku_rules::Color;

use crate::effort::Share;
use crate::turning::Turning;
use crate::{Coach, GameLine, Losing, Proof, Review, Reviewed};
use deepening::{next_round, swings};
use standing::{Station, reconciled};

/// The parts of the progress that the first and the second pass stand for.
const BACKWARD: f32 = 0.4;
const DEEPENING: f32 = 0.55;

/// How far a review has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewProgress {
    /// From 0 to 1.
    pub done: f32,
    /// Black's chances after each turn, as far as they are known yet.
    pub win_rates: Vec<Option<f32>>,
}

impl ReviewProgress {
    fn new(done: f32, stations: &[Station]) -> Self {
        let rate = |pair: &[Station]| {
            let next = &pair[1];
            (next.searched).map(|_| next.standing.for_black(next.position.to_move()))
        };
        let turns = stations.windows(2).filter(|pair| pair[0].turn.is_some());
        let win_rates = turns.map(rate).collect();
        Self { done, win_rates }
    }
}

impl Coach {
    /// Reviews a game, on this thread and one more. `None` if stopped.
    pub fn review(
        &mut self,
        line: &GameLine,
        mut on_progress: impl FnMut(ReviewProgress),
    ) -> Option<Review> {
        let (mut stations, mut partner) = (Station::all(line), self.partner());
        self.pace(0, stations.len());
        let winner = self.first_look(&mut partner, line, &mut stations, &mut on_progress);
        let loser = winner.map(Color::opponent);
        self.deepen(&mut partner, line, loser, &mut stations, &mut on_progress);
        self.searched += partner.nodes();

        let standings = reconciled(&stations);
        let swings = |loser| swings(&stations, &standings, loser, line.governed);
        let blamed = loser.and_then(|loser| Turning::find(&swings(loser))?.index);
        let mut moves = Vec::new();
        for (at, station) in stations.iter().enumerate() {
            if self.stop.load(Relaxed) {
                return None;
            } else if let Some((index, _)) = station.turn {
                let standings = [&standings[at], &standings[at + 1]];
                let is_governed = station.position.stone_count() < line.governed;
                let is_blamed = blamed == Some(index);
                moves.push(self.reviewed(station, standings, is_governed, is_blamed));
            }
        }
        let first = stations.first().zip(standings.first());
        Some(Review {
            game: line.id(),
            edition: Review::EDITION,
            effort: self.budget.effort,
            first_win_rate: first.map_or(0.5, |(it, own)| own.for_black(it.position.to_move())),
            losing: losing(&moves, loser),
            moves,
            winner,
        })
    }

    /// While this coach works back from the end, its partner searches from the start.
    fn first_look(
        &mut self,
        partner: &mut Self,
        line: &GameLine,
        stations: &mut [Station],
        on_progress: &mut impl FnMut(ReviewProgress),
    ) -> Option<Color> {
        let first_free = stations.partition_point(|it| it.position.stone_count() < line.governed);
        let free = Vec::from_iter(stations[first_free..].iter().map(|it| it.position.clone()));
        let budget = self.budget.for_survey(free.len());
        let (winner, surveyed) = side_by_side(
            || {
                self.work_back(stations, line.winner, |stations| {
                    let done = stations.iter().filter(|it| it.searched.is_some()).count();
                    let done = BACKWARD * done as f32 / stations.len() as f32;
                    on_progress(ReviewProgress::new(done, stations));
                })
            },
            || partner.survey(&free, budget),
        );
        for (station, seen) in stations[first_free..].iter_mut().zip(surveyed) {
            let seen = seen.filter(|seen| !station.left_out.contains(&seen.moves[0]));
            if seen.is_some() && station.is_open() && station.searched < Some(Share::Close) {
                station.take_search(seen, Share::Close);
            }
        }
        winner
    }

    fn deepen(
        &mut self,
        partner: &mut Self,
        line: &GameLine,
        loser: Option<Color>,
        stations: &mut [Station],
        on_progress: &mut impl FnMut(ReviewProgress),
    ) {
        let ([budget, most], mut spent) = (self.turn_to_deepening(stations.len()), 0);
        while !self.stop.load(Relaxed) {
            let is_affordable = |wish: &deepening::Wish| {
                spent + wish.share as u32 <= if wish.is_vital { most } else { budget }
            };
            let round = next_round(stations, loser, line.governed, is_affordable);
            let Some(first) = round.first() else {
                return;
            };
            round.iter().for_each(|wish| wish.prepare(stations));
            let known = &*stations;
            let found = side_by_side(
                || first.work(self, known),
                || round.get(1)?.work(partner, known),
            );
            for (wish, found) in round.iter().zip(<[_; 2]>::from(found)) {
                wish.take(found, stations);
            }
            spent += round
                .iter()
                .map(|wish| wish.share as u32)
                .max()
                .unwrap_or(0);
            let done = BACKWARD + DEEPENING * (spent as f32 / budget as f32).min(1.0);
            on_progress(ReviewProgress::new(done, stations));
        }
    }
}

fn side_by_side<A, B: Send>(here: impl FnOnce() -> A, there: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(there);
        let own = here();
        (
            own,
            (other.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    })
}

fn losing(moves: &[Reviewed], loser: Option<Color>) -> Option<Losing> {
    let index = (moves.iter()).rposition(|it| Some(it.color) == loser && !it.was_lost)?;
    let proof = match moves[index].loses() {
        true if moves[index].was_hopeless() => Proof::OnlyAfter,
        true => Proof::BothSides,
        false => Proof::None,
    };
    Some(Losing { index, proof })
}
