//! Counting what a function of LLVM IR holds.

use std::collections::HashSet;

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Census {
    pub(super) instructions: usize,
    pub(super) barriers: usize,
    pub(super) work_item_loops: usize,
    pub(super) phi_nodes: usize,
    /// The number of instructions that make or take a vector.
    pub(super) vector_instructions: usize,
}

/// A function's text, from its `define` to its closing brace.
pub(super) fn function<'a>(module: &'a str, name: &str) -> Option<&'a str> {
    let mut starts = module.match_indices("\ndefine ").map(|(start, _)| &module[start + 1..]);
    let head = format!("@{name}(");
    let rest = starts.find(|rest| rest.lines().next().is_some_and(|line| line.contains(&head)))?;
    Some(&rest[..rest.find("\n}")? + 2])
}

impl Census {
    pub(super) fn of(module: &str, function: &str) -> Self {
        let lines = function.lines().filter_map(|line| line.strip_prefix("  "));
        // A switch continues on further lines.
        let instructions = lines.filter(|line| !line.starts_with([' ', ']'])).collect_vec();
        let count =
            |wanted: fn(&str) -> bool| instructions.iter().filter(|line| wanted(line)).count();
        let parallel = parallel_loops(module);
        let loops = instructions
            .iter()
            .filter_map(|line| line.split_once("!llvm.loop ")?.1.split(',').next());
        Self {
            instructions: instructions.len(),
            barriers: count(|line| {
                line.contains("call ") && line.contains('@') && line.contains("barrier")
            }),
            work_item_loops: loops.unique().filter(|id| parallel.contains(id)).count(),
            phi_nodes: count(|line| line.contains(" = phi ")),
            vector_instructions: count(|line| {
                let mut types = line.split('<').skip(1).filter_map(|rest| rest.split_once(" x "));
                types.any(|(lanes, _)| lanes.parse::<u32>().is_ok())
            }),
        }
    }
}

/// The metadata of the loops whose iterations are declared independent, as PoCL declares those over
/// work-items.
fn parallel_loops(module: &str) -> HashSet<&str> {
    let nodes =
        module.lines().filter(|line| line.starts_with('!')).filter_map(|l| l.split_once(" = "));
    let marks =
        nodes.clone().filter(|(_, content)| content.contains("llvm.loop.parallel_accesses"));
    let marks: HashSet<&str> = marks.map(|(id, _)| id).collect();
    let is_marked =
        |content: &str| content.split(['{', '}', ',', ' ']).any(|id| marks.contains(id));
    nodes.filter(|(_, content)| is_marked(content)).map(|(id, _)| id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = r#"
define void @caller() {
  call void @kernel(ptr null)
}

define void @kernel(ptr %a) {
barrier.entry:
  %i = phi i64 [ 0, %0 ], [ %next, %barrier.entry ]
  %v = load <16 x float>, ptr %a
  %p = getelementptr [4 x float], ptr %a, i64 0
  tail call void @_Z7barrierj(i32 1)
  br i1 %x, label %barrier.entry, label %b, !llvm.loop !1
  br i1 %y, label %barrier.entry, label %c, !llvm.loop !1
  br i1 %z, label %d, label %e, !llvm.loop !3
}

!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !4}
!3 = distinct !{!3, !22}
"#;

    #[test]
    fn only_the_named_function_is_counted() {
        let census = Census::of(MODULE, function(MODULE, "kernel").unwrap());
        let expected = Census {
            instructions: 7,
            barriers: 1,
            work_item_loops: 1,
            phi_nodes: 1,
            vector_instructions: 1,
        };
        assert_eq!(census, expected);
        assert_eq!(function(MODULE, "absent"), None);
    }
}
