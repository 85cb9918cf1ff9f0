//! `--openings`.

use crate::Folder;

/// The moves of each opening in the file, as the match played them.
fn openings(content: &[u8], name: &str) -> [String; 2] {
    let folder = Folder::new();
    folder.write(name, content);
    folder.play(&format!(
        "1 1 --games 4 --draw-after 1 --openings {name} --out g.sgf"
    ));
    let games = folder.games("g.sgf");
    [0, 2].map(|game| {
        let moves = games[game]["moves"].as_array().unwrap().iter();
        moves.map(|point| point.as_str().unwrap()).collect()
    })
}

#[test]
fn openings_are_read_as_people_save_them() {
    let utf16 = "\u{feff}h8i9g7\r\nh8h9\r\n".encode_utf16();
    let utf16 = Vec::from_iter(utf16.flat_map(u16::to_le_bytes));
    for (content, name) in [
        (&b"h8i9g7\nh8h9"[..], "book.txt"),
        (b"h8i9g7\rh8h9\r", "book"),
        (&utf16, "book.txt"),
        (
            b"My openings\n\n1. H8 I9 2. G7\n# Direct\nh8, h9 # even\n",
            "book.txt",
        ),
        (b"https://example.org/#/h8i9g7\nh8h9\n", "book.txt"),
        (b"0,0, 1,-1, -1,1\n0,0, 0,-1\n", "book.txt"),
        (
            b"(;GM[4]SZ[15];B[hh];W[ig];B[gi])(;GM[4]SZ[15];B[hh];W[hg])",
            "book.sgf",
        ),
    ] {
        let text = String::from_utf8_lossy(content);
        assert_eq!(openings(content, name), ["h8i9g7", "h8h9"], "{text}");
    }
}

#[test]
fn a_bad_opening_is_refused_with_its_place() {
    let folder = Folder::new();
    for (content, place, cause) in [
        ("h8i9\nh8h8\n", "line 2", "h8"),
        ("h8i9\n\nh8 q9\n", "line 3", "q9"),
        ("h8i9\nh8 oops g7\n", "line 2", "oops"),
        ("0,0, 9,9\n", "line 1", "off the board"),
        ("a1a2b1b2c1c2d1d2e1\n", "line 1", "already over"),
        ("(;GM[4]SZ[19];B[jj])", "game 1", "--size 19"),
        ("# Nothing yet\n", "book.txt", "no openings"),
    ] {
        folder.write("book.txt", content);
        let message = folder.refusal("1 1 --openings book.txt");
        assert!(
            message.contains(place) && message.contains(cause),
            "{message}"
        );
    }
}
