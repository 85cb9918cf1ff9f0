//! Which idea explains a move: each is a predicate on the board that is true of the game's move
//! and not of the better one.

use gomoku_rules::{Move, Point, Position};

use crate::live_rows::{Jobs, LiveRow, live_rows, stones_in};
use crate::shapes::{RowKind, Shape, ThreatRow, fouling_stones, rows, rows_through};
use crate::{Diagnosis, Explanation, Fault, Idea, Reason};

/// A stone is far from the fight if every other one is this far from it.
const FAR: i32 = 3;
/// Or if it does nothing, and both sides' best points are this far from it.
const ASIDE: i32 = 4;
/// A side with these chances is the one that should be attacking.
const ATTACKING: f32 = 0.45;

/// A move with a fault, beside the better one.
pub struct Comparison<'a> {
    pub position: &'a Position,
    pub fault: Fault,
    /// The mover's chances after the better move.
    pub chances: f32,
    pub played: &'a Explanation,
    pub better: &'a Explanation,
    /// The opponent's proved win after the game's move.
    pub reply: Option<&'a Explanation>,
    /// The play that is expected after the game's move, the opponent first.
    pub answer: &'a [Point],
    /// The better move, and the play that is expected after it.
    pub instead: &'a [Point],
}

/// What one of the two moves does.
struct Effect {
    point: Point,
    next: Position,
    /// The fours and open threes that it makes, and the opponent's that it stops.
    threats: Vec<ThreatRow>,
    stopped: Vec<ThreatRow>,
    made: Vec<LiveRow>,
    blocked: Vec<LiveRow>,
}

impl Effect {
    fn of(position: &Position, point: Point) -> Self {
        let (next, Jobs { made, blocked }) = (position.after(point), Jobs::of(position, point));
        let (mut stopped, left) = (rows(position, next.to_move()), rows(&next, next.to_move()));
        stopped.retain(|row| left.iter().all(|it| it.stones != row.stones));
        let mut threats = rows_through(&next, point);
        threats.sort_by_key(|row| std::cmp::Reverse(row.kind));
        Self {
            point,
            next,
            threats,
            stopped,
            made,
            blocked,
        }
    }

    fn threat(&self) -> Option<RowKind> {
        self.threats.first().map(|row| row.kind)
    }

    /// The strongest row that it makes.
    fn shape(&self) -> Option<Shape> {
        let live = self.made.iter().map(|row| row.shape).min();
        self.threat().map(Shape::from).or(live)
    }

    fn builds(&self) -> usize {
        self.threats.len() + self.made.len()
    }

    fn blocks(&self) -> usize {
        self.stopped.len() + self.blocked.len()
    }

    fn own_stones(&self) -> Vec<Point> {
        let threats = self.threats.iter().flat_map(|row| row.stones.clone());
        threats.chain(stones_in(&self.made)).collect()
    }
}

/// Whether no stone, or on an empty board the centre, is nearer to a point than `distance`.
pub fn is_apart(position: &Position, point: Point, distance: i32) -> bool {
    let nearest = position
        .stones()
        .map(|(stone, _)| stone.distance(point))
        .min();
    nearest.unwrap_or_else(|| position.size().centre().distance(point)) >= distance
}

fn stops_a_win(explanation: &Explanation) -> bool {
    matches!(
        explanation.reason,
        Reason::StopsWinByFours | Reason::StopsDoubleThreat
    )
}

struct Case<'a> {
    given: &'a Comparison<'a>,
    played: Effect,
    better: Effect,
    /// The opponent's first answer to the game's move.
    answer: Option<Effect>,
}

