//! Numbered jobs on several threads, under a progress bar.

use std::num::NonZero;

use anyhow::Result;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

#[derive(clap::Args)]
pub struct Jobs {
    /// Games played at once.
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Runs with different seeds play different games.
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

impl Jobs {
    pub fn threads(&self) -> NonZero<usize> {
        NonZero::new(self.threads).unwrap_or(NonZero::<usize>::MIN)
    }

    /// The random numbers of one job, which are the same on whichever thread it runs.
    pub fn rng(&self, index: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | index)
    }

    /// Runs `count` jobs, each with its number and its own random numbers. An error ends them all.
    pub fn run(
        &self,
        count: u64,
        job: impl Fn(u64, &mut Xoshiro256PlusPlus) -> Result<()> + Sync,
    ) -> Result<()> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads().get());
        let bar = ProgressBar::new(count);
        let run_one = |index| job(index, &mut self.rng(index)).map(|()| bar.inc(1));
        pool.build()?
            .install(|| (0..count).par_bridge().try_for_each(run_one))
    }
}
