//! PoCL's part of the report.

use cortexbench_report::describe_case;
use cortexbench_report::document::{Document, Figure, Table, Tone, or_blank};
use cortexbench_report::units::{count, grouped, interval, seconds, times};
use cortexbench_results::Status;
use itertools::Itertools;

use super::ir::Census;
use super::{Build, PLOT, PRECISION, Race, STAGES};
use crate::plot;

impl Race {
    pub(crate) fn winner(&self) -> Option<String> {
        let speedups = self.builds.iter().filter_map(|build| Some((self.speedup(build)?, build)));
        let (speedup, best) = speedups.max_by(|a, b| a.0.median.total_cmp(&b.0.median))?;
        let (name, default) = (&best.variant.name, &self.builds[0].variant.name);
        Some(match speedup.interval {
            Some(interval) if interval.confident && interval.low > 1.0 => format!(
                "PoCL is fastest with {name}, {} as fast as with its default",
                times(speedup.median)
            ),
            _ => format!(
                "PoCL's default, {default}, is not shown to be slower than any other configuration"
            ),
        })
    }

    pub(crate) fn add_to(&self, page: &mut Document, in_full: bool) -> anyhow::Result<()> {
        page.heading("PoCL's work-group methods");
        page.paragraph(format!(
            "{}. PCA of {} in {PRECISION}, on {}.",
            self.device,
            self.run.manifest.cases.iter().map(describe_case).format(""),
            count(cortexbench_harness::cores(), "thread"),
        ));
        let header =
            ["configuration", "status", "small grid", "compile", "run", "speedup", "interval"];
        let mut table = Table::new(3, header);
        self.builds.iter().for_each(|build| self.add_row(&mut table, build));
        page.table(table);
        let notes = self.run.manifest.notes.iter();
        page.list(notes.map(|note| format!("{}: {}", note.contestant.variant, note.message)));

        let panels = STAGES.map(|stage| {
            let bars =
                self.builds.iter().filter_map(|b| Some((&*b.variant.name, self.median(b, stage)?)));
            (stage.to_owned(), bars.collect())
        });
        page.figure(Figure::new(
            PLOT,
            "Run time of the job and of its longest stages, on a log scale.",
            plot::times(&panels)?,
        ));

        page.heading("The kernels before and after the work-group passes");
        page.table(self.censuses(in_full));

        page.heading("Each side of the small-grid limit");
        page.paragraph("The grid of standardise is as tall as the matrix.");
        page.list(self.grids.iter().map(|(rows, kernels)| {
            let built =
                kernels.iter().filter(|kernel| kernel.name == "standardise").map(|kernel| {
                    format!(
                        "{}, of {} instructions",
                        kernel.launch, kernel.after.census.instructions
                    )
                });
            let built = built.reduce(|a, b| format!("{a} and {b}"));
            format!(
                "{} rows: PoCL built {}",
                grouped(*rows as u64),
                built.as_deref().unwrap_or("nothing new")
            )
        }));
        Ok(())
    }

    fn add_row(&self, table: &mut Table, build: &Build) {
        let summary = self.summary(build);
        let (tone, status) = match summary.map(|row| row.status) {
            Some(Status::Ok) => (Tone::Plain, Status::Ok.to_string()),
            Some(status) => (Tone::Failed, status.to_string()),
            None => (
                Tone::Muted,
                or_blank(build.replaced_by.as_ref(), |by| format!("replaced by {by}")),
            ),
        };
        let small_grid = build.kernels.iter().any(|kernel| kernel.launch.contains("smallgrid"));
        let speedup = self.speedup(build);
        let cells = [
            build.variant.name.clone(),
            status,
            if small_grid { "built" } else { "not built" }.to_owned(),
            or_blank(build.compile_seconds, seconds),
            or_blank(summary.and_then(|row| row.median_s), seconds),
            or_blank(speedup, |speedup| times(speedup.median)),
            or_blank(speedup, interval),
        ];
        table.row(tone, cells);
    }

    /// Tabulates the IR of every kernel, or only of those with barriers.
    fn censuses(&self, all: bool) -> Table {
        let header = [
            "kernel",
            "IR",
            "instructions",
            "barriers",
            "work-item loops",
            "phi nodes",
            "vector instructions",
        ];
        let mut table = Table::new(2, header);
        let mut add_row = |tone, words: [&str; 2], census: Census| {
            let Census { instructions, barriers, work_item_loops, phi_nodes, vector_instructions } =
                census;
            let counts = [instructions, barriers, work_item_loops, phi_nodes, vector_instructions];
            table.row(
                tone,
                words.map(str::to_owned).into_iter().chain(counts.map(|n| n.to_string())),
            );
        };
        let kernels = self.builds[0].kernels.iter().unique_by(|kernel| &kernel.name);
        for source in kernels.filter(|kernel| all || kernel.before.census.barriers > 0) {
            add_row(Tone::Muted, [&source.name, "before"], source.before.census);
            for build in self.builds.iter().filter(|build| build.replaced_by.is_none()) {
                for kernel in build.kernels.iter().filter(|kernel| kernel.name == source.name) {
                    add_row(Tone::Plain, [&kernel.name, &build.variant.name], kernel.after.census);
                }
            }
        }
        table
    }
}
