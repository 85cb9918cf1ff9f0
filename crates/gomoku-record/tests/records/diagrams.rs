use std::io::Cursor;

use gomoku_record::{Format, write, write_at};
use gomoku_rules::Size;
use gomoku_rules::record::{NodeId, Record};
use quick_xml::events::Event;

use crate::record;

const WOOD: [u8; 3] = [255, 205, 150];

/// A square picture of a 15×15 board.
struct Picture {
    side: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn png(record: &Record, node: NodeId) -> Self {
        let bytes = write_at(record, node, Format::Png).bytes;
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let side = reader.next_frame(&mut data).unwrap().width as usize;
        let pixels = data.as_chunks().0.to_vec();
        Self { side, pixels }
    }

    /// How many frames a GIF has, and what it shows in the end.
    fn gif(record: &Record) -> (usize, Self) {
        let bytes = write(record, Format::Gif).bytes;
        let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
        let palette: Vec<[u8; 3]> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
        let side = usize::from(decoder.width());
        let (mut frames, mut pixels) = (0, vec![[0; 3]; side * side]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            let drawn = frame.buffer.iter().enumerate();
            for (i, &color) in drawn.filter(|(_, color)| Some(**color) != frame.transparent) {
                pixels[(top + i / width) * side + left + i % width] = palette[usize::from(color)];
            }
            frames += 1;
        }
        (frames, Self { side, pixels })
    }

    /// The colour at a column and a row from the top, in cells.
    fn at(&self, x: f32, y: f32) -> [u8; 3] {
        let pixel = |cells: f32| ((cells + 1.25) * self.side as f32 / 16.5) as usize;
        self.pixels[pixel(y) * self.side + pixel(x)]
    }

    fn assert_shows_h8_and_i9(&self) {
        assert!(self.at(7.2, 7.3).iter().all(|&channel| channel < 60));
        assert!(self.at(7.8, 5.7).iter().all(|&channel| channel > 220));
        assert_eq!(self.at(2.5, 2.5), WOOD);
        assert_eq!(self.at(8.5, 5.5), [214, 30, 30], "a bracket marks i9");
        assert_eq!(self.at(6.5, 7.5), WOOD, "none is left on h8");
    }
}

#[test]
fn a_png_shows_the_position_at_its_node() {
    let game = record("h8 i9");
    Picture::png(&game, game.line_end(NodeId::ROOT)).assert_shows_h8_and_i9();
    assert_eq!(Picture::png(&game, NodeId::ROOT).at(7.2, 7.3), WOOD);
}

#[test]
fn a_gif_has_a_frame_for_each_position_and_ends_on_the_last() {
    let (frames, end) = Picture::gif(&record("h8 i9"));
    assert_eq!(frames, 3);
    end.assert_shows_h8_and_i9();
    assert_eq!(Picture::gif(&record("*")).0, 1);
}

#[test]
fn a_gif_grows_in_step_with_its_moves_however_far_apart_they_are() {
    let points = Vec::from_iter(Size::TOURNAMENT.points());
    let bytes = |count| {
        let moves = (0..count).map(|number| format!("{} ", points[number * 97 % points.len()]));
        let game = record(String::from_iter(moves));
        write(&game, Format::Gif).bytes.len()
    };
    let [first, few, many] = [1, 21, 201].map(bytes);
    assert!(many - first < 15 * (few - first), "{first} {few} {many}");
}

#[test]
fn a_gif_follows_set_ups_in_mid_line() {
    let (frames, end) = Picture::gif(&record("(;B[cc];W[ii];AE[cc][ii]AB[hh]PL[W];W[ig])"));
    assert_eq!(frames, 5);
    end.assert_shows_h8_and_i9();
    assert_eq!(end.at(2.2, 2.2), WOOD);
}

#[test]
fn chinese_labels_have_glyphs_of_their_own() {
    let [first, second] = ["胜", "负"]
        .map(|label| Picture::png(&record(format!("(;LB[hh:{label}])")), NodeId::ROOT).pixels);
    assert!(first != second);
}

#[test]
fn a_label_stays_text_in_an_svg() {
    let game = record("(;B[hh];W[ig]LB[aa:<a&\u{1}\">])");
    let svg = String::from_utf8(write(&game, Format::Svg).bytes).unwrap();
    assert!(svg.contains(">&lt;a&amp;&quot;&gt;</text>"));
    assert_eq!(svg.matches("fill=\"url(#").count(), 2);
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != Event::Eof {}
}
