//! A record's positions as a Yixin database, with their comments and labels.

use std::collections::BTreeMap;

use gomoku_core::record::{Record, Symmetry};

use crate::Loss;
use crate::read::extend_comment;
use crate::yixin_db::{Entry, Writer};

pub fn write<'a>(records: impl Iterator<Item = &'a Record>, losses: &mut Vec<Loss>) -> Vec<u8> {
    let (mut entries, mut has_marks) = (BTreeMap::new(), false);
    for record in records {
        record.each_place(&mut |place| {
            let (notes, size) = (record.notes(place.node), record.size());
            let key = (record.rule().name(), place.hashes.key());
            let entry = entries.entry(key).or_insert_with(|| Entry {
                rule: record.rule(),
                size,
                stones: place.stones().collect(),
                to_move: place.hashes.to_move(),
                value: None,
                tag: None,
                comment: String::new(),
                labels: Vec::new(),
            });
            has_marks |= !notes.marks.is_empty();
            if !entry.comment.ends_with(&notes.comment) {
                extend_comment(&mut entry.comment, &notes.comment);
            }
            for (point, text) in &notes.labels {
                let turn = place.hashes.turns_to(&entry.hashes()).next();
                let point = turn.unwrap_or(Symmetry::Identity).apply(size, *point);
                match entry.labels.iter().find(|(at, _)| *at == point) {
                    Some((_, known)) => has_marks |= known != text,
                    None => entry.labels.push((point, text.clone())),
                }
            }
        });
    }
    let mut writer = Writer::default();
    entries.values().for_each(|entry| writer.add(entry));
    losses.push(Loss::MoveOrder);
    losses.extend((writer.left_out > 0).then_some(Loss::Positions(writer.left_out)));
    losses.extend(writer.has_cut_text.then_some(Loss::Comments));
    losses.extend(has_marks.then_some(Loss::Markup));
    writer.finish()
}
