//! Gomoku's tools for the command line.

mod asked_position;
mod bench;
mod check;
mod contest;
mod convert;
mod explore;
mod files;
mod game_file;
mod merge;
mod old_file;
mod output;
mod pages;
mod prove;
mod report;
mod review;
mod show;
mod solve;
mod variant;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tools for Gomoku records, positions and engines.
#[derive(Parser)]
#[command(name = "gomoku-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print results as JSON.
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print the games in record files.
    Show(show::Options),
    /// Write a record in another format, or as a picture or as pages to print.
    Convert(convert::Options),
    /// Join records by position into one tree, with every comment and label.
    Merge(merge::Options),
    /// Look for a forced win for the side to move.
    Solve(solve::Options),
    /// Prove that one side wins, with quiet moves too. It goes on where it was stopped.
    Prove(prove::Options),
    /// Try every defence against a proof.
    Check(check::Options),
    /// Judge every move of a game, and name the one on which it turned.
    Review(review::Options),
    /// Sum up one player's games: results, and the ideas that they miss most.
    Report(report::Options),
    /// List the moves that record files have in a position, with their results.
    Explore(explore::Options),
    /// Play two levels or engines against each other.
    Match(contest::Options),
    /// Measure the search's speed on fixed positions.
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let done = |()| ExitCode::SUCCESS;
    let result = match command {
        Command::Show(options) => show::run(&options, json),
        Command::Convert(options) => convert::run(&options, json).map(done),
        Command::Merge(options) => merge::run(&options, json),
        Command::Solve(options) => solve::run(&options, json).map(done),
        Command::Prove(options) => prove::run(&options, json),
        Command::Check(options) => check::run(&options, json),
        Command::Review(options) => review::run(&options, json).map(done),
        Command::Report(options) => report::run(&options, json),
        Command::Explore(options) => explore::run(&options, json),
        Command::Match(options) => contest::run(&options, json),
        Command::Bench(options) => bench::run(&options, json).map(done),
    };
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_unread) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        result => result.unwrap_or(ExitCode::SUCCESS),
    }
}
