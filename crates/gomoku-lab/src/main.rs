//! Self-play, training, tuning and matches for the engine's developers. `docs/engine.md` has the commands.

// `println!` panics when its reader has gone.
#![warn(clippy::print_stdout)]

mod book;
mod book_proofs;
mod config;
mod deep_wins;
mod duel;
mod even_starts;
mod games;
mod labels;
mod ladder;
mod openings;
mod parallel;
mod player;
mod problems;
mod puzzles;
mod referee;
mod review_check;
mod samples;
mod selfplay;
mod spsa;
mod targets;
mod validate;
mod win_rate;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Makes and tests the Gomoku engine's network and search numbers.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play the engine against itself and append the games to a file.
    Selfplay(selfplay::Options),
    /// Turn self-play games into samples for the network's trainer.
    Samples(samples::Options),
    /// Measure a network's errors on the held-out games.
    Validate(validate::Options),
    /// Play two versions of the engine against each other.
    Duel(Box<duel::Options>),
    /// Tune the search's numbers by playing perturbed copies against each other.
    Spsa(spsa::Options),
    /// Print balanced openings, one move text a line.
    Openings(openings::Options),
    /// Play two levels against each other, from the starts that the window offers.
    Ladder(ladder::Options),
    /// Print the even starts, `assets/even-starts.txt`.
    EvenStarts(even_starts::Options),
    /// Print the opening book, `assets/book.txt`.
    Book(book::Options),
    /// Print what can be proved of the book, `assets/book-proofs.txt`.
    BookProofs(book_proofs::Options),
    /// Find puzzles, or prove them again.
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Find wins that only a long search sees, or measure the search on them.
    #[command(subcommand)]
    DeepWins(deep_wins::Command),
    /// Measure the solver on a table of Renju problems.
    Problems(problems::Options),
    /// Check the moves that reviews blame against the win rates that `label` has printed.
    ReviewCheck(review_check::Options),
    /// Print a long search's win rate for every position of a file's games.
    Label(labels::Options),
    /// Fit the mapping from score to win rate on self-play games.
    WinRate(win_rate::Options),
}

fn main() -> anyhow::Result<ExitCode> {
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run(Command::parse()) {
        Err(error) if error.downcast_ref().is_some_and(is_unread) => Ok(ExitCode::SUCCESS),
        result => result,
    }
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Samples(options) => samples::run(&options),
        Command::Validate(options) => validate::run(&options),
        Command::Duel(options) => return duel::run(&options),
        Command::Spsa(options) => spsa::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Ladder(options) => ladder::run(&options),
        Command::EvenStarts(options) => even_starts::run(&options),
        Command::Book(options) => book::run(&options),
        Command::BookProofs(options) => book_proofs::run(&options),
        Command::Puzzles(command) => puzzles::run(&command),
        Command::DeepWins(command) => deep_wins::run(&command),
        Command::Problems(options) => problems::run(&options),
        Command::ReviewCheck(options) => review_check::run(&options),
        Command::Label(options) => labels::run(&options),
        Command::WinRate(options) => win_rate::run(&options),
    }?;
    Ok(ExitCode::SUCCESS)
}
