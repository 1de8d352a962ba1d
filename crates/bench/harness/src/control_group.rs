//! The memory that Linux's control groups leave to this process, as under a batch scheduler.

use std::fs;
use std::path::Path;

use procfs_core::process::{MountInfo, MountInfos};
use procfs_core::{FromRead, ProcessCGroup, ProcessCGroups};

/// The least memory that this process's group or any group above it has left, or `None` if none has
/// a limit.
pub(crate) fn room() -> Option<u64> {
    let groups = ProcessCGroups::from_file("/proc/self/cgroup").ok()?;
    room_of(&groups, &MountInfos::from_file("/proc/self/mountinfo").ok()?)
}

fn room_of(groups: &ProcessCGroups, mounts: &MountInfos) -> Option<u64> {
    let pairs = itertools::iproduct!(&groups.0, &mounts.0);
    let rooms = pairs.filter(|(group, mount)| shows_memory_of(mount, group)).filter_map(
        |(group, mount)| {
            // A container mounts only a part of the hierarchy.
            let own = Path::new(&group.pathname).strip_prefix(&mount.root).ok()?;
            own.ancestors().filter_map(|path| room_in(&mount.mount_point.join(path))).min()
        },
    );
    rooms.min()
}

/// Version 2 has one hierarchy, with the number 0. Version 1 has one for each controller.
fn shows_memory_of(mount: &MountInfo, group: &ProcessCGroup) -> bool {
    match mount.fs_type.as_str() {
        "cgroup2" => group.hierarchy == 0,
        "cgroup" => {
            mount.super_options.contains_key("memory")
                && group.controllers.iter().any(|name| name == "memory")
        }
        _ => false,
    }
}

/// The page cache does not count as used, since the kernel would give it up. Files in tmpfs do, since only
/// swap frees them. Past `memory.high` a group is throttled almost to a halt, so that is a limit too.
fn room_in(folder: &Path) -> Option<u64> {
    let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let statistics = read("memory.stat").unwrap_or_default();
    let statistic =
        |key: &str| statistics.lines().find_map(|line| line.strip_prefix(key)?.parse::<u64>().ok());
    let limits = ["memory.max", "memory.high", "memory.limit_in_bytes"]
        .map(|name| read(name)?.trim().parse().ok());
    let limit =
        limits.into_iter().chain([statistic("hierarchical_memory_limit ")]).flatten().min()?;
    let used = [["anon ", "total_rss "], ["shmem ", "total_shmem "]];
    let used =
        used.map(|[key, in_version_1]| statistic(key).or(statistic(in_version_1)).unwrap_or(0));
    Some(limit.saturating_sub(used.iter().sum()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `mount` is the root within the hierarchy, and then the file system with its options.
    fn room_with(group: &str, mount: [&str; 2], files: &[(&str, &str)]) -> Option<u64> {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        let line = format!("40 36 0:36 {} {} rw - {}", mount[0], folder.path().display(), mount[1]);
        room_of(
            &ProcessCGroups::from_read(group.as_bytes()).unwrap(),
            &MountInfos::from_read(line.as_bytes()).unwrap(),
        )
    }

    #[test]
    fn a_limit_above_the_own_group_counts() {
        let files = [
            ("slurm/memory.max", "9000\n"),
            ("slurm/job/memory.max", "5000\n"),
            ("slurm/job/memory.stat", "anon_thp 7\nanon 1000\nfile 3000\n"),
            ("slurm/job/step/memory.max", "max\n"),
            ("slurm/other/memory.max", "10\n"),
        ];
        let mount = ["/", "cgroup2 cgroup2 rw"];
        assert_eq!(room_with("0::/slurm/job/step", mount, &files), Some(4000));
        assert_eq!(room_with("0::/elsewhere", mount, &files), None);
    }

    #[test]
    fn tmpfs_is_used_memory_and_the_throttle_is_a_limit() {
        let files = [
            ("job/memory.max", "max\n"),
            ("job/memory.high", "5000\n"),
            ("job/memory.stat", "anon 1000\nfile 3000\nshmem 2500\nshmem_thp 9\n"),
        ];
        assert_eq!(room_with("0::/job", ["/", "cgroup2 cgroup2 rw"], &files), Some(1500));
    }

    #[test]
    fn version_1_is_read_through_a_containers_mount() {
        let files =
            [("job/memory.limit_in_bytes", "5000\n"), ("job/memory.stat", "total_rss 2000\n")];
        let groups = "5:cpu:/docker/a\n4:memory:/docker/a/job\n0::/";
        assert_eq!(room_with(groups, ["/docker/a", "cgroup cgroup rw,memory"], &files), Some(3000));
    }
}
