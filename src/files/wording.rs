//! What the readers and writers of records report, in the player's language.

use std::path::Path;

use gomoku_record::{Encoding, Fault, Format, Limit, Loss, ReadError, Unwritable, Warning, limits};
use gomoku_words::Phrase;

use crate::base::Texts;

/// More would push the panel's other parts out of sight.
const MAX_WARNINGS: usize = 3;

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// An encoding, with the languages that use it.
pub(super) fn encoding(texts: &Texts, encoding: Encoding) -> String {
    say!(texts, "encoding-name", name = encoding.name())
}

pub fn cause(error: &ReadError) -> Vec<Phrase> {
    let reading = |fault: &str| phrase!("fault-reading", fault);
    vec![match error {
        ReadError::Io(error) if error.kind() == std::io::ErrorKind::NotFound => reading("missing"),
        ReadError::Io(error) => phrase!("fault-system", cause = gomoku_store::cause(error)),
        ReadError::Empty => reading("empty"),
        ReadError::UnknownFormat => reading("unknown"),
        ReadError::NotYixinDatabase => reading("database"),
        ReadError::BadPacking => reading("packing"),
        ReadError::Stopped => reading("stopped"),
        ReadError::OverLimit(limit) => over_limit(*limit),
        ReadError::AtLine { line, cause } => {
            phrase!("fault-at-line", line = *line, cause = vec![fault(cause)])
        }
        // A byte's offset means nothing to a player.
        ReadError::AtOffset { cause, .. } => fault(cause),
    }]
}

fn fault(fault: &Fault) -> Phrase {
    use Fault::*;
    let plain = |fault| (fault, String::new());
    let (fault, found) = match fault.clone() {
        NotAMove(found) => ("move", found),
        NotANumber(found) => ("number", found),
        NotSquare { width, height } => ("square", format!("{width}×{height}")),
        Size { found, .. } => ("size", found),
        OtherGame(found) => ("game", found),
        Chess => plain("chess"),
        EndsInHeader | EndsBeforeMove | EndsBeforeCount(_) => plain("early"),
        EndsInBracket => plain("bracket"),
        EndsInGame => plain("cut"),
        NegativeCount => plain("negative"),
        NotSgf => plain("sgf"),
        NotAProperty(found) | NoValue(found) => ("property", found),
        NotRenLib => plain("renlib"),
        NotPsq => plain("psq"),
        NotRec => plain("rec"),
        NotYixin => plain("yixin"),
        NotPairs => plain("pairs"),
        NotRenjuNet => plain("renjunet"),
        GameInGame => plain("nested"),
        Xml(said) => ("xml", said),
        EmptyLink => plain("link"),
    };
    phrase!("fault-in-file", fault, found)
}

fn over_limit(limit: Limit) -> Phrase {
    let (name, most) = match limit {
        Limit::Bytes => ("bytes", limits::BYTES >> 20),
        Limit::Memory => ("memory", limits::MEMORY >> 20),
        Limit::Items => ("items", limits::ITEMS),
        Limit::InARow => ("row", limits::IN_A_ROW),
        Limit::Nesting => ("nesting", limits::NESTING),
        Limit::Games => ("games", limits::GAMES),
    };
    phrase!("fault-limit", limit = name, most)
}

pub(super) fn doubts_encoding(warning: &Warning) -> bool {
    use Warning::{EncodingDiffers, EncodingGuessed, Undecodable};
    matches!(
        warning,
        EncodingGuessed(_) | EncodingDiffers { .. } | Undecodable(_)
    )
}

/// What was dropped from a record or guessed about it, the former first.
pub fn warnings<'a>(all: impl Iterator<Item = &'a Warning>) -> Option<Phrase> {
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|warning| !warning.is_loss());
    let is_cut = all.first()?.is_loss();
    let count = |warning: &&Warning| match warning {
        Warning::More(count) => *count,
        _ => 1,
    };
    let unsaid: usize = all.iter().skip(MAX_WARNINGS).map(count).sum();
    let more = (unsaid > 0).then(|| phrase!("warning-more", count = unsaid));
    let warnings: Vec<_> = all
        .into_iter()
        .take(MAX_WARNINGS)
        .map(warning)
        .chain(more)
        .collect();
    Some(match is_cut {
        true => phrase!("remark-cut", warnings),
        false => phrase!("remark-guessed", warnings),
    })
}

