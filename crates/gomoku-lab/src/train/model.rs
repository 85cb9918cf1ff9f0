//! Each weight as a sum of shared factors, so that a rare pattern borrows from its relatives.

use std::collections::HashMap;

use gomoku_core::engine::training::{Meaning, Part, WEIGHT_COUNT};

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;

/// What a factor is shared by: `None` stands for every set.
#[derive(PartialEq, Eq, Hash)]
struct FactorKey {
    part: Part,
    set: Option<usize>,
    lane: usize,
    traits: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Factor {
    value: f32,
    gradient: f32,
    mean: f32,
    mean_square: f32,
}

pub struct Model {
    /// For each weight, its factors.
    factors_of: Vec<Vec<u32>>,
    factors: Vec<Factor>,
    steps: i32,
    /// In logits.
    pub weights: Vec<f32>,
}

impl Model {
    pub fn new() -> Self {
        let mut numbers = HashMap::new();
        let mut number = |key| {
            let next = numbers.len() as u32;
            *numbers.entry(key).or_insert(next)
        };
        let factors_of = (0..WEIGHT_COUNT).map(|index| {
            let keys = factor_keys(&Meaning::of(index));
            keys.into_iter().map(&mut number).collect()
        });
        Self {
            factors_of: factors_of.collect(),
            factors: vec![Factor::default(); numbers.len()],
            steps: 0,
            weights: vec![0.0; WEIGHT_COUNT],
        }
    }

    /// One step of Adam down the weights' gradient, with factors pulled toward zero by `decay`.
    pub fn step(&mut self, gradient: &[f32], rate: f32, decay: f32) {
        for (factors, &slope) in self
            .factors_of
            .iter()
            .zip(gradient)
            .filter(|(_, slope)| **slope != 0.0)
        {
            for &factor in factors {
                self.factors[factor as usize].gradient += slope;
            }
        }
        self.steps += 1;
        let rate =
            rate * (1.0 - SMOOTHING.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        for factor in &mut self.factors {
            let slope = std::mem::take(&mut factor.gradient) + decay * factor.value;
            factor.mean += (1.0 - MOMENTUM) * (slope - factor.mean);
            factor.mean_square += (1.0 - SMOOTHING) * (slope * slope - factor.mean_square);
            factor.value -= rate * factor.mean / (factor.mean_square.sqrt() + 1e-7);
        }
        for (weight, factors) in self.weights.iter_mut().zip(&self.factors_of) {
            let terms = factors
                .iter()
                .map(|&factor| self.factors[factor as usize].value);
            *weight = terms.sum();
        }
    }
}

fn factor_keys(meaning: &Meaning) -> Vec<FactorKey> {
    let traits = &meaning.traits;
    let mut groups = vec![traits.clone()];
    if meaning.part == Part::Priority {
        for (index, &first) in traits.iter().enumerate() {
            let pairs = traits[index + 1..]
                .iter()
                .map(|&second| vec![first, second]);
            groups.extend(pairs.chain([vec![first]]));
        }
    }
    let keys = |group: Vec<usize>| {
        [None, Some(meaning.set)].map(|set| FactorKey {
            part: meaning.part,
            set,
            lane: meaning.lane,
            traits: group.clone(),
        })
    };
    groups.into_iter().flat_map(keys).collect()
}
