//! Makes a set, or adds to one: from the position on screen, the player's mistakes, or the puzzles.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::puzzles::{Theme, built_in};
use gomoku_coach::sets::SetProblem;
use gomoku_record::Format;
use gomoku_rules::{Position, Rule};
use gomoku_store::RecentSet;
use gomoku_study::{AddError, ProblemSet};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::state::{SetCommand, Sets};
use crate::base::{AddToFrame, Dialog, Job, Navigate, Notices, Panel, RunNow, Step, Texts};
use crate::files::{Choosing, PathField, wording};
use crate::game::GameRng;
use crate::progress::PlayerProgress;
use crate::settings::NextGame;
use crate::widgets::{self, Form, form_row};

/// Puzzles this near the rating are equally good, so that no two sets are the same.
const RATING_STEP: u32 = 150;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Making>()
        .add_to_frame(Step::React, finish);
}

#[derive(Resource, Default)]
struct Making {
    /// With whether the set is to be opened afterwards.
    job: Option<Job<(PathBuf, bool, Result<usize, AddError>)>>,
    /// The file that was last added to.
    last: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Mistakes,
    MissedWins,
    Puzzles(Option<Theme>),
}

#[derive(Resource)]
pub struct MakeSetDialog {
    /// If there is one, it is all that is added.
    position: Option<Position>,
    title: String,
    origin: Origin,
    count: u32,
    /// These are filled in when the dialog is first drawn.
    rating: u32,
    seed: u64,
    path: Option<PathField>,
}

impl Default for MakeSetDialog {
    fn default() -> Self {
        Self {
            position: None,
            title: String::new(),
            origin: Origin::Puzzles(None),
            count: 12,
            rating: 0,
            seed: 0,
            path: None,
        }
    }
}

impl MakeSetDialog {
    pub fn of_position(position: Position) -> Self {
        Self {
            position: Some(position),
            ..Self::default()
        }
    }

    fn problems(&self, progress: &PlayerProgress, rule: Rule) -> Vec<SetProblem> {
        match (&self.position, self.origin) {
            (Some(position), _) => {
                let is_open = position.outcome().is_none() && position.stone_count() > 0;
                Vec::from_iter(is_open.then(|| SetProblem {
                    title: self.title.trim().to_owned(),
                    ..SetProblem::new(position.clone())
                }))
            }
            (None, Origin::Mistakes) => (progress
                .drills
                .unlearnt()
                .map(|it| SetProblem::of_question(&it.question)))
            .collect(),
            (None, Origin::MissedWins) => (progress
                .own
                .iter()
                .map(|(_, it)| SetProblem::new(it.position.clone())))
            .collect(),
            (None, Origin::Puzzles(theme)) => {
                let fit = built_in()
                    .iter()
                    .filter(|it| theme.is_none_or(|theme| it.theme == theme));
                let mut puzzles = Vec::from_iter(fit);
                puzzles.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
                puzzles.sort_by_key(|it| {
                    (
                        !it.holds_under(rule),
                        it.rating.abs_diff(self.rating as i32) / RATING_STEP,
                    )
                });
                puzzles.truncate(self.count as usize);
                puzzles.sort_by_key(|it| it.rating);
                (puzzles
                    .iter()
                    .map(|it| SetProblem::with_goal(it.position(rule), it.goal, it.answer)))
                .collect()
            }
        }
    }

    fn choose_origin(&mut self, ui: &mut Ui, texts: &Texts) {
        form_row(ui, texts.get("make-from"), |ui| {
            let puzzles = widgets::or_none(Theme::ALL.into_iter()).map(Origin::Puzzles);
            let origins = [Origin::Mistakes, Origin::MissedWins]
                .into_iter()
                .chain(puzzles);
            widgets::drop_down(
                ui,
                "origin",
                &mut self.origin,
                origins,
                |origin| match *origin {
                    Origin::Mistakes => texts.get("drills-title"),
                    Origin::MissedWins => texts.get("puzzle-own"),
                    Origin::Puzzles(None) => texts.get("make-any-puzzles"),
                    Origin::Puzzles(Some(theme)) => {
                        say!(texts, "make-puzzles", theme = texts.puzzle_theme(theme))
                    }
                },
            );
        });
        if let Origin::Puzzles(_) = self.origin {
            form_row(ui, texts.get("make-how-many"), |ui| {
                widgets::number(ui, &mut self.count, 1..=200, texts.get("make-near"));
                widgets::number(ui, &mut self.rating, 100..=3000, texts.get("make-points"));
            });
        }
    }
}

