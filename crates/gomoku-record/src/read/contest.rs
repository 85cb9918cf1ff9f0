//! Records of China's computer games contest: `{[C5][black][white][result][date][event];B(H,8);…}`.

use gomoku_rules::record::{Info, move_text};
use gomoku_rules::{Color, Move, Rule, Size};

use super::GameSink;
use super::builder::Builder;
use super::text::{LineCounter, integer, is_blank, starts_with};
use crate::problem::excerpt;
use crate::terms::plain_form;
use crate::{ReadError, Warning, terms};

/// How far a closing bracket is looked for, in characters.
const LONGEST_FIELD: usize = 1_000;
const LONGEST_POINT: usize = 16;

/// What is left of the text.
#[derive(Clone, Copy)]
struct Rest<'a>(&'a str);

pub fn is_start(line: &str) -> bool {
    Rest(line).start().is_some()
}

pub fn read(text: &str, sink: &mut GameSink) -> Result<(), ReadError> {
    let mut budget = sink.budget();
    let mut lines = LineCounter::new(text);
    let mut line_of = |rest: Rest| lines.at(text.len() - rest.0.len());
    let mut rest = Rest(text);
    while !rest.skip_blanks().is_empty() {
        let Some(has_braces) = rest.start() else {
            let (line, skipped) = (line_of(rest), rest.skip_to_next_game());
            if let Some(last) = sink.games.last_mut() {
                let found = excerpt(skipped);
                Warning::OutsideGame { line, found }.add_to(&mut last.warnings);
            }
            continue;
        };
        // The contest plays with forbidden moves, but its records do not say so.
        let mut builder = Builder::new(Size::TOURNAMENT, Rule::Renju, &mut budget)?;
        builder.may_be_standard = true;
        if let Some(found) = read_fields(&mut rest, &mut builder.record.info) {
            let line = line_of(rest);
            builder.warn(Warning::Ignored { line, found });
        }
        loop {
            // Some programs print their list of moves, with its brackets and quotes.
            while !is_start(rest.0) || rest.is_at_move() {
                if !";,[]'\"".chars().any(|mark| rest.eat(mark)) {
                    break;
                }
            }
            if rest.eat('}') {
                while rest.eat('}') {}
                break;
            }
            if rest.0.is_empty() || is_start(rest.0) && !rest.is_at_move() {
                if has_braces {
                    builder.warn(Warning::Truncated);
                }
                break;
            }
            let before = rest;
            if read_move(&mut rest, &mut builder).transpose()?.is_none() {
                rest = before;
                let (line, found) = (line_of(rest), excerpt(rest.skip_to_next_game()));
                builder.cut(Warning::NotAMove { line, found });
                break;
            }
        }
        sink.push(builder.finish()?)?;
    }
    Ok(())
}

/// Returns a result that is not understood.
fn read_fields(rest: &mut Rest, info: &mut Info) -> Option<String> {
    let [black, white, result, date, event] = [(); 5].map(|()| {
        rest.field()
            .or_else(|| rest.bare_field())
            .unwrap_or_default()
    });
    [info.black, info.white, info.date, info.event] = [black, white, date, event].map(String::from);
    info.result = terms::result(result);
    (info.result.is_none() && !result.is_empty() && !result.starts_with("未"))
        .then(|| excerpt(result))
}

/// `None` if the text is no move.
fn read_move(rest: &mut Rest, builder: &mut Builder) -> Option<Result<(), ReadError>> {
    let mut movers = [('b', Color::Black), ('w', Color::White)].into_iter();
    let (_, color) = movers.find(|&(letter, _)| rest.eat(letter))?;
    let (column, row) = rest.point()?;
    let mark = rest.word("mark").then(|| rest.field()).flatten();
    let point = Size::TOURNAMENT.point(i32::from(column - b'a'), row.saturating_sub(1));
    let mut play = || {
        builder.give_turn_to(color)?;
        match point {
            Some(point) => builder.play(Move::Stone(point))?,
            None => builder.off_board(format!("{}{row}", char::from(column))),
        }
        builder.comment(&mark.map_or(String::new(), |mark| format!("MARK[{mark}]")))
    };
    Some(play())
}

