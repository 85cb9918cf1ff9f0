//! Writes a proof as a record.

use std::collections::HashSet;

use gomoku_checker::Claim;
use gomoku_rules::record::{NodeId, Record};

use crate::graph::{Graph, Id, Place};

impl Graph {
    /// The moves to the root, and the proof from there. `comment` goes on its first position.
    pub fn record(&self, root: &Place, nodes: u64, comment: String) -> Record {
        let mut record = gomoku_record::line_to(&root.position);
        let (start, winner) = (record.line_end(NodeId::ROOT), root.attacker);
        Claim { winner, nodes }.write(record.notes_mut(start));
        record.notes_mut(start).comment = comment;
        self.write(root, start, &mut record, &mut HashSet::new());
        record
    }

    /// A position that comes again ends its line.
    fn write(&self, place: &Place, node: NodeId, record: &mut Record, seen: &mut HashSet<Id>) {
        if seen.insert(place.id()) {
            for played in self.listed(place) {
                let child = record.append(node, Some(played));
                self.write(&place.after(played), child, record, seen);
            }
        }
    }
}
