//! Elo, its error and the sequential test, against values worked out by other means.

use gomoku_match::Points::{self, Draw, Loss, Win};
use gomoku_match::{Sprt, SprtVerdict, Tally};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn add_pair(tally: &mut Tally, [first, second]: [Points; 2]) {
    tally.add(first, None);
    tally.add(second, Some(first));
}

fn tally(pairs: &[([Points; 2], usize)]) -> Tally {
    let mut tally = Tally::default();
    for &(pair, count) in pairs {
        (0..count).for_each(|_| add_pair(&mut tally, pair));
    }
    tally
}

fn score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, margin: f64) {
    assert!((found - expected).abs() < margin, "{found} for {expected}");
}

#[test]
fn three_points_in_four_are_191_elo() {
    assert_near(tally(&[([Win, Draw], 10)]).elo(), 190.85, 0.01);
    assert_near(tally(&[([Loss, Draw], 10)]).elo(), -190.85, 0.01);
}

#[test]
fn the_same_wins_and_losses_have_the_error_of_their_pairs() {
    // 1.96 standard errors of a hundred pairs' scores, at 694.9 Elo for the whole score.
    let swept = tally(&[([Win, Win], 50), ([Loss, Loss], 50)]);
    assert_near(swept.elo_error(), 1.96 * 0.5 / 10.0 * 694.9, 0.01);
    let split = tally(&[([Win, Win], 2), ([Win, Loss], 96), ([Loss, Loss], 2)]);
    assert_near(split.elo_error(), 1.96 * 0.1 / 10.0 * 694.9, 0.01);
}

#[test]
fn results_without_spread_still_have_finite_figures_and_an_error() {
    for pair in [[Win, Win], [Win, Loss], [Draw, Draw], [Loss, Loss]] {
        for count in [0, 1, 1000] {
            let tally = tally(&[(pair, count)]);
            let (elo, error) = (tally.elo(), tally.elo_error());
            assert!(
                elo.is_finite() && error.is_finite() && error > 0.0,
                "{tally}"
            );
        }
    }
}

#[test]
fn the_ratio_is_that_of_a_coin_for_swept_pairs_and_near_normal_for_many() {
    let (sprt, high) = ("0,15".parse::<Sprt>().unwrap(), score(15.0));
    let ratio = |pairs| sprt.after(pairs).log_likelihood_ratio;
    let coin = |lost: f64, won: f64| won * (2.0 * high).ln() + lost * (2.0 - 2.0 * high).ln();
    assert_near(ratio([40, 0, 0, 0, 60]), coin(40.0, 60.0), 1e-9);
    assert_near(ratio([0, 0, 0, 0, 5]), coin(0.0, 5.0), 1e-9);
    assert_eq!(ratio([0; 5]), 0.0);
    // A thousand pairs with a mean score of 0.52 and a variance of 0.0621.
    let normal = 1000.0 * (high - 0.5) * (2.0 * 0.52 - 0.5 - high) / (2.0 * 0.0621);
    assert_near(ratio([60, 220, 380, 260, 80]), normal, 0.2);
    let absurd = "-1e9,1e9".parse::<Sprt>().unwrap().after([1, 0, 0, 0, 2]);
    assert!(absurd.log_likelihood_ratio.is_finite());
}

/// Half of the openings are won by Black whoever plays it.
fn random_pair(elo: f64, rng: &mut Xoshiro256PlusPlus) -> [Points; 2] {
    let chance = 2.0 * score(elo) - 0.5;
    match rng.random() {
        true => [Win, Loss],
        false => [(); 2].map(|()| if rng.random_bool(chance) { Win } else { Loss }),
    }
}

#[test]
fn the_interval_holds_the_true_lead_19_times_in_20() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let misses = (0..1000).filter(|_| {
        let mut tally = Tally::default();
        (0..200).for_each(|_| add_pair(&mut tally, random_pair(40.0, &mut rng)));
        (tally.elo() - 40.0).abs() > tally.elo_error()
    });
    let misses = misses.count();
    assert!((30..=70).contains(&misses), "{misses}");
}

#[test]
fn the_test_errs_about_once_in_twenty() {
    let sprt: Sprt = "0,70".parse().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (elo, wrong) in [(0.0, SprtVerdict::Passed), (70.0, SprtVerdict::Failed)] {
        let errors = (0..300).filter(|_| {
            let (mut tally, mut verdict) = (Tally::default(), SprtVerdict::Undecided);
            while verdict == SprtVerdict::Undecided {
                add_pair(&mut tally, random_pair(elo, &mut rng));
                verdict = sprt.after(tally.pairs()).verdict();
            }
            verdict == wrong
        });
        let errors = errors.count();
        assert!((3..=24).contains(&errors), "{errors} at {elo} Elo");
    }
}
