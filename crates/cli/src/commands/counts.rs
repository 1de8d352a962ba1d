//! `counts`: instructions, cache misses and mispredictions, under valgrind.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use cortexbench_counts::{Cache, Counts, FILES, Settings, Size};
use cortexbench_harness::{Plan, PlannedVariant};

use crate::args::selection::Selection;
use crate::benchmark::describe_build;
use crate::engine::engine;
use crate::folders::{Draft, fresh_folder};
use crate::output::{Usage, print, print_report_path, tell};
use crate::{interruption, variants};

#[derive(clap::Args)]
#[command(
    mut_arg("case", |case| case.help("Cases that `list` shows, or ROWSxCOLS for seeded data [default: small]")),
    mut_arg("threads", |threads| threads.help("Numbers of threads [default: 1]")),
    mut_arg("timeout", |timeout| timeout.default_value("3600")),
)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,

    /// The first-level data cache. A size may end in K or M
    #[arg(long, value_name = "SIZE,WAYS,LINE", default_value = "32K,8,64")]
    l1: Cache,

    /// The last-level cache
    #[arg(long, value_name = "SIZE,WAYS,LINE", default_value = "8M,16,64")]
    ll: Cache,

    /// Count the misses at these sizes too, at the cost of a run for every two
    #[arg(long, value_name = "SIZE,…", value_delimiter = ',', num_args = 0.., default_missing_value = "4K,16K,64K,256K,1M,4M")]
    curve: Vec<Size>,

    /// Count a second call, and not one from cold caches
    #[arg(long)]
    warm: bool,

    /// The folder to write [default: a new one in bench-results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { selection, l1, ll, curve, warm, out } = args;
    let settings = Settings::new(l1, ll, &curve, warm).map_err(Usage)?;
    let build = describe_build(engine()?);
    let mut plan = selection.on_one_thread_by_default().plan(None, true, 0)?;
    keep_countable(&mut plan)?;
    if plan.threads != [1] {
        tell("warning: on several threads the counts include waiting, and do not repeat");
    }
    if cfg!(debug_assertions) {
        tell("warning: this is a debug build, so its counts mean little");
    }
    let out = out.unwrap_or_else(|| fresh_folder("counts-"));
    let draft = Draft::begin(&out, &FILES)?;
    let counts = interruption::deferred(|interrupted| {
        Counts::measure(
            &plan,
            &settings,
            build,
            draft.folder().path(),
            &|line| tell(line),
            interrupted,
        )
    })??;
    ensure!(
        !counts.was_interrupted() || !counts.counted_variants().is_empty(),
        "nothing was counted yet"
    );
    counts.save(&draft.folder())?;
    counts.write_pages(&draft.folder())?;
    draft.publish()?;
    print(counts.summary().to_terminal())?;
    print_report_path(&out.join("counts.html"))?;
    Ok(if interruption::has_come() {
        interruption::EXIT_CODE
    } else {
        counts.has_failures().into()
    }
    .into())
}

/// An external program can only be tried.
fn keep_countable(plan: &mut Plan) -> anyhow::Result<()> {
    let compiled = variants::all();
    let obstacle =
        |planned: &PlannedVariant| match compiled.iter().find(|known| known.name() == planned.name)
        {
            Some(variant) => variant
                .runtime()
                .map(|runtime| format!("its kernels are compiled and run by {}", runtime.name)),
            None => planned
                .command
                .is_none()
                .then(|| "it runs in Python, which has no cortexbench_region".to_owned()),
        };
    for variant in &plan.variants {
        match obstacle(variant) {
            Some(obstacle) if variant.named => {
                bail!("{} cannot be counted: {obstacle}", variant.name)
            }
            Some(obstacle) => {
                tell(format_args!("note: {} is not counted: {obstacle}", variant.name))
            }
            None => {}
        }
    }
    plan.variants.retain(|variant| obstacle(variant).is_none());
    ensure!(!plan.variants.is_empty(), "none of these variants can be counted");
    Ok(())
}
