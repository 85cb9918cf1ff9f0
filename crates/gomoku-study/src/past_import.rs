//! An import, as both databases list it.

/// The microsecond since 1970 at which it began. Those that version 1 made have none above 0.
pub type ImportId = i64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PastImport {
    pub id: ImportId,
    /// What was imported. Version 1 kept only a game's file name, and nothing for the analysis.
    pub path: String,
    /// With those that another import has too.
    pub games: u32,
    pub positions: u32,
}
