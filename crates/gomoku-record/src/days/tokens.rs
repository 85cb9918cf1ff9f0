//! The years, months and other numbers of a date, without its weekday, its time and its place.

use crate::terms::plain_form;

/// Of a longer text, the rest is no date.
const LONGEST: usize = 400;

/// A month's English and Russian names, which count when cut to three letters or more.
const MONTHS: [&str; 12] = [
    "january январь января",
    "february февраль февраля",
    "march март марта",
    "april апрель апреля",
    "may май мая",
    "june июнь июня",
    "july июль июля",
    "august август августа",
    "september сентябрь сентября",
    "october октябрь октября",
    "november ноябрь ноября",
    "december декабрь декабря",
];
const ROMAN: [&str; 12] = [
    "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii",
];
/// The year before each era's first.
const ERAS: [(&str, u32); 5] = [
    ("令和", 2018),
    ("平成", 1988),
    ("昭和", 1925),
    ("民国", 1911),
    ("民國", 1911),
];
/// What may follow a number, or stand between a day and its month, and says nothing.
const FILLERS: &str = "st nd rd th of the г год года го е 年 月 日 号 號 년 월 일";
const LINKS: &str = "to through till until and по до и 至 到 から";
/// A number after these words, or before the next, counts something else.
const COUNTED: &str = "round game r g no table board day тур партия 第";
const COUNTERS: &str = "轮輪局届屆回时時点點分秒시분";

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Year,
    /// Named, or marked as in `8月`.
    Month,
    Number,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    pub value: u32,
    gap: Gap,
}

/// What stands before a token.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Mark(char),
    /// Words or marks that make a range or a list.
    Link,
    Words,
}

