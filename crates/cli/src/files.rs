//! Cases from files: the user's own, or those of a CortexSuite checkout.

use std::path::Path;

use anyhow::ensure;
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Precision, Shape};
use cortexbench_datasets::{CaseDefinition, Definition, Reader, Request, Settings, user_case};
use cortexbench_harness::{ensure_fits, room_for_numbers};
use cortexbench_table::{Notice, Options};
use itertools::Itertools;

use crate::args::table::as_usage;
use crate::output::{Usage, tell};

/// For a path in upstream's format.
pub(crate) fn request<'a>(
    path: &'a Path,
    table: &'a Options,
    settings: &'a Settings,
) -> Request<'a> {
    let notify = &|notice: Notice| tell(notice);
    let room = room_for_numbers();
    Request { path, is_upstream_format: true, shape: None, table, settings, room, notify }
}

/// A case for each workload. Each reader reads once, since the path may be a pipe.
pub(crate) fn user_cases(
    workloads: &[&Definition],
    request: &Request<'_>,
) -> anyhow::Result<Vec<Case>> {
    let configured = workloads.iter().map(|workload| workload.workload(request.settings));
    let configured: Vec<_> = configured.try_collect().map_err(Usage::from)?;
    if let Some(shapes) = request.shape.map(Shape::into) {
        configured
            .iter()
            .try_for_each(|workload| ensure_fits(&**workload, &shapes, Precision::F32, 1))?;
    }
    let (mut cases, mut read) = (Vec::new(), Vec::<(&Reader, Input)>::new());
    for (Definition { reader, .. }, workload) in workloads.iter().zip(configured) {
        let input = match read.iter().find(|(known, _)| std::ptr::eq(*known, *reader)) {
            Some((_, input)) => input.clone(),
            None => (reader.read)(request).map_err(as_usage)?,
        };
        read.push((reader, input.clone()));
        cases.push(user_case(request.path, workload, input));
    }
    Ok(cases)
}

/// Those of the cases whose files the checkout has.
pub(crate) fn upstream_cases(
    selected: &[(&Definition, CaseDefinition)],
    checkout: &Path,
    settings: &Settings,
) -> anyhow::Result<Vec<Case>> {
    ensure!(checkout.is_dir(), "{} is not a folder", checkout.display());
    let mut cases = Vec::new();
    for (workload, case) in selected {
        let name = format!("{} {}", workload.name, case.name);
        let Some(upstream) = &case.upstream else {
            tell(format_args!("skipping {name}: upstream has no such case"));
            continue;
        };
        let [path, first_file] =
            [&upstream.path, &upstream.first_file].map(|path| checkout.join(path));
        if first_file.exists() {
            cases.push(workload.upstream(
                case,
                upstream,
                &request(&path, &Options::default(), settings),
            )?);
        } else {
            tell(format_args!("skipping {name}: {} is absent", first_file.display()));
        }
    }
    ensure!(!cases.is_empty(), "{} has the file of no selected case", checkout.display());
    Ok(cases)
}
