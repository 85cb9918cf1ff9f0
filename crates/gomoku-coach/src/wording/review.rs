//! What is said of a whole game, and on the walk through it.

use gomoku_rules::Color;
use gomoku_words::{Phrase, Sentence};

use super::moves::shown;
use super::words::{CoachWords, percent};
use crate::{Cause, Class, GameLine, Idea, Moment, MomentKind, Reason, Review, Turning, Walk};

/// A colour with no more than these chances, in percent, is not the better one.
const EVEN: i32 = 58;

impl CoachWords {
    /// How the game was lost: where it turned, the idea that was missed, and the opening's part.
    pub fn conclusion(&self, review: &Review, line: &GameLine) -> Sentence {
        let idea = review.turning_move().and_then(|index| {
            let name = self.idea(review.moves[index].idea()?);
            Some(phrase!("coach-the-idea", name))
        });
        let left_out =
            (line.left_out > 0).then(|| phrase!("coach-left-out", moves = line.left_out));
        let start = self.start(review, line);
        let phrases = [self.loss(review, line), idea, start, left_out];
        self.paragraph(phrases.into_iter().flatten())
    }

    /// The conclusion in a few words.
    pub fn headline(&self, review: &Review, line: &GameLine) -> Sentence {
        let phrase = review
            .turning()
            .and_then(|turning| match (turning.cause, turning.index) {
                (Cause::Opening, _) => Some(phrase!("coach-headline-opening")),
                (cause, index) => {
                    let number = line.turns.get(index?)?.ply;
                    Some(match cause {
                        Cause::Mistake => phrase!("coach-walk-turned", number),
                        _ => phrase!("coach-headline-slide", number),
                    })
                }
            });
        self.paragraph(phrase)
    }

    fn loss(&self, review: &Review, line: &GameLine) -> Option<Phrase> {
        let Some(loser) = review.loser() else {
            return Some(phrase!("coach-no-loser"));
        };
        let has_moved = review
            .moves
            .iter()
            .any(|it| it.color == loser && !it.is_governed);
        let phrase = match review.turning() {
            _ if !has_moved => phrase!("coach-no-move"),
            None => {
                let chances = percent(review.moves.last()?.chances_of(loser));
                phrase!("coach-not-lost", chances)
            }
            Some(Turning {
                index: Some(index),
                cause,
                steps,
                ..
            }) => {
                let several = cause == Cause::Slide && steps.len() > 1;
                let (first, last) = match several {
                    true => (*steps.first()?, *steps.last()?),
                    false => (index, index),
                };
                let before = percent(review.moves[first].chances_before());
                let after = percent(review.moves[last].chances_of(loser));
                let plies = steps.iter().filter_map(|&step| line.turns.get(step));
                let moves = Vec::from_iter(plies.map(|turn| turn.ply.to_string()));
                let moves = moves.join(&self.get("coach-list-separator"));
                let phrase = match cause {
                    Cause::Slide if several => phrase!("coach-slide", moves, before, after),
                    Cause::Slide => phrase!("coach-slow-slide", before, after),
                    _ => phrase!("coach-turned", before, after),
                };
                return self.at_move(phrase, review, line, index);
            }
            Some(Turning {
                cause: Cause::Opening,
                start,
                ..
            }) => {
                phrase!("coach-lost-from-start", chances = percent(start))
            }
            Some(_) => phrase!("coach-faded"),
        };
        Some(self.for_side(phrase, loser))
    }

    /// What the choice of colour was worth, or that the loser began far behind.
    fn start(&self, review: &Review, line: &GameLine) -> Option<Phrase> {
        let turning = review.turning().filter(Turning::began_behind);
        if let Some(choice) = review.colour_choice(line) {
            let chances = percent(choice.chances);
            let phrase = match choice.class {
                Class::Best if turning.is_some() => phrase!("coach-offered-too-much", chances),
                Class::Best if chances > EVEN => phrase!("coach-chose-well", chances),
                Class::Best | Class::Good => phrase!("coach-chose-evenly", chances),
                Class::Inaccuracy => phrase!("coach-chose-doubtfully", chances),
                _ => phrase!("coach-chose-badly", chances, others = 100 - chances),
            };
            return Some(self.for_side(phrase, choice.color));
        }
        let phrase = match turning? {
            Turning {
                cause: Cause::Opening,
                ..
            } => phrase!("coach-try-even"),
            Turning { start, .. } => phrase!("coach-began-behind", chances = percent(start)),
        };
        Some(self.for_side(phrase, review.loser()?))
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
        self.paragraph(self.opening_phrases(walk, review, line))
    }

    /// The same for a game that the reader did not play.
    pub fn walk_opening_for_others(
        &self,
        walk: &Walk,
        review: &Review,
        line: &GameLine,
    ) -> Sentence {
        let [_, cause] = self.opening_phrases(walk, review, line);
        self.paragraph([self.for_side(phrase!("coach-walk-side"), walk.side), cause])
    }

    fn opening_phrases(&self, walk: &Walk, review: &Review, line: &GameLine) -> [Phrase; 2] {
        let result = match line.winner {
            _ if review.moves.is_empty() => "none",
            Some(winner) if winner == walk.side => "won",
            Some(_) => "lost",
            None => "none",
        };
        let turning = review
            .turning()
            .filter(|_| review.loser() == Some(walk.side));
        let cause = turning.as_ref().and_then(|turning| {
            let number = line.turns.get(turning.index?)?.ply;
            Some(match turning.cause {
                Cause::Mistake => phrase!("coach-walk-turned", number),
                _ => phrase!("coach-walk-slid", number),
            })
        });
        let phrases = [
            phrase!("coach-walk-result", result, side = walk.side.to_string()),
            cause.unwrap_or_else(|| phrase!("coach-walk-moments", moments = walk.moments.len())),
        ];
        phrases.map(|phrase| self.for_side(phrase, walk.side))
    }

    /// What happened in the game, for the board after the moment's move, or at the start before it.
    pub fn moment(&self, moment: &Moment, review: &Review, line: &GameLine) -> Sentence {
        let Some(reviewed) = review.moves.get(moment.index) else {
            return Sentence::default();
        };
        let lead = |phrase| Vec::from_iter(self.at_move(phrase, review, line, moment.index));
        let phrases = match moment.kind {
            MomentKind::Start => {
                let is_cause = review
                    .turning()
                    .is_some_and(|it| it.cause == Cause::Opening);
                let loss = self.loss(review, line).filter(|_| is_cause);
                let choice = review.colour_choice(line);
                let advice = choice.filter(|it| it.class >= Class::Mistake);
                let advice = advice.map(|_| phrase!("coach-choice-advice"));
                let phrases = [loss, self.start(review, line), advice];
                return self.paragraph(phrases.into_iter().flatten());
            }
            MomentKind::Fault => [
                lead(phrase!("coach-moment-fault")),
                self.finding(reviewed),
                self.remedy(reviewed),
            ],
            MomentKind::Praise => [
                lead(phrase!("coach-moment-praise")),
                self.finding(reviewed),
                Vec::new(),
            ],
            MomentKind::Finish => {
                let habit = match reviewed.does.as_ref().map(|does| does.reason) {
                    Some(Reason::ForcesFoul { .. }) => {
                        phrase!("idea-advice", idea = Idea::WalkedIntoAFoul.name())
                    }
                    _ => phrase!("coach-finish-lesson"),
                };
                [
                    lead(phrase!("coach-moment-finish")),
                    self.finding(reviewed),
                    vec![habit],
                ]
            }
        };
        shown(self.paragraph(phrases.concat()), reviewed)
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
