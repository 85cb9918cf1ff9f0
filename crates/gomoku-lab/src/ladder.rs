//! Games between levels as the window starts them: the score, Black's score, and each side's style.

use std::io::{Write, stdout};
use std::sync::Mutex;

use anyhow::{Context, Result};
use gomoku_core::board::Board;
use gomoku_core::{Engine, Limits, Style};
use gomoku_rules::game::{Game, Opening, Seat, Task};
use gomoku_rules::{Color, Level, Rule, Size};
use rand::{Rng, RngExt};

use crate::parallel::Jobs;

/// A game that is still open with so many stones counts as a draw.
const LONGEST_GAME: usize = 160;
/// The levels search little, and a small table is quicker to make.
const TABLE_BYTES: usize = 1 << 20;

/// The kind of game.
#[derive(clap::Args, Clone, Copy)]
pub struct Terms {
    #[arg(long, default_value = "freestyle")]
    pub rule: Rule,
    #[arg(long, default_value = "19")]
    pub size: Size,
    /// The opening rule: free, even-start, pro and so on.
    #[arg(long, default_value = "even-start", value_parser = opening)]
    pub opening: Opening,
}

fn opening(name: &str) -> Result<Opening> {
    Opening::from_name(name).context("no opening rule has this name")
}

impl Terms {
    pub fn game(self, opener: Seat, rng: &mut impl Rng) -> Result<Game> {
        Ok(Game::varied(
            self.size,
            self.rule,
            self.opening,
            opener,
            rng.random(),
        )?)
    }
}

#[derive(clap::Args)]
pub struct Options {
    a: Level,
    b: Level,
    /// Colours alternate.
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[command(flatten)]
    terms: Terms,
    /// Also print how often A makes a move in each level's style when it can, in percent.
    #[arg(long)]
    styles: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Default)]
struct Tally {
    /// A's points as Black and as White, and its games.
    points: [f64; 2],
    games: [f64; 2],
    /// For each style, A's moves in it and its chances to make one.
    in_style: [[usize; 2]; Style::ALL.len()],
}

pub fn run(options: &Options) -> Result<()> {
    let tally = Mutex::new(Tally::default());
    options.jobs.run(options.games, |index, rng| {
        let mut game = options.terms.game(Seat::BOTH[index as usize % 2], rng)?;
        let mut styles = Vec::new();
        let points = play(
            &mut game,
            [options.a, options.b],
            rng,
            |game, seat, point| {
                let position = game.position();
                if options.styles && seat == Seat::One && !Board::new(position).is_threatened() {
                    styles.push(Style::ALL.map(|style| {
                        let moves = style.moves(position);
                        [moves.contains(&point), !moves.is_empty()]
                    }));
                }
            },
        );
        let mut tally = tally.lock().expect("no job has panicked");
        let color = game.color_of(Seat::One) as usize;
        tally.points[color] += points;
        tally.games[color] += 1.0;
        for (style, seen) in styles.into_iter().flat_map(|seen| (0..).zip(seen)) {
            let [made, could] = &mut tally.in_style[style];
            (*made, *could) = (*made + usize::from(seen[0]), *could + usize::from(seen[1]));
        }
        Ok(())
    })?;
    let Tally {
        points,
        games,
        in_style,
    } = tally.into_inner().expect("no job has panicked");
    let ([black, white], all) = (Color::BOTH.map(|color| color as usize), games[0] + games[1]);
    let percent = |points: f64, games: f64| format!("{:.1}%", 100.0 * points / games.max(1.0));
    writeln!(
        stdout(),
        "{} against {}: {} in {all} games; as Black {}, as White {}; Black scores {}",
        options.a,
        options.b,
        percent(points[black] + points[white], all),
        percent(points[black], games[black]),
        percent(points[white], games[white]),
        percent(points[black] + games[white] - points[white], all),
    )?;
    if options.styles {
        let shares = Style::ALL.into_iter().zip(in_style);
        let shares = shares
            .map(|(style, [made, could])| format!(" {style:?} {}", 100 * made / could.max(1)));
        writeln!(stdout(), "{}", String::from_iter(shares))?;
    }
    Ok(())
}

/// Plays a game out, and returns seat one's points. `on_move` sees each ordinary move before it is made.
pub fn play(
    game: &mut Game,
    levels: [Level; 2],
    rng: &mut impl Rng,
    mut on_move: impl FnMut(&Game, Seat, gomoku_rules::Point),
) -> f64 {
    let mut engines = levels.map(|_| Engine::seeded(rng.random()).with_table_bytes(TABLE_BYTES));
    while let Some(step) = game
        .step()
        .filter(|_| game.position().stone_count() < LONGEST_GAME)
        && let at = step.seat.index()
        && let Some(action) = engines[at].decide(game, levels[at], &Limits::none())
    {
        if let Some(point) = action.point().filter(|_| step.task == Task::Move) {
            on_move(game, step.seat, point);
        }
        if game.act(step.seat, action).is_err() {
            break;
        }
    }
    game.winner()
        .map_or(0.5, |winner| f64::from(winner == Seat::One))
}
