//! The decisions of the Renju rules in which Black offers fifth moves, from the book if it can.
//!
//! White keeps the worst offer, so with `n` offers a fourth move is worth Black's `n`-th best reply.

use gomoku_rules::game::{Action, Game, NamedOpening, Opening, Task, symmetric_offers};
use gomoku_rules::record::Hashes;
use gomoku_rules::{Color, Point, Position, Score};
use rand::seq::IndexedRandom;

use super::{OpeningSearch, SLIGHT_LEAD};
use crate::engine::Limits;
use crate::engine::book::{Proofs, Ranking};

const MAX_OFFERS: usize = 10;
const MAX_NAMED: usize = 8;
/// Ten lines need this many times the nodes of one, to be ranked at a useful depth.
const RANKING_FACTOR: u64 = 8;
/// A position with a smaller lead passes for even.
const EVEN: i32 = 70;
/// Any choice that is this close to the best may be made, so that games differ.
const LEEWAY: i32 = 30;
/// Theory has these as wins for White, and tournament players do not open with them.
const LOST_FOR_BLACK: [&str; 2] = ["D13", "I13"];

impl OpeningSearch<'_> {
    /// `None` where the ordinary search for a balanced or a best stone is to decide.
    pub(super) fn renju(&mut self, game: &Game, task: Task, allowed: &[Point]) -> Option<Action> {
        let (position, opening) = (self.position, game.opening());
        let (count, book) = (usize::from(game.offer_count()), &self.engine.proofs.clone());
        Some(match (position.stone_count(), task) {
            // Every start has an even way on, so there is nothing to swap for yet.
            (1 | 2, Task::Choose) => Action::Choose(game.color_of(game.seat_to_act()?)),
            (2, Task::Place { .. }) => {
                let cost = |point| {
                    let next = position.after(point);
                    NamedOpening::of(&next)
                        .filter(|named| !LOST_FOR_BLACK.contains(&named.code))?;
                    unfairness(book, &next, opening, count)
                };
                Action::Stone(self.cheapest(allowed.iter().copied(), cost)?)
            }
            (3, Task::NameCount) => {
                let cost = |count| Some(lead_with_offers(book, position, count)?.abs());
                Action::NameCount(self.cheapest(1..=MAX_NAMED, cost)? as u8)
            }
            (3, Task::Choose) if count > 0 => take_side(lead_with_offers(book, position, count)?),
            // White's next stone must be fair, since Black may swap after it.
            (3, Task::Choose) => Action::Choose(Color::Black),
            (3, Task::Place { .. }) => {
                let fifths = |point| book.ranking(&position.after(point));
                let cost = |point| Some(cost_to_white(&fifths(point)?, opening, count));
                Action::Stone(self.cheapest(allowed.iter().copied(), cost)?)
            }
            (4, Task::NameCount) => {
                let fifths = self.fifths();
                let count = (1..=MAX_NAMED).min_by_key(|&count| nth(&fifths, count).abs())?;
                Action::NameCount(count as u8)
            }
            (4, Task::Choose) => take_side(nth(&self.fifths(), count)),
            // Whoever does not play the fifth move has the last choice, which is at least even.
            (4, Task::ChooseOrOfferTen) => match nth(&self.fifths(), MAX_OFFERS) {
                SLIGHT_LEAD.. => Action::OfferTen,
                _ => Action::Choose(Color::White),
            },
            (4, Task::Place { .. }) => {
                let fifths = self.fifths();
                let lead = |point| Some(score_of(&fifths, position, point)?.points().abs());
                let cost = |point| lead(point).filter(|&lead| lead <= EVEN);
                let even = self.cheapest(allowed.iter().copied(), cost);
                // A short search must not overrule the longer one that found a move lopsided.
                let may_do = |&point: &Point| lead(point).is_none_or(|lead| lead <= EVEN + LEEWAY);
                let others = allowed.iter().copied().filter(may_do);
                Action::Stone(even.or_else(|| self.balance(others.collect(), 0))?)
            }
            (4, Task::Keep) => Action::Keep(self.worst_offer(allowed)?),
            (5, Task::Choose) => {
                let mut before = position.clone();
                let fifth = before.undo()?.point()?;
                take_side(score_of(&book.ranking(&before)?, &before, fifth)?.points())
            }
            _ => return None,
        })
    }

    /// Any of the options that cost about as little as the cheapest.
    fn cheapest<T: Copy>(
        &mut self,
        options: impl Iterator<Item = T>,
        cost: impl Fn(T) -> Option<i32>,
    ) -> Option<T> {
        let mut costs: Vec<_> = options.filter_map(|it| Some((it, cost(it)?))).collect();
        let least = costs.iter().map(|&(_, cost)| cost).min()?;
        costs.retain(|&(_, cost)| cost <= least + LEEWAY);
        Some(costs.choose(&mut self.engine.rng)?.0)
    }

    /// Black's best fifth moves. A search for them is kept, so that all offers come from one.
    fn fifths(&mut self) -> Ranking {
        let position = self.position;
        if let Some(ranking) = self.engine.proofs.ranking(position) {
            return ranking;
        }
        if let Some((_, ranking)) = (self.engine.fifths.as_ref()).filter(|(at, _)| at == position) {
            return ranking.clone();
        }
        let nodes = (self.limits.nodes).map(|nodes| nodes.saturating_mul(RANKING_FACTOR));
        let limits = self.outer_limits.and(Limits {
            nodes,
            ..self.limits.clone()
        });
        let ranking = self.engine.rank(position, MAX_OFFERS, &limits);
        self.engine.fifths = Some((position.clone(), ranking.clone()));
        ranking
    }

    /// Any of the `left` best fifth moves that may still be offered, so that an offer's place in
    /// the order does not tell White which to keep.
    pub(super) fn offer(&mut self, allowed: &[Point], left: usize) -> Option<Point> {
        let mut ranked = self.fifths().into_iter().map(|(point, _)| point);
        // Only a ranking that was cut short lacks some, and then there is little time for them.
        self.limits = self.limits.divided(MAX_OFFERS.pow(2) as u32);
        let (mut open, mut offers) = (allowed.to_vec(), Vec::new());
        while offers.len() < left
            && let Some(offer) = (ranked.find(|it| open.contains(it))).or_else(|| self.best(&open))
        {
            open.retain(|&it| it != offer && !symmetric_offers(self.position, offer, it));
            offers.push(offer);
        }
        offers.choose(&mut self.engine.rng).copied()
    }

    /// An offer that the book does not rank is worse than all that it does.
    fn worst_offer(&mut self, offers: &[Point]) -> Option<Point> {
        let ranking = self
            .engine
            .proofs
            .ranking(self.position)
            .unwrap_or_default();
        let score = |&point: &Point| score_of(&ranking, self.position, point);
        let unranked: Vec<_> = offers
            .iter()
            .filter(|p| score(p).is_none())
            .copied()
            .collect();
        let ranked = offers.iter().copied().min_by_key(score);
        self.worst(&unranked).or(ranked)
    }
}

