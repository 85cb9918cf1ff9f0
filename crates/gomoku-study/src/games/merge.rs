//! Whether two records are copies of one game, and the record that has all that either says.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gomoku_rules::Rule;
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, GameResult, Info, NodeId, Notes, Record, Symmetry};

use crate::Days;
use crate::folding::words;

/// Fewer moves are only an opening, which the same players may well repeat.
const SHORTEST_PART: usize = 5;

/// `None` if they are two games. The longer one keeps its orientation, or else the first.
pub fn merged(first: &Record, second: &Record) -> Option<Record> {
    let (mut longer, mut shorter) = ((first, changes(first)), (second, changes(second)));
    if shorter.1.len() > longer.1.len() {
        std::mem::swap(&mut longer, &mut shorter);
    }
    let ((base, line), (other, part)) = (longer, shorter);
    let is_whole = part.len() == line.len() && !part.is_empty();
    if !agree(base, other) || !is_whole && !is_cut_short(other, part.len(), base, line.len()) {
        return None;
    }
    let fits = |&turn: &Symmetry| {
        let mut pairs = part.iter().zip(&line);
        pairs.all(|(&theirs, &ours)| {
            (theirs == NodeId::ROOT) == (ours == NodeId::ROOT)
                && change(other, theirs, turn) == change(base, ours, Symmetry::Identity)
        })
    };
    let turn = Symmetry::ALL.into_iter().find(fits)?;
    let (mut base, mut other) = (base.clone(), other.clone());
    other.transform(turn);
    merge_info(&mut base, &other);
    merge_lines(&mut base, &other);
    Some(base)
}

fn changes(record: &Record) -> Vec<NodeId> {
    let line = record.line_from(NodeId::ROOT);
    line.filter(|&node| record.changes_board(node)).collect()
}

/// What a node does to the board, after a turn.
fn change(record: &Record, node: NodeId, turn: Symmetry) -> impl Eq + std::hash::Hash + use<> {
    let image = |point| turn.apply(record.size(), point);
    let setup = record.notes(node).setup.as_ref().map(|setup| {
        let stones = setup.outcome().into_iter();
        let mut stones = Vec::from_iter(stones.map(|(point, stone)| (image(point), stone)));
        stones.sort_unstable_by_key(|&(point, _)| point);
        Box::new((stones, setup.to_move))
    });
    (record.move_at(node).map(|played| played.map(image)), setup)
}

pub fn round(record: &Record) -> &str {
    record.notes(NodeId::ROOT).text("RO").unwrap_or_default()
}

/// Whether nothing in the names, the event or the date tells them apart.
pub fn headings_agree(a: &Info, b: &Info) -> bool {
    let dates_agree = || match [a, b].map(|info| Days::read(&info.date)) {
        [Some(a), Some(b)] => a.first <= b.last && b.first <= a.last,
        [None, None] => texts_agree(&a.date, &b.date),
        _ => true,
    };
    names_agree(&a.black, &b.black)
        && names_agree(&a.white, &b.white)
        && texts_agree(&a.event, &b.event)
        && dates_agree()
}

fn texts_agree(a: &str, b: &str) -> bool {
    let (a, b) = (words(a), words(b));
    a.is_empty() || b.is_empty() || a == b
}

/// One may have a further name, but no further number: that is another level or version of a program.
fn names_agree(a: &str, b: &str) -> bool {
    let mut names = [words(a), words(b)];
    names.sort_by_key(Vec::len);
    let [short, long] = names;
    let has = |name: &[String], word| name.binary_search(word).is_ok();
    let is_number = |word: &&String| word.contains(char::is_numeric);
    short.is_empty()
        || short.iter().all(|word| has(&long, word))
            && long.iter().filter(is_number).all(|word| has(&short, word))
}

fn agree(a: &Record, b: &Record) -> bool {
    let (x, y) = (&a.info, &b.info);
    a.size() == b.size()
        && headings_agree(x, y)
        && texts_agree(round(a), round(b))
        && (x.rule_assumed || y.rule_assumed || a.rule() == b.rule())
        && (x.opening == y.opening || x.opening == Opening::Free || y.opening == Opening::Free)
        && x.result
            .zip(y.result)
            .is_none_or(|(x, y)| x.winner == y.winner)
}

