//! Longer searches of the positions that decide what a review says: around the moves that cost
//! something, and most of all around the one that it blames.
//!
//! Two coaches search side by side. Each round's work follows from the last round's results alone,
//! so the review repeats exactly.

use gomoku_core::board::Board;
use gomoku_core::{Line, candidates};
use gomoku_rules::{Color, Point, Position, Score};

use super::standing::{Standing, Station, reconciled};
use crate::Coach;
use crate::effort::{LOST, PLAYABLE, Share};
use crate::turning::{Swing, Turning, lasting_costs};

const SHARES: [Share; 3] = [Share::Close, Share::Deep, Share::Far];
/// A move that is worth this much less than it looked has let down, and another is looked for.
const LET_DOWN: f32 = 0.05;
const MAX_LET_DOWN: usize = 4;

/// A search or a check that is wanted.
#[derive(Clone, Copy)]
pub struct Wish {
    station: usize,
    pub share: Share,
    /// Whether it is for a reply to the best move, and not for the best move.
    is_check: bool,
    /// What it is worth for each node.
    urgency: f32,
    /// Whether the blame rests on it.
    pub is_vital: bool,
}

/// What each of the two coaches should do next, the more urgent first.
pub fn next_round(
    stations: &[Station],
    loser: Option<Color>,
    governed: usize,
    is_affordable: impl Fn(&Wish) -> bool,
) -> Vec<Wish> {
    let mut wishes = wishes(stations, loser, governed);
    wishes.retain(is_affordable);
    wishes.sort_by(|a, b| b.urgency.total_cmp(&a.urgency));
    let Some(&first) = wishes.first() else {
        return Vec::new();
    };
    // The round lasts as long as its longer search.
    let others = || wishes.iter().filter(|it| it.station != first.station);
    let second = (others().find(|it| it.share == first.share))
        .or_else(|| others().find(|it| it.share < first.share))
        .or_else(|| others().next());
    [first].into_iter().chain(second.copied()).collect()
}

fn wishes(stations: &[Station], loser: Option<Color>, governed: usize) -> Vec<Wish> {
    let standings = reconciled(stations);
    let swings = swings(
        stations,
        &standings,
        loser.unwrap_or(Color::Black),
        governed,
    );
    let blamed = loser.and(Turning::find(&swings)).and_then(|it| it.index);
    let (lasting, mut wishes) = (lasting_costs(&swings), Vec::new());
    for (at, station) in stations.iter().enumerate() {
        let stones = station.position.stone_count();
        let Some((index, played)) = station.turn.filter(|_| stones >= governed) else {
            continue;
        };
        let (before, after) = (standings[at].score, -standings[at + 1].score);
        let (chances, cost) = (before.win_rate(), before.win_rate() - after.win_rate());
        let is_losers = loser == Some(station.position.to_move());
        let is_blamed = blamed == Some(index);
        let (weight, most) = match cost {
            _ if is_blamed => (6.0, Share::Far),
            _ if is_losers && chances >= PLAYABLE / 2.0 && lasting[index] >= 0.03 => {
                (2.0 + 8.0 * lasting[index].min(0.25), Share::Far)
            }
            0.14.. => (2.0, Share::Far),
            0.06.. => (1.2, Share::Deep),
            _ if stones == governed => (1.5, Share::Far),
            _ if (LOST..1.0 - LOST).contains(&chances) => (0.5, Share::Deep),
            _ => continue,
        };
        let mut wish = |station, share, is_check, weight: f32| {
            wishes.push(Wish {
                station,
                share,
                is_check,
                urgency: weight / share as u32 as f32,
                is_vital: is_blamed && (is_check || share <= Share::Deep),
            });
        };
        let looked = station.standing.score.win_rate();
        let has_let_down = station.standing.starts_with(played) && looked - chances > LET_DOWN;
        let share = station.searched.unwrap_or(Share::Usual);
        if station.is_open() && (station.is_unsettled || has_let_down) {
            wish(at, share.min(Share::Deep), false, 4.0 + weight);
            continue;
        }
        for at in [at, at + 1]
            .into_iter()
            .filter(|&at| stations[at].is_open())
        {
            let next = SHARES
                .into_iter()
                .find(|&it| Some(it) > stations[at].searched);
            if let Some(share) = next.filter(|&share| share <= most) {
                wish(at, share, false, weight);
            }
        }
        let names_another = !standings[at].starts_with(played) && (is_blamed || cost >= 0.06);
        let share = share.clamp(Share::Close, if is_blamed { most } else { Share::Deep });
        if names_another && station.is_open() && station.checked < Some(share) {
            // Not before the next longer search, which may find another move.
            let is_last = share >= most || station.searched >= Some(most);
            wish(at, share, true, weight * if is_last { 1.0 } else { 0.3 });
        }
    }
    wishes
}

