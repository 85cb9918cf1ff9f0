//! The kernels on 512-bit vectors, one of which holds a whole row.

use std::arch::x86_64::*;

use super::avx2::Number;
use super::rows::Rows;
use crate::engine::board::{Cell, Coded, Recoding};
use crate::engine::network::regions::Regions;
use crate::engine::network::{
    CHANNELS, FACTOR_SHIFT, INPUTS, LAYER_SHIFT, MAX_FACTOR, PARTNER, PairWeights, SUM_SHIFT, Sums,
    WIDTH,
};

const _: () = assert!(CHANNELS == 64 && WIDTH == 32 && PARTNER < 32);
/// The pairs of inputs that are summed apart, so that no product waits for the one before.
const STRANDS: usize = 4;

/// VBMI2 is not used. It marks the processors that hardly slow down under wide vectors.
pub(super) fn is_detected() -> bool {
    is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vnni")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("bmi1")
}

/// The vector at this place among the vectors that `numbers` make up.
#[inline]
#[target_feature(enable = "avx512bw")]
fn load<T: Number>(numbers: &[T], place: usize) -> __m512i {
    let lanes = size_of::<__m512i>() / size_of::<T>();
    let numbers = &numbers[place * lanes..][..lanes];
    // SAFETY: the slice is one vector long, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(numbers.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn store<T: Number>(numbers: &mut [T], place: usize, vector: __m512i) {
    let lanes = size_of::<__m512i>() / size_of::<T>();
    let numbers = &mut numbers[place * lanes..][..lanes];
    // SAFETY: the slice is one vector long, and the store needs no alignment.
    unsafe { _mm512_storeu_si512(numbers.as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn channels([a, b, c, d]: [&[i8; CHANNELS]; 4]) -> __m512i {
    let first = _mm512_add_epi8(load(a, 0), load(b, 0));
    let second = _mm512_add_epi8(load(c, 0), load(d, 0));
    _mm512_max_epi8(_mm512_adds_epi8(first, second), _mm512_setzero_si512())
}

#[target_feature(enable = "avx512bw")]
pub(super) fn follow(
    rows: Rows<'_>,
    regions: &Regions,
    before: &Sums,
    (taken, recodings): (Coded, impl Iterator<Item = Recoding>),
    after: &mut Sums,
) {
    for (after, before) in after.0.iter_mut().zip(&before.0) {
        store(after, 0, load(before, 0));
        store(after, 1, load(before, 1));
    }
    let gone = channels(taken.1.map(|code| rows.get(code)));
    let change = _mm512_sub_epi8(_mm512_setzero_si512(), gone);
    add(&mut after.0[regions.of(taken.0)], change);
    for recoding in recodings {
        let [b, c, d] = recoding.kept.map(|code| rows.get(code));
        let old = channels([rows.get(recoding.old), b, c, d]);
        let new = channels([rows.get(recoding.new), b, c, d]);
        let change = _mm512_sub_epi8(new, old);
        add(&mut after.0[regions.of(recoding.cell)], change);
    }
}

/// Adds signed bytes to their sums.
#[inline]
#[target_feature(enable = "avx512bw")]
fn add(sums: &mut [u16; CHANNELS], bytes: __m512i) {
    let halves = [
        _mm512_castsi512_si256(bytes),
        _mm512_extracti64x4_epi64::<1>(bytes),
    ];
    for (place, half) in halves.into_iter().enumerate() {
        let sum = _mm512_add_epi16(load(sums, place), _mm512_cvtepi8_epi16(half));
        store(sums, place, sum);
    }
}

#[target_feature(enable = "avx512bw")]
pub(super) fn pool(sums: &Sums) -> [i16; INPUTS] {
    let mut totals = [_mm512_setzero_si512(); 2];
    let (mut products, mut factors) = (totals, totals);
    for sums in &sums.0 {
        for place in 0..2 {
            let sum = load(sums, place);
            totals[place] = _mm512_add_epi16(totals[place], sum);
            let held = _mm512_min_epu16(sum, _mm512_set1_epi16(MAX_FACTOR as i16));
            factors[place] = _mm512_slli_epi16::<{ FACTOR_SHIFT as u32 }>(held);
        }
        for (place, sum) in products.iter_mut().enumerate() {
            let (own, next) = (factors[place], factors[1 - place]);
            let partner = _mm512_alignr_epi32::<{ PARTNER as i32 / 2 }>(next, own);
            *sum = _mm512_adds_epi16(*sum, _mm512_mulhrs_epi16(own, partner));
        }
    }
    let mut inputs = [0; INPUTS];
    for place in 0..2 {
        let total = _mm512_srli_epi16::<{ SUM_SHIFT as u32 }>(totals[place]);
        store(&mut inputs, place, total);
        store(&mut inputs, 2 + place, products[place]);
    }
    inputs
}

#[target_feature(enable = "avx512bw,avx512vnni")]
pub(super) fn layer(
    weights: &[PairWeights],
    biases: &[i32; WIDTH],
    inputs: &[i16],
) -> [i16; WIDTH] {
    debug_assert!(weights.len().is_multiple_of(STRANDS));
    let mut strands = [[_mm512_setzero_si512(); 2]; STRANDS];
    let inputs = inputs.as_chunks::<2>().0.as_chunks::<STRANDS>().0;
    for (weights, inputs) in weights.as_chunks::<STRANDS>().0.iter().zip(inputs) {
        for (strand, sums) in strands.iter_mut().enumerate() {
            let [even, odd] = inputs[strand];
            let both = _mm512_set1_epi32(i32::from(even as u16) | i32::from(odd) << 16);
            let pairs = weights[strand].0.as_flattened();
            for (place, sum) in sums.iter_mut().enumerate() {
                *sum = _mm512_dpwssd_epi32(*sum, both, load(pairs, place));
            }
        }
    }
    let mut sums = [load(biases, 0), load(biases, 1)];
    for (place, sum) in sums.iter_mut().enumerate() {
        for strand in &strands {
            *sum = _mm512_add_epi32(*sum, strand[place]);
        }
        *sum = _mm512_srai_epi32::<{ LAYER_SHIFT as u32 }>(*sum);
    }
    let order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
    let packed = _mm512_packs_epi32(sums[0], sums[1]);
    let mut outputs = [0; WIDTH];
    store(&mut outputs, 0, _mm512_permutexvar_epi64(order, packed));
    outputs
}

#[target_feature(enable = "avx512bw,avx512vnni,bmi1")]
pub(super) fn weigh(
    rows: Rows<'_>,
    policy: &[i8; CHANNELS],
    points: impl Iterator<Item = Coded>,
    mut each: impl FnMut(Cell, i32),
) {
    let (policy, zero) = (load(policy, 0), _mm512_setzero_si512());
    for (cell, codes) in points {
        let point = channels(codes.map(|code| rows.get(code)));
        let sums = _mm512_dpbusd_epi32(zero, point, policy);
        each(cell, _mm512_reduce_add_epi32(sums));
    }
}
