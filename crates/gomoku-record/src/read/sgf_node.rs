//! What an SGF node's properties mean: moves, set-up stones and notes.

use std::collections::{BTreeMap, HashSet};

use gomoku_rules::record::{Mark, Setup};
use gomoku_rules::{Color, Move, Point, Size};

use super::builder::{Builder, LABEL_BYTES, extend_comment, push_tightly};
use super::sgf_syntax::Property;
use super::text::LineCounter;
use crate::budget::allocated;
use crate::{ReadError, Warning, terms};

/// The memory for a property that we only keep, without its name and its value.
const OTHER_BYTES: usize = 160;

/// Warns of the properties that will not count as their author meant.
pub fn check_node(builder: &mut Builder, node: &[Property], lines: &mut LineCounter) {
    let size = builder.record.size();
    for property in node {
        check_property(builder, property, is_understood(size, property), lines);
    }
}

/// Warns of a property whose brackets are amiss, or that is not `heeded`.
pub fn check_property(
    builder: &mut Builder,
    property: &Property,
    heeded: bool,
    lines: &mut LineCounter,
) {
    if property.has_bare_bracket {
        let (line, found) = (lines.at(property.offset), property.excerpt());
        builder.warn(Warning::BracketInText { line, found });
    }
    if let Some(found) = property.swallowed_move() {
        let line = lines.at(property.offset);
        builder.warn(Warning::Unclosed { line, found });
    } else if !heeded {
        let (line, found) = (lines.at(property.offset), property.excerpt());
        builder.warn(Warning::Ignored { line, found });
    }
}

fn is_understood(size: Size, property: &Property) -> bool {
    let is_point =
        |value| coordinates(value).is_some_and(|(x, y)| size.point_from_top(x, y).is_some());
    let (name, value) = (&*property.name, property.raw.trim());
    let is_list = ["AB", "AW", "AE"].contains(&name) || mark(property).is_some();
    match name {
        _ if property.is_garbled => false,
        _ if value.is_empty() => true,
        _ if is_list => value.splitn(2, ':').all(is_point),
        "LB" => value.split_once(':').is_some_and(|(at, _)| is_point(at)),
        "PL" => player(value).is_some(),
        // Those of the root are taken out before this.
        "SZ" => value == size.to_string(),
        "RU" => false,
        _ => true,
    }
}

fn player(value: &str) -> Option<Color> {
    match value.trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

fn mark(property: &Property) -> Option<Mark> {
    let mut names = terms::MARK_NAMES.iter();
    Some(names.find(|(name, _)| *name == property.name)?.1)
}

/// A set-up and each move get a node of their own. Notes go with the move before them, or else
/// with the root or the first move.
pub fn read_node(builder: &mut Builder, node: &[Property], is_root: bool) -> Result<(), ReadError> {
    let setup = setup(builder, node)?;
    let first_move = node.iter().position(|property| mover(property).is_some());
    if !is_root && (setup.is_some() || first_move.is_none()) {
        builder.add_empty_node()?;
    }
    if let Some(setup) = setup {
        builder.set_up(setup)?;
    }
    let (mut early, rest) = node.split_at(first_move.unwrap_or(node.len()));
    if is_root || rest.is_empty() {
        annotate(builder, std::mem::take(&mut early).iter())?;
    }
    for run in rest.chunk_by(|_, next| mover(next).is_none()) {
        play(builder, &run[0])?;
        annotate(builder, std::mem::take(&mut early).iter().chain(&run[1..]))?;
    }
    Ok(())
}

fn mover(property: &Property) -> Option<Color> {
    match &*property.name {
        "B" => Some(Color::Black),
        "W" => Some(Color::White),
        _ => None,
    }
}

fn play(builder: &mut Builder, property: &Property) -> Result<(), ReadError> {
    builder.give_turn_to(mover(property).unwrap_or(Color::Black))?;
    let (size, value) = (builder.record.size(), property.text());
    let value = value.trim();
    if value.is_empty() || value.eq_ignore_ascii_case("tt") && size <= Size::GO {
        return builder.play(Move::Pass);
    }
    let at = coordinates(value).unwrap_or((-1, -1));
    builder.play_from_top(at, || property.excerpt())
}

fn setup(builder: &mut Builder, node: &[Property]) -> Result<Option<Setup>, ReadError> {
    let size = builder.record.size();
    let mut stones = BTreeMap::new();
    let mut to_move = None;
    for property in node {
        let stone = match &*property.name {
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            "PL" => {
                to_move = player(property.raw).or(to_move);
                continue;
            }
            _ => continue,
        };
        let points = || points(size, &property.text());
        builder.spend(points().count())?;
        stones.extend(points().map(|point| (point, stone)));
    }
    let changes = !stones.is_empty() || to_move.is_some();
    Ok(changes.then(|| Setup {
        stones: stones.into_iter().collect(),
        to_move,
    }))
}

fn annotate<'a>(
    builder: &mut Builder,
    properties: impl Iterator<Item = &'a Property<'a>>,
) -> Result<(), ReadError> {
    let size = builder.record.size();
    let mut other = BTreeMap::<&str, Vec<String>>::new();
    let mut marked = HashSet::new();
    for property in properties {
        let text = property.text();
        if ["AB", "AW", "AE", "PL"].contains(&&*property.name) {
            continue;
        }
        let mark = mark(property);
        let items = mark.map_or(1, |_| points(size, &text).count());
        let bytes = match &*property.name {
            _ if mark.is_some() => allocated(items * 2 * size_of::<(Point, Mark)>()),
            "C" => allocated(2 * text.len()),
            "LB" => LABEL_BYTES + allocated(text.len()),
            name if other.contains_key(name) => LABEL_BYTES + allocated(text.len()),
            name => OTHER_BYTES + name.len() + allocated(text.len()),
        };
        let Some(notes) = builder.notes(items, bytes)? else {
            return Ok(());
        };
        match (&*property.name, mark) {
            (_, Some(mark)) => {
                let new = points(size, &text).filter(|&point| marked.insert((point, mark as u8)));
                notes.marks.extend(new.map(|point| (point, mark)));
            }
            ("C", _) => extend_comment(&mut notes.comment, &text),
            ("LB", _) => {
                if let Some((at, label)) = text.split_once(':').filter(|(_, l)| !l.is_empty())
                    && let Some(point) = points(size, at).next()
                {
                    push_tightly(&mut notes.labels, (point, label.to_owned()));
                }
            }
            (name, _) => push_tightly(other.entry(name).or_default(), text.into_owned()),
        }
    }
    if !other.is_empty()
        && let Some(notes) = builder.notes(0, 0)?
    {
        notes.other.reserve_exact(other.len());
        (notes.other).extend(
            other
                .into_iter()
                .map(|(name, values)| (name.to_owned(), values)),
        );
    }
    Ok(())
}

fn coordinates(value: &str) -> Option<(i32, i32)> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    match *value.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => Some((index(x), index(y))),
        _ => None,
    }
}

/// The points on the board of `hh`, or of a rectangle `aa:cc`.
fn points(size: Size, value: &str) -> impl Iterator<Item = Point> + use<> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corners = coordinates(from).zip(coordinates(to));
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    corners.into_iter().flat_map(move |((x1, y1), (x2, y2))| {
        let column = move |x| span(y1, y2).filter_map(move |y| size.point_from_top(x, y));
        span(x1, x2).flat_map(column)
    })
}
