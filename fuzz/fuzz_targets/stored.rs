//! Any bytes as settings, progress or a game: no panic, and what is read is saved and reads back clean.
#![no_main]

use std::fs;

use gomoku_coach::Progress;
use gomoku_store::{GameId, GameStore, Home, SettingsFile, StoredSettings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    match bytes {
        [b'g', rest @ ..] => game(&home, rest),
        [b'p', rest @ ..] => progress(&home, rest),
        [_, rest @ ..] => settings(&home, rest),
        [] => {}
    }
});

fn settings(home: &Home, bytes: &[u8]) {
    fs::write(home.config.join("settings.toml"), bytes).unwrap();
    let (mut file, read, _) = SettingsFile::open(home);
    for settings in [read, StoredSettings::default()] {
        file.save(&settings).unwrap();
        let (_, again, notice) = SettingsFile::open(home);
        assert_eq!((again, notice), (settings, None));
    }
}

fn progress(home: &Home, bytes: &[u8]) {
    fs::write(home.data.join("progress.json"), bytes).unwrap();
    let (progress, _) = Progress::open(home);
    progress.save(home).unwrap();
    let (again, notice) = Progress::open(home);
    assert_eq!(notice, None);
    assert_eq!(
        (again.solved, again.lessons),
        (progress.solved, progress.lessons)
    );
    assert_eq!(again.own, progress.own);
}

fn game(home: &Home, bytes: &[u8]) {
    fs::create_dir(home.data.join("games")).unwrap();
    fs::write(home.data.join("games/a.game"), bytes).unwrap();
    let mut store = GameStore::at(&home.data);
    let Some((id, _)) = store.list().unwrap().games.pop() else {
        return;
    };
    let Ok((mut loaded, kept_id)) = store.open(&id) else {
        return;
    };
    assert_eq!(store.save(&id, &loaded.stored).is_ok(), kept_id.is_some());
    let copy = GameId::fresh();
    store.save(&copy, &loaded.stored).unwrap();
    let again = store.load(&copy).unwrap();
    let (game, other) = (&mut loaded.stored.game, &again.stored.game);
    assert_eq!(again.notice, None);
    assert_eq!(game.position(), other.position());
    assert_eq!(
        game.record().nodes().count(),
        other.record().nodes().count()
    );
    while game.redo() {}
    while game.undo() {}
}
