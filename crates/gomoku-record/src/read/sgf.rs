//! What SGF's properties mean.

use std::collections::BTreeMap;

use gomoku_core::record::{Cause, NodeId, Setup};
use gomoku_core::{Color, Move, Point, Size};

use super::builder::{Builder, extend_comment, push_tightly};
use super::sgf_syntax::{Property, Scanner, Token, find_tree};
use super::{Loaded, line_at, square_board};
use crate::limits::Budget;
use crate::problem::excerpt;
use crate::{ReadError, Warning, terms};

/// The root's properties that go into the record's size, rule and info, or that tell of the file.
const HEADER: [&str; 12] = [
    "GM", "FF", "CA", "AP", "SZ", "PB", "PW", "DT", "EV", "RU", "RE", "CAUSE",
];

pub fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let mut budget = Budget::default();
    let mut games = Vec::new();
    let mut from = 0;
    while let Some(start) = find_tree(text, from) {
        let mut scanner = Scanner::new(text, start + 1);
        let game = read_tree(text, &mut scanner, &mut budget)?;
        let is_stump = game.record.first_child(NodeId::ROOT).is_none();
        if is_stump && game.warnings.contains(&Warning::Truncated) && games.is_empty() {
            let cause = "the file ends before its first move, with a bracket left open";
            return Err(ReadError::at_line(line_at(text, text.len()), cause));
        }
        games.push(game);
        from = scanner.offset;
    }
    if games.is_empty() {
        let cause = "there is no SGF game, which would start with `(;`";
        return Err(ReadError::at_line(1, cause));
    }
    Ok(games)
}

fn read_tree(text: &str, scanner: &mut Scanner, budget: &mut Budget) -> Result<Loaded, ReadError> {
    scanner.next()?;
    let mut builder = begin_game(text, &scanner.properties, budget)?;
    (scanner.properties).retain(|property| !HEADER.contains(&&*property.name));
    read_node(&mut builder, &scanner.properties, true)?;
    loop {
        match scanner.next()? {
            Token::Node => read_node(&mut builder, &scanner.properties, false)?,
            Token::Open => builder.enter_branch()?,
            Token::Close if builder.leave_branch() => {}
            Token::Close => return Ok(builder.finish()),
            Token::End => {
                builder.warnings.push(Warning::Truncated);
                return Ok(builder.finish());
            }
        }
    }
}

fn begin_game<'b>(
    text: &str,
    root: &[Property],
    budget: &'b mut Budget,
) -> Result<Builder<'b>, ReadError> {
    let given = |name| (root.iter()).find(|p| p.name == name && !p.text().trim().is_empty());
    let value = |name| given(name).map_or_else(String::new, |p| p.text().into_owned());
    let fault =
        |property: &Property, cause| ReadError::at_line(line_at(text, property.offset), cause);
    if let Some(game) = given("GM").filter(|game| !["1", "4", "5"].contains(&game.raw.trim())) {
        let cause = format!("GM[{}] is a game other than Gomoku", excerpt(game.raw));
        return Err(fault(game, cause));
    }
    let size = given("SZ").map_or(Ok(Size::TOURNAMENT), |size| {
        let (width, height) = size.raw.split_once(':').unwrap_or((size.raw, size.raw));
        square_board(width, height).map_err(|cause| fault(size, cause))
    })?;
    let (rule_text, result_text, cause) = (value("RU"), value("RE"), value("CAUSE"));
    let rule = terms::rule(&rule_text).unwrap_or_default();
    let mut builder = Builder::new(size, rule, budget)?;
    let info = &mut builder.record.info;
    [info.black, info.white, info.date, info.event] = ["PB", "PW", "DT", "EV"].map(value);
    info.opening = terms::opening(&rule_text);
    info.result = terms::result(&result_text);

    // Words that we would put differently may say more than we understand, so they are kept.
    let ours = [
        info.result.map(terms::result_text).unwrap_or_default(),
        terms::rule_text(rule, info.opening),
    ];
    let named = terms::CAUSE_NAMES.iter().find(|(name, _)| *name == cause);
    if let (Some(result), Some(&(_, cause))) = (&mut info.result, named)
        && result.cause == Cause::Unknown
    {
        result.cause = cause;
    }
    for ((name, theirs), ours) in [("RE", result_text), ("RU", rule_text)]
        .into_iter()
        .zip(ours)
    {
        if !theirs.is_empty() && theirs != ours {
            let kept = (name.to_owned(), vec![theirs]);
            builder.record.notes_mut(NodeId::ROOT).other.push(kept);
        }
    }
    Ok(builder)
}

/// A set-up and each move get a node of their own. Notes go with the move before them, or else
/// with the root or the first move.
fn read_node(builder: &mut Builder, node: &[Property], is_root: bool) -> Result<(), ReadError> {
    let setup = setup(builder.record.size(), node);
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
    builder.play_from_top(at, || format!("{}[{}]", property.name, excerpt(value)))
}

fn setup(size: Size, node: &[Property]) -> Option<Setup> {
    let mut stones = BTreeMap::new();
    let mut to_move = None;
    for property in node {
        let stone = match &*property.name {
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            "PL" => {
                to_move = match property.raw.trim() {
                    "B" | "b" | "1" => Some(Color::Black),
                    "W" | "w" | "2" => Some(Color::White),
                    _ => to_move,
                };
                continue;
            }
            _ => continue,
        };
        stones.extend(points(size, &property.text()).map(|point| (point, stone)));
    }
    let changes = !stones.is_empty() || to_move.is_some();
    changes.then(|| Setup {
        stones: stones.into_iter().collect(),
        to_move,
    })
}

fn annotate<'a>(
    builder: &mut Builder,
    properties: impl Iterator<Item = &'a Property<'a>>,
) -> Result<(), ReadError> {
    let size = builder.record.size();
    let mut other = BTreeMap::<&str, Vec<String>>::new();
    for property in properties {
        let text = property.text();
        if ["AB", "AW", "AE", "PL"].contains(&&*property.name) {
            continue;
        }
        let named = terms::MARK_NAMES
            .iter()
            .find(|(name, _)| *name == property.name);
        let mark = named.map(|&(_, mark)| mark);
        let items = mark.map_or(1, |_| points(size, &text).count());
        let Some(notes) = builder.notes(items)? else {
            return Ok(());
        };
        match (&*property.name, mark) {
            (_, Some(mark)) => notes.marks.extend(points(size, &text).map(|p| (p, mark))),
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
        && let Some(notes) = builder.notes(0)?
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
