//! How often each labelled scope runs on the real input, and its operations and time.
//!
//! Counting operations slows the code, so time comes from a run of its own. There the code only
//! notes which scope it is in, and another thread samples that.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use cortexbench_probe::{Event, Failure, Mark, Probed, Scalar, Scope, ScopeKind};
use indexmap::IndexMap;
use itertools::Itertools;

use crate::observed::{Observed, Observer, Operation};
use crate::trace::Trace;

/// One call of a labelled solver.
type Job<'a> = &'a dyn Fn() -> Result<(), Failure>;

const SAMPLE_PERIOD: Duration = Duration::from_micros(100);
/// A short job is repeated for this long, to get thousands of samples.
const LEAST_SAMPLING: Duration = Duration::from_millis(500);

/// A labelled scope. Its flops and seconds include those of the scopes inside it.
#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) label: &'static str,
    pub(crate) kind: Option<ScopeKind>,
    parent: usize,
    /// How often it was reached.
    pub(crate) entries: u64,
    /// Executions of its body.
    pub(crate) count: u64,
    pub(crate) flops: u64,
    /// It is absent where the labels distort the times.
    pub(crate) seconds: Option<f64>,
}

pub(crate) struct Profile {
    /// The whole job, and then each scope after the one that it is in.
    levels: Vec<Level>,
    /// Each labelled matrix's columns.
    pub(crate) columns: IndexMap<&'static str, usize>,
    pub(crate) samples: u64,
    /// One run of the code that was sampled.
    pub(crate) labelled_seconds: f64,
}

impl Profile {
    /// The trace supplies the levels, so that one which never runs on this input has a count of 0.
    /// `unlabelled` is the time of the same job without its labels.
    pub(crate) fn measure<F: Scalar>(
        program: &impl Probed,
        trace: &Trace,
        unlabelled: Option<f64>,
    ) -> anyhow::Result<Self> {
        let counted =
            program.prepare::<Observed<F, Profiler<true>>>().map_err(anyhow::Error::from_boxed)?;
        let sampled =
            program.prepare::<Observed<F, Profiler<false>>>().map_err(anyhow::Error::from_boxed)?;
        Self::of_jobs(&counted, &sampled, trace, unlabelled)
    }

    /// This is not generic, so that it is compiled once for all workloads.
    fn of_jobs(
        counting: Job<'_>,
        run: Job<'_>,
        trace: &Trace,
        unlabelled: Option<f64>,
    ) -> anyhow::Result<Self> {
        let mut recorder = Recorder::default();
        for path in &trace.scopes {
            path.iter().for_each(|&scope| recorder.enter(scope));
            path.iter().for_each(|_| recorder.leave(0));
        }
        recorder.levels[1..].iter_mut().for_each(|level| level.entries = 0);
        let current = Arc::clone(&recorder.current);
        RECORDER.set(recorder);

        FLOPS.set(0);
        counting().map_err(anyhow::Error::from_boxed)?;
        let counted = RECORDER.with_borrow(|recorder| recorder.levels.clone());

        let (mut samples, seconds) = sample(&current, counted.len(), run);
        let columns = RECORDER.take().columns;
        let total = samples.iter().sum();
        let mut profile =
            Self { levels: counted, columns, samples: total, labelled_seconds: seconds };
        profile.levels[0].flops = FLOPS.get();
        let is_faithful = unlabelled.is_none_or(|unlabelled| !labels_dominate(seconds, unlabelled));
        for (index, level) in profile.levels.iter_mut().enumerate().rev() {
            level.seconds =
                is_faithful.then(|| seconds * samples[index] as f64 / total.max(1) as f64);
            samples[level.parent] += samples[index];
        }
        Ok(profile)
    }

    pub(crate) fn whole(&self) -> &Level {
        &self.levels[0]
    }

    pub(crate) fn functions(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(|level| level.kind == Some(ScopeKind::Function))
    }

    /// Each loop and branch, after the function that it is in.
    pub(crate) fn loops(&self) -> impl Iterator<Item = (&Level, &Level)> {
        let inner = |level: &&Level| level.kind.is_some_and(|kind| kind != ScopeKind::Function);
        self.levels.iter().filter(inner).map(|level| (self.nest(level.label)[0], level))
    }

