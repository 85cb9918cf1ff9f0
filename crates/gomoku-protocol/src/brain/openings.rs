//! Swap2 and Soosyrv-8, as Gomocup and Yixin-Board ask for them.

use std::io::Write;
use std::time::Duration;

use gomoku_core::Limits;
use gomoku_rules::game::{Action, Game, Opening, Seat, distinct_offers};
use gomoku_rules::{Color, Point, Size};

use super::Brain;
use super::stones::Stones;
use crate::command::{Refusal, SoosyrvStep, Swap2Step};

/// Board programs give hours for analysis. Stopped early, a search for balance has no answer.
const LONGEST_OPENING_STEP: Duration = Duration::from_secs(10);

/// The limits of a request from a board program that takes many searches.
pub fn for_opening(limits: Limits) -> Limits {
    limits.and(Limits::time(LONGEST_OPENING_STEP))
}

impl<W: Write> Brain<W> {
    pub(super) fn swap2_board(&mut self, stones: Stones) -> Result<String, Refusal> {
        let mut game = self.swap2_game(&stones)?;
        // An answer takes two searches at most: a choice, and a stone.
        let searches = if stones.points().len() == 0 { 1 } else { 2 };
        let limits = self.ready(&[]).divided(searches);
        let points = points_of(&self.decide(&mut game, usize::MAX, &limits)?);
        let reply = self.play(stones, &points);
        Ok(if points.is_empty() {
            "SWAP".to_owned()
        } else {
            reply
        })
    }

    pub(super) fn swap2_step(
        &mut self,
        step: Swap2Step,
        stones: Stones,
    ) -> Result<String, Refusal> {
        let (stones, choice) = match step {
            Swap2Step::Propose => (Stones::new(stones.size), ""),
            Swap2Step::ChooseAtThree => (with_count(stones, 3)?, "SWAP1"),
            Swap2Step::ChooseAtFive => (with_count(stones, 5)?, "SWAP2"),
        };
        let mut game = self.swap2_game(&stones)?;
        let limits = for_opening(self.ready(&[])).divided(2);
        let mut actions = self.decide(&mut game, 1, &limits)?;
        // After a choice of White, Yixin-Board asks for the move itself.
        let lines = if let [Action::Choose(color)] = actions[..] {
            vec![format!("{choice} {}", yes_or_no(color == Color::Black))]
        } else {
            actions.extend(self.decide(&mut game, 2, &limits)?);
            numbered_moves(&stones, &points_of(&actions))
        };
        self.play(stones, &points_of(&actions));
        Ok(messages("SWAP2", &lines))
    }

    /// `offers` are the fifth moves to keep one of.
    pub(super) fn soosyrv_step(
        &mut self,
        step: SoosyrvStep,
        stones: Stones,
        offers: &[Point],
    ) -> Result<String, Refusal> {
        let (mut game, size) = (self.soosyrv_game(step, &stones, offers)?, stones.size);
        let limits = for_opening(self.ready(&[]));
        let (most, limits) = match step {
            SoosyrvStep::Propose => (3, limits),
            SoosyrvStep::PlayFourth => (2, limits.divided(2)),
            SoosyrvStep::Offer(count) => (count.into(), limits),
            _ => (1, limits),
        };
        let actions = self.decide(&mut game, most, &limits)?;
        let mut points = points_of(&actions);
        let lines = match (step, &actions[..]) {
            (SoosyrvStep::ChooseAtThree, &[Action::Choose(color)]) => {
                vec![format!("SWAP1 {}", yes_or_no(color == Color::Black))]
            }
            (_, &[Action::Choose(color)]) => {
                vec![format!("SWAP2 {}", yes_or_no(color == Color::White))]
            }
            (_, &[Action::Stone(point), Action::NameCount(count)]) => {
                vec![format!("MOVE4 {} {count}", spaced(size, point))]
            }
            (_, &[Action::Keep(point)]) => vec![format!("MOVE5C {}", spaced(size, point))],
            (SoosyrvStep::Offer(_), _) => {
                let offers = points.drain(..).map(|point| spaced(size, point));
                let words = ["REFRESH".to_owned()].into_iter().chain(offers);
                let words = words.chain(["DONE".to_owned()]);
                words.map(|word| format!("MOVE5 {word}")).collect()
            }
            _ => numbered_moves(&stones, &points),
        };
        self.play(stones, &points);
        Ok(messages("SOOSORV", &lines))
    }

