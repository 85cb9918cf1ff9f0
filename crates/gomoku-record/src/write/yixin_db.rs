//! A record's positions as a Yixin database, with their comments and labels.

use std::collections::{BTreeSet, HashMap};

use gomoku_rules::record::{Key, Notes, Place, Record, Symmetry};

use crate::read::extend_comment;
use crate::yixin_db::{Entry, Writer};
use crate::{Loss, limits};

/// The most that one position takes in the file: every point, and the longest text.
const LONGEST_RECORD: usize = 1 << 17;

/// A node's notes, with its position and the turn into that position's standard orientation.
type Noted<'a> = (Key, Symmetry, &'a Notes);

/// What would make the file too large to be read again is left out.
pub fn write<'a>(records: impl Iterator<Item = &'a Record>, losses: &mut Vec<Loss>) -> Vec<u8> {
    let records = Vec::from_iter(records);
    let (noted, mut has_marks) = noted(&records);
    let (mut writer, mut is_full) = (Writer::default(), false);
    let mut written = HashMap::<_, BTreeSet<Key>>::new();
    for record in records {
        let written = written.entry(record.rule()).or_default();
        let noted = &noted[record.rule().name()];
        record.each_place(&mut |place| {
            if !is_full && written.insert(place.hashes.key()) {
                is_full = writer.unpacked_bytes() + LONGEST_RECORD > limits::BYTES;
                if !is_full {
                    writer.add(&entry(record, &place, noted, &mut has_marks));
                }
            }
        });
    }
    losses.push(Loss::MoveOrder);
    losses.extend((writer.left_out > 0).then_some(Loss::Positions(writer.left_out)));
    losses.extend(is_full.then_some(Loss::Variations));
    losses.extend(writer.has_cut_text.then_some(Loss::Comments));
    losses.extend(has_marks.then_some(Loss::Markup));
    writer.finish()
}

/// By rule and in the order of their keys, and whether any has marks.
fn noted<'a>(records: &[&'a Record]) -> (HashMap<&'static str, Vec<Noted<'a>>>, bool) {
    let (mut all, mut has_marks) = (HashMap::<_, Vec<_>>::new(), false);
    for record in records {
        let noted = all.entry(record.rule().name()).or_default();
        record.each_place(&mut |place| {
            let notes = record.notes(place.node);
            has_marks |= !notes.marks.is_empty();
            if !notes.comment.is_empty() || !notes.labels.is_empty() {
                noted.push((place.hashes.key(), place.hashes.to_standard(), notes));
            }
        });
    }
    (all.values_mut()).for_each(|noted| noted.sort_by_key(|&(key, ..)| key));
    (all, has_marks)
}

/// A position with the notes of every node that has it.
fn entry(record: &Record, place: &Place, noted: &[Noted], has_lost_label: &mut bool) -> Entry {
    let mut entry = Entry {
        rule: record.rule(),
        size: record.size(),
        stones: place.stones().collect(),
        to_move: place.hashes.to_move(),
        value: None,
        tag: None,
        comment: String::new(),
        labels: Vec::new(),
    };
    let (key, back) = (place.hashes.key(), place.hashes.to_standard().inverse());
    let from_here = &noted[noted.partition_point(|other| other.0 < key)..];
    for (_, turn, notes) in from_here.iter().take_while(|other| other.0 == key) {
        if !entry.comment.ends_with(&notes.comment) {
            extend_comment(&mut entry.comment, &notes.comment);
        }
        for (point, text) in &notes.labels {
            let point = back.apply(entry.size, turn.apply(entry.size, *point));
            match entry.labels.iter().find(|(at, _)| *at == point) {
                Some((_, known)) => *has_lost_label |= known != text,
                None => entry.labels.push((point, text.clone())),
            }
        }
    }
    entry
}
