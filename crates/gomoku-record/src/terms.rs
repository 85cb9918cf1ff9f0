//! Rules, results and marks, as files name them.

use gomoku_core::game::Opening;
use gomoku_core::record::{Cause, GameResult, Mark};
use gomoku_core::{Color, Rule};

/// Earlier words win: the later ones only imply their rule.
const RULE_WORDS: &[(&str, Rule)] = &[
    ("freestyle", Rule::Freestyle),
    ("renju", Rule::Renju),
    ("exactcaro", Rule::ExactCaro),
    ("caro", Rule::Caro),
    ("standard", Rule::Standard),
    ("soosyrv", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("sakata", Rule::Renju),
    ("连珠", Rule::Renju),
    ("連珠", Rule::Renju),
    ("有禁", Rule::Renju),
];

const OPENING_WORDS: &[(&str, Opening)] = &[
    ("soosyrv8", Opening::Soosyrv8),
    ("taraguchi10", Opening::Taraguchi10),
    ("swap2", Opening::Swap2),
    ("swapfirst", Opening::SwapFirst),
    ("longpro", Opening::LongPro),
];

/// The causes that SGF's `RE` has no letter for, by their names in our own property.
/// SGF's properties for marks.
pub(crate) const MARK_NAMES: &[(&str, Mark)] = &[
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
    ("MA", Mark::Cross),
];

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

fn squeezed(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

fn find<T: Copy>(words: &[(&str, T)], text: &str) -> Option<T> {
    let text = squeezed(text);
    Some(words.iter().find(|(word, _)| text.contains(word))?.1)
}

/// The rule that a name, or a number as in `INFO rule`, speaks of.
pub(crate) fn rule(text: &str) -> Option<Rule> {
    match squeezed(text).as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" | "5" | "rif" => Some(Rule::Renju),
        "8" | "9" => Some(Rule::Caro),
        _ => rule_in_words(text),
    }
}

pub(crate) fn rule_in_words(text: &str) -> Option<Rule> {
    find(RULE_WORDS, text)
}

pub(crate) fn opening(text: &str) -> Opening {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    let opening = find(OPENING_WORDS, text).or_else(|| words.find_map(Opening::from_name));
    opening.unwrap_or_default()
}

pub(crate) fn rule_text(rule: Rule, opening: Opening) -> String {
    match opening {
        Opening::Free => rule.to_string(),
        _ => format!("{rule}, {opening}"),
    }
}

/// A result whose cause is not stated.
pub(crate) fn bare_result(winner: Option<Color>) -> GameResult {
    let cause = Cause::Unknown;
    GameResult { winner, cause }
}

/// What SGF's `RE` says.
pub(crate) fn result(text: &str) -> Option<GameResult> {
    let text = text.trim().to_uppercase();
    let (side, how) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match side.trim() {
        "B" | "BLACK" | "1-0" | "黑胜" | "黑勝" => Color::Black,
        "W" | "WHITE" | "0-1" | "白胜" | "白勝" => Color::White,
        "0" | "D" | "DRAW" | "1/2-1/2" | "和棋" | "平局" => return Some(bare_result(None)),
        _ => return None,
    };
    let cause = match how.trim() {
        "R" | "RESIGN" => Cause::Resignation,
        "T" | "TIME" => Cause::Time,
        "F" | "FORFEIT" => Cause::Forfeit,
        _ => Cause::Unknown,
    };
    let winner = Some(winner);
    Some(GameResult { winner, cause })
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
