//! `review`: a class and a reason for every move of a game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_coach::{
    Coach, CoachWords, Effort, GameLine, Learner, Moment, MomentKind, Review, Reviewed,
};
use gomoku_rules::Color;
use gomoku_words::{Audience, Language};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::game_file::GameChoice;

#[derive(clap::Args)]
pub struct Options {
    /// A game record. Its main line is reviewed.
    file: PathBuf,
    /// Milliseconds for each move, on average. Without it the review is limited by nodes, and
    /// repeats exactly.
    #[arg(long)]
    time_ms: Option<u64>,
    /// Look deeper: each step takes four times the nodes.
    #[arg(long, default_value_t = 0, value_parser = 0..=2, conflicts_with = "time_ms")]
    deeper: i64,
    /// Also print the moments that the app would walk the loser through.
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "json")]
    walk: Option<Audience>,
    /// The player's puzzle rating, by which the walk asks or only shows.
    #[arg(long, requires = "walk")]
    rating: Option<i32>,
    /// The language of the reasons.
    #[arg(long, value_enum, ignore_case = true, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    choice: GameChoice,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let line = GameLine::main(&options.choice.open(&options.file)?);
    if let moves @ 1.. = line.left_out {
        let (name, most) = (options.file.display(), GameLine::MAX_PLIES);
        eprintln!(
            "warning: {name}: moves left out, as they follow the game's end or move {most}: {moves}"
        );
    }
    let bar = ProgressBar::new(100);
    let deepen = |effort: Effort, _| effort.deeper().unwrap_or(effort);
    let mut coach = match options.time_ms {
        Some(time) => Coach::timed(Duration::from_millis(time)),
        None => Coach::new((0..options.deeper).fold(Effort::NORMAL, deepen)),
    };
    let review = coach.review(&line, |progress| {
        bar.set_position((100.0 * progress.done) as u64)
    });
    bar.finish_and_clear();
    let review = review.context("the review was stopped")?;

    let words = CoachWords::new(options.lang);
    let moves = review.moves.iter().zip(&line.turns);
    let (turning, ply) = (review.turning(), |index: usize| line.turns[index].ply);
    let blamed = review.turning_move();
    let choice = review.colour_choice(&line).map(|choice| {
        json!({
            "stones": line.turns[choice.index].before.stone_count(),
            "colour": choice.color.to_string(),
            "chances": rounded(choice.chances),
            "class": choice.class.name(),
        })
    });
    let value = json!({
        "turning_ply": blamed.map(ply),
        "cause": turning.as_ref().map(|turning| turning.cause),
        "idea": blamed.and_then(|index| review.moves[index].idea()),
        "slide_plies": Vec::from_iter(turning.iter().flat_map(|it| &it.steps).copied().map(ply)),
        "colour_choice": choice,
        "summary": words.conclusion(&review, &line).to_string(),
        "moves": moves.map(|(reviewed, turn)| entry(reviewed, turn.ply, &words)).collect::<Vec<_>>(),
        "losing_ply": review.losing.map(|losing| ply(losing.index)),
        "losing_proof": review.losing.map(|losing| losing.proof),
        "accuracy": { "black": review.accuracy(Color::Black), "white": review.accuracy(Color::White) },
        "nodes": coach.nodes(),
    });
    let mut lines = table(&review, &line, &words);
    if let Some(audience) = options.walk {
        let learner = options.rating.map_or(audience.into(), Learner);
        lines.extend(walk(&review, &line, learner, &words));
    }
    crate::output::print(json, &value, &lines.join("\n"))
}

fn rounded(rate: f32) -> f64 {
    (f64::from(rate) * 1000.0).round() / 1000.0
}

fn entry(reviewed: &Reviewed, ply: usize, words: &CoachWords) -> Value {
    json!({
        "ply": ply,
        "move": reviewed.played.to_string(),
        "best": reviewed.best.as_ref().map(|best| best.point.to_string()),
        "win_rate": rounded(reviewed.win_rate),
        "class": reviewed.class.name(),
        "fault": reviewed.fault,
        "idea": reviewed.idea(),
        "reason": words.verdict(reviewed).to_string(),
        "plan": plan(reviewed, words),
        "better_line": reviewed.better_line().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "punishment": reviewed.punishment.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}

/// How the opponent wins after a move that loses by force.
fn plan(reviewed: &Reviewed, words: &CoachWords) -> Option<String> {
    let plan = reviewed.reply.as_ref()?.plan.as_ref()?;
    Some(words.plan(plan, reviewed.color.opponent()).to_string())
}

fn table(review: &Review, line: &GameLine, words: &CoachWords) -> Vec<String> {
    let conclusion = words.conclusion(review, line).to_string();
    let mut lines = vec![
        conclusion,
        words.accuracy(review),
        String::new(),
        words.review_columns(),
    ];
    for (reviewed, turn) in review.moves.iter().zip(&line.turns) {
        let (played, class) = (reviewed.played.to_string(), words.class_of(reviewed));
        let (ply, percent, verdict) =
            (turn.ply, reviewed.win_rate * 100.0, words.verdict(reviewed));
        lines.push(format!(
            "{ply:>3}. {played:<4} {percent:>4.0}%  {class:<12}  {verdict}"
        ));
        let plan =
            plan(reviewed, words).filter(|_| reviewed.loses() && !reviewed.leads_with_plan());
        lines.extend(plan.map(|plan| format!("{:31}{plan}", "")));
    }
    lines
}

/// The loser's walk, or Black's if nobody lost.
fn walk(review: &Review, line: &GameLine, learner: Learner, words: &CoachWords) -> Vec<String> {
    let walk = review.walk(line, review.loser().unwrap_or(Color::Black), learner);
    let tell = |moment: &Moment| {
        let (ply, question) = (line.turns[moment.index].ply, moment.question.as_ref());
        let sentences = [
            question.map(|question| words.question(question)),
            Some(words.moment(moment, review, line)),
            (review.moves[moment.index].idea())
                .filter(|_| moment.kind == MomentKind::Fault)
                .map(|idea| words.advice(idea)),
        ];
        let sentences = sentences.into_iter().flatten().map(|it| it.to_string());
        format!("\n{ply:>3}. {}", Vec::from_iter(sentences).join("\n     "))
    };
    let opening = format!("\n{}", words.walk_opening(&walk, review, line));
    [opening]
        .into_iter()
        .chain(walk.moments.iter().map(tell))
        .collect()
}
