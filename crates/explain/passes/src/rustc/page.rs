//! rustc's part of the report.

use cortexbench_report::document::{Document, Figure, Table, Tone};
use cortexbench_report::units::{number, seconds, times};
use cortexbench_results::geometric_mean;
use itertools::Itertools;

use super::driver::N;
use super::subjects::SUBJECTS;
use super::{Build, BuiltLoop, PLOT, Race};
use crate::plot;

impl Race {
    /// Names the pipeline that gains most over the first, which has no passes.
    pub(crate) fn winner(&self) -> Option<String> {
        let speedup = |build: &Build| {
            let ratios = self.builds[0]
                .loops
                .iter()
                .zip(&build.loops)
                .map(|(plain, own)| Some(plain.median()? / own.median()?));
            geometric_mean(ratios.collect::<Option<Vec<_>>>()?)
        };
        let speedups = self.builds.iter().filter_map(|build| Some((speedup(build)?, &build.name)));
        let (speedup, name) = speedups.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(format!(
            "rustc's loops are fastest under {name}, {} as fast as with no passes by the geometric mean",
            times(speedup)
        ))
    }

    pub(crate) fn add_to(&self, page: &mut Document, in_full: bool) -> anyhow::Result<()> {
        page.heading("rustc's pipelines");
        page.paragraph(format!("{}. Nanoseconds for one iteration in f32, in L1:", self.version));
        let names = self.builds.iter().map(|build| build.name.as_str());
        let mut table = Table::new(1, ["loop"].into_iter().chain(names));
        let mut add_row = |tone, name: &str, cell: &dyn Fn(&Build) -> String| {
            table.row(tone, [name.to_owned()].into_iter().chain(self.builds.iter().map(cell)));
        };
        for (index, subject) in SUBJECTS.iter().enumerate() {
            add_row(Tone::Plain, subject.name, &|build| {
                let built = &build.loops[index];
                per_iteration(built).map_or(built.status.to_string(), |time| number(time * 1e9))
            });
        }
        add_row(Tone::Muted, "distinct passes", &|build| passes(build).count().to_string());
        add_row(Tone::Muted, "compile time", &|build| {
            seconds(build.loops.iter().map(|built| built.compiled.seconds).sum())
        });
        page.table(table);
        page.list(self.skipped.iter().map(|(name, why)| format!("{name} is unavailable: {why}")));

        let panels = SUBJECTS.iter().enumerate().map(|(index, subject)| {
            let bars = self.builds.iter();
            let bars =
                bars.filter_map(|b| Some((b.name.as_str(), per_iteration(&b.loops[index])?)));
            (subject.name.to_owned(), bars.collect())
        });
        let svg = plot::times(&panels.collect_vec())?;
        page.figure(Figure::new(
            PLOT,
            "Time for one iteration under each pipeline, on a log scale.",
            svg,
        ));

        page.heading("What the loop vectoriser said");
        page.list(self.remarks());
        if in_full {
            page.heading("The passes that ran");
            page.list(
                self.builds.iter().map(|b| format!("{}: {}", b.name, passes(b).format(", "))),
            );
        }
        Ok(())
    }

    /// A line for each distinct verdict on a loop, from the pipelines that have the vectoriser.
    fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, subject) in SUBJECTS.iter().enumerate() {
            let verdicts = self.builds.iter().filter_map(|build| {
                let compiled = &build.loops[index].compiled;
                let ran = compiled.passes.iter().any(|pass| pass == "loop-vectorize");
                let said = if compiled.remarks.is_empty() {
                    "nothing".to_owned()
                } else {
                    compiled.remarks.join("; ")
                };
                ran.then_some((said, &build.name))
            });
            let verdicts = verdicts.collect_vec();
            for verdict in verdicts.iter().map(|(said, _)| said).unique() {
                let mut under =
                    verdicts.iter().filter(|(said, _)| said == verdict).map(|(_, name)| name);
                lines.push(format!("{}, under {}: {verdict}", subject.name, under.join(", ")));
            }
        }
        lines
    }
}

fn per_iteration(built: &BuiltLoop) -> Option<f64> {
    Some(built.median()? / N as f64)
}

fn passes(build: &Build) -> impl Iterator<Item = &String> {
    build.loops.iter().flat_map(|built| &built.compiled.passes).unique()
}
