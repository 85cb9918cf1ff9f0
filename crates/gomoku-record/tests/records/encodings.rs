use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::{comments, lib, record};

const SIMPLIFIED: &[&str] = &[
    "黑胜",
    "好棋",
    "弈",
    "白棋必须防守活三，否则黑棋连续冲四获胜。",
];
/// In Big5 the second byte of 功, 許 and 蓋 is a backslash, and that of 也 and 包 a closing bracket.
const TRADITIONAL: &[&str] = &[
    "黑勝",
    "成功",
    "也許",
    "白棋必須防守活三，否則黑棋連續衝四獲勝。",
    "這一手包圍成功，也許可以覆蓋",
];

fn comment_in_sgf(text: &str, encoding: &'static Encoding, claim: &str) -> String {
    let sgf = format!("(;{claim};B[hh]C[{text}];W[ig])");
    let (bytes, _, unmappable) = encoding.encode(&sgf);
    assert!(!unmappable);
    comments(&record(bytes)).concat()
}

#[test]
fn chinese_is_read_whatever_the_file_claims() {
    let claims = [
        "",
        "CA[UTF-8]",
        "CA[gb2312]",
        "CA[Big5]",
        "CA[ISO-8859-1]",
        "CA[x]",
    ];
    let texts = [(GBK, SIMPLIFIED), (BIG5, TRADITIONAL), (UTF_8, SIMPLIFIED)];
    for (encoding, texts) in texts {
        for (text, claim) in texts.iter().flat_map(|t| claims.map(|claim| (t, claim))) {
            // A few bytes can be good Chinese in both, and then a claim is believed.
            let is_short = text.chars().count() < 5 && encoding != UTF_8;
            if !is_short || claim.is_empty() {
                assert_eq!(comment_in_sgf(text, encoding, claim), *text, "{claim}");
            }
        }
    }
    assert_eq!(comment_in_sgf(TRADITIONAL[3], GBK, ""), TRADITIONAL[3]);
}

#[test]
fn other_scripts_are_detected() {
    for (encoding, text) in [
        (SHIFT_JIS, "この手で黒の勝ちが決まりました。"),
        (WINDOWS_1251, "Чёрные выигрывают после этого хода."),
        (WINDOWS_1251, "Хороший ход"),
        (WINDOWS_1252, "Très bon coup, déjà gagné"),
        (WINDOWS_1252, "Müller"),
        (WINDOWS_1252, "Ärger für Weiß"),
    ] {
        assert_eq!(comment_in_sgf(text, encoding, ""), text);
        let claim = format!("CA[{}]", encoding.name());
        assert_eq!(comment_in_sgf(text, encoding, &claim), text);
    }
    let korean = "흑이 이 수로 이겼습니다";
    assert_eq!(
        comment_in_sgf(korean, encoding_rs::EUC_KR, "CA[EUC-KR]"),
        korean
    );
}

#[test]
fn one_damaged_text_does_not_spoil_the_others() {
    for (encoding, text) in [
        (GBK, SIMPLIFIED[3]),
        (BIG5, TRADITIONAL[3]),
        (UTF_8, SIMPLIFIED[3]),
    ] {
        let mut nodes = [b"\x78\x08", &*encoding.encode(text).0, b"\0"].concat();
        nodes.resize(nodes.len().next_multiple_of(2), 0);
        nodes.extend(b"\x69\x48\xff\xc8 \0");
        assert_eq!(comments(&record(lib(&nodes)))[0], text);
    }
}
