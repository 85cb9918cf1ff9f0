//! The review of a game. It works backward from the end, so that proofs carry over.

use std::sync::atomic::Ordering::Relaxed;

use gomoku_core::{ForcedWin, Line};
use gomoku_rules::{Color, Outcome, Point, Position, Score};

use crate::effort::Share;
use crate::proofs::Defence;
use crate::{Class, Coach, GameLine, Losing, Proof, Review, Reviewed, Turn, position_bytes};

/// A move that has just been judged.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewProgress {
    pub done: usize,
    pub total: usize,
    /// Its place among the line's turns.
    pub index: usize,
    pub reviewed: Reviewed,
}

/// What is known of one position, for its side to move.
#[derive(Default)]
pub(crate) struct Standing {
    pub score: Score,
    /// The expected play, which starts with the best move.
    pub line: Vec<Point>,
    pub win: Option<ForcedWin>,
    pub loss: Option<ForcedWin>,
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

    fn estimated(Line { score, moves }: Line) -> Self {
        Self {
            score,
            line: moves,
            ..Self::default()
        }
    }

    pub fn for_black(&self, to_move: Color) -> f32 {
        match to_move {
            Color::Black => self.score.win_rate(),
            Color::White => (-self.score).win_rate(),
        }
    }
}

impl Coach {
    /// Reviews a game, the last move first. `None` if stopped.
    pub fn review(
        &mut self,
        line: &GameLine,
        on_progress: impl FnMut(ReviewProgress),
    ) -> Option<Review> {
        self.work_back(line, false, on_progress)
    }

    /// The losing move alone, as the review finds it.
    pub fn losing_move(&mut self, line: &GameLine) -> Option<(Losing, Reviewed)> {
        let review = self.work_back(line, true, |_| {})?;
        review.losing.zip(review.moves.into_iter().next())
    }

    /// Whether every move is proved to lose, after an ordinary look.
    pub fn is_lost(&mut self, position: &Position) -> bool {
        let defence = self.defence(position, &mut Vec::new(), Share::Usual);
        matches!(defence, Some(Defence::Lost(_)))
    }

    /// A legal move's score after an ordinary look, and the win that is proved against it.
    pub fn examine(
        &mut self,
        position: &Position,
        point: Point,
    ) -> Option<(Score, Option<ForcedWin>)> {
        let seen = self.best_among(position, &[point], Share::Usual)?;
        Some((seen.score, self.win_against(position, &seen, Share::Usual)))
    }

    fn work_back(
        &mut self,
        line: &GameLine,
        ends_at_losing: bool,
        mut on_progress: impl FnMut(ReviewProgress),
    ) -> Option<Review> {
        let total = line.turns.len();
        let mut review = Review {
            game: line.id(),
            effort: self.budget.effort,
            first_win_rate: 0.5,
            moves: Vec::new(),
            winner: line.winner,
            losing: None,
        };
        let mut later: Option<(&Position, Standing)> = None;
        for (index, turn) in line.turns.iter().enumerate().rev() {
            self.pace(review.moves.len(), total);
            let (color, reached) = (turn.before.to_move(), turn.after());
            let next = match later {
                Some((at, next)) if position_bytes(at).eq(position_bytes(&reached)) => next,
                // The game ends here, or a set-up or an inserted pass follows.
                _ => self.last_standing(&reached),
            };
            if index + 1 == total {
                let proved = [(&next.loss, color), (&next.win, color.opponent())];
                let mut proved = proved.into_iter().filter(|(proof, _)| proof.is_some());
                review.winner = review.winner.or(proved.next().map(|(_, winner)| winner));
            }
            let may_be_losing = review.losing.is_none() && review.loser() == Some(color);
            let mut standing = self.standing(turn, &next, may_be_losing);
            let mut reviewed = self.reviewed(turn, &mut standing, &next);
            if turn.before.stone_count() < line.governed && !reviewed.loses() {
                excuse(&mut reviewed);
            }
            if may_be_losing && !reviewed.was_lost {
                let proof = proof(&reviewed);
                review.losing = Some(Losing { index, proof });
                if proof != Proof::None {
                    reviewed.class = Class::Blunder;
                }
            }
            if self.stop.load(Relaxed) {
                return None;
            }
            review.first_win_rate = standing.for_black(color);
            review.moves.push(reviewed.clone());
            on_progress(ReviewProgress {
                done: review.moves.len(),
                total,
                index,
                reviewed,
            });
            if ends_at_losing && review.losing.is_some() {
                break;
            }
            later = Some((&turn.before, standing));
        }
        review.moves.reverse();
        Some(review)
    }

    fn last_standing(&mut self, position: &Position) -> Standing {
        let over = ForcedWin::default();
        match position.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == position.to_move() => return Standing::won(over),
            Some(Some(_)) => return Standing::lost(over),
            _ => {}
        }
        let Some(seen) = self.best_line(position, Share::Close) else {
            return Standing::default();
        };
        if let Some(win) = self.forced_win(position, &seen) {
            return Standing::won(win);
        }
        match self.defence(position, &mut Vec::new(), Share::Close) {
            Some(Defence::Lost(loss)) => Standing::lost(loss),
            Some(Defence::Open(line)) => Standing::estimated(line),
            None => Standing::estimated(seen),
        }
    }

    /// The standing before a move, given the one after it.
    fn standing(&mut self, turn: &Turn, next: &Standing, may_be_losing: bool) -> Standing {
        let (position, point) = (&turn.before, turn.played.point());
        let opponent = position.to_move().opponent();
        if next.win.is_some()
            && let Some(loss) = self.win_of(opponent, position, None, Share::Usual)
        {
            return Standing::lost(loss);
        }
        let Some(seen) = self.best_line(position, Share::Usual) else {
            return Standing::default();
        };
        let carried = (point.zip(next.loss.clone())).map(|(point, loss)| loss.after_own(point));
        let win = match carried {
            Some(win) => {
                let quicker = Some(win.moves - 1);
                let quicker = self.win_of(position.to_move(), position, quicker, Share::Usual);
                Some(self.as_quick_as_seen(position, &seen, quicker.unwrap_or(win)))
            }
            None => self.forced_win(position, &seen),
        };
        match (win, &next.win) {
            (Some(win), _) => Standing::won(win),
            (None, None) => Standing::estimated(seen),
            (None, Some(win)) => {
                let mut refuted = Vec::from_iter(point.map(|point| (point, win.clone())));
                let mut defence = self.defence(position, &mut refuted, Share::Usual);
                if may_be_losing && !matches!(defence, Some(Defence::Lost(_))) {
                    defence = self.saving_defence(position, &mut refuted);
                }
                match defence {
                    Some(Defence::Open(line)) => Standing::estimated(line),
                    Some(Defence::Lost(loss)) => Standing::lost(loss),
                    None => Standing {
                        score: Score::loss_in(1),
                        ..Standing::default()
                    },
                }
            }
        }
    }
}

fn proof(losing: &Reviewed) -> Proof {
    match losing.loses() {
        true if losing.was_hopeless() => Proof::OnlyAfter,
        true => Proof::BothSides,
        false => Proof::None,
    }
}

/// Takes back the judgement of a stone that an opening rule governs.
fn excuse(reviewed: &mut Reviewed) {
    (reviewed.is_governed, reviewed.cost) = (true, 0.0);
    (reviewed.fault, reviewed.goal) = (None, None);
    reviewed.class = reviewed.class.min(Class::Good);
    reviewed.punishment.clear();
}
