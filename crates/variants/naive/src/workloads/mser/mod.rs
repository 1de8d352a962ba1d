//! A union-find forest of all the pixels, walks up its regions, and a pass over it for each moment.

mod forest;

use cortexbench_core::mser::{Mser, MserOutput, Region, has_fit_area, stands_apart, variation};
use cortexbench_core::pictures::Picture;
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};

use self::forest::{Forest, NONE, sorted};
use crate::original::{Original, on_pictures};

/// The powers of x and y in each moment.
const POWERS: [[usize; 2]; 5] = [[1, 0], [0, 1], [2, 0], [1, 1], [0, 2]];

/// An extremal region. The last is the whole picture, and is its own parent.
#[derive(Clone, Copy)]
struct Extremal {
    parent: usize,
    level: usize,
    area: u32,
}

fn solve<T: Scalar>(job: &Mser, image: &Picture, call: &mut Call) -> Result<MserOutput, Failure> {
    let height = image.nrows();
    let (levels, forest) = call.stage("tree", || {
        let mut levels = vec![0; image.len()];
        for (y, row) in image.rows().into_iter().enumerate() {
            row.iter().enumerate().for_each(|(x, &grey)| levels[x * height + y] = job.level(grey));
        }
        let forest = Forest::grow::<T>(&levels, &sorted::<T>(&levels), height);
        (levels, forest)
    });
    let kept = call.stage("select", || select::<T>(&link::<T>(&forest, &levels), job.delta));
    let roots = Vec::from_iter(kept.into_iter().map(|region| forest.regions[region] as usize));
    let moments =
        call.stage("moments", || POWERS.map(|powers| moment::<T>(&forest, height, powers, &roots)));
    let regions = roots.iter().enumerate().map(|(n, &root)| Region {
        pixel: [root / height, root % height].map(|at| at as u32),
        area: forest.nodes[root].area,
        moments: moments.each_ref().map(|sums| sums[n]),
    });
    Ok(MserOutput(regions.collect()))
}

/// A region's parent is the first root of a region above its own root.
fn link<T: Scalar>(forest: &Forest, levels: &[u8]) -> Vec<Extremal> {
    let _function = T::function("link");
    let extremal = |&root: &u32| {
        let mut above = forest.nodes[forest.nodes[root as usize].parent as usize];
        while above.region == NONE {
            above = forest.nodes[above.parent as usize];
        }
        let (level, area) = (levels[root as usize].into(), forest.nodes[root as usize].area);
        Extremal { parent: above.region as usize, level, area }
    };
    T::each("li.L1", forest.regions.iter()).map(extremal).collect()
}

/// The places of the regions that are kept.
fn select<T: Scalar>(regions: &[Extremal], delta: usize) -> Vec<usize> {
    let (_function, root) = (T::function("select"), regions.len() - 1);
    let (mut tops, mut bottoms) = (Vec::new(), vec![0; regions.len()]);
    for (n, region) in T::each("se.L1", regions.iter().enumerate()) {
        let mut top = n;
        while top != root && regions[regions[top].parent].level <= region.level + delta {
            top = regions[top].parent;
        }
        tops.push(regions[top].area);
        // The region is a component at every threshold from its own level to just below its parent's.
        let mut above = n;
        while above != root
            && regions[regions[above].parent].level < regions[region.parent].level + delta
        {
            above = regions[above].parent;
            if regions[above].level >= region.level + delta {
                bottoms[above] = region.area.max(bottoms[above]);
            }
        }
    }
    let variations =
        Vec::from_iter((0..=root).map(|n| variation(tops[n], bottoms[n], regions[n].area)));
    let mut is_stable = vec![true; regions.len()];
    for (n, region) in T::each("se.L2", regions.iter().enumerate()) {
        is_stable[if variations[n] < variations[region.parent] { region.parent } else { n }] =
            false;
    }
    let is_kept = |&n: &usize| {
        let mut above = regions[n].parent;
        while above != root && !is_stable[above] {
            above = regions[above].parent;
        }
        has_fit_area(regions[n].area, regions[root].area as usize)
            && stands_apart(regions[n].area, regions[above].area)
    };
    T::each("se.L3", 0..root).filter(|&n| is_stable[n]).filter(is_kept).collect()
}

/// Gives each pixel its term, and replays the joins to sum them.
#[inline(never)]
fn moment<T: Scalar>(
    forest: &Forest,
    height: usize,
    [p, q]: [usize; 2],
    roots: &[usize],
) -> Vec<f64> {
    let (_function, pixels) = (T::function("moments"), forest.nodes.len());
    let mut terms = vec![T::ZERO; pixels];
    for (x, column) in T::each("mo.L1", terms.chunks_mut(height).enumerate()) {
        for (y, term) in T::each("mo.L1.1", column.iter_mut().enumerate()) {
            *term = T::of(([1, x, x * x][p] * [1, y, y * y][q]) as f64);
        }
    }
    let mut sums = Labelled::new("mo.m1", &mut terms[..], pixels);
    for &child in T::each("mo.L2", forest.joins.iter()) {
        let (child, parent) = (child as usize, forest.nodes[child as usize].parent as usize);
        sums.set(0, parent, T::statement("R1", sums.get(0, parent) + sums.get(0, child)));
    }
    roots.iter().map(|&root| terms[root].widen()).collect()
}

impl Original for Mser {
    const SOURCES: &[Source] = &[Source { file: file!(), text: include_str!("mod.rs") }];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f64(solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_pictures(self, input, solve::<T>)
    }
}
