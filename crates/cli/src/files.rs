//! Cases from files: the user's own, or those of a CortexSuite checkout.

use std::path::Path;

use anyhow::ensure;
use cortexbench_core::Precision;
use cortexbench_core::task::{Case, Input, Shapes};
use cortexbench_datasets::{CaseDefinition, Definition, Reader, Request, Settings, user_case};
use cortexbench_harness::{ensure_fits, room_for_numbers};
use cortexbench_table::Options;
use itertools::Itertools;

use crate::args::settings::SettingArgs;
use crate::args::table::as_usage;
use crate::output::{Usage, note, tell};

/// Asks for a path in upstream's format.
pub(crate) fn request<'a>(
    path: &'a Path,
    table: &'a Options,
    settings: &'a Settings,
) -> Request<'a> {
    Request {
        path,
        more_paths: &[],
        is_upstream_format: true,
        is_upstreams: false,
        shape: None,
        table,
        keeps_labels: false,
        settings,
        room: room_for_numbers(),
        ensure_fits: &|_| Ok(()),
        notify: &|text| note(text),
    }
}

/// Makes a case for each workload, from requests that differ in their settings alone. Each reader
/// reads once, since the path may be a pipe.
pub(crate) fn user_cases(requests: &[(&Definition, Request<'_>)]) -> anyhow::Result<Vec<Case>> {
    let configured = requests.iter().map(|(workload, request)| workload.workload_for(request));
    let configured: Vec<_> = configured.try_collect().map_err(Usage::from)?;
    let all_fit = |shapes: &Shapes| {
        configured
            .iter()
            .try_for_each(|workload| ensure_fits(&**workload, shapes, Precision::F32, 1))
    };
    let is_upstreams =
        requests.iter().any(|(workload, request)| workload.is_upstreams(request.path));
    let mut read = Vec::<(&Reader, Input)>::new();
    for (Definition { reader, .. }, request) in requests {
        request.shape.iter().try_for_each(|&shape| all_fit(&shape.into()))?;
        let request = Request { is_upstreams, ensure_fits: &all_fit, ..*request };
        let input = match read.iter().find(|(known, _)| std::ptr::eq(*known, *reader)) {
            Some((_, input)) => input.clone(),
            None => (reader.read)(&request).map_err(as_usage)?,
        };
        read.push((reader, input));
    }
    let cases = configured.into_iter().zip(read).zip(requests);
    Ok(cases
        .map(|((workload, (_, input)), (_, request))| user_case(request.path, workload, input))
        .collect())
}

/// Reads the cases whose files the checkout has.
pub(crate) fn upstream_cases(
    selected: &[(&Definition, CaseDefinition)],
    checkout: &Path,
    settings: &SettingArgs,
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
                &request(&path, &Options::default(), &settings.of(workload)?),
            )?);
        } else {
            tell(format_args!("skipping {name}: {} is absent", first_file.display()));
        }
    }
    ensure!(!cases.is_empty(), "{} has the file of no selected case", checkout.display());
    Ok(cases)
}
