//! One line of typed text as moves, numbers and results.

use gomoku_rules::record::GameResult;
use gomoku_rules::{Color, Move};

use crate::limits::{IN_A_ROW, ITEMS};
use crate::problem::excerpt;
use crate::terms::{self, plain_form};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1", "*"];
/// Words that stand among moves and say nothing.
const FILLERS: [&str; 7] = ["move", "moves", "putpos", "pos", "第", "手", "步"];
/// Endings that do not say who lost. They are kept as comments.
const BARE_ENDINGS: [&str; 7] = [
    "resign", "resigns", "resigned", "timeout", "认输", "認輸", "投了",
];

/// More than any board holds.
pub const MAX_STONES: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Number(u32),
    /// Whose the next move is.
    Color(Color),
    Move(Move),
    /// A letter and a number that no board has.
    OffBoard(u8, u8),
    /// Its place among the comments of its line, and later among those of its file.
    Comment(u32),
    End(Option<GameResult>),
}

/// A line's words, and those that are none of them.
#[derive(Default)]
pub struct Words<'a> {
    pub words: Vec<Word>,
    pub comments: Vec<&'a str>,
    /// The stones since a game last ended or began.
    stones: usize,
    /// How many are moves, even if off the board.
    pub moves: usize,
    pub first_unknown: Option<String>,
    pub unknowns: usize,
}

fn is_separator(c: char) -> bool {
    " ,;-_!?|/>→.…:)\"'[]".contains(c)
}

impl Word {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(_) | Self::OffBoard(..))
    }
}

impl<'a> Words<'a> {
    /// Stops soon after it is over a limit.
    pub fn of(line: &'a str) -> Self {
        let mut words = Self::default();
        let mut rest = line;
        while !rest.is_empty() && !words.is_over_limit() {
            let opens = |c| matches!(plain_form(c), '(' | '{' | '#');
            let (text, note) = rest.split_at(rest.find(opens).unwrap_or(rest.len()));
            words.read_text(text);
            rest = words.read_note(note);
        }
        words
    }

    fn is_over_limit(&self) -> bool {
        self.words.len() > IN_A_ROW || self.moves > ITEMS
    }

    pub fn is_clean(&self) -> bool {
        self.unknowns == 0
    }

