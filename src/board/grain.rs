//! The grain of the wooden board, as shades to tint.

use bevy::prelude::*;

use super::art::grey_image;

const PIXELS: u32 = 768;

/// A repeatable number from 0 to 1 for each corner of a lattice.
fn lattice(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b9) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    f32::from(((mixed ^ mixed >> 13) >> 8) as u16) / f32::from(u16::MAX)
}

fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let [across, down] = [x - x.floor(), y - y.floor()].map(|t| t * t * (3.0 - 2.0 * t));
    let row = |y| lattice(left, y).lerp(lattice(left + 1, y), across);
    row(top).lerp(row(top + 1), down)
}

pub(super) fn image() -> Image {
    grey_image(PIXELS, |column, row| {
        let (x, y) = (column as f32 / PIXELS as f32, row as f32 / PIXELS as f32);
        // Straight grain that wanders a little, in broad bands and fine lines.
        let x = x + 0.012 * noise(5.0 * x, 2.5 * y);
        let shade = 0.06 * noise(14.0 * x, 0.8 * y) + 0.07 * noise(190.0 * x, 3.0 * y).powi(2);
        (1.0 - shade, 1.0)
    })
}
