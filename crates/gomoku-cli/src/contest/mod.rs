//! `match`: two players, many games at once.

mod openings;
mod out;
mod player;
mod record;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_match::{Adjudication, Ending, INTERRUPTED_STATUS, Match, Points, Sprt, Summary};
use serde_json::{Value, json};

use crate::variant::Variant;
use out::GameFile;
use player::Entrant;

#[derive(clap::Args)]
pub struct Options {
    /// A level (classic, 1 to 10 with one optional decimal, max) or the path of a Gomocup engine. The result is this player's.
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
    /// A file with one opening a line, as move text or as Gomocup offsets, or a record file with one
    /// in each game. Each is played with both colours.
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    adjudication: Adjudication,
    /// Stop as soon as A's lead is shown to be nearer one of these two, in Elo.
    #[arg(long, value_name = "LO,HI", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Save each game as it ends: as a line of move text if FILE ends in .txt, else as SGF.
    /// What FILE held is kept in a copy.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Games played at once [default: one a core].
    #[arg(long)]
    concurrency: Option<NonZero<u8>>,
    /// Makes the levels' random choices repeat.
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let entrants = [Entrant::named(&options.a)?, Entrant::named(&options.b)?];
    let names = entrants.each_ref().map(Entrant::to_string);
    let openings = match &options.openings {
        Some(path) => {
            openings::read(path, options.variant).with_context(|| path.display().to_string())?
        }
        None => vec![options.variant.position("")?],
    };
    let mut file = options.out.as_deref().map(GameFile::prepare).transpose()?;

    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let terms = Match {
        games: options.games,
        concurrency: options.concurrency.map_or(cores, NonZero::from),
        seed: options.seed.unwrap_or_else(rand::random),
        adjudication: options.adjudication,
        sprt: options.sprt,
    };
    let time = Duration::from_millis(options.time_ms);
    let summary = terms.run(
        || entrants.each_ref().map(|entrant| entrant.player(time)),
        |pair| openings[pair as usize % openings.len()].clone(),
        &gomoku_match::stop_on_interrupt()?,
        |number, game| {
            if let Ending::Forfeit { loser, cause } = &game.ending {
                let name = &names[game.seat_of(*loser)];
                eprintln!("warning: {name} loses game {}: it {cause}", number + 1);
            }
            let add = |file: &mut GameFile| file.add(number, &record::of_game(game, &names));
            file.as_mut().map_or(Ok(()), add)
        },
    );

    let saved = file.map_or(Ok(()), GameFile::finish);
    let text = format!("{} against {}: {summary}", names[0], names[1]);
    let printed = match summary.error {
        Some(_) if summary.tally.games() == 0 => Ok(()),
        _ => crate::output::print(json, &as_json(&summary), &text),
    };
    summary.error.map_or(saved, Err).and(printed)?;
    Ok(match summary.interrupted {
        true => INTERRUPTED_STATUS.into(),
        false => ExitCode::SUCCESS,
    })
}

fn as_json(summary: &Summary) -> Value {
    let tally = summary.tally;
    let rounded = |number: f64, steps: f64| (number * steps).round() / steps;
    let mut value = json!({
        "wins": tally.count(Points::Win),
        "losses": tally.count(Points::Loss),
        "draws": tally.count(Points::Draw),
        "elo": rounded(tally.elo(), 10.0),
        "elo_error": rounded(tally.elo_error(), 10.0),
        "pairs": tally.pairs(),
        "forfeits": summary.forfeits,
        "repeats": summary.repeats,
        "interrupted": summary.interrupted,
    });
    if let Some(stones) = summary.adjudication.draw_after {
        value["adjudicated"] = json!({ "draw_after": stones, "draws": summary.adjudicated });
    }
    if let Some(test) = summary.sprt {
        value["sprt"] = test.verdict().to_string().into();
        value["llr"] = rounded(test.log_likelihood_ratio, 1000.0).into();
    }
    value
}
