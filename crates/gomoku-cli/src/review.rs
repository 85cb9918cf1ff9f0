//! `review`: a class and a reason for every move of a game.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_core::Color;
use gomoku_core::coach::{Coach, Review, Reviewed};
use gomoku_words::{Language, Words};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::files::Reading;

#[derive(clap::Args)]
pub struct Options {
    /// A game record. Its main line is reviewed.
    file: PathBuf,
    /// Milliseconds for each move. A move that decides the game can take longer.
    #[arg(long, default_value_t = Coach::TIME_A_MOVE.as_millis() as u64)]
    time_ms: u64,
    /// Which game of a file that has several, counted from 1.
    #[arg(long, default_value = "1")]
    game: NonZero<usize>,
    /// The language of the reasons.
    #[arg(long, value_enum, ignore_case = true, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let name = options.file.display();
    let document = options
        .reading
        .open(&options.file)
        .with_context(|| name.to_string())?;
    let (wanted, games) = (options.game.get(), &document.games);
    let missing = || format!("{name}: there is no game {wanted}, only {}", games.len());
    let record = &games.get(wanted - 1).with_context(missing)?.record;

    let (stop, bar) = (AtomicBool::new(false), ProgressBar::no_length());
    let mut coach = Coach::new(Coach::pace(Duration::from_millis(options.time_ms)), &stop);
    let review = coach.review(record, |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let review = review.context("the review was stopped")?;

    let words = Words::new(options.lang);
    let moves = review.moves.iter().zip(review.skipped + 1..);
    let value = json!({
        "moves": moves.map(|(reviewed, ply)| entry(reviewed, ply, &words)).collect::<Vec<_>>(),
        "losing_ply": review.losing.map(|index| review.skipped + index + 1),
        "accuracy": { "black": review.accuracy(Color::Black), "white": review.accuracy(Color::White) },
    });
    crate::print(json, &value, &table(&review, &words))
}

fn entry(reviewed: &Reviewed, ply: usize, words: &Words) -> Value {
    json!({
        "ply": ply,
        "move": reviewed.played.to_string(),
        "best": reviewed.best.as_ref().map(|best| best.point.to_string()),
        "win_rate": (f64::from(reviewed.win_rate) * 1000.0).round() / 1000.0,
        "class": reviewed.class.name(),
        "reason": words.verdict(reviewed),
        "punishment": reviewed.punishment.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}

fn table(review: &Review, words: &Words) -> String {
    let mut lines = vec![words.review_columns()];
    for (reviewed, ply) in review.moves.iter().zip(review.skipped + 1..) {
        let (played, class) = (reviewed.played.to_string(), words.class(reviewed.class));
        let (percent, verdict) = (reviewed.win_rate * 100.0, words.verdict(reviewed));
        lines.push(format!(
            "{ply:>3}. {played:<4} {percent:>4.0}%  {class:<10}  {verdict}"
        ));
        if reviewed.loses() && !reviewed.punishment.is_empty() {
            let line: Vec<_> = reviewed
                .punishment
                .iter()
                .map(ToString::to_string)
                .collect();
            lines.push(format!("{:29}→ {}", "", line.join(" ")));
        }
    }
    lines.extend([String::new(), words.accuracy(review)]);
    lines.extend(words.conclusion(review));
    lines.join("\n")
}
