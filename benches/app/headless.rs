//! The app's own work, with nothing drawn to a screen.

use std::fs;
use std::time::{Duration, Instant};

use bevy_egui::egui::{Context, RawInput, Rect, pos2};
use gomoku::files::{Library, LibraryCommand, OpenCommand};
use gomoku::game::GameCommand;
use gomoku::ui::draw_panels;
use gomoku::widgets::theme::apply_theme;
use gomoku_record::Format;
use gomoku_rules::record::{NodeId, Record, move_text};
use gomoku_rules::{Move, Rule, Size};

use crate::rig::Rig;
use crate::{median, megabytes};

/// The median times of the systems and of the panels, in frames that each follow a key.
fn frame_times(rig: &mut Rig, keys: [&str; 2]) -> String {
    let context = Context::default();
    apply_theme(&context, rig.settings().theme);
    let (mut systems, mut drawing) = (Vec::new(), Vec::new());
    for key in keys.into_iter().cycle().take(400) {
        rig.queue_keys(key);
        systems.push(timed(|| rig.app.update()));
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 720.0))),
            ..RawInput::default()
        };
        let world = rig.app.world_mut();
        drawing.push(timed(|| {
            let mut output = context.run_ui(input, |ui| draw_panels(world, ui));
            output.textures_delta.clear();
        }));
    }
    format!(
        "systems {:.2?}, panels {:.2?}",
        median(systems),
        median(drawing)
    )
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

pub fn frame() {
    // Pairs of columns, shifted by two in each row, make no five.
    let is_black = |point: &gomoku_rules::Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = Size::GO.points().partition(is_black);
    let moves = black
        .into_iter()
        .zip(white)
        .flat_map(|(b, w)| [b, w].map(Move::Stone));
    let mut rig = Rig::new("");
    rig.send(OpenCommand::Text(move_text::write(&Vec::from_iter(moves))));
    rig.settings().move_numbers = true;
    let stones = rig.stone_count();
    println!(
        "frame, {stones} numbered stones, moving the cursor: {}",
        frame_times(&mut rig, ["Left", "Right"])
    );
    println!(
        "frame, stepping through the moves: {}",
        frame_times(&mut rig, ["PageUp", "PageDown"])
    );
}

pub fn thousand_games() {
    let mut rig = Rig::new("--play watch --level 5 --size 15");
    for game in 1..=1000 {
        rig.let_computer_act();
        rig.send(GameCommand::Rematch);
        if [10, 100, 500, 1000].contains(&game) {
            println!(
                "memory after {game} games: {} MB",
                megabytes(std::process::id())
            );
        }
    }
}

pub fn large_library() {
    let mut rig = Rig::prepared("", |home| {
        fs::create_dir(home.join("games")).unwrap();
        for number in 0..10_000 {
            let game = include_str!("../../tests/fixtures/game-1.game");
            fs::write(home.join(format!("games/{number}.game")), game).unwrap();
        }
    });
    let time = timed(|| rig.send(LibraryCommand::Show));
    let games = rig.get::<Library>().games.len();
    println!(
        "library of {games} games: opens in {time:.0?}; {}",
        frame_times(&mut rig, ["Up", "Down"])
    );
}

pub fn large_tree() {
    let mut rig = Rig::new("");
    let mut record = Record::new(Size::TOURNAMENT, Rule::Renju);
    let mut nodes = vec![NodeId::ROOT];
    for row in 0..6 {
        let moves = (0..10)
            .flat_map(|column| record.size().point(column, 2 * row))
            .map(Move::Stone);
        let moves: Vec<_> = moves.collect();
        let pairs = nodes
            .iter()
            .flat_map(|&parent| moves.iter().map(move |&played| (parent, played)));
        nodes = pairs
            .map(|(parent, played)| record.append(parent, Some(played)))
            .collect();
    }
    let count = record.nodes().count();
    let paths = [Format::Sgf, Format::RenLib].map(|format| {
        let path = rig.path(&format!("large.{}", format.extension()));
        gomoku_record::save_file(&path, gomoku_record::write(&record, format).bytes).unwrap();
        path
    });
    drop((record, nodes));
    for path in paths {
        let time = timed(|| rig.send(OpenCommand::File(path.clone(), None)));
        assert_eq!(rig.session().game.record().nodes().count(), count);
        let (memory, frames) = (
            megabytes(std::process::id()),
            frame_times(&mut rig, ["PageUp", "PageDown"]),
        );
        let edit = timed(|| rig.click("o15"));
        let undo = timed(|| rig.press("ctrl+z"));
        let format = path.extension().unwrap().display();
        println!(
            "{format} tree of {count} nodes: opens in {time:.0?}, {memory} MB; {frames}; a new move {edit:.0?}, undo {undo:.0?}"
        );
    }
}

pub fn review() {
    let mut rig = Rig::new("--play watch --level 8 --size 15");
    let mut reviewed = 0;
    while reviewed < 3 {
        rig.let_computer_act();
        let moves = rig.stone_count();
        if (55..=65).contains(&moves) {
            println!("review of {moves} moves: {:.1?}", timed(|| rig.press("r")));
            reviewed += 1;
        }
        rig.send(GameCommand::Rematch);
    }
}
