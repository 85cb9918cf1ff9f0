//! The requests that are answered with a move.

use std::io::Write;

use gomoku_core::Analysis;
use gomoku_rules::{IllegalMove, Level, Point, Position};

use super::Brain;
use super::openings::for_opening;
use super::output::{Detail, progress};
use super::stones::Stones;
use crate::command::Refusal;

impl<W: Write> Brain<W> {
    /// Moves, after analysing this many lines if `lines` is given.
    pub(super) fn answer(
        &mut self,
        stones: Stones,
        lines: Option<usize>,
    ) -> Result<String, Refusal> {
        let position = stones.position(self.settings.rule()?)?;
        let limits = self.ready(&self.blocked_points(&stones));
        let detail = self.settings.detail;
        let mut show = |report: &Analysis| progress(&mut self.output, report, stones.size, detail);
        // Gomocalc asks for every move as the one best line, so that must be played at our level.
        let point = match lines.filter(|&lines| lines > 1 || self.level == Level::MAX) {
            None => self
                .engine
                .choose_move_reporting(&position, self.level, &limits, show),
            Some(lines) => {
                let on_report = |report: &Analysis| {
                    if detail != Detail::default() {
                        show(report);
                    }
                };
                let report = self
                    .engine
                    .analyse_lines(&position, lines, &limits, on_report);
                report.inspect(show).map(|report| report.best_move())
            }
        };
        let point = point.or_else(|_| last_resort(&position))?;
        Ok(self.play(stones, &[point]))
    }

    /// Places `count` stones, each leaving the side now to move as nearly `lead` ahead as it can.
    pub(super) fn balance(
        &mut self,
        stones: Stones,
        count: usize,
        mut lead: i32,
    ) -> Result<String, Refusal> {
        let mut position = stones.position(self.settings.rule()?)?;
        let limits = for_opening(self.ready(&self.blocked_points(&stones)));
        // The last share is for the line that is shown.
        let limits = limits.divided(count as u32 + 1);
        let mut points = Vec::new();
        while points.len() < count
            && let Some(point) = self.engine.balance(&position, lead, &limits)
        {
            position.play(point).map_err(Refusal::because)?;
            points.push(point);
            lead = lead.saturating_neg();
        }
        let Some((last, earlier)) = points.split_last() else {
            let point = last_resort(&position)?;
            return Ok(self.play(stones, &[point]));
        };
        position.undo();
        let report = self.engine.analyse_among(&position, &[*last], 1, &limits);
        if let Ok(mut report) = report {
            // Gomocalc takes the second stone from the best line, and not from the reply.
            for &point in earlier {
                let line = &mut report.lines[0];
                line.moves.insert(0, point);
                line.score = line.score.one_ply_earlier();
            }
            progress(&mut self.output, &report, stones.size, self.settings.detail);
        }
        Ok(self.play(stones, &points))
    }

    fn blocked_points(&self, stones: &Stones) -> Vec<Point> {
        let points = self.blocked.iter().map(|&xy| stones.point(xy));
        points.flatten().collect()
    }
}

/// The move when the engine has found none. It cannot pass, so with only forbidden points left
/// Black must take one.
fn last_resort(position: &Position) -> Result<Point, Refusal> {
    if position.legal_points().next().is_some() {
        return Err(Refusal::because("every legal point is blocked"));
    }
    let point = position.empty_points().next();
    let point = point.filter(|_| position.outcome().is_none());
    point.ok_or_else(|| Refusal::because(IllegalMove::GameOver))
}
