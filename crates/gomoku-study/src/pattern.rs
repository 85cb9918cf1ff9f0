//! A part of the board, with its stones and its empty points, to find anywhere and in any orientation.

use gomoku_rules::record::{NodeId, Record, Symmetry};
use gomoku_rules::{Color, Point, Position, Size};

use crate::changes::{Change, changes};

/// A stone is first compared by the square that reaches so far around it.
const REACH: i32 = 2;
const SIDE: i32 = 2 * REACH + 1;
const ROWS: usize = 32 + 2 * REACH as usize;

/// For each colour, a bit for each column of each row. Both begin [`REACH`] before the board.
type Bits = [[u64; ROWS]; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Its different orientations.
    forms: Vec<Form>,
    /// By colour.
    anchors: [Vec<Anchor>; 2],
    stones: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Form {
    turn: Symmetry,
    width: i32,
    /// From the bottom: Black's columns and White's.
    rows: Vec<[u64; 2]>,
}

/// A stone of a form. Whichever is placed last completes the pattern, so only new stones are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Anchor {
    /// The bits around it that the pattern covers, and those of them that are set.
    known: u64,
    around: u64,
    form: usize,
    at: (i32, i32),
}

/// Where a record has a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub node: NodeId,
    /// The turn of the record that shows it as it was marked.
    pub turn: Symmetry,
    /// Two opposite corners, before that turn.
    pub corners: [Point; 2],
}

/// The points of the rectangle between two corners.
pub fn points_between([a, b]: [Point; 2]) -> impl Iterator<Item = Point> {
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    let rows = move |x| span(a.row(), b.row()).filter_map(move |y| Point::new(x, y));
    span(a.column(), b.column()).flat_map(rows)
}

fn around(bits: &Bits, (x, y): (i32, i32)) -> u64 {
    let mut square = 0;
    for rows in bits {
        for row in &rows[y as usize..][..SIDE as usize] {
            square = square << SIDE | row >> x & ((1 << SIDE) - 1);
        }
    }
    square
}

fn flip(bits: &mut Bits, (x, y): (i32, i32), color: Color) {
    bits[color as usize][(y + REACH) as usize] ^= 1 << (x + REACH);
}

impl Pattern {
    /// The rectangle between two corners. `None` if it has no stone.
    pub fn new(position: &Position, corners: [Point; 2]) -> Option<Self> {
        let (mut forms, mut anchors) = (Vec::<Form>::new(), [Vec::new(), Vec::new()]);
        let stones = points_between(corners)
            .filter_map(|at| position.stone_at(at))
            .count();
        for turn in Symmetry::ALL {
            let [a, b] = corners.map(|at| turn.turn((at.column(), at.row())));
            let cells = Vec::from_iter(points_between(corners).map(|at| {
                let (x, y) = turn.turn((at.column(), at.row()));
                ((x - a.0.min(b.0), y - a.1.min(b.1)), position.stone_at(at))
            }));
            let (mut known, mut bits) = ([[0; ROWS]; 2], [[0; ROWS]; 2]);
            let mut rows = vec![[0; 2]; a.1.abs_diff(b.1) as usize + 1];
            for &(at, stone) in &cells {
                Color::BOTH
                    .into_iter()
                    .for_each(|color| flip(&mut known, at, color));
                if let Some(color) = stone {
                    flip(&mut bits, at, color);
                    rows[at.1 as usize][color as usize] |= 1 << at.0;
                }
            }
            let width = (a.0 - b.0).abs() + 1;
            if forms
                .iter()
                .any(|form| form.width == width && form.rows == rows)
            {
                continue;
            }
            for (at, color) in cells
                .into_iter()
                .filter_map(|(at, stone)| Some((at, stone?)))
            {
                anchors[color as usize].push(Anchor {
                    known: around(&known, at),
                    around: around(&bits, at),
                    form: forms.len(),
                    at,
                });
            }
            forms.push(Form { turn, width, rows });
        }
        (stones > 0).then_some(Self {
            forms,
            anchors,
            stones,
        })
    }

    /// The first place in any line of a record that has it.
    pub fn find_in(&self, record: &Record) -> Option<Occurrence> {
        let (bytes, nodes) = changes(record, true);
        let (index, (form, (x, y))) = self.first_in(&bytes, record.size(), &mut Vec::new())?;
        let far = (x + form.width - 1, y + form.rows.len() as i32 - 1);
        Some(Occurrence {
            node: nodes[index],
            turn: form.turn.inverse(),
            corners: [Point::new(x, y)?, Point::new(far.0, far.1)?],
        })
    }

    /// Whether a record's [`changes`] bring it about. `made` is room to work in.
    pub(crate) fn is_in(&self, changes: &[u8], size: Size, made: &mut Made) -> bool {
        self.first_in(changes, size, made).is_some()
    }

    fn first_in(&self, changes: &[u8], size: Size, made: &mut Made) -> Option<(usize, Match<'_>)> {
        let mut bits: Bits = [[0; ROWS]; 2];
        made.clear();
        for (index, change) in Change::all_in(changes).enumerate() {
            let found = match change {
                Change::Move(point, color) => {
                    made.push((point, put(&mut bits, point, Some(color))));
                    (made.len() >= self.stones)
                        .then(|| self.through(&bits, size, point, color))
                        .flatten()
                }
                Change::Put(point, stone) => {
                    made.push((point, put(&mut bits, point, stone)));
                    None
                }
                Change::EndOfSetup => (size.points())
                    .find_map(|at| self.through(&bits, size, at, stone_at(&bits, at)?)),
                Change::Back(count) => {
                    for (point, stone) in made.drain(made.len().saturating_sub(count)..).rev() {
                        put(&mut bits, point, stone);
                    }
                    None
                }
            };
            if let Some(found) = found {
                return Some((index, found));
            }
        }
        None
    }

    /// The pattern, if this stone is part of it.
    fn through(&self, bits: &Bits, size: Size, stone: Point, color: Color) -> Option<Match<'_>> {
        let square = around(bits, (stone.column(), stone.row()));
        let alike = self.anchors[color as usize].iter();
        alike
            .filter(|it| square & it.known == it.around)
            .find_map(|anchor| {
                let (form, (x, y)) = (
                    &self.forms[anchor.form],
                    (stone.column() - anchor.at.0, stone.row() - anchor.at.1),
                );
                size.point(x, y)?;
                size.point(x + form.width - 1, y + form.rows.len() as i32 - 1)?;
                let part = |side: usize, row: usize| {
                    bits[side][row] >> (x + REACH) & ((1 << form.width) - 1)
                };
                let mut rows = form.rows.iter().zip((y + REACH) as usize..);
                rows.all(|(wanted, row)| *wanted == [part(0, row), part(1, row)])
                    .then_some((form, (x, y)))
            })
    }
}

/// A form, and its lower left corner on the board.
type Match<'a> = (&'a Form, (i32, i32));
/// The points that a line has changed, with what each held before.
pub(crate) type Made = Vec<(Point, Option<Color>)>;

fn stone_at(bits: &Bits, at: Point) -> Option<Color> {
    let has = |color: &Color| {
        bits[*color as usize][(at.row() + REACH) as usize] >> (at.column() + REACH) & 1 == 1
    };
    Color::BOTH.into_iter().find(has)
}

/// Returns what the point held.
fn put(bits: &mut Bits, at: Point, stone: Option<Color>) -> Option<Color> {
    let old = stone_at(bits, at);
    for color in old.into_iter().chain(stone) {
        flip(bits, (at.column(), at.row()), color);
    }
    old
}
