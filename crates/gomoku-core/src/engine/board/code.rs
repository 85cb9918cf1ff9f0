//! Line codes: a number for each kind of line around a point. A code gives both colours' shapes
//! there, and a row of the network's weights.

use std::collections::HashMap;
use std::sync::OnceLock;

use gomoku_rules::{Color, Rule};

use super::shape::{self, Classifier, EMPTY, KEYS, Shape, WALL, stone_bits};

/// Codes come in fours. Flipping bit 0 gives the line as White sees it, and bit 1 marks a diagonal.
pub type Code = u16;
/// The code of a point that is taken.
pub const TAKEN: Code = 0;
const DIAGONAL: Code = 2;
/// `TAKEN`, as either colour sees it on either kind of line.
const RESERVED_CODES: usize = 4;
const CODE_SLOTS: usize = 1 << 15;
/// The points on each side that a view takes in.
const VIEW_REACH: usize = 4;

/// The bits that a direction adds to a code.
#[inline(always)]
pub fn axis_bits(direction: usize) -> Code {
    direction as Code & DIAGONAL
}

/// One colour's stones on one side of a point, up to the first that is in its way: a bit for each
/// point outward, and a closing 1 above them.
type Ray = u8;

/// A line as the side to move sees it, the same from either end. Pairs hold the mover's part first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// The rays of both sides of the point; all 1 for a colour that has no room for a five.
    pub rays: [[Ray; 2]; 2],
    pub shapes: [Shape; 2],
    /// Black, unless the rule treats the colours differently.
    pub mover: Color,
}

impl View {
    const TAKEN: Self = Self {
        rays: [[1; 2]; 2],
        shapes: [Shape::Dead; 2],
        mover: Color::Black,
    };

    /// From the rays and shapes of Black and White.
    fn new(rule: Rule, mover: Color, rays: [[Ray; 2]; 2], shapes: [Shape; 2]) -> Self {
        let sides = [mover, mover.opponent()].map(|color| color as usize);
        let rays = sides.map(|side| match shapes[side] {
            Shape::Dead => [1; 2],
            _ => rays[side],
        });
        Self {
            rays: rays.min(rays.map(|[before, after]| [after, before])),
            shapes: sides.map(|side| shapes[side]),
            mover: distinct_mover(rule, mover),
        }
    }

    /// Whether no stone on the line could be part of a five through the point.
    pub fn is_bare(&self) -> bool {
        let mut rays = self.rays.as_flattened().iter();
        rays.all(|ray| ray.is_power_of_two())
    }

    /// How far two views are apart. What a stone would make counts before where the stones lie.
    fn unlike(&self, other: &Self) -> (bool, u8, u32) {
        let shapes = self.shapes.iter().zip(other.shapes);
        let rays = self.rays.as_flattened().iter();
        let rays = rays.zip(other.rays.as_flattened());
        (
            self.is_bare() != other.is_bare(),
            shapes.map(|(&a, b)| (a as u8).abs_diff(b as u8)).sum(),
            rays.map(|(a, b)| (a ^ b).count_ones()).sum(),
        )
    }
}

/// The mover's colour where the rule cares about it, and otherwise Black.
fn distinct_mover(rule: Rule, mover: Color) -> Color {
    if rule.restricts(Color::Black) {
        mover
    } else {
        Color::Black
    }
}

pub struct CodeTable {
    codes: Box<[Code; KEYS]>,
    /// By code: Black's shape in the low nibble and White's in the high one.
    shapes: Box<[u8; CODE_SLOTS]>,
    views: Vec<View>,
    caro_codes: Vec<Code>,
}

impl CodeTable {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<CodeTable>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    /// Looks up the point whose two bits start at `bit` of `line`.
    #[inline(always)]
    pub fn code(&self, line: u64, bit: u32, reach: u32) -> Code {
        let side = (1 << (2 * reach)) - 1;
        let window = line >> (bit - 2 * reach);
        let key = window & side | window >> 2 & side << (2 * reach);
        self.codes[key as usize % KEYS]
    }

