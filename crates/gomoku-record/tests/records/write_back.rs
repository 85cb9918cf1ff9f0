//! Saving over the file that was read.

use std::fs;

use gomoku_record::{Encoding, Format, ReadOptions, Unwritable, check_unchanged, write};
use gomoku_rules::Rule;
use gomoku_rules::game::Opening;
use gomoku_rules::record::NodeId;

use crate::{game, lib, read_named, record};

fn verdict(bytes: impl AsRef<[u8]>) -> Result<Format, Unwritable> {
    read_named("", &bytes).unwrap().write_back(bytes.as_ref())
}

#[test]
fn a_file_that_we_hold_whole_can_be_written_over() {
    assert_eq!(
        verdict("(;GM[4]XY[kept];B[hh](;W[ig])(;W[hg]))\n"),
        Ok(Format::Sgf)
    );
    for format in [Format::Sgf, Format::Psq, Format::Text, Format::RenLib] {
        assert_eq!(verdict(write(&record("h8 i9"), format).bytes), Ok(format));
    }
}

#[test]
fn any_other_has_a_reason() {
    use Unwritable::*;
    let files: [(&[u8], _); 13] = [
        (b"(;B[hh](;W[ig])(;W[hh]C[notes]))", NotReadWhole),
        (b"(;B[hh]);W[ig])", NotReadWhole),
        (b"(;B[hh]LB[zz:far])", NotReadWhole),
        (b"(;AB[hh][h8])", NotReadWhole),
        (b"(;PB[Ann]PB[Bo];B[hh])", NotReadWhole),
        (b"(;B[hh]C[open;W[ig];B[gi])", NotReadWhole),
        (&lib(b"\x78\x40\x69\x40"), NotReadWhole),
        (b"(;B[hh])(;B[aa])(;B[bb])", FurtherGames(2)),
        (b"Dear Ann,\n(;B[hh])", Extras),
        (
            b"Piskvorky 15x15, 0:0, 0\r\n8,8,1500\r\n?\r\n?\r\n-1\r\n",
            Extras,
        ),
        (b"(;KM[6.5];B[hh])", OtherGame),
        (b"(;B[hh]C[d\xe9j\xe0 vu])", EncodingUnsure),
        (b"\x01\x70", ReadOnlyFormat),
    ];
    for (bytes, reason) in files {
        assert_eq!(verdict(bytes), Err(reason), "{}", bytes.escape_ascii());
    }
}

#[test]
fn choosing_the_encoding_settles_the_doubt_if_it_fits() {
    let bytes = b"(;B[hh]C[d\xe9j\xe0 vu])";
    for (name, verdict) in [
        ("latin1", Ok(Format::Sgf)),
        ("UTF-8", Err(Unwritable::EncodingUnsure)),
    ] {
        let options = ReadOptions::for_file("a".as_ref(), Encoding::from_name(name));
        assert_eq!(
            gomoku_record::read(bytes, &options)
                .unwrap()
                .write_back(bytes),
            verdict
        );
    }
}

#[test]
fn a_change_on_disk_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    assert_eq!(check_unchanged(&path, b"h8"), Ok(()));
    fs::write(&path, "h8").unwrap();
    assert_eq!(check_unchanged(&path, b"h8"), Ok(()));
    fs::write(&path, "h9").unwrap();
    assert_eq!(
        check_unchanged(&path, b"h8"),
        Err(Unwritable::ChangedOnDisk)
    );
}

#[test]
fn writing_states_no_rule_that_was_assumed() {
    for bytes in [
        b"h8 i9 1/2-1/2".to_vec(),
        lib(b"\x78\x40"),
        b"h8 i9 g7 black".to_vec(),
    ] {
        let assumed = record(bytes);
        let sgf = record(write(&assumed, Format::Sgf).bytes);
        assert!(sgf.info.rule_assumed && sgf == assumed);
        assert!(record(write(&assumed, Format::Psq).bytes).info.rule_assumed);
    }
    let mut stated = game("(;RU[Japanese];B[hh])").record;
    stated.set_rule(Rule::Freestyle);
    assert!(!record(write(&stated, Format::Sgf).bytes).info.rule_assumed);
}

#[test]
fn writing_plays_no_pass_that_was_inserted() {
    let read = game("(;W[hh](;W[aa])(;B[bb]))").record;
    let again = game(write(&read, Format::Sgf).bytes).record;
    assert_eq!(again, read);
    let inserted = again
        .line_from(NodeId::ROOT)
        .map(|node| again.is_inserted_pass(node));
    assert_eq!(Vec::from_iter(inserted), [false, true, false, true, false]);
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    gomoku_record::save_file(&path, "new").unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn any_rule_stated_or_assumed_survives_sgf_with_any_opening_rule() {
    for (&rule, opening) in Rule::ALL
        .iter()
        .flat_map(|rule| Opening::ALL.map(|opening| (rule, opening)))
    {
        for is_assumed in [false, true] {
            let mut written = record("h8 i9");
            written.set_rule(rule);
            (written.info.rule_assumed, written.info.opening) = (is_assumed, opening);
            let read = record(write(&written, Format::Sgf).bytes);
            assert_eq!((read.rule(), read.info), (rule, written.info));
        }
    }
}