impl Comparison<'_> {
    /// The first idea that is true.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let mut found = self
            .plain()
            .or_else(|| self.positional())
            .or_else(|| self.proved())?;
        (found.stones).retain(|&stone| self.position.stone_at(stone).is_some());
        found.stones.sort();
        found.stones.dedup();
        Some(found)
    }

    /// The errors that need no comparison.
    fn plain(&self) -> Option<Diagnosis> {
        let about = match self.fault {
            Fault::Foul => self.played,
            Fault::MissedFive | Fault::MissedOpenFour | Fault::MissedShortWin => self.better,
            Fault::LeftFour | Fault::LeftThree | Fault::AllowedFoulTrap => self.reply?,
            _ => return None,
        };
        Some(Diagnosis::new(self.fault.idea()?, about.stones.clone()))
    }

    /// A win that is proved, where nothing simpler explains it.
    fn proved(&self) -> Option<Diagnosis> {
        let about = self
            .reply
            .filter(|_| !self.fault.is_miss())
            .unwrap_or(self.better);
        Some(Diagnosis::new(self.fault.idea()?, about.stones.clone()))
    }

    fn positional(&self) -> Option<Diagnosis> {
        let played = Effect::of(self.position, self.played.point);
        let case = Case {
            given: self,
            answer: self.answer.first().map(|&at| Effect::of(&played.next, at)),
            better: Effect::of(self.position, self.better.point),
            played,
        };
        let is_attacker = self.chances >= ATTACKING;
        (case.foul_ahead())
            .or_else(|| case.wrong_end_of_threat())
            .or_else(|| case.counter_four())
            .or_else(|| case.wrong_order())
            .or_else(|| case.useful_block())
            .or_else(|| case.threat_spent())
            .or_else(|| case.far_away())
            .or_else(|| case.initiative().filter(|_| is_attacker))
            // What is left speaks of quiet moves, which is not why a win is missed.
            .or_else(|| {
                case.of_quiet_moves()
                    .filter(|_| self.fault != Fault::MissedWin)
            })
    }
}

