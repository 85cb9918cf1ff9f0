//! The command line, and what it starts.

use std::net::IpAddr;
use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use gomoku_record::Encoding;
use gomoku_remote::Invitation;
use gomoku_remote::link::Relay;
use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};
use gomoku_store::{ColorChoice, Pairing, Player, parse_opening};
use gomoku_words::Language;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::base::Texts;
use crate::files::{LibraryCommand, OpenCommand, typed_path};
use crate::friend::{FriendCommand, NetworkFlags, privacy};
use crate::game::{GameCommand, GameRng};
use crate::settings::{NextGame, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, handle_args);
}

/// Gomoku (five in a row): play a friend or the computer.
///
/// With no arguments it shows the menu. A choice that no flag makes is the one last made in the
/// menu. GOMOKU_HOME replaces the platform's folders for settings and games.
#[derive(Parser, Resource, Clone, Debug, Default)]
#[command(name = "gomoku", version)]
pub struct Args {
    /// A game record to open
    #[arg(conflicts_with_all = ["play", "resume"])]
    file: Option<PathBuf>,
    /// The encoding of the record's text, such as GBK, if the guess is wrong
    #[arg(long, value_name = "NAME", requires = "file", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
    /// Start a match at once
    #[arg(long, value_enum, ignore_case = true)]
    play: Option<Pairing>,
    /// Continue the unfinished game
    #[arg(long = "continue", conflicts_with = "play")]
    resume: bool,
    /// Wait for a friend at another computer, and print the invitation
    #[arg(long, conflicts_with_all = ["file", "play", "resume"])]
    host: bool,
    /// Join the friend who sent this invitation
    #[arg(long, value_name = "INVITATION", value_parser = Invitation::find)]
    #[arg(conflicts_with_all = ["file", "play", "resume", "host"])]
    join: Option<Invitation>,
    /// The relay for a game with a friend: public, none, or the address of your own
    #[arg(long, value_name = "URL|none")]
    relay: Option<Relay>,
    /// Keep a game with a friend to this one of the computer's addresses
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// The computer's level: classic, 1 to 10 with one optional decimal, or max
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Let the computer's level follow your rating
    #[arg(long, conflicts_with = "level")]
    matched: bool,
    /// Your colour against the computer, or as the host
    #[arg(long, value_enum, ignore_case = true)]
    color: Option<ColorChoice>,
    /// Lines on the board, from 5 to 22; also for a FILE that states none
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    #[arg(long, value_name = "R", help = Rule::names())]
    rule: Option<Rule>,
    /// The opening rule
    #[arg(long, value_name = "O", value_parser = parse_opening, long_help = opening_help())]
    opening: Option<Opening>,
    /// The language of this run
    #[arg(long, value_enum, ignore_case = true)]
    pub lang: Option<Language>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::from_name(name).ok_or("no encoding has this name")
}

fn opening_help() -> String {
    let names = Opening::ALL.map(Opening::name).join(", ");
    format!("The opening rule: {names}")
}

fn handle_args(
    args: Res<Args>,
    texts: Res<Texts>,
    settings: Res<Settings>,
    mut network: ResMut<NetworkFlags>,
    mut rng: ResMut<GameRng>,
    mut next_game: ResMut<NextGame>,
    mut commands: Commands,
) {
    if let Some(seed) = args.seed {
        rng.0 = Xoshiro256PlusPlus::seed_from_u64(seed);
    }
    let choices = &mut next_game.0;
    if let Some(level) = args.level {
        choices.set_opponent(Player::Computer(level));
    } else if args.matched {
        choices.match_opponent();
    }
    choices.color = args.color.unwrap_or(choices.color);
    choices.size = args.size.unwrap_or(choices.size);
    choices.rule = args.rule.unwrap_or(choices.rule);
    choices.drop_unsuitable_opening();
    // One that was asked for by name is refused in words, not dropped.
    choices.opening = args.opening.unwrap_or(choices.opening);

    *network = NetworkFlags {
        relay: args.relay.clone(),
        bind: args.bind,
        prints_invitation: args.host,
    };
    let friend = args.join.clone().map(FriendCommand::Join);
    if let Some(command) = friend.or(args.host.then_some(FriendCommand::Invite)) {
        if !settings.told_of_network {
            eprintln!("{}", privacy(&texts, args.relay.as_ref()));
        }
        commands.write_message(command);
    } else if let Some(pairing) = args.play {
        let setup = choices.setup(pairing);
        commands.write_message(GameCommand::Launch(setup));
    } else if let Some(path) = &args.file {
        let address = path.to_str().filter(|text| text.starts_with("file:"));
        let path = address.map_or_else(|| path.clone(), typed_path);
        commands.write_message(match args.size {
            Some(size) => OpenCommand::FileOn(path, args.encoding, size),
            None => OpenCommand::File(path, args.encoding),
        });
    } else if args.resume {
        commands.write_message(LibraryCommand::Continue);
    }
}
