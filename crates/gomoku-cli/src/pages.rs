//! `convert` to HTML: annotated games, or a problem set with its answers.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::channel;

use anyhow::{Context, Result, ensure};
use gomoku_coach::CoachWords;
use gomoku_coach::sets::{Finding, MAX_PROBLEMS, SetProblem, is_set, worksheet};
use gomoku_record::Written;
use gomoku_record::booklet::Booklet;
use gomoku_rules::Rule;
use gomoku_rules::record::Record;
use gomoku_study::ProblemSet;
use gomoku_words::Language;

use crate::files::Reading;
use crate::output::{Progress, threads};

#[derive(clap::Args)]
#[command(next_help_heading = "For .html")]
pub struct Pages {
    /// What IN holds. [default: problems if it sets up positions or lists several, else games]
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Content>,
    /// The rule of problems that state none.
    #[arg(long)]
    rule: Option<Rule>,
    /// The language of the captions.
    #[arg(long, default_value = "en")]
    lang: Language,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Content {
    Games,
    Problems,
}

impl Pages {
    pub fn of_records<'a>(
        &self,
        input: &Path,
        records: impl Iterator<Item = &'a Record> + Clone,
    ) -> Result<Written> {
        if !self
            .kind
            .map_or_else(|| is_set(records.clone()), |it| it == Content::Problems)
        {
            return Ok(
                Booklet::of_games(records, CoachWords::new(self.lang).captions(input)).write(),
            );
        }
        let mut set = ProblemSet::default();
        let _ = records
            .cloned()
            .try_for_each(|record| set.add(record, self.rule));
        self.of_set(input, &set)
    }

    pub fn of_folder(&self, input: &Path, reading: Reading) -> Result<Written> {
        let name = input.display();
        ensure!(
            self.kind != Some(Content::Games),
            "{name}: a folder can only be printed as problems"
        );
        let set = ProblemSet::open(input, self.rule, reading.encoding, &AtomicBool::new(false));
        let set = set.with_context(|| name.to_string())?;
        for (path, error) in &set.skipped {
            eprintln!("warning: {}: skipped: {error}", path.display());
        }
        for (path, warning) in &set.warnings {
            eprintln!("warning: {}: {warning}", path.display());
        }
        self.of_set(input, &set)
    }

    fn of_set(&self, input: &Path, set: &ProblemSet) -> Result<Written> {
        let (name, problems) = (input.display(), &set.problems);
        ensure!(!problems.is_empty(), "{name}: has no position to solve");
        if set.is_cut {
            eprintln!("warning: {name}: only the first {MAX_PROBLEMS} problems are taken");
        }
        if let Some(rule) = set.assumed.filter(|_| self.rule.is_none()) {
            eprintln!(
                "warning: {name}: no rule is stated, so {rule} is assumed; --rule chooses another"
            );
        }
        let (findings, english) = (solve_all(problems), CoachWords::new(Language::English));
        let numbered = (1..).zip(problems).zip(&findings);
        let numbered = numbered.map(|((number, problem), finding)| (number, problem, finding));
        for (number, _, finding) in numbered.clone() {
            if let Some(doubt) = english.set_doubt(finding) {
                eprintln!("warning: {name}, problem {number}: {doubt}");
            }
        }
        let title = input.file_stem().unwrap_or_default().to_string_lossy();
        Ok(worksheet(&title, numbered, &CoachWords::new(self.lang)).write())
    }
}

/// On every core.
fn solve_all(problems: &[SetProblem]) -> Vec<Finding> {
    let (next, (sender, solved)) = (&AtomicUsize::new(0), channel());
    let (mut findings, mut progress) = (vec![Finding::Unknown; problems.len()], Progress::new());
    std::thread::scope(|scope| {
        for sender in vec![sender; threads(None)] {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut solving =
                indices.map_while(|at| Some((at, problems.get(at)?.solve(&Arc::default()))));
            scope.spawn(move || solving.try_for_each(|it| sender.send(it)));
        }
        for ((index, finding), done) in solved.iter().zip(1..) {
            findings[index] = finding;
            progress.show(format!("{done} of {} problems solved", problems.len()));
        }
    });
    findings
}
