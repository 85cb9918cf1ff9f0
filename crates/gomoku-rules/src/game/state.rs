//! What a game holds besides its stones, and how each action changes it.

use super::{Action, Area, AwaitedTurn, Opening, Refusal, Seat, Task, symmetric_offers};
use crate::opening::{Actor, OFFER_TEN, PLACE_TWO, Phase, Script, Zone};
use crate::record::{Cause, GameResult};
use crate::{Color, Move, Point, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub script: Script,
    /// The middle of the opening's squares. On an even board it moves when the board is turned.
    pub centre: Point,
    pub black: Seat,
    pub offer_count: u8,
    pub offers: Vec<Point>,
    pub draw_offer: Option<Seat>,
    /// An ending that the stones do not show.
    pub verdict: Option<GameResult>,
}

impl State {
    pub fn new(opening: Opening, centre: Point, black: Seat) -> Self {
        Self {
            script: opening.script(),
            centre,
            black,
            offer_count: if opening == Opening::Rif { 2 } else { 0 },
            offers: Vec::new(),
            draw_offer: None,
            verdict: None,
        }
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => self.black.other(),
        }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    pub fn result(&self, position: &Position) -> Option<GameResult> {
        position.outcome().map(GameResult::from).or(self.verdict)
    }

    pub fn step(&self, position: &Position) -> Option<AwaitedTurn> {
        if self.result(position).is_some() {
            return None;
        }
        let mover = self.seat_of(position.to_move());
        let phase = self.script.first();
        let seat = match phase.map(|phase| phase.actor()) {
            Some(Actor::Waiter) => mover.other(),
            Some(Actor::Mover) | None => mover,
        };
        let task = phase.map_or(Task::Move, |&phase| self.task(phase, position));
        Some(AwaitedTurn { seat, task })
    }

    fn task(&self, phase: Phase, position: &Position) -> Task {
        let centre = self.centre;
        match phase {
            Phase::Place(_, zone) => Task::Place {
                color: position.to_move(),
                area: match zone {
                    Zone::Anywhere => Area::Anywhere,
                    Zone::Inside(radius) => Area::Inside { centre, radius },
                    Zone::Outside(radius) => Area::Outside { centre, radius },
                },
                left: self.stones_in_a_row(),
            },
            Phase::Choose(_) => Task::Choose,
            Phase::ChooseOrPlaceTwo => Task::ChooseOrPlaceTwo,
            Phase::ChooseOrOfferTen => Task::ChooseOrOfferTen,
            Phase::NameCount => Task::NameCount,
            Phase::Offer => Task::Offer {
                left: self.offer_count - self.offers.len() as u8,
                total: self.offer_count,
            },
            Phase::Keep => Task::Keep,
        }
    }

    fn stones_in_a_row(&self) -> u8 {
        // Each stone passes the move, so one seat goes on while the actors alternate.
        let same_seat =
            |pair: &&[Phase]| matches!(pair, [Phase::Place(a, _), Phase::Place(b, _)] if a != b);
        1 + self.script.windows(2).take_while(same_seat).count() as u8
    }

    pub fn check(&self, position: &Position, seat: Seat, action: Action) -> Result<(), Refusal> {
        let step = self.step(position).ok_or(Refusal::GameOver)?;
        if action.takes_turn() {
            require(seat == step.seat, Refusal::NotYourTurn)?;
        }
        match (action, step.task) {
            (Action::Resign | Action::Flag | Action::Forfeit, _)
            | (Action::Choose(_), Task::Choose)
            | (Action::Choose(_) | Action::PlaceTwo, Task::ChooseOrPlaceTwo)
            | (Action::Choose(_) | Action::OfferTen, Task::ChooseOrOfferTen) => Ok(()),
            (Action::OfferDraw, _) => {
                require(self.draw_offer.is_none(), Refusal::DrawAlreadyOffered)
            }
            (Action::AcceptDraw | Action::DeclineDraw, _) => {
                require(self.draw_offer == Some(seat.other()), Refusal::NoDrawOffer)
            }
            (Action::Stone(point), Task::Move) => Ok(position.check(point)?),
            (Action::Stone(point), Task::Place { area, .. }) => {
                position.check(point)?;
                require(area.contains(point), Refusal::WrongArea(area))
            }
            (Action::Pass, task) => {
                let begun = position.stone_count() >= 3 && task == Task::Move;
                let allowed = begun && position.rule().description().allows_passes;
                require(allowed, Refusal::PassNotAllowed)
            }
            (Action::NameCount(count), Task::NameCount) => {
                require((1..=8).contains(&count), Refusal::CountOutOfRange)
            }
            (Action::Offer(point), Task::Offer { .. }) => {
                position.check(point)?;
                let mut offers = self.offers.iter().copied();
                let twin = offers.find(|&offer| symmetric_offers(position, offer, point));
                twin.map_or(Ok(()), |twin| Err(Refusal::SymmetricOffer(twin)))
            }
            (Action::Keep(point), Task::Keep) => {
                require(self.offers.contains(&point), Refusal::NotOffered(point))
            }
            _ => Err(Refusal::WrongStep),
        }
    }

    /// Follows a checked action, and returns the move that it puts on the board.
    pub fn advance(&mut self, position: &Position, seat: Seat, action: Action) -> Option<Move> {
        self.draw_offer.take_if(|offerer| *offerer != seat);
        let opponent = Some(self.color_of(seat.other()));
        let phase_done = match action {
            Action::Offer(_) => self.offers.len() + 1 == usize::from(self.offer_count),
            _ => action.takes_turn(),
        };
        if phase_done {
            self.script = self.script.get(1..).unwrap_or_default();
        }
        match action {
            Action::Stone(point) | Action::Keep(point) => {
                self.offers.clear();
                return Some(Move::Stone(point));
            }
            Action::Pass => {
                if position.moves().last() == Some(&Move::Pass) {
                    self.end(None, Cause::Passes);
                }
                return Some(Move::Pass);
            }
            Action::Choose(Color::Black) => self.black = seat,
            Action::Choose(Color::White) => self.black = seat.other(),
            Action::PlaceTwo => self.script = PLACE_TWO,
            Action::OfferTen => (self.script, self.offer_count) = (OFFER_TEN, 10),
            Action::NameCount(count) => self.offer_count = count,
            Action::Offer(point) => self.offers.push(point),
            Action::Resign => self.end(opponent, Cause::Resignation),
            Action::Flag => self.end(opponent, Cause::Time),
            Action::Forfeit => self.end(opponent, Cause::Forfeit),
            Action::OfferDraw => self.draw_offer = Some(seat),
            Action::AcceptDraw => self.end(None, Cause::Agreement),
            Action::DeclineDraw => {}
        }
        None
    }

    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut Point> {
        self.offers.iter_mut().chain([&mut self.centre])
    }

    fn end(&mut self, winner: Option<Color>, cause: Cause) {
        self.verdict = Some(GameResult { winner, cause });
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(otherwise)
}
