//! The harness's side of the protocol: one worker process.
//!
//! A worker leads its own process group, which is stopped between requests. Idle threads that spin
//! therefore take nothing from the next contestant.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use cortexbench_core::Arrays;
use cortexbench_results::TOTAL;
use ndarray::ArrayD;
use rustix::process::{Pid, Signal, kill_process_group};
use serde::de::DeserializeOwned;

use crate::Launch;
use crate::protocol::{Failed, Load, Loaded, REPLY_PREFIX, Request, Sample, Saved, is_plain_name};

/// Added to the limit for requests that are not calls: starting, reading and writing.
const GRACE: Duration = Duration::from_secs(5);
/// How often a wait looks for an interruption. Each look briefly takes a core.
const POLL: Duration = Duration::from_millis(200);
const THREAD_VARIABLES: [&str; 6] = [
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "RAYON_NUM_THREADS",
    "POCL_MAX_PTHREAD_COUNT",
    "POCL_CPU_MAX_CU_COUNT",
];

/// Why a request got no proper reply.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Crashed(String),
    #[error("it gave no reply in {} s", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("{0}")]
    Unavailable(String),
    #[error("it does not offer this workload")]
    Declined,
    /// The user stopped the run. The worker is not to blame.
    #[error("interrupted")]
    Interrupted,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Crashed(error.to_string())
    }
}

pub(crate) struct Worker<'a> {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
    stderr: File,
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
        let (program, arguments, environment) = match launch {
            Launch::Command { program, arguments, environment } => {
                (program, arguments, environment)
            }
            Launch::Unavailable(reason) => return Err(Fault::Unavailable(reason.clone())),
        };
        let stderr = tempfile::tempfile()?;
        let mut child = Command::new(program)
            .args(arguments)
            .envs(THREAD_VARIABLES.map(|name| (name, load.threads.to_string())))
            .envs(environment.variables())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr.try_clone()?)
            .spawn()
            .map_err(|error| {
                Fault::Crashed(format!("cannot start {}: {error}", program.display()))
            })?;
        let requests = child.stdin.take().expect("it is piped");
        let stdout = child.stdout.take().expect("it is piped");
        let (sender, replies) = mpsc::sync_channel(1);
        thread::spawn(move || forward_replies(stdout, &sender));

        let mut worker = Self { child, requests, replies, stderr, timeout, interrupted };
        match worker.ask(&Request::Load(load), GRACE)? {
            Loaded { unavailable: Some(reason), .. } => Err(Fault::Unavailable(reason)),
            Loaded { declined: true, .. } => Err(Fault::Declined),
            loaded => Ok((worker, loaded)),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Calls the solver at least once, and for at least so long.
    pub(crate) fn run(&mut self, at_least: Duration) -> Result<Sample, Fault> {
        let start = Instant::now();
        let sample: Sample =
            self.ask(&Request::Run { min_seconds: at_least.as_secs_f64() }, at_least)?;
        // Clocks differ a little between processes, and some tick coarsely.
        let possible = 0.0..=start.elapsed().as_secs_f64() * 1.01 + 0.001;
        let mut times = sample.stages.values().chain(std::iter::once(&sample.seconds));
        if sample.calls == 0 || sample.seconds == 0.0 || !times.all(|time| possible.contains(time))
        {
            return Err(Fault::Crashed(format!("it reported an impossible time: {sample:?}")));
        }
        match sample.stages.keys().find(|name| !is_plain_name(name) || *name == TOTAL) {
            Some(name) => Err(Fault::Crashed(format!("{name:?} cannot name a stage"))),
            None => Ok(sample),
        }
    }

    /// The answer of the last call.
    pub(crate) fn answer(&mut self) -> Result<Arrays, Fault> {
        let folder = tempfile::tempdir()?;
        let Saved { shapes } =
            self.ask(&Request::Save { folder: folder.path().to_owned() }, GRACE)?;
        let read = |(name, shape): (String, Vec<usize>)| {
            let fault =
                || Fault::Crashed(format!("it saved no {name:?} of f64 in the shape {shape:?}"));
            let file = is_plain_name(&name).then(|| fs::read(folder.path().join(&name)).ok());
            let values = bytemuck::pod_collect_to_vec(&file.flatten().ok_or_else(fault)?);
            let array = ArrayD::from_shape_vec(shape.clone(), values).map_err(|_| fault())?;
            Ok((name, array))
        };
        shapes.into_iter().map(read).collect()
    }

    fn ask<R: DeserializeOwned>(&mut self, request: &Request, extra: Duration) -> Result<R, Fault> {
        let line = serde_json::to_string(request).map_err(io::Error::from)? + "\n";
        self.signal(Signal::CONT);
        // If the worker is gone, the missing reply says how it ended.
        self.requests.write_all(line.as_bytes()).ok();
        let reply = self.await_reply(self.timeout.saturating_add(extra))?;
        self.signal(Signal::STOP);

        if let Ok(Failed { error }) = serde_json::from_str(&reply) {
            return Err(Fault::Crashed(error));
        }
        serde_json::from_str(&reply)
            .map_err(|error| Fault::Crashed(format!("its reply breaks the protocol: {error}")))
    }

    fn await_reply(&mut self, limit: Duration) -> Result<String, Fault> {
        let start = Instant::now();
        while !self.interrupted.load(Ordering::Relaxed) {
            match self.replies.recv_timeout(POLL.min(limit.saturating_sub(start.elapsed()))) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_death()),
                Err(RecvTimeoutError::Timeout) if start.elapsed() >= limit => {
                    return Err(Fault::Timeout(self.timeout));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Interrupted)
    }

    fn cause_of_death(&mut self) -> Fault {
        // A process closes its output a moment before it has an exit status.
        thread::sleep(Duration::from_millis(50));
        self.signal(Signal::KILL);
        let status =
            self.child.wait().map_or_else(|error| error.to_string(), |end| end.to_string());
        let mut tail = [0; 400];
        let length = self.stderr.metadata().map_or(0, |file| file.len());
        let read = self.stderr.read_at(&mut tail, length.saturating_sub(400)).unwrap_or(0);
        Fault::Crashed(match String::from_utf8_lossy(&tail[..read]).trim() {
            "" => format!("it ended without a reply ({status})"),
            last_words => format!("it ended without a reply ({status}): {last_words}"),
        })
    }

    fn signal(&self, signal: Signal) {
        // It fails only if the whole group has ended.
        kill_process_group(Pid::from_child(&self.child), signal).ok();
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        self.child.wait().ok();
    }
}

fn forward_replies(stdout: ChildStdout, replies: &SyncSender<String>) {
    const LONGEST_LINE: u64 = 1 << 20;
    let mut stdout = BufReader::new(stdout);
    let mut line = Vec::new();
    while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
    {
        // A stray print with no line end may stand before the prefix.
        if let Some((_, reply)) = String::from_utf8_lossy(&line).split_once(REPLY_PREFIX)
            && reply.trim_start().starts_with('{')
            && replies.send(reply.to_owned()).is_err()
        {
            return;
        }
        line.clear();
    }
}
