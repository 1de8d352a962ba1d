//! A worker's process and its pipes.
//!
//! It leads its own process group, which is stopped between requests. Idle threads that spin
//! therefore take nothing from the next contestant.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::protocol::REPLY_PREFIX;

/// The time to exit once its input has closed, in which a profiler can write its file.
const EXIT_TIME: Duration = Duration::from_secs(5);
/// The time to exit for a worker that is stuck in a request, and is unlikely to notice its input
/// close.
const BUSY_EXIT_TIME: Duration = Duration::from_millis(200);

pub(crate) struct Process {
    child: Child,
    replies: Receiver<String>,
    stderr: File,
    is_busy: bool,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        let stderr = tempfile::tempfile()?;
        let mut child = command
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr.try_clone()?)
            .spawn()?;
        let stdout = child.stdout.take().expect("it is piped");
        let (sender, replies) = mpsc::sync_channel(1);
        let process = Self { child, replies, stderr, is_busy: false };
        thread::Builder::new().spawn(move || forward_replies(stdout, &sender))?;
        Ok(process)
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Whether the last request has had no reply.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Wakes the process and gives it a line. If it is gone, the missing reply shows that.
    pub(crate) fn send(&mut self, line: &str) {
        self.signal(Signal::CONT);
        self.is_busy = true;
        if let Some(requests) = &mut self.child.stdin {
            requests.write_all(format!("{line}\n").as_bytes()).ok();
        }
    }

    /// Waits for the reply, and then stops the process.
    pub(crate) fn receive(&mut self, limit: Duration) -> Result<String, RecvTimeoutError> {
        let reply = self.replies.recv_timeout(limit)?;
        self.signal(Signal::STOP);
        self.is_busy = false;
        Ok(reply)
    }

    /// How a process ended that closed its output, with the end of its standard error.
    pub(crate) fn cause_of_death(&mut self) -> String {
        self.end();
        let status =
            self.child.wait().map_or_else(|error| error.to_string(), |end| end.to_string());
        let mut tail = [0; 400];
        let length = self.stderr.metadata().map_or(0, |file| file.len());
        let read = self.stderr.read_at(&mut tail, length.saturating_sub(400)).unwrap_or(0);
        match String::from_utf8_lossy(&tail[..read]).trim() {
            "" => format!("it ended without a reply ({status})"),
            last_words => format!("it ended without a reply ({status}): {last_words}"),
        }
    }

    /// Closes its input, lets it exit, and kills whatever is left of its group.
    fn end(&mut self) {
        let Some(requests) = self.child.stdin.take() else { return };
        drop(requests);
        self.signal(Signal::CONT);
        let deadline = Instant::now() + if self.is_busy { BUSY_EXIT_TIME } else { EXIT_TIME };
        while Instant::now() < deadline && !self.has_exited() {
            thread::sleep(Duration::from_millis(1));
        }
        self.signal(Signal::KILL);
    }

    /// Its children count too, for as long as they hold its output. It is not reaped here, so that
    /// no other process can take its group's number.
    fn has_exited(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        self.replies.try_recv() == Err(mpsc::TryRecvError::Disconnected)
            && !matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), options), Ok(None))
    }

    fn signal(&self, signal: Signal) {
        // It fails only if the whole group has ended.
        kill_process_group(Pid::from_child(&self.child), signal).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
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
