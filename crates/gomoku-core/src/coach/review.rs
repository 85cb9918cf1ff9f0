//! The review of a game. It works backward from the end, so that proofs carry over.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{Class, Coach, Fault, Review, Reviewed, RowKind, after, moved, rows};
use crate::engine::{Limits, Line, Score};
use crate::record::{NodeId, Record};
use crate::solver::ForcedWin;
use crate::{Color, Move, Outcome, Point, Position};

/// So many moves of the search's line show what is wrong with a move that is not proved to lose.
const PUNISHMENT_LENGTH: usize = 5;

/// What is known of one position, for its side to move.
#[derive(Default)]
struct Standing {
    score: Score,
    /// The search's line, which starts with the best move.
    line: Vec<Point>,
    win: Option<ForcedWin>,
    loss: Option<ForcedWin>,
}

impl Standing {
    fn won(win: ForcedWin) -> Self {
        Self {
            score: Score::win_in(1),
            line: win.line.clone(),
            win: Some(win),
            loss: None,
        }
    }

    fn lost(loss: ForcedWin) -> Self {
        Self {
            score: Score::loss_in(1),
            line: loss.line.clone(),
            win: None,
            loss: Some(loss),
        }
    }

    fn estimated(line: Option<Line>) -> Self {
        line.map_or_else(Self::default, |Line { score, moves }| Self {
            score,
            line: moves,
            ..Self::default()
        })
    }
}

