//! What the analysis says, and in what order.

mod csv;
mod flow_graph;
mod ladder_plot;
mod paper;
mod roofline;
mod tables;

use cortexbench_report::document::{Document, Figure};
use cortexbench_report::{describe_machine, headline, units};
use cortexbench_results::Folder;
use itertools::Itertools;

pub use self::paper::add_to_paper;
use self::tables::LABELS_DOMINATE;
use crate::Tables;

const TITLE: &str = "cortexbench hot-spot analysis";
const FLOWS: &str = "flows.svg";
const ROOFLINE: &str = "roofline.svg";
const LADDER: &str = "ladder.svg";

/// Every file that [`Tables::write`] may put in a folder.
pub const FILES: [&str; 11] = [
    "tables.html",
    "tables.md",
    FLOWS,
    ROOFLINE,
    LADDER,
    csv::FUNCTIONS,
    csv::LOOPS,
    csv::HOT_LOOPS,
    csv::FLOWS,
    csv::LADDER,
    csv::ROOFS,
];

impl Tables<'_> {
    /// The tables alone, for a terminal.
    pub fn summary(&self) -> Document {
        let mut page = self.opening();
        let sections = [
            ("Executions", self.counts()),
            ("Hot loops", self.shares()),
            ("Data flow", self.statements()),
            ("Acceleration", self.acceleration()),
            ("The ladder", self.rungs()),
        ];
        for (heading, table) in sections.into_iter().filter(|(_, table)| !table.is_empty()) {
            page.heading(heading);
            page.table(table);
        }
        page.list(self.ladder_notes());
        page
    }

    /// Writes the pages, the plots and the CSV files.
    pub fn write(&self, folder: &Folder) -> anyhow::Result<()> {
        self.write_csv(folder)?;
        let mut page = self.opening();
        self.add_profile(&mut page);
        if !self.hot_loops.is_empty() {
            self.add_flows(&mut page)?;
            self.add_acceleration(&mut page)?;
        }
        self.add_ladder(&mut page)?;
        page.save(folder, "tables")
    }

    /// The result, and the hot functions.
    fn opening(&self) -> Document {
        let speedups =
            self.ladder.iter().skip(1).filter_map(|step| Some((step.speedup?, step.rung)));
        let fastest = speedups.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(speedup, rung)| {
            format!(
                "{} on {} is {} as fast",
                rung.variant,
                units::count(rung.threads, "thread"),
                units::times(speedup)
            )
        });
        let mut clauses =
            headline::failures(self.run).into_iter().chain(self.hottest()).chain(fastest);
        let mut page = Document::new(TITLE);
        page.headline(clauses.join("; ") + ".", self.run.has_failures());
        page.table(self.functions());
        page.paragraph(self.subject());
        page.paragraph(self.sampling());
        page
    }

    /// The function with the most time or, where the labels distort the times, the most operations.
    fn hottest(&self) -> Option<String> {
        let by_time = !self.is_slowed_by_labels();
        let shares = self.profile.functions().filter_map(|function| {
            let [operations, time] = tables::shares(function, self.profile.whole());
            Some((if by_time { time } else { operations }?, function.label))
        });
        let (share, function) = shares.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (verb, whole) = if by_time { ("spends", "time") } else { ("does", "operations") };
        Some(format!("naive {verb} {} of its {whole} in {function}", units::percent(share)))
    }

    fn is_slowed_by_labels(&self) -> bool {
        self.profile.whole().seconds.is_none()
    }

    fn subject(&self) -> String {
        let (case, manifest) = (self.case, &self.run.manifest);
        format!(
            "naive on {} {}, f{}: {}. {}.",
            case.workload,
            case.case,
            8 * self.element_bytes,
            cortexbench_report::describe_case(case),
            describe_machine(manifest),
        )
    }

    fn sampling(&self) -> String {
        let timed = self.ladder.first().and_then(|step| step.seconds).map(units::seconds);
        format!(
            "Times and rates are from {} samples of where the labelled code was. That code took {}{}.{} \
             Operations are floating-point ones, counted exactly in another run.",
            units::grouped(self.profile.samples),
            units::seconds(self.profile.labelled_seconds),
            timed.map_or(String::new(), |time| format!(", against {time} with the labels off")),
            if self.is_slowed_by_labels() { LABELS_DOMINATE } else { "" },
        )
    }

    fn add_profile(&self, page: &mut Document) {
        page.heading("Hot loops");
        page.paragraph(match self.published {
            Some(_) => {
                "How often each loop's body ran. The published ones are for CortexSuite's own \
                 large input: the co and tr counts follow from its shape, and the tq counts depend \
                 on its numbers."
            }
            None => "How often each loop's body ran. A label with a further number is inside the one without it. No figures are published for this problem.",
        });
        page.table(self.counts());
        page.table(self.shares());
    }

    fn add_flows(&self, page: &mut Document) -> anyhow::Result<()> {
        page.heading("Hot code");
        for hot in &self.hot_loops {
            page.paragraph(format!("{}, at {}:", hot.level.label, hot.place));
            page.code(&hot.code);
        }
        page.heading("Data labels and data flow");
        page.paragraph("All but the labels' names comes from tracing a run on a small input.");
        page.table(self.labels());
        page.table(self.statements());
        let caption = "Each statement's operands, with their strides in elements. A dashed line \
                       carries a value to the next iteration.";
        page.figure(Figure::new(FLOWS, caption, flow_graph::draw(self)?));
        Ok(())
    }

    fn add_acceleration(&self, page: &mut Document) -> anyhow::Result<()> {
        page.heading("Acceleration analysis");
        page.paragraph(
            "Flops and bytes are for one iteration. Line bytes count whole 64-byte cache lines. \
             Parallelism is the mean number of iterations that could run at once, as written and \
             with sums reordered. Amdahl's bound is the job's speedup if the loop took no time.",
        );
        page.table(self.acceleration());
        let caption = "One core's measured roofs: its peak, and its rate of reading working sets \
                       of several sizes. A filled marker is a loop by the bytes that it uses, and a hollow \
                       one by the cache lines that it touches.";
        page.figure(Figure::new(ROOFLINE, caption, roofline::draw(self)?));
        Ok(())
    }

    fn add_ladder(&self, page: &mut Document) -> anyhow::Result<()> {
        page.heading("The ladder");
        page.paragraph(
            "The ladder leads from naive to optimized. Each rung is a variant that adds one idea to the one before, and its gain is over that one. Their checks and \
             intervals are in report.html.",
        );
        page.table(self.rungs());
        page.table(self.rung_stages());
        page.list(self.ladder_notes());
        let caption = "Each stage's time on each rung, on a log scale.";
        page.figure(Figure::new(LADDER, caption, ladder_plot::draw(self)?));
        Ok(())
    }

    fn ladder_notes(&self) -> Vec<String> {
        let paths = self.ladder.iter().flat_map(|step| {
            step.paths.iter().map(|path| format!("{} took the path {path}", step.rung.variant))
        });
        let notes = self.run.manifest.notes.iter();
        let notes = notes.map(|note| format!("{}: {}", note.contestant.variant, note.message));
        paths.chain(notes).unique().collect()
    }

    fn stage_names(&self) -> Vec<&str> {
        let names = self.ladder.iter().flat_map(|step| step.stages.keys());
        names.map(String::as_str).unique().collect()
    }
}
