//! The game database's work: long tasks one after another, and lookups beside them.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use gomoku_rules::Position;
use gomoku_rules::record::{Hashes, Record};
use gomoku_store::Home;
use gomoku_study::{
    Counts, Database, Filter, Found, Imported, Listing, Order, PastImport, Sought, StudyError,
};
use gomoku_words::Phrase;

use super::requests::ShowExplorer;
use super::tasks::{DatabaseCommand, Done, Outcome, Scope, TaskProgress, carry_out, file_in};
use crate::base::texts::study_fault;
use crate::base::{AddIntent, AddToFrame, Job, JobContext, Jobs, Notices, Screen, Step, Worker};
use crate::coach::analysis::{AnalysisMemory, Recall};
use crate::coach::tool::UseTool;
use crate::files::{Library, LibraryCommand};
use crate::game::{GameCommand, Load, Session};
use crate::settings::HomeFolder;

pub(super) fn plugin(app: &mut App) {
    let database = GameDatabase {
        filter: Filter::default(),
        progress: None,
        upgraded: None,
        imported: None,
        is_in_use: false,
        past_imports: Vec::new(),
        is_ready: false,
        home: Home::clone(app.world().resource::<HomeFolder>()),
        version: 0,
        task: None,
        waiting: VecDeque::new(),
        opening: None,
        reader: app.world().resource::<Jobs>().worker(None),
        lister: app.world().resource::<Jobs>().worker(None),
    };
    app.insert_resource(database)
        .add_intent::<DatabaseCommand>()
        .add_to_frame(
            Step::React,
            (
                handle_commands,
                keep_own_games,
                finish_task,
                start_task,
                show_game,
            ),
        );
}

#[derive(Resource)]
pub struct GameDatabase {
    /// What the explorer and the list count.
    pub filter: Filter,
    /// Of the import that is under way.
    pub progress: Option<Counts>,
    /// How far the upgrade of an earlier release's file has come, while that is under way.
    pub upgraded: Option<f32>,
    pub imported: Option<Imported>,
    /// As they were last listed.
    pub past_imports: Vec<PastImport>,
    /// Set in each frame by whatever shows games.
    pub(super) is_in_use: bool,
    /// Whether a task has opened the file. An upgrade takes long, and closing the window would
    /// wait for it if a lookup did that.
    pub(super) is_ready: bool,
    home: Home,
    /// Changes whenever the games may have.
    pub(super) version: u64,
    task: Option<Job<Outcome<Done>, TaskProgress>>,
    waiting: VecDeque<DatabaseCommand>,
    opening: Option<Job<Outcome<(Load, Option<String>)>>>,
    reader: Worker<Option<Database>>,
    /// For the table's list, which may take a second. Its rows and games come meanwhile.
    lister: Worker<Option<Database>>,
}

impl GameDatabase {
    /// Whether a task is under way, or waits.
    pub fn is_working(&self) -> bool {
        self.task.is_some() || !self.waiting.is_empty()
    }

    pub(super) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database, &JobContext) -> Outcome<T> + Send + 'static,
    ) -> Job<Outcome<T>> {
        self.start_on(&self.reader, work)
    }

    pub(super) fn list(&self, scope: Scope, order: Order) -> Job<Outcome<Listing>, Listing> {
        self.start_on(&self.lister, move |database, context| {
            match context.stop.load(Ordering::Relaxed) {
                true => Ok(Listing::default()),
                false => database.list(
                    (&scope.filter, scope.at.as_ref()),
                    order,
                    &context.stop,
                    &mut |part| context.report(part),
                ),
            }
        })
    }

    fn start_on<T: Send + 'static, P: Send + 'static>(
        &self,
        worker: &Worker<Option<Database>>,
        work: impl FnOnce(&mut Database, &JobContext<P>) -> Outcome<T> + Send + 'static,
    ) -> Job<Outcome<T>, P> {
        let location = file_in(&self.home);
        worker.start_reporting(move |database, context| match database {
            Some(open) => work(open, context),
            closed => work(closed.insert(Database::open(location)?), context),
        })
    }

    pub(super) fn problem(&self, error: &StudyError) -> Phrase {
        let path = file_in(&self.home).path.display().to_string();
        phrase!("problem-database", path, cause = study_fault(error))
    }
}

/// A list of games that is kept up to date.
#[derive(Default)]
pub(super) struct Lookup {
    /// The scope, the length of the list, and the database's version.
    asked: Option<(Scope, usize, u64)>,
    job: Option<Job<Outcome<Found>>>,
    /// `None` until it is known for this position.
    pub found: Option<Found>,
}

impl Lookup {
    pub fn follow(
        &mut self,
        database: &mut GameDatabase,
        at: Option<&Position>,
        most: usize,
        notices: &mut Notices,
    ) {
        database.is_in_use = true;
        let scope = Scope {
            filter: database.filter.clone(),
            at: at.cloned(),
        };
        let question = Some((scope.clone(), most, database.version));
        if self.asked != question && database.is_ready {
            let old = std::mem::replace(&mut self.asked, question);
            self.found
                .take_if(|_| old.is_none_or(|(old, ..)| old.at != scope.at));
            self.job = Some(database.read(move |database, context| {
                // A later question has taken its place.
                match context.stop.load(Ordering::Relaxed) {
                    true => Ok(Found::default()),
                    false => database.find(&scope.filter, scope.at.as_ref(), most),
                }
            }));
        }
        if let Some(Ok(found)) = Job::finish(&mut self.job) {
            if let Err(error) = &found {
                notices.report(database.problem(error));
            }
            self.found = Some(found.unwrap_or_default());
        }
    }
}

