//! The nodes, in blocks of eight. A block that has fewer repeats its last node, which changes no least cost.
//!
//! The blocks of the roots and the inner nodes form a tree themselves: the children of one block's nodes fill
//! blocks of their own. So one permutation hands a block its parents' outputs.

use std::array::from_fn;
use std::ops::Range;

use cortexbench_core::sphinx::{self as job, MOST_PHONES, Meaning, Model, Node, STATES};
use cortexbench_simd::{INTEGER_LANES as LANES, Integers};
use rustc_hash::FxHashMap;

use super::block::{NEVER, Senones, SenonesByLeft, Transitions};
use super::grammar::Grammar;

/// The sounds of a block whose senones are the same for every token.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Sounds {
    pub(super) senones: Senones,
    pub(super) transitions: Transitions,
}

/// The sounds of a block of roots or singles.
pub(super) struct FirstSounds {
    pub(super) phones: [u8; LANES],
    pub(super) senones: SenonesByLeft,
    pub(super) transitions: Transitions,
}

/// Where the outputs of a block of the tree go.
pub(super) struct Branch {
    pub(super) children: Range<u32>,
    /// For each node, the least that one of the words which it completes can cost.
    pub(super) least_costs: Integers,
    /// Node n completes the words from the nth of these up to the next.
    pub(super) words: [u32; LANES + 1],
}

/// Where the nodes of a block have their parents, in the one block that holds those.
#[derive(Clone, Copy, Default)]
pub(super) struct Parents {
    pub(super) lanes: [u8; LANES],
    /// A bit for each lane that is among them.
    pub(super) bits: u8,
}

/// An entry, as a choice needs it.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) entry: u32,
    pub(super) meaning: Meaning,
    /// No history makes it cost less than this.
    pub(super) least_cost: i32,
    pub(super) head: u8,
    pub(super) tail: u8,
    /// The number of its fan. That of a single is 0.
    pub(super) fan: u32,
}

/// The leaves of all entries that end in the same two phones.
pub(super) struct Fan {
    pub(super) blocks: Vec<Sounds>,
    /// For each head, the leaf that allows it.
    pub(super) leaves: [u8; MOST_PHONES],
}

/// Some of the roots, with all that grows from them. It is one thread's work.
#[derive(Default)]
pub(super) struct Grove {
    pub(super) roots: Vec<FirstSounds>,
    /// The blocks after the roots'.
    pub(super) inner: Vec<Sounds>,
    /// Each block's place in the tree, breadth first.
    pub(super) branches: Vec<Branch>,
    pub(super) parents: Vec<Parents>,
    /// Its entries of several phones.
    pub(super) words: Vec<Word>,
    pub(super) single_sounds: Vec<FirstSounds>,
    pub(super) singles: Vec<Word>,
}

/// It numbers the senones and the fans as the groves come to need them.
pub(super) struct Planner<'a> {
    model: &'a Model,
    grammar: &'a Grammar,
    /// The model's senones that are in use, in the order of their places.
    pub(super) senones: Vec<u16>,
    places: Vec<Option<u16>>,
    pub(super) fans: Vec<Fan>,
    fan_numbers: FxHashMap<[u8; 2], u32>,
}

fn padded<N: Copy>(nodes: &[N]) -> [N; LANES] {
    from_fn(|lane| nodes[lane.min(nodes.len() - 1)])
}

impl<'a> Planner<'a> {
    pub(super) fn new(model: &'a Model, grammar: &'a Grammar) -> Self {
        Self {
            model,
            grammar,
            senones: Vec::new(),
            places: vec![None; model.mixtures.senone_count()],
            fans: vec![Fan { blocks: Vec::new(), leaves: [0; MOST_PHONES] }],
            fan_numbers: FxHashMap::default(),
        }
    }

    /// Deals the blocks of roots to so many groves in turn. The first has the singles too.
    pub(super) fn groves(&mut self, count: usize) -> Vec<Grove> {
        let (roots, singles) =
            (self.nodes(&self.model.nodes.roots), self.nodes(&self.model.nodes.singles));
        let dealt =
            |first| roots.chunks(LANES).skip(first).step_by(count).map(<[_]>::to_vec).collect();
        let mut groves = Vec::from_iter((0..count).map(|first| self.grove(dealt(first))));
        groves[0].single_sounds = singles.chunks(LANES).map(|own| self.first_sounds(own)).collect();
        groves[0].singles =
            singles.iter().filter_map(|node| Some(self.word(node.entry?))).collect();
        groves
    }

