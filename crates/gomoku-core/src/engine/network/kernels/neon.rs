//! The kernels on Arm's 128-bit vectors.

use std::arch::aarch64::*;

use super::rows::Rows;
use crate::engine::board::{Cell, Coded, Recoding};
use crate::engine::network::regions::Regions;
use crate::engine::network::{
    CHANNELS, FACTOR_SHIFT, INPUTS, LAYER_SHIFT, MAX_FACTOR, PARTNER, PairWeights, SUM_SHIFT, Sums,
    WIDTH,
};

/// The vectors in a row of bytes.
const PARTS: usize = CHANNELS / 16;
/// The vectors in a row of sums.
const SUM_PARTS: usize = CHANNELS / 8;

#[inline]
#[target_feature(enable = "neon")]
fn load(row: &[i8; CHANNELS], part: usize) -> int8x16_t {
    let bytes: &[i8; 16] = &row.as_chunks().0[part];
    // SAFETY: the array is one vector long.
    unsafe { vld1q_s8(bytes.as_ptr()) }
}

/// One vector of a point's channels.
#[inline]
#[target_feature(enable = "neon")]
fn channels([a, b, c, d]: [&[i8; CHANNELS]; 4], part: usize) -> int8x16_t {
    let first = vaddq_s8(load(a, part), load(b, part));
    let second = vaddq_s8(load(c, part), load(d, part));
    vmaxq_s8(vqaddq_s8(first, second), vdupq_n_s8(0))
}

#[target_feature(enable = "neon")]
pub(super) fn follow(
    rows: Rows<'_>,
    regions: &Regions,
    before: &Sums,
    (taken, recodings): (Coded, impl Iterator<Item = Recoding>),
    after: &mut Sums,
) {
    *after = *before;
    let (sums, taken) = (
        &mut after.0[regions.of(taken.0)],
        taken.1.map(|code| rows.get(code)),
    );
    for part in 0..PARTS {
        add(sums, part, vnegq_s8(channels(taken, part)));
    }
    for Recoding {
        cell,
        old,
        new,
        kept,
    } in recodings
    {
        let [b, c, d] = kept.map(|code| rows.get(code));
        let (old, new) = ([rows.get(old), b, c, d], [rows.get(new), b, c, d]);
        let sums = &mut after.0[regions.of(cell)];
        for part in 0..PARTS {
            add(
                sums,
                part,
                vsubq_s8(channels(new, part), channels(old, part)),
            );
        }
    }
}

/// Adds one vector of signed bytes to their sums.
#[inline]
#[target_feature(enable = "neon")]
fn add(sums: &mut [u16; CHANNELS], part: usize, bytes: int8x16_t) {
    let halves = [vget_low_s8(bytes), vget_high_s8(bytes)];
    for (sums, half) in sums.as_chunks_mut::<8>().0[2 * part..]
        .iter_mut()
        .zip(halves)
    {
        let (sums, change) = (sums.as_mut_ptr(), vreinterpretq_u16_s16(vmovl_s8(half)));
        // SAFETY: the chunk is one vector long.
        unsafe { vst1q_u16(sums, vaddq_u16(vld1q_u16(sums), change)) };
    }
}

#[target_feature(enable = "neon")]
pub(super) fn pool(sums: &Sums) -> [i16; INPUTS] {
    let mut totals = [vdupq_n_u16(0); SUM_PARTS];
    let mut products = [vdupq_n_s16(0); SUM_PARTS];
    let mut factors = products;
    for sums in &sums.0 {
        for (place, sums) in sums.as_chunks::<8>().0.iter().enumerate() {
            // SAFETY: the chunk is one vector long.
            let sum = unsafe { vld1q_u16(sums.as_ptr()) };
            totals[place] = vaddq_u16(totals[place], sum);
            let held = vminq_u16(sum, vdupq_n_u16(MAX_FACTOR));
            factors[place] = vreinterpretq_s16_u16(vshlq_n_u16::<FACTOR_SHIFT>(held));
        }
        for (place, sum) in products.iter_mut().enumerate() {
            let partner = factors[(place + PARTNER / 8) % SUM_PARTS];
            *sum = vqaddq_s16(*sum, vqrdmulhq_s16(factors[place], partner));
        }
    }
    let totals = totals.map(|total| vreinterpretq_s16_u16(vshrq_n_u16::<SUM_SHIFT>(total)));
    let mut inputs = [0; INPUTS];
    let vectors = totals.into_iter().chain(products);
    for (inputs, vector) in inputs.as_chunks_mut::<8>().0.iter_mut().zip(vectors) {
        // SAFETY: the chunk is one vector long.
        unsafe { vst1q_s16(inputs.as_mut_ptr(), vector) };
    }
    inputs
}

#[target_feature(enable = "neon")]
pub(super) fn layer(
    weights: &[PairWeights],
    biases: &[i32; WIDTH],
    inputs: &[i16],
) -> [i16; WIDTH] {
    let mut sums = [vdupq_n_s32(0); WIDTH / 4];
    for (sum, biases) in sums.iter_mut().zip(biases.as_chunks::<4>().0) {
        // SAFETY: the chunk is one vector long.
        *sum = unsafe { vld1q_s32(biases.as_ptr()) };
    }
    for (pairs, &[even, odd]) in weights.iter().zip(inputs.as_chunks().0) {
        let pairs = pairs.0.as_flattened().as_chunks::<16>().0;
        for ([low, high], pairs) in sums.as_chunks_mut().0.iter_mut().zip(pairs) {
            // SAFETY: the chunk is two vectors long.
            let int16x8x2_t(evens, odds) = unsafe { vld2q_s16(pairs.as_ptr()) };
            *low = vmlal_n_s16(*low, vget_low_s16(evens), even);
            *low = vmlal_n_s16(*low, vget_low_s16(odds), odd);
            *high = vmlal_high_n_s16(vmlal_high_n_s16(*high, evens, even), odds, odd);
        }
    }
    let mut outputs = [0; WIDTH];
    for (outputs, sum) in outputs.as_chunks_mut::<4>().0.iter_mut().zip(sums) {
        // SAFETY: the chunk is half a vector long, as the store needs.
        unsafe { vst1_s16(outputs.as_mut_ptr(), vqshrn_n_s32::<LAYER_SHIFT>(sum)) };
    }
    outputs
}

#[target_feature(enable = "neon")]
pub(super) fn weigh(
    rows: Rows<'_>,
    policy: &[i8; CHANNELS],
    points: impl Iterator<Item = Coded>,
    mut each: impl FnMut(Cell, i32),
) {
    for (cell, codes) in points {
        let point = codes.map(|code| rows.get(code));
        let mut sums = vdupq_n_s32(0);
        for part in 0..PARTS {
            let (channels, policy) = (channels(point, part), load(policy, part));
            let low = vmull_s8(vget_low_s8(channels), vget_low_s8(policy));
            sums = vpadalq_s16(sums, vmlal_high_s8(low, channels, policy));
        }
        each(cell, vaddvq_s32(sums));
    }
}
