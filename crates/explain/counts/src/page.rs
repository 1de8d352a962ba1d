//! What the report of counts says, on a page, in a terminal and for a paper.

use cortexbench_report::describe_case;
use cortexbench_report::document::{Document, Table, Tone, or_blank};
use cortexbench_report::paper::Paper;
use cortexbench_report::units::{self, number, times};
use cortexbench_results::{Folder, geometric_mean};
use itertools::Itertools;

use crate::likeness::{self, Likeness};
use crate::plot::{Kind, Plots};
use crate::stored::{Heat, Row};
use crate::{Counts, class};

const TERMS: &str = "Loads and stores are all accesses to memory, and branches are conditional or indirect. These are for each hundred instructions. Misses are of data, in the \
                     first-level cache (L1) and the last (LL). They and the mispredicted branches are for each thousand instructions.";
const CLASS_TERMS: &str = "Each instruction has one class, by what it computes, so arithmetic on memory is neither a load \
                           nor a store. Branches include jumps, calls and returns.";
const TWIN: &str = "naive";
const TWIN_TERMS: &str = "naive is each original algorithm in Rust. Before you take its counts for CortexSuite's, see in \
                          docs/originals.md where they differ.";

impl Counts {
    /// The summary that is printed on a terminal.
    pub fn summary(&self) -> Document {
        let mut page = Document::new("cortexbench counts");
        page.headline(self.headline(), self.has_failures());
        page.table(self.overview(self.totals(), "case", |row| self.title(row.heat())));
        page.paragraph(format!(
            "The ratio is of {}'s instructions to the variant's. {TERMS}",
            self.manifest.baseline
        ));
        page.paragraph(self.circumstances());
        if self.totals().any(|row| row.variant == TWIN) {
            page.paragraph(TWIN_TERMS);
        }
        let notes = self.manifest.notes.iter();
        page.list(notes.map(|note| format!("{}: {}", note.contestant, note.message)));
        page
    }

    /// Writes both pages and the plots.
    pub fn write_pages(&self, folder: &Folder) -> anyhow::Result<()> {
        let (mut page, plots) = (self.summary(), Plots::new(self));
        let likenesses = Likeness::all(self);
        if self.totals().next().is_some() {
            let add = |page: &mut Document, kind| {
                plots
                    .figure(kind)
                    .map(|figure| figure.into_iter().for_each(|figure| page.figure(figure)))
            };
            page.heading("Instruction mix");
            add(&mut page, Kind::Mix)?;
            let mixes = self.mixes(self.totals(), true);
            if !mixes.is_empty() {
                let mut section = Document::new("The classes in percent, and the working sets");
                section.paragraph(CLASS_TERMS);
                section.table(mixes);
                page.fold(section);
            }
            page.heading("Memory");
            [Kind::Misses, Kind::WorkingSet, Kind::MissRates]
                .into_iter()
                .try_for_each(|kind| add(&mut page, kind))?;
            plots.curves()?.into_iter().for_each(|figure| page.figure(figure));
            page.heading("Branches");
            add(&mut page, Kind::Mispredictions)?;
            likeness::add_to_page(&likenesses, &mut page)?;
            page.heading("Stage by stage");
        }
        for heat in self.totals().map(Row::heat).unique() {
            let mut section = Document::new(self.title(heat));
            let cases = self
                .manifest
                .cases
                .iter()
                .filter(|case| (&*case.workload, &*case.case) == (heat.0, heat.1));
            cases.for_each(|case| {
                section.paragraph(format!("{}, in {}.", describe_case(case), heat.2))
            });
            let rows =
                self.rows.iter().filter(|row| row.heat() == heat && row.instructions.is_some());
            section.table(self.overview(rows, "stage", |row| row.stage.clone()));
            page.fold(section);
        }
        page.heading("Variants");
        page.list(self.manifest.variants.iter().map(cortexbench_report::describe_variant));
        likeness::write_table(&likenesses, folder)?;
        page.save(folder, "counts")
    }

