//! Sorts typed lines into titles, moves and notes, and parts games where the text says so.

use gomoku_rules::Size;

use super::fields::{Field, field};
use super::words::{MAX_STONES, Word, Words};
use crate::budget::{self, Budget, allocated};
use crate::problem::excerpt;
use crate::read::builder::push_tightly;
use crate::read::lists::not_a_move;
use crate::read::text::numbered_lines;
use crate::terms::plain_form;
use crate::{Limit, ReadError, Warning};

/// More lines of prose together than this are a document, not a game's title.
const MAX_TEXT_LINES: usize = 24;

/// The memory for a line of words in a sheet's list.
const TEXT_BYTES: usize = 112;

/// A line of moves.
pub struct MoveRow<'a> {
    pub line: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub moves: usize,
    pub after_blank: bool,
}

/// Rows that nothing in the text parts, with the lines of words above and below them.
#[derive(Default)]
pub struct Sheet<'a> {
    pub heading: Vec<(usize, &'a str)>,
    pub rows: Vec<MoveRow<'a>>,
    pub footing: Vec<(usize, &'a str)>,
    pub warnings: Vec<Warning>,
    /// Whether a result, or a new first move, shows that this is one whole game.
    pub is_one_game: bool,
    is_ended: bool,
    moves: usize,
    highest_number: u32,
    /// How many of its last lines have one move each.
    singles: usize,
}

#[derive(Default)]
struct Sorter<'a> {
    done: Vec<Sheet<'a>>,
    open: Sheet<'a>,
    /// The lines of words since the last move. What follows them shows whose they are.
    texts: Vec<Text<'a>>,
    /// The memory that has been taken since the budget was last told.
    bytes: usize,
}

struct Text<'a> {
    line: usize,
    text: &'a str,
    names_point: bool,
    after_blank: bool,
    unknown: Option<String>,
}

/// The sheets, and the comments that their words stand for.
pub fn sort<'a>(
    text: &'a str,
    size: Size,
    budget: &mut Budget,
) -> Result<(Vec<Sheet<'a>>, Vec<&'a str>), ReadError> {
    let (mut sorter, mut comments) = (Sorter::default(), Vec::new());
    let mut lines = numbered_lines(text).peekable();
    let mut previous = 0;
    while let Some((line, text)) = lines.next() {
        let after_blank = line > std::mem::replace(&mut previous, line) + 1;
        budget.check_room(text.len())?;
        let (label, text, mut words) = split_label(text);
        budget.add_items(words.words.len().max(words.moves))?;
        budget::check(words.words.len(), Limit::InARow)?;
        let as_text = |text, words: &Words| Text {
            line,
            text,
            names_point: words.moves > 0 && field(text).is_none(),
            after_blank,
            unknown: words.first_unknown.clone(),
        };
        if let Some(label) = label {
            sorter.add_text(as_text(label, &Words::default()))?;
        }
        let may_be_title = after_blank || sorter.open.moves == 0 || !sorter.open.heading.is_empty();
        let next = lines.peek().map_or("", |(_, next)| next);
        if is_text(text, &words) || may_be_title && is_title(text, &words, next, size) {
            sorter.add_text(as_text(text, &words))?;
        } else if let Some(found) = &words.first_unknown {
            return Err(not_a_move(line, found));
        } else if !words.words.is_empty() {
            for word in &mut words.words {
                if let Word::Comment(place) = word {
                    *place += comments.len() as u32;
                }
            }
            sorter.bytes += size_of_val(&words.comments[..]) * 9 / 8;
            (words.comments.into_iter()).for_each(|comment| push_tightly(&mut comments, comment));
            sorter.add_row(MoveRow {
                line,
                text,
                moves: words.moves,
                words: words.words,
                after_blank,
            })?;
        }
        budget::check(sorter.done.len(), Limit::Games)?;
        budget.add_lasting(std::mem::take(&mut sorter.bytes))?;
    }
    Ok((sorter.finish()?, comments))
}

/// Parts `Game 2: h8 i9` into its label and its moves.
fn split_label(line: &str) -> (Option<&str>, &str, Words<'_>) {
    let words = Words::of(line);
    if !words.is_clean()
        && !line.contains("://")
        && let Some((label, moves)) = line.rsplit_once([':', '：'])
        && Words::of(label).moves == 0
    {
        let rest = Words::of(moves);
        if rest.is_clean() && rest.moves > 1 {
            return (Some(label.trim()), moves.trim(), rest);
        }
    }
    (None, line, words)
}

