//! Keeps the engine searching the position on screen, and runs the solver on request.

use std::time::Duration;

use gomoku_core::Position;
use gomoku_core::engine::{Engine, Limits, Report};
use gomoku_core::solver::{ForcedWin, Kind, Solver, Verdict};

use super::job::Job;
use super::{Tool, Tutor};
use crate::game::{Edit, GameCommand};
use crate::shell::Screen;

const LINES: usize = 5;
/// The first depths come faster than anybody can read them.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);
const SOLVING_TIME: Duration = Duration::from_secs(10);
/// The solver keeps every position, so this bounds its memory.
const SOLVING_NODES: u64 = 3_000_000;
const SHORTENING_NODES: u64 = 600_000;

pub struct Analysis {
    position: Position,
    search: Job<Report>,
    /// A win, or whether there is proved to be none.
    solving: Option<Job<Result<ForcedWin, bool>>>,
    pub report: Option<Report>,
    pub previewed: Option<usize>,
}

impl Analysis {
    pub fn is_solving(&self) -> bool {
        self.solving.is_some()
    }
}

impl Tutor<'_> {
    pub fn follow_with_analysis(&mut self) {
        let (coaching, position) = (&mut *self.coaching, &self.shown.position);
        let is_wanted = coaching.tool == Tool::Analyse
            && self.dispatch.shell.screen == Screen::Game
            && self.session.is_studied()
            && position.outcome().is_none();
        coaching
            .analysis
            .take_if(|analysis| !is_wanted || analysis.position != *position);
        if !is_wanted || coaching.analysis.is_some() {
            return;
        }
        let searched = position.clone();
        let search = Job::start(&self.waker, move |stop, address| {
            let mut engine = Engine::new(0);
            engine.set_threads(crate::ai::spare_cores());
            let mut due = Duration::ZERO;
            let last = engine.analyse(&searched, LINES, Limits::default(), stop, |report| {
                if report.time >= due {
                    due = report.time + REPORT_INTERVAL;
                    address.post(report.clone());
                }
            });
            last.into_iter().for_each(|report| address.post(report));
        });
        coaching.analysis = Some(Analysis {
            position: position.clone(),
            search,
            solving: None,
            report: None,
            previewed: None,
        });
    }

    pub fn find_win(&mut self) {
        let Some(analysis) = &mut self.coaching.analysis else {
            return;
        };
        if analysis.solving.take().is_some() {
            return;
        }
        let position = analysis.position.clone();
        analysis.solving = Some(Job::start(&self.waker, move |stop, address| {
            let mut solver = Solver::default();
            let limits = Limits::time(SOLVING_TIME).and(Limits::nodes(SOLVING_NODES));
            address.post(
                match solver.solve(&position, Kind::Vct, limits, stop).verdict {
                    Verdict::Win(line) => {
                        let quickest =
                            solver.quickest_win(&position, Limits::nodes(SHORTENING_NODES), stop);
                        Ok(quickest.unwrap_or_else(|| {
                            ForcedWin::of_line(&position, position.to_move(), line)
                        }))
                    }
                    verdict => Err(verdict == Verdict::None),
                },
            );
        }));
    }

    pub fn collect_analysis(&mut self) {
        let Some(analysis) = &mut self.coaching.analysis else {
            return;
        };
        if let Some(report) = analysis.search.newest() {
            analysis.report = Some(report);
        }
        let Some(solved) = Job::finish(&mut analysis.solving) else {
            return;
        };
        let color = self.dispatch.texts.color(analysis.position.to_move());
        let remark = match solved {
            Ok(ForcedWin { line, moves }) => {
                let add = Edit::Line(self.session.game.cursor(), line.clone());
                self.dispatch.send(GameCommand::Edit(add));
                self.demonstrate(self.shown.position.clone(), line);
                phrase!("analysis-found", color = color, moves = moves)
            }
            Err(true) => phrase!("analysis-none", color = color),
            Err(false) => phrase!("analysis-unknown", color = color),
        };
        self.dispatch.send(GameCommand::Remark(remark));
    }
}
