//! The network's inner loops, once for each kind of processor. All give exactly the same numbers.
#![allow(
    unsafe_code,
    reason = "vector instructions; `scalar` is their safe twin"
)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod rows;
pub mod scalar;

use std::fmt;

pub(super) use rows::Rows;

use super::regions::Regions;
use super::{CHANNELS, INPUTS, PairWeights, Sums, WIDTH};
use crate::engine::board::{Cell, Coded, Recoding};

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernels(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

macro_rules! dispatch {
    ($kernels:expr, $name:ident($($argument:expr),*)) => {
        match $kernels.0 {
            InstructionSet::Scalar => scalar::$name($($argument),*),
            // SAFETY: only `available` makes this path, once it has found the instructions.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { avx2::$name($($argument),*) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => unsafe { avx512::$name($($argument),*) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => unsafe { neon::$name($($argument),*) },
        }
    };
}

impl Kernels {
    /// Plain Rust, for any processor.
    pub const SCALAR: Self = Self(InstructionSet::Scalar);

    /// All that this processor can run, the slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (InstructionSet::Scalar, true),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512, avx512::is_detected()),
            #[cfg(target_arch = "aarch64")]
            (
                InstructionSet::Neon,
                std::arch::is_aarch64_feature_detected!("neon"),
            ),
        ];
        sets.into_iter()
            .filter_map(|(set, is_there)| is_there.then_some(Self(set)))
    }

    /// The widest vector instructions of this processor, if it has any.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// The sums after a move that took one point and recoded others.
    #[inline(always)]
    pub(super) fn follow(
        self,
        rows: Rows<'_>,
        regions: &Regions,
        before: &Sums,
        change: (Coded, impl Iterator<Item = Recoding>),
        after: &mut Sums,
    ) {
        dispatch!(self, follow(rows, regions, before, change, after));
    }

    /// The first layer's inputs.
    #[inline(always)]
    pub(super) fn pool(self, sums: &Sums) -> [i16; INPUTS] {
        dispatch!(self, pool(sums))
    }

    /// A layer's outputs, held within 16 bits.
    #[inline(always)]
    pub(super) fn layer(
        self,
        weights: &[PairWeights],
        biases: &[i32; WIDTH],
        inputs: &[i16],
    ) -> [i16; WIDTH] {
        dispatch!(self, layer(weights, biases, inputs))
    }

    /// Gives each point the sum of its channels, each weighed by `policy`.
    #[inline(always)]
    pub(super) fn weigh(
        self,
        rows: Rows<'_>,
        policy: &[i8; CHANNELS],
        points: impl Iterator<Item = Coded>,
        each: impl FnMut(Cell, i32),
    ) {
        dispatch!(self, weigh(rows, policy, points, each));
    }
}

impl fmt::Display for Kernels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:?}", self.0).to_lowercase())
    }
}
