//! Room for the bytes of a large file.

/// How much a file's bytes must grow to take `more`. Doubling them would waste too much memory.
pub fn growth(length: usize, capacity: usize, more: usize) -> usize {
    match capacity - length < more {
        true => more + length / 8,
        false => 0,
    }
}
