use std::array::from_fn;

use gomoku_rules::record::move_text;
use gomoku_rules::{Move, Point, Position, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::file::{BUILT_IN, BadNetwork};
use super::*;
use crate::engine::board::CodeTable;
use crate::engine::board::tests::random_walk;
use crate::engine::value::Value;

/// Weights from the whole range of their types when `shift` is 0, so that sums wrap and saturate.
fn random_network(shift: u32) -> &'static Network {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(shift.into());
    let layer = |rng: &mut Xoshiro256PlusPlus, inputs: usize| Layer {
        biases: from_fn(|_| from_fn(|_| rng.random::<i32>() >> (2 * shift))),
        weights: (0..inputs / 2)
            .map(|_| PairWeights(from_fn(|_| from_fn(|_| rng.random::<i16>() >> shift))))
            .collect(),
    };
    Box::leak(Box::new(Network {
        rows: from_fn(|rule| {
            let views = CodeTable::of(STORED_RULES[rule]).views().iter();
            let row = |_| WeightRow(from_fn(|_| rng.random_range(-64..64)));
            views.map(row).collect()
        }),
        exact_caro_rows: OnceLock::new(),
        first: from_fn(|_| layer(rng, INPUTS)),
        second: layer(rng, HIDDEN),
        value_weights: from_fn(|_| rng.random::<i16>() >> shift),
        value_biases: from_fn(|_| rng.random::<i16>().into()),
        policy_head: from_fn(|_| layer(rng, HIDDEN)),
        nearness: from_fn(|_| from_fn(|_| Nearness::new(from_fn(|_| rng.random())))),
    }))
}

fn answers(evaluator: &mut Evaluator, board: &Board) -> (Sums, Value, Vec<i32>) {
    let mut priorities = Vec::new();
    evaluator.rank(board, board.empty_cells(), |_, priority| {
        priorities.push(priority);
    });
    (*evaluator.sums(board), evaluator.value(board), priorities)
}

/// Checks that `kernels`, following random games, give what the scalar ones compute afresh.
fn follows_exactly(kernels: Kernels) {
    for network in [Network::built_in(), random_network(0), random_network(7)] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut follower = None;
        random_walk(|position, board| {
            if board.depth() == 0 {
                follower = Some(Evaluator::new(network, kernels, board));
            }
            // Asked only now and then, it has to catch up over several moves and undos.
            if rng.random_ratio(1, 3) {
                let fresh = Board::new(position);
                let mut afresh = Evaluator::new(network, Kernels::SCALAR, &fresh);
                assert_eq!(
                    answers(follower.as_mut().unwrap(), board),
                    answers(&mut afresh, &fresh),
                    "{kernels} after {:?}",
                    position.moves()
                );
            }
        });
    }
}

#[test]
fn incremental_equals_recomputed() {
    follows_exactly(Kernels::SCALAR);
}

#[test]
fn the_vector_kernels_agree_with_the_scalar_ones() {
    Kernels::available().skip(1).for_each(follows_exactly);
}

#[test]
fn another_thread_judges_alike() {
    let mut evaluators = None;
    random_walk(|position, board| {
        if board.depth() == 0 {
            let first = Evaluator::new(Network::built_in(), Kernels::fastest(), board);
            evaluators = Some([first.for_another_thread(), first]);
        }
        let [helper, first] = evaluators.as_mut().unwrap();
        let moves = position.moves();
        assert_eq!(answers(helper, board), answers(first, board), "{moves:?}");
    });
}

#[test]
fn a_processor_with_vectors_gets_them() {
    #[cfg(target_arch = "x86_64")]
    let has_vectors = std::arch::is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_vectors = cfg!(target_arch = "aarch64");
    assert_eq!(Kernels::fastest() != Kernels::SCALAR, has_vectors);
}

#[test]
fn every_line_code_has_a_row_of_its_own() {
    for &rule in Rule::ALL {
        assert!(CodeTable::of(rule).views().len() <= ROW_SLOTS, "{rule}");
    }
}

#[test]
fn the_sums_of_the_largest_board_fit() {
    let mut network = Network::parse(BUILT_IN).unwrap();
    network.rows[0].slots.fill(WeightRow([63; CHANNELS]));
    let board = Board::new(&Position::new(Size::MAX, Rule::Freestyle));
    let mut evaluator = Evaluator::new(Box::leak(Box::new(network)), Kernels::SCALAR, &board);
    for kernels in Kernels::available() {
        let inputs = kernels.pool(evaluator.sums(&board));
        assert_eq!(inputs[0] as usize, (127 * Size::MAX.area()) >> SUM_SHIFT);
        assert_eq!(inputs[CHANNELS], i16::MAX);
    }
}

/// The network's judgement of a game whose points were moved by `map`, with its moves sorted.
fn judged(mut position: Position, game: &str, map: impl Fn(Point) -> Point) -> Prediction {
    for played in move_text::parse(game).unwrap() {
        position.play(map(played.point().unwrap())).unwrap();
    }
    let mut sampler = Sampler::new(&position, Network::built_in());
    let mut judgement = sampler.predict().unwrap();
    judgement.moves.sort_by_key(|(p, _)| (p.column(), p.row()));
    judgement
}

