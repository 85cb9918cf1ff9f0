//! An annotated game as pages to print.

use gomoku_record::booklet::{Booklet, Captions, MAX_DIAGRAMS};
use gomoku_record::{Format, Loss, write};
use gomoku_rules::Move;
use gomoku_rules::record::NodeId;

use crate::{at, record};

#[test]
fn every_move_and_comment_is_in_a_numbered_diagram() {
    let game = record(
        "(;SZ[15]C[Before];B[hh];W[ig]C[Early];B[jh]LB[ii:A](;W[ii];B[ih]C[Main])(;W[kh]C[Other];B[];W[aa]))",
    );
    let booklet = Booklet::of_games([&game], Captions::default());
    let figures = booklet.sections[0].figures.iter().map(|figure| {
        let comments = figure
            .comments
            .iter()
            .map(|(about, text)| format!(" | {about}: {text}"));
        format!(
            "{} {:?}{}",
            figure.caption,
            figure.numbered,
            String::from_iter(comments)
        )
    });
    assert_eq!(
        Vec::from_iter(figures),
        [
            "Diagram 1 · moves 1–3 (3, 3) | : Before | 2 i9: Early",
            "Diagram 2 · moves 4–5 (2, 5) | 5 i8: Main",
            "Diagram 3 · moves 4–6 · variation from diagram 2 (3, 6) | 4 k8: Other | 5 pass: ",
        ]
    );
}

#[test]
fn users_text_stays_text_and_the_page_needs_no_other_file() {
    let attack = "</p><script src='http://x'>&\"";
    let sgf = format!("(;SZ[15]PB[{attack}]EV[{attack}];B[hh]C[{attack}]LB[aa:<i>&])");
    let page = String::from_utf8(write(&record(sgf), Format::Html).bytes).unwrap();
    assert_eq!(page.matches("&lt;script src=").count(), 4);
    assert!(page.contains("&lt;i&gt;&amp;") && !page.contains("<script") && !page.contains("<i>"));
    assert!(
        page.split("href=\"")
            .skip(1)
            .all(|link| link.starts_with('#'))
            && !page.contains("url(")
    );
}

#[test]
fn a_library_stops_at_the_limit_and_says_so() {
    let mut library = record("h8");
    (0..MAX_DIAGRAMS).for_each(|_| _ = library.append(NodeId::ROOT, Some(Move::Stone(at("a1")))));
    let written = write(&library, Format::Html);
    assert_eq!(written.losses, [Loss::Diagrams(MAX_DIAGRAMS)]);
    assert_eq!(
        str::from_utf8(&written.bytes)
            .unwrap()
            .matches("<figure>")
            .count(),
        MAX_DIAGRAMS
    );
}