    fn swap2_game(&self, stones: &Stones) -> Result<Game, Refusal> {
        let mut actions: Vec<_> = stones.points().map(Action::Stone).collect();
        match actions.len() {
            0 | 3 => {}
            5 => actions.insert(3, Action::PlaceTwo),
            given => {
                return Err(Refusal::because(format!(
                    "Swap2 has a choice at 0, 3 or 5 stones, not {given}"
                )));
            }
        }
        self.game(stones.size, Opening::Swap2, actions)
    }

    /// The game up to `step`. Who has swapped does not matter, so nobody has.
    fn soosyrv_game(
        &self,
        step: SoosyrvStep,
        stones: &Stones,
        offers: &[Point],
    ) -> Result<Game, Refusal> {
        // Yixin-Board lets a person offer mirror images, which are as good as each other.
        let position = stones.position(self.settings.rule()?)?;
        let distinct = distinct_offers(&position, offers.iter().copied());
        let (needed, after) = match step {
            SoosyrvStep::Propose => (0, vec![]),
            SoosyrvStep::ChooseAtThree | SoosyrvStep::PlayFourth => (3, vec![]),
            SoosyrvStep::ChooseAtFour(count) => (4, vec![Action::NameCount(count)]),
            SoosyrvStep::Offer(count) => (4, before_offers(count)),
            SoosyrvStep::Keep => (
                4,
                before_offers(distinct.len().try_into().unwrap_or(u8::MAX)),
            ),
        };
        let stones = with_count(stones.clone(), needed)?;
        let mut actions: Vec<_> = stones.points().map(Action::Stone).collect();
        if !matches!(step, SoosyrvStep::Propose | SoosyrvStep::ChooseAtThree) {
            actions.insert(3, Action::Choose(Color::White));
        }
        actions.extend(after);
        actions.extend(distinct.into_iter().map(Action::Offer));
        self.game(stones.size, Opening::Soosyrv8, actions)
    }

    fn game(&self, size: Size, opening: Opening, actions: Vec<Action>) -> Result<Game, Refusal> {
        let game = Game::new(size, self.settings.rule()?, opening, Seat::One);
        let mut game = game.map_err(Refusal::because)?;
        for action in actions {
            let seat = game.seat_to_act().unwrap_or(Seat::One);
            game.act(seat, action).map_err(Refusal::because)?;
        }
        Ok(game)
    }

    /// Acts for the seat whose turn it is until that ends, at most `most` times.
    fn decide(
        &mut self,
        game: &mut Game,
        most: usize,
        limits: &Limits,
    ) -> Result<Vec<Action>, Refusal> {
        let (seat, mut actions) = (game.seat_to_act().unwrap_or(Seat::One), Vec::new());
        while actions.len() < most
            && game.seat_to_act() == Some(seat)
            && let Some(action) = self.engine.decide(game, self.level, limits)
        {
            game.act(seat, action).map_err(Refusal::because)?;
            actions.push(action);
        }
        Ok(actions)
    }
}

fn before_offers(count: u8) -> Vec<Action> {
    vec![Action::NameCount(count), Action::Choose(Color::Black)]
}

fn with_count(stones: Stones, needed: usize) -> Result<Stones, Refusal> {
    let given = stones.points().len();
    if given != needed {
        return Err(Refusal::because(format!(
            "this step comes at {needed} stones, not {given}"
        )));
    }
    Ok(stones)
}

fn points_of(actions: &[Action]) -> Vec<Point> {
    actions.iter().filter_map(|action| action.point()).collect()
}

fn yes_or_no(yes: bool) -> &'static str {
    if yes { "YES" } else { "NO" }
}

/// Yixin-Board calls these two numbers y and x, as it does in every other command.
fn spaced(size: Size, point: Point) -> String {
    let (x, y) = size.offset_from_top(point);
    format!("{x} {y}")
}

fn numbered_moves(before: &Stones, points: &[Point]) -> Vec<String> {
    let numbers = before.points().len() + 1..;
    let line = |(number, &point)| format!("MOVE{number} {}", spaced(before.size, point));
    numbers.zip(points).map(line).collect()
}

fn messages(opening: &str, lines: &[String]) -> String {
    let messages = lines.iter().map(|line| format!("MESSAGE {opening} {line}"));
    messages.collect::<Vec<_>>().join("\n")
}