pub fn warning(warning: &Warning) -> Phrase {
    use Warning::*;
    match warning.clone() {
        OffBoard { number, found } => phrase!("warning-off-board", number, found),
        Occupied { number, point } => {
            phrase!("warning-occupied", number, point = point.to_string())
        }
        NotAMove { line, found } => phrase!("warning-not-a-move", line, found),
        VariationCut { number, found } => {
            phrase!("warning-variation-cut", number, found)
        }
        Truncated => phrase!("warning-truncated"),
        OutsideGame { line, found } => phrase!("warning-outside-game", line, found),
        ExtraBytes(count) => phrase!("warning-extra-bytes", count),
        PositionsLeftOut(count) => phrase!("warning-positions", count),
        Ignored { line, found } => phrase!("warning-ignored", line, found),
        Unclosed { line, found } => phrase!("warning-unclosed", line, found),
        TakenForText { line, found } => {
            phrase!("warning-taken-for-text", line, found)
        }
        LinesJoined { line, .. } => phrase!("warning-lines-joined", line),
        LinesSplit { line } => phrase!("warning-lines-split", line),
        Numbering { line, number } => phrase!("warning-numbering", line, number),
        PassInserted { number } => phrase!("warning-pass-inserted", number),
        UnknownRule { found } => phrase!("warning-unknown-rule", found),
        BracketInText { line, found } => phrase!("warning-bracket", line, found),
        ResultsDisagree => phrase!("warning-two-results"),
        ResultAgainstBoard => phrase!("warning-result-against-board"),
        ColumnsSkipI => phrase!("warning-columns"),
        LooksLikeGo => phrase!("warning-go"),
        EncodingGuessed(used) => phrase!("warning-encoding-guessed", used = used.name()),
        EncodingDiffers { declared, used } => {
            phrase!("warning-encoding-differs", declared, used = used.name())
        }
        Undecodable(used) => phrase!("warning-undecodable", used = used.name()),
        More(count) => phrase!("warning-more", count),
    }
}

pub fn not_saved(name: String, error: &std::io::Error) -> Phrase {
    let cause = match error.kind() {
        std::io::ErrorKind::NotFound => vec![phrase!("fault-no-folder")],
        _ => gomoku_store::cause(error),
    };
    phrase!("problem-save", name, cause)
}

/// Why a file is not written over.
pub fn protected(name: String, reason: Unwritable) -> Phrase {
    let reason = match reason {
        Unwritable::ReadOnlyFormat => "format",
        Unwritable::NotReadWhole => "cut",
        Unwritable::EncodingUnsure => "encoding",
        Unwritable::OtherGame => "go",
        Unwritable::FurtherGames(_) => "games",
        Unwritable::ChangedOnDisk => "changed",
        Unwritable::Extras => "extras",
    };
    phrase!("save-protected", name, reason)
}

pub(super) fn saved(name: String, format: Format, all: &[Loss]) -> Phrase {
    // Nobody expects comments or variations of a picture, but a film should reach the end.
    let matters =
        |loss: &&Loss| !format.is_picture() || matches!(loss, Loss::Frames(_) | Loss::Diagrams(_));
    let losses: Vec<_> = all.iter().filter(matters).map(loss).collect();
    match losses.is_empty() {
        true => phrase!("remark-saved", name),
        false => phrase!("remark-saved-with-losses", name, losses),
    }
}

pub fn losses(all: &[Loss]) -> Vec<Phrase> {
    all.iter().map(loss).collect()
}

fn loss(loss: &Loss) -> Phrase {
    let name = match loss {
        Loss::Variations | Loss::OtherGames(_) => "variations",
        Loss::Comments => "comments",
        Loss::Markup => "markup",
        Loss::Setup => "setup",
        Loss::Pass(_) => "pass",
        Loss::Size { .. } => "size",
        Loss::Shifted => "place",
        Loss::OffBoard => "outside",
        Loss::Rule { .. } => "rule",
        Loss::Result => "result",
        Loss::Names => "names",
        Loss::Details => "details",
        Loss::MoveOrder => "order",
        Loss::Positions(_) => "positions",
        Loss::Frames(_) => "frames",
        Loss::Diagrams(_) => "diagrams",
    };
    phrase!("loss-name", loss = name)
}
