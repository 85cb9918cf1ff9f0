//! Background jobs.

use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;

use gomoku::base::{Job, JobFailed, Jobs};

use crate::rig::{PATIENCE, Rig, wait_for};

fn outcome<T>(job: Job<T>) -> Result<T, JobFailed> {
    let (mut job, mut outcome) = (Some(job), None);
    wait_for(|| {
        outcome = Job::finish(&mut job);
        outcome.is_some()
    });
    outcome.unwrap()
}

#[test]
fn a_job_that_panics_ends_in_a_notice_and_leaves_nothing_busy() {
    let mut rig = Rig::new("--play human");
    let job: Job<()> = rig.get::<Jobs>().start(|_| panic!("out of stones"));
    assert!(rig.get::<Jobs>().is_busy());
    assert_eq!(outcome(job), Err(JobFailed));
    rig.click("a1");
    assert!(
        rig.problems().contains("out of stones"),
        "{}",
        rig.problems()
    );
    assert_eq!(rig.moves(), "a1");
}

#[test]
fn a_worker_keeps_its_order_and_outlives_a_panic() {
    let rig = Rig::new("");
    let worker = rig.get::<Jobs>().worker(Vec::new());
    worker.start(|done, _| done.push(1));
    let failing: Job<()> = worker.start(|_, _| panic!("no"));
    worker.start(|done, _| done.push(2));
    assert_eq!(
        outcome(worker.start(|done, _| done.clone())),
        Ok(vec![1, 2])
    );
    assert_eq!(outcome(failing), Err(JobFailed));
}

#[test]
fn dropping_a_job_stops_its_work() {
    let (rig, (stopped, told)) = (Rig::new(""), channel());
    let job: Job<_> = rig.get::<Jobs>().start(move |context| {
        wait_for(|| context.stop.load(Ordering::Relaxed));
        stopped.send(())
    });
    assert!(told.try_recv().is_err());
    drop(job);
    told.recv_timeout(PATIENCE).unwrap();
}
