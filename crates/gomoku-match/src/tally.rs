//! The score of a match, and what it says about the players' strength.

use std::fmt;

const STANDARD_ERRORS_FOR_95_PERCENT: f64 = 1.96;
/// Pairs that all end alike show no spread, so the spread is at least that of one odd half point.
const MIN_SQUARED_DEVIATION: f64 = 0.25;

/// What a player got from one game. The number is in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

/// One player's results.
///
/// An opening's two games are not independent: one that favours Black gives each player a win.
/// So the spread of the score is that of the pairs, which have five possible results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By half points.
    games: [u32; 3],
    /// The games whose partner has not finished, by half points.
    unpaired: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    /// Counts a game. `partner` is the opening's other game, if that was counted before.
    pub fn add(&mut self, points: Points, partner: Option<Points>) {
        self.games[points as usize] += 1;
        match partner {
            Some(partner) => {
                self.unpaired[partner as usize] -= 1;
                self.pairs[partner as usize + points as usize] += 1;
            }
            None => self.unpaired[points as usize] += 1,
        }
    }

    /// How many games ended so.
    pub fn count(self, points: Points) -> u32 {
        self.games[points as usize]
    }

    pub fn games(self) -> u32 {
        self.games.iter().sum()
    }

    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pub fn pairs(self) -> [u32; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        let [_, draws, wins] = self.games.map(f64::from);
        match self.games() {
            0 => 0.5,
            games => (wins + draws / 2.0) / f64::from(games),
        }
    }

    /// The lead in Elo. A clean sweep counts as half a point short, to keep it finite.
    pub fn elo(self) -> f64 {
        let score = self.bounded_score();
        400.0 * (score / (1.0 - score)).log10()
    }

    /// Half the width of the 95% interval around [`elo`](Self::elo).
    pub fn elo_error(self) -> f64 {
        let squares =
            self.squared_deviation(&self.pairs, 2.0) + self.squared_deviation(&self.unpaired, 1.0);
        let standard_error =
            squares.max(MIN_SQUARED_DEVIATION).sqrt() / f64::from(self.games().max(1));
        let score = self.bounded_score();
        let elo_per_score = 400.0 / std::f64::consts::LN_10 / (score * (1.0 - score));
        STANDARD_ERRORS_FOR_95_PERCENT * standard_error * elo_per_score
    }

    /// The sum over groups of so many games, counted by their half points.
    fn squared_deviation(self, counts: &[u32], games: f64) -> f64 {
        let mean = games * self.score();
        let square = |(halves, &count)| f64::from(count) * (f64::from(halves) / 2.0 - mean).powi(2);
        (0_u8..).zip(counts).map(square).sum()
    }

    fn bounded_score(self) -> f64 {
        let margin = 0.5 / f64::from(self.games().max(1));
        self.score().clamp(margin, 1.0 - margin)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let (percent, elo, error) = (100.0 * self.score(), self.elo(), self.elo_error());
        write!(
            f,
            "+{wins} -{losses} ={draws}, {percent:.1}%, {elo:+.0} ± {error:.0} Elo"
        )
    }
}