/// The chances of `side` across each turn.
pub fn swings(
    stations: &[Station],
    standings: &[Standing],
    side: Color,
    governed: usize,
) -> Vec<Swing> {
    let chances = |at: usize| match stations[at].position.to_move() == side {
        true => standings[at].score.win_rate(),
        false => (-standings[at].score).win_rate(),
    };
    let swing = |(at, station): (usize, &Station)| {
        let played = station.played()?;
        Some(Swing {
            before: chances(at),
            after: chances(at + 1),
            is_governed: station.position.stone_count() < governed,
            is_own_choice: station.position.to_move() == side && !standings[at].starts_with(played),
        })
    };
    stations.iter().enumerate().filter_map(swing).collect()
}

impl Wish {
    /// Leaves the game's move out of the search, if that is what has let down.
    pub fn prepare(self, stations: &mut [Station]) {
        let station = &mut stations[self.station];
        if !self.is_check && Some(self.share) <= station.searched && !station.is_unsettled {
            (station.left_out).extend(station.played().and_then(|played| played.point()));
        }
    }

    pub fn work(self, coach: &mut Coach, stations: &[Station]) -> Option<Line> {
        let station = &stations[self.station];
        match self.is_check {
            true => coach.check(&station.position, &station.standing.line, self.share),
            false => coach.best_of_rest(station, self.share),
        }
    }

    pub fn take(self, found: Option<Line>, stations: &mut [Station]) {
        let station = &mut stations[self.station];
        match found {
            Some(line) if self.is_check => {
                let fall = station.standing.score.win_rate() - line.score.win_rate();
                if (fall > LET_DOWN || line.score.is_loss())
                    && station.let_down.len() < MAX_LET_DOWN
                {
                    station.let_down.retain(|it| it.moves[0] != line.moves[0]);
                    station.let_down.push(line.clone());
                    station.is_unsettled = true;
                }
                (station.standing, station.checked) = (Standing::estimated(line), Some(self.share));
            }
            None if self.is_check => station.checked = Some(self.share),
            found => station.take_search(found, self.share),
        }
    }
}

impl Station {
    /// Takes the best of the moves that were searched, unless one that has let down is still better.
    pub fn take_search(&mut self, found: Option<Line>, share: Share) {
        let known = self.let_down.iter().max_by_key(|line| line.score);
        (self.searched, self.is_unsettled) = (self.searched.max(Some(share)), false);
        match (found, known) {
            (Some(line), known) if known.is_none_or(|known| line.score > known.score) => {
                let is_same = self.standing.line.first() == line.moves.first();
                // A check sees more of its one move than a search of them all.
                if !is_same || self.checked < Some(share) {
                    self.checked = self.checked.filter(|_| is_same);
                    self.standing = Standing::estimated(line);
                }
            }
            (_, Some(known)) => {
                (self.standing, self.checked) = (Standing::estimated(known.clone()), self.searched);
            }
            // The game's move was the only one.
            (_, None) => {
                (self.standing.score, self.standing.line) = (Score::loss_in(1), Vec::new())
            }
        }
    }
}

impl Coach {
    fn best_of_rest(&mut self, station: &Station, share: Share) -> Option<Line> {
        let let_down = station.let_down.iter().map(|line| line.moves[0]);
        let skipped = Vec::from_iter(let_down.chain(station.left_out.iter().copied()));
        if skipped.is_empty() {
            return self.best_line(&station.position, share);
        }
        let sensible = candidates::sensible(&mut Board::new(&station.position));
        let mut points = Vec::from_iter(sensible.into_iter().map(|cell| cell.point()));
        points.retain(|point| !skipped.contains(point));
        self.best_among(&station.position, &points, share)
    }

    /// What a line's first move is worth once the replies are searched, and a win is looked for.
    fn check(&mut self, position: &Position, line: &[Point], share: Share) -> Option<Line> {
        let mut seen = self.look_after(position, *line.first()?, share)?;
        let proof = if share > Share::Deep {
            Share::Deep
        } else {
            Share::Usual
        };
        if let Some(win) = self.win_against(position, &seen, proof) {
            seen.score = Score::loss_in(2 * win.moves);
            seen.moves.splice(1.., win.line);
        }
        Some(seen)
    }

    /// Searches the undecided positions from the first on, within about `budget` eighths of a unit.
    pub(super) fn survey(&mut self, positions: &[Position], budget: u32) -> Vec<Option<Line>> {
        let mut spent = 0;
        let look = |position: &Position| {
            (spent < budget).then_some(())?;
            spent += Share::Glance as u32;
            let chances = self.best_line(position, Share::Glance)?.score.win_rate();
            (LOST / 2.0..1.0 - LOST / 2.0)
                .contains(&chances)
                .then_some(())?;
            spent += Share::Close as u32;
            self.best_line(position, Share::Close)
        };
        positions.iter().map(look).collect()
    }
}
