//! The innermost loops of a function, from its control-flow graph.
//!
//! An edge a → h is a back edge if h dominates a. Its natural loop is h and all that reaches a
//! without passing h. A backward jump alone proves nothing: compilers put cold blocks last.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use iced_x86::FlowControl;
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::algo::dominators;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};

use super::Instruction;

/// A node for each instruction.
type Flow = DiGraph<(), ()>;

pub(crate) struct InnerLoop {
    /// Its distance from the start of the function.
    pub(crate) offset: u64,
    /// The instructions are in the order of execution where there is only one, and else in that of
    /// their addresses.
    pub(crate) body: Vec<Instruction>,
    /// Why it has no one schedule.
    pub(crate) obstacle: Option<&'static str>,
}

pub(crate) fn inner_loops(code: &[Instruction]) -> Vec<InnerLoop> {
    let (flow, root) = control_flow(code);
    let loops = natural_loops(&flow, root);
    let is_innermost = |(header, nodes): &(&NodeIndex, &BTreeSet<NodeIndex>)| {
        !nodes.iter().any(|node| node != *header && loops.contains_key(node))
    };
    let inner = loops.iter().filter(is_innermost).map(|(&header, nodes)| {
        let inside = |node| flow.neighbors(node).filter(|next| nodes.contains(next));
        let straight = nodes.iter().all(|&node| inside(node).count() == 1);
        let order: Vec<NodeIndex> = if straight {
            let path = std::iter::successors(Some(header), |&node| inside(node).next());
            path.take(nodes.len()).collect()
        } else {
            nodes.iter().copied().collect()
        };
        let body: Vec<_> = order.iter().map(|node| code[node.index()].clone()).collect();
        let calls = body.iter().any(|instruction| {
            matches!(
                instruction.decoded.flow_control(),
                FlowControl::Call | FlowControl::IndirectCall
            )
        });
        let obstacle = match (calls, straight) {
            (true, _) => Some("Loop contains a call"),
            (_, false) => Some("Loop contains a branch, so its path depends on the data"),
            _ => None,
        };
        let offset = code[header.index()].decoded.ip() - code[0].decoded.ip();
        InnerLoop { offset, body, obstacle }
    });
    inner.collect()
}

/// The graph and its root. Code that nothing leads to is taken for a case of the last jump table.
fn control_flow(code: &[Instruction]) -> (Flow, NodeIndex) {
    let mut flow = Flow::new();
    let nodes: HashMap<u64, NodeIndex> =
        code.iter().map(|instruction| (instruction.decoded.ip(), flow.add_node(()))).collect();
    for Instruction { decoded, .. } in code {
        let (next, target) = (Some(decoded.next_ip()), Some(decoded.near_branch_target()));
        let successors = match decoded.flow_control() {
            FlowControl::Next | FlowControl::Call | FlowControl::IndirectCall => [next, None],
            FlowControl::ConditionalBranch => [next, target],
            FlowControl::UnconditionalBranch => [None, target],
            _ => [None, None],
        };
        for &successor in successors.iter().flatten().filter_map(|address| nodes.get(address)) {
            flow.update_edge(nodes[&decoded.ip()], successor, ());
        }
    }
    let root = flow.add_node(());
    let mut table = root;
    for (node, instruction) in flow.node_indices().zip(code) {
        let is_orphan = flow.neighbors_directed(node, Incoming).next().is_none();
        if node.index() > 0 && is_orphan && matches!(instruction.text.as_str(), "nop" | "int3") {
            // Padding is never run, and must not count as a way into the code below it.
            flow.first_edge(node, Outgoing).and_then(|edge| flow.remove_edge(edge));
        } else if node.index() == 0 || is_orphan {
            flow.add_edge(table, node, ());
        }
        if instruction.decoded.flow_control() == FlowControl::IndirectBranch {
            table = node;
        }
    }
    (flow, root)
}

/// The nodes of each header's loop.
fn natural_loops(flow: &Flow, root: NodeIndex) -> BTreeMap<NodeIndex, BTreeSet<NodeIndex>> {
    let dominators = dominators::simple_fast(flow, root);
    let finished: HashMap<NodeIndex, usize> =
        DfsPostOrder::new(flow, root).iter(flow).zip(0..).collect();
    let mut loops = BTreeMap::new();
    for edge in flow.raw_edges() {
        let (latch, header) = (edge.source(), edge.target());
        // The first test is implied by the second, and spares most edges the walk up the tree.
        let is_back_edge = finished.get(&header) >= finished.get(&latch)
            && dominators.dominators(latch).is_some_and(|mut all| all.any(|node| node == header));
        if is_back_edge {
            let nodes = loops.entry(header).or_insert_with(|| BTreeSet::from([header]));
            let mut pending = vec![latch];
            while let Some(node) = pending.pop() {
                if finished.contains_key(&node) && nodes.insert(node) {
                    pending.extend(flow.neighbors_directed(node, Incoming));
                }
            }
        }
    }
    loops
}
