//! The text that goes to an engine, and what its lines mean.

use gomoku_core::{Color, Point, Position, Rule};

use super::TimeLimit;
use crate::coordinates;

/// The protocol's `time_left` for a game without a clock.
const UNLIMITED: u128 = i32::MAX as u128;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Said {
    Ok,
    Point(i32, i32),
    Suggest(i32, i32),
    /// An answer to `ABOUT` in the standard form, by the name in it.
    About(String),
    Error(String),
    Unknown(String),
    Other,
}

impl Said {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let reason = || if rest.is_empty() { word } else { rest }.to_owned();
        match word.trim_end_matches(':').to_ascii_uppercase().as_str() {
            "OK" if rest.is_empty() => Self::Ok,
            "ERROR" => Self::Error(reason()),
            "UNKNOWN" => Self::Unknown(reason()),
            "MESSAGE" | "DEBUG" | "INFO" => Self::Other,
            "SUGGEST" => point(rest).map_or(Self::Other, |(x, y)| Self::Suggest(x, y)),
            _ => point(line)
                .map(|(x, y)| Self::Point(x, y))
                .or_else(|| name(line).map(Self::About))
                .unwrap_or(Self::Other),
        }
    }
}

fn point(text: &str) -> Option<(i32, i32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

fn name(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("name=\"")?;
    Some(rest.split_once('"')?.0.trim().to_owned())
}

pub(super) fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 8,
        Rule::ExactCaro => 9,
        _ => 0,
    }
}

/// `time_left` comes last, because the other two reset some engines' clocks.
pub(super) fn time_settings(limit: TimeLimit) -> String {
    // Engines disagree on what a limit of 0 means.
    let millis = |time: std::time::Duration| time.as_millis().clamp(1, UNLIMITED);
    let (turn, left) = (millis(limit.turn), limit.left.map(millis));
    let (whole, left) = (left.unwrap_or(0), left.unwrap_or(UNLIMITED));
    format!("INFO timeout_turn {turn}\nINFO timeout_match {whole}\nINFO time_left {left}")
}

/// The command that lists the stones, with 1 for the mover's and 2 for the others.
pub(super) fn board(position: &Position) -> String {
    let mut text = "BOARD\n".to_owned();
    for point in playing_order(position) {
        text += &coordinates(position.size(), point);
        let own = position.stone_at(point) == Some(position.to_move());
        text += if own { ",1\n" } else { ",2\n" };
    }
    text + "DONE"
}

/// Black and White by turns, as far as both have stones: engines tell the colours by the order.
fn playing_order(position: &Position) -> Vec<Point> {
    let played = position.moves().iter().filter_map(|played| played.point());
    let played: Vec<_> = played.collect();
    let stones = position.stones().map(|(point, _)| point);
    let set_up = stones.filter(|point| !played.contains(point));
    let (black, white): (Vec<_>, Vec<_>) = set_up
        .chain(played.iter().copied())
        .partition(|&point| position.stone_at(point) == Some(Color::Black));
    let turns = 0..black.len().max(white.len());
    let pairs = turns.flat_map(|turn| [black.get(turn), white.get(turn)]);
    pairs.flatten().copied().collect()
}

#[cfg(test)]
mod tests {
    use gomoku_core::Size;

    use super::*;

    #[test]
    fn only_a_line_of_coordinates_is_a_move() {
        for line in ["7,8", "7, 8", "7 ,\t8"] {
            assert_eq!(Said::parse(line), Said::Point(7, 8), "{line}");
        }
        for line in [
            "DEBUG 7,8",
            "message 7,8",
            "7,8 9,9",
            "7,8,1",
            "depth 7,8",
            "7",
            "7,",
            "OK then",
        ] {
            assert_eq!(Said::parse(line), Said::Other, "{line}");
        }
    }

    #[test]
    fn set_up_stones_are_listed_by_turns() {
        let stones = [
            ("a1", Color::White),
            ("b1", Color::Black),
            ("c1", Color::Black),
        ];
        let stones = stones.map(|(point, color)| (point.parse().unwrap(), color));
        let position = Position::set_up(Size::MIN, Rule::Renju, stones, Color::White).unwrap();
        let expected = "BOARD\n1,4,2\n0,4,1\n2,4,2\nDONE";
        assert_eq!(board(&position), expected);
    }
}