impl Token {
    /// The mark that may join it to the number before, as in `2019-08`.
    pub fn mark(&self) -> Option<char> {
        match self.gap {
            Gap::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    /// Whether it may go on with a range or a list.
    pub fn is_linked(&self) -> bool {
        matches!(self.gap, Gap::Link | Gap::Mark('-' | '/'))
    }

    pub fn is_near(&self) -> bool {
        self.gap != Gap::Words
    }
}

pub fn of(text: &str) -> Vec<Token> {
    let plain: String = text.chars().take(LONGEST).map(plain_form).collect();
    let plain = with_digits(&plain.to_lowercase().replace("元年", "1年"));
    let (mut tokens, mut gap) = (Vec::new(), String::new());
    let mut rest = plain.as_str();
    while let Some(first) = rest.chars().next() {
        let is_alike = |c: char| match first {
            '0'..='9' => c.is_ascii_digit(),
            _ => is_letter(first) && is_letter(c),
        };
        let length = rest.find(|c| !is_alike(c)).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(length.max(first.len_utf8()));
        rest = after;
        if is_time(piece, after, &tokens, &gap) {
            rest = after_time(after);
            continue;
        }
        let found = match first {
            '0'..='9' => numbers(piece, &gap, after),
            _ => Vec::from_iter(month(piece, &gap, after).map(|month| (TokenKind::Month, month))),
        };
        if found.is_empty() {
            gap += piece;
        }
        for (index, (kind, value)) in found.into_iter().enumerate() {
            let gap = match index {
                0 => Gap::of(&std::mem::take(&mut gap)),
                _ => Gap::Mark('_'),
            };
            tokens.push(Token { kind, value, gap });
        }
    }
    tokens
}

/// A letter of a script that puts spaces between its words.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{1100}'
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether digits are the hour of `10:30`, or of `10_30_00` after a date.
fn is_time(piece: &str, after: &str, tokens: &[Token], gap: &str) -> bool {
    let has_minutes = |mark| {
        let minutes = after.strip_prefix(mark);
        minutes.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let follows_date = tokens.len() == 3 && gap.ends_with([' ', 't']);
    let is_hour = piece.len() <= 2 && piece.starts_with(|c: char| c.is_ascii_digit());
    is_hour && (has_minutes(':') || follows_date && has_minutes('_'))
}

/// Skips minutes, seconds and a zone such as `+0800`.
fn after_time(text: &str) -> &str {
    let is_clock = |c: char| c.is_ascii_digit() || ":._".contains(c);
    let rest = text.trim_start_matches(is_clock);
    let zone = rest
        .trim_start()
        .strip_prefix(['+', '-'])
        .unwrap_or_default();
    let (digits, after) = zone.split_at(zone.find(|c| !is_clock(c)).unwrap_or(zone.len()));
    let is_zone = digits.len() == 4 && digits.starts_with(['0', '1']);
    if is_zone && !after.starts_with(['-', '/']) {
        after
    } else {
        rest
    }
}

fn numbers(digits: &str, gap: &str, after: &str) -> Vec<(TokenKind, u32)> {
    let is_year = |year: &u32| (1000..=2999).contains(year);
    let part = |range| digits.get(range).and_then(|part: &str| part.parse().ok());
    let (before, after) = (gap.trim_end_matches([' ', '.', '#']), after.trim_start());
    let last_word = before.rsplit(|c| !is_letter(c)).next().unwrap_or_default();
    let era = ERAS.iter().find(|(era, _)| before.ends_with(era));
    let is_count = is_among(COUNTED, last_word)
        || before.ends_with('第')
        || after.starts_with(|c| COUNTERS.contains(c));
    match (digits.len(), part(0..digits.len().min(4)), era) {
        (1..=3, Some(year), Some((_, start))) => vec![(TokenKind::Year, start + year)],
        (4, Some(year), _) if is_year(&year) => vec![(TokenKind::Year, year)],
        (1 | 2, Some(month), _) if after.starts_with(['月', '월']) => {
            vec![(TokenKind::Month, month)]
        }
        (1 | 2, Some(number), _) if !is_count => vec![(TokenKind::Number, number)],
        (8 | 12 | 14, Some(year), _) if is_year(&year) => {
            let rest = [4..6, 6..8].map(|range| (TokenKind::Number, part(range).unwrap_or(0)));
            [(TokenKind::Year, year)].into_iter().chain(rest).collect()
        }
        _ => Vec::new(),
    }
}

fn month(word: &str, gap: &str, after: &str) -> Option<u32> {
    let starts = |names: &&str| names.split(' ').any(|name| name.starts_with(word));
    let named = MONTHS
        .iter()
        .position(|names| word.chars().count() >= 3 && starts(names));
    // As in `14.VIII.2019`.
    let is_dotted = gap.trim() == "." && after.starts_with('.');
    let roman = || ROMAN.iter().position(|&name| is_dotted && name == word);
    Some(named.or_else(roman)? as u32 + 1)
}

/// Writes Chinese numerals as digits: `二〇一九` as 2019, and `二十四` as 24.
fn with_digits(text: &str) -> String {
    let digit = |c: char| {
        let place = "〇一二三四五六七八九"
            .chars()
            .position(|numeral| numeral == c);
        place.or("零○".contains(c).then_some(0))
    };
    let is_numeral = |c: char| c == '十' || digit(c).is_some();
    let chars = Vec::from_iter(text.chars());
    let mut runs = chars
        .chunk_by(|&a, &b| is_numeral(a) == is_numeral(b))
        .peekable();
    let mut plain = String::new();
    while let Some(run) = runs.next() {
        let is_marked = runs
            .peek()
            .is_some_and(|next| "年月日号號".contains(next[0]));
        if !is_numeral(run[0]) || !is_marked {
            plain.extend(run);
            continue;
        }
        for (at, &c) in run.iter().enumerate() {
            match digit(c) {
                Some(digit) => plain += &digit.to_string(),
                None => {
                    plain.extend((at == 0).then_some('1'));
                    plain.extend((at + 1 == run.len()).then_some('0'));
                }
            }
        }
    }
    plain
}

impl Gap {
    fn of(text: &str) -> Self {
        let mut rest = text.to_owned();
        let mut is_link = false;
        for word in text.split(|c: char| !c.is_alphanumeric()) {
            // Chinese and Japanese words touch: `日至`.
            let word = word.trim_start_matches(['年', '月', '日', '号', '號']);
            is_link |= is_among(LINKS, word);
            if !(word.is_empty() || is_among(LINKS, word) || is_among(FILLERS, word)) {
                return Self::Words;
            }
        }
        rest.retain(|c| !c.is_alphanumeric());
        match rest.trim() {
            _ if is_link => Self::Link,
            "" => Self::Mark(' '),
            "." => Self::Mark('.'),
            "_" => Self::Mark('_'),
            "/" => Self::Mark('/'),
            "-" if rest.len() == 1 => Self::Mark('-'),
            marks if marks.contains(['(', '[', '?']) => Self::Words,
            _ => Self::Link,
        }
    }
}
