//! Finds puzzles in self-play games: at most one from each, and each proved.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use gomoku_core::coach::{Coach, Effort, Goal, Judgement, Puzzle, RowKind, rows};
use gomoku_core::engine::{Limits, Score};
use gomoku_core::solver::{ForcedWin, Kind, Solver, Verdict};
use gomoku_core::{Move, Point, Position, Rule};
use indicatif::ProgressIterator;

use crate::games::{ScoredGame, Turn};

/// A fuller board is hard to read.
const MOST_STONES: usize = 44;
const LONGEST_WIN: usize = 14;
/// Well within what the judge of an answer may spend.
const NODES: u64 = 60_000;
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Options {
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Wins in each grade, and defences in all grades together. A third are in Renju.
    #[arg(long, default_value_t = 108)]
    wins: usize,
}

struct PuzzleFinder {
    wins: usize,
    solver: Solver,
    found: Vec<Puzzle>,
    ids: HashSet<String>,
    /// By grade, whether it is a defence, and whether it is Renju.
    counts: HashMap<(usize, bool, bool), usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut finder = PuzzleFinder {
        wins: options.wins,
        solver: Solver::default(),
        found: Vec::new(),
        ids: HashSet::new(),
        counts: HashMap::new(),
    };
    for game in crate::games::read(&options.games)?.into_iter().progress() {
        finder.search_game(game)?;
    }
    // Fewest stones first, with the defences spread evenly among the wins of their grade.
    finder
        .found
        .sort_by_key(|puzzle| puzzle.position.stone_count());
    let place = |(index, puzzle): (usize, &Puzzle)| {
        let is_alike =
            |other: &&Puzzle| (other.grade(), other.goal) == (puzzle.grade(), puzzle.goal);
        let [before, all] = [&finder.found[..index], &finder.found]
            .map(|some| some.iter().filter(is_alike).count());
        (
            puzzle.grade(),
            1000 * (2 * before + 1) / all,
            puzzle.to_string(),
        )
    };
    let places: BTreeSet<_> = finder.found.iter().enumerate().map(place).collect();
    places.iter().for_each(|(_, _, line)| println!("{line}"));
    Ok(())
}

impl PuzzleFinder {
    fn has_room(&self, grade: usize, goal: Goal, rule: Rule) -> bool {
        let (is_defence, is_renju) = (goal != Goal::Win, rule == Rule::Renju);
        let quota = if is_renju {
            self.wins / 3
        } else {
            self.wins - self.wins / 3
        };
        let count = |grade| {
            self.counts
                .get(&(grade, is_defence, is_renju))
                .map_or(0, |&n| n)
        };
        match is_defence {
            true => {
                2 * count(grade) < quota && (0..Puzzle::GRADES).map(count).sum::<usize>() < quota
            }
            false => count(grade) < quota,
        }
    }

    fn search_game(&mut self, game: ScoredGame) -> Result<()> {
        let mut position = game.opening;
        let rule = position.rule();
        for Turn {
            best,
            score,
            played,
        } in game.turns
        {
            let threats = rows(&position, position.to_move().opponent());
            let is_forced = threats.iter().any(|row| row.kind == RowKind::Four);
            let wants_defence = (0..Puzzle::GRADES).any(|g| self.has_room(g, Goal::Survive, rule));
            let moves_seen = (Score::win_in(0).points() - score.abs() + 1) as usize / 2;
            let puzzle = match Score::estimate(score).points() == score {
                _ if position.stone_count() > MOST_STONES => break,
                _ if is_forced => None,
                true if wants_defence => self.defence(&position, best),
                false
                    if score > 0
                        && self.has_room(Puzzle::grade_of(moves_seen), Goal::Win, rule) =>
                {
                    self.win(&position)
                }
                _ => None,
            };
            if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.moves <= LONGEST_WIN)
                && self.has_room(puzzle.grade(), puzzle.goal, rule)
                && is_accepted(&puzzle, best)
                && self.ids.insert(puzzle.id())
            {
                let kind = (
                    puzzle.grade(),
                    puzzle.goal != Goal::Win,
                    rule == Rule::Renju,
                );
                *self.counts.entry(kind).or_default() += 1;
                self.found.push(puzzle);
                break;
            }
            position.play(played)?;
        }
        Ok(())
    }

    fn win(&mut self, position: &Position) -> Option<Puzzle> {
        let win = quickest_win(&mut self.solver, position, Limits::nodes(NODES))?;
        // If more time finds a quicker win, the length is in doubt.
        let is_settled = |solver: &mut Solver| {
            quickest_win(solver, position, Limits::nodes(4 * NODES))
                .is_some_and(|again| again.moves == win.moves)
        };
        let puzzle = Puzzle {
            goal: Goal::Win,
            moves: win.moves,
            position: position.clone(),
        };
        let is_wanted = win.moves > 1 && self.has_room(puzzle.grade(), Goal::Win, position.rule());
        (is_wanted && is_settled(&mut self.solver)).then_some(puzzle)
    }

    /// Every move but `played` loses by force, and after `played` the opponent has no win by threats.
    fn defence(&mut self, position: &Position, played: Point) -> Option<Puzzle> {
        let limits = Limits::nodes(NODES);
        let after = |played| {
            let mut next = position.clone();
            next.replay(played).map(|()| next).ok()
        };
        let is_other = |&point: &Point| point != played && position.check(point).is_ok();
        let mut others: Vec<_> = position.empty_points().filter(is_other).collect();
        others.sort_by_key(|point| point.distance(played));
        let wrong = || {
            [Move::Pass]
                .into_iter()
                .chain(others.iter().copied().map(Move::Stone))
                .flat_map(after)
        };
        let quick = Limits::nodes(NODES / 10);
        wrong()
            .all(|next| {
                self.solver
                    .proves(&next, next.to_move(), None, quick, &NEVER)
            })
            .then_some(())?;
        let held = self
            .solver
            .solve(&after(Move::Stone(played))?, Kind::Vct, limits, &NEVER);
        (held.verdict == Verdict::None).then_some(())?;
        let lengths = wrong().flat_map(|next| quickest_win(&mut self.solver, &next, quick));
        Some(Puzzle {
            goal: Goal::Survive,
            moves: lengths.map(|win| win.moves).max()?,
            position: position.clone(),
        })
    }
}

fn quickest_win(solver: &mut Solver, position: &Position, limits: Limits) -> Option<ForcedWin> {
    let mover = position.to_move();
    solver
        .proves(position, mover, None, limits, &NEVER)
        .then_some(())?;
    solver.quickest(position, mover, limits, &NEVER)
}

/// Whether the judge that players meet accepts the game's own defence, or the hints up to the five.
fn is_accepted(puzzle: &Puzzle, played: Point) -> bool {
    let mut coach = Coach::new(Effort::NORMAL, &NEVER);
    let mut position = puzzle.position.clone();
    if puzzle.goal != Goal::Win {
        return coach.judge(&position, played, puzzle.goal) == Judgement::Right;
    }
    for _ in 0..puzzle.moves {
        let Some(hint) = coach.hint(&position).map(|hint| hint.explanation) else {
            break;
        };
        let Judgement::GoesOn(reply) = coach.judge(&position, hint.point, Goal::Win) else {
            return position.play(hint.point).is_ok() && position.outcome().is_some();
        };
        let moves = [
            Move::Stone(hint.point),
            reply.map_or(Move::Pass, Move::Stone),
        ];
        if moves
            .into_iter()
            .any(|played| position.replay(played).is_err())
        {
            break;
        }
    }
    false
}
