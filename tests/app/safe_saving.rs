//! A file is never written over if that would lose any of it.

use std::fs;
use std::path::PathBuf;

use gomoku::files::{OpenCommand, PickDialog, SaveCommand, SaveDialog};
use gomoku::game::{Edit, GameCommand};
use gomoku_record::Format;

use crate::panel_rig::Window;
use crate::rig::Rig;

const GAME: &str = "(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])";

fn edited(name: &str, content: impl AsRef<[u8]>) -> (Rig, PathBuf) {
    let mut rig = Rig::new("");
    let path = rig.path(name);
    fs::write(&path, content).unwrap();
    rig.send(OpenCommand::File(path.clone(), None));
    if rig.dialog::<PickDialog>().is_some() {
        let first = rig.get_mut::<PickDialog>().pick(0).unwrap();
        rig.send(first);
    }
    rig.send(GameCommand::Edit(Edit::Comment("mine".into())));
    (rig, path)
}

#[test]
fn a_file_that_would_lose_something_is_kept_whatever_the_player_does_and_the_reason_is_given() {
    let cases: [(&str, &[u8], &str); 6] = [
        (
            "cut.sgf",
            b"(;GM[4]SZ[15];B[hh](;W[ig])(;W[hh];B[aa]))",
            "a part of it could not be read",
        ),
        (
            "short.sgf",
            b"(;GM[4]SZ[15];B[hh];W[ig];B[a",
            "a part of it could not be read",
        ),
        (
            "two.sgf",
            b"(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])",
            "other games",
        ),
        (
            "mail.sgf",
            b"Dear Bo, my game:\n(;GM[4]SZ[15];B[hh])",
            "would leave out",
        ),
        (
            "old.sgf",
            b"(;GM[4]SZ[15];B[hh]C[\xba\xda\xb7\xbd\xb1\xd8\xca\xa4])",
            "only a guess",
        ),
        ("titled.txt", b"Club evening\nh8 i9 g7\n", "would leave out"),
    ];
    for (name, content, reason) in cases {
        let (mut rig, path) = edited(name, content);
        rig.press("ctrl+s");
        assert_ne!(
            rig.dialog::<SaveDialog>().unwrap().path.text,
            path.to_str().unwrap()
        );
        // Not even by another way to the same file.
        let roundabout = rig.path(".").join(name);
        rig.send(SaveCommand::As(
            roundabout,
            Format::of_path(&path).unwrap(),
            None,
        ));
        assert!(rig.has_unsaved_edits(), "{name}");
        assert_eq!(fs::read(&path).unwrap(), content, "{name}");
        let mut window = Window::on(rig);
        assert!(window.says(reason), "{name}");
        window.click(&["Save"]);
        assert!(!window.rig().has_unsaved_edits(), "{name}");
        assert_eq!(fs::read(&path).unwrap(), content, "{name}");
    }
}

#[test]
fn a_file_that_changed_on_disk_is_kept_also_after_a_save_of_ours() {
    for saves_before in 0..2 {
        let (mut rig, path) = edited("a.sgf", GAME);
        for _ in 0..saves_before {
            rig.press("ctrl+s");
            assert!(!rig.has_unsaved_edits());
        }
        let theirs = GAME.replace("ig", "aa");
        fs::write(&path, &theirs).unwrap();
        rig.press("ctrl+s");
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        assert!(Window::on(rig).says("it has changed on disk"));
    }
}

#[test]
fn two_quick_saves_do_not_take_each_other_for_a_change_on_disk() {
    let (mut rig, path) = edited("a.sgf", GAME);
    rig.queue_keys("ctrl+s");
    rig.press("ctrl+s");
    assert!(rig.dialog::<SaveDialog>().is_none());
    assert!(fs::read_to_string(path).unwrap().contains("C[mine]"));
}

#[test]
fn properties_that_we_do_not_know_survive_a_save() {
    let (mut rig, path) = edited("a.sgf", GAME.replace("W[ig]", "W[ig]XY[kept]WL[30]"));
    rig.press("ctrl+s");
    let saved = fs::read_to_string(path).unwrap();
    assert!(
        ["XY[kept]", "WL[30]", "C[mine]"]
            .iter()
            .all(|part| saved.contains(part)),
        "{saved}"
    );
}

#[test]
fn edits_that_a_files_own_format_cannot_hold_lead_to_save_as() {
    let (mut rig, path) = edited("a.txt", "h8i9\n");
    rig.press("ctrl+s");
    assert!(
        rig.dialog::<SaveDialog>()
            .unwrap()
            .path
            .text
            .ends_with("a.sgf")
    );
    assert!(rig.remark().contains("the comments"), "{}", rig.remark());
    assert_eq!(fs::read_to_string(path).unwrap(), "h8i9\n");
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::files::write;

    let mut rig = Rig::new("");
    let (file, link) = (write(&rig, "a.sgf", GAME), rig.path("link.sgf"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    rig.send(OpenCommand::File(link.clone(), None));
    rig.click("a1");
    rig.press("ctrl+s");
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("B[ao]"));
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}
