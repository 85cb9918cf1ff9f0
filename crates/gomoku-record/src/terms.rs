//! Rules, results and marks, as files name them.

use gomoku_rules::Color;
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, GameResult, Mark, Record, move_text};

pub(crate) use crate::rule_names::{is_only_opening, league_rule, opening, rule, rule_in_words};

/// A longer text is no result.
const LONGEST_RESULT: usize = 200;

/// SGF's properties for marks.
pub(crate) const MARK_NAMES: &[(&str, Mark)] = &[
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
    ("MA", Mark::Cross),
];

/// The causes that SGF's `RE` has no letter for, by their names in our own property.
pub(crate) const CAUSE_NAMES: &[(&str, Cause)] = &[
    ("five", Cause::Five),
    ("foul", Cause::Foul),
    ("full-board", Cause::FullBoard),
    ("agreement", Cause::Agreement),
    ("passes", Cause::Passes),
];

const CAUSE_LETTERS: &[(&str, Cause)] = &[
    ("R", Cause::Resignation),
    ("T", Cause::Time),
    ("F", Cause::Forfeit),
];

const DRAWS: &[&str] = &[
    "0", "d", "draw", "1/2-1/2", "½-½", "0.5-0.5", "和棋", "和局", "平局", "jigo",
];

/// What a colour can be said to do, whether it then wins, and the cause.
const VERBS: &[(&str, bool, Cause)] = &[
    ("wins", true, Cause::Unknown),
    ("win", true, Cause::Unknown),
    ("won", true, Cause::Unknown),
    ("获胜", true, Cause::Unknown),
    ("胜", true, Cause::Unknown),
    ("勝", true, Cause::Unknown),
    ("loses", false, Cause::Unknown),
    ("lost", false, Cause::Unknown),
    ("负", false, Cause::Unknown),
    ("resigns", false, Cause::Resignation),
    ("resigned", false, Cause::Resignation),
    ("认输", false, Cause::Resignation),
];

/// Joined files have byte-order marks in the middle, and web pages have zero-width spaces.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// As [`move_text::plain_form`], for dashes, quotes, brackets and blanks too.
pub(crate) fn plain_form(c: char) -> char {
    match c {
        '‐'..='―' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '【' => '[',
        '】' => ']',
        '〜' => '~',
        _ if is_blank(c) => ' ',
        _ => move_text::plain_form(c),
    }
}

/// The colour that a word in lower case names.
pub(crate) fn color(word: &str) -> Option<Color> {
    match word {
        "b" | "black" | "黑" | "黑方" | "黑棋" | "先手" => Some(Color::Black),
        "w" | "white" | "白" | "白方" | "白棋" | "后手" | "後手" => Some(Color::White),
        _ => None,
    }
}

/// What SGF's `RU` should say. It names no rule that is only assumed.
pub(crate) fn rule_text(record: &Record) -> String {
    let (rule, opening) = (record.rule(), record.info.opening);
    match (record.info.rule_assumed, opening) {
        (true, Opening::Free) => String::new(),
        (true, _) => opening.to_string(),
        (false, Opening::Free) => rule.to_string(),
        (false, _) => format!("{rule}, {opening}"),
    }
}

/// A result whose cause is not stated.
pub(crate) fn bare_result(winner: Option<Color>) -> GameResult {
    let cause = Cause::Unknown;
    GameResult { winner, cause }
}

/// What SGF's `RE` says, or a score, or words such as `White resigns`.
pub(crate) fn result(text: &str) -> Option<GameResult> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_RESULT)?;
    let text = text.to_lowercase();
    let (winner, cause) = match text.split_once('+') {
        Some((side, how)) => (color(side.trim())?, cause(how.trim())),
        None if DRAWS.contains(&&*text) => return Some(bare_result(None)),
        None if text == "1-0" || text == "1:0" => (Color::Black, Cause::Unknown),
        None if text == "0-1" || text == "0:1" => (Color::White, Cause::Unknown),
        None => (color(&text).map(|color| (color, Cause::Unknown))).or_else(|| verdict(&text))?,
    };
    let winner = Some(winner);
    Some(GameResult { winner, cause })
}

fn cause(how: &str) -> Cause {
    match how {
        "r" | "resign" | "by resignation" => Cause::Resignation,
        "t" | "time" | "on time" => Cause::Time,
        "f" | "forfeit" | "by forfeit" => Cause::Forfeit,
        _ => Cause::Unknown,
    }
}

fn verdict(text: &str) -> Option<(Color, Cause)> {
    VERBS.iter().find_map(|&(verb, wins, said)| {
        let (side, how) = text.split_once(verb)?;
        let (side, how) = (color(side.trim())?, how.trim());
        let cause = if how.is_empty() { said } else { cause(how) };
        let winner = if wins { side } else { side.opponent() };
        (how.is_empty() || cause != Cause::Unknown).then_some((winner, cause))
    })
}

pub(crate) fn result_text(result: GameResult) -> String {
    let how = name_of(CAUSE_LETTERS, result.cause).unwrap_or_default();
    match result.winner {
        Some(Color::Black) => format!("B+{how}"),
        Some(Color::White) => format!("W+{how}"),
        None => "0".to_owned(),
    }
}

pub(crate) fn name_of(names: &[(&'static str, Cause)], cause: Cause) -> Option<&'static str> {
    Some(names.iter().find(|(_, named)| *named == cause)?.0)
}
