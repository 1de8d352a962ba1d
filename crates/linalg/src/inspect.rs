//! The micro-kernels, offered to an analysis of their machine code.

use cortexbench_probe::{HotLoop, Iteration::Operations, Size};
use cortexbench_simd::{Cpu, padded_stride};

use crate::Engine;
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::kernels::sweep::{BAND, Staircase, Sweep};
use crate::whole::{DEPTH, Form, Multiplier, MultiplyWhole, Panel, PanelRow, WIDTH};

/// The rows of the tallest tile.
const TILE_ROWS: usize = 8;

impl Engine {
    /// The kernels that this engine runs. This is for the `cortexbench` program, and is not stable.
    #[doc(hidden)]
    pub fn hot_loops(&self, size: Size) -> Vec<HotLoop> {
        let mut loops = vec![gram(self, size)];
        loops.extend(Multiplier::of(self.cpu).map(|multiplier| integer_gram(multiplier, size)));
        loops.push(sweep(self.cpu, size));
        loops
    }
}

/// An iteration is one multiply-add.
fn gram(&Engine { cpu, tuning, .. }: &Engine, Size { rows: n, columns: m }: Size) -> HotLoop {
    let width = panel_width::<f32>(cpu);
    let multiply = move |rows, left: &[f32], right: &[f32], out: &mut [f32], out_stride| {
        let depth = right.len() / width;
        cpu.run(MultiplyPanel {
            rows,
            depth,
            columns: width,
            left: Strided::column_major(left, width),
            right,
            right_stride: width,
            upcoming: &[],
            update: Update::Add,
            out,
            out_stride,
        });
        rows * depth * width
    };
    let (panels, panel) = (m / width, n.min(tuning.depth) * width);
    let (panel_stride, stride) = (padded_stride::<f32>(panel), padded_stride::<f32>(m));
    HotLoop::new("gram", cpu.code::<MultiplyPanel<'_, f32>>(), Operations(2), move |cells| {
        let (out, panel) = cells.split_at_mut(TILE_ROWS * width);
        multiply(TILE_ROWS, panel, panel, out, width)
    })
    .at_size(move |cells, k| {
        let (packed, out) = cells.split_at_mut(panels * panel_stride);
        let (i, j) = (k / panels % panels, k % panels);
        let [left, right] = [i, j].map(|index| &packed[index * panel_stride..][..panel]);
        multiply(width, left, right, &mut out[(i * stride + j) * width..], stride)
    })
}

/// An iteration is one multiply-add of 16-bit integers.
fn integer_gram(multiplier: Multiplier, Size { rows: n, columns: m }: Size) -> HotLoop {
    let multiply =
        move |rows, left: &[PanelRow], right: &[PanelRow], out: &mut [f32], out_stride| {
            multiplier.multiply(MultiplyWhole {
                form: Form::Pairs,
                left: Panel { rows: left, excess: &PanelRow::ZERO },
                rows: 0..rows,
                right: Panel { rows: right, excess: &PanelRow::ZERO },
                columns: WIDTH,
                assigns: false,
                out,
                out_stride,
            });
            rows * 2 * right.len() * WIDTH
        };
    let (panels, pairs, stride) =
        (m / WIDTH, Form::Pairs.len(n.min(multiplier.depth())), padded_stride::<f32>(m));
    let [cached, packed] = [DEPTH / 2, panels * (pairs | 1)].map(|len| vec![PanelRow::ZERO; len]);
    HotLoop::new("gram.integer", multiplier.code::<f32>(), Operations(2), move |cells| {
        let panel = &cached[..cached.len().min(cells.len() / WIDTH)];
        multiply(TILE_ROWS, panel, panel, cells, WIDTH)
    })
    .at_size(move |cells, k| {
        let (i, j) = (k / panels % panels, k % panels);
        let [left, right] = [i, j].map(|index| &packed[index * (pairs | 1)..][..pairs]);
        multiply(WIDTH, left, right, &mut cells[(i * stride + j) * WIDTH..], stride)
    })
}

/// An iteration is one element of the triangle, which takes four multiply-adds.
fn sweep(cpu: Cpu, Size { columns: m, .. }: Size) -> HotLoop {
    let shape = Staircase::new(cpu.lanes::<f32>());
    let run = move |cells: &mut [f32], first: usize, end: usize, upwards: bool| {
        let width = shape.width(end - 1);
        let (vectors, elements) = cells.split_at_mut(4 * width);
        let (y, vectors) = vectors.split_at_mut(width);
        let [u, w, v] = [0, 1, 2].map(|index| &vectors[index * width..][..width]);
        cpu.run(Sweep { rows: first..end, elements, upwards, updates: true, u, w, v, y });
        shape.start(end) - shape.start(first)
    };
    // The mean order of the triangle, weighted by its work.
    let order = (3 * m / 4).next_multiple_of(BAND);
    HotLoop::new("sweep", cpu.code::<Sweep<'_, f32>>(), Operations(8), move |cells| {
        let end = cells.len() / (BAND + 4);
        run(cells, end - BAND, end, false)
    })
    .in_groups_of(BAND * cpu.lanes::<f32>())
    .at_size(move |cells, k| run(cells, 0, order, k % 2 == 0))
}