    /// Adds its tables, its figures and the geometric means.
    pub fn add_to_paper(&self, paper: &mut Paper) -> anyhow::Result<()> {
        let (variants, circumstances) = (self.counted_variants(), self.circumstances());
        for variant in &variants {
            let mut table = Table::new(
                1,
                [
                    "case",
                    "instr.",
                    "loads per 100",
                    "stores per 100",
                    "br. per 100",
                    "L1 per 1000",
                    "LL per 1000",
                    "misp. per 1000",
                ],
            );
            for row in self.totals().filter(|row| row.variant == *variant) {
                table.row(
                    Tone::Plain,
                    [self.title(row.heat()), instructions(row)].into_iter().chain(rates(row)),
                );
            }
            let twin = if variant == TWIN { TWIN_TERMS } else { "" };
            paper.table(
                &format!("counts-{variant}"),
                format!("What {variant} executes. {TERMS} {circumstances} {twin}"),
                table,
            );
            paper.table(
                &format!("classes-{variant}"),
                format!("The percentage of {variant}'s instructions in each class, and its working set. {CLASS_TERMS} {}", self.scope()),
                self.mixes(self.totals().filter(|row| row.variant == *variant), false),
            );
        }
        let means = variants.iter().filter_map(|variant| {
            let ratios = self.ratios(variant);
            Some(vec![
                variant.clone(),
                self.manifest.baseline.clone(),
                ratios.len().to_string(),
                geometric_mean(ratios)?.to_string(),
            ])
        });
        paper.means(&["variant", "baseline", "cases", "instruction_ratio"], means.collect());
        let plots = Plots::new(self);
        plots.add_to(paper)?;
        likeness::add_to_paper(&Likeness::all(self), paper)?;
        plots.add_curves_to(paper)
    }