impl Dialog for MakeSetDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, make);
}

fn make(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    next_game: Res<NextGame>,
    dialog: ResMut<MakeSetDialog>,
    mut making: ResMut<Making>,
    mut rng: ResMut<GameRng>,
    mut form: Form,
) {
    let (dialog, texts) = (dialog.into_inner(), &form.texts);
    let mut path = dialog.path.take().unwrap_or_else(|| {
        dialog.seed = rng.0.random();
        dialog.rating = progress.puzzle_rating().unsigned_abs();
        let usual = || {
            std::env::home_dir()
                .unwrap_or_default()
                .join("problems.sgf")
        };
        PathField::at(&making.last.clone().unwrap_or_else(usual))
    });
    if dialog.position.is_some() {
        form.title(ui, texts.get("make-position-title"));
        form_row(ui, texts.get("make-name"), |ui| {
            widgets::text_field(ui, &mut dialog.title, texts.get("make-name-hint"))
        });
    } else {
        form.title(ui, texts.get("make-title"));
        dialog.choose_origin(ui, texts);
    }
    let is_busy = making.job.is_some();
    let entered = path.show(ui, &mut form, Choosing::Target, is_busy);
    let (target, problems) = (
        path.target(&[Format::Sgf]),
        dialog.problems(&progress, next_game.rule),
    );
    let exists = target.iter().any(|it| it.0.exists());
    let detail = match &dialog.position {
        Some(_) if problems.is_empty() => phrase!("make-no-position"),
        Some(position) => phrase!(
            "make-position-detail",
            color = form.texts.color(position.to_move()),
            exists = u8::from(exists)
        ),
        None => phrase!(
            "make-detail",
            count = problems.len(),
            exists = u8::from(exists)
        ),
    };
    widgets::form_note(ui, form.texts.say(&detail));
    let target = target.filter(|_| !is_busy && !problems.is_empty());
    let is_clicked = form.confirm(
        ui,
        if exists { "make-add" } else { "make-start" },
        target.is_some(),
    );
    if let Some((path, _)) = target.filter(|_| is_clicked || entered) {
        let opens = dialog.position.is_none();
        making.job = Some(form.jobs.start(move |_| {
            let added = ProblemSet::add_to_file(&path, &problems);
            (std::path::absolute(&path).unwrap_or(path), opens, added)
        }));
    }
    dialog.path = Some(path);
}

fn finish(
    mut making: ResMut<Making>,
    mut sets: ResMut<Sets>,
    mut progress: ResMut<PlayerProgress>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(Ok((path, opens, added))) = Job::finish(&mut making.job) else {
        return;
    };
    let name = wording::file_name(&path);
    // A remark goes with the dialog, where a problem would outlast it.
    let count = match added {
        Ok(count) => count,
        Err(error) => {
            return notices.set_remark(match error {
                AddError::Protected(reason) => wording::protected(name, reason),
                AddError::Games => phrase!("make-holds-games", name),
                AddError::Unread(error) => {
                    phrase!("problem-open", name, cause = wording::cause(&error))
                }
                AddError::Io(error) => wording::not_saved(name, &error),
            });
        }
    };
    sets.open.take_if(|open| open.source.path == path);
    making.last = Some(path.clone());
    let set = RecentSet { path, rule: None };
    progress.sets.add(set.clone());
    notices.set_remark(phrase!("make-done", name, count));
    commands.write_message(Navigate::CloseDialog);
    if opens {
        commands.write_message(SetCommand::Open(set));
    }
}
