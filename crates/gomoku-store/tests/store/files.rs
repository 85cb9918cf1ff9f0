use std::fs::{self, File};

use gomoku_coach::Progress;
use gomoku_store::{Home, SettingsFile};

use crate::{Folder, SETTINGS_1, assert_has, said};

#[test]
fn a_file_that_is_too_large_is_refused_and_never_written_over() {
    let folder = Folder::new();
    let paths = ["settings.toml", "progress.json"].map(|name| folder.path(name));
    for path in &paths {
        File::create(path).unwrap().set_len(9 << 20).unwrap();
    }
    let (mut file, settings, notice) = SettingsFile::open(&folder.home());
    let (progress, other_notice) = Progress::open(&folder.home());
    let failures = [
        file.save(&settings).err(),
        progress.save(&folder.home()).err(),
    ];
    for notice in [notice, other_notice].into_iter().chain(failures) {
        assert_has(&said(notice), "too large");
    }
    assert_eq!(
        paths.map(|path| fs::metadata(path).unwrap().len()),
        [9 << 20; 2]
    );
}

#[cfg(unix)]
#[test]
fn mending_and_saving_keep_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let files = [
        (
            "settings.toml",
            "theme = 3\nsound = false",
            "sound = false\n",
        ),
        ("progress.json", "{\"lessons\": [\"five\"", "\"five\"\n"),
        ("games/a.game", crate::GAME_1, "\"wins\":[9,1]"),
    ];
    fs::create_dir(folder.path("games")).unwrap();
    for (name, content, _) in files {
        let target = format!("elsewhere/{name}");
        folder.write(&target, content);
        fs::set_permissions(folder.path(&target), fs::Permissions::from_mode(0o600)).unwrap();
        symlink(folder.path(&target), folder.path(name)).unwrap();
    }
    SettingsFile::open(&folder.home());
    Progress::open(&folder.home());
    let mut store = gomoku_store::GameStore::at(folder.0.path());
    let id = store.list().unwrap().games.remove(0).0;
    let mut game = store.load(&id).unwrap().stored;
    game.earlier.wins[0] = 9;
    store.save(&id, &game).unwrap();

    let mode = |name: &str| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    for (name, _, written) in files {
        assert!(folder.path(name).is_symlink());
        assert_has(&folder.read(&format!("elsewhere/{name}")), written);
        assert_eq!(mode(name), 0o600);
    }
    assert_eq!(mode("settings.damaged.1.toml"), 0o600);
}

fn split_home(folder: &Folder) -> Home {
    Home {
        config: folder.path("Preferences"),
        data: folder.path("Support/gomoku"),
        local: folder.path("Support/gomoku"),
    }
}

#[test]
fn settings_move_whole_to_the_data_folder() {
    let folder = Folder::with("Preferences/settings.toml", SETTINGS_1);
    let (_, before, _) = SettingsFile::open(&split_home(&folder));
    for _ in 0..2 {
        let (_, after, notice) = SettingsFile::open(&split_home(&folder).in_data_folder());
        assert_eq!((&after, said(notice).as_str()), (&before, ""));
    }
    assert_eq!(folder.read("Support/gomoku/settings.toml"), SETTINGS_1);
    assert!(!folder.path("Preferences").exists());
}

#[test]
fn moving_settings_never_loses_any() {
    let folder = Folder::with("Preferences/settings.toml", SETTINGS_1);
    folder.write("Support/gomoku/settings.toml", "sound = false");
    let home = split_home(&folder).in_data_folder();
    assert_eq!(home.config, home.data);
    assert_eq!(folder.read("Support/gomoku/settings.toml"), "sound = false");
    assert_eq!(folder.read("Preferences/settings.toml"), SETTINGS_1);

    let folder = Folder::with("Preferences/settings.toml", SETTINGS_1);
    folder.write("Support", "a file in the folder's way");
    let home = split_home(&folder).in_data_folder();
    assert_eq!(home.config, folder.path("Preferences"));
    assert_eq!(folder.read("Preferences/settings.toml"), SETTINGS_1);
}

#[cfg(windows)]
#[test]
fn a_save_waits_for_a_file_that_is_held_for_a_moment() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_NOTHING: u32 = 0;
    const SHARE_READING: u32 = 1;
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let folder = Folder::with("settings.toml", SETTINGS_1);
        let (mut file, mut settings, _) = SettingsFile::open(&folder.home());
        let mut options = File::options();
        let options = options.read(true).share_mode(sharing);
        let held = options.open(folder.path("settings.toml")).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(200));
            drop(held);
        });
        settings.sound ^= true;
        assert_eq!(said(file.save(&settings).err()), "");
        assert_eq!(SettingsFile::open(&folder.home()).1, settings);
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}
