//! The score of a match, and what it says about the players' strength.
//!
//! Shared between this project's crates; not a promised interface.

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// A sequential test stops at this log-likelihood ratio, ln(19), for 5% errors either way.
pub const SPRT_BOUND: f64 = 2.944;
const STANDARD_ERRORS_FOR_95_PERCENT: f64 = 1.96;

impl Tally {
    /// Counts a game: `None` for a draw, else whether the player won it.
    pub fn add(&mut self, won: Option<bool>) {
        match won {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(games),
        }
    }

    /// The lead in Elo. A clean sweep counts as half a point short, to keep it finite.
    pub fn elo(self) -> f64 {
        let score = self.bounded_score();
        400.0 * (score / (1.0 - score)).log10()
    }

    /// Half the width of the 95% interval around [`elo`](Self::elo).
    pub fn elo_error(self) -> f64 {
        let score = self.bounded_score();
        let elo_per_score = 400.0 / std::f64::consts::LN_10 / (score * (1.0 - score));
        let standard_error = (self.variance() / f64::from(self.games().max(1))).sqrt();
        STANDARD_ERRORS_FOR_95_PERCENT * standard_error * elo_per_score
    }

    /// The log of how much likelier the results are with a lead of `high` Elo than of `low`.
    pub fn log_likelihood_ratio(self, low: f64, high: f64) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let evidence = (high - low) * (2.0 * self.score() - low - high);
        f64::from(self.games()) * evidence / (2.0 * self.variance())
    }

    fn bounded_score(self) -> f64 {
        let margin = 0.5 / f64::from(self.games().max(1));
        self.score().clamp(margin, 1.0 - margin)
    }

    /// Of one game's points, with half a win and half a loss added so that it is never zero.
    fn variance(self) -> f64 {
        let games = f64::from(self.games()) + 1.0;
        let (wins, draws) = (f64::from(self.wins) + 0.5, f64::from(self.draws));
        (wins + draws / 4.0) / games - ((wins + draws / 2.0) / games).powi(2)
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            wins,
            losses,
            draws,
        } = self;
        let (percent, elo, error) = (100.0 * self.score(), self.elo(), self.elo_error());
        write!(
            f,
            "+{wins} -{losses} ={draws}, {percent:.1}%, {elo:+.0} ± {error:.0} Elo"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: u32, losses: u32, draws: u32) -> Tally {
        Tally {
            wins,
            losses,
            draws,
        }
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(
            tally(70, 20, 10).to_string(),
            "+70 -20 =10, 75.0%, +191 ± 74 Elo"
        );
        assert_eq!(tally(20, 70, 10).elo().round(), -191.0);
    }

    #[test]
    fn a_sweep_and_an_empty_match_have_finite_ratings() {
        for tally in [
            tally(10, 0, 0),
            tally(0, 1, 0),
            tally(0, 0, 4),
            tally(0, 0, 0),
        ] {
            assert!(tally.elo().is_finite() && tally.elo_error().is_finite());
            assert!(tally.elo_error() > 0.0);
        }
    }

    #[test]
    fn the_sequential_test_waits_for_enough_evidence() {
        let ratio = |tally: Tally| tally.log_likelihood_ratio(0.0, 15.0);
        assert!(ratio(tally(6, 4, 0)).abs() < SPRT_BOUND);
        assert!(ratio(tally(600, 400, 0)) > SPRT_BOUND);
        assert!(ratio(tally(2000, 2000, 0)) < -SPRT_BOUND);
    }
}
