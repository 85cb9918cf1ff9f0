//! The kernels on 256-bit vectors.

use std::arch::x86_64::*;

use super::rows::Rows;
use crate::engine::board::{Cell, Coded, Recoding};
use crate::engine::network::regions::Regions;
use crate::engine::network::{
    CHANNELS, FACTOR_SHIFT, INPUTS, LAYER_SHIFT, MAX_FACTOR, PARTNER, PairWeights, SUM_SHIFT, Sums,
    WIDTH,
};

/// The vectors in a row of bytes.
const PARTS: usize = CHANNELS / 32;
/// The vectors in a row of sums.
const SUM_PARTS: usize = CHANNELS / 16;

/// Plain numbers, of which any bytes make a value.
pub(super) trait Number: Copy {}
impl Number for i8 {}
impl Number for i16 {}
impl Number for u16 {}
impl Number for i32 {}

/// The vector at this place among the vectors that `numbers` make up.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Number>(numbers: &[T], place: usize) -> __m256i {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    let numbers = &numbers[place * lanes..][..lanes];
    // SAFETY: the slice is one vector long, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(numbers.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store<T: Number>(numbers: &mut [T], place: usize, vector: __m256i) {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    let numbers = &mut numbers[place * lanes..][..lanes];
    // SAFETY: the slice is one vector long, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(numbers.as_mut_ptr().cast(), vector) }
}

/// One vector of a point's channels.
#[inline]
#[target_feature(enable = "avx2")]
fn channels([a, b, c, d]: [&[i8; CHANNELS]; 4], part: usize) -> __m256i {
    let first = _mm256_add_epi8(load(a, part), load(b, part));
    let second = _mm256_add_epi8(load(c, part), load(d, part));
    _mm256_max_epi8(_mm256_adds_epi8(first, second), _mm256_setzero_si256())
}

#[target_feature(enable = "avx2")]
pub(super) fn follow(
    rows: Rows<'_>,
    regions: &Regions,
    before: &Sums,
    (taken, recodings): (Coded, impl Iterator<Item = Recoding>),
    after: &mut Sums,
) {
    for (after, before) in after.0.iter_mut().zip(&before.0) {
        for place in 0..SUM_PARTS {
            store(after, place, load(before, place));
        }
    }
    let (sums, taken) = (
        &mut after.0[regions.of(taken.0)],
        taken.1.map(|code| rows.get(code)),
    );
    for part in 0..PARTS {
        let gone = channels(taken, part);
        add(sums, part, _mm256_sub_epi8(_mm256_setzero_si256(), gone));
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
            let change = _mm256_sub_epi8(channels(new, part), channels(old, part));
            add(sums, part, change);
        }
    }
}

/// Adds one vector of signed bytes to their sums.
#[inline]
#[target_feature(enable = "avx2")]
fn add(sums: &mut [u16; CHANNELS], part: usize, bytes: __m256i) {
    let halves = [
        _mm256_castsi256_si128(bytes),
        _mm256_extracti128_si256::<1>(bytes),
    ];
    for (place, half) in (2 * part..).zip(halves) {
        let sum = _mm256_add_epi16(load(sums, place), _mm256_cvtepi8_epi16(half));
        store(sums, place, sum);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn pool(sums: &Sums) -> [i16; INPUTS] {
    let mut totals = [_mm256_setzero_si256(); SUM_PARTS];
    let (mut products, mut factors) = (totals, totals);
    for sums in &sums.0 {
        for place in 0..SUM_PARTS {
            let sum = load(sums, place);
            totals[place] = _mm256_add_epi16(totals[place], sum);
            let held = _mm256_min_epu16(sum, _mm256_set1_epi16(MAX_FACTOR as i16));
            factors[place] = _mm256_slli_epi16::<FACTOR_SHIFT>(held);
        }
        for (place, sum) in products.iter_mut().enumerate() {
            let partner = factors[(place + PARTNER / 16) % SUM_PARTS];
            *sum = _mm256_adds_epi16(*sum, _mm256_mulhrs_epi16(factors[place], partner));
        }
    }
    let mut inputs = [0; INPUTS];
    for place in 0..SUM_PARTS {
        store(
            &mut inputs,
            place,
            _mm256_srli_epi16::<SUM_SHIFT>(totals[place]),
        );
        store(&mut inputs, SUM_PARTS + place, products[place]);
    }
    inputs
}

#[target_feature(enable = "avx2")]
pub(super) fn layer(
    weights: &[PairWeights],
    biases: &[i32; WIDTH],
    inputs: &[i16],
) -> [i16; WIDTH] {
    let mut sums = [_mm256_setzero_si256(); WIDTH / 8];
    for (place, sum) in sums.iter_mut().enumerate() {
        *sum = load(biases, place);
    }
    for (pairs, &[even, odd]) in weights.iter().zip(inputs.as_chunks().0) {
        let both = _mm256_set1_epi32(i32::from(even as u16) | i32::from(odd) << 16);
        for (place, sum) in sums.iter_mut().enumerate() {
            let products = _mm256_madd_epi16(both, load(pairs.0.as_flattened(), place));
            *sum = _mm256_add_epi32(*sum, products);
        }
    }
    let mut outputs = [0; WIDTH];
    for (place, &[low, high]) in sums.as_chunks().0.iter().enumerate() {
        let packed = _mm256_packs_epi32(
            _mm256_srai_epi32::<LAYER_SHIFT>(low),
            _mm256_srai_epi32::<LAYER_SHIFT>(high),
        );
        let in_order = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
        store(&mut outputs, place, in_order);
    }
    outputs
}

#[target_feature(enable = "avx2")]
pub(super) fn weigh(
    rows: Rows<'_>,
    policy: &[i8; CHANNELS],
    points: impl Iterator<Item = Coded>,
    mut each: impl FnMut(Cell, i32),
) {
    for (cell, codes) in points {
        let point = codes.map(|code| rows.get(code));
        let mut sums = _mm256_setzero_si256();
        for part in 0..PARTS {
            let pairs = _mm256_maddubs_epi16(channels(point, part), load(policy, part));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        let high = _mm256_extracti128_si256::<1>(sums);
        let four = _mm_add_epi32(_mm256_castsi256_si128(sums), high);
        let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
        let one = _mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two));
        each(cell, _mm_cvtsi128_si32(one));
    }
}
