//! Judges a point by what it does, so that every move that does what was asked is right.

use std::sync::atomic::AtomicBool;

use gomoku_core::engine::Limits;
use gomoku_core::solver::{self, ForcedWin, Kind, Resistance, Solver};
use gomoku_rules::{Color, IllegalMove, Move, Point, Position};
use gomoku_words::phrase;

use super::finding::Finding;
use super::reply::markup;
use super::shape::{room, stones_with};
use super::{Shape, Task, Verdict, after};
use crate::{Coach, Effort, Explanation, Goal, Judgement, Reason, RowKind, rows};

/// What one proof may spend. The lessons' wins are short, and a test looks much deeper.
const NODES: u64 = 20_000;
/// Up to a double threat, the coach has a name for the opponent's win.
const PLAIN_WINS: Goal = Goal::Stop(3);
/// The fives that have room for a point far from every edge.
const MOST_ROOM: usize = 20;
/// How many defences are looked at for a hint.
const DEFENCES: usize = 4;

pub struct Judge<'a> {
    position: &'a Position,
    point: Point,
    learner: Color,
    /// Made on first use, since most tries need none.
    solver: Option<Solver>,
    stop: &'a AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(position: &'a Position, point: Point, stop: &'a AtomicBool) -> Self {
        Self {
            position,
            point,
            learner: position.to_move(),
            solver: None,
            stop,
        }
    }

    pub fn judge(mut self, task: Task) -> Finding {
        match self.position.check(self.point) {
            Ok(()) => {}
            Err(IllegalMove::Forbidden(..)) if task == Task::FindFoul => {
                return Finding::accepted();
            }
            Err(IllegalMove::Forbidden(_, foul)) => {
                return Finding::refusal(phrase!("course-forbidden", foul = format!("{foul:?}")));
            }
            Err(_) => return Finding::refusal(phrase!("course-not-empty")),
        }
        let next = after(self.position, Move::Stone(self.point));
        let made = Shape::made(self.position, self.point);
        let mut finding = match task {
            Task::FindFoul => Finding::wrong(match threat(&made) {
                Some(shape) => phrase!("course-allowed-shape", made = shape.name()),
                None => phrase!("course-allowed"),
            }),
            Task::Centre => match room(self.position, self.point) {
                MOST_ROOM => Finding::new(Verdict::Right, None),
                fives => Finding::wrong(phrase!("course-cramped", fives = fives)),
            },
            Task::Touch => match self
                .position
                .stones()
                .any(|(at, _)| at.distance(self.point) == 1)
            {
                true => Finding::new(Verdict::Right, None),
                false => Finding::wrong(phrase!("course-apart")),
            },
            Task::Make(shape) => self.shape(&next, shape, &made),
            Task::WinIn(1) => self.shape(&next, Shape::Five, &made),
            _ if made == [Shape::Five] => Finding::new(Verdict::Right, None),
            Task::WinIn(moves) => self.attack(&next, moves, &made),
            Task::WinByFours => self.fours(&next, &made),
            Task::Hold => self.defence(&next),
            Task::Read(_) | Task::Choose(_) => Finding::refusal(phrase!("course-not-asked")),
        };
        if finding.judgement.is_none() && threat(&made).is_some() {
            finding.stones = stones_with(&next, self.point);
        }
        finding
    }

    fn shape(&mut self, next: &Position, wanted: Shape, made: &[Shape]) -> Finding {
        let is_made = made.contains(&wanted);
        let is_in_danger = is_made || !rows(next, next.to_move()).is_empty();
        if let Some(loss) = is_in_danger.then(|| self.plain_loss()).flatten() {
            return loss;
        }
        let block = Vec::from_iter(self.block(next));
        if !is_made {
            // Twos are not worth a word while a threat is asked for.
            let is_near = |made: &&Shape| **made <= Shape::ClosedThree || !wanted.is_threat();
            let (made, wanted) = (made.first().filter(is_near), wanted.name());
            let phrase = match made {
                Some(made) => phrase!("course-made-other", made = made.name(), wanted = wanted),
                None => phrase!("course-not-made", wanted = wanted),
            };
            return Finding {
                line: block,
                ..Finding::wrong(phrase)
            };
        }
        let is_decisive = matches!(
            wanted,
            Shape::OpenFour | Shape::DoubleFour | Shape::FourThree | Shape::DoubleThree
        );
        let win = is_decisive.then(|| self.win_of(self.learner, next, None));
        Finding {
            line: win.flatten().map_or(block, |win| win.line),
            ..Finding::new(Verdict::Right, None)
        }
    }

    fn attack(&mut self, next: &Position, moves: usize, made: &[Shape]) -> Finding {
        if let Some(win) = self.win_of(self.learner, next, Some(moves - 1)) {
            let (reply, hint) = match win.line[..] {
                [reply, hint, ..] => (Move::Stone(reply), Some(hint)),
                _ => (Move::Pass, five_point(next, self.learner)),
            };
            return goes_on(made, reply, hint);
        } else if let Some(loss) = self.plain_loss() {
            return loss;
        } else if threat(made).is_none() {
            let too_slow = || Finding::wrong(phrase!("course-too-slow", moves = moves));
            return self.loss_by_fours(next).unwrap_or_else(too_slow);
        }
        let judgement = match self.defences(next, 1) {
            Resistance::Beaten { .. } => Judgement::Slower,
            Resistance::Survivors(replies) => Judgement::Weak(replies),
        };
        Finding::judged(judgement, Goal::WinIn(moves))
    }

    fn fours(&mut self, next: &Position, made: &[Shape]) -> Finding {
        if let Some(loss) = self.plain_loss() {
            return loss;
        }
        let Some(block) = five_point(next, self.learner).filter(|_| made.contains(&Shape::Four))
        else {
            return match five_point(self.position, self.learner) {
                Some(_) => self.shape(next, Shape::Five, made),
                None => Finding::wrong(phrase!("course-no-four")),
            };
        };
        let reply = next
            .check(block)
            .map_or(Move::Pass, |()| Move::Stone(block));
        match self.by_fours(&after(next, reply)) {
            Some(win) => goes_on(made, reply, win.line.first().copied()),
            None => Finding {
                line: vec![block],
                ..Finding::wrong(phrase!("course-fours-end", reply = markup(block)))
            },
        }
    }

    fn defence(&mut self, next: &Position) -> Finding {
        if let Some(loss) = self.loss(next) {
            return loss;
        }
        let Some(block) = self.put_off(next) else {
            return Finding {
                line: Vec::from_iter(self.block(next)),
                ..Finding::new(Verdict::Right, None)
            };
        };
        let blocked = after(next, Move::Stone(block));
        let mut defences = match self.defences(&blocked, DEFENCES) {
            Resistance::Survivors(defences) => defences,
            Resistance::Beaten { .. } => Vec::new(),
        };
        defences.sort_by_key(|&at| Shape::made(&blocked, at).contains(&Shape::Four));
        let holds = |&at: &Point| {
            let next = after(&blocked, Move::Stone(at));
            Judge::new(&blocked, at, self.stop).loss(&next).is_none()
        };
        let Some(hint) = defences.into_iter().find(holds) else {
            return Finding::judged(Judgement::Weak(vec![block]), Goal::Survive);
        };
        let phrase = phrase!("course-put-off", reply = markup(block));
        Finding {
            hint: Some(hint),
            ..Finding::new(Verdict::GoesOn(Move::Stone(block)), Some(phrase))
        }
    }

    /// Where the opponent blocks the learner's four, if there is one and it may be blocked.
    fn block(&self, next: &Position) -> Option<Point> {
        five_point(next, self.learner).filter(|&at| next.check(at).is_ok())
    }

    /// The block of the learner's four, if the opponent still threatens to win after it.
    fn put_off(&mut self, next: &Position) -> Option<Point> {
        let block = self.block(next)?;
        let blocked = after(next, Move::Stone(block));
        if five_point(&blocked, self.learner).is_some() {
            return None;
        }
        let ignored = after(&blocked, Move::Pass);
        self.win_of(next.to_move(), &ignored, None).and(Some(block))
    }

    /// The opponent's forced win after the try, in the simplest terms that fit.
    fn loss(&mut self, next: &Position) -> Option<Finding> {
        (self.plain_loss().or_else(|| self.loss_by_fours(next))).or_else(|| {
            let win = self.win_of(next.to_move(), next, None)?;
            loses(Reason::WinsByThreats { moves: win.moves }, win)
        })
    }

    fn plain_loss(&self) -> Option<Finding> {
        let mut coach = Coach::new(Effort::QUICK, self.stop);
        let judgement = coach.judge(self.position, self.point, PLAIN_WINS);
        matches!(judgement, Judgement::Loses(_)).then(|| Finding::judged(judgement, PLAIN_WINS))
    }

    fn loss_by_fours(&mut self, next: &Position) -> Option<Finding> {
        let win = self.by_fours(next)?;
        loses(Reason::WinsByFours { moves: win.moves }, win)
    }

    fn by_fours(&mut self, position: &Position) -> Option<ForcedWin> {
        let (solver, limits) = (self.solver.get_or_insert_default(), Limits::nodes(NODES));
        match solver.solve(position, Kind::Vcf, limits, self.stop).verdict {
            solver::Verdict::Win(win) => Some(win),
            _ => None,
        }
    }

    fn win_of(&mut self, winner: Color, at: &Position, most: Option<usize>) -> Option<ForcedWin> {
        let (solver, limits) = (self.solver.get_or_insert_default(), Limits::nodes(NODES));
        (solver.proves(at, winner, most, limits, self.stop)).then_some(())?;
        solver.quickest(at, winner, limits, self.stop)
    }

    fn defences(&mut self, position: &Position, most: usize) -> Resistance {
        let limits = Limits::nodes(NODES * 2 * most as u64);
        let solver = self.solver.get_or_insert_default();
        solver.resistance(position, &[], most, NODES / 2, limits, self.stop)
    }
}

fn goes_on(made: &[Shape], reply: Move, hint: Option<Point>) -> Finding {
    let phrase = match (reply.point().map(markup), threat(made)) {
        (Some(at), Some(shape)) => phrase!("course-go-on", made = shape.name(), reply = at),
        (Some(at), None) => phrase!("course-go-on-quietly", reply = at),
        (None, _) => phrase!("course-cannot-block"),
    };
    Finding {
        hint,
        ..Finding::new(Verdict::GoesOn(reply), Some(phrase))
    }
}

fn loses(reason: Reason, win: ForcedWin) -> Option<Finding> {
    let reply = Explanation {
        point: *win.line.first()?,
        reason,
        stones: Vec::new(),
        win: Some(win),
    };
    Some(Finding::judged(Judgement::Loses(reply), Goal::Survive))
}

/// Where one more stone gives a colour five.
fn five_point(position: &Position, color: Color) -> Option<Point> {
    let mut rows = rows(position, color).into_iter();
    (rows.find(|row| row.kind == RowKind::Four)).map(|four| four.gaps[0])
}

/// The strongest of the shapes made, if it is a threat.
fn threat(made: &[Shape]) -> Option<Shape> {
    made.first().copied().filter(|shape| shape.is_threat())
}
