//! The engine as a program for Gomocup managers.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use gomoku_rules::Level;

/// A Gomoku engine. It speaks the Gomocup protocol, with the Yixin extensions, on standard input
/// and output.
#[derive(Parser)]
#[command(name = "pbrain-gomoku", version)]
struct Arguments {
    /// How well it plays: classic, 1 to 10 with one optional decimal, or max.
    #[arg(long, default_value_t = Level::MAX)]
    level: Level,
    /// Makes its random choices repeat.
    #[arg(long)]
    seed: Option<u64>,
    /// Yixin-Board passes this. It changes nothing: the output is always UTF-8.
    #[arg(long = "force-utf8")]
    _force_utf8: bool,
}

fn main() -> ExitCode {
    let Arguments { level, seed, .. } = Arguments::parse();
    let seed = seed.unwrap_or_else(rand::random);
    match gomoku_protocol::brain::serve(io::stdin(), io::stdout(), level, seed) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write a reply: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
