//! Decides whether a sheet's rows are one game or several, and puts a game's moves in order.

use std::collections::HashSet;

use gomoku_rules::{Color, Move, Point};

use super::sheets::MoveRow;
use super::words::{MAX_STONES, Word};
use crate::Warning;
use crate::problem::excerpt;

/// Lines at least this long may have been wrapped by a program.
const WRAPPED_WIDTH: usize = 60;

/// Numbers and colours are heeded among this many words, which is more than a game has.
const MAX_ORDERED: usize = 10_000;

/// The rows of one game, with the doubt about that.
pub type Part<'s, 'a> = (&'s [MoveRow<'a>], Option<Warning>);

/// A number and the words up to the next.
struct Entry<'s> {
    line: usize,
    number: u32,
    words: Vec<&'s Word>,
    moves: u32,
}

/// Parts rows at blank lines, then at line ends, wherever they cannot be one game.
pub fn part<'s, 'a>(rows: &'s [MoveRow<'a>], is_one_game: bool) -> Vec<Part<'s, 'a>> {
    if has_move_numbers(rows) {
        return vec![(rows, None)];
    }
    let paragraphs: Vec<_> = rows
        .chunk_by(|_, next| !next.after_blank || next.moves == 0)
        .collect();
    let by_lines = |rows: &'s [MoveRow<'a>]| {
        let lines: Vec<_> = rows.chunk_by(|_, next| next.moves == 0).collect();
        let joined = || vec![(rows, joining_doubt(&lines).filter(|_| !is_one_game))];
        apart(&lines).unwrap_or_else(joined)
    };
    match apart(&paragraphs) {
        None => by_lines(rows),
        Some(parts) => {
            let again = |(rows, doubt): Part<'s, 'a>| {
                let mut parts = by_lines(rows);
                parts[0].1 = parts[0].1.take().or(doubt);
                parts
            };
            parts.into_iter().flat_map(again).collect()
        }
    }
}

/// Whether numbers count moves, and not the games of a list.
fn has_move_numbers(rows: &[MoveRow]) -> bool {
    let entries = entries(rows);
    let lists_games = entries.len() <= rows.len() && entries.iter().any(|entry| entry.moves > 2);
    let skips_no_number =
        |two: &[Entry]| two[0].moves > 2 && two[1].number.checked_sub(1) == Some(two[0].number);
    let counts_moves =
        || first_irregular(&entries).is_none() && !entries.windows(2).any(skips_no_number);
    entries.len() > 1 && (!lists_games || counts_moves())
}

fn points<'s>(rows: &'s [MoveRow]) -> impl Iterator<Item = Point> + 's {
    let words = rows.iter().flat_map(|row| &row.words);
    words.filter_map(|word| match word {
        Word::Move(Move::Stone(point)) => Some(*point),
        _ => None,
    })
}

fn moves(rows: &[MoveRow]) -> usize {
    rows.iter().map(|row| row.moves).sum()
}

/// The pieces as games, if they repeat each other's points more than a slip would.
fn apart<'s, 'a>(pieces: &[&'s [MoveRow<'a>]]) -> Option<Vec<Part<'s, 'a>>> {
    let [first, later @ ..] = pieces else {
        return None;
    };
    let mut seen: HashSet<Point> = points(first).collect();
    let mut repeats = 0;
    for piece in later {
        repeats += points(piece).filter(|point| seen.contains(point)).count();
        seen.extend(points(piece));
    }
    let start = points(first).next();
    let starts_alike = |piece: &&[MoveRow]| start.is_some() && points(piece).next() == start;
    let are_alike = !later.is_empty() && later.iter().all(starts_alike) && moves(first) > 1;
    let longest = pieces.iter().map(|piece| moves(piece));
    let longest = longest.filter(|&moves| moves <= MAX_STONES).max()?;
    let repeats_often = repeats > 1 && repeats * 4 >= pieces.len();
    let are_apart = are_alike || longest > 2 && (repeats_often || later.iter().any(starts_alike));
    let mut doubt = (!are_alike).then_some(Warning::LinesSplit {
        line: first[0].line,
    });
    are_apart.then(|| pieces.iter().map(|piece| (*piece, doubt.take())).collect())
}