    /// The levels from a loop's function down to the loop.
    pub(crate) fn nest(&self, label: &str) -> Vec<&Level> {
        let found = self.levels.iter().find(|level| level.label == label);
        let outwards = std::iter::successors(found, |level| Some(&self.levels[level.parent]));
        let mut nest = outwards
            .take_while_inclusive(|level| {
                level.kind != Some(ScopeKind::Function) && level.parent > 0
            })
            .collect_vec();
        nest.reverse();
        nest
    }
}

/// Whether the sampled run spent most of its time on noting where it was. Its times are then the labels'
/// and not the job's.
pub(crate) fn labels_dominate(labelled_seconds: f64, unlabelled_seconds: f64) -> bool {
    labelled_seconds > 2.0 * unlabelled_seconds
}

/// The samples that fell on each level itself, and the seconds of one run.
fn sample<R>(current: &AtomicUsize, levels: usize, run: impl Fn() -> R) -> (Vec<u64>, f64) {
    /// Ends the sampler even if the run panics.
    struct Stop<'a>(&'a AtomicBool);
    impl Drop for Stop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let (mut samples, done) = (vec![0; levels], AtomicBool::new(false));
    let seconds = thread::scope(|scope| {
        let _stop = Stop(&done);
        scope.spawn(|| {
            while !done.load(Relaxed) {
                samples[current.load(Relaxed)] += 1;
                thread::sleep(SAMPLE_PERIOD);
            }
        });
        let (start, mut runs) = (Instant::now(), 0.0);
        while start.elapsed() < LEAST_SAMPLING {
            run();
            runs += 1.0;
        }
        start.elapsed().as_secs_f64() / runs
    });
    (samples, seconds)
}

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
    static FLOPS: Cell<u64> = const { Cell::new(0) };
}

struct Recorder {
    levels: Vec<Level>,
    current: Arc<AtomicUsize>,
    /// The flops so far, as each open scope began.
    flops_at_entry: Vec<u64>,
    columns: IndexMap<&'static str, usize>,
}

impl Default for Recorder {
    fn default() -> Self {
        let whole = Level {
            label: "job",
            kind: None,
            parent: 0,
            entries: 1,
            count: 1,
            flops: 0,
            seconds: None,
        };
        Self {
            levels: vec![whole],
            current: Arc::default(),
            flops_at_entry: Vec::new(),
            columns: IndexMap::new(),
        }
    }
}

impl Recorder {
    fn enter(&mut self, Scope { kind, label, .. }: Scope) {
        let parent = self.current.load(Relaxed);
        let is_it = |level: &Level| level.parent == parent && level.label == label;
        let index = self.levels.iter().position(is_it).unwrap_or_else(|| {
            let kind = Some(kind);
            self.levels.push(Level {
                label,
                kind,
                parent,
                entries: 0,
                count: 0,
                flops: 0,
                seconds: None,
            });
            self.levels.len() - 1
        });
        self.flops_at_entry.push(FLOPS.get());
        self.current.store(index, Relaxed);
    }

    fn leave(&mut self, executions: u64) {
        let level = &mut self.levels[self.current.load(Relaxed)];
        self.current.store(level.parent, Relaxed);
        level.entries += 1;
        level.count += executions;
        level.flops += FLOPS.get() - self.flops_at_entry.pop().expect("each scope was entered");
    }
}

// These three stay out of line, or each label of every solver would compile a copy of them.
#[inline(never)]
fn enter(scope: Scope) {
    RECORDER.with_borrow_mut(|recorder| recorder.enter(scope));
}

#[inline(never)]
fn leave(executions: u64) {
    RECORDER.with_borrow_mut(|recorder| recorder.leave(executions));
}

#[inline(never)]
fn note_columns(label: &'static str, columns: usize) {
    RECORDER.with_borrow_mut(|recorder| recorder.columns.insert(label, columns));
}

#[derive(Clone, Copy)]
struct Profiler<const COUNTS: bool>;

impl<const COUNTS: bool> Observer for Profiler<COUNTS> {
    type Tag = ();
    const GIVEN: () = ();

    #[inline(always)]
    fn event(event: Event) {
        match event {
            Event::Enter(scope) => enter(scope),
            Event::Leave(count) => leave(count),
            Event::Matrix(label, columns) if COUNTS => note_columns(label, columns),
            Event::Matrix(..) | Event::Iterate => {}
        }
    }

    #[inline(always)]
    fn operation(operation: Operation, _: &[()]) {
        if COUNTS && operation != Operation::Sign {
            FLOPS.set(FLOPS.get() + 1);
        }
    }

    #[inline(always)]
    fn mark((): (), _: Mark) {}
}