fn handle_commands(
    mut commands: MessageReader<DatabaseCommand>,
    mut database: ResMut<GameDatabase>,
) {
    for command in commands.read().cloned() {
        match command {
            DatabaseCommand::Stop => database.task.iter().for_each(Job::hurry),
            DatabaseCommand::Open(id, at) => {
                let load = move |database: &mut Database, _: &JobContext| {
                    // At a position it is turned to fit, which the library's game must not be.
                    let own = database.own_id(id)?.filter(|_| at.is_none());
                    Ok((load(database.record(id)?, at), own))
                };
                database.opening = Some(database.read(load));
            }
            task => {
                if matches!(task, DatabaseCommand::Import(_)) {
                    (database.progress, database.imported) = (Some(Counts::default()), None);
                }
                database.waiting.push_back(task);
            }
        }
    }
}

fn load(mut record: Record, at: Option<Position>) -> Load {
    let found = at.as_ref().and_then(|at| {
        let find = |is_shifted| Sought::new(at, is_shifted).find_in(&record);
        find(false).or_else(|| find(true))
    });
    found
        .into_iter()
        .for_each(|(_, turn)| record.transform(turn));
    let mut load = match at {
        Some(_) => Load::of_passing(record, ShowExplorer),
        None => Load::of_passing(record, UseTool(None)),
    };
    if let Some((node, _)) = found {
        load.session.game.go_to(node);
    }
    load
}

fn show_game(
    session: Res<Session>,
    library: Res<Library>,
    screen: Res<State<Screen>>,
    mut database: ResMut<GameDatabase>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
    mut stored: MessageWriter<LibraryCommand>,
) {
    match Job::finish(&mut database.opening) {
        Some(Ok(Ok((mut load, own)))) => {
            load.session.came_from = Some(Screen::Database).filter(|it| *screen == *it);
            let mut ids = library.games.iter().map(|(id, _)| id);
            if let Some(id) = ids.find(|id| Some(id.as_str()) == own.as_deref()) {
                stored.write(LibraryCommand::Open(id.clone()));
                return;
            }
            // The moves that led to the position are not lost by opening a game that has it.
            let [old, new] = [&*session, &load.session].map(|s| Hashes::of(&s.game.viewed()).key());
            let load = GameCommand::Load(Box::new(load));
            game.write(
                match old == new && session.is_passing && session.has_only_edited_way_here() {
                    true => GameCommand::Discarding(Box::new(load)),
                    false => load,
                },
            );
        }
        Some(Ok(Err(error))) => notices.report(database.problem(&error)),
        _ => {}
    }
}

/// The library is compared with the database whenever that comes into use, and not after every move.
fn keep_own_games(
    library: Res<Library>,
    mut was_in_use: Local<bool>,
    mut database: ResMut<GameDatabase>,
) {
    let is_in_use = std::mem::take(&mut database.is_in_use);
    let is_due = !std::mem::replace(&mut *was_in_use, is_in_use) || library.is_changed();
    if is_in_use && is_due && !database.waiting.contains(&DatabaseCommand::KeepOwn) {
        database.waiting.push_back(DatabaseCommand::KeepOwn);
    }
}

fn start_task(jobs: Res<Jobs>, memory: Res<AnalysisMemory>, mut database: ResMut<GameDatabase>) {
    if database.task.is_some() || database.waiting.is_empty() {
        return;
    }
    let (home, memory) = (database.home.clone(), memory.clone());
    let command = database
        .is_ready
        .then(|| database.waiting.pop_front())
        .flatten();
    database.task = Some(jobs.start(move |context| match command {
        Some(command) => carry_out(command, &home, &memory, context),
        None => {
            // The task that waits meets the same fault, and reports it.
            let report = &mut |share| context.report(TaskProgress::Upgrade(share));
            let _ = Database::open_with_progress(file_in(&home), report);
            Ok(Done::Opened)
        }
    }));
}

fn finish_task(
    mut database: ResMut<GameDatabase>,
    mut recall: ResMut<Recall>,
    mut notices: ResMut<Notices>,
) {
    match Job::latest(&mut database.task) {
        Some(TaskProgress::Import(counts)) => database.progress = Some(counts),
        Some(TaskProgress::Upgrade(share)) => database.upgraded = Some(share),
        None => {}
    }
    let Some(finished) = Job::finish(&mut database.task) else {
        return;
    };
    let is_import = |task: &DatabaseCommand| matches!(task, DatabaseCommand::Import(_));
    database.progress = database.waiting.iter().any(is_import).then(Counts::default);
    (database.is_ready, database.upgraded) = (true, None);
    match finished {
        Ok(Ok(Done::Opened)) => {}
        Ok(Ok(Done::Listed(imports))) => database.past_imports = imports,
        Ok(Ok(Done::Imported(imported))) => {
            database.version += 1;
            (database.imported, recall.is_stale) = (Some(imported), true);
        }
        Ok(Ok(Done::Other(remark, has_changed))) => {
            database.version += u64::from(has_changed);
            recall.is_stale |= has_changed;
            remark
                .into_iter()
                .for_each(|remark| notices.set_remark(remark));
        }
        Ok(Ok(Done::NotWritten(problem))) => notices.report(problem),
        Ok(Err(error)) => {
            database.version += 1;
            notices.report(database.problem(&error));
        }
        Err(_) => {}
    }
}