/// No doubt arises over a score sheet's pairs, or over lines that a program wrapped.
fn joining_doubt(lines: &[&[MoveRow]]) -> Option<Warning> {
    let (last, full @ [first, ..]) = lines.split_last()? else {
        return None;
    };
    let is_pairs = lines.iter().all(|line| moves(line) <= 2);
    let is_even = full.len() > 1 && moves(last) < moves(first);
    let is_even = is_even && full.iter().all(|line| moves(line) == moves(first));
    let is_wide = full.iter().all(|line| line[0].text.len() >= WRAPPED_WIDTH);
    (!is_pairs && !is_even && !is_wide).then(|| Warning::LinesJoined {
        line: first[0].line,
        found: excerpt(first[0].text),
    })
}

/// Words before the first number belong to an entry numbered 0.
fn entries<'s>(rows: &'s [MoveRow]) -> Vec<Entry<'s>> {
    let mut entries = Vec::new();
    for (line, word) in rows
        .iter()
        .flat_map(|row| row.words.iter().map(|word| (row.line, word)))
        .take(MAX_ORDERED)
    {
        let number = match word {
            Word::Number(number) => Some(*number),
            _ => entries.is_empty().then_some(0),
        };
        entries.extend(number.map(|number| Entry {
            line,
            number,
            words: Vec::new(),
            moves: 0,
        }));
        if let Some(entry) = entries
            .last_mut()
            .filter(|_| !matches!(word, Word::Number(_)))
        {
            entry.words.push(word);
            entry.moves += u32::from(word.is_move());
        }
    }
    entries.retain(|entry| !entry.words.is_empty());
    entries
}

/// Numbers count single moves, or pairs. Returns the first entry that fits neither.
fn first_irregular<'e>(entries: &'e [Entry]) -> Option<&'e Entry<'e>> {
    let numbered = || {
        entries
            .iter()
            .filter(|entry| entry.number > 0 && entry.moves > 0)
    };
    let misfit = |moves_per_number: u64| {
        let mut before = entries.iter().take_while(|entry| entry.number == 0);
        let mut moves: u64 = before.by_ref().map(|entry| u64::from(entry.moves)).sum();
        numbered().position(|entry| {
            let expected = moves / moves_per_number + 1;
            moves += u64::from(entry.moves);
            u64::from(entry.number) != expected
        })
    };
    numbered().nth(misfit(1)?.max(misfit(2)?))
}

/// A game's words in the order of play, with a doubt about its numbers.
pub fn in_order<'s>(rows: &'s [MoveRow]) -> (impl Iterator<Item = Word> + 's, Option<Warning>) {
    let mut entries = entries(rows);
    let irregular = first_irregular(&entries).filter(|_| has_move_numbers(rows));
    let mut doubt = irregular.map(|entry| Warning::Numbering {
        line: entry.line,
        number: entry.number as usize,
    });
    if doubt.is_some() {
        // A score sheet in columns is regular once it is read by its numbers.
        let mut sorted = self::entries(rows);
        sorted.sort_by_key(|entry| entry.number);
        if first_irregular(&sorted).is_none() {
            (entries, doubt) = (sorted, None);
        }
    }
    let words: Vec<_> = entries
        .into_iter()
        .flat_map(|entry| entry.words)
        .copied()
        .collect();
    let rest = rows.iter().flat_map(|row| &row.words).skip(MAX_ORDERED);
    (
        by_turns(&words)
            .unwrap_or(words)
            .into_iter()
            .chain(rest.copied()),
        doubt,
    )
}

/// Merges a list of Black's moves and a list of White's.
fn by_turns(words: &[Word]) -> Option<Vec<Word>> {
    let lists = words.strip_prefix(&[Word::Color(Color::Black)])?;
    let (black, rest) = lists.split_at(lists.iter().position(|word| !word.is_move())?);
    let rest = rest.strip_prefix(&[Word::Color(Color::White)])?;
    let (white, end) = rest.split_at(rest.iter().take_while(|word| word.is_move()).count());
    let are_even = black.len() == white.len() || black.len() == white.len() + 1;
    let is_over = !end.iter().any(Word::is_move);
    let turns = (0..black.len()).flat_map(|turn| [black.get(turn), white.get(turn)]);
    (are_even && is_over).then(|| turns.flatten().chain(end).copied().collect())
}
