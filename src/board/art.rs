//! The round things, computed pixel by pixel at the size that they are shown.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use gomoku_rules::Color as Side;
use gomoku_store::Theme;

use super::{BoardLayout, Paint};
use crate::base::AddToFrame;

/// An image's side in cells, with room for a stone's shadow.
const CELLS: f32 = 1.25;
const STONE_RADIUS: f32 = 0.465;
/// Larger images take long to compute, and stretching these looks the same.
const MAX_PIXELS: f32 = 256.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .add_to_frame(Paint::Art, redraw.run_if(resource_changed::<BoardLayout>));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Stone(Side),
    StarPoint,
    Ring,
    Cross,
    /// A stone that is not on the board.
    Ghost(Side),
    Target,
    /// A soft light, strongest in the middle.
    Glow,
}

#[derive(Resource, Default)]
pub(super) struct Art {
    images: [Handle<Image>; Shape::ALL.len()],
    side: f32,
    pixels: u32,
    /// Whether stones are outlined and not shaded.
    is_flat: bool,
}

impl Art {
    /// Stones have their own colours; the other shapes are white, to be tinted.
    pub fn sprite(&self, shape: Shape, tint: Color) -> Sprite {
        Sprite {
            image: self.images[shape.index()].clone(),
            color: tint,
            custom_size: Some(Vec2::splat(self.side)),
            ..default()
        }
    }
}

impl Shape {
    const ALL: [Self; 9] = [
        Self::Stone(Side::Black),
        Self::Stone(Side::White),
        Self::StarPoint,
        Self::Ring,
        Self::Cross,
        Self::Ghost(Side::Black),
        Self::Ghost(Side::White),
        Self::Target,
        Self::Glow,
    ];

    fn index(self) -> usize {
        Self::ALL
            .iter()
            .position(|&shape| shape == self)
            .unwrap_or(0)
    }

    /// The grey and the opacity at a place, in cells right of and below the centre.
    fn sample(self, x: f32, y: f32, pixel: f32, is_flat: bool) -> (f32, f32) {
        let inside = |depth: f32| (depth / pixel + 0.5).clamp(0.0, 1.0);
        let radius = x.hypot(y);
        let outlined = |side, outer: f32, line: f32| match side {
            Side::Black => (0.0, inside(outer - radius)),
            Side::White => (inside(outer - line - radius), inside(outer - radius)),
        };
        match self {
            Self::Stone(side) if is_flat => outlined(side, STONE_RADIUS, 0.06),
            Self::Ghost(side) => {
                let (grey, opacity) = outlined(side, 0.37, 0.035);
                (grey.max(0.2), 0.93 * opacity)
            }
            Self::Target => (
                1.0,
                inside(0.06 - (radius - 0.34).abs()).max(inside(0.15 - radius)),
            ),
            Self::Stone(side) => {
                let stone = inside(STONE_RADIUS - radius);
                let shadow = 0.5 * smooth((0.53 - (x - 0.03).hypot(y - 0.055)) / 0.15);
                let opacity = stone + shadow * (1.0 - stone);
                let grey = shade(side, x, y, radius) * stone / opacity.max(f32::EPSILON);
                (grey, opacity)
            }
            Self::Glow => (1.0, smooth((0.6 - radius) / 0.4)),
            Self::StarPoint => (1.0, inside((3.0 * pixel).clamp(0.09, 0.14) - radius)),
            Self::Ring => (1.0, inside(0.055 - (radius - 0.43).abs())),
            Self::Cross => {
                let (across, along) = ((x.abs() - y.abs()).abs(), x.abs() + y.abs());
                (1.0, inside((0.075 - across).min(0.44 - along) * 0.707))
            }
        }
    }

    fn image(self, pixels: u32, cells: f32, is_flat: bool) -> Image {
        let pixel = cells / pixels as f32;
        let place = |index: u32| (index as f32 + 0.5) * pixel - cells / 2.0;
        grey_image(pixels, |column, row| {
            self.sample(place(column), place(row), pixel, is_flat)
        })
    }
}

/// A square image, from the grey and the opacity of each column and row.
pub(super) fn grey_image(pixels: u32, sample: impl Fn(u32, u32) -> (f32, f32)) -> Image {
    let mut data = Vec::new();
    for index in 0..pixels * pixels {
        let (grey, opacity) = sample(index % pixels, index / pixels);
        let (grey, opacity) = ((grey * 255.0 + 0.5) as u8, (opacity * 255.0 + 0.5) as u8);
        data.extend_from_slice(&[grey, grey, grey, opacity]);
    }
    let size = Extent3d {
        width: pixels,
        height: pixels,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(size, TextureDimension::D2, data, format, usage)
}

/// A lens lit from the upper left.
fn shade(side: Side, x: f32, y: f32, radius: f32) -> f32 {
    let from_light = (x + 0.15).hypot(y + 0.18);
    let rim = smooth((radius - 0.39) / 0.08);
    match side {
        Side::Black => {
            0.06 + 0.13 * smooth(1.0 - from_light / 0.6) + 0.2 * smooth(1.0 - from_light / 0.27)
        }
        Side::White => 1.0 - 0.17 * smooth((from_light - 0.1) / 0.65) - 0.13 * rim,
    }
}

fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn redraw(layout: Res<BoardLayout>, mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    art.side = layout.span(CELLS);
    let pixels = (art.side / layout.pixel()).round().min(MAX_PIXELS) as u32;
    let is_flat = layout.theme() == Theme::Contrast;
    if (pixels, is_flat) != (art.pixels, art.is_flat) {
        let cells = art.side / layout.cell();
        art.images = Shape::ALL.map(|shape| images.add(shape.image(pixels, cells, is_flat)));
        (art.pixels, art.is_flat) = (pixels, is_flat);
    }
}
