//! `report`: one player's results, and the ideas that they miss most.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use gomoku_coach::{Coach, CoachWords, GameLine, Habit, PlayedGame, Report};
use gomoku_rules::Color;
use gomoku_rules::record::Record;
use gomoku_study::{Days, colour_of};
use gomoku_words::{Language, say};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::files::Reading;

/// So many names are suggested when the one asked for is in no game.
const SUGGESTED_NAMES: usize = 8;
/// So many ideas and openings are printed for people.
const LISTED: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    /// The player's whole name. Case, accents and the order of its words do not matter.
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Files in any format that `show` reads, and folders of them.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The language of the report.
    #[arg(long, value_enum, ignore_case = true, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    reading: Reading,
}

/// A file, and a game's number in it.
type Place = (PathBuf, usize);

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let (mut found, mut names) = (Vec::new(), BTreeMap::<String, usize>::new());
    let status = options
        .reading
        .each_game(&options.paths, |path, number, record| {
            if let Some(color) = colour_of(&options.player, &record.info) {
                let review = None;
                found.push((
                    (path.to_owned(), number),
                    PlayedGame {
                        record,
                        color,
                        review,
                    },
                ));
            } else if found.is_empty() {
                for name in [record.info.black, record.info.white] {
                    *names.entry(name).or_default() += 1;
                }
            }
        });
    if found.is_empty() {
        bail!("{}", nobody(&options.player, names));
    }
    let day = |record: &Record| Days::read(&record.info.date).map(|days| days.first);
    found.sort_by_cached_key(|(_, game)| day(&game.record));
    let (places, mut games): (Vec<Place>, Vec<_>) = found.into_iter().unzip();
    review(&mut games);

    let (report, words) = (Report::of(&games), CoachWords::new(options.lang));
    let text = for_people(&options.player, &report, &places, &words);
    crate::output::print(json, &as_json(&report, &places, &words), &text)?;
    Ok(status)
}

fn nobody(player: &str, mut names: BTreeMap<String, usize>) -> String {
    names.remove("");
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let names = names
        .iter()
        .take(SUGGESTED_NAMES)
        .map(|(name, _)| format!("{name:?}"));
    match Vec::from_iter(names).join(", ") {
        names if names.is_empty() => format!("{player:?} is in no game: no game names its players"),
        names => format!("{player:?} is in no game. The most frequent players are {names}"),
    }
}

fn review(games: &mut [PlayedGame]) {
    let (older, latest) = games.split_at_mut(games.len().saturating_sub(Report::MAX_REVIEWED));
    if !older.is_empty() {
        eprintln!(
            "warning: only the latest {} games are reviewed",
            latest.len()
        );
    }
    let (effort, bar) = (
        Report::effort(latest.len()),
        ProgressBar::new(latest.len() as u64),
    );
    for game in bar.wrap_iter(latest.iter_mut()) {
        game.review = Coach::new(effort).review(&GameLine::main(&game.record), |_| {});
    }
    bar.finish_and_clear();
}

fn as_json(report: &Report, places: &[Place], words: &CoachWords) -> Value {
    let with = |results, key: &str, value: Value| {
        let mut all = json!(results);
        all[key] = value;
        all
    };
    let idea = |habit: &Habit| {
        let example = &habit.examples[0];
        let (file, game) = &places[example.game];
        json!({
            "idea": habit.idea.name(),
            "count": habit.examples.len(),
            "name": words.idea(habit.idea),
            "lesson": habit.idea.lesson(),
            "games_turned": habit.games_turned(),
            "per_game": (report.periods.as_ref()).map(|both| both.each_ref().map(|it| habit.rate(it))),
            "example": {
                "file": file.display().to_string(),
                "game": game,
                "ply": example.ply,
                "reason": words.verdict(&example.reviewed).to_string(),
            },
        })
    };
    let openings = (report.by_opening.iter())
        .map(|&(beginning, results)| with(results, "opening", words.beginning(beginning).into()));
    let mut value = with(
        report.results,
        "ideas",
        report.habits.iter().map(idea).collect(),
    );
    value["black"] = json!(report.by_colour[0]);
    value["white"] = json!(report.by_colour[1]);
    value["openings"] = openings.collect();
    value["reviewed"] = report.reviewed.into();
    value["causes"] = json!(report.causes);
    value["periods"] =
        json!((report.periods.as_ref()).map(|both| both.each_ref().map(|it| it.results)));
    value
}

fn for_people(name: &str, report: &Report, places: &[Place], words: &CoachWords) -> String {
    let mut lines = vec![
        say!(words, "report-title-of", name),
        words.results(report.results),
    ];
    for (color, results) in Color::BOTH.into_iter().zip(report.by_colour) {
        lines.push(format!(
            "  {} · {}",
            words.as_colour(color),
            words.results(results)
        ));
    }
    lines.extend(
        words
            .periods(report)
            .into_iter()
            .flatten()
            .map(|it| format!("  {}", it.join(" · "))),
    );
    lines.push(format!("\n{}", words.get("report-by-opening")));
    for &(beginning, results) in report.by_opening.iter().take(2 * LISTED) {
        lines.push(format!(
            "  {} · {}",
            words.beginning(beginning),
            words.results(results)
        ));
    }
    lines.push(format!("\n{}\n", words.causes(report)));
    lines.push(words.get(match report.habits.is_empty() {
        true => "report-no-ideas",
        false => "report-ideas",
    }));
    for habit in report.habits.iter().take(LISTED) {
        let example = &habit.examples[0];
        let (file, game) = &places[example.game];
        let game = format!("{} --game {game}", file.display());
        let place = say!(words, "report-example", game, number = example.ply);
        lines.push(format!(
            "\n{:>4}× {}",
            habit.examples.len(),
            words.idea(habit.idea)
        ));
        let verdict = words.verdict(&example.reviewed).to_string();
        let details = [
            words.habit(habit, report),
            words.advice(habit.idea).to_string(),
            place,
            verdict,
        ];
        lines.extend(
            details
                .iter()
                .filter(|it| !it.is_empty())
                .map(|it| format!("      {it}")),
        );
    }
    lines.join("\n")
}
