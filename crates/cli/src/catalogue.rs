//! Finding workloads and their cases by name.

use cortexbench_core::Precision;
use cortexbench_datasets::{CaseDefinition, Definition, WORKLOADS};
use itertools::Itertools;

use crate::groups::{GROUPS, selects};
use crate::output::Usage;

pub(crate) fn workload(name: &str) -> Result<&'static Definition, Usage> {
    let found = WORKLOADS.iter().copied().find(|workload| workload.name == name);
    found.ok_or_else(|| Usage::unknown("workload", name, WORKLOADS.iter().map(|known| known.name)))
}

/// The workloads that the names select, each of which may be a group's.
pub(crate) fn workloads(names: &[String]) -> Result<Vec<&'static Definition>, Usage> {
    let mut selected = Vec::new();
    for name in names {
        let own = WORKLOADS.iter().copied().filter(|known| selects(name, known.name)).collect_vec();
        if own.is_empty() {
            let known = WORKLOADS.iter().map(|known| known.name).chain(GROUPS);
            return Err(Usage::unknown("workload", name, known));
        }
        selected.extend(own);
    }
    Ok(selected.into_iter().unique_by(|workload| workload.name).collect())
}

/// A name selects its case in each of the workloads that has one. With no name, each workload gives
/// its default cases, or with `quick` the first of them.
pub(crate) fn cases(
    workloads: &[&'static Definition],
    names: &[String],
    quick: bool,
) -> Result<Vec<(&'static Definition, CaseDefinition)>, Usage> {
    let is_known =
        |name: &String| workloads.iter().any(|workload| !named(workload, name).is_empty());
    if let Some(name) = names.iter().find(|name| !is_known(name)) {
        let known = workloads.iter().flat_map(|workload| workload.named_cases());
        let known = known.map(|case| case.series.map_or(case.name, str::to_owned)).unique();
        let any_shape = workloads.iter().find_map(|w| w.of_shape).map(|_| "ROWSxCOLS".to_owned());
        return Err(Usage::unknown("case", name, known.chain(any_shape)));
    }
    let selected = |workload: &Definition| {
        if names.is_empty() {
            let defaults = (workload.cases)().into_iter().filter(|case| case.is_default);
            return defaults.take(if quick { 1 } else { usize::MAX }).collect_vec();
        }
        let found = names.iter().flat_map(|name| named(workload, name));
        // A series runs last and in growing order, so that slow variants can leave it.
        let size =
            |case: &CaseDefinition| case.series.map(|_| case.shapes.bytes(Precision::F64) as u64);
        found.unique_by(|case| case.name.clone()).sorted_by_key(size).collect()
    };
    let pairs = workloads.iter().map(|&w| selected(w).into_iter().map(move |case| (w, case)));
    Ok(pairs.flatten().collect())
}

pub(crate) fn one_case(workload: &'static Definition, name: &str) -> Result<CaseDefinition, Usage> {
    let found = cases(&[workload], &[name.to_owned()], false)?.into_iter().map(|(_, case)| case);
    found.exactly_one().map_err(|_| Usage(format!("{name} is several cases; name one")))
}

fn named(workload: &Definition, name: &str) -> Vec<CaseDefinition> {
    let mut found = workload.named_cases();
    found.retain(|case| case.name == name || case.series == Some(name));
    found.extend(workload.of_shape.zip(name.parse().ok()).map(|(of_shape, shape)| of_shape(shape)));
    found
}
