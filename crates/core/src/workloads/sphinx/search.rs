//! The checker's own search. The workload's page has its steps, from a to e.

use std::ops::Range;

use super::language::History;
use super::{
    BEAM, LAST_PHONE_BEAM, Meaning, Model, STATES, STREAMS, Senones, Shortlist, Transcript,
    WORD_BEAM,
};
use crate::{progress, stopping};

/// A cost, and the exit from which it came.
type Token = (i32, u32);

/// It records that an entry ended.
struct Exit {
    entry: u32,
    /// The number of frames that had been heard.
    time: usize,
    cost: i32,
    allows: u64,
    history: History,
    previous: u32,
}

struct Replay<'a> {
    model: &'a Model,
    /// Each node's tokens. The last is its output.
    tokens: Vec<[Option<Token>; STATES + 1]>,
    /// The nodes that hold any.
    live: Vec<u32>,
    exits: Vec<Exit>,
    /// The exits after each number of frames.
    exits_at: Vec<Range<u32>>,
    /// Each entry's last choice, after the time for which it was made.
    choices: Vec<Option<(usize, Option<Token>)>>,
}

pub(super) fn search(model: &Model, frames: &[[Shortlist; STREAMS]]) -> Transcript {
    let history = (None, model.language.start);
    let mut replay = Replay {
        model,
        tokens: vec![[None; STATES + 1]; model.nodes.all.len()],
        live: Vec::new(),
        exits: vec![Exit { entry: 0, time: 0, cost: 0, allows: u64::MAX, history, previous: 0 }],
        exits_at: Vec::from_iter(std::iter::once(0..1)),
        choices: vec![None; model.lexicon.entries.len()],
    };
    replay.start_entries(0, i32::MAX);
    for (time, frame) in (1..).zip(frames) {
        stopping::heed();
        progress::report(time, frames.len());
        let [least, least_final] = replay.hear(frame);
        let word_limit = if time == frames.len() { i32::MAX } else { least_final + WORD_BEAM };
        replay.record_exits(time, word_limit);
        if time < frames.len() {
            replay.pass_on(least, word_limit);
            replay.start_entries(time, least + BEAM);
        }
    }
    let end = |history| model.language.cost(history, model.language.end);
    let last = replay.cheapest(frames.len(), model.lexicon.silence, end);
    let (_, last) = last.expect("silence has an output from the third frame on");
    let exit = |number: u32| Some(&replay.exits[number as usize]).filter(|_| number > 0);
    let path = std::iter::successors(exit(last), |own| exit(own.previous));
    Transcript::from_last(path.map(|exit| (exit.entry, exit.time as u32 - 1)))
}