/// Whether a line is words, and not moves with a slip among them.
fn is_text(line: &str, words: &Words) -> bool {
    let count = |is: fn(&Word) -> bool| words.words.iter().filter(|word| is(word)).count();
    let numbers = count(|word| matches!(word, Word::Number(_)));
    let is_ending = count(|word| matches!(word, Word::End(_))) > 0;
    let is_numbered = matches!(words.words[..], [Word::Number(_), ..])
        && line.starts_with(char::is_numeric)
        && words.moves > 0;
    match words.moves {
        _ if line.starts_with("//") => true,
        // A date, or a remark on a line of its own.
        0 if words.is_clean() => numbers > 1 && !is_ending || line.starts_with('#'),
        _ if words.is_clean() || is_numbered => false,
        moves => field(line).is_some() || words.unknowns >= moves,
    }
}

/// Whether a line such as `R1` is unlike the moves on the next.
fn is_title(line: &str, words: &Words, next: &str, size: Size) -> bool {
    let fits = |word: &Word| match word {
        Word::Move(played) => played.point().is_none_or(|point| size.contains(point)),
        _ => !word.is_move(),
    };
    let [word] = words.words[..] else {
        return false;
    };
    let below = Words::of(next);
    let has_capitals = |text: &str| text.contains(char::is_uppercase);
    let is_unlike =
        !fits(&word) && below.words.iter().all(fits) || has_capitals(line) && !has_capitals(next);
    let starts_numbers = below.words.first() == Some(&Word::Number(1));
    word.is_move() && below.moves > 0 && (starts_numbers || below.moves > 1 && is_unlike)
}

impl<'a> Sorter<'a> {
    fn add_text(&mut self, text: Text<'a>) -> Result<(), ReadError> {
        // A ruled line says nothing.
        if text.text.contains(|c| plain_form(c).is_alphanumeric()) {
            self.bytes += TEXT_BYTES * (1 + usize::from(text.names_point) * 4);
            self.texts.push(text);
        }
        match self.texts.len() > MAX_TEXT_LINES {
            true => Err(self.texts[0].refusal()),
            false => Ok(()),
        }
    }

    fn add_row(&mut self, mut row: MoveRow<'a>) -> Result<(), ReadError> {
        if row.moves == 0 && self.open.moves == 0 && !row.text.starts_with('*') {
            // A result or a remark above the moves belongs to the heading.
            let is_lone_result = self.texts.is_empty() && self.open.heading.is_empty();
            if !(is_lone_result && matches!(row.words[..], [Word::End(_)])) {
                return self.add_text(Text::of(&row));
            }
        }
        if row.moves > 0 || self.open.rows.is_empty() {
            self.place_texts(true)?;
        }
        let mut words = std::mem::take(&mut row.words).into_iter().peekable();
        let mut part = Vec::new();
        // Lines that hold only a result are games with no move, if results end all the others too.
        let is_empty_game = row.moves == 0 && self.open.is_ended && self.texts.is_empty();
        while let Some(word) = words.next() {
            let open = &mut self.open;
            let restarts = word == Word::Number(1) && (open.highest_number > 1 || open.moves > 1);
            let goes_on = match word {
                Word::End(_) => is_empty_game && row.text.starts_with(['*', '0', '1']),
                Word::Comment(_) => false,
                _ => word.is_move() || words.peek().is_some_and(Word::is_move),
            };
            if restarts || open.is_ended && goes_on {
                self.bytes += open.push(&row, std::mem::take(&mut part));
                open.is_one_game |= open.highest_number > 0;
                self.close();
            }
            let open = &mut self.open;
            match word {
                Word::Number(number) => open.highest_number = open.highest_number.max(number),
                Word::End(_) => (open.is_ended, open.is_one_game) = (true, true),
                _ => open.moves += usize::from(word.is_move()),
            }
            part.push(word);
            budget::check(self.done.len(), Limit::Games)?;
        }
        self.bytes += self.open.push(&row, part);
        Ok(())
    }

