//! A problem of a set as an exercise.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Finding, SetProblem};
use crate::exercise::{Answer, Attempt, Grade, Problem, Ruling, Text};
use crate::wording::marked;
use crate::{Coach, Effort, Judgement};

/// As deep as the answer was looked for.
const JUDGE: Effort = Effort::NORMAL.times(4);

impl SetProblem {
    /// Any move that reaches the goal is right. One that has no answer is only shown.
    pub fn exercise(&self, finding: &Finding) -> Problem {
        let (start, goal, told) = (
            self.position.clone(),
            self.goal,
            (self.clone(), finding.clone()),
        );
        let prompt = Text::new(move |words| words.sentence(&words.set_task(&told.0, &told.1)));
        let line = match finding {
            Finding::Win(solution) => solution.win.line.clone(),
            Finding::Defence => self.answer_line(),
            _ => return Problem::reading(start, prompt, self.answer_line()),
        };
        let solution = line.first().map(|first| Ruling {
            feedback: Some(phrase!("set-answer", point = marked(*first)).into()),
            line: line.clone(),
            ..Ruling::default()
        });
        let opening = Ruling {
            hints: Vec::from_iter(line.first().copied().map(Answer::Point)),
            ..Ruling::default()
        };
        let before = start.moves().len();
        let referee = move |attempt: &Attempt, stop: &Arc<AtomicBool>| {
            let (position, Answer::Point(point)) = (&attempt.position, attempt.answer) else {
                return Ruling::new(Grade::Wrong, None);
            };
            let played = position.moves()[before..]
                .iter()
                .filter_map(|it| it.point());
            let played = Vec::from_iter(played.chain([point]));
            let rest = line.strip_prefix(&played[..]);
            let judgement = match rest {
                Some(&[reply, _, ..]) if goal.is_win() => Judgement::GoesOn(Some(reply)),
                Some(_) if !goal.is_win() => Judgement::Right,
                _ => Coach::new(JUDGE)
                    .with_stop(stop.clone())
                    .judge(position, point, goal),
            };
            Ruling {
                hints: Vec::from_iter(
                    rest.and_then(|rest| rest.get(1))
                        .copied()
                        .map(Answer::Point),
                ),
                ..Ruling::of_judgement(judgement, goal, position.to_move())
            }
        };
        let mut problem = Problem::new(start, prompt, referee);
        (problem.opening, problem.solution) = (opening, solution);
        problem
    }
}