    #[inline(always)]
    pub fn shapes(&self, code: Code) -> u32 {
        self.shapes[usize::from(code) % CODE_SLOTS].into()
    }

    /// What each code stands for.
    pub fn views(&self) -> &[View] {
        &self.views
    }

    /// By code, Caro's code for the most alike line. Only Exact Caro's table has these.
    pub fn caro_codes(&self) -> &[Code] {
        &self.caro_codes
    }

    fn build(rule: Rule) -> Self {
        let reach = shape::reach(rule) as usize;
        let sides = possible_sides(reach);
        let mut classifiers = Color::BOTH.map(|color| Classifier::new(rule, color));
        let mut codes = vec![TAKEN; KEYS];
        let mut views = vec![View::TAKEN; RESERVED_CODES];
        let mut known = HashMap::new();
        for before in &sides {
            for after in &sides {
                let key = before.inward | after.outward << (2 * reach);
                let shapes = classifiers.each_mut().map(|color| color.shape(key));
                let rays = [0, 1].map(|color| [before.rays[color], after.rays[color]]);
                let [black, white] = Color::BOTH.map(|mover| View::new(rule, mover, rays, shapes));
                codes[key] = known.get(&black).copied().unwrap_or_else(|| {
                    let code = views.len() as Code;
                    views.extend([black, white, black, white]);
                    // Where the rule is even-handed, the line with the colours exchanged shares it.
                    known.extend([(white, code ^ 1), (black, code)]);
                    code
                });
            }
        }
        let mut shapes = Box::new([0; CODE_SLOTS]);
        for (code, view) in views.iter().enumerate() {
            shapes[code] = view.shapes[0] as u8 | (view.shapes[1] as u8) << 4;
        }
        Self {
            codes: codes.try_into().expect("the table has KEYS entries"),
            shapes,
            caro_codes: match rule {
                Rule::ExactCaro => nearest_codes(&views, Self::of(Rule::Caro).views()),
                Rule::Freestyle | Rule::Standard | Rule::Renju | Rule::Caro => Vec::new(),
            },
            views,
        }
    }
}

/// For the code of each of `views`, the code of the most alike of `others`.
fn nearest_codes(views: &[View], others: &[View]) -> Vec<Code> {
    let straight = (0..)
        .zip(others.iter().copied())
        .skip(RESERVED_CODES)
        .filter(|&(code, _)| code & DIAGONAL == 0);
    let mut known: HashMap<View, Code> = straight.clone().map(|(c, view)| (view, c)).collect();
    let mut nearest = |view: View| {
        *known.entry(view).or_insert_with(|| {
            let best = straight.clone().min_by_key(|(_, other)| view.unlike(other));
            best.map_or(TAKEN, |(code, _)| code)
        })
    };
    let coded = (0..).zip(views).map(|(code, &view)| {
        if usize::from(code) < RESERVED_CODES {
            code
        } else {
            nearest(view) | code & DIAGONAL
        }
    });
    coded.collect()
}

/// What lies on one side of a point.
struct Side {
    /// Packed with the farthest point first.
    inward: usize,
    /// Packed with the nearest point first.
    outward: usize,
    /// By colour.
    rays: [Ray; 2],
}

fn possible_sides(reach: usize) -> Vec<Side> {
    let sides = (0..1usize << (2 * reach)).filter_map(|outward| {
        let points = (0..reach).map(|i| (outward >> (2 * i) & 3) as u64);
        let mut past_wall = points.clone().skip_while(|&bits| bits != WALL);
        past_wall.all(|bits| bits == WALL).then(|| Side {
            inward: points.clone().fold(0, |all, bits| all << 2 | bits as usize),
            outward,
            rays: Color::BOTH.map(|color| ray(points.clone(), color)),
        })
    });
    sides.collect()
}

fn ray(points: impl Iterator<Item = u64>, color: Color) -> Ray {
    let open = points
        .take(VIEW_REACH)
        .take_while(|&bits| bits == EMPTY || bits == stone_bits(color));
    let (stones, end) = open.fold((0, 1), |(stones, bit), bits| {
        (if bits == EMPTY { stones } else { stones | bit }, bit << 1)
    });
    stones | end
}