    fn headline(&self) -> String {
        let failed = self.rows.iter().filter(|row| !row.status.is_timed());
        let failed =
            failed.map(|row| format!("{} has no counts ({})", row.variant, row.status)).unique();
        let baseline = &self.manifest.baseline;
        let others = self.counted_variants().into_iter().filter(|variant| variant != baseline);
        let means = others.filter_map(|variant| {
            let ratios = self.ratios(&variant);
            Some((ratios.len(), geometric_mean(ratios)?, variant))
        });
        // Means over different cases cannot be compared, so the widest goes first.
        let fewest = means.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(
            |(cases, ratio, variant)| {
                let mean = if cases > 1 {
                    format!(", as the geometric mean of {cases} cases")
                } else {
                    String::new()
                };
                format!(
                    "{baseline} executes {} as many instructions as {variant}{mean}",
                    times(ratio)
                )
            },
        );
        let rates =
            self.totals().filter_map(|row| Some((row.per_instruction(row.l1_misses)?, row)));
        let most = rates.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(rate, row)| {
            format!("the first-level cache misses most for {} on {}, {} times in a thousand instructions", row.variant, self.title(row.heat()), number(1e3 * rate))
        });
        let interrupted =
            self.manifest.interrupted.then(|| "The counting was interrupted".to_owned());
        interrupted.into_iter().chain(failed).chain(fewest).chain(most).join("; ") + "."
    }

    fn circumstances(&self) -> String {
        let manifest = &self.manifest;
        let state = if manifest.warm {
            "warm caches"
        } else {
            "cold caches, where the first use of each line misses"
        };
        format!(
            "{} Each is one call from {state}, with {} kernels, under {}. L1 is {}, and LL {}.",
            self.scope(),
            manifest.simd,
            manifest.valgrind,
            manifest.l1,
            manifest.ll
        )
    }

    /// Says which cases were counted, since a title names its case only to tell it from another.
    pub(crate) fn scope(&self) -> String {
        let cases = &self.manifest.cases;
        let names = cases.iter().map(|case| &case.case).unique().format(", ");
        let data = cases
            .iter()
            .map(|case| case.data.replace("builtin", "built-in"))
            .unique()
            .format(" and ");
        let end = if self.manifest.interrupted {
            ", as far as the counting came before it was interrupted"
        } else {
            ""
        };
        format!("The cases are those named {names}, on {data} data{end}.")
    }

    /// A heat's title, which says no more than it takes to tell it from the others.
    pub(crate) fn title(&self, (workload, case, precision, threads): Heat<'_>) -> String {
        let same = || self.rows.iter().filter(|row| row.workload == workload);
        let mut title = workload.to_owned();
        if self.rows.iter().any(|row| row.case != case)
            || self.rows.iter().all(|row| row.workload == workload)
        {
            title += &format!(" {case}");
        }
        if same().any(|row| row.precision != precision) {
            title += &format!(", {precision}");
        }
        if same().any(|row| row.threads != 1) {
            title += &format!(", {}", units::count(threads, "thread"));
        }
        title
    }

    /// The baseline's instructions over the row's, in the same stage.
    fn ratio(&self, row: &Row) -> Option<f64> {
        let is_baseline = |other: &&Row| {
            (&other.variant, &other.stage, &other.workload, &other.case, &other.precision)
                == (&self.manifest.baseline, &row.stage, &row.workload, &row.case, &row.precision)
        };
        row.per_instruction(self.rows.iter().find(is_baseline)?.instructions)
    }

    fn ratios(&self, variant: &str) -> Vec<f64> {
        self.totals()
            .filter(|row| row.variant == variant)
            .filter_map(|row| self.ratio(row))
            .collect()
    }

    /// It has no row for counts that have neither classes nor a working set.
    fn mixes<'a>(&self, rows: impl Iterator<Item = &'a Row>, names_variant: bool) -> Table {
        let words = if names_variant { 2 } else { 1 };
        let header =
            ["case", "variant"].into_iter().take(words).chain(class::NAMES).chain(["working set"]);
        let mut table = Table::new(words, header);
        for row in rows.filter(|row| row.mix().is_some() || row.working_set_bytes.is_some()) {
            let names = [self.title(row.heat()), row.variant.clone()].into_iter().take(words);
            let shares = (0..class::NAMES.len())
                .map(|k| or_blank(row.mix(), |mix| format!("{:.1}", mix[k])));
            table.row(
                Tone::Plain,
                names.chain(shares).chain([or_blank(row.working_set_bytes, units::bytes)]),
            );
        }
        table
    }

    fn overview<'a>(
        &self,
        rows: impl Iterator<Item = &'a Row>,
        first: &str,
        name: impl Fn(&Row) -> String,
    ) -> Table {
        let header = [
            first,
            "variant",
            "instructions",
            "ratio",
            "loads",
            "stores",
            "branches",
            "L1 misses",
            "LL misses",
            "mispredicted",
        ];
        let mut table = Table::new(2, header);
        for row in rows {
            let start = [
                name(row),
                row.variant.clone(),
                instructions(row),
                or_blank(self.ratio(row), times),
            ];
            table.row(Tone::Plain, start.into_iter().chain(rates(row)));
        }
        table
    }
}

fn instructions(row: &Row) -> String {
    or_blank(row.instructions, |count| units::large(count as f64))
}

fn rates(row: &Row) -> [String; 6] {
    let per = |many: f64, decimals: usize| {
        move |count| {
            or_blank(row.per_instruction(count), |rate| format!("{:.decimals$}", many * rate))
        }
    };
    let (hundred, thousand) = (per(1e2, 1), per(1e3, 2));
    [
        hundred(row.loads),
        hundred(row.stores),
        hundred(row.branches),
        thousand(row.l1_misses),
        thousand(row.ll_misses),
        thousand(row.mispredictions),
    ]
}
