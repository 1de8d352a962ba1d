//! Each hot loop: what the trace says of one iteration, with what the profile says of them all.

use cortexbench_probe::{Access, ScopeKind, Source};
use itertools::Itertools;

use crate::flow::{Dependence, Flow, Stride};
use crate::profile::{Level, Profile};
use crate::quote;
use crate::trace::{Frame, Trace};

const CACHE_LINE: usize = 64;

pub(crate) struct HotLoop {
    pub(crate) level: Level,
    pub(crate) function: Level,
    /// The outermost loop around it.
    pub(crate) nest: Level,
    /// Its file and line, and its text.
    pub(crate) place: String,
    pub(crate) code: String,
    pub(crate) flows: Vec<Flow>,
    /// The bytes that are read and written in an iteration. An operand that does not move can stay
    /// in a register.
    pub(crate) bytes: usize,
    /// The bytes of the cache lines that an iteration is the first in its loop to touch.
    pub(crate) line_bytes: usize,
    /// The mean number of iterations that could run at once: as written, and with sums reordered.
    pub(crate) parallelism: [f64; 2],
}

impl HotLoop {
    pub(crate) fn all(
        trace: &Trace,
        profile: &Profile,
        sources: &[Source],
        element_bytes: usize,
    ) -> Vec<Self> {
        let by_loop = Flow::all(trace, sources).into_iter().chunk_by(|flow| flow.scope.label);
        let hot_loop = |(label, flows): (_, itertools::Group<'_, _, _, _>)| {
            let flows: Vec<Flow> = flows.collect();
            let (nest, place) = (profile.nest(label), flows[0].scope.place);
            let (bytes, line_bytes) = traffic(trace, profile, label, element_bytes);
            let dependence = flows.iter().map(Flow::dependence).max();
            Self {
                level: nest[nest.len() - 1].clone(),
                function: nest[0].clone(),
                nest: nest[1.min(nest.len() - 1)].clone(),
                place: format!("{}:{}", place.file(), place.line()),
                code: quote::block(sources, place).unwrap_or_default(),
                bytes,
                line_bytes,
                parallelism: parallelism(trace, &nest, dependence),
                flows,
            }
        };
        by_loop.into_iter().map(hot_loop).collect()
    }

    pub(crate) fn flops_per_iteration(&self) -> Option<f64> {
        share(self.level.flops as f64, self.level.count as f64)
    }

    /// Flops for each byte.
    pub(crate) fn intensity(&self, bytes: usize) -> Option<f64> {
        share(self.flops_per_iteration()?, bytes as f64)
    }

    /// Flops a second.
    pub(crate) fn rate(&self) -> Option<f64> {
        share(self.level.flops as f64, self.level.seconds?)
    }
}

pub(crate) fn share(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}

/// The speedup of the job if this part of it took no time.
pub(crate) fn amdahl_bound(seconds: Option<f64>, profile: &Profile) -> Option<f64> {
    let whole = profile.whole().seconds?;
    share(whole, whole - seconds?)
}

fn traffic(trace: &Trace, profile: &Profile, label: &str, element_bytes: usize) -> (usize, usize) {
    let sites = trace.accesses.iter().filter(|(site, _)| site.scope == label);
    let moving = sites.filter(|(site, _)| Stride::of(trace, site) != Stride::FIXED).collect_vec();
    let mut line_bytes = 0;
    for (index, (site, accesses)) in moving.iter().enumerate() {
        if !moving[..index].iter().any(|(_, earlier)| are_neighbours(earlier, accesses)) {
            let row_len = profile.columns.get(site.matrix).copied().unwrap_or_default();
            let step = Stride::of(trace, site).elements(row_len);
            line_bytes +=
                step.map_or(CACHE_LINE, |step| CACHE_LINE.min(step.unsigned_abs() * element_bytes));
        }
    }
    (moving.len() * element_bytes, line_bytes)
}

/// Whether two accesses always touch the same or adjacent elements, and so mostly one cache line.
fn are_neighbours(a: &[(Frame, Access)], b: &[(Frame, Access)]) -> bool {
    a.iter().zip(b).all(|((_, a), (_, b))| {
        (a.label, a.row) == (b.label, b.row) && a.column.abs_diff(b.column) <= 1
    })
}

/// The iterations inside one iteration of the nearest loop that carries a value are independent,
/// but for those of the hot loop's own sum. Without such a loop, those of one call are.
fn parallelism(trace: &Trace, nest: &[&Level], dependence: Option<Dependence>) -> [f64; 2] {
    let [.., parent, hot] = nest else { return [1.0; 2] };
    let mut outer = nest.iter().enumerate().rev().skip(1);
    let carrier = outer.find(|(_, level)| trace.carrying.contains(level.label));
    let steps = carrier.map_or(nest[1].entries, |(index, carrier)| match nest[index + 1] {
        branch if branch.kind == Some(ScopeKind::Branch) => branch.count,
        _ => carrier.count,
    });
    let [one_each, all] = [parent, hot].map(|level| level.count as f64 / steps.max(1) as f64);
    match dependence {
        Some(Dependence::ElementWise) => [all, all],
        Some(Dependence::Reduction) => [one_each, all],
        _ => [one_each, one_each],
    }
}
