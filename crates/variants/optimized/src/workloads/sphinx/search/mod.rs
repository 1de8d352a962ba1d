//! The beam search.
//!
//! A large tree is split into *groves*, which share nothing within a frame. Between frames, one thread joins
//! their least costs and their exits. So a grove's turn starts with steps c to e of one frame, and ends with
//! steps a and b of the next.

mod block;
mod exits;
mod grammar;
mod layout;
mod leaves;
mod singles;
mod tree;

use cortexbench_core::progress;
use cortexbench_core::sphinx::{
    BEAM, LAST_PHONE_BEAM, Model, STREAMS, Shortlist, Transcript, WORD_BEAM,
};
use cortexbench_linalg::Engine;
use cortexbench_simd::{IntegerKernel, IntegerSimd};

use self::block::NEVER;
use self::exits::{Exits, News};
use self::grammar::Grammar;
use self::layout::{Fan, Grove, Planner, Word};
use self::leaves::Leaves;
use self::singles::Singles;
use self::tree::Tree;
use super::senones::{Costs, Weights};
use crate::bits::set_bits;

const MOST_GROVES: usize = 4;
/// With fewer entries than this, a grove's frame is too short to hand to another thread.
const ENTRIES_PER_GROVE: usize = 1000;
/// A grove's frame takes about as long as so many operations.
const FLOPS_PER_TURN: f64 = 100_000.0;

/// The model, laid out for the search.
pub(super) struct Network {
    weights: Weights,
    grammar: Grammar,
    /// The phones that an entry may start with.
    heads: Vec<u8>,
    fans: Vec<Fan>,
    groves: Vec<Grove>,
}

/// A token must be below these to live on.
#[derive(Clone, Copy)]
struct Limits {
    node: i32,
    last_phone: i32,
    word: i32,
}

/// All that a grove reads in its turn.
struct Frame<'a> {
    /// The limits that the last frame set.
    limits: Limits,
    exits: &'a Exits<'a>,
    /// The senones' costs in the next.
    costs: &'a Costs,
    is_last: bool,
}

/// All that a grove changes. It has its cache lines to itself.
#[repr(align(128))]
struct Searcher<'a> {
    tree: Tree<'a>,
    leaves: Leaves<'a>,
    singles: Singles<'a>,
    news: News,
    /// The least best of all its nodes, and of its final ones.
    least: [i32; 2],
    /// A thread scores the senones itself, which is quicker than to fetch them from another's cache.
    costs: Option<Box<Costs>>,
}

impl Network {
    pub(super) fn new(model: &Model) -> Self {
        let groves = (model.lexicon.entries.len() / ENTRIES_PER_GROVE).clamp(1, MOST_GROVES);
        Self::in_groves(model, 1 << groves.ilog2())
    }

    pub(super) fn in_groves(model: &Model, count: usize) -> Self {
        let grammar = Grammar::new(&model.language);
        let mut planner = Planner::new(model, &grammar);
        let groves = planner.groves(count);
        let Planner { senones, fans, .. } = planner;
        let heads = set_bits(model.nodes.heads).map(|head| head as u8).collect();
        Self { weights: Weights::new(&model.mixtures, &senones), grammar, heads, fans, groves }
    }

    fn silence(&self) -> &Word {
        &self.groves[0].singles[0]
    }

    pub(super) fn search(&self, engine: &Engine, frames: &[[Shortlist; STREAMS]]) -> Transcript {
        let searcher = |(number, grove): (usize, _)| Searcher {
            tree: Tree::new(grove),
            leaves: Leaves::new(&grove.words, &self.fans),
            singles: Singles::new(grove),
            news: News::of_grove(number),
            least: [NEVER; 2],
            costs: None,
        };
        let mut searchers = Vec::from_iter(self.groves.iter().enumerate().map(searcher));
        let (cpu, mut exits) = (engine.cpu(), Exits::new(self));
        let mut limits = Limits { node: NEVER, last_phone: NEVER, word: NEVER };
        let flops = (frames.len() * searchers.len()) as f64 * FLOPS_PER_TURN;
        engine.with_threads(engine.threads().min(searchers.len())).with_team(flops, |team| {
            for (number, shortlists) in frames.iter().enumerate() {
                progress::report(number, frames.len());
                let is_last = number + 1 == frames.len();
                team.for_each_run(&mut searchers, |run| {
                    let mut costs = run[0].costs.take().unwrap_or_else(|| Box::new(Costs([0; _])));
                    self.weights.score(cpu, shortlists, &mut costs);
                    let frame = Frame { limits, exits: &exits, costs: &costs, is_last };
                    run.iter_mut().for_each(|searcher| cpu.run_on_integers(Turn(searcher, &frame)));
                    run[0].costs = Some(costs);
                });
                let [least, least_final] = [0, 1].map(|kind| {
                    searchers.iter().fold(NEVER, |least, own| own.least[kind].min(least))
                });
                let word = word_limit(least_final, is_last);
                limits = Limits { node: least + BEAM, last_phone: least + LAST_PHONE_BEAM, word };
                exits.record(searchers.iter_mut().map(|searcher| &mut searcher.news), word);
            }
        });
        exits.transcript()
    }
}

fn word_limit(least_final: i32, is_last: bool) -> i32 {
    if is_last { NEVER } else { NEVER.min(least_final + WORD_BEAM) }
}

struct Turn<'a, 'b>(&'a mut Searcher<'b>, &'a Frame<'a>);

impl IntegerKernel for Turn<'_, '_> {
    #[inline(always)]
    fn run<S: IntegerSimd>(self, simd: S) {
        let Self(Searcher { tree, leaves, singles, news, least, .. }, frame) = self;
        tree.pass_on(simd, frame, |word, output| {
            leaves.offer(word, output, frame.limits.word, frame.exits, news)
        });
        let least_final = leaves.advance(simd, frame).min(singles.advance(simd, frame));
        *least = [tree.advance(simd, frame).min(least_final), least_final];
        // Another grove may lower this limit, and the record then passes over what is above that.
        let limit = word_limit(least_final, frame.is_last);
        leaves.report(limit, news);
        singles.report(simd, limit, frame.exits, news);
    }
}