    fn nodes(&self, numbers: &Range<u32>) -> Vec<&'a Node> {
        numbers.clone().map(|number| &self.model.nodes.all[number as usize]).collect()
    }

    fn grove(&mut self, mut blocks: Vec<Vec<&'a Node>>) -> Grove {
        let roots = blocks.iter().map(|own| self.first_sounds(own)).collect();
        let mut grove =
            Grove { roots, parents: vec![Parents::default(); blocks.len()], ..Grove::default() };
        while let Some(block) = blocks.get(grove.branches.len()).cloned() {
            let (mut children, first_child) = (Vec::new(), blocks.len() as u32);
            let (mut least_costs, mut words) =
                ([NEVER; LANES], [grove.words.len() as u32; LANES + 1]);
            for (lane, node) in block.into_iter().enumerate() {
                children
                    .extend(self.nodes(&node.children).into_iter().map(|own| (own, lane as u8)));
                for &entry in self.model.nodes.completed_by(node) {
                    let word = self.word(entry);
                    least_costs[lane] = least_costs[lane].min(word.least_cost);
                    grove.words.push(word);
                }
                words[lane + 1..].fill(grove.words.len() as u32);
            }
            for own in children.chunks(LANES) {
                let (nodes, lanes): (Vec<_>, Vec<u8>) = own.iter().copied().unzip();
                let bits = lanes.iter().fold(0, |bits, lane| bits | 1 << lane);
                grove.parents.push(Parents { lanes: padded(&lanes), bits });
                grove.inner.push(self.sounds(&nodes, self.model.lexicon.silence));
                blocks.push(nodes);
            }
            grove.branches.push(Branch {
                children: first_child..blocks.len() as u32,
                least_costs,
                words,
            });
        }
        grove
    }

    fn word(&mut self, entry: u32) -> Word {
        let own = &self.model.lexicon.entries[entry as usize];
        let least_cost = match own.meaning {
            Meaning::Word(word) => self.grammar.least_costs[word as usize],
            Meaning::Filler(cost) => cost,
        };
        let fan = own.phones.last_chunk().map_or(0, |&ending| self.fan(ending, entry));
        Word { entry, meaning: own.meaning, least_cost, head: own.head, tail: own.tail, fan }
    }

    fn fan(&mut self, ending: [u8; 2], entry: u32) -> u32 {
        let number = *self.fan_numbers.entry(ending).or_insert(self.fans.len() as u32);
        if number as usize == self.fans.len() {
            let nodes = self.nodes(&self.model.nodes.leaves[entry as usize]);
            let allowing = |head| nodes.iter().position(|node| node.allows >> head & 1 == 1);
            let blocks = nodes.chunks(LANES).map(|own| self.sounds(own, ending[0])).collect();
            self.fans
                .push(Fan { blocks, leaves: from_fn(|head| allowing(head).unwrap_or(0) as u8) });
        }
        number
    }

    /// The sounds of nodes after a left phone, which only a root or a single heeds.
    fn sounds(&mut self, nodes: &[&Node], left: u8) -> Sounds {
        let (lexicon, nodes) = (&self.model.lexicon, padded(nodes));
        let senones: [[u16; STATES]; LANES] = nodes.map(|node| match node.senones {
            job::Senones::Fixed(own) => own,
            job::Senones::ByLeft { position, right } => {
                lexicon.senones(position, [left, node.phone, right])
            }
        });
        let transitions = nodes.map(|node| lexicon.transitions[usize::from(node.phone)]);
        Sounds {
            senones: from_fn(|state| senones.map(|own| self.place(own[state]))),
            transitions: from_fn(|state| {
                [transitions.map(|own| own[state].stay), transitions.map(|own| own[state].leave)]
            }),
        }
    }

    fn first_sounds(&mut self, nodes: &[&Node]) -> FirstSounds {
        let lexicon = &self.model.lexicon;
        let tails = lexicon.entries.iter().fold(0_u64, |tails, entry| tails | 1 << entry.tail);
        let after_silence = self.sounds(nodes, lexicon.silence);
        let after = |left: usize| match tails >> left & 1 {
            0 => after_silence.senones,
            _ => self.sounds(nodes, left as u8).senones,
        };
        let phones = padded(nodes).map(|node| node.phone);
        FirstSounds { phones, senones: from_fn(after), transitions: after_silence.transitions }
    }

    fn place(&mut self, senone: u16) -> u16 {
        *self.places[usize::from(senone)].get_or_insert_with(|| {
            self.senones.push(senone);
            (self.senones.len() - 1) as u16
        })
    }
}
