//! Pictures of a position or a game, in the look of the game's board.

mod animation;
mod print;
mod raster;
mod scene;
mod sheet;
mod vector;

use gomoku_rules::record::{NodeId, Record};

use scene::Layout;
use sheet::Sheet;

pub use animation::gif;
pub use print::{print_board, print_diagram};

const CELL_PIXELS: u32 = 48;

pub fn svg(record: &Record, node: NodeId) -> String {
    let layout = Layout::new(record.size(), CELL_PIXELS);
    let shapes = layout.shapes(&Sheet::at(record, node), layout.whole());
    vector::document(layout.side(), &shapes)
}

/// A square picture of the position at a node: its side, and its pixels row by row.
pub fn pixels(record: &Record, node: NodeId) -> (u32, Vec<[u8; 3]>) {
    let layout = Layout::new(record.size(), CELL_PIXELS);
    let shapes = layout.shapes(&Sheet::at(record, node), layout.whole());
    (layout.side(), raster::paint(&shapes, layout.whole()))
}

pub fn png(record: &Record, node: NodeId) -> Vec<u8> {
    let (side, pixels) = pixels(record, node);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()
    });
    written.expect("the pixels fill the image, and memory takes any bytes");
    bytes
}