    /// Gives the waiting lines of words to the game above or the game below.
    fn place_texts(&mut self, moves_follow: bool) -> Result<(), ReadError> {
        let mut texts = std::mem::take(&mut self.texts).into_iter().peekable();
        let Some(first) = texts.peek() else {
            return Ok(());
        };
        if !self.open.rows.is_empty() {
            let is_set_off = first.after_blank
                || self.open.is_ended
                || first.unknown.is_none()
                || field(first.text).is_some()
                || moves_follow && self.open.is_headed_like(first.text);
            if !is_set_off {
                return Err(first.refusal());
            }
            let is_remark = |text: &Text| text.text.starts_with(['#', '/']) && !text.after_blank;
            let is_footing = |text: &Text| {
                let is_result = field(text.text).is_some_and(|(field, _)| field == Field::Result);
                !moves_follow || !text.after_blank && is_result || is_remark(text)
            };
            while let Some(text) = texts.next_if(is_footing) {
                self.open.note(&text);
                self.open.footing.push((text.line, text.text));
            }
            if texts.peek().is_some() {
                self.close();
            }
        }
        for text in texts {
            self.open.note(&text);
            self.open.heading.push((text.line, text.text));
        }
        Ok(())
    }

    fn close(&mut self) {
        self.bytes += size_of::<Sheet>() * 9 / 8 + allocated(1);
        push_tightly(&mut self.done, std::mem::take(&mut self.open));
    }

    fn finish(mut self) -> Result<Vec<Sheet<'a>>, ReadError> {
        let texts = self.done.iter().chain([&self.open]);
        let is_prose = |&(_, text): &(usize, &str)| field(text).is_none();
        let prose = texts.flat_map(|sheet| sheet.heading.iter().chain(&sheet.footing));
        let prose = prose.copied().filter(is_prose).count();
        let moves: usize = self.done.iter().chain([&self.open]).map(|s| s.moves).sum();
        if self.open.rows.is_empty() {
            return Err(self.texts.first().map_or(ReadError::Empty, Text::refusal));
        }
        self.place_texts(false)?;
        self.close();
        // A word like a move in a page of prose is no game.
        match self.done.iter().find_map(|sheet| sheet.heading.first()) {
            Some(&(line, text)) if prose > moves => Err(not_a_move(line, text)),
            _ => Ok(self.done),
        }
    }
}

impl MoveRow<'_> {
    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() * 9 / 8 + allocated(size_of_val(&self.words[..]))
    }
}

impl<'a> Sheet<'a> {
    /// Returns the memory that this takes.
    fn push(&mut self, row: &MoveRow<'a>, mut words: Vec<Word>) -> usize {
        if words.is_empty() {
            return 0;
        }
        let moves = words.iter().filter(|word| word.is_move()).count();
        let bytes = size_of_val(&words[..]);
        self.singles = if moves > 1 || row.after_blank {
            0
        } else {
            self.singles + 1
        };
        match self.rows.last_mut() {
            // So many lines are not a game each, and need no rows of their own.
            Some(last) if self.singles > MAX_STONES => {
                last.moves += moves;
                (words.into_iter()).for_each(|word| push_tightly(&mut last.words, word));
                bytes * 9 / 8
            }
            _ => {
                words.shrink_to_fit();
                push_tightly(
                    &mut self.rows,
                    MoveRow {
                        words,
                        moves,
                        ..*row
                    },
                );
                self.rows.last().map_or(0, MoveRow::bytes)
            }
        }
    }

    fn note(&mut self, text: &Text) {
        if text.names_point {
            let (line, found) = (text.line, excerpt(text.text));
            Warning::TakenForText { line, found }.add_to(&mut self.warnings);
        }
    }

    /// Whether a line among moves is the next game's title, as `Game 2` is after `Game 1`.
    fn is_headed_like(&self, text: &str) -> bool {
        !self.heading.is_empty() && Words::of(text).moves == 0 && text.chars().count() > 3
    }
}

impl<'a> Text<'a> {
    fn of(row: &MoveRow<'a>) -> Self {
        Self {
            line: row.line,
            text: row.text,
            names_point: false,
            after_blank: row.after_blank,
            unknown: None,
        }
    }

    fn refusal(&self) -> ReadError {
        not_a_move(self.line, self.unknown.as_deref().unwrap_or(self.text))
    }
}
