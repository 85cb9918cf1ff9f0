//! The imports so far, each of which can be taken back.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::sqlite::Result;
use crate::{Database, ImportId, Memory, PastImport};

/// Those of which anything is left, the latest first.
pub fn past_imports(database: &Database, memory: &Memory) -> Result<Vec<PastImport>> {
    let games = database.imports()?.into_iter();
    let mut all = BTreeMap::from_iter(games.map(|import| (import.id, import)));
    for import in memory.imports()? {
        let positions = import.positions;
        all.entry(import.id).or_insert(import).positions = positions;
    }
    Ok(all.into_values().rev().collect())
}

/// Leaves what the other imports and our own work say. If it is stopped, the rest stays listed.
pub fn take_back(
    id: ImportId,
    database: &mut Database,
    memory: &Memory,
    stop: &AtomicBool,
) -> Result<()> {
    database.take_back(id, stop)?;
    match stop.load(Ordering::Relaxed) {
        true => Ok(()),
        false => memory.take_back(id),
    }
}
