//! What the player has learnt and won.

use std::collections::VecDeque;

use bevy::prelude::*;
use gomoku_coach::course::LESSONS;
use gomoku_coach::puzzles::FIRST_RATING;
use gomoku_coach::{Day, Progress};
use gomoku_words::Phrase;

use crate::base::{AddToFrame, Job, Jobs, Notices, Step, Worker};
use crate::settings::HomeFolder;

pub fn plugin(app: &mut App) {
    let (progress, notice) = Progress::open(app.world().resource::<HomeFolder>());
    if let Some(notice) = notice {
        app.world_mut().resource_mut::<Notices>().report(notice);
    }
    let writer = ProgressWriter {
        worker: app.world().resource::<Jobs>().worker(()),
        saves: VecDeque::new(),
        has_failed: false,
    };
    app.insert_resource(PlayerProgress(progress))
        .insert_resource(writer)
        .init_resource::<Today>()
        .add_systems(First, follow_calendar)
        .add_to_frame(Step::Present, write_changes);
}

/// Whatever changes here is added to the file.
#[derive(Resource, Deref, DerefMut)]
pub struct PlayerProgress(pub Progress);

impl PlayerProgress {
    pub fn lessons_done(&self) -> usize {
        LESSONS
            .iter()
            .filter(|lesson| self.lessons.contains(lesson.name))
            .count()
    }

    /// The first that is not done.
    pub fn next_lesson(&self) -> Option<usize> {
        LESSONS
            .iter()
            .position(|lesson| !self.lessons.contains(lesson.name))
    }

    /// At first, and after each rated puzzle.
    pub fn puzzle_ratings(&self) -> Vec<i32> {
        self.puzzles.ratings(FIRST_RATING)
    }

    pub fn puzzle_rating(&self) -> i32 {
        self.puzzle_ratings().pop().unwrap_or(FIRST_RATING)
    }
}

/// The player's local date.
#[derive(Resource, Default)]
pub struct Today {
    pub day: Day,
    /// Days that are added to the calendar's, so that a test need not wait for them.
    pub days_ahead: Day,
}

#[derive(Resource)]
struct ProgressWriter {
    worker: Worker<()>,
    saves: VecDeque<Job<Result<(), Phrase>>>,
    has_failed: bool,
}

fn follow_calendar(mut today: ResMut<Today>) {
    let since_1970 = jiff::ZonedDateTime::now().date() - jiff::civil::date(1970, 1, 1);
    today.day = since_1970.get_days() + today.days_ahead;
}

fn write_changes(
    progress: Res<PlayerProgress>,
    home: Res<HomeFolder>,
    exits: MessageReader<AppExit>,
    mut writer: ResMut<ProgressWriter>,
    mut notices: ResMut<Notices>,
) {
    while let Some(saved) = Job::finish_first(&mut writer.saves) {
        writer.has_failed = !matches!(saved, Ok(Ok(())));
        if let Ok(Err(problem)) = saved {
            notices.report(problem);
        }
    }
    let tries_again = writer.has_failed && !exits.is_empty();
    if progress.is_changed() && !progress.is_added() || tries_again {
        let (progress, home) = (progress.clone(), home.clone());
        let save = writer.worker.start(move |(), _| progress.save(&home));
        writer.saves.push_back(save);
    }
}
