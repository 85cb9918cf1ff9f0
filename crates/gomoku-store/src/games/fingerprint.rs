//! Short names for contents, by which a file or a game is known again in a later run.

use std::hash::Hasher;

use fnv::FnvHasher;
use gomoku_rules::Point;
use gomoku_rules::record::{Record, Symmetry, Visit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// The same in every orientation, since the explorer turns the games that it opens.
    pub fn of_record(record: &Record) -> Self {
        let (size, info, main_line) = (record.size(), &record.info, record.main_line());
        let turn = Symmetry::ALL.into_iter().min_by_key(|symmetry| {
            let points = main_line.iter().filter_map(|played| played.point());
            Vec::from_iter(points.map(|point| symmetry.apply(size, point)))
        });
        let name = |point: Point| {
            turn.map_or(point, |turn| turn.apply(size, point))
                .to_string()
        };
        let mut hasher = FnvHasher::default();
        // No text has this byte, so it tells where each ends.
        let mut add = |text: &str| [text.as_bytes(), &[0xff]].map(|bytes| hasher.write(bytes));
        let terms = format!("{size} {} {:?}", record.rule(), info.result);
        for text in [&terms, &info.black, &info.white, &info.date, &info.event] {
            add(text);
        }
        for visit in record.walk() {
            let Visit::Enter(node) = visit else {
                add(")");
                continue;
            };
            let (notes, played) = (record.notes(node), record.move_at(node));
            let set_up = notes.setup.iter().flat_map(|setup| &setup.stones);
            let points = (played.and_then(|played| played.point()).into_iter())
                .chain(set_up.map(|&(point, _)| point))
                .chain(notes.labels.iter().map(|&(point, _)| point))
                .chain(notes.marks.iter().map(|&(point, _)| point));
            points.for_each(|point| _ = add(&name(point)));
            notes.labels.iter().for_each(|(_, label)| _ = add(label));
            add(&notes.comment);
        }
        Self(hasher.finish())
    }
}