fn moved(mut judgement: Prediction, map: impl Fn(Point) -> Point) -> Prediction {
    judgement.moves.iter_mut().for_each(|(p, _)| *p = map(*p));
    judgement.moves.sort_by_key(|(p, _)| (p.column(), p.row()));
    judgement
}

#[test]
fn the_eight_symmetries_are_judged_alike() {
    const SIZES: [Size; 3] = [Size::TOURNAMENT, Size::GO, Size::MAX];
    for &rule in Rule::ALL {
        let games = ["k7h6i3k5j5j6i7h7h8g6", "b2c3a4d2c1e5d4"];
        for (game, size) in games
            .into_iter()
            .flat_map(|game| SIZES.map(|size| (game, size)))
        {
            let (empty, last) = (Position::new(size, rule), size.lines() - 1);
            for symmetry in 0..8 {
                let map = |point: Point| {
                    let flip = |at, bit: i32| if symmetry & bit == 0 { at } else { last - at };
                    let (x, y) = (flip(point.column(), 1), flip(point.row(), 2));
                    let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
                    Point::new(x, y).unwrap()
                };
                let plain = judged(empty.clone(), game, |point| point);
                assert_eq!(judged(empty.clone(), game, map), moved(plain, map));
            }
        }
    }
}

/// The first layer's inputs for these stones, moved right and up.
fn pooled(mut position: Position, game: &str, shift: i32) -> [i16; INPUTS] {
    for point in move_text::parse(game)
        .unwrap()
        .iter()
        .filter_map(|played| played.point())
    {
        let moved = Point::new(point.column() + shift, point.row() + shift);
        position.play(moved.unwrap()).unwrap();
    }
    let board = Board::new(&position);
    let mut evaluator = Evaluator::new(Network::built_in(), Kernels::SCALAR, &board);
    Kernels::SCALAR.pool(evaluator.sums(&board))
}

#[test]
fn open_space_adds_nothing_whatever_the_size() {
    for &rule in Rule::ALL {
        let game = "j10k11j11k10j9";
        let on_19 = pooled(Position::new(Size::GO, rule), game, 0);
        let on_22 = pooled(Position::new(Size::MAX, rule), game, 1);
        assert_eq!(on_22[..CHANNELS], on_19[..CHANNELS]);
        assert_eq!(pooled(Position::new(Size::MAX, rule), "", 0), [0; INPUTS]);
    }
}

#[test]
fn points_in_one_region_count_for_more_than_points_apart() {
    let products = |shift| -> i32 {
        let inputs = pooled(Position::new(Size::MAX, Rule::Freestyle), "g7h8h7g8", shift);
        inputs[CHANNELS..].iter().copied().map(i32::from).sum()
    };
    let (on_a_corner, in_the_middle) = (products(0), products(4));
    assert!(in_the_middle > 2 * on_a_corner);
}

#[test]
fn only_renju_tells_the_colours_apart() {
    for &rule in Rule::ALL {
        let mut position = Position::new(Size::TOURNAMENT, rule);
        let as_black = judged(position.clone(), "h8h9i8g9j10k7", |point| point);
        position.replay(Move::Pass).unwrap();
        let as_white = judged(position, "h8h9i8g9j10k7", |point| point);
        assert_eq!(as_black == as_white, rule != Rule::Renju, "{rule}");
    }
}

#[test]
fn where_no_overline_is_in_sight_the_standard_rule_is_judged_as_freestyle() {
    let under = |rule| judged(Position::new(Size::TOURNAMENT, rule), "h8i9j7", |p| p);
    assert_eq!(under(Rule::Standard), under(Rule::Freestyle));
    assert_ne!(under(Rule::Caro), under(Rule::Freestyle));
}

#[test]
fn the_built_in_network_knows_a_won_game_from_a_lost_one() {
    let value = |game| {
        judged(
            Position::new(Size::TOURNAMENT, Rule::Freestyle),
            game,
            |p| p,
        )
        .value
    };
    assert!(value("h8c3h9m3i8c13").win_rate() > 0.9);
    assert!(value("c3h8m3h9c13i8").win_rate() < 0.3);
}

#[test]
fn the_built_in_network_is_whole_and_small() {
    assert_eq!(Network::decode(BUILT_IN).err(), None);
    assert!(BUILT_IN.len() < 4 << 20);
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let refusal = |bytes: &[u8]| Network::decode(bytes).err().unwrap();
    assert_eq!(refusal(b"gomoku weights 2"), BadNetwork::Header);
    assert_eq!(refusal(b"gomoku network 2"), BadNetwork::Header);
    assert_eq!(refusal(b"gomoku network 4"), BadNetwork::Header);
    for length in [16, 17, 1000, BUILT_IN.len() - 1] {
        assert_eq!(refusal(&BUILT_IN[..length]), BadNetwork::Length);
    }
    assert_eq!(refusal(&[BUILT_IN, &[0]].concat()), BadNetwork::Length);

    let (header, count, rest) = (&BUILT_IN[..16], &BUILT_IN[16..18], &BUILT_IN[18..]);
    let one_less = (u16::from_le_bytes([count[0], count[1]]) - 1).to_le_bytes();
    let short_of_a_row = [header, &one_less, &rest[CHANNELS..]].concat();
    assert_eq!(refusal(&short_of_a_row), BadNetwork::Codes);
    let raised_bare_row = [header, count, &[1], &rest[1..]].concat();
    assert_eq!(refusal(&raised_bare_row), BadNetwork::Range);
}
