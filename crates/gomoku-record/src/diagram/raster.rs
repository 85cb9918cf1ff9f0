//! Shapes as pixels.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    FillRule, GradientStop, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect, Shader,
    SpreadMode, Stroke, Transform,
};

use super::scene::{At, BASELINE, Figure, HIGHLIGHT, Paint, Region, Rgb, Shape, shading};

/// The game's own fonts, in the order in which they are tried.
static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../../../assets/fonts/NotoSansSC-Regular.otf"),
    ];
    files.map(|file| FontRef::new(file).expect("the embedded fonts are valid"))
});

/// The region's pixels, row by row.
pub fn paint(shapes: &[Shape], region: Region) -> Vec<Rgb> {
    let mut pixmap = Pixmap::new(region.width, region.height).expect("a region is never empty");
    let view = Transform::from_translate(-(region.left as f32), -(region.top as f32));
    for shape in shapes {
        let Some((path, shader)) = path(&shape.0).zip(shader(shape)) else {
            continue;
        };
        let paint = tiny_skia::Paint {
            shader,
            ..Default::default()
        };
        if let Paint::Stroke(_, width) = shape.1 {
            let stroke = Stroke {
                width,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &paint, &stroke, view, None);
        } else {
            pixmap.fill_path(&path, &paint, FillRule::Winding, view, None);
        }
    }
    let pixels = pixmap.pixels().iter();
    pixels.map(|p| [p.red(), p.green(), p.blue()]).collect()
}

fn path(figure: &Figure) -> Option<Path> {
    match *figure {
        Figure::Box(from, to) => {
            Rect::from_ltrb(from.0, from.1, to.0, to.1).map(PathBuilder::from_rect)
        }
        Figure::Circle((x, y), radius) => PathBuilder::from_circle(x, y, radius),
        Figure::Line(ref through) => {
            let (&(x, y), rest) = through.split_first()?;
            let mut path = PathBuilder::new();
            path.move_to(x, y);
            rest.iter().for_each(|&(x, y)| path.line_to(x, y));
            if through.first() == through.last() {
                path.close();
            }
            path.finish()
        }
        Figure::Text(at, size, ref text) => lettering(at, size, text),
    }
}

fn shader(shape: &Shape) -> Option<Shader<'static>> {
    match *shape {
        (_, Paint::Solid(color) | Paint::Stroke(color, _)) => {
            Some(Shader::SolidColor(tint(color, 1.0)))
        }
        (_, Paint::Tint(color, opacity)) => Some(Shader::SolidColor(tint(color, opacity))),
        (Figure::Circle(at, radius), Paint::Stone(side)) => {
            let (offset, spread) = (HIGHLIGHT.0 * radius, HIGHLIGHT.1 * radius);
            let light = Point::from_xy(at.0 + offset, at.1 + offset);
            let stops = shading(side).map(|(at, grey)| GradientStop::new(at, tint([grey; 3], 1.0)));
            let (mode, still) = (SpreadMode::Pad, Transform::identity());
            RadialGradient::new(light, 0.0, light, spread, stops.into(), mode, still)
        }
        (_, Paint::Stone(_)) => None,
    }
}

fn tint([red, green, blue]: Rgb, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

fn lettering((x, y): At, size: f32, text: &str) -> Option<Path> {
    let mut pen = Pen::default();
    for c in text.chars() {
        let find = |c| FONTS.iter().find_map(|f| Some((f, f.charmap().map(c)?)));
        let (font, glyph) = find(c)
            .or(find('?'))
            .unwrap_or((&FONTS[0], GlyphId::NOTDEF));
        let (size, upright) = (Size::new(size), LocationRef::default());
        if let Some(outline) = font.outline_glyphs().get(glyph) {
            outline
                .draw(DrawSettings::unhinted(size, upright), &mut pen)
                .ok()?;
        }
        pen.left += font
            .glyph_metrics(size, upright)
            .advance_width(glyph)
            .unwrap_or(0.0);
    }
    let centred = Transform::from_translate(x - pen.left / 2.0, y + BASELINE * size);
    pen.path.finish()?.transform(centred)
}

/// Collects glyphs along a baseline.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> At {
        (self.left + x, -y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
