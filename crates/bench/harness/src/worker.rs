//! The harness's side of the protocol: requests to one worker, and its replies.

use std::io::{ErrorKind, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{fs, io};

use cortexbench_core::Arrays;
use cortexbench_results::TOTAL;
use ndarray::ArrayD;
use serde::de::DeserializeOwned;

use crate::Launch;
use crate::process::Process;
use crate::protocol::{Failed, Load, Loaded, Observe, Request, Sample, Saved, is_plain_name};

/// This time is added to the limit for requests that are not calls: starting, reading and writing.
const GRACE: Duration = Duration::from_secs(5);
/// After an interruption, a call may still take this long, so that its answer can be checked.
const LAST_CALL: Duration = Duration::from_secs(1);
/// How often a wait looks for an interruption. Each look briefly takes a core.
const POLL: Duration = Duration::from_millis(200);
const THREAD_VARIABLES: [&str; 8] = [
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "RAYON_NUM_THREADS",
    "POCL_MAX_PTHREAD_COUNT",
    "POCL_CPU_MAX_CU_COUNT",
];

/// Why a request got no proper reply.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It ended, gave an error or broke the protocol.
    #[error("{0}")]
    Crashed(String),
    /// It took longer than this.
    #[error("it gave no reply in {} s", .0.as_secs_f64())]
    Timeout(Duration),
    /// The machine lacks something that it needs.
    #[error("{0}")]
    Unavailable(String),
    /// Its times cannot be true.
    #[error("{0}")]
    Implausible(String),
    /// It does not offer the workload, which is no fault.
    #[error("it does not offer this workload")]
    Declined,
    /// There is no room for the files that pass between the harness and the worker.
    #[error("the temporary folder {} is full; make room, or name another in TMPDIR", std::env::temp_dir().display())]
    FullDisk,
    /// The user stopped the run. The worker is not to blame.
    #[error("interrupted")]
    Interrupted,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::FullDisk,
            _ => Self::Crashed(error.to_string()),
        }
    }
}

/// A worker may meet a full disk in any way, so the harness tries a file of its own before it blames one.
fn crash(cause: String) -> Fault {
    let trial = tempfile::tempfile().and_then(|mut file| file.write_all(&[0; 1 << 14]));
    match trial.map_err(Fault::from) {
        Err(Fault::FullDisk) => Fault::FullDisk,
        _ => Fault::Crashed(cause),
    }
}

pub(crate) struct Worker<'a> {
    process: Process,
    timeout: Duration,
    interrupted: &'a AtomicBool,
}

impl<'a> Worker<'a> {
    pub(crate) fn start(
        launch: &Launch,
        load: Load,
        timeout: Duration,
        interrupted: &'a AtomicBool,
    ) -> Result<(Self, Loaded), Fault> {
        Self::spawn(launch, load.threads, timeout, interrupted)?.load(load)
    }

    /// Our own workers die with the thread that spawned them, so that thread must last.
    pub(crate) fn spawn(
        launch: &Launch,
        threads: usize,
        timeout: Duration,
        interrupted: &'a AtomicBool,
    ) -> Result<Self, Fault> {
        let (program, arguments, environment) = match launch {
            Launch::Command { program, arguments, environment } => {
                (program, arguments, environment)
            }
            Launch::Unavailable(reason) => return Err(Fault::Unavailable(reason.clone())),
        };
        let mut command = Command::new(program);
        command
            .args(arguments)
            .envs(THREAD_VARIABLES.map(|name| (name, threads.to_string())))
            .envs(crate::heap::THRESHOLDS)
            .envs(environment.variables());
        let process = Process::spawn(&mut command)
            .map_err(|error| crash(format!("cannot start {}: {error}", program.display())))?;
        Ok(Self { process, timeout, interrupted })
    }

    pub(crate) fn load(mut self, load: Load) -> Result<(Self, Loaded), Fault> {
        match self.ask(&Request::Load(load.into()), GRACE)? {
            Loaded { unavailable: Some(reason), .. } => Err(Fault::Unavailable(reason)),
            Loaded { declined: true, .. } => Err(Fault::Declined),
            loaded => Ok((self, loaded)),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.id()
    }

    /// Calls the solver at least once, and for at least so long.
    pub(crate) fn run(&mut self, at_least: Duration) -> Result<Sample, Fault> {
        self.run_observed(at_least, None)
    }

    pub(crate) fn run_observed(
        &mut self,
        at_least: Duration,
        observe: Option<Observe>,
    ) -> Result<Sample, Fault> {
        let (start, min_seconds) = (Instant::now(), at_least.as_secs_f64());
        let reply = self.ask(&Request::Run { min_seconds, observe }, at_least)?;
        let sample = Sample { wall_seconds: start.elapsed().as_secs_f64(), ..reply };
        if sample.calls == 0 || sample.times().any(|time| time < 0.0) {
            return Err(Fault::Crashed("it reported no calls, or a negative time".to_owned()));
        }
        let marked = sample.marks.iter().flatten().filter(|name| !name.is_empty());
        if let Some(name) =
            sample.stages.keys().chain(marked).find(|name| !is_plain_name(name) || *name == TOTAL)
        {
            return Err(Fault::Crashed(format!("{name:?} cannot name a stage")));
        }
        sample.ensure_within_wall_clock().map_err(Fault::Implausible)?;
        Ok(sample)
    }

    /// The answer of the last call.
    pub(crate) fn answer(&mut self) -> Result<Arrays, Fault> {
        let folder = tempfile::tempdir()?;
        let Saved { shapes } =
            self.ask(&Request::Save { folder: folder.path().to_owned() }, GRACE)?;
        let read = |(name, shape): (String, Vec<usize>)| {
            let fault = || crash(format!("it saved no {name:?} of f64 in the shape {shape:?}"));
            let file = is_plain_name(&name).then(|| fs::read(folder.path().join(&name)).ok());
            let values = bytemuck::pod_collect_to_vec(&file.flatten().ok_or_else(fault)?);
            let array =
                ArrayD::<f64>::from_shape_vec(shape.clone(), values).map_err(|_| fault())?;
            Ok((name, array.into()))
        };
        shapes.into_iter().map(read).collect()
    }

    /// After an interruption, only an answer can still be asked for.
    fn ask<R: DeserializeOwned>(&mut self, request: &Request, extra: Duration) -> Result<R, Fault> {
        let is_save = matches!(request, Request::Save { .. });
        if self.process.is_busy() || (self.is_interrupted() && !is_save) {
            return Err(Fault::Interrupted);
        }
        self.process.send(&serde_json::to_string(request).map_err(io::Error::from)?);
        let after_interruption = if is_save { GRACE } else { LAST_CALL };
        let reply = self.await_reply(self.timeout.saturating_add(extra), after_interruption)?;

        if let Ok(Failed { error }) = serde_json::from_str(&reply) {
            return Err(crash(error));
        }
        serde_json::from_str(&reply)
            .map_err(|error| Fault::Crashed(format!("its reply breaks the protocol: {error}")))
    }

    fn await_reply(
        &mut self,
        limit: Duration,
        after_interruption: Duration,
    ) -> Result<String, Fault> {
        let start = Instant::now();
        while !self.is_interrupted() {
            match self.process.receive(POLL.min(limit.saturating_sub(start.elapsed()))) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(crash(self.process.cause_of_death()));
                }
                Err(RecvTimeoutError::Timeout) if start.elapsed() >= limit => {
                    return Err(Fault::Timeout(self.timeout));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        self.process.receive(after_interruption).map_err(|_| Fault::Interrupted)
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}
