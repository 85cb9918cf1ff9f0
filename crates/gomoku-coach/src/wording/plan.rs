//! A win, told as its plan.

use gomoku_rules::{Color, Point};
use gomoku_words::{Phrase, Sentence};

use super::words::{CoachWords, marked};
use crate::Plan;

impl CoachWords {
    /// The plan of `color`, with its marks.
    pub fn plan(&self, plan: &Plan, color: Color) -> Sentence {
        with_plan(self.paragraph(self.plan_phrases(plan, color)), Some(plan))
    }

    pub(super) fn plan_phrases(&self, plan: &Plan, color: Color) -> [Phrase; 2] {
        let key = marked(plan.key);
        let mut lines = Vec::from_iter(plan.rows.iter().map(|&ends| direction(ends)));
        lines.sort_unstable();
        let is_on_one_line = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
            let step = |a: Point, b: Point| (b.column() - a.column(), b.row() - a.row());
            step(a, b).0 * step(c, d).1 == step(a, b).1 * step(c, d).0
        };
        let name = |line: &'static str| say!(self, "plan-line-name", line);
        let aim = match (&lines[..], &plan.rows[..], plan.trap) {
            (&[line, ..], _, Some(trap)) => {
                phrase!("plan-trap", line = name(line), trap = marked(trap))
            }
            (&[first, second], &[a, b], _) if !is_on_one_line(a, b) => match first == second {
                true => phrase!("plan-diagonals", key = key.clone()),
                false => {
                    let (first, second) = (name(first), name(second));
                    phrase!("plan-cross", first, second, key = key.clone())
                }
            },
            _ => {
                let line = name(lines.first().copied().unwrap_or_default());
                phrase!("plan-one-line", line, key = key.clone())
            }
        };
        let step = |at: usize| plan.steps.get(at).copied().map(marked).unwrap_or_default();
        let steps = phrase!(
            "plan-steps",
            steps = plan.steps.len(),
            first = step(0),
            second = step(1),
            third = step(2),
            key,
            shape = self.shape(plan.shape)
        );
        [aim, steps].map(|phrase| self.for_side(phrase, color))
    }
}

fn direction([from, to]: [Point; 2]) -> &'static str {
    match (from.column() == to.column(), from.row() == to.row()) {
        (true, _) => "column",
        (_, true) => "row",
        _ => "diagonal",
    }
}

/// Marks a plan's lines, their stones and its points.
pub(super) fn with_plan(mut sentence: Sentence, plan: Option<&Plan>) -> Sentence {
    let Some(plan) = plan else {
        return sentence;
    };
    sentence.lines.extend(&plan.rows);
    let sentence = sentence.with_stones(&plan.stones).with_points(&plan.steps);
    sentence.with_points(&[plan.key])
}
