//! Links to web boards, which hold their moves after the `#`. The address is never opened.

use gomoku_core::record::Setup;
use gomoku_core::record::move_text::{self, MoveText};
use gomoku_core::{Color, Move, Size};
use percent_encoding::percent_decode_str;

use super::builder::Builder;
use super::lists::play_scanned;
use super::text::{integer, numbered_lines, square_board, starts_with};
use super::{Loaded, ReadOptions, typed};
use crate::limits::{self, Budget};
use crate::problem::excerpt;
use crate::{Limit, ReadError, Warning};

/// More lines without a link than this are a document that cites one.
const MOST_OTHER_LINES: usize = 4;

#[derive(Default)]
struct Link {
    moves: MoveText,
    /// Black's and White's set-up stones.
    stones: [Vec<Move>; 2],
    size: Option<Size>,
    /// A part that may change the position.
    unknown: Option<String>,
}

pub fn is_only_links(text: &str) -> bool {
    let others = || numbered_lines(text).filter(|(_, line)| addresses(line).next().is_none());
    let has_link = text.lines().any(|line| addresses(line).next().is_some());
    has_link
        && others().count() <= MOST_OTHER_LINES
        && !others().any(|(_, line)| typed::is_moves(line))
}

/// A line's web addresses, without the punctuation of the sentence around them.
fn addresses(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || !c.is_ascii() || "<>\"()".contains(c));
    let is_address =
        |word: &&str| word.contains("://") || starts_with(word, "www.") || word.contains("/#");
    (words.filter(is_address)).map(|word| word.trim_end_matches(['.', ',', '!', '?']))
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Vec<Loaded>, ReadError> {
    let (mut budget, mut games) = (Budget::default(), Vec::new());
    for (line, text) in numbered_lines(text) {
        for address in addresses(text) {
            limits::check(address.len(), Limit::Items)?;
            let cause = "this link holds no moves after a `#`, and links are never opened";
            let link = parse(address).ok_or_else(|| ReadError::at_line(line, cause))?;
            games.push(link.game(line, options, &mut budget)?);
        }
    }
    Ok(games)
}

fn parse(address: &str) -> Option<Link> {
    let fragment = percent_decode_str(address.split_once('#')?.1)
        .decode_utf8()
        .ok()?;
    let mut link = Link::default();
    if fragment.contains(':') {
        link.read_renju_note(&fragment)?;
    } else if fragment.contains('&') {
        link.read_renjutool(&fragment)?;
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
    move_text::scan(text).ok().filter(|_| is_plain)
}

fn stones(text: &str) -> Option<Vec<Move>> {
    Some(points(text).filter(|list| list.off_board.is_none())?.moves)
}

impl Link {
    /// `g:H8H9,c:2,b:…,w:…`, where `c` is only the move on show.
    fn read_renju_note(&mut self, fragment: &str) -> Option<()> {
        for part in fragment.split(',') {
            let (key, value) = part.split_once(':')?;
            match &*key.to_ascii_lowercase() {
                "g" => self.moves = points(value)?,
                "b" => self.stones[0] = stones(value)?,
                "w" => self.stones[1] = stones(value)?,
                "c" => {}
                _ => self.unknown = Some(excerpt(part)),
            }
        }
        Some(())
    }

    /// `moves&blacks&whites&size&0`
    fn read_renjutool(&mut self, fragment: &str) -> Option<()> {
        let mut parts = fragment.split('&');
        let mut next = || parts.next().unwrap_or_default();
        self.moves = points(next())?;
        self.stones = [stones(next())?, stones(next())?];
        let lines = next();
        if !lines.is_empty() {
            self.size = Some(square_board(lines, lines).ok()?);
        }
        let unknown = parts.find(|part| !part.is_empty() && integer(part) != Some(0));
        self.unknown = unknown.map(excerpt);
        Some(())
    }

    fn game(
        self,
        line: usize,
        options: &ReadOptions,
        budget: &mut Budget,
    ) -> Result<Loaded, ReadError> {
        let all = [&self.moves.moves[..], &self.stones[0], &self.stones[1]].concat();
        let size = (self.size).unwrap_or_else(|| move_text::fitting_size(&all, options.size));
        let mut builder = Builder::new(size, options.rule, budget)?;
        builder.size_assumed = self.size.is_none();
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
        play_scanned(&mut builder, self.moves)?;
        if let Some(found) = self.unknown {
            builder.warn(Warning::Ignored { line, found });
        }
        Ok(builder.finish())
    }
}
