//! The settings file.

use std::fs;
use std::time::Duration;

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};
use gomoku_store::{
    Choices, ClockChoice, ClockKind, ColorChoice, OutsideEngine, StoredSettings, Theme,
};
use gomoku_words::Language;

use crate::rig::Rig;

const VERSION_1: &str = include_str!("../fixtures/settings-1.toml");

fn with_file(content: impl AsRef<[u8]>, flags: &str) -> Rig {
    Rig::prepared(flags, |home| {
        fs::write(home.join("settings.toml"), content).unwrap()
    })
}

fn version_1() -> StoredSettings {
    let engine = OutsideEngine {
        name: "Other".into(),
        path: "/opt/other/pbrain-other".into(),
    };
    StoredSettings {
        version: 1,
        language: Some(Language::Chinese),
        theme: Theme::Dark,
        ui_scale: 125,
        full_screen: true,
        show_threats: true,
        warn_of_losses: true,
        audience: None,
        sound: false,
        move_numbers: true,
        confirm_moves: true,
        restart_by_itself: true,
        thinking_seconds: 12,
        names: ["小明".into(), "Ada".into()],
        relay: "public".into(),
        told_of_network: false,
        window: [1280, 900],
        game: Choices {
            size: Size::TOURNAMENT,
            rule: Rule::Renju,
            opening: Opening::Soosyrv8,
            level: Level::numbered(7).unwrap(),
            matched: false,
            color: ColorChoice::Random,
            engine: Some(engine.clone()),
            clock: ClockChoice {
                kind: ClockKind::PerGame,
                move_seconds: 20,
                game_minutes: 15,
                increment_seconds: 3,
            },
        },
        engines: vec![engine],
    }
}

#[test]
fn a_version_1_file_opens_whole_however_an_editor_saved_it() {
    let wide = "\u{feff}".encode_utf16().chain(VERSION_1.encode_utf16());
    for content in [
        VERSION_1.as_bytes().to_vec(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes(),
        wide.flat_map(u16::to_le_bytes).collect(),
        VERSION_1.replace("level = \"7\"", "level = 7").into_bytes(),
    ] {
        let mut rig = with_file(content, "");
        assert_eq!(rig.problems(), "");
        assert_eq!(*rig.settings(), version_1());
    }
}

#[test]
fn changes_are_there_at_the_next_start() {
    let mut rig = Rig::new("");
    *rig.settings() = version_1();
    rig.pass(Duration::from_secs(1));
    assert_eq!(*rig.restart("").settings(), version_1());
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported_and_the_game_starts_on_defaults() {
    for (content, cause) in [
        (&b"version = 1\nsound = maybe"[..], "line 2"),
        (b"[game]\nsize = 99", "sizes run from 5 to 22"),
        (b"\x80\x81", "not text"),
        (b"version = 2", "version 2"),
    ] {
        let mut rig = with_file(content, "--play human");
        assert!(rig.problems().contains(cause), "{}", rig.problems());
        assert_eq!(*rig.settings(), StoredSettings::default());
        assert_eq!(
            fs::read(rig.path("settings.damaged.1.toml")).unwrap(),
            content
        );
        assert_eq!(rig.restart("").problems(), "");
    }
}

#[test]
fn flags_win_over_the_file_for_one_run_only() {
    let mut rig = with_file(VERSION_1, "--play human --rule caro --size 9");
    let record = rig.session().game.record();
    let terms = (record.rule(), record.size().lines(), record.info.opening);
    assert_eq!(terms, (Rule::Caro, 9, Opening::Free));
    assert_eq!(*rig.settings(), version_1());
}

#[test]
fn one_bad_value_is_named_and_the_other_settings_stay() {
    let mut rig = with_file(VERSION_1.replace("sound = false", "sound = maybe"), "");
    assert!(rig.problems().contains("sound"), "{}", rig.problems());
    assert_eq!(
        *rig.settings(),
        StoredSettings {
            sound: true,
            ..version_1()
        }
    );
}

#[test]
fn a_level_with_a_decimal_is_read_however_it_is_typed() {
    for typed in ["3.5", "\"3.5\"", "'3,5'"] {
        let text = format!("[game]\nlevel = {typed}\nopening = \"Even start\"\n");
        let mut rig = Rig::prepared("", |home| {
            std::fs::write(home.join("settings.toml"), text).unwrap()
        });
        let choices = rig.settings().game.clone();
        assert_eq!(
            (Some(choices.level), choices.opening),
            (Level::of_tenths(35), Opening::Even)
        );
        assert_eq!(rig.problems(), "");
    }
}
