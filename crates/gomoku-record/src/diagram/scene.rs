//! A diagram as plain shapes, measured in pixels from the top left.

use gomoku_rules::record::{Mark, is_star_point};
use gomoku_rules::{Color, Point, Size};

use super::sheet::{Sheet, Spot};

pub type Rgb = [u8; 3];
pub type At = (f32, f32);

pub const WOOD: Rgb = [255, 205, 150];
pub const INK: Rgb = [74, 50, 28];
pub const LAST_MOVE: Rgb = [214, 30, 30];
pub const WIN: Rgb = [0, 170, 96];
pub const LABEL: Rgb = [16, 64, 170];
pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];

/// From the board's edge to its outer lines, in cells.
const MARGIN: f32 = 1.25;
const STONE_RADIUS: f32 = 0.465;
/// Where the light falls on a stone, and how far it spreads, in radii.
pub const HIGHLIGHT: (f32, f32) = (-0.35, 1.45);
/// From the middle of a capital down to the baseline, in ems.
pub const BASELINE: f32 = 0.364;

pub type Shape = (Figure, Paint);

pub enum Figure {
    /// By two opposite corners.
    Box(At, At),
    /// By its centre and its radius.
    Circle(At, f32),
    /// It is closed if it ends where it starts.
    Line(Vec<At>),
    /// Capitals and digits are centred on the point, in a font of this size.
    Text(At, f32, String),
}

#[derive(Clone, Copy)]
pub enum Paint {
    Solid(Rgb),
    /// Filled, with this opacity.
    Tint(Rgb, f32),
    /// Outlined, with this width.
    Stroke(Rgb, f32),
    /// Shaded as a stone is. Only for a circle.
    Stone(Color),
}

/// A stone's greys, from its highlight outward.
pub fn shading(side: Color) -> [(f32, u8); 3] {
    match side {
        Color::Black => [(0.0, 96), (0.4, 36), (1.0, 12)],
        Color::White => [(0.0, 255), (0.45, 244), (1.0, 188)],
    }
}

/// A part of the picture.
#[derive(Clone, Copy)]
pub struct Region {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

pub struct Layout {
    size: Size,
    cell: f32,
    /// A grid line's width.
    line: f32,
}

impl Layout {
    /// `cell` must be a multiple of 4, for the lines to fall on whole pixels.
    pub fn new(size: Size, cell: u32) -> Self {
        let (cell, line) = (cell as f32, (cell / 24) as f32);
        Self { size, cell, line }
    }

    pub fn side(&self) -> u32 {
        (self.cell * ((self.size.lines() - 1) as f32 + 2.0 * MARGIN)) as u32
    }

    pub fn whole(&self) -> Region {
        Region {
            left: 0,
            top: 0,
            width: self.side(),
            height: self.side(),
        }
    }

    /// The least region with all that is drawn on these points.
    pub fn around(&self, points: impl Iterator<Item = Point> + Clone) -> Option<Region> {
        let reach = (0.75 * self.cell) as u32;
        let span = |axis: fn(At) -> f32| {
            let places = points.clone().map(|point| axis(self.centre(point)) as u32);
            Some((places.clone().min()? - reach, places.max()? + reach))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.0)?, span(|at| at.1)?);
        Some(Region {
            left,
            top,
            width: right - left,
            height: bottom - top,
        })
    }

    /// All that shows in a region, from the back to the front.
    pub fn shapes(&self, sheet: &Sheet, region: Region) -> Vec<Shape> {
        let mut shapes = self.board();
        let is_near = |at: f32, start: u32, length: u32| {
            (start as f32 - self.cell..(start + length) as f32 + self.cell).contains(&at)
        };
        let shows = |(x, y): At| {
            is_near(x, region.left, region.width) && is_near(y, region.top, region.height)
        };
        shapes.retain(|shape| !matches!(shape, (Figure::Text(at, ..), _) if !shows(*at)));
        let spots = sheet.0.iter().map(|(&p, spot)| (self.centre(p), spot));
        let spots = spots.filter(|&(at, _)| shows(at));
        let layers = [Self::ground, Self::stone, Self::markup];
        for layer in layers {
            (spots.clone()).for_each(|(at, spot)| layer(self, at, spot, &mut shapes));
        }
        shapes
    }

    fn place(&self, index: i32) -> f32 {
        (MARGIN + index as f32) * self.cell + self.line % 2.0 / 2.0
    }

    fn centre(&self, point: Point) -> At {
        let (x, y) = self.size.offset_from_top(point);
        (self.place(x), self.place(y))
    }

