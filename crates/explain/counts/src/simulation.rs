//! One contestant under one pair of caches.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use cortexbench_harness::{Fault, Observation, PlannedVariant, Problem, Solved};
use cortexbench_results::{Contestant, TOTAL};
use indexmap::IndexMap;

use crate::callgrind::{self, Tally};
use crate::{Cache, Size};

/// The working set is counted in lines of so many bytes, whatever the simulated caches have.
const LINE: usize = 64;
const FIRST_LEVEL: Cache = Cache { size: Size(32 << 10), ways: 8, line: LINE };
/// These last levels are tried in turn, until one holds the working set.
const ROOMY_SIZES: [usize; 3] = [8 << 20, 64 << 20, 512 << 20];
const ROOMY_WAYS: usize = 16;

pub(crate) struct Simulation<'a> {
    /// Its place among the plan's cases and precisions.
    pub(crate) problem: usize,
    pub(crate) variant: &'a PlannedVariant,
    pub(crate) contestant: Contestant,
    pub(crate) caches: [Cache; 2],
    /// A contestant's first simulation also finds its mix and its working set.
    pub(crate) is_first: bool,
}

/// What all simulations share.
pub(crate) struct Conditions<'a> {
    pub(crate) is_warm: bool,
    pub(crate) timeout: Duration,
    pub(crate) scratch: &'a Path,
    pub(crate) interrupted: &'a AtomicBool,
}

pub(crate) struct Counted {
    pub(crate) solved: Solved,
    pub(crate) stages: IndexMap<String, Tally>,
    pub(crate) working_set: Option<u64>,
}

impl Simulation<'_> {
    pub(crate) fn run(
        &self,
        problem: &Problem,
        conditions: &Conditions<'_>,
    ) -> Result<Counted, Fault> {
        let mut counted = self.count(problem, conditions, self.caches, self.is_first)?;
        if !self.is_first {
            return Ok(counted);
        }
        if !conditions.is_warm {
            counted.working_set = counted.touched_bytes(self.caches);
        }
        let cold = Conditions { is_warm: false, ..*conditions };
        let roomy = ROOMY_SIZES
            .map(|size| [FIRST_LEVEL, Cache { size: Size(size), ways: ROOMY_WAYS, line: LINE }]);
        for caches in
            roomy.into_iter().filter(|caches| conditions.is_warm || *caches != self.caches)
        {
            if counted.working_set.is_some() {
                break;
            }
            match self.count(problem, &cold, caches, false) {
                Ok(again) => counted.working_set = again.touched_bytes(caches),
                // The counts stand without a working set, which needs cold caches and may take longer.
                Err(Fault::Unavailable(_) | Fault::Timeout(_)) => break,
                Err(fault) => return Err(fault),
            }
        }
        Ok(counted)
    }

    fn count(
        &self,
        problem: &Problem,
        &Conditions { is_warm, timeout, scratch, interrupted }: &Conditions<'_>,
        caches: [Cache; 2],
        by_address: bool,
    ) -> Result<Counted, Fault> {
        let folder = tempfile::tempdir_in(scratch)?;
        let launch = callgrind::wrap(&self.variant.launch, caches, by_address, folder.path());
        // Twice the size leaves no line of the first level in the last.
        let observation =
            if is_warm { Observation::Warm } else { Observation::Cold(2 * caches[1].size.0) };
        let threads = self.contestant.threads;
        let solved = problem.solve(&launch, threads, timeout, Some(observation), interrupted)?;
        let stages = callgrind::read(folder.path(), solved.marks.as_deref().unwrap_or_default());
        let stages = stages.map_err(|error| Fault::Unavailable(error.to_string()))?;
        if solved.marks.is_none() && !is_warm {
            let cause = "it cannot be counted from cold caches, since it does not heed \"observe\"; give --warm";
            return Err(Fault::Unavailable(cause.to_owned()));
        }
        Ok(Counted { solved, stages, working_set: None })
    }
}

impl Counted {
    /// A cold cache of many ways that ends at most half full has missed each line once.
    fn touched_bytes(&self, [l1, ll]: [Cache; 2]) -> Option<u64> {
        let [_, _, _, _, ll_misses, ..] = self.stages[TOTAL].events;
        let bytes = ll_misses * LINE as u64;
        let is_fit = [l1.line, ll.line] == [LINE; 2] && ll.ways >= ROOMY_WAYS;
        (is_fit && bytes <= ll.size.0 as u64 / 2).then_some(bytes)
    }
}
