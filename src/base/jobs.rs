//! Work on other threads. Every job can be cancelled, wakes the window, and ends in a notice if it
//! panics.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::{AddToFrame, Notices, Step, Waker};

pub(super) fn plugin(app: &mut App) {
    let (panics, reported) = channel();
    let jobs = Jobs {
        waker: app.world().resource::<Waker>().clone(),
        panics,
        awaited: Arc::new(()),
    };
    app.insert_resource(jobs)
        .insert_resource(Panics(SyncCell::new(reported)))
        .add_to_frame(Step::React, report_panics);
}

/// The threads that a search may use. One core is left for the window.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from) - 1
}

/// Starts jobs.
#[derive(Resource, Clone)]
pub struct Jobs {
    waker: Waker,
    panics: Sender<String>,
    /// Each job that somebody waits for holds a weak reference to this.
    awaited: Arc<()>,
}

#[derive(Resource)]
struct Panics(SyncCell<Receiver<String>>);

/// Work that ends in a `T`, and may tell its progress as `P`s. Dropping it cancels it.
pub struct Job<T, P = ()> {
    stop: Arc<AtomicBool>,
    progress: SyncCell<Receiver<P>>,
    outcome: SyncCell<Receiver<Result<T, JobFailed>>>,
    awaited: Option<Weak<()>>,
}

/// The job panicked, and the player has been told.
#[derive(Debug, PartialEq, Eq)]
pub struct JobFailed;

/// What a job's work is given.
pub struct JobContext<P = ()> {
    /// Set once the job is cancelled or hurried.
    pub stop: Arc<AtomicBool>,
    progress: Sender<P>,
    waker: Waker,
}

impl<P> JobContext<P> {
    pub fn report(&self, progress: P) {
        if self.progress.send(progress).is_ok() {
            self.waker.now();
        }
    }
}

type Task<S> = Box<dyn FnOnce(&mut S) + Send>;

impl Jobs {
    /// Starts a job on a thread of its own.
    pub fn start<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&JobContext<P>) -> T + Send + 'static,
    ) -> Job<T, P> {
        let (job, task) = self.prepare(|(), context| work(context));
        std::thread::spawn(move || task(&mut ()));
        job
    }

    /// A thread that does jobs in the order given, with a state that only they touch.
    pub fn worker<S: Send + 'static>(&self, mut state: S) -> Worker<S> {
        let (tasks, waiting) = channel::<Task<S>>();
        let thread = std::thread::spawn(move || waiting.iter().for_each(|task| task(&mut state)));
        Worker {
            jobs: self.clone(),
            running: Some((tasks, thread)),
        }
    }

    /// Whether a result is still to be taken that somebody waits for.
    pub fn is_busy(&self) -> bool {
        Arc::weak_count(&self.awaited) > 0
    }

    fn prepare<S, T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S, &JobContext<P>) -> T + Send + 'static,
    ) -> (Job<T, P>, Task<S>) {
        let ((reports, progress), (finish, outcome)) = (channel(), channel());
        let context = JobContext {
            stop: Arc::default(),
            progress: reports,
            waker: self.waker.clone(),
        };
        let job = Job {
            stop: context.stop.clone(),
            progress: SyncCell::new(progress),
            outcome: SyncCell::new(outcome),
            awaited: Some(Arc::downgrade(&self.awaited)),
        };
        let panics = self.panics.clone();
        let task = move |state: &mut S| {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(state, &context)));
            let outcome = outcome.map_err(|panic| {
                let text = panic.downcast_ref::<&str>().copied();
                let text = text.or(panic.downcast_ref::<String>().map(String::as_str));
                let _ = panics.send(text.unwrap_or_default().to_owned());
                JobFailed
            });
            let _ = finish.send(outcome);
            context.waker.now();
        };
        (job, Box::new(task))
    }
}

impl<T, P> Job<T, P> {
    /// For a job that may go on for as long as it is let.
    pub fn open_ended(mut self) -> Self {
        self.awaited = None;
        self
    }

    /// Asks for the best answer so far.
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// What has been reported since this was last called.
    pub fn progress(&mut self) -> impl Iterator<Item = P> {
        self.progress.get().try_iter()
    }

    /// The last of that, if there is a job.
    pub fn latest(job: &mut Option<Self>) -> Option<P> {
        job.as_mut()?.progress().last()
    }

    /// The outcome, once there is one. The job is gone with it.
    pub fn finish(job: &mut Option<Self>) -> Option<Result<T, JobFailed>> {
        let outcome = job.as_mut()?.outcome.get().try_recv().ok()?;
        *job = None;
        Some(outcome)
    }

    /// [`latest`](Self::latest) and [`finish`](Self::finish) at once, so that no last report is missed.
    pub fn finish_or_latest(job: &mut Option<Self>) -> (Option<P>, Option<Result<T, JobFailed>>) {
        let outcome = job
            .as_mut()
            .and_then(|job| job.outcome.get().try_recv().ok());
        let latest = Self::latest(job);
        job.take_if(|_| outcome.is_some());
        (latest, outcome)
    }

    /// The same for the oldest of a worker's jobs, so that outcomes are seen in order.
    pub fn finish_first(jobs: &mut VecDeque<Self>) -> Option<Result<T, JobFailed>> {
        let outcome = jobs.front_mut()?.outcome.get().try_recv().ok()?;
        jobs.pop_front();
        Some(outcome)
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.hurry();
    }
}

pub struct Worker<S> {
    jobs: Jobs,
    running: Option<(Sender<Task<S>>, JoinHandle<()>)>,
}

impl<S> Worker<S> {
    /// Starts a job after all earlier ones. It runs even if it is cancelled, so a save is not lost.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S, &JobContext) -> T + Send + 'static,
    ) -> Job<T> {
        self.start_reporting(work)
    }

    /// The same for a job that tells its progress.
    pub fn start_reporting<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S, &JobContext<P>) -> T + Send + 'static,
    ) -> Job<T, P> {
        let (job, task) = self.jobs.prepare(work);
        if let Some((tasks, _)) = &self.running {
            let _ = tasks.send(task);
        }
        job
    }
}

/// Waits for the thread, so that closing the window loses no save and leaves no engine running.
impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.running.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}

fn report_panics(mut panics: ResMut<Panics>, mut notices: ResMut<Notices>) {
    for cause in panics.0.get().try_iter() {
        notices.report(phrase!("problem-job", cause));
    }
}
