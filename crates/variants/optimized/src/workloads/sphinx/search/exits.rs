//! The record of the entries that have ended, and the choice of one for an entry to follow.
//!
//! The exits of one entry in one frame are an *ending*. They are its leaves' outputs, copied a block at a time,
//! and the one that allows a head is found through its fan. All else is in a *link*, which is made once, when a
//! token enters the leaves.

use std::ops::Range;

use cortexbench_core::sphinx::{MOST_PHONES, Meaning, Transcript};
use cortexbench_simd::INTEGER_LANES as LANES;

use super::block::{NEVER, Token, Tokens};
use super::grammar::History;
use super::layout::Word;
use super::{MOST_GROVES, Network};

/// An entry on a path, with the history after it.
#[derive(Clone, Copy)]
pub(super) struct Link {
    entry: u32,
    /// The number of frames before it.
    start: u32,
    previous: i32,
    history: History,
}

#[derive(Clone, Copy)]
struct Ending {
    /// The cost of its cheapest exit.
    least: i32,
    /// It orders ties, and is the entry with its tail.
    rank: u32,
    fan: u32,
    /// The place of its first exit.
    first: u32,
}

/// What a grove has to add to the record.
#[derive(Default)]
pub(super) struct News {
    endings: Vec<Ending>,
    exits: Vec<Tokens>,
    links: Vec<Link>,
    /// The number of the grove's next link. Groves take the numbers in turn.
    next_link: i32,
}

impl News {
    pub(super) fn of_grove(grove: usize) -> Self {
        Self { next_link: (MOST_GROVES + grove) as i32, ..Self::default() }
    }

    /// Keeps a link, and returns its number.
    pub(super) fn add_link(&mut self, link: Link) -> i32 {
        self.links.push(link);
        self.next_link += MOST_GROVES as i32;
        self.next_link - MOST_GROVES as i32
    }

    #[inline(always)]
    pub(super) fn add_ending(
        &mut self,
        word: &Word,
        least: i32,
        exits: impl Iterator<Item = Tokens>,
    ) {
        let rank = word.entry * MOST_PHONES as u32 + u32::from(word.tail);
        self.endings.push(Ending {
            least,
            rank,
            fan: word.fan,
            first: (self.exits.len() * LANES) as u32,
        });
        self.exits.extend(exits);
    }
}

/// The exit after which an entry is cheapest.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// How much more the exit and the entry cost than the cheapest exit that allows the entry.
    pub(super) surcharge: i32,
    /// The exit's tail.
    pub(super) left: u8,
    pub(super) link: Link,
}

pub(super) struct Exits<'a> {
    network: &'a Network,
    /// After each number of frames, its endings from the cheapest, and the limit that an exit must be below.
    times: Vec<(Range<usize>, i32)>,
    endings: Vec<Ending>,
    exits: Vec<Tokens>,
    /// Each grove's links. The first of each is the start of every path.
    links: [Vec<Link>; MOST_GROVES],
    /// For each head, the latest time's cheapest exit that allows it.
    pub(super) cheapest: [Token; MOST_PHONES],
}

impl<'a> Exits<'a> {
    /// The first exit is silence at no cost, before any frame.
    pub(super) fn new(network: &'a Network) -> Self {
        let start = Link { entry: 0, start: 0, previous: 0, history: network.grammar.start };
        let mut exits = Self {
            network,
            times: Vec::new(),
            endings: Vec::new(),
            exits: Vec::new(),
            links: std::array::from_fn(|_| vec![start]),
            cheapest: [Token::NONE; MOST_PHONES],
        };
        let (mut news, exit) = (News::default(), Tokens::of([Token { cost: 0, origin: 0 }; LANES]));
        news.add_ending(network.silence(), 0, std::iter::once(exit));
        exits.record([&mut news].into_iter(), NEVER);
        exits
    }

    /// The number of frames that have been heard.
    pub(super) fn now(&self) -> usize {
        self.times.len() - 1
    }