impl<'a> Rest<'a> {
    fn skip_blanks(&mut self) -> &'a str {
        self.0 = self.0.trim_start_matches(is_blank);
        self.0
    }

    fn eat(&mut self, wanted: char) -> bool {
        let after = self.skip_blanks().strip_prefix(|c| plain_form(c) == wanted);
        after.map(|after| self.0 = after).is_some()
    }

    fn word(&mut self, wanted: &str) -> bool {
        let is_there = starts_with(self.skip_blanks(), wanted);
        self.0 = &self.0[if is_there { wanted.len() } else { 0 }..];
        is_there
    }

    /// Takes `{[C5]`, `{{C5}`, `{C5` or `[C5]`, or what there is of them before a first move.
    /// Returns whether the game is in braces.
    fn start(&mut self) -> Option<bool> {
        let mut rest = *self;
        let has_braces = rest.eat('{');
        if !rest.is_at_move() {
            let is_enclosed = rest.eat('[') || has_braces && rest.eat('{');
            ((is_enclosed || has_braces) && rest.word("c5")).then_some(())?;
            (!is_enclosed || rest.eat(']') || rest.eat('}')).then_some(())?;
            let mut next = rest;
            let is_point = |field| move_text::parse(field).is_ok_and(|moves| !moves.is_empty());
            let has_field = next
                .field()
                .is_some_and(|field| has_braces || !is_point(field));
            (has_field || next.eat(';')).then_some(())?;
        }
        *self = rest;
        Some(has_braces)
    }

    /// Whether `B(H,8)` comes next.
    fn is_at_move(mut self) -> bool {
        (self.eat('b') || self.eat('w')) && self.point().is_some()
    }

    /// The column's letter and the row in `(H,8)`.
    fn point(&mut self) -> Option<(u8, i32)> {
        let inside: String = self
            .between('(', ')', LONGEST_POINT)?
            .chars()
            .map(plain_form)
            .collect();
        let (column, row) = inside.split_once(',')?;
        let &[column @ b'a'..=b'z'] = column.trim().as_bytes() else {
            return None;
        };
        Some((column, integer(row.trim())?))
    }

    /// Takes at least one character, and all up to the next game's start.
    fn skip_to_next_game(&mut self) -> &'a str {
        let mut later = self.0.char_indices().skip(1);
        let next = later.find(|&(at, c)| "{[".contains(plain_form(c)) && is_start(&self.0[at..]));
        let skipped;
        (skipped, self.0) = self.0.split_at(next.map_or(self.0.len(), |(at, _)| at));
        skipped
    }

    fn field(&mut self) -> Option<&'a str> {
        let mut inside = *self;
        let is_list =
            inside.eat('[') && (inside.eat('\'') || inside.eat('"')) && inside.is_at_move();
        (!is_list)
            .then(|| self.between('[', ']', LONGEST_FIELD))
            .flatten()
    }

    /// A field that lacks its brackets, and stands before one that has them.
    fn bare_field(&mut self) -> Option<&'a str> {
        let mut chars = self.skip_blanks().char_indices().take(LONGEST_FIELD);
        let (end, mark) = chars.find(|&(_, c)| "[;({}".contains(plain_form(c)))?;
        (end > 0 && plain_form(mark) == '[').then_some(())?;
        let field;
        (field, self.0) = self.0.split_at(end);
        Some(field.trim())
    }

    /// A bracket left open ends at the next game, so that no text is searched twice over.
    fn between(&mut self, open: char, close: char, longest: usize) -> Option<&'a str> {
        let mut rest = *self;
        rest.eat(open).then_some(())?;
        let mut chars = rest.0.char_indices().take(longest);
        let (end, _) = chars.find(|&(_, c)| [close, '{'].contains(&plain_form(c)))?;
        let inside;
        (inside, rest.0) = rest.0.split_at(end);
        rest.eat(close).then(|| *self = rest)?;
        Some(inside.trim())
    }
}
