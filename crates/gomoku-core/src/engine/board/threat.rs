//! The threat that a point's four shapes make together.

use std::array::from_fn;
use std::sync::OnceLock;

use super::shape::Shape;

/// The strongest thing that a stone on a point makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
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

/// The weakest shape of each run of shapes that threats do not tell apart.
const GRADES: [Shape; 7] = [
    Shape::Dead,
    Shape::Two,
    Shape::Three,
    Shape::Four,
    Shape::OpenFour,
    Shape::Five,
    Shape::Foul,
];
const GRADE_PAIRS: usize = 64;

/// Threats by four shapes packed a nibble each. Looked up in two steps, it fits the nearest cache.
pub struct ThreatTable {
    /// By two shapes, their grades in three bits each.
    grades: [u8; 256],
    threats: [[Threat; GRADE_PAIRS]; GRADE_PAIRS],
}

impl ThreatTable {
    /// The table for Black in Renju if `restricted`, else for everyone else.
    pub fn of(restricted: bool) -> &'static Self {
        static TABLES: [OnceLock<ThreatTable>; 2] = [const { OnceLock::new() }; 2];
        let grade = |nibble| {
            let shape = Shape::from_nibble(nibble as u32);
            GRADES.partition_point(|&weakest| weakest <= shape) as u8 - 1
        };
        let shape = |bits: usize| GRADES[(bits & 7).min(GRADES.len() - 1)];
        let threat = |a, b| Threat::of([a, a >> 3, b, b >> 3].map(shape), restricted);
        TABLES[usize::from(restricted)].get_or_init(|| Self {
            grades: from_fn(|pair| grade(pair) | grade(pair >> 4) << 3),
            threats: from_fn(|a| from_fn(|b| threat(a, b))),
        })
    }

    #[inline(always)]
    pub fn get(&self, shapes: u16) -> Threat {
        let grades = |pair: u16| usize::from(self.grades[usize::from(pair & 255)]) % GRADE_PAIRS;
        self.threats[grades(shapes)][grades(shapes >> 8)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_the_definition_on_all_shapes() {
        for restricted in [false, true] {
            for packed in 0..=u16::MAX {
                let expected = Threat::of(Shape::unpack(packed), restricted);
                assert_eq!(ThreatTable::of(restricted).get(packed), expected);
            }
        }
    }
}
