//! Running a computation as a guest of the interpreter.
//!
//! The GIL is released. A long job gets threads of its own, which end with it, so a forked child misses
//! none. Meanwhile the caller's thread looks for Ctrl-C.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cortexbench_pca::{Engine, Error};
use cortexbench_simd::Interruption;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    cortexbench._native,
    NotFiniteError,
    PyValueError,
    "The input holds a NaN or an infinity."
);

/// The work that repays starting a thread.
const FLOPS_PER_THREAD: f64 = 2e7;
/// Fewer bytes than this are not worth asking about.
const SMALL_MEMORY: f64 = 3e7;
const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

/// The rough size of a computation, and what it may use.
pub(crate) struct Job {
    pub(crate) flops: f64,
    pub(crate) bytes: f64,
    pub(crate) threads: usize,
}

impl Job {
    pub(crate) fn run<R: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(Engine) -> Result<R, Error> + Send,
    ) -> PyResult<R> {
        self.ensure_memory()?;
        let threads = self.threads.min((self.flops / FLOPS_PER_THREAD) as usize);
        let engine = Engine::new().map_err(|error| exception(error.into()))?;
        let work = |threads| {
            let work = AssertUnwindSafe(|| work(engine.with_threads(threads)));
            catch_unwind(work).map_err(|panic| panic_exception(&*panic))?.map_err(exception)
        };
        py.detach(|| if threads == 0 { work(1) } else { on_own_threads(threads, work) })
    }

    /// Rust ends the process if an allocation fails, so the whole amount is asked for first.
    fn ensure_memory(&self) -> PyResult<()> {
        let mut trial = Vec::<u8>::new();
        if self.bytes > SMALL_MEMORY && trial.try_reserve_exact(self.bytes as usize).is_err() {
            let gibibytes = self.bytes / f64::from(1 << 30);
            let advice = "ask for fewer components, or take fewer rows at a time";
            return Err(PyMemoryError::new_err(format!(
                "this needs about {gibibytes:.1} GiB; {advice}"
            )));
        }
        std::hint::black_box(trial);
        Ok(())
    }
}

fn on_own_threads<R: Send>(
    threads: usize,
    work: impl FnOnce(usize) -> PyResult<R> + Send,
) -> PyResult<R> {
    let threads =
        std::thread::available_parallelism().map_or(threads, |cores| threads.min(cores.get()));
    let (interruption, (sender, receiver)) = (Interruption::default(), mpsc::channel());
    let wait = || loop {
        match receiver.recv_timeout(SIGNAL_PERIOD) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the job was lost"));
            }
            Err(RecvTimeoutError::Timeout) => {
                let signalled = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
                signalled.inspect_err(|_| interruption.request())?;
            }
        }
    };
    let finished = rayon::ThreadPoolBuilder::new().num_threads(threads).build_scoped(
        |thread| {
            interruption.heed_on_this_thread();
            thread.run();
        },
        |pool| {
            pool.in_place_scope(|scope| {
                scope.spawn(move |_| drop(sender.send(work(threads))));
                wait()
            })
        },
    );
    finished.map_err(|error| PyRuntimeError::new_err(format!("cannot start threads: {error}")))?
}

pub(crate) fn exception(error: Error) -> PyErr {
    match error {
        Error::NotFinite { .. } => NotFiniteError::new_err(error.to_string()),
        Error::NoConvergence | Error::Linalg(_) => PyRuntimeError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Unlike PyO3's own exception for a panic, `except Exception` catches this one.
fn panic_exception(panic: &(dyn Any + Send)) -> PyErr {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    PyRuntimeError::new_err(format!("a fault in cortexbench: {}", text.unwrap_or("unknown")))
}
