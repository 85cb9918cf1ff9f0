//! The kernels in plain Rust. They define what the others must give.

use std::array::from_fn;

use super::rows::Rows;
use crate::engine::board::{Cell, Code, Coded, Recoding};
use crate::engine::network::regions::Regions;
use crate::engine::network::{
    CHANNELS, FACTOR_SHIFT, INPUTS, LAYER_SHIFT, MAX_FACTOR, PARTNER, PairWeights, SUM_SHIFT, Sums,
    WIDTH,
};

/// A point's channels: the sum of its four rows, held within 0 to 127.
#[inline(always)]
fn channels(rows: Rows<'_>, codes: [Code; 4]) -> [u8; CHANNELS] {
    let [a, b, c, d] = codes.map(|code| rows.get(code));
    from_fn(|i| (a[i] + b[i]).saturating_add(c[i] + d[i]).max(0) as u8)
}

pub(in crate::engine::network) fn sum(
    rows: Rows<'_>,
    regions: &Regions,
    points: impl Iterator<Item = Coded>,
) -> Sums {
    let mut sums = Sums::ZERO;
    for (cell, codes) in points {
        let sums = &mut sums.0[regions.of(cell)];
        exchange(sums, &[0; CHANNELS], &channels(rows, codes));
    }
    sums
}

#[inline(always)]
fn exchange(sums: &mut [u16; CHANNELS], old: &[u8; CHANNELS], new: &[u8; CHANNELS]) {
    for ((sum, &old), &new) in sums.iter_mut().zip(old).zip(new) {
        *sum = sum.wrapping_add(new.into()).wrapping_sub(old.into());
    }
}

pub(super) fn follow(
    rows: Rows<'_>,
    regions: &Regions,
    before: &Sums,
    (taken, recodings): (Coded, impl Iterator<Item = Recoding>),
    after: &mut Sums,
) {
    *after = *before;
    let sums = &mut after.0[regions.of(taken.0)];
    exchange(sums, &channels(rows, taken.1), &[0; CHANNELS]);
    for Recoding {
        cell,
        old,
        new,
        kept,
    } in recodings
    {
        let with = |code| channels(rows, [code, kept[0], kept[1], kept[2]]);
        exchange(&mut after.0[regions.of(cell)], &with(old), &with(new));
    }
}

pub(super) fn pool(sums: &Sums) -> [i16; INPUTS] {
    let (mut totals, mut products) = ([0_u16; CHANNELS], [0_i16; CHANNELS]);
    for sums in &sums.0 {
        let factors = sums.map(|sum| i32::from(sum.min(MAX_FACTOR) << FACTOR_SHIFT));
        for i in 0..CHANNELS {
            let product = (factors[i] * factors[(i + PARTNER) % CHANNELS] + (1 << 14)) >> 15;
            products[i] = products[i].saturating_add(product as i16);
            totals[i] += sums[i];
        }
    }
    let halves = [totals.map(|total| (total >> SUM_SHIFT) as i16), products];
    from_fn(|input| halves.as_flattened()[input])
}

pub(super) fn layer(
    weights: &[PairWeights],
    biases: &[i32; WIDTH],
    inputs: &[i16],
) -> [i16; WIDTH] {
    let mut sums = *biases;
    for (pairs, inputs) in weights.iter().zip(inputs.as_chunks::<2>().0) {
        for (sum, pair) in sums.iter_mut().zip(pairs.0) {
            let product = |i: usize| i32::from(pair[i]) * i32::from(inputs[i]);
            *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
        }
    }
    sums.map(|sum| (sum >> LAYER_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

pub(super) fn weigh(
    rows: Rows<'_>,
    policy: &[i8; CHANNELS],
    points: impl Iterator<Item = Coded>,
    mut each: impl FnMut(Cell, i32),
) {
    for (cell, codes) in points {
        let channels = channels(rows, codes);
        let terms = (0..CHANNELS).map(|i| i32::from(channels[i]) * i32::from(policy[i]));
        each(cell, terms.sum());
    }
}
