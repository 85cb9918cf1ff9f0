//! The imports so far, each of which can be taken back.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::sqlite::Result;
use crate::{Database, ImportId, Memory, PastImport};

/// Those of which anything is left, the latest first.
pub fn past_imports(database: &Database, memory: &Memory) -> Result<Vec<PastImport>> {
    let mut all = BTreeMap::<_, PastImport>::new();
    for (id, path, positions) in memory.imports()? {
        let import = all.entry(id).or_default();
        (import.id, import.path, import.positions) = (id, path, positions);
    }
    for (id, path, games) in database.imports()? {
        let import = all.entry(id).or_default();
        (import.id, import.path, import.games) = (id, path, games);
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
