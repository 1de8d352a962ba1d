//! The tables' figures as CSV, for scripts. `docs/tables.md` describes the columns.

use cortexbench_results::{Folder, FolderError, TOTAL};

use super::tables::shares;
use crate::Tables;
use crate::hot::amdahl_bound;

pub(super) const FUNCTIONS: &str = "functions.csv";
pub(super) const LOOPS: &str = "loops.csv";
pub(super) const HOT_LOOPS: &str = "hot-loops.csv";
pub(super) const FLOWS: &str = "flows.csv";
pub(super) const LADDER: &str = "ladder.csv";
pub(super) const ROOFS: &str = "roofs.csv";
pub(super) const ROOF_COLUMNS: [&str; 3] = ["working_set_bytes", "bytes_per_s", "peak_flops"];

impl Tables<'_> {
    pub(super) fn write_csv(&self, folder: &Folder) -> Result<(), FolderError> {
        let (profile, published) = (&self.profile, self.published);

        let columns = ["function", "flops", "seconds", "flops_share", "time_share"];
        let rows =
            profile.functions().map(|f| (f.label, f.flops, f.seconds, shares(f, profile.whole())));
        folder.write_csv(FUNCTIONS, &columns, rows)?;

        let rows = profile.loops().map(|(function, level)| {
            (function.label, level.label, level.count, published.and_then(|p| p.count(level.label)))
        });
        folder.write_csv(LOOPS, &["function", "loop", "count", "published"], rows)?;

        let columns = [
            &["function", "loop", "flops", "seconds"][..],
            &[
                "flops_share",
                "time_share",
                "nest_flops_share",
                "nest_time_share",
                "published_share",
            ],
            &[
                "flops_per_iteration",
                "bytes_per_iteration",
                "line_bytes_per_iteration",
                "intensity",
            ],
            &["parallelism", "parallelism_reordered", "amdahl_bound"],
        ];
        let rows = self.hot_loops.iter().map(|hot| {
            let level = &hot.level;
            let published = published.and_then(|published| published.share(level.label));
            (
                (hot.function.label, level.label, level.flops, level.seconds),
                (shares(level, &hot.function), shares(level, &hot.nest), published),
                (hot.flops_per_iteration(), hot.bytes, hot.line_bytes, hot.intensity(hot.bytes)),
                (hot.parallelism, amdahl_bound(level.seconds, profile)),
            )
        });
        folder.write_csv(HOT_LOOPS, &columns.concat(), rows)?;

        let columns = [
            ["statement", "loop", "kind", "operations", "role"],
            ["label", "operand", "walk", "stride", "carried"],
        ];
        let rows = self.flows().flat_map(|flow| {
            let operations = flow.expression.operations().into_iter();
            let names: Vec<_> = operations.map(|op| format!("{op:?}").to_lowercase()).collect();
            let statement = (flow.statement, flow.scope.label, flow.dependence().name());
            let read = flow.expression.operands().into_iter().map(|operand| ("read", operand));
            read.chain([("write", &flow.target)]).map(move |(role, operand)| {
                let walk = (operand.stride.to_string(), self.stride(operand));
                (
                    statement,
                    names.join(" "),
                    role,
                    operand.label,
                    &operand.text,
                    walk,
                    operand.carried,
                )
            })
        });
        folder.write_csv(FLOWS, columns.as_flattened(), rows)?;

        let rows =
            self.roofs.bandwidths.iter().map(|&(bytes, rate)| (bytes, rate, self.roofs.peak));
        folder.write_csv(ROOFS, &ROOF_COLUMNS, rows)?;

        let rows = self.ladder.iter().flat_map(|step| {
            let rung = (step.rung.idea, step.rung.variant, step.rung.threads, step.status);
            let stages = step.stages.iter().map(|(name, &seconds)| (name.as_str(), Some(seconds)));
            [(TOTAL, step.seconds)].into_iter().chain(stages).map(move |stage| (rung, stage))
        });
        folder.write_csv(
            LADDER,
            &["idea", "variant", "threads", "status", "stage", "median_s"],
            rows,
        )
    }
}
