//! What RenLib's reader and writer share: the header, the flags and the point byte.

use gomoku_rules::{Point, Size};

pub const MAGIC: &[u8] = b"\xffRenLib\xff";
pub const HEADER_BYTES: usize = 20;
pub const SIZE: Size = Size::TOURNAMENT;

pub const SIBLING_FOLLOWS: u8 = 0x80;
pub const NO_CHILDREN: u8 = 0x40;
pub const OLD_COMMENT: u8 = 0x20;
pub const MARKED: u8 = 0x10;
pub const COMMENT: u8 = 0x08;
pub const NOT_A_MOVE: u8 = 0x02;
pub const EXTENDED: u8 = 0x01;
/// In the second extension byte.
pub const LABELLED: u8 = 0x01;

/// The point byte of the root and of a pass.
pub const NULL: u8 = 0;
/// Ends a comment's one-line title.
pub const END_OF_TITLE: char = '\u{8}';

pub fn point(byte: u8) -> Option<Point> {
    SIZE.point_from_top(i32::from(byte & 0xf) - 1, i32::from(byte >> 4))
}

pub fn point_byte(point: Point) -> u8 {
    let (x, y) = SIZE.offset_from_top(point);
    (16 * y + x + 1) as u8
}