    /// Takes each grove's news of one more frame.
    pub(super) fn record<'b>(&mut self, news: impl Iterator<Item = &'b mut News>, limit: i32) {
        let first = self.endings.len();
        for (news, links) in news.zip(&mut self.links) {
            let offset = (self.exits.len() * LANES) as u32;
            let endings = news.endings.drain(..).filter(|ending| ending.least < limit);
            self.endings
                .extend(endings.map(|ending| Ending { first: ending.first + offset, ..ending }));
            self.exits.append(&mut news.exits);
            links.append(&mut news.links);
        }
        self.endings[first..].sort_unstable_by_key(|ending| ending.least);
        self.times.push((first..self.endings.len(), limit));
        self.find_cheapest(first, limit);
    }

    fn find_cheapest(&mut self, first: usize, limit: i32) {
        // A key orders exits by their cost, and then by their rank.
        let key = |cost: i32, rank: u32| i64::from(cost) << 32 | i64::from(rank);
        let (mut keys, mut dearest) = ([key(limit, 0); MOST_PHONES], key(limit, 0));
        for ending in &self.endings[first..] {
            if key(ending.least, 0) >= dearest {
                break;
            }
            dearest = i64::MIN;
            for (best, &head) in keys.iter_mut().zip(&self.network.heads) {
                *best = key(self.exit(ending, head).cost, ending.rank).min(*best);
                dearest = dearest.max(*best);
            }
        }
        for (key, &head) in keys.into_iter().zip(&self.network.heads) {
            let (cost, tail) = ((key >> 32) as i32, key as usize % MOST_PHONES);
            let cost = if cost < limit { cost } else { NEVER };
            self.cheapest[usize::from(head)] = Token::starting(cost, self.now(), tail as u8);
        }
    }

    #[inline(always)]
    fn exit(&self, ending: &Ending, head: u8) -> Token {
        let leaf = self.network.fans[ending.fan as usize].leaves[usize::from(head) % MOST_PHONES];
        let place = ending.first as usize + usize::from(leaf);
        self.exits[place / LANES].lane(place % LANES)
    }

    #[inline(always)]
    fn link(&self, number: i32) -> &Link {
        &self.links[number as usize % MOST_GROVES][number as usize / MOST_GROVES]
    }

    /// Some exit of that time must allow the word. The endings are taken from the cheapest, until even the
    /// word's least cost cannot make one the best.
    pub(super) fn choose(&self, word: &Word, time: usize) -> Choice {
        let (endings, limit) = self.times[time].clone();
        let (mut best, mut cheapest) = ((NEVER, 0), NEVER);
        let mut link = Link { entry: word.entry, start: time as u32, ..*self.link(0) };
        for ending in &self.endings[endings] {
            if ending.least + word.least_cost > best.0 {
                break;
            }
            let exit = self.exit(ending, word.head);
            cheapest = cheapest.min(exit.cost);
            if exit.cost >= limit || exit.cost + word.least_cost > best.0 {
                continue;
            }
            let before = &self.link(exit.origin).history;
            let (cost, history) = match word.meaning {
                Meaning::Word(own) => self.network.grammar.extend(before, own),
                Meaning::Filler(cost) => (cost, *before),
            };
            if (exit.cost + cost, ending.rank) < best {
                best = (exit.cost + cost, ending.rank);
                (link.previous, link.history) = (exit.origin, history);
            }
        }
        Choice { surcharge: best.0 - cheapest, left: (best.1 as usize % MOST_PHONES) as u8, link }
    }

    /// Follows the best of the latest exits back to the start.
    pub(super) fn transcript(&self) -> Transcript {
        let end = self.network.grammar.end;
        let least_cost = self.network.grammar.least_costs[end as usize];
        let end = Word { meaning: Meaning::Word(end), least_cost, ..*self.network.silence() };
        let (mut next, mut segments) = (self.choose(&end, self.now()).link, Vec::new());
        while next.start > 0 {
            let link = *self.link(next.previous);
            segments.push((link.entry, next.start - 1));
            next = link;
        }
        Transcript::from_last(segments)
    }
}