impl Coach<'_> {
    /// Reviews a record's main line. `on_progress` hears how many moves are done and how many there
    /// are. `None` if stopped.
    pub fn review(
        &mut self,
        record: &Record,
        mut on_progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let end = record.line_end(NodeId::ROOT);
        let mut position = record.position_at(end);
        let skipped = record.moves_to(end).len() - position.moves().len();
        let winner = record.result().and_then(|result| result.winner);
        while position.outcome().is_some() {
            let mut earlier = position.clone();
            if earlier.undo().is_none() || earlier.outcome().is_none() {
                break;
            }
            position = earlier;
        }
        let (total, last_mover) = (position.moves().len(), position.to_move().opponent());
        let mut next = self.last_standing(&position);
        let proved = [(&next.loss, last_mover), (&next.win, last_mover.opponent())];
        let proved = proved
            .into_iter()
            .find_map(|(proof, color)| proof.as_ref().map(|_| color));
        let winner = position
            .outcome()
            .map_or(winner.or(proved), Outcome::winner);

        let mut moves = Vec::new();
        while let Some(played) = position.undo() {
            let mut standing = self.standing(&position, played, &next);
            let mut reviewed = self.reviewed(&position, played, &mut standing, &next);
            if position.stone_count() < record.info.opening.governed_stones() && !reviewed.loses() {
                (reviewed.is_governed, reviewed.fault, reviewed.cost) = (true, None, 0.0);
                (reviewed.class, reviewed.punishment) =
                    (reviewed.class.min(Class::Good), Vec::new());
            }
            moves.push(reviewed);
            next = standing;
            if self.stop.load(Relaxed) {
                return None;
            }
            on_progress(moves.len(), total);
        }
        moves.reverse();
        let is_losing = |m: &Reviewed| Some(m.color.opponent()) == winner && !m.was_lost;
        let losing = moves.iter().rposition(is_losing);
        if let Some(losing) = losing.map(|index| &mut moves[index]).filter(|m| m.loses()) {
            losing.class = Class::Blunder;
        }
        Some(Review {
            skipped,
            first_win_rate: for_black(next.score, position.to_move()),
            moves,
            losing,
        })
    }

    /// The limits for a review that spends about this long on a move: a search and a proof.
    pub fn pace(time: Duration) -> Limits {
        Limits::time(time).divided(2)
    }

    fn last_standing(&mut self, position: &Position) -> Standing {
        let over = ForcedWin::default();
        match position.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == position.to_move() => Standing::won(over),
            Some(Some(_)) => Standing::lost(over),
            Some(None) => Standing::default(),
            None => (self.forced_win(position).map(Standing::won))
                .or_else(|| self.forced_loss(position).map(Standing::lost))
                .unwrap_or_else(|| Standing::estimated(self.best_line(position))),
        }
    }

    fn standing(&mut self, position: &Position, played: Move, next: &Standing) -> Standing {
        let carried = played.point().zip(next.loss.clone());
        let carried = carried.map(|(point, loss)| loss.after_own(point));
        let wins = carried.into_iter().chain(self.forced_win(position));
        if let Some(win) = wins.min_by_key(|win| win.moves) {
            return Standing::won(win);
        } else if next.win.is_none() {
            return Standing::estimated(self.best_line(position));
        } else if let Some(loss) = self.forced_loss(position) {
            return Standing::lost(loss);
        }
        let line = self.safest(position, played.point().into_iter().collect());
        // Where no other move is in sight either, the position may be lost without a threat.
        let is_hopeless =
            |line: &Line| line.score.is_loss() || played.point() == Some(line.moves[0]);
        if line.as_ref().is_none_or(is_hopeless) {
            match self.defence_among_all(position, played) {
                Ok(point) if line.as_ref().is_some_and(|line| line.moves[0] == point) => {}
                Ok(point) => {
                    let score = line.map_or(Score::EVEN, |line| line.score);
                    let moves = vec![point];
                    return Standing::estimated(Some(Line { score, moves }));
                }
                Err(loss) => return Standing::lost(loss),
            }
        }
        Standing::estimated(line)
    }

    /// A move that the solver cannot refute, the nearest to the search's favourite first; else the loss.
    fn defence_among_all(
        &mut self,
        position: &Position,
        refuted: Move,
    ) -> Result<Point, ForcedWin> {
        let favourite = self.best_line(position).map(|line| line.moves[0]);
        let legal = position
            .empty_points()
            .filter(|&point| position.check(point).is_ok());
        let mut points: Vec<_> = legal.collect();
        let from = favourite.or(position.last_stone());
        points.sort_by_key(|point| from.map(|from| point.distance(from)));
        let holds =
            |&&point: &&Point| Move::Stone(point) != refuted && !self.loses(position, point);
        match points.iter().find(holds) {
            Some(&point) => Ok(point),
            None => Err(points.first().map_or_else(ForcedWin::default, |&point| {
                let win = self.forced_win(&after(position, point));
                win.unwrap_or_default().after_defence(point)
            })),
        }
    }

    fn reviewed(
        &mut self,
        position: &Position,
        played: Move,
        standing: &mut Standing,
        next: &Standing,
    ) -> Reviewed {
        let (color, point) = (position.to_move(), played.point());
        let is_best = point.is_some() && standing.line.first() == point.as_ref();
        // Hindsight: the later position was searched a move deeper.
        let later = -next.score;
        if standing.win.is_none() && standing.loss.is_none() && (is_best || later > standing.score)
        {
            standing.score = match later.is_decided() || later > standing.score {
                true => later,
                false => Score::estimate(later.points().midpoint(standing.score.points())),
            };
        }
        let lost_ground = (standing.score.win_rate() - later.win_rate()).max(0.0);
        let cost = if is_best { 0.0 } else { lost_ground };
        let foul = point.and_then(|p| position.forbidden(p).filter(|_| color == Color::Black));
        let fault = match (foul, &next.win) {
            _ if standing.loss.is_some() => None,
            (Some(foul), _) => Some(Fault::Foul(foul)),
            (_, Some(win)) => Some(losing_fault(&moved(position, played), win.moves)),
            _ if standing.win.is_some() && !is_best && !next.score.is_loss() => {
                Some(Fault::MissesWin)
            }
            _ => (Class::of_cost(cost) > Class::Good).then_some(Fault::GivesGround),
        };
        let class = match &fault {
            None if is_best => Class::Best,
            None => Class::Good,
            Some(Fault::GivesGround) => Class::of_cost(cost),
            Some(_) => Class::of_cost(cost).max(Class::Mistake),
        };
        let does = point.filter(|_| foul.is_none()).map(|point| {
            let win = next.loss.clone().map(|loss| loss.after_own(point));
            self.explain(position, point, win)
        });
        let best = match standing.line.first() {
            Some(&best) if !is_best => Some(self.explain(position, best, standing.win.clone())),
            _ => does.clone(),
        };
        let length = next.win.as_ref().map_or(PUNISHMENT_LENGTH, |_| usize::MAX);
        let punishment = next.line.iter().take(length).filter(|_| fault.is_some());
        Reviewed {
            color,
            played,
            win_rate: for_black(next.score, color.opponent()),
            cost,
            class,
            does,
            best,
            punishment: punishment.copied().collect(),
            fault,
            was_lost: standing.loss.is_some(),
            is_governed: false,
        }
    }
}

/// Why the side to move now wins in so many moves.
fn losing_fault(position: &Position, moves: usize) -> Fault {
    let wanted = if moves == 1 {
        RowKind::Four
    } else {
        RowKind::OpenThree
    };
    let mut rows = rows(position, position.to_move()).into_iter();
    match rows.find(|row| row.kind == wanted && moves <= 2) {
        Some(row) => Fault::Ignores { row, moves },
        None => Fault::AllowsWin { moves },
    }
}

fn for_black(score: Score, to_move: Color) -> f32 {
    if to_move == Color::Black {
        score
    } else {
        -score
    }
    .win_rate()
}
