//! The computer's decisions under an opening rule: balanced stones, colours and fifth moves.

mod renju;

use gomoku_rules::game::{Action, Area, Game, Seat, Task, distinct_offers};
use gomoku_rules::{Color, Level, Outcome, Point, Position, Score};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::book::{self, Ranking};
use super::level::Strategy;
use super::style::Leaning;
use super::{Engine, Limits, OPENING_NOISE};

/// Even the weakest level spends this much on an opening decision, so that its offers are fair.
const MIN_NODES: u64 = 150_000;
/// How many stones are still in the running at each round of the search for a balanced one.
const BALANCING_ROUNDS: [usize; 3] = [48, 8, 3];
/// No move that is further from every stone is among the best.
const REACH: i32 = 4;
/// A lead below this is no reason to prefer a colour.
const SLIGHT_LEAD: i32 = 40;
/// No draw is taken before this many stones are down: with Black's first lead, anyone could have one.
const STONES_BEFORE_DRAW: usize = 40;

impl Engine {
    /// Gives [`decide`](Self::decide) more proofs than the book's own.
    pub fn set_proofs(&mut self, proofs: book::Proofs) {
        self.proofs = proofs;
    }

    /// The level's move, but none that the book knows to lose.
    fn sound_move(&mut self, position: &Position, level: Level, limits: &Limits) -> Option<Point> {
        let barred = self.barred.len();
        self.barred.extend(self.proofs.losing_moves(position));
        let point = self.choose_move(position, level, limits);
        self.barred.truncate(barred);
        point.ok()
    }

    /// What the seat to act does next, in the opening or after it; `None` once the game is over.
    pub fn decide(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let step = game.step()?;
        let position = game.position();
        let nodes = match Strategy::of(level) {
            Strategy::Search(settings) => settings.nodes.map(|nodes| nodes.max(MIN_NODES)),
            Strategy::Classic | Strategy::Greedy(_) => Some(MIN_NODES),
        };
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits: limits.and(Limits {
                nodes,
                ..Limits::none()
            }),
            outer_limits: limits,
        };
        let allowed: Vec<_> = game.allowed_points().collect();
        let prepared = match step.task {
            Task::Move => None,
            task if game.opening().has_offers() => search.renju(game, task, &allowed),
            Task::Place { .. } if !game.colors_settled() => {
                let stones = book::toward_even(position);
                stones
                    .choose(&mut search.engine.rng)
                    .copied()
                    .map(Action::Stone)
            }
            _ => None,
        };
        let action = match step.task {
            _ if prepared.is_some() => prepared,
            Task::Place { left: 2.., .. } => search.nearby_stone(&allowed).map(Action::Stone),
            Task::Place { .. } if !game.colors_settled() => {
                search.balance(allowed, 0).map(Action::Stone)
            }
            Task::Move
            | Task::Place {
                area: Area::Anywhere,
                ..
            } => self.sound_move(position, level, limits).map(Action::Stone),
            Task::Place { .. } => search.best(&allowed).map(Action::Stone),
            Task::Choose => Some(Action::Choose(search.favourite().0)),
            Task::ChooseOrPlaceTwo => Some(search.choose_or_place_two()),
            Task::ChooseOrOfferTen => Some(Action::Choose(Color::White)),
            // Two offers suit most openings, where the book cannot tell.
            Task::NameCount => Some(Action::NameCount(2)),
            Task::Offer { left, .. } => search.offer(&allowed, left.into()).map(Action::Offer),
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
    pub fn balance(&mut self, position: &Position, lead: i32, limits: &Limits) -> Option<Point> {
        // The searches are for the reply, which may use a barred point.
        let barred = std::mem::take(&mut self.barred);
        let is_open = |point: &Point| !barred.contains(point);
        let points = position.legal_points().filter(is_open).collect();
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits: limits.clone(),
            outer_limits: limits,
        };
        let point = search.balance(points, lead);
        self.barred = barred;
        point
    }

    /// The mover's best moves, without those that an opening rule counts as mirror images.
    pub fn rank(&mut self, position: &Position, count: usize, limits: &Limits) -> Ranking {
        let near = position.empty_points().filter(|&p| is_near(position, p));
        let distinct = distinct_offers(position, near);
        let analysis = self.analyse_among(position, &distinct, count, limits);
        let lines = analysis.iter().flat_map(|analysis| &analysis.lines);
        lines.map(|line| (line.moves[0], line.score)).collect()
    }

    /// Whether the computer in `seat` takes a draw: when it stands no better, late on.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, limits: &Limits) -> bool {
        let position = game.position();
        let mut search = OpeningSearch {
            engine: self,
            position,
            limits: limits.and(Limits::nodes(MIN_NODES)),
            outer_limits: limits,
        };
        let (favourite, lead) = search.favourite();
        let lead = if favourite == game.color_of(seat) {
            lead
        } else {
            -lead
        };
        position.stone_count() >= STONES_BEFORE_DRAW && lead < SLIGHT_LEAD
    }
}

fn is_near(position: &Position, point: Point) -> bool {
    position.stones().any(|(at, _)| at.distance(point) <= REACH)
}

/// One decision's position and means.
struct OpeningSearch<'a> {
    engine: &'a mut Engine,
    position: &'a Position,
    /// For one search.
    limits: Limits,
    /// The caller's, without the level's nodes.
    outer_limits: &'a Limits,
}

impl OpeningSearch<'_> {
    fn score(&mut self, position: &Position, limits: &Limits) -> Score {
        let analysis = self.engine.analyse(position, limits);
        analysis.map_or(Score::EVEN, |analysis| analysis.score())
    }

    /// The mover's score after playing a legal point.
    fn score_after(&mut self, point: Point, limits: &Limits) -> Score {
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
        points.sort_by_key(|&point| !is_near(self.position, point));
        for keep in BALANCING_ROUNDS {
            points.truncate(keep);
            let searches = BALANCING_ROUNDS.len() * points.len().max(1);
            let limits = self.limits.divided(searches as u32);
            let miss = |&point: &Point| self.score_after(point, &limits).points().abs_diff(lead);
            points.sort_by_cached_key(miss);
        }
        points.first().copied()
    }

    fn best(&mut self, points: &[Point]) -> Option<Point> {
        let request = self.engine.request(1, &self.limits);
        let among = Some(points);
        let leaning = Leaning {
            noise: OPENING_NOISE,
            ..Leaning::default()
        };
        let analysis = self
            .engine
            .search(self.position, among, leaning, &request, &mut |_| {});
        Some(analysis.ok()?.best_move())
    }

    fn worst(&mut self, points: &[Point]) -> Option<Point> {
        let limits = self.limits.divided(points.len().max(1) as u32);
        points
            .iter()
            .copied()
            .min_by_key(|&point| self.score_after(point, &limits))
    }

    /// The colour that stands better, and by how much.
    fn favourite(&mut self) -> (Color, i32) {
        let score = self.score(self.position, &self.limits.clone());
        let mover = self.position.to_move();
        let color = if score >= Score::EVEN {
            mover
        } else {
            mover.opponent()
        };
        (color, score.points().abs())
    }

    fn choose_or_place_two(&mut self) -> Action {
        match self.favourite() {
            (_, ..SLIGHT_LEAD) if self.engine.rng.random() => Action::PlaceTwo,
            (color, _) => Action::Choose(color),
        }
    }
}
