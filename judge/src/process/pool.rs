//! Workers that run programs side by side.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::gate::Gate;
use super::scratch::{Folder, Workspace};
use super::{Confinement, Finished, Launch, system};
use crate::base::error::Result;
use crate::base::interrupt;
use crate::base::units::ByteSize;

/// Assumed when the system does not say how much memory is free.
const FALLBACK_MEMORY: ByteSize = ByteSize::megabytes(2048);
const MOST_DEFAULT_JOBS: usize = 8;

struct Shared {
    gate: Gate,
    workspace: Workspace,
    sandboxed: bool,
}

pub struct Pool {
    workers: Vec<Worker>,
}

impl Pool {
    pub fn new(jobs: Option<usize>, workspace: Workspace, sandboxed: bool) -> Pool {
        let free = system::free_memory().unwrap_or(FALLBACK_MEMORY);
        let shared = Arc::new(Shared { gate: Gate::new(ByteSize(free.0 / 5 * 4)), workspace, sandboxed });
        let workers = (0..jobs.unwrap_or_else(default_jobs).max(1)).map(|_| Worker {
            runner: system::Runner::default(),
            scratch: None,
            shared: Arc::clone(&shared),
        });
        Pool { workers: workers.collect() }
    }

    /// The worker for things that are done one at a time.
    pub fn first(&mut self) -> &mut Worker {
        &mut self.workers[0]
    }

    /// Calls `task` with each index below `count`, started in order. The first error ends it.
    pub fn for_each(
        &mut self,
        count: usize,
        task: &(dyn Fn(&mut Worker, usize) -> Result<()> + Sync),
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let outcome = Mutex::new(Ok(()));
        let work = |worker: &mut Worker| {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= count {
                    return;
                }
                if let Err(error) = interrupt::check().and_then(|()| task(worker, index)) {
                    next.store(count, Ordering::Relaxed);
                    *outcome.lock().unwrap_or_else(PoisonError::into_inner) = Err(error);
                }
            }
        };
        std::thread::scope(|scope| {
            for worker in self.workers.iter_mut().take(count) {
                scope.spawn(|| work(worker));
            }
        });
        interrupt::check()?;
        outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// [`Pool::for_each`] over `items`, with the results in the same order.
    pub fn map<T: Sync, R: Send>(
        &mut self,
        items: &[T],
        task: &(dyn Fn(&mut Worker, &T) -> Result<R> + Sync),
    ) -> Result<Vec<R>> {
        let results: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::new(None)).collect();
        self.for_each(items.len(), &|worker, index| {
            let result = task(worker, &items[index])?;
            *results[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            Ok(())
        })?;
        Ok(results.into_iter().filter_map(|slot| slot.into_inner().ok().flatten()).collect())
    }
}

/// One job per physical core: two programs on one core slow each other's CPU time.
fn default_jobs() -> usize {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    system::physical_cores().unwrap_or(threads).min(threads).min(MOST_DEFAULT_JOBS)
}

pub struct Worker {
    // Fields drop in order: programs end before their folders go.
    runner: system::Runner,
    scratch: Option<Folder>,
    shared: Arc<Shared>,
}

impl Worker {
    pub fn workspace(&self) -> &Workspace {
        &self.shared.workspace
    }

    /// An empty folder for the next run. One that the last run left untouched serves again.
    pub fn scratch(&mut self) -> Result<PathBuf> {
        let folder = match self.scratch.take().filter(Folder::is_empty) {
            Some(folder) => folder,
            None => self.shared.workspace.folder()?,
        };
        Ok(self.scratch.insert(folder).path().to_owned())
    }

    pub fn run(&mut self, launch: Launch, stdin: &[u8]) -> Result<Finished> {
        // The input is held twice; the output once, and once more as the expected one.
        let limits = launch.limits;
        let need = limits.memory.0 + 2 * (stdin.len() as u64 + limits.stdout.0);
        self.run_with(ByteSize(need), launch, stdin)
    }

    /// Waits for the other workers' runs to end, and holds new ones back.
    pub fn run_alone(&mut self, launch: Launch, stdin: &[u8]) -> Result<Finished> {
        self.run_with(ByteSize(u64::MAX), launch, stdin)
    }

    fn run_with(&mut self, need: ByteSize, mut launch: Launch, stdin: &[u8]) -> Result<Finished> {
        if !self.shared.sandboxed {
            launch.confinement = Confinement::Off;
        }
        let _pass = self.shared.gate.enter(need);
        interrupt::check()?;
        let finished = self.runner.run(&launch, stdin, self.shared.workspace.path());
        interrupt::check()?;
        finished.map_err(|cause| super::start_failure(&launch, &cause).into())
    }
}
