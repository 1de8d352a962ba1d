//! The `opencl` variant under each of PoCL's work-group methods, with and without specialisation.

mod cache;
mod ir;
mod page;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Context;
use cortexbench_core::Precision;
use cortexbench_core::task::Case;
use cortexbench_harness::{Launch, Plan, PlannedVariant, Schedule, Solved, cores};
use cortexbench_pipeline::llvm::Tool;
use cortexbench_results::{Folder, Manifest, Ratio, Role, Run, Series, SummaryRow, TOTAL, median};
use itertools::Itertools;

use self::cache::Kernel;
use crate::{Outcome, Row};

pub(crate) const PLOT: &str = "pocl.svg";
pub(crate) const BEFORE: &str = "gram-before.ll";
pub(crate) const AFTER: &str = "gram-after.ll";

/// PoCL's default comes first, and then the method that it falls back on.
const METHODS: [&str; 4] = ["loopvec", "loops", "cbs", "repl"];
/// The whole job, and its four longest stages.
const STAGES: [&str; 5] = [TOTAL, "gram", "tridiagonalise", "back-transform", "diagonalise"];
const PRECISION: Precision = Precision::F32;

/// What the variant solves.
pub struct Cases {
    /// The case that is raced.
    pub raced: Case,
    /// One whose grids are all just small enough for PoCL's small-grid builds.
    pub small_grid: Case,
    /// One with a grid that is just too large.
    pub large_grid: Case,
}

/// Every configuration's IR, and the times of those that PoCL really has.
pub struct Race {
    device: String,
    builds: Vec<Build>,
    /// Rows of a case, with the builds that were first made for it.
    grids: Vec<(usize, Vec<Kernel>)>,
    run: Run,
}

struct Build {
    variant: PlannedVariant,
    specialised: bool,
    compile_seconds: Option<f64>,
    kernels: Vec<Kernel>,
    /// The configuration whose code PoCL made in its place.
    replaced_by: Option<String>,
}

impl Build {
    /// Solves once with an empty cache.
    fn new(
        opencl: &PlannedVariant,
        (method, specialised): (&str, bool),
        case: &Case,
        cache: &Path,
        disassembler: &Tool,
        interrupted: &AtomicBool,
    ) -> anyhow::Result<Self> {
        let name = format!("{method}-{}", if specialised { "specialised" } else { "generic" });
        let mut variant = PlannedVariant { name, ..opencl.clone() };
        if let Launch::Command { environment, .. } = &mut variant.launch {
            environment.set("POCL_CACHE_DIR", cache);
            environment.set("POCL_KERNEL_CACHE", "1");
            environment.set("POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES", "1");
            environment.set("POCL_WORK_GROUP_METHOD", method);
            environment.set("POCL_WORK_GROUP_SPECIALIZATION", u8::from(specialised).to_string());
        }
        let details = solve(&variant, case, interrupted)?.details;
        let compile_seconds = details.get(&format!("pca {PRECISION} compile seconds"));
        let compile_seconds = compile_seconds.and_then(|text| text.parse().ok());
        let kernels = cache::kernels(cache, disassembler)?;
        Ok(Self { variant, specialised, compile_seconds, kernels, replaced_by: None })
    }

    /// The order of PoCL's instructions varies from run to run, so the counts are compared.
    fn has_the_code_of(&self, other: &Self) -> bool {
        let counts = |build: &Self| build.kernels.iter().map(|k| k.after.census).collect_vec();
        self.specialised == other.specialised && counts(self) == counts(other)
    }
}

fn solve(
    variant: &PlannedVariant,
    case: &Case,
    interrupted: &AtomicBool,
) -> anyhow::Result<Solved> {
    let input = case.input().rounded(PRECISION);
    let solved = Solved::in_worker(&variant.launch, case, &input, 1, interrupted);
    solved.with_context(|| format!("opencl failed under {}", variant.name))
}