/// Games that start alike are common, so these must name the same occasion too. One that has a
/// result and ends early is a short game of its own.
fn is_cut_short(part: &Record, length: usize, whole: &Record, whole_length: usize) -> bool {
    let (a, b) = (&part.info, &whole.info);
    let is_same = |a, b| !words(a).is_empty() && words(a) == words(b);
    let day = |info: &Info| Days::read(&info.date).filter(|days| days.first == days.last);
    let fits = |result: GameResult| {
        2 * length >= whole_length && whole.result().is_none_or(|end| end.winner == result.winner)
    };
    length >= SHORTEST_PART
        && is_same(&a.black, &b.black)
        && is_same(&a.white, &b.white)
        && (is_same(&a.event, &b.event) || day(a).is_some() && day(a) == day(b))
        && part.result().is_none_or(fits)
}

/// Which text wins does not depend on which copy came first.
fn merge_info(base: &mut Record, other: &Record) {
    match (base.info.rule_assumed, other.info.rule_assumed) {
        (true, false) => base.set_rule(other.rule()),
        (true, true) if base.rule() == Rule::Freestyle => base.assume_rule(other.rule()),
        _ => {}
    }
    let (ours, theirs) = (&mut base.info, &other.info);
    let fullness = |text: &String| (words(text).len(), text.len(), Reverse(text.clone()));
    for (ours, theirs) in [
        (&mut ours.black, &theirs.black),
        (&mut ours.white, &theirs.white),
        (&mut ours.event, &theirs.event),
    ] {
        if fullness(theirs) > fullness(ours) {
            ours.clone_from(theirs);
        }
    }
    let exactness = |date: &String| {
        (
            Days::read(date).map(|days| Reverse(days.last - days.first)),
            fullness(date),
        )
    };
    if exactness(&theirs.date) > exactness(&ours.date) {
        ours.date.clone_from(&theirs.date);
    }
    if ours.opening == Opening::Free {
        ours.opening = theirs.opening;
    }
    if theirs.choices.len() > ours.choices.len() {
        ours.choices.clone_from(&theirs.choices);
    }
    if ours
        .result
        .is_none_or(|result| result.cause == Cause::Unknown)
    {
        ours.result = theirs.result.or(ours.result);
    }
}

/// A node that only holds notes is no step of a line, and one copy may have it where the other does not.
fn merge_lines(base: &mut Record, other: &Record) {
    let same = Symmetry::Identity;
    // Each node by the last one above it that changes the board, and by what it changes.
    let (mut known, mut anchors) = (
        HashMap::new(),
        HashMap::from([(NodeId::ROOT, NodeId::ROOT)]),
    );
    for (node, parent) in with_parents(base) {
        let above = anchors[&parent];
        let first = *known
            .entry((above, change(base, node, same)))
            .or_insert(node);
        let is_step = base.changes_board(node);
        anchors.insert(node, if is_step { first } else { above });
    }
    let main_end = base.line_end(NodeId::ROOT);
    merge_notes(base.notes_mut(NodeId::ROOT), other.notes(NodeId::ROOT));
    anchors = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    for (node, parent) in with_parents(other) {
        let (above, is_step) = (anchors[&parent], other.changes_board(node));
        let ours = *known
            .entry((above, change(other, node, same)))
            .or_insert_with(|| {
                if !is_step {
                    return above;
                }
                // A variation after the last move must not become the game's own continuation.
                if above == main_end && base.first_child(above).is_none() {
                    base.append(above, None);
                }
                match other.is_inserted_pass(node) {
                    true => base.append_inserted_pass(above),
                    false => base.append(above, other.move_at(node)),
                }
            });
        if !other.notes(node).is_empty() {
            merge_notes(base.notes_mut(ours), other.notes(node));
        }
        anchors.insert(node, if is_step { ours } else { above });
    }
}

fn with_parents(record: &Record) -> impl Iterator<Item = (NodeId, NodeId)> {
    (record.nodes()).filter_map(|node| Some((node, record.parent(node)?)))
}

fn merge_notes(ours: &mut Notes, theirs: &Notes) {
    if ours.setup.is_none() {
        ours.setup.clone_from(&theirs.setup);
    }
    ours.take_in(theirs, &mut |ours, theirs, label| {
        merge_text(ours, theirs, label.map_or('\n', |_| '/'));
    });
}

/// Adds the parts that it lacks.
fn merge_text(ours: &mut String, theirs: &str, divider: char) {
    let parts = |text: &str| -> HashSet<String> {
        let parts = text.split(divider).map(|part| part.trim().to_owned());
        parts.chain([String::new()]).collect()
    };
    let (known, given) = (parts(ours), parts(theirs));
    if known.is_subset(&given) && known != given {
        return theirs.clone_into(ours);
    }
    for part in theirs
        .split(divider)
        .filter(|part| !known.contains(part.trim()))
    {
        ours.push(divider);
        *ours += part;
    }
}