impl Replay<'_> {
    fn best(&self, node: u32) -> i32 {
        self.tokens[node as usize].iter().flatten().fold(i32::MAX, |best, token| best.min(token.0))
    }

    /// Does step a, and returns the least best of all nodes and of the final ones.
    fn hear(&mut self, frame: &[Shortlist; STREAMS]) -> [i32; 2] {
        let Model { mixtures, lexicon, nodes, .. } = self.model;
        let (mut costs, mut least) = (vec![None; mixtures.senone_count()], [i32::MAX; 2]);
        for &number in &self.live {
            let (node, mut next) = (&nodes.all[number as usize], [None; STATES + 1]);
            for state in 0..STATES {
                let Some((cost, exit)) = self.tokens[number as usize][state] else { continue };
                let senone = match node.senones {
                    Senones::Fixed(own) => own[state],
                    Senones::ByLeft { position, right } => {
                        let left = lexicon.entries[self.exits[exit as usize].entry as usize].tail;
                        lexicon.senones(position, [left, node.phone, right])[state]
                    }
                };
                let sound =
                    costs[usize::from(senone)].get_or_insert_with(|| mixtures.cost(frame, senone));
                let transition = lexicon.transitions[usize::from(node.phone)][state];
                let [stayed, left] =
                    [transition.stay, transition.leave].map(|own| cost + *sound + i32::from(own));
                if next[state].is_none_or(|(arrived, _)| stayed <= arrived) {
                    next[state] = Some((stayed, exit));
                }
                next[state + 1] = Some((left, exit));
            }
            self.tokens[number as usize] = next;
            for least in &mut least[..1 + usize::from(node.entry.is_some())] {
                *least = self.best(number).min(*least);
            }
        }
        least
    }

    /// Does step b. The exits of a frame are kept in the order of their entries.
    fn record_exits(&mut self, time: usize, limit: i32) {
        let first = self.exits.len();
        for &number in &self.live {
            let node = &self.model.nodes.all[number as usize];
            if let Some((entry, (cost, previous))) =
                node.entry.zip(self.tokens[number as usize][STATES])
                && cost < limit
            {
                let before = self.exits[previous as usize].history;
                let history = match self.model.lexicon.entries[entry as usize].meaning {
                    Meaning::Word(word) => (Some(before.1), word),
                    Meaning::Filler(_) => before,
                };
                self.exits.push(Exit { entry, time, cost, allows: node.allows, history, previous });
            }
        }
        self.exits[first..].sort_by_key(|exit| exit.entry);
        self.exits_at.push(first as u32..self.exits.len() as u32);
    }

    /// Does steps c and d.
    fn pass_on(&mut self, least: i32, word_limit: i32) {
        let nodes = &self.model.nodes;
        for number in std::mem::take(&mut self.live) {
            let is_final = nodes.all[number as usize].entry.is_some();
            let limit = if is_final { word_limit } else { least + BEAM };
            if self.best(number) < limit || number == nodes.singles.start {
                self.live.push(number);
            } else {
                self.tokens[number as usize] = [None; STATES + 1];
            }
        }
        for number in self.live.clone() {
            let Some((cost, exit)) = self.tokens[number as usize][STATES] else { continue };
            let node = &nodes.all[number as usize];
            if cost < least + BEAM {
                node.children.clone().for_each(|child| self.offer(child, (cost, exit)));
            }
            let Exit { time, cost: before, .. } = self.exits[exit as usize];
            for &entry in nodes.completed_by(node).iter().filter(|_| cost < least + LAST_PHONE_BEAM)
            {
                let swapped =
                    self.choose(entry, time).map(|(own, exit)| (cost - before + own, exit));
                if let Some(token) = swapped.filter(|&(cost, _)| cost < word_limit) {
                    nodes.leaves[entry as usize].clone().for_each(|leaf| self.offer(leaf, token));
                }
            }
        }
    }

    /// Does step e.
    fn start_entries(&mut self, time: usize, limit: i32) {
        let Model { lexicon, nodes, .. } = self.model;
        let by_head = Vec::from_iter(
            (0..lexicon.phone_count() as u8).map(|head| self.cheapest(time, head, |_| 0)),
        );
        for number in nodes.roots.clone().chain(nodes.singles.clone()) {
            let node = &nodes.all[number as usize];
            let token = node
                .entry
                .map_or(by_head[usize::from(node.phone)], |entry| self.choose(entry, time));
            if let Some(token) = token.filter(|&(cost, _)| cost < limit) {
                self.offer(number, token);
            }
        }
    }

    fn offer(&mut self, node: u32, token: Token) {
        let own = &mut self.tokens[node as usize];
        if *own == [None; STATES + 1] {
            self.live.push(node);
        }
        if own[0].is_none_or(|(cost, _)| token.0 < cost) {
            own[0] = Some(token);
        }
    }

    fn choose(&mut self, entry: u32, time: usize) -> Option<Token> {
        if let Some((known, choice)) = self.choices[entry as usize]
            && known == time
        {
            return choice;
        }
        let own = &self.model.lexicon.entries[entry as usize];
        let choice = self.cheapest(time, own.head, |history| match own.meaning {
            Meaning::Word(word) => self.model.language.cost(history, word),
            Meaning::Filler(cost) => cost,
        });
        self.choices[entry as usize] = Some((time, choice));
        choice
    }

    /// The exit of a time that allows a phone, and that costs least after an addition for its history.
    fn cheapest(&self, time: usize, head: u8, addition: impl Fn(History) -> i32) -> Option<Token> {
        let exits =
            self.exits_at[time].clone().map(|number| (&self.exits[number as usize], number));
        let allowing = exits.filter(|(exit, _)| exit.allows >> head & 1 == 1);
        allowing.map(|(exit, number)| (exit.cost + addition(exit.history), number)).min()
    }
}
