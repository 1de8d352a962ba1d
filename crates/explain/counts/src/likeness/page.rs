//! The groups, the cases that stand for them and the measures behind them, as tables.

use cortexbench_report::document::{Document, Table, Tone};
use cortexbench_report::paper::{Paper, as_text};
use cortexbench_report::units::{count, number, percent, signed};
use cortexbench_results::Folder;
use itertools::Itertools;

use super::{Likeness, OTHER_MEASURES, measures, plot};
use crate::class;

pub(crate) const FILE: &str = "likeness.csv";
const COLUMNS: [&str; 9] =
    ["workload", "case", "precision", "threads", "variant", "pc1", "pc2", "group", "weight"];

const MEASURES_CAPTION: &str = "Each measure's loadings on the first two components, its mean over all cases, and its \
    weighted mean over the representatives. Where the two means differ, the representatives stand poorly for that measure. \
    The last four span decades, so theirs are geometric means, taken of 1 + x and less 1.";

pub(crate) fn add_to_page(all: &[Likeness<'_>], page: &mut Document) -> anyhow::Result<()> {
    if all.is_empty() {
        return Ok(());
    }
    page.heading("Which workloads are alike");
    for likeness in all {
        page.paragraph(likeness.groups_caption());
        page.table(likeness.groups_table(usize::MAX));
    }
    plot::figures(all)?.into_iter().for_each(|figure| page.figure(figure));
    for likeness in all {
        let mut section = Document::new(format!("The measures of {}", likeness.variant));
        section.paragraph(MEASURES_CAPTION);
        section.table(likeness.measures_table());
        page.fold(section);
    }
    Ok(())
}

pub(crate) fn add_to_paper(all: &[Likeness<'_>], paper: &mut Paper) -> anyhow::Result<()> {
    /// So many names fit a line of a paper's column.
    const NAMES_ON_A_LINE: usize = 2;
    for likeness in all {
        let variant = &likeness.variant;
        likeness.add_figures_to(paper)?;
        let groups = likeness.groups_table(NAMES_ON_A_LINE);
        paper.table(&format!("representatives-{variant}"), likeness.groups_caption(), groups);
        let caption = format!("{MEASURES_CAPTION} The variant is {variant}.");
        paper.table(&format!("measures-{variant}"), caption, likeness.measures_table());
    }
    Ok(())
}

/// A case that stands for no group has the weight 0.
pub(crate) fn write_table(all: &[Likeness<'_>], folder: &Folder) -> anyhow::Result<()> {
    let rows = all.iter().flat_map(|likeness| {
        likeness.rows.iter().enumerate().map(move |(case, row)| {
            let ((pc1, pc2), group) = (likeness.point(case), likeness.group_of(case));
            let weight =
                if likeness.is_representative(case) { likeness.weight(group) } else { 0.0 };
            let [workload, case, precision, variant] =
                [&row.workload, &row.case, &row.precision, &row.variant].map(|name| as_text(name));
            (workload, case, precision, row.threads, variant, pc1, pc2, group + 1, weight)
        })
    });
    Ok(if all.is_empty() { Ok(()) } else { folder.write_csv(FILE, &COLUMNS, rows) }?)
}

impl Likeness<'_> {
    /// A group's share of the cases.
    fn weight(&self, group: usize) -> f64 {
        self.groups[group].cases.len() as f64 / self.rows.len() as f64
    }

    fn groups_caption(&self) -> String {
        format!(
            "The {} representatives of the {} of {}, each with its group's share as its weight. \
             Distances are taken in {}, with {} of the variance. {}",
            self.groups.len(),
            count(self.rows.len(), "case"),
            self.variant,
            count(self.kept, "principal component"),
            percent(self.model.explained_ratio().iter().take(self.kept).sum()),
            self.scope,
        )
    }

    fn groups_table(&self, names_on_a_line: usize) -> Table {
        let mut table = Table::new(4, ["group", "case", "weight", "others"]);
        for (place, group) in self.groups.iter().enumerate() {
            let others = group.cases.iter().filter(|&&case| case != group.representative);
            let others = others.map(|&case| self.titles[case].as_str()).collect_vec();
            let mut lines = others.chunks(names_on_a_line).map(|names| names.join("; "));
            let own = [
                (place + 1).to_string(),
                self.titles[group.representative].clone(),
                percent(self.weight(place)),
            ];
            table.row(Tone::Plain, own.into_iter().chain(lines.next()));
            lines.for_each(|line| {
                table.row(Tone::Plain, [String::new(), String::new(), String::new(), line])
            });
        }
        table
    }

    fn measures_table(&self) -> Table {
        let mut table = Table::new(1, ["measure", "PC1", "PC2", "all", "chosen"]);
        let names = class::NAMES
            .into_iter()
            .map(|name| format!("{name}, %"))
            .chain(OTHER_MEASURES.map(str::to_owned))
            .collect_vec();
        for (j, name) in names.iter().enumerate() {
            let chosen = self.groups.iter().enumerate().filter_map(|(place, group)| {
                Some(self.weight(place) * measures(self.rows[group.representative])?[j])
            });
            let in_own_unit = |mean: f64| match j {
                _ if j < class::NAMES.len() => mean,
                _ if j + 1 < names.len() => mean.exp_m1(),
                _ => mean.exp_m1() / 1024.0,
            };
            let loading = |k| signed(*self.model.components().get([k, j]).unwrap_or(&0.0), 2);
            let means = [self.model.means()[j], chosen.sum()].map(in_own_unit).map(number);
            table.row(
                Tone::Plain,
                [name.to_string(), loading(0), loading(1)].into_iter().chain(means),
            );
        }
        table
    }
}
