//! Rules, results and marks, as files name them.

use gomoku_core::game::Opening;
use gomoku_core::record::{Cause, GameResult, Mark, Record};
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
    ("无禁", Rule::Freestyle),
    ("無禁", Rule::Freestyle),
];

const OPENING_WORDS: &[(&str, Opening)] = &[
    ("soosyrv8", Opening::Soosyrv8),
    ("taraguchi10", Opening::Taraguchi10),
    ("yamaguchi", Opening::Yamaguchi),
    ("swap2", Opening::Swap2),
    ("swapfirst", Opening::SwapFirst),
    ("longpro", Opening::LongPro),
];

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
    "0", "d", "draw", "1/2-1/2", "½-½", "0.5-0.5", "和棋", "和局", "平局",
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
        "8" => Some(Rule::Caro),
        "9" => Some(Rule::ExactCaro),
        _ => rule_in_words(text),
    }
}

pub(crate) fn rule_in_words(text: &str) -> Option<Rule> {
    find(RULE_WORDS, text)
}

/// Gomocup's Caro league plays Exact Caro.
pub(crate) fn league_rule(name: &str) -> Option<Rule> {
    match rule_in_words(name)? {
        Rule::Caro => Some(Rule::ExactCaro),
        rule => Some(rule),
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

pub(crate) fn opening(text: &str) -> Opening {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    let opening = find(OPENING_WORDS, text).or_else(|| words.find_map(Opening::from_name));
    opening.unwrap_or_default()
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
    let text = text.trim().to_lowercase();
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
