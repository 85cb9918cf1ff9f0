//! What one more stone would make on one line.

use gomoku_rules::{Color, Rule};

/// Line contents take two bits a point.
pub const EMPTY: u64 = 0;
pub const WALL: u64 = 3;

pub fn stone_bits(color: Color) -> u64 {
    color as u64 + 1
}

/// The row that a stone makes. An open row grows into an open four, which no one stone stops.
/// Within a kind, wider variants have more points that grow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    ClosedOne,
    One,
    WideOne,
    ClosedTwo,
    Two,
    WideTwo,
    WidestTwo,
    ClosedThree,
    WideClosedThree,
    Three,
    WideThree,
    Four,
    OpenFour,
    Five,
    /// An overline or two fours on one line, by Black in Renju.
    Foul,
}

impl Shape {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Dead, Self::ClosedOne, Self::One, Self::WideOne,
        Self::ClosedTwo, Self::Two, Self::WideTwo, Self::WidestTwo,
        Self::ClosedThree, Self::WideClosedThree, Self::Three, Self::WideThree,
        Self::Four, Self::OpenFour, Self::Five, Self::Foul,
    ];

    pub fn from_nibble(bits: u32) -> Self {
        Self::ALL[(bits & 15) as usize]
    }

    /// Four shapes packed a nibble each.
    pub fn unpack(packed: u16) -> [Self; 4] {
        [0, 4, 8, 12].map(|shift| Self::from_nibble(u32::from(packed) >> shift))
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::Three | Self::WideThree)
    }
}

/// How far along a line a stone matters: one point further where a five's neighbours count.
pub fn reach(rule: Rule) -> u32 {
    let any_five_wins = Color::BOTH.map(|color| rule.run_wins(color, 6, false)) == [true; 2]
        && !rule.five_can_be_enclosed();
    if any_five_wins { 4 } else { 5 }
}

/// Room for every content of the points around a stone.
pub const KEYS: usize = 1 << 20;

/// Derives shapes from the rule alone, by trying further stones. A key holds the points on both
/// sides of the new stone, in order, without the stone itself.
pub struct Classifier {
    rule: Rule,
    color: Color,
    reach: usize,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    pub fn new(rule: Rule, color: Color) -> Self {
        Self {
            rule,
            color,
            reach: reach(rule) as usize,
            known: vec![None; KEYS],
        }
    }

    pub fn shape(&mut self, key: usize) -> Shape {
        if let Some(shape) = self.known[key] {
            return shape;
        }
        let shape = self.classify(key);
        self.known[key] = Some(shape);
        shape
    }

    fn classify(&mut self, key: usize) -> Shape {
        let (length, enclosed) = self.run(key);
        let restricted = self.rule.restricts(self.color);
        if self.rule.run_wins(self.color, length, enclosed) {
            return Shape::Five;
        } else if length >= 5 {
            return if restricted { Shape::Foul } else { Shape::Dead };
        }
        let mut grown = [0; 16];
        for next in self.additions(key, self.color) {
            grown[self.shape(next) as usize] += 1;
        }
        let ways =
            |from: Shape, to: Shape| -> u32 { grown[from as usize..=to as usize].iter().sum() };
        match ways(Shape::Five, Shape::Five) {
            0 => {}
            1 => return Shape::Four,
            _ if restricted && length < 4 => return Shape::Foul,
            _ if self.can_be_stopped(key) => return Shape::Four,
            _ => return Shape::OpenFour,
        }
        let open_fours = ways(Shape::OpenFour, Shape::OpenFour);
        let fours = ways(Shape::Four, Shape::Four);
        let threes = ways(Shape::Three, Shape::WideThree);
        let twos = ways(Shape::Two, Shape::WidestTwo);
        match (open_fours, fours, threes) {
            (2.., _, _) => Shape::WideThree,
            (1, _, _) => Shape::Three,
            (_, 3.., _) => Shape::WideClosedThree,
            (_, 1.., _) => Shape::ClosedThree,
            (_, _, 4..) => Shape::WidestTwo,
            (_, _, 3) => Shape::WideTwo,
            (_, _, 1..) => Shape::Two,
            _ if ways(Shape::ClosedThree, Shape::WideClosedThree) > 0 => Shape::ClosedTwo,
            _ if twos >= 5 => Shape::WideOne,
            _ if twos > 0 => Shape::One,
            _ if ways(Shape::ClosedTwo, Shape::ClosedTwo) > 0 => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }

    /// In Caro one stone can take one completing point and enclose the five of the other.
    fn can_be_stopped(&mut self, key: usize) -> bool {
        self.additions(key, self.color.opponent()).any(|blocked| {
            let mut completions = self.additions(blocked, self.color);
            completions.all(|next| self.shape(next) != Shape::Five)
        })
    }

    fn additions(&self, key: usize, color: Color) -> impl Iterator<Item = usize> + use<> {
        let empty = (0..2 * self.reach).filter(move |i| key >> (2 * i) & 3 == EMPTY as usize);
        empty.map(move |i| key | (stone_bits(color) as usize) << (2 * i))
    }

    /// The length of the run through the new stone, and whether enemy stones touch both its ends.
    fn run(&self, key: usize) -> (usize, bool) {
        let at = |i: usize| (key >> (2 * i) & 3) as u64;
        let own = |&i: &usize| at(i) == stone_bits(self.color);
        let enemy = |i: usize| at(i) == stone_bits(self.color.opponent());
        let reach = self.reach;
        let back = (0..reach).rev().take_while(own).count();
        let ahead = (reach..2 * reach).take_while(own).count();
        let enclosed = back.max(ahead) < reach && enemy(reach - 1 - back) && enemy(reach + ahead);
        (back + ahead + 1, enclosed)
    }
}
