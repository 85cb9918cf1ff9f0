//! Finds the places of a library that want work: by a comment, a missing verdict or a doubtful label.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_coach::{Coach, Effort};
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Score};

use crate::sqlite::Result;
use crate::{Basis, Memory, StudyVerdict, folded};

/// A move that is labelled as winning is doubted below this win rate, and a losing one above the rest.
const DOUBTFUL: f32 = 0.35;
const BLACK_WINS: [&str; 4] = ["black wins", "黑胜", "黑必胜", "黑勝"];
const WHITE_WINS: [&str; 4] = ["white wins", "白胜", "白必胜", "白勝"];
const EVEN: [&str; 4] = ["平衡", "和棋", "两分", "draw"];

/// The nodes whose comments have all the words, whatever their case and accents.
pub fn commented_with(record: &Record, words: &str) -> Vec<NodeId> {
    let words = folded(words);
    let has_words = |&node: &NodeId| {
        let comment = &record.notes(node).comment;
        let comment = (!comment.is_empty()).then(|| folded(comment));
        comment.is_some_and(|it| words.split_whitespace().all(|word| it.contains(word)))
    };
    record.nodes().filter(has_words).collect()
}

/// The winner that a label on a move names, which is `None` for an even game.
///
/// Renju libraries mark a win `a` and a loss `c`. Capitals do so only as Yixin's `W` and `L`, since
/// A, B and C may just count.
pub fn labelled_winner(label: &str, mover: Color) -> Option<Option<Color>> {
    let word = label
        .trim()
        .trim_end_matches(|c: char| c.is_ascii_digit() || "*!".contains(c));
    match word {
        "a" | "W" | "w" | "win" | "胜" | "必胜" | "勝" => Some(Some(mover)),
        "c" | "L" | "l" | "loss" | "败" | "必败" | "负" => Some(Some(mover.opponent())),
        "=" | "和" | "平" => Some(None),
        _ => said_winner(word),
    }
}

fn said_winner(text: &str) -> Option<Option<Color>> {
    let text = text.to_lowercase();
    let all = [
        (BLACK_WINS, Some(Color::Black)),
        (WHITE_WINS, Some(Color::White)),
        (EVEN, None),
    ];
    let mut said = all
        .into_iter()
        .filter(|(words, _)| words.iter().any(|it| text.contains(it)));
    said.next().map(|(_, winner)| winner)
}

/// The label that the node above gives to a node's move.
fn label_of(record: &Record, node: NodeId) -> Option<&str> {
    record
        .notes(record.parent(node)?)
        .label(record.move_at(node)?.point()?)
}

/// Those after a node in the record's order, and then round to the node itself.
fn from_after(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    let later = record.nodes().skip_while(move |&it| it != node).skip(1);
    later
        .chain(record.nodes().take_while(move |&it| it != node))
        .chain([node])
}

/// The end of the next line that is not played out, does not go on elsewhere, and has no verdict:
/// in a label on its way, in its last comment, or in the remembered analysis.
pub fn next_without_verdict(
    record: &Record,
    after: NodeId,
    memory: &Memory,
    stop: &AtomicBool,
) -> Result<Option<NodeId>> {
    let (mut going_on, mut ends, mut judged) = (HashSet::new(), Vec::new(), Vec::new());
    record.each_place(&mut |place| {
        judged.truncate(place.depth);
        let label = label_of(record, place.node).and_then(|it| labelled_winner(it, Color::Black));
        judged.push(judged.last() == Some(&true) || label.is_some());
        if record.move_at(place.node).is_some() {
            going_on.insert(place.before.key());
        }
        let is_end = record.first_child(place.node).is_none();
        if is_end
            && !judged[place.depth]
            && said_winner(&record.notes(place.node).comment).is_none()
        {
            ends.push((place.node, place.hashes.key()));
        }
    });
    ends.retain(|(_, key)| !going_on.contains(key));
    let mut ends = HashSet::<_>::from_iter(ends.into_iter().map(|(node, _)| node));
    if record.info.result.is_some() {
        ends.remove(&record.line_end(NodeId::ROOT));
    }
    for node in from_after(record, after).filter(|it| ends.contains(it)) {
        let position = record.position_at(node);
        if stop.load(Ordering::Relaxed)
            || position.outcome().is_none() && memory.verdict(&position)?.is_none()
        {
            return Ok(Some(node));
        }
    }
    Ok(None)
}

/// A move whose label says one thing, and our analysis another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub node: NodeId,
    pub label: String,
    pub winner: Option<Color>,
    pub mover: Color,
    /// For the mover.
    pub score: Score,
    pub is_proved: bool,
}

/// A move that we have not analysed gets a quick look. `report` is told how many labels are done, and of how many.
pub fn next_contradiction(
    record: &Record,
    after: NodeId,
    memory: &Memory,
    stop: &Arc<AtomicBool>,
    report: &mut dyn FnMut([usize; 2]),
) -> Result<Option<Contradiction>> {
    let labelled =
        from_after(record, after).filter_map(|node| Some((node, label_of(record, node)?)));
    let labelled = labelled.filter(|(_, label)| labelled_winner(label, Color::Black).is_some());
    let labelled = Vec::from_iter(labelled);
    let count = labelled.len();
    let mut coaches =
        [Effort::QUICK, Effort::NORMAL].map(|it| Coach::new(it).with_stop(stop.clone()));
    for ((node, label), done) in labelled
        .into_iter()
        .zip(1..)
        .take_while(|_| !stop.load(Ordering::Relaxed))
    {
        let position = record.position_at(node);
        let mover = position.to_move().opponent();
        let winner = labelled_winner(label, mover).flatten();
        let doubted = |verdict: Option<StudyVerdict>| {
            let (score, is_proved) =
                verdict.map(|it| (it.score.one_ply_earlier(), it.is_proved()))?;
            let disagrees = match winner {
                Some(color) if color == mover => score.win_rate() < DOUBTFUL,
                Some(_) => score.win_rate() > 1.0 - DOUBTFUL,
                None => is_proved,
            };
            disagrees.then(|| Contradiction {
                node,
                label: label.to_owned(),
                winner,
                mover,
                score,
                is_proved,
            })
        };
        let found = match memory
            .verdict(&position)?
            .filter(|it| it.basis > Basis::Claim)
        {
            // What a quick look doubts, a closer one must doubt too.
            None => (coaches.iter_mut())
                .try_fold(None, |_, coach| {
                    doubted(coach.assess(&position).map(StudyVerdict::from)).map(Some)
                })
                .flatten(),
            own => doubted(own),
        };
        if found.is_some() {
            return Ok(found);
        }
        report([done, count]);
    }
    Ok(None)
}
