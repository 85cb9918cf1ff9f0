//! `match`: two players, many games at once.

mod files;
mod game;
mod player;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use gomoku_core::tally::{SPRT_BOUND, Tally};
use gomoku_core::{Color, Position};
use gomoku_protocol::host::HostError;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::Variant;
use game::{Finished, Terms};
use player::Entrant;

#[derive(clap::Args)]
pub struct Options {
    /// A level (classic, 1 to 10, max) or the path of a Gomocup engine. The result is this player's.
    a: String,
    /// Its opponent.
    b: String,
    /// How many games to play. Colours alternate.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    variant: Variant,
    /// Milliseconds a move for `max` and for outside engines. The other levels keep their own limits.
    #[arg(long, default_value_t = 200)]
    time_ms: u64,
    /// A file with one opening a line, as move text or as Gomocup offsets. Each is played with both colours.
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Call a game drawn once this many stones are on the board [default: play to the end].
    #[arg(long, value_name = "STONES")]
    draw_after: Option<NonZero<usize>>,
    /// Stop as soon as A's lead is shown to be nearer one of these two, in Elo.
    #[arg(long, value_name = "LO,HI", allow_hyphen_values = true, value_parser = elo_bounds)]
    sprt: Option<(f64, f64)>,
    /// Save the games to this file: as one move text a line if it ends in .txt, else as SGF.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Games played at once [default: one a core].
    #[arg(long)]
    concurrency: Option<NonZero<u8>>,
    /// Makes the levels' random choices repeat.
    #[arg(long)]
    seed: Option<u64>,
}

fn elo_bounds(text: &str) -> Result<(f64, f64), &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
    let bounds = text
        .split_once(',')
        .and_then(|(low, high)| elo(low).zip(elo(high)));
    bounds
        .filter(|(low, high)| low < high)
        .ok_or("expected two numbers, the lower first, like 0,15")
}

/// The colour that player A has in a game, counted from 0.
fn color_of_a(game: u32) -> Color {
    Color::BOTH[game as usize % 2]
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let entrants = [Entrant::named(&options.a)?, Entrant::named(&options.b)?];
    let openings = match &options.openings {
        Some(path) => files::read_openings(path, options.variant)
            .with_context(|| path.display().to_string())?,
        None => vec![options.variant.position("")?],
    };
    // Opened first, so that a bad path does not cost a whole match.
    let out = options.out.as_ref().map(|path| {
        let open = |format| Ok((AtomicWriteFile::open(path)?, format));
        (files::out_format(path).and_then(open)).with_context(|| path.display().to_string())
    });
    let out = out.transpose()?;

    let (tally, games) = play_all(options, &entrants, &openings)?;
    let Tally {
        wins,
        losses,
        draws,
    } = tally;
    let [elo, elo_error] = [tally.elo(), tally.elo_error()].map(|elo| (elo * 10.0).round() / 10.0);
    let mut value = json!({ "wins": wins, "losses": losses, "draws": draws, "elo": elo, "elo_error": elo_error });
    let mut text = format!("{} against {}: {tally}", entrants[0], entrants[1]);
    if let Some((low, high)) = options.sprt {
        let (verdict, sentence) = match tally.log_likelihood_ratio(low, high) {
            SPRT_BOUND.. => ("passed", format!("the lead is nearer {high} than {low}")),
            ratio if ratio <= -SPRT_BOUND => {
                ("failed", format!("the lead is nearer {low} than {high}"))
            }
            _ => ("undecided", "more games are needed".to_owned()),
        };
        value["sprt"] = verdict.into();
        text += &format!("\nSPRT {verdict}: {sentence}");
    }
    let printed = crate::print(json, &value, &text);
    if let Some(((mut file, format), path)) = out.zip(options.out.as_ref()) {
        let bytes = files::write_games(&games, &entrants, format)?;
        let written = file.write_all(&bytes).and_then(|()| file.commit());
        written.with_context(|| path.display().to_string())?;
    }
    printed
}

/// Returns A's score, and the games by their numbers.
fn play_all(
    options: &Options,
    entrants: &[Entrant; 2],
    openings: &[Position],
) -> Result<(Tally, Vec<(u32, Finished)>)> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let workers = options
        .concurrency
        .map_or(cores, |count| count.get().into());
    let seed = options.seed.unwrap_or_else(rand::random);
    let terms = Terms {
        time: Duration::from_millis(options.time_ms),
        most_stones: options.draw_after.map_or(usize::MAX, NonZero::get),
    };
    let (next, stop) = (&AtomicU32::new(0), &AtomicBool::new(false));
    let (sender, finished) = mpsc::channel();
    let work = move || {
        let [mut a, mut b] = entrants.each_ref().map(Entrant::player);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for number in numbers.take_while(|&number| number < options.games) {
            let opening = openings[number as usize / 2 % openings.len()].clone();
            let players = if color_of_a(number) == Color::Black {
                [&mut a, &mut b]
            } else {
                [&mut b, &mut a]
            };
            let game = game::play(
                opening,
                players,
                (seed << 20) + u64::from(number),
                terms,
                stop,
            );
            if stop.load(Relaxed) || sender.send((number, game)).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for work in std::iter::repeat_n(work, workers.min(options.games as usize)) {
            scope.spawn(work);
        }
        let result = keep_score(options, entrants, finished);
        stop.store(true, Relaxed);
        result
    })
}

fn keep_score(
    options: &Options,
    entrants: &[Entrant; 2],
    finished: mpsc::Receiver<(u32, Finished)>,
) -> Result<(Tally, Vec<(u32, Finished)>)> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    let (mut tally, mut games) = (Tally::default(), Vec::new());
    for (number, game) in finished {
        if let Some((color, error)) = &game.fault {
            let name = &entrants[usize::from(*color != color_of_a(number))];
            ensure!(!matches!(error, HostError::Launch { .. }), "{name} {error}");
            bar.suspend(|| eprintln!("warning: {name} loses game {}: it {error}", number + 1));
        }
        tally.add(game.winner().map(|winner| winner == color_of_a(number)));
        games.push((number, game));
        bar.set_message(tally.to_string());
        bar.inc(1);
        if options
            .sprt
            .is_some_and(|(low, high)| tally.log_likelihood_ratio(low, high).abs() >= SPRT_BOUND)
        {
            break;
        }
    }
    bar.finish_and_clear();
    games.sort_by_key(|&(number, _)| number);
    Ok((tally, games))
}
