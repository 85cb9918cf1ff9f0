//! Numbered jobs on several threads, under a progress bar.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

#[derive(clap::Args)]
pub struct Jobs {
    /// Games played at once.
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Runs with different seeds play different games.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Jobs {
    /// Runs `count` jobs, each with random numbers of its own. The first error ends them all.
    pub fn run(
        &self,
        count: u64,
        job: impl Fn(&mut Xoshiro256PlusPlus) -> Result<()> + Sync,
    ) -> Result<()> {
        let (next, bar) = (AtomicU64::new(0), ProgressBar::new(count));
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                return Ok(());
            }
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | index);
            job(&mut rng).inspect_err(|_| next.store(count, Relaxed))?;
            bar.inc(1);
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.max(1))
                .map(|_| scope.spawn(work))
                .collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("a job panicked"))
        })
    }
}
