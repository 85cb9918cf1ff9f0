//! The computer's decisions under an opening rule: balanced stones, colours and fifth moves.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::level::Strategy;
use super::{Engine, Level, Limits, OPENING_NOISE, Score};
use crate::game::{Action, Area, Game, Seat, Task, symmetric_offers};
use crate::{Color, Outcome, Point, Position};

/// Even the weakest level spends this much on an opening decision, so that its offers are fair.
const LEAST_NODES: u64 = 150_000;
/// How many stones are still in the running at each round of the search for a balanced one.
const BALANCING_ROUNDS: [usize; 3] = [48, 8, 3];
/// A lead below this is no reason to prefer a colour.
const SLIGHT_LEAD: i32 = 40;
/// An even game is not given up as a draw before this many stones are down.
const STONES_BEFORE_DRAW: usize = 40;
const MOST_OFFERS: usize = 8;

impl Engine {
    /// What the seat to act does next, in the opening or after it; `None` once the game is over.
    pub fn decide(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Action> {
        let step = game.step()?;
        let position = game.position();
        let nodes = match level.strategy() {
            Strategy::Search(settings) => settings.nodes.map(|nodes| nodes.max(LEAST_NODES)),
            Strategy::Classic | Strategy::Greedy(_) => Some(LEAST_NODES),
        };
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits: limits.and(Limits { nodes, ..limits }),
            stop,
        };
        let allowed: Vec<_> = game.allowed_points().collect();
        let action = match step.task {
            Task::Place { left: 2.., .. } => search.nearby_stone(&allowed).map(Action::Stone),
            Task::Place { .. } if !game.colors_settled() => {
                search.balance(allowed, 0).map(Action::Stone)
            }
            Task::Move
            | Task::Place {
                area: Area::Anywhere,
                ..
            } => {
                let point = self.choose(position, level, limits, stop, |_| {});
                point.map(Action::Stone)
            }
            Task::Place { .. } => search.best(&allowed).map(Action::Stone),
            Task::Choose => Some(Action::Choose(search.favourite(game.offer_count()).0)),
            Task::ChooseOrPlaceTwo => Some(search.choose_or_place_two()),
            Task::ChooseOrOfferTen => Some(search.choose_or_offer_ten()),
            Task::NameCount => Some(search.fairest_count()),
            Task::Offer { total, .. } => {
                search.limits = search.limits.divided(total.into());
                search.best(&allowed).map(Action::Offer)
            }
            Task::Keep => search.worst(&allowed).map(Action::Keep),
        };
        let may_pass = game.check(step.seat, Action::Pass).is_ok();
        Some(action.unwrap_or(if may_pass {
            Action::Pass
        } else {
            Action::Resign
        }))
    }

    /// The move after which the mover's score is nearest to `lead`, or `None` if none is legal.
    pub fn balance(
        &mut self,
        position: &Position,
        lead: i32,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Point> {
        // The searches are for the reply, which may use a barred point.
        let barred = std::mem::take(&mut self.barred);
        let is_open = |point: &Point| position.check(*point).is_ok() && !barred.contains(point);
        let points = position.empty_points().filter(is_open).collect();
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits,
            stop,
        };
        let point = search.balance(points, lead);
        self.barred = barred;
        point
    }

    /// Whether the computer in `seat` takes a draw: when it stands badly, or is level late on.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, stop: &AtomicBool) -> bool {
        let position = game.position();
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits: Limits::nodes(LEAST_NODES),
            stop,
        };
        let (favourite, lead) = search.favourite(0);
        let lead = if favourite == game.color_of(seat) {
            lead
        } else {
            -lead
        };
        let is_played_out = position.stone_count() >= STONES_BEFORE_DRAW;
        lead < if is_played_out {
            SLIGHT_LEAD
        } else {
            -Score::SCALE
        }
    }
}

/// One decision's position and means.
struct OpeningSearch<'a> {
    engine: &'a mut Engine,
    position: &'a Position,
    limits: Limits,
    stop: &'a AtomicBool,
}

