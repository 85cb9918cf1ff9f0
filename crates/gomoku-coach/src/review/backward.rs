//! The first look at every position, the last one first, so that proofs carry over.

use std::sync::atomic::Ordering::Relaxed;

use gomoku_core::{ForcedWin, Line};
use gomoku_rules::{Color, Outcome, Point, Position, Score};

use super::standing::{Standing, Station};
use crate::Coach;
use crate::effort::{PLAYABLE, Share};
use crate::proofs::Defence;

impl Coach {
    /// Gives each station its standing, and returns the winner, whom the end may prove.
    pub(super) fn work_back(
        &mut self,
        stations: &mut [Station],
        mut winner: Option<Color>,
        mut on_progress: impl FnMut(&[Station]),
    ) -> Option<Color> {
        // The loser's last position that is not proved lost.
        let (total, mut last_chance) = (stations.len(), None);
        for at in (0..total).rev() {
            if self.stop.load(Relaxed) {
                break;
            }
            self.pace(total - 1 - at, total);
            let (station, later) = stations[at..].split_first_mut().expect("it is in range");
            let mover = station.position.to_move();
            match later.first_mut().filter(|_| station.turn.is_some()) {
                Some(next) => {
                    let may_be_last = last_chance.is_none() && winner == Some(mover.opponent());
                    self.look_at(station, &next.standing, may_be_last);
                    self.follow_win(station, next);
                    last_chance.take_if(|&mut it| it == at + 1 && next.standing.loss.is_some());
                    if may_be_last && station.standing.loss.is_none() {
                        last_chance = Some(at);
                    }
                }
                None => {
                    station.standing = self.last_standing(&station.position);
                    station.searched = Some(Share::Close);
                }
            }
            if at + 1 == total && station.standing.is_proved() {
                let wins = station.standing.win.is_some();
                winner = winner.or(Some(if wins { mover } else { mover.opponent() }));
            }
            on_progress(stations);
        }
        winner
    }

    fn last_standing(&mut self, position: &Position) -> Standing {
        let over = ForcedWin::default();
        match position.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == position.to_move() => return Standing::won(over),
            Some(Some(_)) => return Standing::lost(over),
            _ => {}
        }
        let Some(seen) = self.best_line(position, Share::Close) else {
            return Standing::default();
        };
        if let Some(win) = self.forced_win(position, &seen) {
            return Standing::won(win);
        }
        match self.defence(position, &mut Vec::new(), Share::Close) {
            Some(Defence::Lost(loss)) => Standing::lost(loss),
            Some(Defence::Open(line)) => Standing::estimated(line),
            None => Standing::estimated(seen),
        }
    }

    /// Finds the standing before a move, given the one after it.
    fn look_at(&mut self, station: &mut Station, next: &Standing, may_be_last: bool) {
        let (position, point) = (
            &station.position,
            station.played().and_then(|it| it.point()),
        );
        station.searched = Some(Share::Usual);
        if next.win.is_some()
            && let Some(loss) =
                self.win_of(position.to_move().opponent(), position, None, Share::Usual)
        {
            station.standing = Standing::lost(loss);
            return;
        }
        let Some(seen) = self.best_line(position, Share::Usual) else {
            return;
        };
        let carried = (point.zip(next.loss.clone())).map(|(point, loss)| loss.after_own(point));
        station.standing = match (self.quickest_win(position, &seen, carried), &next.win) {
            (Some(win), _) => Standing::won(win),
            (None, None) => Standing::estimated(seen),
            (None, Some(win)) => {
                let mut refuted = Vec::from_iter(point.map(|point| (point, win.clone())));
                let mut defence = self.defence(position, &mut refuted, Share::Usual);
                let looks_longer = may_be_last && !matches!(defence, Some(Defence::Lost(_)));
                if looks_longer {
                    defence = self.saving_defence(position, &mut refuted);
                    station.searched = Some(Share::Deep);
                }
                station.left_out = Vec::from_iter(refuted.iter().map(|&(point, _)| point));
                match defence {
                    Some(Defence::Open(line)) => {
                        let saves = looks_longer && line.score.win_rate() >= PLAYABLE;
                        station.checked = saves.then_some(Share::Long);
                        Standing::estimated(line)
                    }
                    Some(Defence::Lost(loss)) => Standing::lost(loss),
                    None => Standing {
                        score: Score::loss_in(1),
                        ..Standing::default()
                    },
                }
            }
        };
    }

    /// `carried` is the win that the game went on with.
    fn quickest_win(
        &mut self,
        position: &Position,
        seen: &Line,
        carried: Option<ForcedWin>,
    ) -> Option<ForcedWin> {
        let Some(win) = carried else {
            return self.forced_win(position, seen);
        };
        let quicker = Some(win.moves - 1);
        let quicker = self.win_of(position.to_move(), position, quicker, Share::Usual);
        Some(self.as_quick_as_seen(position, seen, quicker.unwrap_or(win)))
    }

    /// Where the mover had a win, looks whether the game's move wins too.
    fn follow_win(&mut self, station: &mut Station, next: &mut Station) {
        let point = station.played().and_then(|played| played.point());
        let Some((best, point)) = station.standing.win.as_ref().zip(point) else {
            return;
        };
        let Some(own) = self.own_win(point, best, next) else {
            return;
        };
        if !next.standing.is_proved() {
            next.standing = Standing::lost(ForcedWin {
                line: own.line[1..].to_vec(),
                moves: own.moves - 1,
            });
        }
        if own.moves <= best.moves {
            station.standing = Standing::won(own.clone());
        }
        station.own_win = Some(own);
    }

    fn own_win(&mut self, point: Point, best: &ForcedWin, next: &Station) -> Option<ForcedWin> {
        if best.line.first() == Some(&point) {
            return Some(best.clone());
        }
        let (mover, reached) = (next.position.to_move().opponent(), &next.position);
        let rest = match &next.standing.loss {
            _ if next.standing.win.is_some() => None,
            Some(loss) => (self.win_of(mover, reached, Some(best.moves - 1), Share::Usual))
                .or_else(|| Some(loss.clone())),
            None => self.win_of(mover, reached, None, Share::Usual),
        };
        rest.map(|rest| rest.after_own(point))
    }
}
