//! Reviews games, and checks the blamed moves against a long search of every position.

use std::collections::BTreeMap;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use gomoku_coach::{Class, Coach, CoachWords, Effort, GameLine, Review};
use gomoku_core::{Limits, Solver};
use gomoku_rules::Color;
use gomoku_words::{Audience, Language};

use crate::parallel::Jobs;

/// A game turned on a move that was played from these chances, and cost this much for good.
const PLAYABLE: f32 = 0.15;
const TURNING_COST: f32 = 0.08;
/// A position is already lost if the loser stays below this from there on.
const LOST: f32 = 0.05;

#[derive(clap::Args)]
pub struct Options {
    /// A file of games.
    file: PathBuf,
    /// What `label` has printed for it. Games without a line are left out.
    labels: PathBuf,
    /// The solver's nodes against each answer that a club player's walk teaches.
    #[arg(long, default_value_t = 2_000_000)]
    proof_nodes: u64,
    /// Print each review's conclusion, and the reasons of its faults.
    #[arg(long)]
    reasons: bool,
    #[command(flatten)]
    jobs: Jobs,
}

/// For each measure, how often it held and how often it could have.
type Counts = BTreeMap<&'static str, [usize; 2]>;

pub fn run(options: &Options) -> Result<()> {
    let games = crate::labels::games(&options.file)?;
    let name = || options.labels.display().to_string();
    let labels = std::fs::read_to_string(&options.labels).with_context(name)?;
    let (labels, counts) = (Vec::from_iter(labels.lines()), Mutex::new(Counts::new()));
    options.jobs.run(labels.len() as u64, |row, _| {
        let place = || format!("{}, line {}", name(), row + 1);
        let (number, rates) = read_labels(labels[row as usize], &games).with_context(place)?;
        for (measure, holds) in check(number, &games[number - 1], &rates, options)? {
            let mut counts = counts.lock().expect("no job has panicked");
            let [held, all] = counts.entry(measure).or_default();
            (*held, *all) = (*held + usize::from(holds), *all + 1);
        }
        Ok(())
    })?;
    for (measure, [held, all]) in counts.into_inner().expect("no job has panicked") {
        writeln!(stdout(), "{measure}: {held} of {all}")?;
    }
    Ok(())
}

fn read_labels(row: &str, games: &[GameLine]) -> Result<(usize, Vec<f32>)> {
    let mut words = row.split_whitespace();
    let number: usize = words.next().unwrap_or_default().parse()?;
    let rates: Vec<f32> = words.map(str::parse).collect::<Result<_, _>>()?;
    let game = games
        .get(number.wrapping_sub(1))
        .context("there is no such game")?;
    ensure!(
        rates.len() == game.turns.len() + 1,
        "these are another game's labels"
    );
    Ok((number, rates))
}

/// Prints a line for the game, and returns what held of it.
fn check(
    number: usize,
    line: &GameLine,
    rates: &[f32],
    options: &Options,
) -> Result<Vec<(&'static str, bool)>> {
    let Some(loser) = line.winner.map(Color::opponent) else {
        return Ok(Vec::new());
    };
    let (started, mut coach) = (Instant::now(), Coach::new(Effort::NORMAL));
    let review = coach
        .review(line, |_| {})
        .context("nothing stops a review")?;
    let seconds = started.elapsed().as_secs_f32();
    let for_loser = |&rate: &f32| {
        if loser == Color::Black {
            rate
        } else {
            1.0 - rate
        }
    };
    let chances = Vec::from_iter(rates.iter().map(for_loser));
    let best_from = |index: usize| chances[index..].iter().copied().fold(0.0, f32::max);
    let has_turned = |&index: &usize| {
        let before = &line.turns[index].before;
        before.to_move() == loser
            && before.stone_count() >= line.governed
            && chances[index] >= PLAYABLE
            && chances[index] - best_from(index + 1) >= TURNING_COST
    };
    let turned = Vec::from_iter((0..line.turns.len()).filter(has_turned));
    let blamed = review.turning_move();
    let mut held = Vec::new();
    if !turned.is_empty() {
        let is_right = blamed.is_some_and(|index| turned.contains(&index));
        held.push(("games that turned, with a turning move blamed", is_right));
    }
    let is_late = blamed.is_some_and(|index| best_from(index) < LOST);
    held.push(("games with a move blamed in a lost position", is_late));
    if best_from(line.governed.min(line.turns.len())) < PLAYABLE {
        held.push((
            "games never playable, with no move blamed",
            blamed.is_none(),
        ));
    }
    for is_refuted in refuted_answers(&review, line, loser, options.proof_nodes) {
        held.push(("answers taught that are proved to lose", is_refuted));
    }
    let mistakes = review.moves.iter().filter(|it| it.class >= Class::Mistake);
    held.extend(mistakes.map(|it| ("mistakes with no idea", it.idea().is_none())));

    let ply = |index: usize| line.turns[index].ply;
    let mut text = format!(
        "game {number}\t{} moves\t{seconds:.1} s\t{} nodes\tturned {:?}\tblamed {:?}\t{:?}",
        line.turns.len(),
        coach.nodes(),
        Vec::from_iter(turned.into_iter().map(ply)),
        blamed.map(ply),
        review.turning().map(|turning| turning.cause),
    );
    if options.reasons {
        text += &reasons(&review, line);
    }
    writeln!(stdout(), "{text}")?;
    Ok(held)
}

fn refuted_answers(review: &Review, line: &GameLine, loser: Color, nodes: u64) -> Vec<bool> {
    let moments = review.walk(line, loser, Audience::Club).moments.into_iter();
    let taught = moments.filter_map(|moment| {
        let reviewed = &review.moves[moment.index];
        let is_taught = moment.kind == gomoku_coach::MomentKind::Fault;
        Some((moment.index, reviewed.best.as_ref().filter(|_| is_taught)?))
    });
    let is_refuted = |(index, answer): (usize, &gomoku_coach::Explanation)| {
        let (position, limits) = (&line.turns[index].before, Limits::nodes(nodes));
        answer.win.is_none()
            && Solver::new()
                .refutation(position, answer.point, &limits)
                .is_some()
    };
    taught.map(is_refuted).collect()
}

fn reasons(review: &Review, line: &GameLine) -> String {
    let words = CoachWords::new(Language::English);
    let rates = review
        .moves
        .iter()
        .map(|it| format!(" {:.0}", 100.0 * it.win_rate));
    let faults = review
        .moves
        .iter()
        .zip(&line.turns)
        .filter(|(it, _)| it.fault.is_some());
    let faults = faults.map(|(it, turn)| {
        let idea = it.idea().map_or("no idea", |idea| idea.name());
        format!(
            "\n  {}. {}, {idea}: {}",
            turn.ply,
            it.class.name(),
            words.verdict(it)
        )
    });
    let conclusion = words.conclusion(review, line);
    format!(
        "\n {}\n  {conclusion}{}",
        String::from_iter(rates),
        String::from_iter(faults)
    )
}
