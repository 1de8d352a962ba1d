//! The hot loops under rustc, with pipelines of LLVM passes given as text.

mod compiler;
mod driver;
mod page;
mod subjects;

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;
use cortexbench_harness::run_rounds;
use cortexbench_probe::Source;
use cortexbench_results::{Series, Status, median};
use itertools::Itertools;

use self::compiler::{Compiled, Compiler};
use self::subjects::SUBJECTS;
use crate::{Outcome, Row};

pub(crate) const PLOT: &str = "rustc.svg";

/// The text of the code that is benchmarked.
pub struct Sources {
    /// Every file of `cortexbench-probe`.
    pub probe: &'static [Source],
    /// `naive`'s hot loops.
    pub naive: Source,
    /// The ladder's loops.
    pub ladder: Source,
}

/// A pipeline that the user gave, and that LLVM does not accept.
#[derive(Debug, thiserror::Error)]
#[error("--pipeline {text:?} cannot be run: {cause}")]
pub struct BadPipeline {
    text: String,
    cause: String,
}

struct Pipeline {
    name: String,
    text: Option<String>,
    /// Passes that are skipped wherever the pipeline has them.
    without: &'static [&'static str],
}

fn standard_pipelines() -> [Pipeline; 7] {
    let pipeline = |name: &str, level: Option<u8>, without| Pipeline {
        name: name.to_owned(),
        text: level.map(|level| format!("default<O{level}>")),
        without,
    };
    [
        pipeline("none", None, &[]),
        pipeline("O1", Some(1), &[]),
        pipeline("O2", Some(2), &[]),
        pipeline("O3", Some(3), &[]),
        pipeline("O3-no-vectorize", Some(3), &["loop-vectorize", "slp-vectorizer"]),
        pipeline("O3-no-unroll", Some(3), &["loop-unroll", "loop-unroll-full"]),
        pipeline("O3-no-licm", Some(3), &["licm"]),
    ]
}

/// Every pipeline's build of every loop, checked and timed.
pub struct Race {
    version: String,
    builds: Vec<Build>,
    /// Standard pipelines that this rustc cannot run, each with the reason.
    skipped: Vec<(String, String)>,
}

struct Build {
    name: String,
    program: PathBuf,
    /// The loops, in the order of the subjects.
    loops: Vec<BuiltLoop>,
}

struct BuiltLoop {
    compiled: Compiled,
    status: Status,
    /// Seconds for a call.
    times: Series,
}

impl BuiltLoop {
    fn median(&self) -> Option<f64> {
        median(self.times.values().copied()).filter(|_| self.status == Status::Ok)
    }
}

impl Race {
    /// Builds in `scratch`, under the standard pipelines and then the `extra` ones.
    pub fn run(
        sources: &Sources,
        extra: &[String],
        rounds: u32,
        scratch: &Path,
    ) -> anyhow::Result<Self> {
        let compiler = Compiler::new(scratch, sources)?;
        let extra = extra.iter().unique().map(|text| Pipeline {
            name: text.clone(),
            text: Some(text.clone()),
            without: &[],
        });
        let extra = extra.collect_vec();
        let refused = |pipeline: &Pipeline, cause: anyhow::Error| BadPipeline {
            text: pipeline.name.clone(),
            cause: cause.to_string(),
        };
        for pipeline in &extra {
            compiler.compile(0, pipeline).map_err(|cause| refused(pipeline, cause))?;
        }

        let mut race =
            Self { version: compiler.version()?, builds: Vec::new(), skipped: Vec::new() };
        for pipeline in standard_pipelines() {
            match race.build(&compiler, &pipeline) {
                // Only recent versions of LLVM can skip a pass by name.
                Err(why) if !pipeline.without.is_empty() => {
                    race.skipped.push((pipeline.name, why.to_string()))
                }
                built => built?,
            }
        }
        for pipeline in &extra {
            race.build(&compiler, pipeline).map_err(|cause| refused(pipeline, cause))?;
        }
        race.time(rounds);
        Ok(race)
    }

    fn build(&mut self, compiler: &Compiler<'_>, pipeline: &Pipeline) -> anyhow::Result<()> {
        let loops = (0..SUBJECTS.len()).map(|index| compiler.compile(index, pipeline));
        let loops: Vec<Compiled> = loops.try_collect()?;
        // LLVM ignores a name that it does not know.
        for &pass in pipeline.without {
            let ran = |compiled: &Compiled| compiled.passes.iter().any(|name| name == pass);
            let mut earlier = self.builds.iter().flat_map(|build| &build.loops);
            let known = earlier.any(|built| ran(&built.compiled));
            let skipped =
                loops.iter().all(|compiled| !compiled.passes.is_empty() && !ran(compiled));
            ensure!(known && skipped, "this LLVM does not skip a pass called {pass}");
        }
        let program = compiler.link(&format!("build{}", self.builds.len()))?;
        let loops = loops.into_iter().enumerate().map(|(index, compiled)| {
            let status = match ask(&program, index, "check") {
                Some(cells) if SUBJECTS[index].accepts(&cells) => Status::Ok,
                Some(_) => Status::Wrong,
                None => Status::Crashed,
            };
            BuiltLoop { compiled, status, times: Series::new() }
        });
        let loops = loops.collect();
        self.builds.push(Build { name: pipeline.name.clone(), program, loops });
        Ok(())
    }

    /// Each loop's builds race in rounds of their own.
    fn time(&mut self, rounds: u32) {
        let mut random = fastrand::Rng::with_seed(1);
        for index in 0..SUBJECTS.len() {
            let has_passed = |build: &Build, _| build.loops[index].status == Status::Ok;
            let take_sample = |Build { program, loops, .. }: &mut Build, round| {
                match ask(program, index, "time").as_deref() {
                    Some(&[seconds]) => loops[index].times.extend([(round, seconds)]),
                    _ => loops[index].status = Status::Crashed,
                }
                Ok::<_, Infallible>(())
            };
            let Ok(()) =
                run_rounds(&mut self.builds, 1..=rounds, &mut random, has_passed, take_sample);
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let row = |configuration, r#loop, status, built: Option<&BuiltLoop>| Row {
            compiler: "rustc",
            configuration,
            r#loop,
            status: Outcome::Ran(status),
            compile_s: built.map(|built| built.compiled.seconds),
            median_s: built.and_then(BuiltLoop::median),
        };
        let built = self.builds.iter().flat_map(move |build| {
            let loops = SUBJECTS.iter().zip(&build.loops);
            loops.map(move |(subject, built)| {
                row(&build.name, subject.name, built.status, Some(built))
            })
        });
        let skipped = self.skipped.iter().cartesian_product(&SUBJECTS);
        built.chain(
            skipped.map(move |((name, _), subject)| {
                row(name, subject.name, Status::Unavailable, None)
            }),
        )
    }
}

/// The numbers that a build prints, unless it fails.
fn ask(program: &Path, index: usize, request: &str) -> Option<Vec<f64>> {
    let output = Command::new(program).args([&index.to_string(), request]).output().ok()?;
    let text = str::from_utf8(&output.stdout).ok().filter(|_| output.status.success())?;
    text.lines().map(|line| line.parse().ok()).collect()
}
