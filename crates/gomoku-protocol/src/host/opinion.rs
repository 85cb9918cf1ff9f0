//! What an engine says of a position while it searches, from the lines of `INFO show_detail`.

use gomoku_rules::{Point, Position};

use super::response::leading_point;

/// No score is longer.
const LONGEST_SCORE: usize = 10;

/// An engine's word, which nothing here has checked but for the moves being legal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    /// The best first.
    pub lines: Vec<OpinionLine>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpinionLine {
    /// At least one.
    pub moves: Vec<Point>,
    pub depth: u32,
    /// On the engine's own scale and as it writes it, such as `120` or `+M9`. Empty if it gives none.
    pub score: String,
    /// The mover's, from 0 to 1.
    pub win_rate: Option<f32>,
}

/// Gathers an opinion from an engine's output.
pub(super) struct Listener<'a> {
    position: &'a Position,
    most: usize,
    /// The line that is being told, and its rank.
    told: (OpinionLine, usize),
    pub opinion: Opinion,
    pub has_news: bool,
}

impl<'a> Listener<'a> {
    pub fn new(position: &'a Position, most: usize) -> Self {
        Self {
            position,
            most,
            told: Default::default(),
            opinion: Opinion::default(),
            has_news: false,
        }
    }

    pub fn hear(&mut self, text: &str) {
        let text = text.to_ascii_uppercase();
        let mut words = text.split_whitespace();
        let (Some("INFO"), Some(key), Some(value)) =
            (words.next(), words.next(), words.clone().next())
        else {
            return;
        };
        let line = &mut self.told.0;
        match (key, value) {
            ("PV", "DONE") => {
                let (line, rank) = std::mem::take(&mut self.told);
                self.add(line, rank);
            }
            ("PV", rank) => {
                self.told = (OpinionLine::default(), rank.parse().unwrap_or(usize::MAX))
            }
            ("DEPTH", depth) => line.depth = depth.parse().unwrap_or(0),
            ("EVAL", score) => line.score = score.chars().take(LONGEST_SCORE).collect(),
            ("WINRATE", rate) => {
                line.win_rate = rate.parse().ok().filter(|it| (0.0..=1.0).contains(it))
            }
            ("BESTLINE", _) => {
                let mut position = self.position.clone();
                let legal = |word| {
                    let (x, y) = leading_point(word)?;
                    let point = position.size().point_from_top(x, y)?;
                    position.play(point).ok().map(|()| point)
                };
                line.moves = words.map_while(legal).collect();
            }
            _ => {}
        }
    }

    /// An engine that tells no lines still has its move.
    pub fn hear_move(&mut self, point: Point) {
        if self
            .opinion
            .lines
            .iter()
            .all(|line| line.score.is_empty() && line.win_rate.is_none())
        {
            let line = OpinionLine {
                moves: vec![point],
                ..OpinionLine::default()
            };
            (self.opinion.lines, self.has_news) = (vec![line], true);
        }
    }

    /// A new search starts shallow, and must not replace what the last one found.
    fn add(&mut self, line: OpinionLine, rank: usize) {
        let lines = &mut self.opinion.lines;
        let is_deep = lines.iter().all(|known| line.depth >= known.depth);
        if is_deep && rank < self.most && !line.moves.is_empty() {
            lines.retain(|known| known.moves[0] != line.moves[0]);
            lines.insert(rank.min(lines.len()), line);
            lines.truncate(self.most);
            // Lines of two depths, or of two searches, need not come in order.
            if lines.iter().all(|line| line.win_rate.is_some()) {
                lines.sort_by(|a, b| {
                    b.win_rate
                        .unwrap_or(0.0)
                        .total_cmp(&a.win_rate.unwrap_or(0.0))
                });
            }
            self.has_news = true;
        }
    }
}
