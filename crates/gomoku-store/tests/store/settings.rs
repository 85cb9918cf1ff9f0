use std::fs;

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};
use gomoku_store::{
    Choices, ClockChoice, ClockKind, ColorChoice, OutsideEngine, SettingsFile, StoredSettings,
    Theme,
};
use gomoku_words::{Audience, Language};

use crate::{Folder, SETTINGS_1, as_saved, assert_has, said};

const FILE: &str = "settings.toml";
const COPY: &str = "settings.damaged.1.toml";

fn open(folder: &Folder) -> (StoredSettings, String) {
    let (_, settings, notice) = SettingsFile::open(&folder.home());
    (settings, said(notice))
}

fn whole(settings: StoredSettings) -> (StoredSettings, String) {
    (settings, String::new())
}

fn engine(name: &str, path: &str) -> OutsideEngine {
    OutsideEngine {
        name: name.into(),
        path: path.into(),
    }
}

fn version_1() -> StoredSettings {
    let other = engine("Other", "/opt/other/pbrain-other");
    StoredSettings {
        version: 1,
        language: Some(Language::Chinese),
        theme: Theme::Dark,
        ui_scale: 125,
        full_screen: true,
        sound: false,
        move_numbers: true,
        confirm_moves: true,
        restart_by_itself: true,
        show_threats: true,
        audience: None,
        warn_of_losses: true,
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
            engine: Some(other.clone()),
            clock: ClockChoice {
                kind: ClockKind::PerGame,
                move_seconds: 20,
                game_minutes: 15,
                increment_seconds: 3,
            },
        },
        engines: vec![other],
    }
}

#[test]
fn version_1_opens_whole_however_it_is_saved_or_spelt() {
    let spellings = [
        ("\"dark\"", "\"DARK \""),
        ("\"dark\"", "dark # at night"),
        ("\"Ada\"", "“Ada”"),
        ("true", "True"),
        ("false", "no"),
        ("125", "\"125\""),
        ("125", "125.0"),
        ("\"7\"", "7"),
        ("per_game", "Per-Game"),
        ("ui_scale", "UI scale"),
        ("[game", "[Game"),
        ("path", "Path"),
    ];
    let spelt = spellings.map(|(from, to)| SETTINGS_1.replace(from, to).into_bytes());
    for content in as_saved(SETTINGS_1).into_iter().chain(spelt) {
        let folder = Folder::with(FILE, &content);
        let (mut file, mut settings, notice) = SettingsFile::open(&folder.home());
        assert_eq!((settings.clone(), said(notice)), whole(version_1()));
        assert_eq!(fs::read(folder.path(FILE)).unwrap(), content);
        settings.theme = Theme::Wood;
        file.save(&settings).unwrap();
        assert_eq!(open(&folder), whole(settings));
    }
}

#[test]
fn every_setting_is_saved_set_and_unset() {
    let folder = Folder::new();
    let (mut file, _, _) = SettingsFile::open(&folder.home());
    let mut more = version_1();
    more.game.rule = Rule::ExactCaro;
    more.audience = Some(Audience::Club);
    more.engines.insert(0, engine("\"A\"\nB", r"C:\new\a.exe"));
    for settings in [version_1(), more, StoredSettings::default(), version_1()] {
        file.save(&settings).unwrap();
        assert_eq!(open(&folder), whole(settings));
    }
}

#[test]
fn one_bad_value_is_named_and_costs_no_other() {
    type Change = fn(&mut StoredSettings);
    let cases: [(_, _, _, Change); 13] = [
        (
            "\"dark\"",
            "\"drak\"",
            "line 3, theme: \"drak\" is not one of plain, wood",
            |s| s.theme = Theme::Plain,
        ),
        ("\"dark\"", "\"dark", "line 3, “theme = \"dark”", |s| {
            s.theme = Theme::Plain
        }),
        ("= false", "= maybe", "line 6, sound", |s| s.sound = true),
        ("= 125", "= 9000", "not between 50 and 300", |s| {
            s.ui_scale = 300
        }),
        ("= 125", "= [1]", "[1] is not a whole number", |s| {
            s.ui_scale = 100
        }),
        ("\"Ada\"", "7", "7 is not text", |s| s.names[1].clear()),
        ("\"Ada\"]", "\"Ada\"", "line 13", |s| {
            s.names = Default::default()
        }),
        (", 900", "", "not a list of two", |s| s.window[1] = 720),
        ("size = 15", "size = 99", "sizes run from 5 to 22", |s| {
            s.game.size = Size::GO
        }),
        (
            "[game.clock]",
            "[game.clock",
            "read as the heading [game.clock]",
            |_| (),
        ),
        (
            "= 125",
            "= 125\nui_scale = 80",
            "line 5, “ui_scale = 80”, repeats",
            |_| (),
        ),
        ("= 3\n", "= 3\ntheme = \"wood\"\n", "wrong heading", |s| {
            s.theme = Theme::Wood
        }),
        (
            "[[engines]]",
            "[[engines]]\nname = \"x\"\n[[engines]]",
            "has no path",
            |_| (),
        ),
    ];
    for (from, to, cause, change) in cases {
        let content = SETTINGS_1.replace(from, to);
        let (folder, mut expected) = (Folder::with(FILE, &content), version_1());
        change(&mut expected);
        let (settings, notice) = open(&folder);
        assert_eq!(settings, expected, "{to}");
        assert_has(&notice, cause);
        assert_eq!(folder.read(COPY), content);
        assert_eq!(open(&folder), whole(expected));
    }
}

