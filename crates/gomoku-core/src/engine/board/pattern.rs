//! A point's four shapes taken together, in any order: an index into the pattern weights.

use std::sync::OnceLock;

use super::shape::Shape;

/// The unordered choices of four shapes out of sixteen.
pub const PATTERNS: usize = 3876;
/// A table of this length takes any pattern index without a range check.
pub const PATTERN_SLOTS: usize = 4096;

/// The index of four shapes packed a nibble each.
#[inline(always)]
pub fn pattern_of(shapes: u16) -> usize {
    static INDICES: OnceLock<Box<[u16; 1 << 16]>> = OnceLock::new();
    let indices = INDICES.get_or_init(|| {
        let index =
            |packed| pattern_index(Shape::unpack(packed).map(|shape| shape as usize)) as u16;
        let indices: Vec<_> = (0..=u16::MAX).map(index).collect();
        indices.try_into().expect("one entry for each u16")
    });
    usize::from(indices[usize::from(shapes)]) % PATTERN_SLOTS
}

/// The rank of four shape numbers among all unordered choices of four.
fn pattern_index(mut shapes: [usize; 4]) -> usize {
    shapes.sort_unstable();
    let [a, b, c, d] = shapes;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The four shape numbers of a pattern, weakest first.
pub fn pattern_shapes(index: usize) -> [usize; 4] {
    let mut shapes = [0; 4];
    for place in (0..4).rev() {
        let fits = |&shape: &usize| {
            let mut trial = shapes;
            trial[place] = shape;
            trial.is_sorted() && pattern_index(trial) <= index
        };
        shapes[place] = (0..Shape::ALL.len()).rfind(fits).unwrap_or(0);
    }
    shapes
}
