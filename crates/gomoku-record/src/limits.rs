//! The most that a file may hold.

/// The size of a file.
pub const BYTES: usize = 256 << 20;
/// Nodes, comments, labels, marks, set-up stones and other values, in all games together.
pub const ITEMS: usize = 20_000_000;
/// Variations inside variations, or XML elements inside elements.
pub const NESTING: usize = 10_000;
/// Games in a file.
pub const GAMES: usize = 1_000_000;
/// Moves and notes in one line of play, on one line of text or in one node.
pub const IN_A_ROW: usize = 1_000_000;
/// The memory for a file's bytes, its text and the games that are held at once.
pub const MEMORY: usize = 800 << 20;
