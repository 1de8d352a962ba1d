//! A run across its workloads: each contestant's geometric mean speedup over sets of heats.

use cortexbench_results::geometric_mean;
use itertools::Itertools;

use crate::document::{Table, Tone, or_blank};
use crate::heat::Heat;
use crate::marks::Marks;
use crate::units;

/// A variant on so many threads.
pub(crate) type VariantThreads<'a> = (&'a str, usize);

pub(crate) struct Suite<'a> {
    baseline: &'a str,
    /// The heats in which the baseline has a time.
    pub(crate) heats: Vec<&'a Heat<'a>>,
    /// The contestants that have a speedup anywhere, in the run's order.
    pub(crate) contestants: Vec<VariantThreads<'a>>,
    pub(crate) means: Vec<Mean<'a>>,
}

/// A mean is given only to those who have a speedup in each of its heats.
pub(crate) struct Mean<'a> {
    pub(crate) name: &'a str,
    pub(crate) heats: Vec<&'a Heat<'a>>,
}

const COMMON: &str = "in common";
/// A table has a column for each workload, up to so many.
const MOST_COLUMNS: usize = 5;

impl<'a> Suite<'a> {
    /// Sums up the heats, or returns `None` if there are fewer than two. A series counts only if it
    /// is all there is.
    pub(crate) fn new(heats: &'a [Heat<'a>], baseline: &'a str) -> Option<Self> {
        Some(Self::of_any(heats, baseline)).filter(|suite| suite.heats.len() > 1)
    }

    pub(crate) fn of_any(heats: &'a [Heat<'a>], baseline: &'a str) -> Self {
        let has_single = heats.iter().any(|heat| heat.case.series.is_none());
        let has_baseline = |heat: &Heat<'_>| heat.timed().any(|(s, _)| s.row.variant == baseline);
        let counts =
            |heat: &&Heat<'_>| has_baseline(heat) && heat.case.series.is_none() == has_single;
        let heats = heats.iter().filter(counts).collect_vec();
        let rows = heats.iter().flat_map(|heat| heat.timed()).map(|(result, _)| result.row);
        let contestants = rows.map(|row| (row.variant.as_str(), row.threads)).unique().collect();
        let mut suite = Self { baseline, heats, contestants, means: Vec::new() };

        let workloads = suite.heats.iter().map(|heat| heat.case.workload.as_str()).unique();
        let workloads = workloads.collect_vec();
        let mut means = Vec::new();
        if workloads.len() > 1 {
            means.extend(workloads.into_iter().map(|name| {
                let heats = suite.heats.iter().copied().filter(|heat| heat.case.workload == name);
                Mean { name, heats: suite.in_common(&heats.collect_vec()) }
            }));
        }
        let common = suite.in_common(&suite.heats);
        let is_whole = common.len() == suite.heats.len();
        means.push(Mean { name: COMMON, heats: common });
        means.extend((!is_whole).then(|| Mean { name: "all", heats: suite.heats.clone() }));
        means.retain(|mean| !mean.heats.is_empty());
        suite.means = means;
        suite
    }

    /// The heats that are finished by everyone who finished any of them.
    fn in_common(&self, heats: &[&'a Heat<'a>]) -> Vec<&'a Heat<'a>> {
        let finished = |heat: &Heat<'_>, contestant: &VariantThreads<'_>| {
            self.speedup(heat, *contestant).is_some()
        };
        let finishers = self
            .contestants
            .iter()
            .filter(|contestant| heats.iter().any(|h| finished(h, contestant)));
        heats.iter().copied().filter(|heat| finishers.clone().all(|r| finished(heat, r))).collect()
    }

    pub(crate) fn speedup(&self, heat: &Heat<'_>, contestant: VariantThreads<'_>) -> Option<f64> {
        let (result, _) =
            heat.timed().find(|(s, _)| (&*s.row.variant, s.row.threads) == contestant)?;
        Some(heat.speedup(self.baseline, result)?.median)
    }

    pub(crate) fn mean(&self, mean: &Mean<'_>, contestant: VariantThreads<'_>) -> Option<f64> {
        let speedups = mean.heats.iter().map(|heat| self.speedup(heat, contestant));
        geometric_mean(speedups.collect::<Option<Vec<_>>>()?)
    }

    /// The marks of a figure that comes from these heats.
    pub(crate) fn marks(&self, heats: &[&Heat<'_>], contestant: VariantThreads<'_>) -> Marks {
        Marks::of_all(heats.iter().flat_map(|heat| {
            let own = heat.timed().filter(|(s, _)| (&*s.row.variant, s.row.threads) == contestant);
            own.map(|(result, _)| heat.speedup_marks(self.baseline, result))
        }))
    }

    /// Whether it has too many workloads to show each of its cases at first sight.
    pub(crate) fn is_large(&self) -> bool {
        self.heats.iter().map(|heat| &heat.case.workload).unique().count() > MOST_COLUMNS
    }

    pub(crate) fn thread_counts(&self) -> Vec<usize> {
        self.contestants.iter().map(|&(_, threads)| threads).sorted().dedup().collect()
    }

    fn cell(&self, mean: &Mean<'_>, contestant: VariantThreads<'_>) -> String {
        let marks = self.marks(&mean.heats, contestant);
        or_blank(self.mean(mean, contestant), |mean| format!("{}{marks}", units::times(mean)))
    }

    /// Each variant that has a mean on up to so many threads, at its best and with the fastest first.
    fn ranking(&self, mean: &Mean<'_>, threads: usize) -> Vec<VariantThreads<'a>> {
        let within = self.contestants.iter().filter(|contestant| contestant.1 <= threads);
        let means =
            within.filter_map(|&contestant| Some((contestant, self.mean(mean, contestant)?)));
        let ranked = means.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|(contestant, _)| contestant);
        ranked.unique_by(|&(variant, _)| variant).collect()
    }

    /// The table that a report opens with.
    pub(crate) fn overview(&self) -> Table {
        if self.is_large() { self.podium() } else { self.table_by_contestant() }
    }

    /// A row for each mean, with its two fastest variants on the fewest threads and on the most.
    fn podium(&self) -> Table {
        let all = self.thread_counts();
        let counts = all.first().into_iter().chain(all.last()).copied().dedup().collect_vec();
        let places = counts.iter().flat_map(|&threads| {
            [format!("fastest on {}", units::count(threads, "thread")), "next".to_owned()]
        });
        let mut table = Table::new(1, std::iter::once("workload".to_owned()).chain(places));
        for mean in &self.means {
            let cells = counts.iter().flat_map(|&threads| {
                let ranking = self.ranking(mean, threads);
                let named =
                    |&own: &VariantThreads<'_>| format!("{} {}", own.0, self.cell(mean, own));
                [0, 1].map(|place| or_blank(ranking.get(place), named))
            });
            table.row(Tone::Plain, std::iter::once(mean.label()).chain(cells));
        }
        table
    }

    /// Every contestant's means.
    pub(crate) fn table(&self) -> Table {
        if self.is_large() { self.table_by_workload() } else { self.table_by_contestant() }
    }

    fn table_by_workload(&self) -> Table {
        let counts = self.thread_counts();
        let on = counts.iter().map(|&threads| format!("on {}", units::count(threads, "thread")));
        let mut table =
            Table::new(2, ["workload", "variant"].map(str::to_owned).into_iter().chain(on));
        for mean in &self.means {
            for (variant, _) in self.ranking(mean, usize::MAX) {
                let cells = counts.iter().map(|&threads| self.cell(mean, (variant, threads)));
                table.row(Tone::Plain, [mean.label(), variant.to_owned()].into_iter().chain(cells));
            }
        }
        table
    }

    /// The table's rows are ordered by threads, and then fastest first on the cases in common, or
    /// else on the first workload.
    fn table_by_contestant(&self) -> Table {
        let names = self.means.iter().map(Mean::label);
        let mut table =
            Table::new(1, ["variant", "threads"].map(str::to_owned).into_iter().chain(names));
        let rank = |contestant| {
            self.common()
                .or(self.means.first())
                .and_then(|mean| self.mean(mean, contestant))
                .unwrap_or(0.0)
        };
        let order = |&a: &VariantThreads<'a>, &b: &VariantThreads<'a>| {
            a.1.cmp(&b.1).then(rank(b).total_cmp(&rank(a)))
        };
        for contestant in self.contestants.iter().copied().sorted_by(order) {
            let means = self.means.iter().map(|mean| self.cell(mean, contestant));
            table.row(
                Tone::Plain,
                [contestant.0.to_owned(), contestant.1.to_string()].into_iter().chain(means),
            );
        }
        table
    }

    fn common(&self) -> Option<&Mean<'a>> {
        self.means.iter().find(|mean| mean.name == COMMON)
    }

    pub(crate) fn explanation(&self) -> String {
        let common = match self.common() {
            None => String::new(),
            Some(mean) if mean.heats.len() == self.heats.len() => {
                " Each variant here has every case.".to_owned()
            }
            Some(mean) => format!(
                " In common to these variants: {}.",
                mean.heats.iter().map(|h| h.title()).format("; ")
            ),
        };
        let alike = if self.is_large() {
            "A workload has the same cases for every variant."
        } else {
            "A column has the same cases for every row."
        };
        format!(
            "A speedup is {}'s time over a variant's. These are their geometric means, with the number of \
             cases in brackets. {alike}{common}",
            self.baseline
        )
    }
}

impl Mean<'_> {
    pub(crate) fn label(&self) -> String {
        format!("{} ({})", self.name, self.heats.len())
    }
}
