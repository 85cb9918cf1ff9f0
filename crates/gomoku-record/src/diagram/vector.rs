//! Shapes as SVG.

use gomoku_rules::Color;

use super::scene::{BASELINE, HIGHLIGHT, Rgb, Shape, shading};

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

fn element(shape: &Shape) -> String {
    let circle = |(x, y): (f32, f32), radius: f32, style: String| {
        format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#)
    };
    let stroke = |color, width: f32| {
        format!(
            r#"fill="none" stroke="{}" stroke-width="{width:.1}""#,
            hex(color)
        )
    };
    match *shape {
        Shape::Box {
            from: (x, y),
            to,
            color,
        } => {
            let (width, height, fill) = (to.0 - x, to.1 - y, hex(color));
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
        }
        Shape::Disc {
            at,
            radius,
            color,
            opacity,
        } => {
            let fill = hex(color);
            circle(
                at,
                radius,
                format!(r#"fill="{fill}" fill-opacity="{opacity}""#),
            )
        }
        Shape::Ring {
            at,
            radius,
            width,
            color,
        } => circle(at, radius, stroke(color, width)),
        Shape::Stone { at, radius, side } => circle(at, radius, format!(r#"fill="url(#{side})""#)),
        Shape::Line {
            ref through,
            width,
            color,
        } => {
            let is_closed = through.first() == through.last();
            let kind = if is_closed { "polygon" } else { "polyline" };
            let points: Vec<_> = through
                .iter()
                .map(|(x, y)| format!("{x:.1},{y:.1}"))
                .collect();
            let (points, style) = (points.join(" "), stroke(color, width));
            format!(r#"<{kind} points="{points}" {style}/>"#)
        }
        Shape::Text {
            at: (x, y),
            size,
            color,
            ref text,
        } => {
            let (y, fill) = (y + BASELINE * size, hex(color));
            let text = quick_xml::escape::escape(text);
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}">{text}</text>"#
            )
        }
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
