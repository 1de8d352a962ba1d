//! Which variants take part: compiled ones, and programs that speak the worker protocol.

use std::ffi::OsString;

use anyhow::{Context, bail, ensure};
use cortexbench_harness::{Environment, Launch, PlannedVariant, is_plain_name};
use itertools::Itertools;

use crate::devices::DeviceArg;
use crate::output::Usage;
use crate::peers::{PEERS, Peer};
use crate::variants;

/// The compiled variants, and then those in Python.
pub(crate) fn known() -> anyhow::Result<Vec<PlannedVariant>> {
    let program = OsString::from(std::env::current_exe().context("cannot find this program")?);
    // OpenBLAS would start threads that spin for a tenth of a second, on the cores of a variant that never
    // calls it. One that does call it starts them as it loads.
    let mut environment = Environment::default();
    environment.set("OPENBLAS_NUM_THREADS", "1");
    let compiled = variants::all().into_iter().map(|variant| PlannedVariant {
        name: variant.name().to_owned(),
        description: variant.description().to_owned(),
        command: None,
        launch: match variant.why_unavailable() {
            Some(reason) => Launch::Unavailable(reason.to_owned()),
            None => Launch::Command {
                program: program.clone(),
                arguments: vec!["worker".into(), variant.name().into()],
                environment: environment.clone(),
            },
        },
        workloads: Some(variant.workloads().map(str::to_owned).collect()),
        threaded: variant.is_threaded(),
        named: false,
    });
    Ok(compiled.chain(PEERS.iter().map(planned_peer)).collect())
}

pub(crate) fn is_on_request(name: &str) -> bool {
    variants::all().iter().any(|variant| variant.name() == name && variant.is_on_request())
        || PEERS.iter().any(|peer| peer.name == name && peer.is_on_request)
}

/// Whether it could not run here whatever were installed.
pub(crate) fn lacks_hardware(name: &str) -> bool {
    PEERS.iter().any(|peer| peer.name == name && peer.lacking_hardware().is_some())
}

fn planned_peer(peer: &Peer) -> PlannedVariant {
    let command = std::env::var(peer.variable()).ok().and_then(|command| launch(&command));
    let lacking = peer.lacking_hardware().map(|reason| Launch::Unavailable(reason.to_owned()));
    PlannedVariant {
        name: peer.name.to_owned(),
        description: peer.description.to_owned(),
        command: None,
        launch: lacking.or(command).unwrap_or_else(|| {
            Launch::Unavailable(format!(
                "it needs Python 3.11 or later with {}. `cargo xtask bench --install-deps{}` installs \
                 them where it can, or set {} to a command that runs {}",
                peer.packages.join(", "),
                if peer.is_on_request { format!(" --variant {}", peer.name) } else { String::new() },
                peer.variable(),
                peer.script(),
            ))
        }),
        workloads: Some(peer.workloads.iter().copied().map(str::to_owned).collect()),
        threaded: peer.is_threaded,
        named: false,
    }
}

/// Splits a command as a shell would, though no shell runs it.
fn launch(command: &str) -> Option<Launch> {
    let mut words = shlex::split(command)?.into_iter().map(OsString::from);
    Some(Launch::Command {
        program: words.next()?,
        arguments: words.collect(),
        environment: Environment::default(),
    })
}

/// Parses `NAME=COMMAND`.
pub(crate) fn external(text: &str) -> Result<PlannedVariant, String> {
    let (name, command) = text.split_once('=').ok_or("the form is NAME=COMMAND")?;
    if !is_plain_name(name) {
        return Err("a name is up to 40 letters, digits, '-', '_' and '.', and starts with a \
                    letter or digit"
            .to_owned());
    }
    Ok(PlannedVariant {
        name: name.to_owned(),
        description: "an external program".to_owned(),
        command: Some(command.trim().to_owned()),
        launch: launch(command).ok_or("the command is empty, or has an unclosed quote")?,
        workloads: None,
        threaded: true,
        named: true,
    })
}

/// Selects the variants that are named, in that order, or else the default ones. External programs
/// always take part.
pub(crate) fn select(
    names: &[String],
    externals: Vec<PlannedVariant>,
    device: &DeviceArg,
) -> anyhow::Result<Vec<PlannedVariant>> {
    let mut all = known()?;
    let is_replaced = |name: &str| {
        PEERS.iter().any(|peer| peer.name == name)
            && externals.iter().any(|other| other.name == name)
    };
    all.retain(|known| !is_replaced(&known.name));
    all.extend(externals);
    if let Some(name) = all.iter().map(|variant| &variant.name).duplicates().next() {
        bail!(Usage(format!("--external cannot use the name {name:?}, which is taken")));
    }
    let mut chosen = if names.is_empty() {
        all.into_iter().filter(|variant| !is_on_request(&variant.name)).collect()
    } else {
        named(&all, names)?
    };
    for variant in &mut chosen {
        device.prepare(variant)?;
    }
    for PlannedVariant { name, launch, .. } in chosen.iter().filter(|variant| variant.named) {
        if let Launch::Unavailable(reason) = launch {
            bail!("{name} is unavailable: {reason}");
        }
    }
    Ok(chosen)
}

fn named(all: &[PlannedVariant], names: &[String]) -> Result<Vec<PlannedVariant>, Usage> {
    let externals = all.iter().filter(|variant| variant.named).map(|variant| &variant.name);
    let find = |name: &String| {
        let variant = all.iter().find(|variant| variant.name == *name);
        let unknown = || Usage::unknown("variant", name, all.iter().map(|variant| &variant.name));
        variant.map(|variant| PlannedVariant { named: true, ..variant.clone() }).ok_or_else(unknown)
    };
    names.iter().chain(externals).unique().map(find).collect()
}

/// Refuses a variant that would have nothing to do.
pub(crate) fn ensure_offers(variant: &PlannedVariant, workloads: &[&str]) -> anyhow::Result<()> {
    let offered = variant.workloads.iter().flatten().format(", ");
    ensure!(
        workloads.iter().any(|workload| variant.may_offer(workload)),
        "{} does not offer {}; it offers {offered}",
        variant.name,
        workloads.join(" or "),
    );
    Ok(())
}
