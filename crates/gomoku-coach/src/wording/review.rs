//! What is said of a whole game, and on the walk through it.

use gomoku_rules::Color;
use gomoku_words::{Phrase, Sentence};

use super::moves::shown;
use super::words::{CoachWords, kind, marked};
use crate::{Fault, GameLine, Moment, MomentKind, Proof, Reason, Review, Walk};

impl CoachWords {
    /// How the game was lost.
    pub fn conclusion(&self, review: &Review, line: &GameLine) -> Sentence {
        let turned = (review.turning_point())
            .and_then(|index| self.at_move(phrase!("coach-turned"), review, line, index));
        let left_out =
            (line.left_out > 0).then(|| phrase!("coach-left-out", moves = line.left_out));
        let phrases = [self.loss(review, line), turned, left_out];
        self.paragraph(phrases.into_iter().flatten())
    }

    fn loss(&self, review: &Review, line: &GameLine) -> Option<Phrase> {
        let Some(losing) = review.losing else {
            let has_moved = |&loser: &Color| review.moves.iter().any(|m| m.color == loser);
            return Some(match review.loser() {
                None => phrase!("coach-no-loser"),
                Some(loser) if has_moved(&loser) => {
                    self.for_side(phrase!("coach-born-lost"), loser)
                }
                Some(loser) => self.for_side(phrase!("coach-no-move"), loser),
            });
        };
        let best = review.moves.get(losing.index)?.best.as_ref();
        let phrase = match (losing.proof, best) {
            (Proof::BothSides, Some(best)) => phrase!("coach-lost-by", best = marked(best.point)),
            (Proof::None, _) => phrase!("coach-not-lost"),
            _ => phrase!("coach-cannot-tell"),
        };
        self.at_move(phrase, review, line, losing.index)
    }

    /// Gives a phrase a move's `$number`, `$point` and colours.
    fn at_move(
        &self,
        mut phrase: Phrase,
        review: &Review,
        line: &GameLine,
        index: usize,
    ) -> Option<Phrase> {
        let (reviewed, turn) = (review.moves.get(index)?, line.turns.get(index)?);
        phrase.values.push(("number", turn.ply.into()));
        Some(self.for_move(phrase, reviewed.played, reviewed.color))
    }

    /// What comes before the first moment. It gives away no answer.
    pub fn walk_opening(&self, walk: &Walk, review: &Review, line: &GameLine) -> Sentence {
        let result = match line.winner {
            _ if review.moves.is_empty() => "none",
            Some(winner) if winner == walk.side => "won",
            Some(_) => "lost",
            None => "none",
        };
        let phrases = [
            phrase!("coach-walk-result", result, side = walk.side.to_string()),
            phrase!("coach-walk-moments", moments = walk.moments.len()),
        ];
        self.paragraph(phrases.map(|phrase| self.for_side(phrase, walk.side)))
    }

    /// What comes before a walk's deeper moment.
    pub fn walk_deeper(&self) -> String {
        self.get("coach-walk-deeper")
    }

    /// What happened in the game, for the board after the moment's move.
    pub fn moment(&self, moment: &Moment, review: &Review, line: &GameLine) -> Sentence {
        let (index, losing) = (moment.index, review.losing);
        let Some(reviewed) = review.moves.get(index) else {
            return Sentence::default();
        };
        let reason = reviewed.does.as_ref().map(|does| does.reason);
        let is_find = reviewed.wins()
            || matches!(
                reason,
                Some(Reason::StopsWinByFours | Reason::StopsDoubleThreat | Reason::ThreatensWin)
            );
        let mut phrases = Vec::new();
        let mut add = |phrase| phrases.extend(self.at_move(phrase, review, line, index));
        add(match moment.kind {
            MomentKind::Fault => phrase!("coach-moment-fault"),
            MomentKind::Praise if is_find => phrase!("coach-moment-praise"),
            MomentKind::Praise => phrase!("coach-moment-sound"),
            MomentKind::Finish => phrase!("coach-moment-finish"),
        });
        let afterword = match losing.filter(|losing| losing.index == index) {
            _ if moment.kind == MomentKind::Finish => Some(match reason {
                Some(Reason::ForcesFoul { .. }) => {
                    phrase!("coach-lesson", fault = kind(Fault::AllowedFoulTrap))
                }
                _ => phrase!("coach-finish-lesson"),
            }),
            _ if moment.kind == MomentKind::Praise => None,
            Some(losing) if losing.proof == Proof::BothSides => Some(phrase!("coach-was-losing")),
            // A plain error is one whatever came before it.
            Some(_) if reviewed.fault.is_some_and(Fault::is_visible) => None,
            Some(losing) if losing.proof == Proof::OnlyAfter => Some(phrase!("coach-was-late")),
            _ if review.turning_point() == Some(index) => Some(phrase!("coach-was-turning")),
            _ => None,
        };
        match (moment.kind, &reviewed.does) {
            (MomentKind::Praise, Some(does)) => {
                phrases.push(self.reason_phrase(does, reviewed.color))
            }
            _ => phrases.extend(self.finding(reviewed)),
        }
        phrases.extend(afterword.map(|phrase| self.for_side(phrase, reviewed.color)));
        shown(self.paragraph(phrases), reviewed)
    }

    /// The heading of a review as a table.
    pub fn review_columns(&self) -> String {
        self.get("coach-columns")
    }

    pub fn accuracy(&self, review: &Review) -> String {
        let [black, white] = Color::BOTH.map(|color| match review.accuracy(color) {
            Some(accuracy) => format!("{:.0}%", accuracy * 100.0),
            None => "–".to_owned(),
        });
        say!(self, "coach-accuracy", black, white)
    }
}
