//! Move text: points in order, Black first, such as `h8i9g7` or `1. h8 i9 2. g7`.

use super::{Cause, GameResult};
use crate::{Color, Move, Size};

/// Text that is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveTextError {
    /// Something other than a move, a move number or a final result.
    #[error("line {line}: `{found}` is not a move: expected a point like h8, or pass")]
    Unexpected { line: usize, found: String },
    /// A letter and digits that no board has.
    #[error("move {number}, {found}, is off the board")]
    OffBoard { number: usize, found: String },
}

/// All that a move text says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveText {
    /// The moves before the first that no board has.
    pub moves: Vec<Move>,
    /// That move, such as `z9`.
    pub off_board: Option<String>,
    /// The final `1-0`, `0-1` or `1/2-1/2`.
    pub result: Option<GameResult>,
}

const RESULTS: [(&str, Option<Color>); 4] = [
    ("1-0", Some(Color::Black)),
    ("0-1", Some(Color::White)),
    ("1/2-1/2", None),
    ("½-½", None),
];

/// Reads moves.
///
/// # Errors
/// Fails on anything that is not a move, a separator, a move number or a final result.
pub fn parse(text: &str) -> Result<Vec<Move>, MoveTextError> {
    let text = scan(text)?;
    let number = text.moves.len() + 1;
    match text.off_board {
        Some(found) => Err(MoveTextError::OffBoard { number, found }),
        None => Ok(text.moves),
    }
}

/// Like [`parse`], but keeps the moves before one that is off every board.
///
/// # Errors
/// Fails on anything that is not a move, a separator, a move number or a final result.
pub fn scan(text: &str) -> Result<MoveText, MoveTextError> {
    let plain: String = text.chars().map(plain_form).collect();
    let (body, result) = split_result(&plain);
    let mut scanned = MoveText {
        result,
        ..MoveText::default()
    };
    for (index, line) in body.lines().enumerate() {
        for word in line.split(is_separator) {
            scanned.read_word(word).ok_or_else(|| {
                let (line, found) = (index + 1, word.chars().take(24).collect());
                MoveTextError::Unexpected { line, found }
            })?;
        }
    }
    Ok(scanned)
}

/// Writes moves with nothing between them: `h8i9g7`.
pub fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

/// `preferred` if it holds the moves, or else the smallest of 19, 20 and 22 that does.
pub fn fitting_size(moves: &[Move], preferred: Size) -> Size {
    let points = || moves.iter().filter_map(|played| played.point());
    let larger = [19, 20].into_iter().flat_map(Size::new);
    let mut sizes = std::iter::once(preferred).chain(larger);
    let fitting = sizes.find(|size| points().all(|point| size.contains(point)));
    fitting.unwrap_or(Size::MAX)
}

impl MoveText {
    fn read_word(&mut self, mut word: &str) -> Option<()> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        while let Some(first) = word.bytes().next() {
            if first.is_ascii_digit() {
                let rest = &word[digits(word)..];
                word = rest.trim_start_matches(['.', ')', ':']);
                if !word.is_empty() && word.len() == rest.len() {
                    return None;
                }
                continue;
            }
            let length = match first {
                _ if word.starts_with("pass") => 4,
                b'a'..=b'z' if (1..=2).contains(&digits(&word[1..])) => 1 + digits(&word[1..]),
                _ => return None,
            };
            self.push(&word[..length]);
            word = &word[length..];
        }
        Some(())
    }

    fn push(&mut self, token: &str) {
        match token {
            _ if self.off_board.is_some() => {}
            "pass" => self.moves.push(Move::Pass),
            _ => match token.parse() {
                Ok(point) => self.moves.push(Move::Stone(point)),
                Err(_) => self.off_board = Some(token.to_owned()),
            },
        }
    }
}

fn split_result(text: &str) -> (&str, Option<GameResult>) {
    let text = text.trim_end_matches(is_separator);
    let stated = RESULTS.iter().find_map(|&(word, winner)| {
        let body = text.strip_suffix(word)?;
        let cause = Cause::Unknown;
        let stands_alone = body.chars().next_back().is_none_or(is_separator);
        stands_alone.then_some((body, Some(GameResult { winner, cause })))
    });
    stated.unwrap_or((text.strip_suffix('*').unwrap_or(text), None))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Undoes what input methods and word processors do to plain text.
#[inline]
pub fn plain_form(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '。' => '.',
        '–' | '—' | '−' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    plain.to_ascii_lowercase()
}
