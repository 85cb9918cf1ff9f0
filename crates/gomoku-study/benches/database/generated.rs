//! Games that look like a real database's: a few popular openings, and then moves of their own.

use std::fmt::Write;

use gomoku_rules::{Point, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// RenjuNet's size.
pub const GAMES: usize = 150_000;

/// 20 to 70 moves. For the first twelve, games with the same start mostly agree on the next.
pub fn game(number: usize) -> Vec<Point> {
    let random = Xoshiro256PlusPlus::seed_from_u64;
    let (size, mut own, mut shared) = (Size::TOURNAMENT, random(number as u64), 0_u64);
    let (mut moves, length) = (vec![size.centre()], own.random_range(20..=70));
    while moves.len() < length {
        let choice = own.random::<u32>().trailing_zeros();
        shared = shared.wrapping_mul(37).wrapping_add(1 + u64::from(choice));
        let mut rng = random(if moves.len() < 12 {
            shared
        } else {
            own.random()
        });
        let near = moves[rng.random_range(0..moves.len())];
        let [right, up] = [(); 2].map(|()| rng.random_range(-2..=2));
        let point = size.point(near.column() + right, near.row() + up);
        moves.extend(point.filter(|point| !moves.contains(point)));
    }
    moves
}

/// One of any number of different files, in RenjuNet's format and with its line ends.
pub fn database(file: usize) -> String {
    let mut text = "<database><players>\r\n".to_owned();
    for id in 0..5_000 {
        let _ = write!(
            text,
            "<player id=\"{id}\" name=\"Player\" surname=\"{id}\"/>\r\n"
        );
    }
    text += "</players><tournaments>\r\n";
    for id in 0..2_000 {
        let year = 1985 + id / 50;
        let _ = write!(
            text,
            "<tournament id=\"{id}\" name=\"Event {id}\" start=\"{year}-06-01\" rule=\"24\"/>\r\n"
        );
    }
    text += "</tournaments><games>\r\n";
    for id in file * GAMES..(file + 1) * GAMES {
        let moves = Vec::from_iter(game(id).iter().map(Point::to_string)).join(" ");
        let (event, black, white) = (id % 2_000, id % 4_999, id % 4_993);
        let result = ["1", "0", "1", "0", "0.5"][id % 5];
        let _ = write!(
            text,
            "<game id=\"{id}\" tournament=\"{event}\" round=\"1\" black=\"{black}\" white=\"{white}\" \
             bresult=\"{result}\">\r\n<move>{moves}</move>\r\n</game>\r\n"
        );
    }
    text + "</games></database>"
}
