//! Each weight as a sum of shared factors, so that a rare pattern borrows from its relatives.

use std::collections::HashMap;

use gomoku_core::engine::training::{Meaning, Part, WEIGHT_COUNT};

/// Shapes up to this one are what an empty board is made of.
const LAST_BARE_SHAPE: usize = 3;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;

/// What a factor is shared by: `None` stands for every set or every lane.
#[derive(PartialEq, Eq, Hash)]
struct Kin {
    part: Part,
    set: Option<usize>,
    lane: Option<usize>,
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
    /// For each weight, its factors and their signs.
    recipes: Vec<Vec<(u32, f32)>>,
    factors: Vec<Factor>,
    steps: i32,
    /// In logits.
    pub weights: Vec<f32>,
}

impl Model {
    /// A model of the weights whose meaning `includes` accepts; the others stay zero.
    pub fn new(includes: impl Fn(Part) -> bool) -> Self {
        let mut numbers = HashMap::new();
        let mut number = |kin| {
            let next = numbers.len() as u32;
            *numbers.entry(kin).or_insert(next)
        };
        let recipes = (0..WEIGHT_COUNT).map(|index| {
            let meaning = Meaning::of(index);
            let kin = if includes(meaning.part) {
                kin_of(&meaning)
            } else {
                Vec::new()
            };
            kin.into_iter()
                .map(|(kin, sign)| (number(kin), sign))
                .collect()
        });
        Self {
            recipes: recipes.collect(),
            factors: vec![Factor::default(); numbers.len()],
            steps: 0,
            weights: vec![0.0; WEIGHT_COUNT],
        }
    }

    /// One step of Adam down the weights' gradient, with factors pulled toward zero by `decay`.
    pub fn step(&mut self, gradient: &[f32], rate: f32, decay: f32) {
        for (recipe, &slope) in self
            .recipes
            .iter()
            .zip(gradient)
            .filter(|(_, slope)| **slope != 0.0)
        {
            for &(factor, sign) in recipe {
                self.factors[factor as usize].gradient += sign * slope;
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
        for (weight, recipe) in self.weights.iter_mut().zip(&self.recipes) {
            let terms = recipe
                .iter()
                .map(|&(factor, sign)| sign * self.factors[factor as usize].value);
            *weight = terms.sum();
        }
    }
}

fn kin_of(meaning: &Meaning) -> Vec<(Kin, f32)> {
    let Meaning {
        part,
        set,
        lane,
        ref traits,
    } = *meaning;
    let kin = |set, lane, traits: &[usize]| Kin {
        part,
        set,
        lane,
        traits: traits.to_vec(),
    };
    let mut all = Vec::new();
    if part == Part::Value {
        // What is good for the mover is, at first sight, as bad when the opponent has it.
        all.push((
            kin(None, None, traits),
            if lane % 2 == 0 { 1.0 } else { -1.0 },
        ));
        // With nothing more, open space cancels out, whatever the size of the board.
        if traits.iter().all(|&shape| shape <= LAST_BARE_SHAPE) {
            return all;
        }
    }
    let mut groups = vec![traits.clone()];
    if matches!(part, Part::Value | Part::Priority) {
        for (index, &first) in traits.iter().enumerate() {
            let pairs = traits[index + 1..]
                .iter()
                .map(|&second| vec![first, second]);
            groups.extend(pairs.chain([vec![first]]));
        }
    }
    for group in groups {
        all.extend([None, Some(set)].map(|set| (kin(set, Some(lane), &group), 1.0)));
    }
    all
}
