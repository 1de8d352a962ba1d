//! The nodes of the search, each of which is one phone's three states.
//!
//! Entries of several phones share a tree of their prefixes. A node's prefix ends one phone after the phone
//! that it models, since the senones depend on that neighbour. An entry's last phone cannot know its right
//! neighbour, so it has a leaf for each triple of senones that it may take.

use std::collections::HashMap;
use std::ops::Range;

use super::{Lexicon, Position, STATES};

/// The senones of a node's states.
#[derive(Clone, Copy, Debug)]
pub enum Senones {
    /// They are the same for every token.
    Fixed([u16; STATES]),
    /// They depend on the left phone, which is the tail of the entry that a token came from.
    ByLeft {
        /// Where the node's phone stands.
        position: Position,
        /// The phone on its right.
        right: u8,
    },
}

/// One phone's three states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// The phone that it models.
    pub phone: u8,
    /// The senones of its states.
    pub senones: Senones,
    /// The entry that it ends, if it is final.
    pub entry: Option<u32>,
    /// If it is final, a bit for each phone that may follow it.
    pub allows: u64,
    /// The nodes whose prefixes are one phone longer.
    pub children: Range<u32>,
    completed: Range<u32>,
}

/// All the nodes: the roots, the inner nodes breadth first, the leaves by entry, and the singles.
#[derive(Debug)]
#[non_exhaustive]
pub struct Nodes {
    /// The nodes, in that order.
    pub all: Vec<Node>,
    /// The nodes of the entries' first phones, in the order of their prefixes.
    pub roots: Range<u32>,
    /// The nodes of the entries of one phone, in their order. The first is silence.
    pub singles: Range<u32>,
    /// The leaves of each entry.
    pub leaves: Vec<Range<u32>>,
    /// A bit for each phone that is an entry's head.
    pub heads: u64,
    /// The entries of several phones, in the order of their phones.
    sorted_entries: Vec<u32>,
}

impl Nodes {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let phones_of = |&entry: &u32| &lexicon.entries[entry as usize].phones;
        let (mut sorted_entries, short): (Vec<u32>, Vec<u32>) =
            (0..lexicon.entries.len() as u32).partition(|entry| phones_of(entry).len() > 1);
        sorted_entries.sort_by_key(phones_of);
        let heads = lexicon.entries.iter().fold(0, |heads, entry| heads | 1 << entry.head);
        let (mut all, roots) = tree(lexicon, &Vec::from_iter(sorted_entries.iter().map(phones_of)));

        let (mut leaves, mut fans) = (Vec::new(), HashMap::new());
        for (entry, own) in (0..).zip(&lexicon.entries) {
            let first = all.len() as u32;
            if let [.., left, phone] = own.phones[..] {
                let fan =
                    fans.entry([left, phone]).or_insert_with(|| fan(lexicon, left, phone, heads));
                let leaf =
                    |&(senones, allows)| Node::last(entry, phone, Senones::Fixed(senones), allows);
                all.extend(fan.iter().map(leaf));
            }
            leaves.push(first..all.len() as u32);
        }

        let first_single = all.len() as u32;
        let senones = Senones::ByLeft { position: Position::Alone, right: lexicon.silence };
        all.extend(
            short.iter().map(|entry| Node::last(*entry, phones_of(entry)[0], senones, heads)),
        );
        Self { singles: first_single..all.len() as u32, all, roots, leaves, heads, sorted_entries }
    }

    /// The entries whose phones are a node's whole prefix.
    #[inline]
    pub fn completed_by(&self, node: &Node) -> &[u32] {
        &self.sorted_entries[node.completed.start as usize..node.completed.end as usize]
    }
}

impl Node {
    fn last(entry: u32, phone: u8, senones: Senones, allows: u64) -> Self {
        Self { phone, senones, entry: Some(entry), allows, children: 0..0, completed: 0..0 }
    }
}

/// Makes the roots and the inner nodes of sorted lists of phones, and says which are the roots.
fn tree(lexicon: &Lexicon, sorted: &[&Vec<u8>]) -> (Vec<Node>, Range<u32>) {
    // Each node comes with the length of its prefix, and the end of the lists that have that prefix.
    let grow = |nodes: &mut Vec<(Node, usize, u32)>, lists: Range<u32>, length: usize| {
        let (first, mut start) = (nodes.len() as u32, lists.start);
        let lists = &sorted[lists.start as usize..lists.end as usize];
        for alike in lists.chunk_by(|a, b| a[length - 2..length] == b[length - 2..length]) {
            let [phone, right] = [2, 1].map(|back| alike[0][length - back]);
            let senones = match length.checked_sub(3).map(|place| alike[0][place]) {
                Some(left) => {
                    Senones::Fixed(lexicon.senones(Position::Inside, [left, phone, right]))
                }
                None => Senones::ByLeft { position: Position::First, right },
            };
            let completed = start..start + alike.partition_point(|own| own.len() == length) as u32;
            start += alike.len() as u32;
            let node = Node { phone, senones, entry: None, allows: 0, children: 0..0, completed };
            nodes.push((node, length, start));
        }
        first..nodes.len() as u32
    };
    let (mut nodes, mut parent) = (Vec::new(), 0);
    let roots = grow(&mut nodes, 0..sorted.len() as u32, 2);
    while let Some((Node { completed, .. }, length, end)) = nodes.get(parent).cloned() {
        nodes[parent].0.children = grow(&mut nodes, completed.end..end, length + 1);
        parent += 1;
    }
    (nodes.into_iter().map(|(node, ..)| node).collect(), roots)
}

/// The distinct senones of a last phone over all the heads, each with the heads that give them.
fn fan(lexicon: &Lexicon, left: u8, phone: u8, heads: u64) -> Vec<([u16; STATES], u64)> {
    let mut fan: Vec<([u16; STATES], u64)> = Vec::new();
    for right in (0..lexicon.phone_count() as u8).filter(|right| heads >> right & 1 == 1) {
        let senones = lexicon.senones(Position::Last, [left, phone, right]);
        match fan.iter_mut().find(|(known, _)| *known == senones) {
            Some((_, allows)) => *allows |= 1 << right,
            None => fan.push((senones, 1 << right)),
        }
    }
    fan
}
