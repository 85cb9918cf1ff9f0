//! An invitation as a chat passes it on.

use gomoku_remote::{Invitation, InvitationError};

fn invitation(relay: Option<&str>) -> Invitation {
    Invitation {
        host: std::array::from_fn(|index| index as u8 * 7),
        secret: [200; 12],
        addresses: vec!["192.0.2.7:4000".parse().unwrap()],
        relay: relay.map(String::from),
    }
}

#[test]
fn it_is_short_and_found_in_whatever_surrounds_it() {
    for relay in [
        None,
        Some("https://euc1-1.relay.n0.iroh.link./"),
        Some("http://relay.example:3340/"),
    ] {
        let (sent, text) = (invitation(relay), invitation(relay).to_string());
        assert!(text.len() <= 150 && !text.contains(' '), "{text}");
        let (start, end) = text.split_at(60);
        for pasted in [
            format!("  {text}\r\n"),
            format!("Play gomoku with me: \"{text}\". See you"),
            format!("来下五子棋吧：{text}。"),
            format!("`{text}`thanks"),
            format!("{text}thanks"),
            format!("{start}\r\n  {end}"),
            format!("{start}\u{200b}{end}"),
            format!("gomoku1-{} was the old one, take {text}", &start[8..]),
            text.replace('-', "-\n"),
            text.to_uppercase(),
        ] {
            assert_eq!(Invitation::find(&pasted).as_ref(), Ok(&sent), "{pasted}");
        }
    }
}

#[test]
fn one_that_is_cut_changed_or_of_another_version_is_named_as_such() {
    let text = invitation(None).to_string();
    for at in 24..text.len() {
        let other = if &text[at..=at] == "q" { "a" } else { "q" };
        let changed = [&text[..at], other, &text[at + 1..]].concat();
        for wrong in [&text[..at], &changed] {
            assert_eq!(
                Invitation::find(wrong),
                Err(InvitationError::Damaged),
                "{wrong}"
            );
        }
    }
    let later = text.replace("gomoku1-", "gomoku12-");
    assert_eq!(Invitation::find(&later), Err(InvitationError::Version));
    for other in [
        "",
        "h8 h9",
        "gomoku2-final.sgf",
        "gomoku-records-of-the-last-ten-years",
    ] {
        assert_eq!(
            Invitation::find(other),
            Err(InvitationError::Missing),
            "{other}"
        );
    }
}
