//! The game being played: what it waits for, and what actions do to it.

use super::state::State;
use super::{Action, AwaitedTurn, NamedOpening, Opening, Played, Refusal, Seat, Task};
use crate::record::{GameResult, NodeId, Record};
use crate::{Color, Move, Point, Position};

/// A game between two seats, written into a record as it goes.
///
/// The *live* node is where play stands and the *cursor* is where the player is looking. Play makes
/// its line the record's main line, and keeps the record's names and result up to date.
///
/// ```
/// use gomoku_rules::game::{Action, Game, Opening, Seat};
/// use gomoku_rules::{Color, Rule, Size};
///
/// let mut game = Game::new(Size::TOURNAMENT, Rule::Standard, Opening::SwapFirst, Seat::One)?;
/// game.act(Seat::One, Action::Stone("h8".parse()?))?;
/// game.act(Seat::Two, Action::Choose(Color::Black))?;
/// assert_eq!(game.seat_to_act(), Some(Seat::One));
/// assert_eq!(game.color_of(Seat::One), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) record: Record,
    /// The opening rule that governs play from `start`.
    pub(super) opening: Opening,
    pub(super) start: NodeId,
    pub(super) live: NodeId,
    pub(super) cursor: NodeId,
    pub(super) position: Position,
    pub(super) state: State,
    /// Each action since `start`, with the state before it.
    pub(super) history: Vec<(Played, State)>,
    /// Actions to redo, the next one last.
    pub(super) undone: Vec<(Seat, Action)>,
}

impl Game {
    /// A record to look at or go on with, standing at the end of its main line with its result.
    /// Seat one holds Black.
    pub fn from_record(record: Record) -> Self {
        let end = record.line_end(NodeId::ROOT);
        let mut game = Self::begin(record, end, Opening::Free, Seat::One);
        game.state.verdict = game.record.info.result;
        game
    }

    pub(super) fn begin(record: Record, start: NodeId, opening: Opening, black: Seat) -> Self {
        Self {
            position: record.position_at(start),
            state: State::new(opening, record.size().centre(), black),
            record,
            opening,
            start,
            live: start,
            cursor: start,
            history: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The node where play stands.
    pub fn live(&self) -> NodeId {
        self.live
    }

    /// The board where play stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The opening rule that governs play. It is free in a game taken up from a position.
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// Who must decide what; `None` once the game is over.
    pub fn step(&self) -> Option<AwaitedTurn> {
        self.state.step(&self.position)
    }

    pub fn seat_to_act(&self) -> Option<Seat> {
        self.step().map(|step| step.seat)
    }

    /// How the game ended, if it has. A winning row is in the position's outcome.
    pub fn result(&self) -> Option<GameResult> {
        self.state.result(&self.position)
    }

    /// The seat that won, if one has.
    pub fn winner(&self) -> Option<Seat> {
        Some(self.seat_of(self.result()?.winner?))
    }

    /// The seat that holds a colour now.
    pub fn seat_of(&self, color: Color) -> Seat {
        self.state.seat_of(color)
    }

    /// The colour that a seat holds now.
    pub fn color_of(&self, seat: Seat) -> Color {
        self.state.color_of(seat)
    }

    /// Whether no swap is still to come.
    pub fn colors_settled(&self) -> bool {
        !self.state.script.iter().any(|phase| phase.may_swap())
    }

    /// The fifth moves on offer.
    pub fn offers(&self) -> &[Point] {
        &self.state.offers
    }

    /// How many fifth moves are to be offered; 0 until that is decided.
    pub fn offer_count(&self) -> u8 {
        self.state.offer_count
    }

    /// The seat whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.state.draw_offer.filter(|_| self.result().is_none())
    }

    /// Which of Renju's 26 openings the game began with.
    pub fn named_opening(&self) -> Option<&'static NamedOpening> {
        NamedOpening::of(&self.position)
    }

    /// What a click on a point means at this step: a stone, an offer, or keeping an offer.
    pub fn action_at(&self, point: Point) -> Action {
        match self.step().map(|step| step.task) {
            Some(Task::Offer { .. }) => Action::Offer(point),
            Some(Task::Keep) => Action::Keep(point),
            _ => Action::Stone(point),
        }
    }

    /// Every point that the seat to act may pick.
    pub fn allowed_points(&self) -> impl Iterator<Item = Point> {
        let seat = self.seat_to_act();
        self.position.empty_points().filter(move |&point| {
            seat.is_some_and(|seat| self.check(seat, self.action_at(point)).is_ok())
        })
    }

    /// Whether a seat may do this now.
    ///
    /// # Errors
    /// Returns why it may not.
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.state.check(&self.position, seat, action)
    }

    /// Does something for a seat. The cursor follows if it was on the live node.
    ///
    /// # Errors
    /// Returns why the action is not allowed, leaving the game as it was.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let names = self.seat_names();
        self.apply(seat, action)?;
        self.undone.clear();
        self.write_up(names);
        Ok(())
    }

    pub(super) fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let before = self.state.clone();
        let mut added_node = false;
        if let Some(played) = self.state.advance(&self.position, seat, action) {
            self.position.replay(played)?;
            let known = self.continuation(played);
            added_node = known.is_none();
            let node = known.unwrap_or_else(|| self.record.append(self.live, Some(played)));
            if self.cursor == self.live {
                self.cursor = node;
            }
            self.live = node;
        }
        let played = Played {
            seat,
            action,
            added_node,
        };
        self.history.push((played, before));
        Ok(())
    }

    /// The live node's child that makes this move and changes nothing else.
    fn continuation(&self, played: Move) -> Option<NodeId> {
        let record = &self.record;
        record.children(self.live).find(|&child| {
            record.move_at(child) == Some(played) && record.notes(child).setup.is_none()
        })
    }

    /// The name of a seat's player, as the record has it.
    pub fn name(&self, seat: Seat) -> &str {
        match self.color_of(seat) {
            Color::Black => &self.record.info.black,
            Color::White => &self.record.info.white,
        }
    }

    /// Names a seat's player. The name follows the seat through swaps.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        name.clone_into(match self.color_of(seat) {
            Color::Black => &mut self.record.info.black,
            Color::White => &mut self.record.info.white,
        });
    }

    pub(super) fn seat_names(&self) -> [String; 2] {
        Seat::BOTH.map(|seat| self.name(seat).to_owned())
    }

    /// Makes the record tell of the game as it now stands.
    pub(super) fn write_up(&mut self, names: [String; 2]) {
        for seat in Seat::BOTH {
            self.set_name(seat, &names[seat.index()]);
        }
        self.write_choices();
        self.record.promote(self.live);
        self.record.info.result = self.result();
    }
}
