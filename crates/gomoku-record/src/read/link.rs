//! Links to web boards, which hold their moves after the `#`. The address is never opened.

use gomoku_rules::record::Setup;
use gomoku_rules::record::move_text::{self, MoveText};
use gomoku_rules::{Color, Move, Rule, Size};
use percent_encoding::percent_decode_str;

use super::builder::Builder;
use super::lists::play_scanned;
use super::text::{integer, numbered_lines, square_board, starts_with};
use super::{GameSink, ReadOptions, typed};
use crate::budget::{self, Budget};
use crate::problem::excerpt;
use crate::{Fault, Game, Limit, ReadError, Warning};

/// More lines without a link than this are a document that cites one.
const MAX_OTHER_LINES: usize = 4;

const LONGEST_CODE: usize = 2_000;

#[derive(Default)]
struct Link {
    moves: MoveText,
    /// Black's and White's set-up stones.
    stones: [Vec<Move>; 2],
    size: Option<Size>,
    rule: Option<Rule>,
    white_starts: bool,
    /// A part that may change the position.
    unknown: Option<String>,
}

pub fn is_only_links(text: &str) -> bool {
    let others = || numbered_lines(text).filter(|(_, line)| addresses(line).next().is_none());
    let has_link = text.lines().any(|line| addresses(line).next().is_some());
    has_link
        && others().count() <= MAX_OTHER_LINES
        && !others().any(|(_, line)| typed::is_moves(line))
}

/// A line's web addresses, without the punctuation of the sentence around them.
fn addresses(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || !c.is_ascii() || "<>\"()".contains(c));
    let is_address = move |word: &&str| {
        word.contains("://") || starts_with(word, "www.") || word.contains("/#") || is_code(line)
    };
    (words.filter(is_address)).map(|word| word.trim_end_matches(['.', ',', '!', '?']))
}

/// Whether a line is what renjutool copies: `moves{blacks}{whites}`.
fn is_code(line: &str) -> bool {
    let is_plain = || {
        line.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"{}".contains(&byte))
    };
    line.len() < LONGEST_CODE
        && line.ends_with('}')
        && line.contains("}{")
        && is_plain()
        && parse(line).is_some()
}

pub fn read(text: &str, options: &ReadOptions, sink: &mut GameSink) -> Result<(), ReadError> {
    let mut budget = sink.budget();
    for (line, text) in numbered_lines(text) {
        for address in addresses(text) {
            budget::check(address.len(), Limit::InARow)?;
            let link = parse(address).ok_or_else(|| ReadError::at_line(line, Fault::EmptyLink))?;
            sink.push(link.game(line, options, &mut budget)?)?;
        }
    }
    Ok(())
}

fn parse(address: &str) -> Option<Link> {
    let Some((_, fragment)) = address.split_once('#') else {
        let code = address.strip_suffix('}')?;
        return parse_fragment(&code.replace("}{", "&").replace('{', "&"));
    };
    let decoded = percent_decode_str(fragment).decode_utf8().ok();
    // renjutool once wrote `%` for `&`.
    (decoded.and_then(|fragment| parse_fragment(&fragment)))
        .or_else(|| parse_fragment(&fragment.replace('%', "&")))
}

fn parse_fragment(fragment: &str) -> Option<Link> {
    let mut link = Link::default();
    if let Some((moves, terms)) = fragment.strip_prefix('/').and_then(|it| it.split_once('?')) {
        link.moves = points(moves)?;
        link.read_terms(terms);
    } else if fragment.contains(':') {
        link.read_renju_note(fragment)?;
    } else if fragment.contains('&') {
        link.read_renjutool(fragment)?;
    } else {
        link.moves = points(fragment.trim_matches('/'))?;
        // A page's anchor can look like one move, as `#L10` does.
        (fragment.starts_with('/') || link.moves.moves.len() > 1).then_some(())?;
    }
    let lists = [&link.moves.moves, &link.stones[0], &link.stones[1]];
    lists.iter().any(|list| !list.is_empty()).then_some(link)
}

fn points(text: &str) -> Option<MoveText> {
    let is_plain = !text.starts_with(|c: char| c.is_ascii_digit());
    // renjutool's pass.
    let text = text.to_ascii_lowercase().replace("a0", "pass");
    move_text::scan(&text).ok().filter(|_| is_plain)
}

fn stones(text: &str) -> Option<Vec<Move>> {
    Some(points(text).filter(|list| list.off_board.is_none())?.moves)
}

impl Link {
    /// `size=19&rule=renju`, which our own links add.
    fn read_terms(&mut self, terms: &str) {
        for part in terms.split('&') {
            match part.split_once('=') {
                Some(("size", size)) if let Ok(size) = size.parse() => self.size = Some(size),
                Some(("rule", rule)) if let Ok(rule) = rule.parse() => self.rule = Some(rule),
                _ => self.unknown = Some(excerpt(part)),
            }
        }
    }

    /// `g:H8H9,c:2,b:…,w:…`, where `c` is only the move on show and `gid` the game's number.
    fn read_renju_note(&mut self, fragment: &str) -> Option<()> {
        (self.size, self.rule) = (Some(Size::TOURNAMENT), Some(Rule::Renju));
        for part in fragment.split(',') {
            let (key, value) = part.split_once(':')?;
            match &*key.to_ascii_lowercase() {
                "g" => self.moves = points(value)?,
                "b" => self.stones[0] = stones(value)?,
                "w" => self.stones[1] = stones(value)?,
                "o" if value.eq_ignore_ascii_case("i") => self.white_starts = true,
                "c" | "gid" => {}
                _ => self.unknown = Some(excerpt(part)),
            }
        }
        Some(())
    }

    /// `moves&blacks&whites&size&0`. The last number only shifts those shown on the stones.
    fn read_renjutool(&mut self, fragment: &str) -> Option<()> {
        let mut parts = fragment.split('&');
        let mut next = || parts.next().unwrap_or_default();
        self.moves = points(next())?;
        self.stones = [stones(next())?, stones(next())?];
        let lines = next();
        if !lines.is_empty() {
            self.size = Some(square_board(lines, lines).ok()?);
        }
        let unknown = parts.find(|part| !part.is_empty() && integer(part).is_none());
        self.unknown = unknown.map(excerpt);
        Some(())
    }

    fn game(
        self,
        line: usize,
        options: &ReadOptions,
        budget: &mut Budget,
    ) -> Result<Game, ReadError> {
        let all = [&self.moves.moves[..], &self.stones[0], &self.stones[1]].concat();
        let size = (self.size).unwrap_or_else(|| options.size_for(all));
        let mut builder = Builder::new(size, options.rule, budget)?;
        builder.size_assumed = self.size.is_none();
        if let Some(rule) = self.rule {
            builder.record.set_rule(rule);
        }
        let mut setup = Setup::default();
        for (list, color) in self.stones.iter().zip(Color::BOTH) {
            for point in list.iter().filter_map(|stone| stone.point()) {
                if size.contains(point) {
                    setup.stones.push((point, Some(color)));
                } else {
                    let found = point.to_string();
                    builder.warn(Warning::Ignored { line, found });
                }
            }
        }
        if !setup.stones.is_empty() {
            builder.spend(setup.stones.len())?;
            builder.set_up(setup)?;
        }
        if self.white_starts {
            builder.give_turn_to(Color::White)?;
        }
        play_scanned(&mut builder, self.moves)?;
        if let Some(found) = self.unknown {
            builder.warn(Warning::Ignored { line, found });
        }
        builder.finish()
    }
}
