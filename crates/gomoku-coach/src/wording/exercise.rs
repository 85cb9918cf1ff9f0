//! Questions, what is said to an answer, and the lessons of mistakes.

use gomoku_rules::Color;
use gomoku_words::Sentence;

use super::moves::kind_of_move;
use super::plan::with_plan;
use super::words::{CoachWords, kind, marked};
use crate::{Fault, Goal, Judgement, Question, Summary};

impl CoachWords {
    pub fn question(&self, question: &Question) -> Sentence {
        let moves = question.answer.win.as_ref().map_or(0, |win| win.moves);
        let phrases = match (question.fault, question.goal) {
            (None, _) => vec![
                phrase!("coach-ask-finish"),
                kind_of_move(question.answer.reason),
            ],
            (Some(fault), goal) if goal.is_win() && fault > Fault::MissedShortWin => {
                vec![phrase!("coach-ask-win", moves)]
            }
            (Some(Fault::AllowedWin), Goal::Improve) => vec![phrase!("coach-ask-tougher")],
            (Some(fault), _) => vec![phrase!("coach-ask", fault = kind(fault))],
        };
        let color = question.position.to_move();
        let phrases = phrases.into_iter().map(|it| self.for_side(it, color));
        self.paragraph(phrases).with_stones(&question.stones)
    }

    /// What a puzzle asks of `color`.
    pub fn puzzle(&self, goal: Goal, moves: usize, color: Color) -> Sentence {
        let phrase = match goal {
            Goal::Stop(rank) => phrase!("puzzle-stop", rank),
            _ if goal.is_win() => phrase!("puzzle-win", moves),
            _ => phrase!("puzzle-defend"),
        };
        self.sentence(&self.for_side(phrase, color))
    }

    /// The answer, for a player who gives up.
    pub fn answer(&self, question: &Question) -> Sentence {
        let (answer, color) = (&question.answer, question.position.to_move());
        let holds = question.goal == Goal::Survive && answer.win.is_none();
        let holds = holds.then(|| self.for_side(phrase!("coach-answer-holds"), color));
        let phrases = match answer.reason.is_vague() {
            true => vec![phrase!("coach-answer-is", point = marked(answer.point))],
            false => self.planned(answer, color),
        };
        let sentence = self.paragraph(phrases.into_iter().chain(holds));
        with_plan(sentence.with_points(&[answer.point]), answer.plan.as_ref())
            .with_stones(&answer.stones)
    }

    /// What is said to a try by `color`, for the board after it.
    pub fn judgement(&self, judgement: &Judgement, goal: Goal, color: Color) -> Sentence {
        let phrase = match (judgement, goal) {
            (Judgement::Right, Goal::Win | Goal::WinIn(_) | Goal::WinByFours) => {
                phrase!("coach-right-won")
            }
            (Judgement::Right, Goal::Survive | Goal::Hold) => phrase!("coach-right-held"),
            (Judgement::Right, Goal::Stop(_)) => phrase!("coach-right-stopped"),
            (Judgement::Right, Goal::Improve | Goal::Make(_)) => phrase!("coach-right-good"),
            (Judgement::GoesOn(None), _) => phrase!("coach-cannot-block"),
            (Judgement::GoesOn(_), _) if goal.is_win() => phrase!("coach-go-on"),
            (Judgement::GoesOn(_), _) => phrase!("coach-put-off"),
            (Judgement::Slower, _) => phrase!("coach-wrong-slower"),
            (Judgement::Loses(reply), _) => {
                let reason = self.say(&self.reason_phrase(reply, color.opponent()));
                let phrase = self.for_side(phrase!("coach-wrong-loses", reason), color);
                let plan = self.planned(reply, color.opponent()).into_iter().skip(1);
                let sentence = self.paragraph([phrase].into_iter().chain(plan));
                return with_plan(sentence.with_points(&[reply.point]), reply.plan.as_ref())
                    .with_stones(&reply.stones);
            }
            (Judgement::Weak(line), _) => match line.first().copied().map(marked) {
                None => phrase!("coach-wrong-ended"),
                Some(reply) if goal.is_win() => phrase!("coach-wrong-no-win", reply),
                Some(reply) => phrase!("coach-wrong-weak", reply),
            },
        };
        let reply = judgement.punishment().first().copied();
        (self.sentence(&self.for_side(phrase, color))).with_points(reply.as_slice())
    }

    /// Which idea the player misses most, and what to do about it.
    pub fn summary(&self, summary: &Summary) -> Sentence {
        let games = summary.games;
        let Some(&(idea, count)) = summary.ideas.first() else {
            return self.sentence(&phrase!("coach-summary-none", games));
        };
        if summary.ideas.get(1).is_some_and(|&(_, next)| next == count) {
            return self.sentence(&phrase!("coach-summary-tied", games));
        }
        self.paragraph([
            phrase!("coach-summary", games, name = self.idea(idea), count),
            phrase!("idea-advice", idea = idea.name()),
        ])
    }
}
