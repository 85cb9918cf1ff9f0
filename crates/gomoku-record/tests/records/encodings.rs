use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use gomoku_record::{Encoding, ReadOptions, Warning};

use crate::{comments, lib, read_named, record};

const SIMPLIFIED: &str = "白棋必须防守活三，否则黑棋连续冲四获胜。";
/// In Big5 the second byte of 功, 許 and 蓋 is a backslash, and that of 也 and 包 a closing bracket.
const TRADITIONAL: &str = "這一手包圍成功，也許可以覆蓋";

fn sgf(text: &str, encoding: &'static encoding_rs::Encoding, claim: &str) -> Vec<u8> {
    let sgf = format!("(;{claim};B[hh]C[{text}];W[ig])");
    let (bytes, _, unmappable) = encoding.encode(&sgf);
    assert!(!unmappable);
    bytes.into_owned()
}

#[test]
fn a_sentence_is_read_whatever_the_file_claims_and_a_doubt_is_said() {
    for (encoding, text) in [
        (UTF_8, SIMPLIFIED),
        (GBK, SIMPLIFIED),
        (BIG5, TRADITIONAL),
        (SHIFT_JIS, "この手で黒の勝ちが決まりました。"),
        (EUC_KR, "흑이 이 수로 이겼습니다"),
        (WINDOWS_1251, "Чёрные выигрывают после этого хода."),
        (WINDOWS_1252, "Très bon coup, déjà gagné"),
    ] {
        let used = Encoding::from_name(encoding.name()).unwrap();
        let declared = "KOI8-R".to_owned();
        for (claim, warning) in [
            (format!("CA[{used}]"), None),
            (
                format!("CA[{declared}]"),
                Some(Warning::EncodingDiffers { declared, used }),
            ),
            (
                String::new(),
                (encoding != UTF_8).then_some(Warning::EncodingGuessed(used)),
            ),
        ] {
            let document = read_named("", sgf(text, encoding, &claim)).unwrap();
            assert_eq!(comments(&document.games[0].record), [text]);
            assert_eq!(
                (document.encoding, document.warnings),
                (Some(used), Vec::from_iter(warning))
            );
        }
    }
}

#[test]
fn a_word_or_two_is_read_in_the_chosen_encoding() {
    for (encoding, text) in [
        (GBK, "黑胜"),
        (GBK, "弈"),
        (BIG5, "成功"),
        (BIG5, "也許"),
        (WINDOWS_1252, "Müller"),
    ] {
        let options = ReadOptions::for_file("a".as_ref(), Encoding::from_name(encoding.name()));
        let document = gomoku_record::read(&sgf(text, encoding, "CA[UTF-8]"), &options).unwrap();
        assert_eq!(comments(&document.games[0].record), [text]);
        assert_eq!(document.warnings, []);
    }
}

#[test]
fn utf16_without_a_mark_is_refused_until_it_is_chosen() {
    let bytes = Vec::from_iter("h8 i9".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(read_named("", &bytes).is_err());
    let options = ReadOptions::for_file("a".as_ref(), Encoding::from_name("utf-16le"));
    assert_eq!(
        gomoku_record::read(&bytes, &options).unwrap().games[0].record,
        record("h8 i9")
    );
}

#[test]
fn every_encoding_on_offer_is_known_by_its_name() {
    for &encoding in Encoding::ALL {
        assert_eq!(
            Encoding::from_name(&encoding.name().to_lowercase()),
            Some(encoding)
        );
    }
    assert_eq!(Encoding::from_name("cp936"), Encoding::from_name("gb2312"));
    assert_eq!(Encoding::from_name("klingon"), None);
}

#[test]
fn one_damaged_text_does_not_spoil_the_others() {
    for (encoding, text) in [(GBK, SIMPLIFIED), (BIG5, TRADITIONAL), (UTF_8, SIMPLIFIED)] {
        let mut nodes = [b"\x78\x08", &*encoding.encode(text).0, b"\0"].concat();
        nodes.resize(nodes.len().next_multiple_of(2), 0);
        nodes.extend(b"\x69\x48\xff\xc8 \0");
        let document = read_named("", lib(&nodes)).unwrap();
        assert_eq!(comments(&document.games[0].record)[0], text);
        assert!(matches!(
            document.warnings[..],
            [.., Warning::Undecodable(_)]
        ));
    }
}
