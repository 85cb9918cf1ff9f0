//! The opponents' pictures, each a few flat shapes on a disc.

use Part::{Line, Oval, Patch};
use bevy_egui::egui::{Painter, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};
use gomoku_rules::Level;

use crate::base::hex;

/// A colour, and places right of and below the centre of a disc of radius 50. Each is mirrored.
enum Part {
    /// Its centre and its two radii.
    Oval(u32, [i8; 4]),
    /// A convex polygon.
    Patch(u32, &'static [[i8; 2]]),
    /// With its width.
    Line(u32, u8, &'static [[i8; 2]]),
}

const INK: u32 = 0x2b2420;
const CREAM: u32 = 0xfff8ec;

#[rustfmt::skip]
const PORTRAITS: [(u32, &[Part]); 12] = [
    // Classic
    (0xc9d6df, &[
        Line(0x56626b, 3, &[[0, -20], [0, -35]]), Oval(0xd9483b, [0, -37, 5, 5]), Oval(0x56626b, [30, 6, 6, 10]),
        Patch(0x8796a1, &[[-24, -22], [24, -22], [29, -17], [29, 27], [24, 32], [-24, 32], [-29, 27], [-29, -17]]),
        Oval(CREAM, [13, -2, 9, 9]), Oval(INK, [13, -2, 4, 4]), Line(INK, 4, &[[0, 19], [13, 19]]),
    ]),
    // Rabbit
    (0xf3c6d0, &[
        Oval(CREAM, [13, -23, 9, 23]), Oval(0xf29db0, [13, -23, 4, 16]), Oval(CREAM, [0, 15, 29, 25]),
        Oval(INK, [12, 9, 4, 4]), Oval(0xf8c4cf, [19, 20, 5, 4]), Oval(0xe5758f, [0, 18, 4, 3]),
        Line(INK, 2, &[[0, 21], [0, 25], [5, 28]]),
    ]),
    // Deer
    (0xcfe6bd, &[
        Line(0x6b4526, 4, &[[9, -14], [15, -29], [14, -42]]), Line(0x6b4526, 4, &[[15, -28], [26, -35]]),
        Oval(0xc98a4b, [30, -9, 14, 8]), Oval(0xf3d3ad, [31, -9, 8, 4]), Oval(0xc98a4b, [0, 5, 24, 24]),
        Oval(0xc98a4b, [0, 20, 17, 19]), Oval(CREAM, [0, 27, 12, 11]), Oval(INK, [0, 24, 5, 4]),
        Oval(INK, [12, 5, 4, 5]), Oval(CREAM, [6, -10, 2, 2]), Oval(CREAM, [0, -5, 2, 2]),
    ]),
    // Fox
    (0xfbe3b3, &[
        Patch(0xe2712b, &[[5, -16], [30, -37], [33, 0]]), Patch(0x5a2c14, &[[16, -16], [27, -27], [28, -8]]),
        Oval(0xe2712b, [0, 2, 32, 22]), Patch(CREAM, &[[-39, 6], [39, 6], [20, 27], [0, 38], [-20, 27]]),
        Patch(0xe2712b, &[[-39, 6], [-28, -6], [28, -6], [39, 6], [0, 15]]), Patch(0xe2712b, &[[-14, 8], [14, 8], [0, 34]]),
        Oval(INK, [0, 32, 5, 4]), Line(INK, 4, &[[10, 6], [19, 1]]),
    ]),
    // Wolf
    (0xc5d8ee, &[
        Patch(0x6f7b88, &[[6, -18], [25, -41], [31, -4]]), Patch(0xe9c9c4, &[[15, -18], [23, -30], [26, -12]]),
        Patch(0x6f7b88, &[[0, -24], [26, -16], [40, 14], [0, 40], [-40, 14], [-26, -16]]),
        Patch(0xeef1f4, &[[0, 4], [34, 15], [12, 35], [0, 41], [-12, 35], [-34, 15]]), Patch(0x56616d, &[[-8, -20], [8, -20], [6, 22], [-6, 22]]),
        Oval(INK, [0, 23, 7, 5]), Patch(0xf7d04b, &[[9, 2], [23, -6], [21, 2], [15, 4]]), Oval(INK, [16, 0, 2, 3]),
        Line(INK, 2, &[[0, 27], [0, 31], [7, 33]]),
    ]),
    // Monkey
    (0xbfe5d6, &[
        Oval(0x8a5630, [32, 2, 11, 11]), Oval(0xf3cfa5, [33, 2, 6, 6]), Oval(0x8a5630, [0, 1, 30, 32]),
        Oval(0xf3cfa5, [10, -4, 13, 14]), Oval(0xf3cfa5, [0, 16, 22, 16]), Oval(INK, [10, -3, 4, 5]),
        Oval(INK, [3, 10, 2, 2]), Line(INK, 2, &[[0, 23], [7, 22], [13, 17]]),
    ]),
    // Owl
    (0xd6cdee, &[
        Patch(0x7b5a3c, &[[8, -22], [31, -35], [31, -6]]), Oval(0x7b5a3c, [0, 5, 33, 33]), Oval(0xdcc39d, [0, 26, 19, 12]),
        Oval(CREAM, [14, -2, 15, 15]), Oval(0xf2b01e, [14, -2, 10, 10]), Oval(INK, [14, -2, 6, 6]), Oval(CREAM, [12, -5, 2, 2]),
        Patch(0xe2712b, &[[0, 4], [6, 10], [0, 22], [-6, 10]]), Line(0x7b5a3c, 2, &[[5, 27], [8, 31], [11, 27]]),
    ]),
    // Panda
    (0xb4dba0, &[
        Oval(INK, [24, -23, 12, 12]), Oval(CREAM, [0, 5, 35, 31]), Oval(INK, [14, 2, 9, 10]), Oval(INK, [17, 6, 8, 9]),
        Oval(CREAM, [13, 1, 3, 3]), Oval(INK, [0, 16, 6, 4]), Line(INK, 2, &[[0, 19], [0, 24], [7, 26]]),
    ]),
    // Tiger
    (0xa9d8e0, &[
        Oval(0xee8f26, [25, -23, 11, 11]), Oval(CREAM, [25, -23, 5, 5]), Oval(0xee8f26, [0, 5, 36, 32]),
        Line(INK, 3, &[[0, -22], [9, -22]]), Line(INK, 3, &[[0, -15], [7, -15]]), Line(INK, 3, &[[0, -8], [10, -8]]), Line(INK, 3, &[[0, -22], [0, -8]]),
        Patch(INK, &[[35, -2], [36, 5], [24, 4]]), Patch(INK, &[[35, 11], [33, 18], [24, 13]]), Oval(CREAM, [8, 23, 12, 10]),
        Oval(INK, [15, 2, 4, 4]), Patch(0xb5483c, &[[-7, 13], [7, 13], [0, 21]]), Line(INK, 2, &[[0, 20], [0, 25], [7, 28]]),
    ]),
    // Lion
    (0xf6e2a2, &[
        Oval(0x9c4f1e, [0, 0, 36, 36]), Oval(0x9c4f1e, [12, -30, 14, 14]), Oval(0x9c4f1e, [30, -12, 14, 14]),
        Oval(0x9c4f1e, [30, 12, 14, 14]), Oval(0x9c4f1e, [12, 30, 14, 14]), Oval(0xf0b24a, [19, -19, 8, 8]), Oval(0xf0b24a, [0, 3, 26, 27]),
        Oval(CREAM, [6, 18, 10, 8]), Oval(INK, [11, -2, 3, 4]), Line(INK, 2, &[[6, -7], [17, -10]]),
        Patch(INK, &[[-7, 8], [7, 8], [0, 16]]), Line(INK, 2, &[[0, 15], [0, 20], [6, 23]]),
    ]),
    // Dragon
    (0xb8322a, &[
        Line(0xf7d04b, 5, &[[10, -16], [17, -30], [15, -43]]), Line(0xf7d04b, 4, &[[16, -28], [28, -35]]),
        Patch(0xf7d04b, &[[20, -14], [42, -14], [24, 2]]), Patch(0xf7d04b, &[[20, -2], [42, 4], [20, 13]]), Patch(0xf7d04b, &[[-9, 32], [9, 32], [0, 47]]),
        Oval(0x2f9e7a, [0, -2, 26, 22]), Patch(CREAM, &[[7, 29], [15, 27], [12, 39]]), Oval(0x63c59c, [0, 19, 21, 14]), Oval(INK, [7, 16, 3, 2]),
        Patch(CREAM, &[[5, 1], [22, -10], [20, 0], [13, 3]]), Oval(INK, [14, -2, 3, 4]), Line(INK, 3, &[[4, -1], [23, -12]]),
        Line(CREAM, 2, &[[18, 19], [28, 17], [34, 22], [33, 31]]), Line(INK, 2, &[[0, 27], [14, 25]]),
    ]),
    // Full strength
    (0x2d3640, &[
        Patch(0xf7d04b, &[[9, -18], [24, -36], [22, -18]]), Patch(0xf7d04b, &[[-11, -18], [0, -41], [11, -18]]), Oval(0x8796a1, [29, 8, 6, 10]),
        Patch(0xd5dde3, &[[-24, -20], [24, -20], [28, -15], [28, 22], [17, 35], [-17, 35], [-28, 22], [-28, -15]]),
        Line(INK, 15, &[[0, 0], [23, 0]]), Line(0x4fe3f0, 5, &[[7, 1], [18, -1]]), Line(INK, 3, &[[0, 22], [10, 22]]),
    ]),
];

pub fn portrait(ui: &mut Ui, level: Level, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_portrait(ui.painter(), rect.center(), size / 2.0, level);
    response
}

pub fn paint_portrait(painter: &Painter, centre: Pos2, radius: f32, level: Level) {
    let (ground, parts) = PORTRAITS[Level::all()
        .take_while(|&other| other != level.rung())
        .count()];
    let unit = radius / 50.0;
    painter.circle_filled(centre, radius, hex(ground));
    for (part, side) in parts.iter().flat_map(|part| [(part, 1.0), (part, -1.0)]) {
        let at = |&[x, y]: &[i8; 2]| centre + unit * vec2(side * f32::from(x), y.into());
        painter.add(match *part {
            Oval(fill, [x, y, across, down]) => {
                let radii = unit * vec2(across.into(), down.into());
                Shape::ellipse_filled(at(&[x, y]), radii, hex(fill))
            }
            Patch(fill, corners) => {
                Shape::convex_polygon(corners.iter().map(at).collect(), hex(fill), Stroke::NONE)
            }
            Line(ink, width, points) => {
                let stroke = Stroke::new(unit * f32::from(width), hex(ink));
                Shape::line(points.iter().map(at).collect(), stroke)
            }
        });
    }
}
