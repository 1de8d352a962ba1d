//! `cargo xtask new-variant NAME`: a crate that already passes the checks, and its two lines in `cli`.

use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::peers::PEERS;

const MANIFEST: &str = "crates/cli/Cargo.toml";
const LIST: &str = "crates/cli/src/variants.rs";
const LOCK: &str = "Cargo.lock";
/// These names are taken by something that has no folder of that name in `crates/`.
const RESERVED: [&str; 6] = ["datasets", "lapack", "pca-files", "unit-stride", "simd", "blocked"];
/// The folders in which the project's crates lie.
const GROUPS: [&str; 5] =
    ["crates", "crates/bench", "crates/explain", "crates/pca", "crates/variants"];

/// Why a name cannot be used.
pub(crate) fn objection(root: &Path, name: &str) -> Option<String> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    if !starts_well || name.len() > 40 || !name.split('-').all(is_word) {
        return Some(format!(
            "{name:?} cannot name a variant: use up to 40 small letters, digits and single hyphens, starting with a letter"
        ));
    }
    let has_folder = |group: &&str| root.join(group).join(name).symlink_metadata().is_ok();
    let taken = RESERVED.contains(&name)
        || PEERS.iter().any(|peer| peer.name == name)
        || GROUPS.iter().any(has_folder);
    taken.then(|| format!("the name {name:?} is taken"))
}

/// `lock` brings `Cargo.lock` up to date. If anything fails, all is put back.
pub(crate) fn create(
    root: &Path,
    name: &str,
    lock: impl FnOnce() -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let read =
        |file| fs::read_to_string(root.join(file)).with_context(|| format!("cannot read {file}"));
    let before = [(MANIFEST, read(MANIFEST)?), (LIST, read(LIST)?), (LOCK, read(LOCK)?)];
    let dependency = format!(
        r#"cortexbench-{name} = {{ version = "{}", path = "../{name}" }}"#,
        env!("CARGO_PKG_VERSION")
    );
    let entry = format!("        cortexbench_{}::variant(),", name.replace('-', "_"));
    let manifest = with_line(&before[0].1, |line| line.contains(r#"path = "../"#), &dependency);
    let list = with_line(&before[1].1, |line| line.ends_with("variant(),"), &entry);

    let folder = root.join("crates").join(name);
    fs::create_dir(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let write = || {
        fs::create_dir(folder.join("src"))?;
        fs::write(
            folder.join("Cargo.toml"),
            include_str!("../templates/variant.toml").replace("my-variant", name),
        )?;
        fs::write(
            folder.join("src/lib.rs"),
            include_str!("../templates/variant.rs").replace("my-variant", name),
        )?;
        fs::write(root.join(MANIFEST), manifest.context(MANIFEST)?)?;
        fs::write(root.join(LIST), list.context(LIST)?)?;
        lock()
    };
    write().inspect_err(|_| {
        fs::remove_dir_all(&folder).ok();
        for (file, text) in &before {
            fs::write(root.join(file), text).ok();
        }
    })
}

/// The text with a line below the last one of its kind.
fn with_line(text: &str, is_of_its_kind: fn(&str) -> bool, line: &str) -> anyhow::Result<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    let last = lines.iter().rposition(|line| is_of_its_kind(line));
    lines.insert(last.context("it has no list of variants to add to")? + 1, line);
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::root;

    fn checkout() -> tempfile::TempDir {
        let copy = tempfile::tempdir().unwrap();
        fs::create_dir_all(copy.path().join("crates/cli/src")).unwrap();
        for file in [MANIFEST, LIST, LOCK] {
            fs::copy(root().join(file), copy.path().join(file)).unwrap();
        }
        copy
    }

    #[test]
    fn taken_and_invalid_names_are_refused() {
        for name in [
            "", "Mine", "my_own", "2d", "a--b", "a-", "../x", "faer", "cli", "bench", "probe",
            "lapack", "scipy",
        ] {
            assert!(objection(root(), name).is_some(), "{name}");
        }
        assert_eq!(objection(root(), "unused-name-2"), None);
    }

    #[test]
    fn a_variant_is_one_crate_and_two_lines() {
        let copy = checkout();
        create(copy.path(), "my-own", || Ok(())).unwrap();
        let read = |file: &str| fs::read_to_string(copy.path().join(file)).unwrap();
        assert!(read(LIST).contains("variant(),\n        cortexbench_my_own::variant(),\n    ];"));
        assert!(read(MANIFEST).contains("\ncortexbench-my-own = {"));
        assert!(read("crates/my-own/Cargo.toml").contains(r#"name = "cortexbench-my-own""#));
        assert!(read("crates/my-own/src/lib.rs").contains(r#""my-own""#));
    }

    #[test]
    fn a_failure_changes_nothing() {
        let copy = checkout();
        assert!(create(copy.path(), "mine", || anyhow::bail!("cargo failed")).is_err());
        assert!(!copy.path().join("crates/mine").exists());
        for file in [MANIFEST, LIST, LOCK] {
            assert_eq!(
                fs::read(copy.path().join(file)).unwrap(),
                fs::read(root().join(file)).unwrap()
            );
        }
    }
}