    fn board(&self) -> Vec<Shape> {
        let (side, last) = (self.side() as f32, self.size.lines() - 1);
        let (near, far) = (self.place(0), self.place(last));
        let mut shapes = vec![(Figure::Box((0.0, 0.0), (side, side)), Paint::Solid(WOOD))];
        for index in 0..=last {
            let is_border = index == 0 || index == last;
            let spread = self.line / 2.0 + f32::from(is_border);
            let middle = self.place(index);
            let (from, to) = (
                (middle - spread, near - spread),
                (middle + spread, far + spread),
            );
            let lines = [(from, to), ((from.1, from.0), (to.1, to.0))];
            shapes.extend(lines.map(|(from, to)| (Figure::Box(from, to), Paint::Solid(INK))));

            let letter = char::from(b'a' + index as u8).to_string();
            let number = (last + 1 - index).to_string();
            for edge in [near - 0.85 * self.cell, far + 0.85 * self.cell] {
                let names = [((middle, edge), &letter), ((edge, middle), &number)];
                shapes.extend(names.map(|(at, name)| self.text(at, 0.36, INK, name)));
            }
        }
        let stars = self
            .size
            .points()
            .filter(|&point| is_star_point(self.size, point));
        shapes.extend(stars.map(|point| self.disc(self.centre(point), 0.1, INK, 1.0)));
        shapes
    }

    /// A stone's shadow, or clear wood behind a label.
    fn ground(&self, (x, y): At, spot: &Spot, shapes: &mut Vec<Shape>) {
        if spot.stone.is_some() {
            let at = (x + 0.03 * self.cell, y + 0.05 * self.cell);
            shapes.extend([0.5, 0.48, 0.46].map(|radius| self.disc(at, radius, BLACK, 0.11)));
        } else if !spot.text.is_empty() {
            shapes.push(self.disc((x, y), 0.44, WOOD, 1.0));
        }
    }

    fn stone(&self, at: At, spot: &Spot, shapes: &mut Vec<Shape>) {
        let circle = Figure::Circle(at, STONE_RADIUS * self.cell);
        shapes.extend(spot.stone.map(|side| (circle, Paint::Stone(side))));
        shapes.extend(spot.wins.then(|| self.ring(at, 0.43, 0.09, WIN)));
    }

    fn markup(&self, at: At, spot: &Spot, shapes: &mut Vec<Shape>) {
        let color = match spot.stone {
            Some(Color::Black) => WHITE,
            Some(Color::White) => BLACK,
            None => LABEL,
        };
        let line = |offsets: &[At], width: f32, color| {
            let scaled = |&(x, y): &At| (at.0 + x * self.cell, at.1 + y * self.cell);
            let through = offsets.iter().map(scaled).collect();
            (
                Figure::Line(through),
                Paint::Stroke(color, width * self.cell),
            )
        };
        const R: f32 = 0.21;
        let outlines: &[&[At]] = match spot.mark.filter(|_| spot.text.is_empty()) {
            Some(Mark::Square) => &[&[(-R, -R), (R, -R), (R, R), (-R, R), (-R, -R)]],
            Some(Mark::Triangle) => &[&[(0.0, -0.28), (0.25, 0.16), (-0.25, 0.16), (0.0, -0.28)]],
            Some(Mark::Cross) => &[&[(-R, -R), (R, R)], &[(-R, R), (R, -R)]],
            Some(Mark::Circle) => {
                shapes.push(self.ring(at, 0.24, 0.07, color));
                &[]
            }
            None => &[],
        };
        shapes.extend(outlines.iter().map(|outline| line(outline, 0.07, color)));
        if !spot.text.is_empty() {
            let width = |c: char| if c.is_ascii() { 0.62 } else { 1.0 };
            let ems: f32 = spot.text.chars().map(width).sum();
            let (largest, room) = spot.stone.map_or((0.56, 0.9), |_| (0.46, 0.7));
            shapes.push(self.text(at, f32::min(largest, room / ems), color, &spot.text));
        }
        if spot.is_last {
            for (x, y) in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] {
                shapes.push(line(
                    &[(x * 0.45, y), (x, y), (x, y * 0.45)],
                    1.0 / 12.0,
                    LAST_MOVE,
                ));
            }
        }
    }

    fn disc(&self, at: At, radius: f32, color: Rgb, opacity: f32) -> Shape {
        let radius = radius * self.cell;
        (Figure::Circle(at, radius), Paint::Tint(color, opacity))
    }

    fn ring(&self, at: At, radius: f32, width: f32, color: Rgb) -> Shape {
        let (radius, width) = (radius * self.cell, width * self.cell);
        (Figure::Circle(at, radius), Paint::Stroke(color, width))
    }

    fn text(&self, at: At, size: f32, color: Rgb, text: &str) -> Shape {
        let (size, text) = (size * self.cell, text.to_owned());
        (Figure::Text(at, size, text), Paint::Solid(color))
    }
}