fn take_side(blacks_lead: i32) -> Action {
    Action::Choose(match blacks_lead {
        0.. => Color::Black,
        _ => Color::White,
    })
}

fn score_of(ranking: &Ranking, position: &Position, point: Point) -> Option<Score> {
    let hashes = Hashes::of(position);
    let is_equivalent = |other| {
        hashes.key_after(other) == hashes.key_after(point)
            || symmetric_offers(position, other, point)
    };
    Some(ranking.iter().find(|&&(other, _)| is_equivalent(other))?.1)
}

/// Black's lead after so many offers. With fewer moves that hold, Black has lost.
fn nth(fifths: &Ranking, offers: usize) -> i32 {
    let kept = fifths.get(offers.saturating_sub(1));
    kept.map_or(Score::loss_in(0), |&(_, score)| score).points()
}

/// What White gives away with a fourth move that has these replies. 0 is an even game.
fn cost_to_white(fifths: &Ranking, opening: Opening, offers: usize) -> i32 {
    let nearest_to_even = |most| (1..=most).map(|count| nth(fifths, count).abs()).min();
    let beyond_even = |lead: Option<i32>| (lead.unwrap_or(0) - EVEN / 2).max(0);
    match opening {
        Opening::Soosyrv8 => beyond_even(nearest_to_even(MAX_NAMED)),
        // It must not leave ten good replies, nor the first player to swap a better game as White.
        Opening::Taraguchi10 => {
            beyond_even(Some(nth(fifths, MAX_OFFERS))).max(beyond_even(Some(-nth(fifths, 1))))
        }
        _ => nth(fifths, offers),
    }
}

/// The least that White can give away with the fourth move.
fn least_cost(book: &Proofs, position: &Position, opening: Opening, offers: usize) -> Option<i32> {
    let replies = |(point, _)| book.ranking(&position.after(point));
    let fifths = book.ranking(position)?.into_iter().filter_map(replies);
    let costs = fifths.map(|fifths| cost_to_white(&fifths, opening, offers));
    costs.min()
}

/// Black's lead after three stones, if the number of offers is fixed and nobody swaps later.
fn lead_with_offers(book: &Proofs, position: &Position, offers: usize) -> Option<i32> {
    least_cost(book, position, Opening::Yamaguchi, offers)
}

/// How much three stones favour the player who picks a colour after them.
fn unfairness(book: &Proofs, position: &Position, opening: Opening, offers: usize) -> Option<i32> {
    let lead = |offers| lead_with_offers(book, position, offers).map(i32::abs);
    match opening {
        Opening::Rif => lead(offers),
        Opening::Yamaguchi => (1..=MAX_NAMED).filter_map(lead).min(),
        _ => least_cost(book, position, opening, offers),
    }
}
