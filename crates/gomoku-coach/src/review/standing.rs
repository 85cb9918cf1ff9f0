//! What a review knows of each position of a game.

use gomoku_core::{ForcedWin, Line};
use gomoku_rules::{Color, Move, Point, Position, Score};

use crate::effort::Share;
use crate::{GameLine, position_bytes};

/// What is known of one position, for its side to move.
#[derive(Clone, Default)]
pub struct Standing {
    pub score: Score,
    /// The expected play, which starts with the best move.
    pub line: Vec<Point>,
    pub win: Option<ForcedWin>,
    pub loss: Option<ForcedWin>,
}

impl Standing {
    pub fn won(win: ForcedWin) -> Self {
        Self {
            score: Score::win_in(1),
            line: win.line.clone(),
            win: Some(win),
            loss: None,
        }
    }

    pub fn lost(loss: ForcedWin) -> Self {
        Self {
            score: Score::loss_in(1),
            line: loss.line.clone(),
            win: None,
            loss: Some(loss),
        }
    }

    pub fn estimated(Line { score, moves }: Line) -> Self {
        Self {
            score,
            line: moves,
            ..Self::default()
        }
    }

    pub fn is_proved(&self) -> bool {
        self.win.is_some() || self.loss.is_some()
    }

    pub fn starts_with(&self, played: Move) -> bool {
        played
            .point()
            .is_some_and(|point| self.line.first() == Some(&point))
    }

    pub fn for_black(&self, to_move: Color) -> f32 {
        match to_move {
            Color::Black => self.score.win_rate(),
            Color::White => (-self.score).win_rate(),
        }
    }
}

/// A position of the game, and the work that has gone into it.
pub struct Station {
    pub position: Position,
    /// The turn that leads to the next station. There is none at the end, or before a set-up.
    pub turn: Option<(usize, Move)>,
    /// What its own searches and proofs have found.
    pub standing: Standing,
    /// The win that the game's move starts.
    pub own_win: Option<ForcedWin>,
    /// The share of its longest search; `None` before the first.
    pub searched: Option<Share>,
    /// The share of the search for a reply to its best move.
    pub checked: Option<Share>,
    /// Moves that were worse than they looked, each with what it is really worth.
    pub let_down: Vec<Line>,
    /// Moves that a search leaves out: those proved to lose, and the game's once it has let down.
    pub left_out: Vec<Point>,
    /// Whether its best move has let down, and no other has been looked for yet.
    pub is_unsettled: bool,
}

impl Station {
    pub fn all(line: &GameLine) -> Vec<Self> {
        let mut stations = Vec::new();
        for (index, turn) in line.turns.iter().enumerate() {
            stations.push(Self::new(turn.before.clone(), Some((index, turn.played))));
            let reached = turn.after();
            let next = line.turns.get(index + 1);
            if !next.is_some_and(|next| position_bytes(&next.before).eq(position_bytes(&reached))) {
                stations.push(Self::new(reached, None));
            }
        }
        stations
    }

    fn new(position: Position, turn: Option<(usize, Move)>) -> Self {
        Self {
            position,
            turn,
            standing: Standing::default(),
            own_win: None,
            searched: None,
            checked: None,
            let_down: Vec::new(),
            left_out: Vec::new(),
            is_unsettled: false,
        }
    }

    pub fn played(&self) -> Option<Move> {
        self.turn.map(|(_, played)| played)
    }

    /// Whether a search could tell more of it.
    pub fn is_open(&self) -> bool {
        !self.standing.is_proved() && !self.standing.line.is_empty()
    }
}

/// One set of standings, in which no move gains: a position is worth at least the move played
/// from it. Where two searches disagree, the longer one is believed.
pub fn reconciled(stations: &[Station]) -> Vec<Standing> {
    let mut standings = Vec::from_iter(stations.iter().map(|it| it.standing.clone()));
    let mut later_share = None;
    for (at, station) in stations.iter().enumerate().rev() {
        let mut share = station.searched;
        if let Some(played) = station.played().filter(|_| !station.standing.is_proved()) {
            let (own, later) = (&station.standing, -standings[at + 1].score);
            let is_surer = later_share >= share || later.is_decided();
            if is_surer && (own.starts_with(played) || later > own.score) {
                if let Some(point) = played.point() {
                    standings[at].line = [&[point], &standings[at + 1].line[..]].concat();
                }
                (standings[at].score, share) = (later, share.max(later_share));
            }
        }
        later_share = share;
    }
    for (at, station) in stations.iter().enumerate() {
        if let Some(played) = station.played() {
            let (own, later) = (standings[at].score, -standings[at + 1].score);
            if !later.is_decided() && (standings[at].starts_with(played) || later > own) {
                standings[at + 1].score = -own;
            }
        }
    }
    standings
}