impl OpeningSearch<'_> {
    fn score(&mut self, position: &Position, limits: Limits) -> Score {
        let report = self.engine.analyse(position, 1, limits, self.stop, |_| {});
        report.map_or(Score::EVEN, |report| report.score())
    }

    /// The mover's score after playing a legal point.
    fn score_after(&mut self, point: Point, limits: Limits) -> Score {
        let mut position = self.position.clone();
        match position.play(point) {
            Ok(()) if matches!(position.outcome(), Some(Outcome::Five { .. })) => Score::win_in(1),
            Ok(()) => -self.score(&position, limits),
            Err(_) => Score::loss_in(0),
        }
    }

    /// An early stone of a proposal: off-centre but loosely together, so that the last can
    /// balance them.
    fn nearby_stone(&mut self, allowed: &[Point]) -> Option<Point> {
        let size = self.position.size();
        let suits = |point: &&Point| match self.position.last_stone() {
            Some(last) => point.distance(last) <= 2,
            None => (2..=4).contains(&(size.lines() / 2 - point.distance(size.centre()))),
        };
        let suitable: Vec<_> = allowed.iter().filter(suits).copied().collect();
        let rng = &mut self.engine.rng;
        suitable
            .choose(rng)
            .or_else(|| allowed.choose(rng))
            .copied()
    }

    /// The stone that leaves the mover's score nearest to `lead`.
    fn balance(&mut self, mut points: Vec<Point>, lead: i32) -> Option<Point> {
        points.shuffle(&mut self.engine.rng);
        let is_near = |point: Point| {
            self.position
                .stones()
                .any(|(at, _)| at.distance(point) <= 4)
        };
        points.sort_by_key(|&point| !is_near(point));
        for keep in BALANCING_ROUNDS {
            points.truncate(keep);
            let searches = BALANCING_ROUNDS.len() * points.len().max(1);
            let limits = self.limits.divided(searches as u32);
            let miss = |&point: &Point| self.score_after(point, limits).points().abs_diff(lead);
            points.sort_by_cached_key(miss);
        }
        points.first().copied()
    }

    fn best(&mut self, points: &[Point]) -> Option<Point> {
        let request = self.engine.analysis(1, self.limits, self.stop);
        let among = Some(points);
        let report = self
            .engine
            .search(self.position, among, OPENING_NOISE, &request, &mut |_| {});
        report.map(|report| report.best())
    }

    fn worst(&mut self, points: &[Point]) -> Option<Point> {
        let limits = self.limits.divided(points.len().max(1) as u32);
        points
            .iter()
            .copied()
            .min_by_key(|&point| self.score_after(point, limits))
    }

    /// The scores of the mover's best moves, best first, mirror images left out.
    fn distinct_scores(&mut self, count: usize) -> Vec<Score> {
        let mut distinct: Vec<Point> = Vec::new();
        for point in self.position.empty_points() {
            if !distinct
                .iter()
                .any(|&twin| symmetric_offers(self.position, twin, point))
            {
                distinct.push(point);
            }
        }
        let report =
            self.engine
                .analyse_among(self.position, &distinct, count, self.limits, self.stop);
        report
            .iter()
            .flat_map(|report| &report.lines)
            .map(|line| line.score)
            .collect()
    }

    /// The mover's score if the opponent keeps the worst of `offers` moves.
    fn score_offering(&mut self, offers: usize) -> Score {
        self.distinct_scores(offers).pop().unwrap_or(Score::EVEN)
    }

    /// The colour that stands better, and by how much.
    fn favourite(&mut self, offers: u8) -> (Color, i32) {
        let score = match offers {
            0 => self.score(self.position, self.limits),
            _ => self.score_offering(offers.into()),
        };
        let mover = self.position.to_move();
        let color = if score >= Score::EVEN {
            mover
        } else {
            mover.opponent()
        };
        (color, score.points().abs())
    }

    fn choose_or_place_two(&mut self) -> Action {
        match self.favourite(0) {
            (_, ..SLIGHT_LEAD) if self.engine.rng.random() => Action::PlaceTwo,
            (color, _) => Action::Choose(color),
        }
    }

    /// Whoever does not play the fifth move has the last choice of colour, which is at least even.
    fn choose_or_offer_ten(&mut self) -> Action {
        if self.score_offering(10).points() > SLIGHT_LEAD {
            Action::OfferTen
        } else {
            Action::Choose(Color::White)
        }
    }

    /// The opponent picks a colour next, so the count should favour neither.
    fn fairest_count(&mut self) -> Action {
        let counts = self.distinct_scores(MOST_OFFERS).into_iter().zip(1..);
        let fairest = counts.min_by_key(|(score, _)| score.points().abs());
        Action::NameCount(fairest.map_or(1, |(_, count)| count))
    }
}