impl Case<'_> {
    fn of_quiet_moves(&self) -> Option<Diagnosis> {
        (self.crossing())
            .or_else(|| self.wrong_end_of_two())
            .or_else(|| self.hidden_threat())
            .or_else(|| self.connection())
            .or_else(|| self.line_left(true))
            .or_else(|| self.two_jobs())
            .or_else(|| self.initiative())
            .or_else(|| self.line_left(false))
            .or_else(|| self.needless_block())
            .or_else(|| self.weaker_shape())
            .or_else(|| self.key_point())
            .or_else(|| self.building_block())
            .or_else(|| self.free_building())
            .or_else(|| self.contested_point())
    }

    /// Whether the opponent goes on to make a threat of this row.
    fn is_used(&self, row: &LiveRow) -> bool {
        (self.given.answer.iter().step_by(2)).any(|point| row.points.contains(point))
    }

    /// The opponent's win ends in a four whose block is forbidden, and the move's own stone or
    /// stones already there are what forbids it.
    fn foul_ahead(&self) -> Option<Diagnosis> {
        let trap = self.given.reply?.plan.as_ref()?.trap?;
        self.played.next.forbidden(trap)?;
        let stones = fouling_stones(&self.played.next, trap);
        Some(Diagnosis::new(Idea::WalkedIntoAFoul, stones).at(trap))
    }

    /// Both moves stop the same four or open three.
    fn wrong_end_of_threat(&self) -> Option<Diagnosis> {
        let row = (self.played.stopped.iter()).find(|row| self.better.stopped.contains(row))?;
        Some(Diagnosis::new(Idea::BlockedAtTheWrongEnd, row.stones.clone()).of(row.kind.into()))
    }

    /// Both moves block the same open two or closed three, and do no more.
    fn wrong_end_of_two(&self) -> Option<Diagnosis> {
        let row = (self.played.blocked.iter()).find(|row| self.better.blocked.contains(row))?;
        let diagnosis = Diagnosis::new(Idea::BlockedAtTheWrongEnd, row.stones.clone());
        (self.better.blocks() <= self.played.blocks()).then(|| diagnosis.of(row.shape))
    }

    /// The move blocks an open three at once, where a four should have come first.
    fn counter_four(&self) -> Option<Diagnosis> {
        let is_true = !self.played.stopped.is_empty()
            && self.played.threat() != Some(RowKind::Four)
            && self.better.threat() == Some(RowKind::Four);
        is_true.then(|| Diagnosis::new(Idea::MissedACounterFour, self.better.own_stones()))
    }

    /// The move is a threat that belongs later in the win that it misses.
    fn wrong_order(&self) -> Option<Diagnosis> {
        let mut own = self.given.better.win.as_ref()?.line.iter().step_by(2);
        let is_true = self.played.threat().is_some() && own.any(|&at| at == self.played.point);
        is_true.then(|| Diagnosis::new(Idea::ForcedInTheWrongOrder, self.played.own_stones()))
    }

    /// The block of the move's threat is a threat itself, or makes a row that the opponent goes on
    /// to use, or two rows.
    fn useful_block(&self) -> Option<Diagnosis> {
        let block = self.answer.as_ref()?;
        let is_forced = block
            .stopped
            .iter()
            .any(|row| self.played.threats.contains(row));
        let is_useful = block.threat().is_some()
            || block.builds() > 1
            || block.made.iter().any(|row| self.is_used(row));
        let diagnosis = Diagnosis::new(Idea::ForcedAUsefulBlock, block.own_stones());
        (is_forced && is_useful).then_some(diagnosis.at(block.point).of(block.shape()?))
    }

    /// The move makes a threat that is simply blocked, where the better one keeps it in hand or
    /// makes it at the row's other end.
    fn threat_spent(&self) -> Option<Diagnosis> {
        let (row, block) = (self.played.threats.first()?, self.answer.as_ref()?);
        let is_same_row = |other: &ThreatRow| {
            let shared = row
                .stones
                .iter()
                .filter(|stone| other.stones.contains(stone));
            other.kind == row.kind && shared.count() > 1
        };
        let idea = match row.kind {
            _ if self.better.threats.iter().any(is_same_row) => Idea::ExtendedTheWrongWay,
            _ if !self.played.stopped.is_empty() || self.better.threat() >= Some(row.kind) => {
                return None;
            }
            RowKind::Four => Idea::SpentAFourTooEarly,
            RowKind::OpenThree => Idea::SpentAThreeTooEarly,
        };
        let diagnosis = Diagnosis::new(idea, row.stones.clone()).of(row.kind.into());
        block
            .stopped
            .contains(row)
            .then(|| diagnosis.at(block.point))
    }

    fn far_away(&self) -> Option<Diagnosis> {
        let (position, point) = (self.given.position, self.played.point);
        let mut best_points = [&self.better].into_iter().chain(&self.answer);
        let is_aside = best_points.all(|best| best.point.distance(point) >= ASIDE);
        let is_true = self.played.builds() + self.played.blocks() == 0
            && (is_aside || is_apart(position, point, FAR))
            && !is_apart(position, self.better.point, FAR);
        let near = position.stones().map(|(stone, _)| stone);
        let near = near.filter(|stone| stone.distance(self.better.point) < FAR);
        is_true.then(|| Diagnosis::new(Idea::PlayedFarFromTheFight, near.collect()))
    }

    /// The better move is a threat, and the game's is none. Its point is the opponent's next threat.
    fn initiative(&self) -> Option<Diagnosis> {
        let threatens = |effect: &Effect, told: &Explanation| {
            effect.threat().is_some() || told.reason == Reason::ThreatensWin
        };
        let is_true = threatens(&self.better, self.given.better)
            && !threatens(&self.played, self.given.played)
            && self.played.stopped.is_empty();
        let forcing = self
            .answer
            .as_ref()
            .filter(|answer| answer.threat().is_some());
        let diagnosis = Diagnosis::new(Idea::GaveUpTheInitiative, self.better.own_stones());
        is_true.then(|| diagnosis.at(forcing.map(|answer| answer.point)))
    }

    /// Two of the opponent's rows cross on an empty point, the opponent goes on to use one, and the
    /// better move blocks one or takes the point.
    fn crossing(&self) -> Option<Diagnosis> {
        let opponent = self.played.next.to_move();
        let left = live_rows(&self.played.next, opponent);
        let is_broken =
            |row: &LiveRow| self.better.blocked.iter().any(|it| it.stones == row.stones);
        let pairs = left.iter().flat_map(|a| left.iter().map(move |b| [a, b]));
        pairs.into_iter().find_map(|pair @ [a, b]| {
            let mut crossings = a.crossings(b);
            let point = crossings.find(|&at| at == self.better.point || is_broken(a))?;
            let diagnosis = Diagnosis::new(Idea::IgnoredCrossingTwos, stones_in(pair)).at(point);
            (self.is_used(a) || self.is_used(b)).then_some(diagnosis)
        })
    }

    /// The better move stops a win by fours or a double threat, which the game's move leaves.
    fn hidden_threat(&self) -> Option<Diagnosis> {
        let (better, reply) = (self.given.better, self.given.reply?);
        let is_true = stops_a_win(better) && !stops_a_win(self.given.played);
        is_true
            .then(|| Diagnosis::new(Idea::OverlookedAThreat, better.stones.clone()).at(reply.point))
    }

    /// The opponent answers on the very point of the better move, and builds or blocks there.
    fn key_point(&self) -> Option<Diagnosis> {
        let answer = self
            .answer
            .as_ref()
            .filter(|answer| answer.point == self.better.point)?;
        let stones = [answer.own_stones(), stones_in(&answer.blocked)].concat();
        let diagnosis = Diagnosis::new(Idea::GaveAwayAKeyPoint, stones).at(answer.point);
        (answer.builds() + answer.blocks() > 0).then_some(diagnosis)
    }

    /// The better move builds as much, on a point where the opponent would make more rows.
    fn contested_point(&self) -> Option<Diagnosis> {
        let passed = self.given.position.after(Move::Pass);
        let [there, here] = [&self.better, &self.played].map(|own| Effect::of(&passed, own.point));
        let is_true =
            there.builds() > here.builds() && self.better.builds() >= self.played.builds();
        is_true.then(|| Diagnosis::new(Idea::GaveAwayAKeyPoint, there.own_stones()).at(there.point))
    }

    /// The opponent blocks the row that the move makes with a stone that builds too, as the answer
    /// to the better move does not.
    fn building_block(&self) -> Option<Diagnosis> {
        let does_both = |own: &Effect, answer: &Effect| {
            answer.builds() > 0 && answer.blocked.iter().any(|row| own.made.contains(row))
        };
        let answer = self
            .answer
            .as_ref()
            .filter(|answer| does_both(&self.played, answer))?;
        let other = Effect::of(&self.better.next, *self.given.instead.get(1)?);
        let stones = [answer.own_stones(), stones_in(&answer.blocked)].concat();
        let diagnosis = Diagnosis::new(Idea::AllowedABlockThatBuilds, stones).at(answer.point);
        (!does_both(&self.better, &other)).then_some(diagnosis.of(answer.shape()?))
    }

    /// The opponent's answer makes a row that it would not make after the better move.
    fn free_building(&self) -> Option<Diagnosis> {
        let answer = self
            .answer
            .as_ref()
            .filter(|answer| answer.point != self.better.point)?;
        let is_prevented = Effect::of(&self.better.next, answer.point).builds() < answer.builds();
        let diagnosis = Diagnosis::new(Idea::LetTheOpponentBuild, answer.own_stones());
        is_prevented.then_some(diagnosis.at(answer.point).of(answer.shape()?))
    }

    /// The opponent's answer makes two rows or more, and after the better move it would make fewer.
    fn connection(&self) -> Option<Diagnosis> {
        let answer = self.answer.as_ref().filter(|answer| answer.builds() > 1)?;
        let is_prevented = answer.point == self.better.point
            || Effect::of(&self.better.next, answer.point).builds() < answer.builds();
        let diagnosis = Diagnosis::new(Idea::LetTheOpponentConnect, answer.own_stones());
        is_prevented.then(|| diagnosis.at(answer.point))
    }

    /// The better move blocks a row that the game's leaves. Either the opponent goes on to use it,
    /// or the game's move blocks nothing.
    fn line_left(&self, is_used: bool) -> Option<Diagnosis> {
        let matters = |row: &&LiveRow| match is_used {
            true => self.is_used(row) && !self.played.blocked.contains(row),
            false => self.played.blocks() == 0,
        };
        let row = self.better.blocked.iter().find(matters)?;
        let mut later = self.given.answer.iter().step_by(2).copied();
        let diagnosis = Diagnosis::new(Idea::LeftALineUnblocked, row.stones.clone());
        Some(
            diagnosis
                .of(row.shape)
                .at(later.find(|at| row.points.contains(at))),
        )
    }

    fn two_jobs(&self) -> Option<Diagnosis> {
        let does_both = |effect: &Effect| effect.builds() > 0 && !effect.blocked.is_empty();
        let stones = [self.better.own_stones(), stones_in(&self.better.blocked)].concat();
        let is_true =
            does_both(&self.better) && (self.played.builds() == 0 || self.played.blocks() == 0);
        is_true.then(|| Diagnosis::new(Idea::MissedAPointWithTwoJobs, stones))
    }

    /// The move only blocks a row that threatens nothing yet, and the better one only builds.
    fn needless_block(&self) -> Option<Diagnosis> {
        let row = self.played.blocked.first()?;
        let is_true = self.played.builds() + self.played.stopped.len() + self.better.blocks() == 0
            && self.better.builds() > 0
            && self.given.reply.is_none()
            && !stops_a_win(self.given.better);
        let diagnosis = Diagnosis::new(Idea::BlockedInsteadOfBuilding, row.stones.clone());
        is_true.then(|| diagnosis.of(row.shape))
    }

    /// The better move makes more rows, and the game's makes no threat.
    fn weaker_shape(&self) -> Option<Diagnosis> {
        let is_true = self.better.builds() > self.played.builds() && self.played.threat().is_none();
        let mut diagnosis = Diagnosis::new(Idea::BuiltAWeakerShape, self.better.own_stones());
        diagnosis.shape = self.played.shape();
        is_true.then_some(diagnosis)
    }
}
