//! Help during a game: the hint, and the warning of a move that loses by force.

use gomoku_core::coach::Explanation;
use gomoku_core::game::{Action, Task};
use gomoku_core::solver::ForcedWin;
use gomoku_core::{Point, Position};

use super::Tutor;
use super::job::Job;
use crate::game::{GameCommand, Mode};
use crate::shell::Screen;

const HINT_NODES: u64 = 300_000;
/// The computer waits for the check, so it should end within the usual pause.
const CHECK_NODES: u64 = 60_000;

pub struct Hint {
    pub(super) position: Position,
    job: Option<Job<Option<Explanation>>>,
    pub found: Option<Explanation>,
}

/// The check of a person's last move, and then the warning if there is one.
pub struct Objection {
    job: Option<Job<Option<ForcedWin>>>,
    pub point: Point,
    /// The opponent's win.
    pub win: Option<ForcedWin>,
}

impl Hint {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

impl Objection {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

impl Tutor<'_> {
    pub fn ask_for_hint(&mut self) {
        if let Some(practice) = &mut self.coaching.practice
            && (practice.point_out_lesson_answer() || !practice.awaits_answer())
        {
            return;
        }
        let is_in_game = self.dispatch.shell.screen == Screen::Game;
        let position = match &self.coaching.practice {
            Some(practice) => practice.position.clone(),
            None if is_in_game && self.session.can_be_hinted() => {
                self.session.game.viewed().into_owned()
            }
            None => return,
        };
        if is_in_game {
            self.dispatch.send(GameCommand::Advised);
        }
        let asked = position.clone();
        let job = Job::ask(&self.waker, HINT_NODES, move |coach| coach.hint(&asked));
        self.coaching.hint = Some(Hint {
            position,
            job: Some(job),
            found: None,
        });
    }

    /// Starts a check when a person has just placed a stone.
    pub fn check_last_move(&mut self) {
        let (session, game) = (&*self.session, &self.session.game);
        let is_wanted = self.dispatch.settings.warn_of_losses && session.mode == Mode::Play;
        let is_new =
            std::mem::replace(&mut self.coaching.watched, session.revision()) != session.revision();
        self.coaching.objection.take_if(|_| is_new || !is_wanted);
        let goes_on = game.step().is_some_and(|step| step.task == Task::Move);
        if let (true, Some(Action::Stone(point))) =
            (is_new && is_wanted && goes_on, session.own_action())
        {
            let mut before = game.position().clone();
            before.undo();
            let job = Job::ask(&self.waker, CHECK_NODES, move |coach| {
                coach.objection(&before, point)
            });
            self.coaching.objection = Some(Objection {
                job: Some(job),
                point,
                win: None,
            });
        }
    }

    pub fn collect_aids(&mut self) {
        let coaching = &mut *self.coaching;
        if let Some(hint) = &mut coaching.hint
            && let Some(found) = Job::finish(&mut hint.job)
        {
            hint.found = found;
        }
        if let Some(objection) = &mut coaching.objection
            && let Some(win) = Job::finish(&mut objection.job)
        {
            objection.win = win;
            match objection.win {
                Some(_) => self.dispatch.send(GameCommand::Advised),
                None => coaching.objection = None,
            }
        }
    }
}
