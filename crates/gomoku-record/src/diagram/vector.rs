//! Shapes as SVG.

use gomoku_rules::Color;

use super::scene::{BASELINE, Figure, HIGHLIGHT, Paint, Rgb, Shape, shading};

/// The reader's own fonts draw the text, and of those only the monospaced tell l from I and 1.
const FONTS: &str = "DejaVu Sans Mono, Menlo, Cascadia Mono, Consolas, monospace";

pub fn document(side: u32, shapes: &[Shape]) -> String {
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" font-family="{FONTS}" text-anchor="middle">"#
        ),
        format!("<defs>{}</defs>", Color::BOTH.map(gradient).concat()),
    ];
    lines.extend(shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn gradient(side: Color) -> String {
    let stop = |(at, grey)| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, hex([grey; 3]));
    let stops = shading(side).map(stop).concat();
    let (centre, radius) = (0.5 + HIGHLIGHT.0 / 2.0, HIGHLIGHT.1 / 2.0);
    format!(
        r#"<radialGradient id="{side}" cx="{centre:.3}" cy="{centre:.3}" r="{radius:.3}">{stops}</radialGradient>"#
    )
}

fn element((figure, paint): &Shape) -> String {
    let style = style(*paint);
    match *figure {
        Figure::Box((x, y), to) => {
            let (width, height) = (to.0 - x, to.1 - y);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#)
        }
        Figure::Circle((x, y), radius) => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#)
        }
        Figure::Line(ref through) => {
            let is_closed = through.first() == through.last();
            let kind = if is_closed { "polygon" } else { "polyline" };
            let points = through.iter().map(|(x, y)| format!("{x:.1},{y:.1}"));
            let points = Vec::from_iter(points).join(" ");
            format!(r#"<{kind} points="{points}" {style}/>"#)
        }
        Figure::Text((x, y), size, ref text) => {
            let (y, text) = (y + BASELINE * size, quick_xml::escape::escape(text));
            format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" {style}>{text}</text>"#)
        }
    }
}

fn style(paint: Paint) -> String {
    match paint {
        Paint::Solid(color) => format!(r#"fill="{}""#, hex(color)),
        Paint::Tint(color, opacity) => format!(r#"fill="{}" fill-opacity="{opacity}""#, hex(color)),
        Paint::Stroke(color, width) => {
            let color = hex(color);
            format!(r#"fill="none" stroke="{color}" stroke-width="{width:.1}""#)
        }
        Paint::Stone(side) => format!(r#"fill="url(#{side})""#),
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
