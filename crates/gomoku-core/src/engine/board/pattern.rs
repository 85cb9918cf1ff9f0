//! A point's four shapes taken together: an index into the weights, and the threat they make.

use std::sync::OnceLock;

use super::shape::Shape;

/// The unordered choices of four shapes out of sixteen.
pub const PATTERNS: usize = 3876;
/// A table of this length takes any pattern index without a range check.
pub const PATTERN_SLOTS: usize = 4096;

/// The strongest thing that a stone on a point makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// An overline or a double four by Black in Renju. Double threes need a closer look.
    Foul,
    DoubleThree,
    Four,
    /// A four that also builds on another line, so that more fours may follow.
    LeadingFour,
    FourThree,
    /// An open four or two fours.
    OpenFour,
    Five,
}

impl Threat {
    const ALL: [Self; 8] = [
        Self::None,
        Self::Foul,
        Self::DoubleThree,
        Self::Four,
        Self::LeadingFour,
        Self::FourThree,
        Self::OpenFour,
        Self::Five,
    ];

    pub fn of(shapes: [Shape; 4], restricted: bool) -> Self {
        let count = |from, to| shapes.iter().filter(|&&s| from <= s && s <= to).count();
        let fours = count(Shape::Four, Shape::OpenFour);
        let threes = count(Shape::Three, Shape::WideThree);
        if shapes.contains(&Shape::Five) {
            Self::Five
        } else if shapes.contains(&Shape::Foul) || restricted && fours >= 2 {
            Self::Foul
        } else if fours >= 2 || shapes.contains(&Shape::OpenFour) {
            Self::OpenFour
        } else if fours == 1 && threes > 0 {
            Self::FourThree
        } else if fours == 1 && count(Shape::Two, Shape::WideClosedThree) > 0 {
            Self::LeadingFour
        } else if fours == 1 {
            Self::Four
        } else if threes >= 2 {
            Self::DoubleThree
        } else {
            Self::None
        }
    }
}

/// The pattern's index in the low twelve bits and its threat above them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub fn index(self) -> usize {
        usize::from(self.0) % PATTERN_SLOTS
    }

    pub fn threat(self) -> Threat {
        Threat::ALL[usize::from(self.0 >> 12) % 8]
    }
}

/// Patterns by four shapes packed a nibble each.
pub struct PatternTable(Box<[Pattern; 1 << 16]>);

impl PatternTable {
    /// The table for Black in Renju if `restricted`, else for everyone else.
    pub fn of(restricted: bool) -> &'static Self {
        static TABLES: [OnceLock<PatternTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            let patterns = (0..1u32 << 16).map(|packed| {
                let shapes = [0, 4, 8, 12].map(|shift| Shape::from_nibble(packed >> shift));
                let index = pattern_index(shapes.map(|shape| shape as usize));
                Pattern(index as u16 | (Threat::of(shapes, restricted) as u16) << 12)
            });
            let patterns: Vec<_> = patterns.collect();
            Self(patterns.try_into().expect("one entry for each u16"))
        })
    }

    #[inline(always)]
    pub fn get(&self, shapes: u16) -> Pattern {
        self.0[usize::from(shapes)]
    }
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
