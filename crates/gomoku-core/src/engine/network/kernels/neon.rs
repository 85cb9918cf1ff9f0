//! The kernels on Arm's 128-bit vectors.

use std::arch::aarch64::*;

use super::Rows;
use crate::engine::board::{Cell, Code, Recoding};
use crate::engine::network::{CHANNELS, LAYER_SHIFT, PairWeights, Sums, WIDTH};

/// The vectors in a row of bytes.
const PARTS: usize = CHANNELS / 16;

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
    before: &Sums,
    taken: [Code; 4],
    recodings: impl Iterator<Item = Recoding>,
    after: &mut Sums,
) {
    let mut changes = [[vdupq_n_s16(0); 2]; PARTS];
    let mut add = |part: usize, change: int8x16_t| {
        let [low, high] = changes[part];
        changes[part] = [
            vaddw_s8(low, vget_low_s8(change)),
            vaddw_high_s8(high, change),
        ];
    };
    let taken = taken.map(|code| rows.get(code));
    for part in 0..PARTS {
        add(part, vnegq_s8(channels(taken, part)));
    }
    for Recoding { old, new, kept } in recodings {
        let [b, c, d] = kept.map(|code| rows.get(code));
        let (old, new) = ([rows.get(old), b, c, d], [rows.get(new), b, c, d]);
        for part in 0..PARTS {
            add(part, vsubq_s8(channels(new, part), channels(old, part)));
        }
    }
    *after = *before;
    let sums = after.0.as_chunks_mut::<8>().0;
    for (sums, &change) in sums.iter_mut().zip(changes.as_flattened()) {
        let (sums, change) = (sums.as_mut_ptr(), vreinterpretq_u16_s16(change));
        // SAFETY: the chunk is one vector long.
        unsafe { vst1q_u16(sums, vaddq_u16(vld1q_u16(sums), change)) };
    }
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
    points: impl Iterator<Item = (Cell, [Code; 4])>,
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