#[test]
fn files_edited_by_hand_keep_their_names() {
    let (settings, notice) = open(&Folder::with(
        FILE,
        include_str!("../inputs/one-bad-value.toml"),
    ));
    assert_eq!((settings.theme, &*notice), (Theme::Dark, ""));
    assert_eq!(settings.names, ["Ann", "Bob"]);
    let (settings, notice) = open(&Folder::with(
        FILE,
        include_str!("../inputs/missing-name.toml"),
    ));
    assert_eq!(settings.names, ["Ann", "Bob"]);
    assert_eq!(settings.engines, [engine("pbrain-x", "/opt/pbrain-x")]);
    assert_has(&notice, "after its file");
    let windows = "[[engines]]\nname = 'R'\npath = \"C:\\Games\\r.exe\"";
    assert_eq!(
        open(&Folder::with(FILE, windows)).0.engines,
        [engine("R", r"C:\Games\r.exe")]
    );
}

#[test]
fn bytes_that_are_not_text_cost_only_their_line() {
    let folder = Folder::with(FILE, b"sound = false\n\x80\x81");
    let (settings, notice) = open(&folder);
    assert!(!settings.sound);
    assert_has(&notice, "line 2 has characters that are not text");
}

#[test]
fn a_later_version_is_read_reported_once_and_never_lost() {
    let content = SETTINGS_1.replace("version = 1", "version = 2\nvolume = 7");
    let folder = Folder::with(FILE, &content);
    let (mut file, settings, notice) = SettingsFile::open(&folder.home());
    assert_has(&said(notice), "version 2");
    assert_eq!(open(&folder), whole(version_1()));
    assert_eq!(folder.read(FILE), content);
    file.save(&settings).unwrap();
    assert_has(&folder.read(FILE), "volume = 7");
    assert_eq!(folder.read(COPY), content);
}

#[test]
fn a_save_keeps_comments_unknown_keys_and_another_windows_changes() {
    let content = format!("# Mine\n{SETTINGS_1}threads = 4 # all\n[later]\na = 1\n")
        .replace("125", "125 # large");
    let folder = Folder::with(FILE, content);
    let (mut first, mut ours, _) = SettingsFile::open(&folder.home());
    let (mut second, mut theirs, _) = SettingsFile::open(&folder.home());
    theirs.game.clock.move_seconds = 9;
    second.save(&theirs).unwrap();
    ours.ui_scale = 150;
    ours.engines.insert(0, engine("New", "/new"));
    first.save(&ours).unwrap();
    ours.game.clock.move_seconds = 9;
    assert_eq!(open(&folder), whole(ours));
    for kept in [
        "# Mine",
        "150 # large",
        "threads = 4 # all",
        "[later]\na = 1",
    ] {
        assert_has(&folder.read(FILE), kept);
    }
}

#[test]
fn damage_done_while_the_game_runs_is_copied_before_a_save() {
    let folder = Folder::with(FILE, SETTINGS_1);
    let (mut file, settings, _) = SettingsFile::open(&folder.home());
    folder.write(FILE, "names = [\"half");
    file.save(&settings).unwrap();
    assert_eq!(folder.read(COPY), "names = [\"half");
}

#[test]
fn a_file_full_of_faults_gets_a_short_notice() {
    let (settings, notice) = open(&Folder::with(FILE, SETTINGS_1.repeat(50)));
    assert_eq!(
        (settings.theme, settings.game.rule),
        (Theme::Dark, Rule::Renju)
    );
    assert_has(&notice, " more)");
    assert!(notice.len() < 700, "{notice}");
}
