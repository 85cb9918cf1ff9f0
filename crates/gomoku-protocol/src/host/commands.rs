//! The text of the commands that go to a hosted engine.

use std::time::Duration;

use gomoku_rules::{Color, Point, Position, Rule};

use super::TimeLimit;
use crate::{PASS, coordinates};

/// The protocol's `time_left` for a game without a clock.
const UNLIMITED: u128 = i32::MAX as u128;

pub(super) fn rule(rule: Rule) -> String {
    format!("INFO rule {}", rule.description().gomocup_numbers[0])
}

/// `time_left` comes last, because the two timeouts reset some engines' clocks.
pub(super) fn time_settings(limit: TimeLimit) -> String {
    // Engines disagree on what a limit of 0 means.
    let millis = |time: Duration| time.as_millis().clamp(1, UNLIMITED);
    let (total, left) = limit.clock.map_or((0, UNLIMITED), |clock| {
        (millis(clock.total), millis(clock.left))
    });
    let increment = match limit.clock {
        Some(clock) if !clock.increment.is_zero() => {
            format!("INFO time_increment {}\n", millis(clock.increment))
        }
        _ => String::new(),
    };
    let turn = millis(limit.turn);
    format!(
        "INFO timeout_turn {turn}\nINFO timeout_match {total}\n{increment}INFO time_left {left}"
    )
}

/// Whether the stones are as many of each colour as a game without passes would have.
pub(super) fn has_even_stones(position: &Position) -> bool {
    let is_black = |&(_, color): &(Point, Color)| color == Color::Black;
    let black = position.stones().filter(is_black).count();
    2 * black == position.stone_count() + usize::from(position.to_move() == Color::White)
}

/// The command that lists the stones, with 1 for the mover's and 2 for the others.
///
/// Engines take the first stone for Black's, and Rapfi moves for the side that does not own the
/// last, so the list begins with Black and ends with the opponent. Few engines read a pass: it is
/// written only with `reads_passes`, and only where no order of the stones will do.
pub(super) fn board(position: &Position, reads_passes: bool) -> String {
    let opponent = position.to_move().opponent();
    let mut list: Vec<_> = by_turns(position)
        .map(|(point, color)| (coordinates(position.size(), point), color))
        .collect();
    let pass = |color| (format!("{},{}", PASS.0, PASS.1), color);
    if reads_passes && list.first().is_none_or(|first| first.1 != Color::Black) {
        list.insert(0, pass(Color::Black));
    }
    match list.iter().rposition(|&(_, color)| color == opponent) {
        // Black's only stone must stay first, unless the rule treats the colours alike.
        Some(0) if list.len() > 1 && position.rule().description().has_fouls => {
            list.extend(reads_passes.then(|| pass(opponent)));
        }
        Some(index) => list[index..].rotate_left(1),
        None => list.extend(reads_passes.then(|| pass(opponent))),
    }
    let lines = list.iter().map(|(xy, color)| {
        let owner = if *color == opponent { 2 } else { 1 };
        format!("{xy},{owner}\n")
    });
    format!("BOARD\n{}DONE", lines.collect::<String>())
}

/// Black and White by turns as far as both have stones, each side's in the order played.
fn by_turns(position: &Position) -> impl Iterator<Item = (Point, Color)> {
    let played = position.moves().iter().filter_map(|played| played.point());
    let played: Vec<_> = played.collect();
    let mut stones: Vec<_> = position.stones().collect();
    stones.sort_by_cached_key(|&(point, _)| played.iter().position(|&other| other == point));
    let (black, white): (Vec<_>, Vec<_>) = stones.iter().partition(|stone| stone.1 == Color::Black);
    let turns = 0..black.len().max(white.len());
    let pairs = turns.flat_map(move |turn| [black.get(turn).copied(), white.get(turn).copied()]);
    pairs.flatten()
}
