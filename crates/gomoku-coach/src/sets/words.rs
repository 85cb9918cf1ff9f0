//! What a problem of a set asks, and what the solver has to say against it.

use gomoku_words::Phrase;

use super::{Finding, SetProblem};
use crate::{CoachWords, Goal};

impl CoachWords {
    pub(super) fn set_task(&self, problem: &SetProblem, finding: &Finding) -> Phrase {
        let phrase = match finding {
            Finding::Win(it) if it.win.moves == 1 => phrase!("puzzle-win", moves = 1),
            Finding::Win(it) if it.is_by_fours => phrase!("set-win-by-fours", moves = it.win.moves),
            Finding::Win(it) => phrase!("set-win", moves = it.win.moves),
            Finding::Defence => match problem.goal {
                Goal::Stop(rank) => phrase!("puzzle-stop", rank),
                Goal::Improve => phrase!("set-improve"),
                _ => phrase!("set-survive"),
            },
            _ => phrase!("set-only-shown"),
        };
        self.for_side(phrase, problem.position.to_move())
    }

    /// In a few words. Without a finding it goes by what the problem asks.
    pub fn printed_task(&self, problem: &SetProblem, finding: Option<&Finding>) -> Phrase {
        let task = match (finding, problem.goal) {
            (Some(Finding::Win(it)), _) if it.is_by_fours && it.win.moves > 2 => "fours",
            (Some(Finding::Win(_)) | None, Goal::Win) => "win",
            (_, Goal::Survive | Goal::Stop(_)) => "defend",
            _ => "move",
        };
        self.for_side(phrase!("sheet-task", task), problem.position.to_move())
    }

    /// `None` for a problem with just one answer.
    pub fn set_doubt(&self, finding: &Finding) -> Option<String> {
        Some(match finding {
            Finding::Win(solution) if !solution.others.is_empty() => {
                let all = solution.win.line[..1].iter().chain(&solution.others);
                let points = Vec::from_iter(all.map(ToString::to_string)).join(", ");
                say!(self, "set-several", points)
            }
            Finding::Win(_) | Finding::Defence => return None,
            Finding::NoWin => self.get("set-no-win"),
            Finding::Unknown => self.get("set-unknown"),
            Finding::GameOver => self.get("set-game-over"),
        })
    }
}