    /// Reads a remark in brackets or after `#`, and returns what follows it.
    fn read_note(&mut self, text: &'a str) -> &'a str {
        let mut chars = text.chars();
        let close = match chars.next().map(plain_form) {
            Some('(') => Some(')'),
            Some('{') => Some('}'),
            _ => None,
        };
        let inside = chars.as_str();
        let split = match close {
            Some(close) => inside.split_once(|c| plain_form(c) == close),
            None => Some((inside, "")),
        };
        let Some((note, after)) = split else {
            self.unknown(text);
            return "";
        };
        match (note.trim(), note.trim().parse()) {
            (_, Ok(number)) => self.push(Word::Number(number)),
            ("", _) => {}
            (note, _) => self.push_comment(note),
        }
        after
    }

    fn read_text(&mut self, original: &'a str) {
        let mut plain = String::with_capacity(original.len());
        plain.extend(original.chars().map(plain_form));
        let (mut rest, mut after_space) = (plain.as_str(), true);
        let mut may_end = true;
        while let Some(first) = rest.chars().next() {
            let whole = |word: &str| {
                let after = rest.strip_prefix(word)?;
                let goes_on = after.starts_with(|c: char| c.is_alphanumeric() || c == '-');
                (after_space && !goes_on).then_some(after)
            };
            let mut results = RESULTS.into_iter();
            if let Some((word, after)) = results.find_map(|word| Some((word, whole(word)?))) {
                self.push(Word::End(terms::result(word)));
                rest = after;
            } else if let Some(after) = whole("--") {
                self.push_move(Word::Move(Move::Pass));
                rest = after;
            } else if is_separator(first) {
                after_space = first != '-';
                rest = &rest[first.len_utf8()..];
                continue;
            } else {
                let is_other = |c: char| is_separator(c) || c.is_ascii() != first.is_ascii();
                let (run, after) = rest.split_at(rest.find(is_other).unwrap_or(rest.len()));
                if !self.read_run(run, after) {
                    // Only the first unknown word can start the words that end a game.
                    if std::mem::take(&mut may_end) && self.read_ending(original, rest) {
                        return;
                    }
                    self.unknown(run);
                }
                rest = after;
            }
            after_space = false;
            if self.is_over_limit() {
                return;
            }
        }
    }

    /// Reads letters and digits that touch, and returns whether they were understood.
    fn read_run(&mut self, run: &str, after: &str) -> bool {
        if run.bytes().all(|byte| byte.is_ascii_digit()) {
            // `3... h8` repeats a number for White's move.
            if !after.starts_with("...") && !after.starts_with('…') {
                self.push(Word::Number(run.parse().unwrap_or(u32::MAX)));
            }
            return true;
        }
        if let Some(color) = terms::color(run) {
            let next = after.trim_start_matches(is_separator);
            let names_mover = first_move(next).is_some();
            if names_mover {
                self.push(Word::Color(color));
            }
            return names_mover;
        }
        let moves = || std::iter::successors(first_move(run), |(_, rest)| first_move(rest));
        let is_moves = (moves().take(ITEMS + 1).enumerate().last())
            .is_some_and(|(index, (_, rest))| rest.is_empty() || index == ITEMS);
        if is_moves {
            for (word, _) in moves() {
                self.push_move(word);
                if self.is_over_limit() {
                    break;
                }
            }
        }
        is_moves || FILLERS.contains(&run)
    }

    /// Reads words such as `White resigns`. `rest` is the end of `original`, in plain form.
    fn read_ending(&mut self, original: &'a str, rest: &str) -> bool {
        let words = rest.trim_end_matches(is_separator);
        // A colour's name alone is a column's heading, and one letter a slip.
        let says_enough = words.len() > 1 && terms::color(words).is_none();
        let result =
            terms::result(words).filter(|_| says_enough && !words.contains(char::is_numeric));
        if result.is_none() && !BARE_ENDINGS.contains(&words) {
            return false;
        }
        if result.is_none() {
            let start = original.char_indices().nth_back(rest.chars().count() - 1);
            let said = &original[start.map_or(0, |(at, _)| at)..];
            self.push_comment(said.trim());
        }
        self.push(Word::End(result));
        true
    }

    /// A game is cut before it has more stones than any board, so what follows them is not kept.
    fn push(&mut self, word: Word) {
        match word {
            Word::End(_) | Word::Number(1) => self.stones = 0,
            _ if self.stones > MAX_STONES => return,
            Word::Move(Move::Stone(_)) | Word::OffBoard(..) => self.stones += 1,
            _ => {}
        }
        self.words.push(word);
    }

    fn push_move(&mut self, word: Word) {
        self.push(word);
        self.moves += 1;
    }

    fn push_comment(&mut self, text: &'a str) {
        if self.stones <= MAX_STONES {
            self.push(Word::Comment(self.comments.len() as u32));
            self.comments.push(text);
        }
    }

    fn unknown(&mut self, text: &str) {
        self.first_unknown.get_or_insert_with(|| excerpt(text));
        self.unknowns += 1;
    }
}

/// The move that plain text starts with, and the rest.
fn first_move(text: &str) -> Option<(Word, &str)> {
    if let Some(rest) = text.strip_prefix("pass") {
        return Some((Word::Move(Move::Pass), rest));
    }
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let digits = text.bytes().skip(1).take(3).take_while(u8::is_ascii_digit);
    let (name, rest) = match digits.count() {
        digits @ 1..=2 => text.split_at(1 + digits),
        _ => return None,
    };
    let word = match name.parse() {
        Ok(point) => Word::Move(Move::Stone(point)),
        Err(_) => Word::OffBoard(letter, name[1..].parse().ok()?),
    };
    Some((word, rest))
}
