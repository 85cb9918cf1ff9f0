//! The names of rules and opening rules. They match whole words, and heed a `no` or a `without`.

use gomoku_rules::Rule;
use gomoku_rules::game::Opening;

/// Of a longer text, the rest names no rule.
const LONGEST: usize = 200;

/// Earlier names win: the later ones only imply their rule. A name may be written in parts, as
/// `free-style` is.
const RULES: &[(&str, Rule)] = &[
    ("freestyle 自由规则 自由規則", Rule::Freestyle),
    ("renju 连珠 連珠 рэндзю рендзю 렌주", Rule::Renju),
    ("exactcaro", Rule::ExactCaro),
    ("caro", Rule::Caro),
    ("standard 标准 標準", Rule::Standard),
    (
        "soosyrv soosõrv soosorv taraguchi yamaguchi tarannikov sakata 山口 索索夫",
        Rule::Renju,
    ),
];

const OPENINGS: &[(&str, Opening)] = &[
    ("soosyrv8 soosõrv8 soosorv8", Opening::Soosyrv8),
    ("taraguchi10", Opening::Taraguchi10),
    ("yamaguchi 山口", Opening::Yamaguchi),
    ("swap2", Opening::Swap2),
    (
        "swapfirst swap1 swapafterfirst 一手交换 一手交換",
        Opening::SwapFirst,
    ),
    ("longpro", Opening::LongPro),
    ("evenstart", Opening::Even),
    ("pro", Opening::Pro),
    ("swap", Opening::Swap),
    ("rif", Opening::Rif),
];

const FOULS: &str = "foul fouls forbidden forbiddens forbid ban bans banned prohibited restriction \
    restrictions 禁手 禁じ手 禁 фолов фолами фолы";
/// Single fouls. A rule that lacks only some of them is none of ours.
const SOME_FOULS: &str = "double doublethree doublefour three threes 33 44 三三 四四";
const OVERLINES: &str = "overline overlines 长连 長連";
const EXACTLY_FIVE: &str = "exactlyfive exactly5 exactfive exact5";

const NO_BEFORE: &str = "no non not without без не 无 無 没 沒 不 非";
const NO_AFTER: &str = "off disabled none false なし 無し";
/// What may stand between a negation and what it negates.
const FILLERS: &str = "a any the black s 有 带 帶 设 設 含 是";

/// A text in lower case, parted wherever letters, digits and capitals change. Each Chinese or
/// Japanese character is a word.
struct Words(Vec<String>);

impl Words {
    fn of(text: &str) -> Self {
        let chars = Vec::from_iter(text.chars().take(LONGEST));
        let is_spaced = |c: char| c.is_alphabetic() && c < '\u{2e80}';
        let is_one_word = |&a: &char, &b: &char| {
            let starts_another = a.is_lowercase() && b.is_uppercase();
            a.is_ascii_digit() && b.is_ascii_digit()
                || is_spaced(a) && is_spaced(b) && !starts_another
        };
        let words = chars
            .chunk_by(is_one_word)
            .filter(|word| word[0].is_alphanumeric());
        Self(
            words
                .map(|word| String::from_iter(word).to_lowercase())
                .collect(),
        )
    }

    /// Where one of the names ends, if it starts at this word.
    fn end_of(&self, names: &str, start: usize) -> Option<usize> {
        names.split(' ').find_map(|mut name| {
            for (at, word) in self.0.iter().enumerate().skip(start) {
                name = name.strip_prefix(word.as_str())?;
                if name.is_empty() {
                    return Some(at + 1);
                }
            }
            None
        })
    }

    /// `Some(true)` if one of the names stands there, and `Some(false)` if it is negated.
    fn says(&self, names: &str) -> Option<bool> {
        (0..self.0.len()).find_map(|start| {
            let end = self.end_of(names, start)?;
            let is = |names, at| self.end_of(names, at).is_some();
            let before = (0..start).rfind(|&at| !is(FILLERS, at));
            let after = (end..self.0.len()).find(|&at| !is("move moves", at));
            let ends_in_no = after.is_some_and(|at| at + 1 == self.0.len() && is("no", at));
            let is_free = names == FOULS && after.is_some_and(|at| is("free", at));
            let is_negated = before.is_some_and(|at| is(NO_BEFORE, at))
                || after.is_some_and(|at| is(NO_AFTER, at));
            Some(!(is_negated || ends_in_no || is_free))
        })
    }

    fn first_of<T: Copy>(&self, table: &[(&str, T)]) -> Option<T> {
        let mut named = table
            .iter()
            .filter(|(names, _)| self.says(names) == Some(true));
        Some(named.next()?.1)
    }

    /// Whether it changes a rule in a way that we do not have.
    fn is_obscure(&self) -> bool {
        let is_negated = |names| self.says(names) == Some(false);
        is_negated(SOME_FOULS) || is_negated(OVERLINES) && self.says(FOULS).is_some()
    }
}

/// The rule that a name, or a number as in `INFO rule`, speaks of.
pub(crate) fn rule(text: &str) -> Option<Rule> {
    let text = text.trim();
    let numbered = text.parse().ok().and_then(Rule::from_gomocup);
    let federations = || (Words::of(text).0 == ["rif"]).then_some(Rule::Renju);
    (numbered.or_else(|| text.parse().ok()))
        .or_else(federations)
        .or_else(|| rule_in_words(text))
}

pub(crate) fn rule_in_words(text: &str) -> Option<Rule> {
    let words = Words::of(text);
    let is_exact = words.says(OVERLINES) == Some(false) || words.says(EXACTLY_FIVE) == Some(true);
    let without_fouls = if is_exact {
        Rule::Standard
    } else {
        Rule::Freestyle
    };
    match (words.first_of(RULES), words.says(FOULS)) {
        _ if words.is_obscure() => None,
        (Some(Rule::Caro | Rule::ExactCaro), Some(true)) => None,
        // `Overlines forbidden` is not Renju.
        (None, Some(true)) if words.says(OVERLINES).or(words.says(SOME_FOULS)).is_some() => None,
        (None | Some(Rule::Standard | Rule::Renju), Some(true)) => Some(Rule::Renju),
        (Some(Rule::Freestyle), Some(true)) => None,
        (None | Some(Rule::Renju), Some(false)) | (Some(Rule::Freestyle), _) => Some(without_fouls),
        (Some(Rule::Caro), _) if is_exact => Some(Rule::ExactCaro),
        (None, None) => is_exact.then_some(Rule::Standard),
        (named, _) => named,
    }
}

/// Gomocup's Caro league plays Exact Caro.
pub(crate) fn league_rule(name: &str) -> Option<Rule> {
    match rule_in_words(name)? {
        Rule::Caro => Some(Rule::ExactCaro),
        rule => Some(rule),
    }
}

pub(crate) fn opening(text: &str) -> Opening {
    let words = Words::of(text);
    match words.first_of(OPENINGS) {
        // `No Swap2` does not mean `Swap`.
        Some(Opening::Swap) if words.says("swap2") == Some(false) => Opening::Free,
        opening => opening.unwrap_or_default(),
    }
}

/// Whether a text names an opening rule, and does not try to name a rule.
pub(crate) fn is_only_opening(text: &str) -> bool {
    let words = Words::of(text);
    let speaks_of_rule = RULES.iter().any(|(names, _)| words.says(names).is_some());
    opening(text) != Opening::Free && !speaks_of_rule && words.says(FOULS).is_none()
}
