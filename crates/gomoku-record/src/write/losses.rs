//! The losses that several formats share.

use gomoku_rules::game::Opening;
use gomoku_rules::record::{NodeId, Notes, Record};

use super::line;
use crate::{Format, Loss, ReadOptions};

/// Gives a record's bytes, and adds the losses that are particular to its format.
pub type Writer = fn(&Record, &mut Vec<Loss>) -> Vec<u8>;

/// What the format lacks of `record`. `write` is its writer, unless it is a picture.
pub fn common(record: &Record, shown: NodeId, format: Format, write: Option<Writer>) -> Vec<Loss> {
    let any_notes = |has: fn(&Notes) -> bool| record.nodes().any(|node| has(record.notes(node)));
    let is_marked = |notes: &Notes| !notes.labels.is_empty() || !notes.marks.is_empty();
    let mut marked = record.nodes().filter(|&node| is_marked(record.notes(node)));
    let loses_markup = match format {
        Format::RenLib => false,
        Format::Png | Format::Svg => marked.any(|node| node != shown),
        Format::Gif => {
            let main_line = record.line_from(NodeId::ROOT);
            marked.count() > main_line.filter(|&n| is_marked(record.notes(n))).count()
        }
        _ => marked.next().is_some(),
    };
    let is_line = format != Format::RenLib;
    let branches = record.nodes().any(|n| record.next_sibling(n).is_some());
    let info = &record.info;
    let has_details = !(info.date.is_empty() && info.event.is_empty())
        || info.opening != Opening::Free
        || !info.choices.is_empty()
        || any_notes(|notes| !notes.other.is_empty());
    let has_comments = any_notes(|notes| !notes.comment.is_empty());
    let found = [
        (is_line && branches, Loss::Variations),
        (is_line && has_comments, Loss::Comments),
        (loses_markup, Loss::Markup),
        (has_details, Loss::Details),
    ];
    let found = found.into_iter();
    let mut losses: Vec<_> = found
        .filter_map(|(lost, loss)| lost.then_some(loss))
        .collect();

    // What a reader will assume is best learnt by asking one.
    let sample = write.map(|write| write(&outline(record), &mut Vec::new()));
    match sample.and_then(|bytes| crate::read(&bytes, &ReadOptions::default()).ok()) {
        Some(document) => compare(record, &document.games[0].record, &mut losses),
        None => {
            let has_names = !(info.black.is_empty() && info.white.is_empty());
            losses.extend(has_names.then_some(Loss::Names));
        }
    }
    losses
}

/// The header and the main line, with long runs of passes cut by whole turns. It opens with the
/// same size, rule, result and names, and is small however large the record.
fn outline(record: &Record) -> Record {
    let mut outline = Record::new(record.size(), record.rule());
    outline.info.clone_from(&record.info);
    outline.info.result = record.result();
    let (moves, mut node) = (line::main_line(record, &mut Vec::new()), NodeId::ROOT);
    for run in moves.chunk_by(|a, b| a == b) {
        for &played in run.iter().take(2 + run.len() % 2) {
            node = outline.append(node, Some(played));
        }
    }
    outline
}

fn compare(record: &Record, read: &Record, losses: &mut Vec<Loss>) {
    let (from, to) = (record.size(), read.size());
    losses.extend((from != to).then_some(Loss::Size { from, to }));
    let (from, to) = (record.rule(), read.rule());
    losses.extend((from != to).then_some(Loss::Rule { from, to }));
    let [winner, kept] = [record, read].map(|record| record.result().map(|end| end.winner));
    losses.extend((winner.is_some() && winner != kept).then_some(Loss::Result));
    let [names, kept] = [record, read].map(|record| [&record.info.black, &record.info.white]);
    losses.extend((names != kept).then_some(Loss::Names));
}
