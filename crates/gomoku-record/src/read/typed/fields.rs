//! The lines above typed moves that name a player, the date or the rule.

use gomoku_rules::Color;

use crate::terms;

/// The longest name of a field, in bytes, with room for spaces.
const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Black,
    White,
    Date,
    Event,
    Result,
    Rule,
    Size,
}

/// What a line such as `Black: Ann` states.
pub fn field(line: &str) -> Option<(Field, &str)> {
    let (name, value) = line.split_once([':', '：', '='])?;
    let name = Some(name).filter(|name| name.len() <= LONGEST_NAME)?;
    let name = name.trim().to_lowercase();
    let field = match (terms::color(&name), &*name) {
        (Some(Color::Black), _) => Field::Black,
        (Some(Color::White), _) => Field::White,
        (_, "date" | "日期" | "时间") => Field::Date,
        (_, "event" | "tournament" | "title" | "比赛" | "赛事") => Field::Event,
        (_, "result" | "结果") => Field::Result,
        (_, "rule" | "rules" | "规则") => Field::Rule,
        (_, "size" | "board size" | "棋盘") => Field::Size,
        _ => return None,
    };
    Some((field, value.trim()))
}

/// Parts `Ann, White: Bo`, which follows `Black:`, into the two names.
pub fn second_player(value: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ",;，；".contains(c);
    let (before, white) = value.split_once([':', '：'])?;
    let (black, label) = before.trim_end().rsplit_once(is_gap)?;
    let label = Some(label).filter(|label| label.len() <= LONGEST_NAME)?;
    let is_white = terms::color(&label.to_lowercase()) == Some(Color::White);
    is_white.then(|| (black.trim_end_matches(is_gap), white.trim()))
}

/// The names in `Ann vs Bo`. Black is named first.
pub fn opponents(line: &str) -> Option<(&str, &str)> {
    let mut words = [" vs ", " vs. ", " VS ", " v ", " 对 "].into_iter();
    let (black, white) = words.find_map(|word| line.split_once(word))?;
    let is_name = |name: &str| !name.contains(|c: char| c.is_numeric() || ":,(#".contains(c));
    (is_name(black) && is_name(white)).then(|| (black.trim(), white.trim()))
}
