//! The beam search, over a list of the nodes that hold tokens. The workload's page has its steps, from a to e.

use cortexbench_core::progress;
use cortexbench_core::sphinx::{
    BEAM, LAST_PHONE_BEAM, Model, Node, STATES, STREAMS, Senones, Shortlist, Transcript, WORD_BEAM,
};
use cortexbench_probe::{Scalar, Source};

use super::exits::{Exits, Token};
use super::senones::SenoneCosts;

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("search.rs") };

/// What one node holds.
#[derive(Clone, Copy)]
struct Contents {
    tokens: [Token; STATES],
    output: Token,
    best: i32,
    is_listed: bool,
}

const EMPTY: Contents = Contents {
    tokens: [Token::NONE; STATES],
    output: Token::NONE,
    best: Token::NONE.cost,
    is_listed: false,
};

struct Search<'a> {
    model: &'a Model,
    contents: Vec<Contents>,
    listed: Vec<u32>,
    senones: SenoneCosts,
    exits: Exits<'a>,
}

pub(super) fn transcribe<T: Scalar>(model: &Model, frames: &[[Shortlist; STREAMS]]) -> Transcript {
    let mut search = Search {
        model,
        contents: vec![EMPTY; model.nodes.all.len()],
        listed: Vec::new(),
        senones: SenoneCosts::new(model.mixtures.senone_count()),
        exits: Exits::new(model),
    };
    search.start_entries::<T>(Token::NONE.cost);
    for (number, frame) in frames.iter().enumerate() {
        progress::report(number, frames.len());
        search.mark_senones::<T>();
        search.senones.score::<T>(&model.mixtures, frame);
        let [least, least_final] = search.advance::<T>();
        let is_last = number + 1 == frames.len();
        let word_limit = if is_last { Token::NONE.cost } else { least_final + WORD_BEAM };
        search.prune::<T>(least + BEAM, word_limit);
        if !is_last {
            search.pass_on::<T>(least, word_limit);
            search.start_entries::<T>(least + BEAM);
        }
    }
    search.exits.transcript::<T>()
}

impl Search<'_> {
    fn senone(&self, node: &Node, state: usize, token: Token) -> u16 {
        match node.senones {
            Senones::Fixed(senones) => senones[state],
            Senones::ByLeft { position, right } => {
                let left = self.exits.table[token.exit as usize].tail;
                self.model.lexicon.senones(position, [left, node.phone, right])[state]
            }
        }
    }

    fn mark_senones<T: Scalar>(&mut self) {
        let _function = T::function("mark");
        for &number in T::each("ma.L1", self.listed.iter()) {
            let tokens = self.contents[number as usize].tokens.into_iter().enumerate();
            for (state, token) in tokens.filter(|(_, token)| token.is_real()) {
                self.senones.mark(self.senone(
                    &self.model.nodes.all[number as usize],
                    state,
                    token,
                ));
            }
        }
    }

    /// Does step a, and returns the least best of all nodes and of the final ones.
    fn advance<T: Scalar>(&mut self) -> [i32; 2] {
        let _function = T::function("advance");
        let [mut least, mut least_final] = [Token::NONE.cost; 2];
        for &number in T::each("ad.L1", self.listed.iter()) {
            let node = &self.model.nodes.all[number as usize];
            let transitions = &self.model.lexicon.transitions[usize::from(node.phone)];
            let (mut tokens, mut arriving) = (self.contents[number as usize].tokens, Token::NONE);
            for (state, (token, transition)) in tokens.iter_mut().zip(transitions).enumerate() {
                let (mut staying, mut leaving) = (*token, *token);
                if token.is_real() {
                    let sound = self.senones.costs[usize::from(self.senone(node, state, *token))];
                    staying.cost += sound + i32::from(transition.stay);
                    leaving.cost += sound + i32::from(transition.leave);
                }
                *token = if arriving.cost < staying.cost { arriving } else { staying };
                arriving = leaving;
            }
            let best = tokens.iter().fold(arriving.cost, |best, token| best.min(token.cost));
            self.contents[number as usize] =
                Contents { tokens, output: arriving, best, is_listed: true };
            least = least.min(best);
            if node.entry.is_some() {
                least_final = least_final.min(best);
            }
        }
        [least, least_final]
    }

    /// Does steps b and c.
    fn prune<T: Scalar>(&mut self, limit: i32, word_limit: i32) {
        let _function = T::function("prune");
        let (nodes, mut kept) = (&self.model.nodes, 0);
        self.exits.start_frame();
        for place in T::each("pr.L1", 0..self.listed.len()) {
            let number = self.listed[place];
            let (node, own) = (&nodes.all[number as usize], &mut self.contents[number as usize]);
            if let Some(entry) = node.entry.filter(|_| own.output.cost < word_limit) {
                self.exits.add(entry, node.allows, own.output);
            }
            let limit = if node.entry.is_some() { word_limit } else { limit };
            if own.best < limit || number == nodes.singles.start {
                self.listed[kept] = number;
                kept += 1;
            } else {
                *own = EMPTY;
            }
        }
        self.listed.truncate(kept);
    }

    /// Does step d.
    fn pass_on<T: Scalar>(&mut self, least: i32, word_limit: i32) {
        let _function = T::function("pass_on");
        let nodes = &self.model.nodes;
        for place in T::each("pa.L1", 0..self.listed.len()) {
            let number = self.listed[place] as usize;
            let (node, output) = (&nodes.all[number], self.contents[number].output);
            if output.cost < least + BEAM {
                node.children.clone().for_each(|child| self.offer(child, output));
            }
            if output.cost >= least + LAST_PHONE_BEAM {
                continue;
            }
            for &entry in nodes.completed_by(node) {
                let old = self.exits.table[output.exit as usize];
                let mut token = self.exits.choose::<T>(entry, old.time);
                token.cost += output.cost - old.cost;
                if token.cost < word_limit {
                    nodes.leaves[entry as usize].clone().for_each(|leaf| self.offer(leaf, token));
                }
            }
        }
    }

    /// Does step e.
    fn start_entries<T: Scalar>(&mut self, limit: i32) {
        let _function = T::function("start_entries");
        let (nodes, by_head) = (&self.model.nodes, self.exits.cheapest_by_head::<T>());
        for number in T::each("st.L1", nodes.roots.clone().chain(nodes.singles.clone())) {
            let node = &nodes.all[number as usize];
            let token = match node.entry {
                Some(entry) => self.exits.choose::<T>(entry, self.exits.now()),
                None => by_head[usize::from(node.phone)],
            };
            if token.cost < limit {
                self.offer(number, token);
            }
        }
    }

    fn offer(&mut self, node: u32, token: Token) {
        let own = &mut self.contents[node as usize];
        if token.cost < own.tokens[0].cost {
            own.tokens[0] = token;
        }
        if !own.is_listed {
            own.is_listed = true;
            self.listed.push(node);
        }
    }
}