impl Race {
    /// `opencl` must run on PoCL's `device`. Each configuration gets a cache in `scratch`.
    pub fn run(
        opencl: &PlannedVariant,
        device: String,
        cases: Cases,
        rounds: u32,
        scratch: &Path,
        interrupted: &AtomicBool,
    ) -> anyhow::Result<Self> {
        let disassembler = Tool::find("llvm-dis")?;
        let cache = |index: usize| scratch.join(format!("cache{index}"));
        let mut builds: Vec<Build> = Vec::new();
        for settings in METHODS.into_iter().cartesian_product([true, false]) {
            let cache = cache(builds.len());
            let mut build =
                Build::new(opencl, settings, &cases.raced, &cache, &disassembler, interrupted)?;
            let twin = builds.iter().find(|earlier| build.has_the_code_of(earlier));
            build.replaced_by = twin.map(|twin| twin.variant.name.clone());
            builds.push(build);
        }

        let cache = cache(builds.len());
        let first = Build::new(
            opencl,
            (METHODS[0], true),
            &cases.small_grid,
            &cache,
            &disassembler,
            interrupted,
        )?;
        solve(&first.variant, &cases.large_grid, interrupted)?;
        let mut added = cache::kernels(&cache, &disassembler)?;
        added.retain(|new| {
            !first.kernels.iter().any(|k| (&k.name, &k.launch) == (&new.name, &new.launch))
        });
        let rows = |case: &Case| case.shapes.matrix().map_or(0, |shape| shape.rows());
        let grids =
            vec![(rows(&cases.small_grid), first.kernels), (rows(&cases.large_grid), added)];

        let real = builds.iter().filter(|build| build.replaced_by.is_none());
        let plan = Plan {
            cases: vec![cases.raced],
            variants: real.map(|build| build.variant.clone()).collect(),
            precisions: vec![PRECISION],
            threads: vec![cores()],
            baseline: builds[0].variant.name.clone(),
            schedule: Some(Schedule { rounds, quick: false }),
            timeout: Duration::from_secs(300),
            seed: 1,
        };
        let run =
            cortexbench_harness::run_benchmark(&plan, Manifest::default(), None, interrupted)?;
        anyhow::ensure!(run.manifest.complete, "the race was interrupted");
        Ok(Self { device, builds, grids, run })
    }

    fn summary(&self, build: &Build) -> Option<&SummaryRow> {
        self.run.summary.iter().find(|row| row.variant == build.variant.name)
    }

    /// A stage's times, or `None` unless the build was raced and its answer is right.
    fn times(&self, build: &Build, stage: &str) -> Option<Series> {
        let row = self.summary(build).filter(|row| row.median_s.is_some())?;
        Some(self.run.series(&row.contestant(), Role::Contestant, stage))
    }

    fn median(&self, build: &Build, stage: &str) -> Option<f64> {
        median(self.times(build, stage)?.into_values())
    }

    /// A build's speedup over PoCL's default, which is the first build.
    fn speedup(&self, build: &Build) -> Option<Ratio> {
        Ratio::between(&self.times(&self.builds[0], TOTAL)?, &self.times(build, TOTAL)?)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.builds.iter().cartesian_product(STAGES).map(|(build, stage)| Row {
            compiler: "pocl",
            configuration: &build.variant.name,
            r#loop: stage,
            status: self.summary(build).map_or(Outcome::Replaced, |row| Outcome::Ran(row.status)),
            compile_s: build.compile_seconds,
            median_s: self.median(build, stage),
        })
    }

    /// The kernel with barriers, under the default configuration.
    pub(crate) fn write_ir(&self, folder: &Folder) -> anyhow::Result<()> {
        for kernel in self.builds[0].kernels.iter().filter(|kernel| kernel.name == "gram") {
            folder.write(BEFORE, format!("{}\n", kernel.before.text))?;
            folder.write(AFTER, format!("{}\n", kernel.after.text))?;
        }
        Ok(())
    }
}
