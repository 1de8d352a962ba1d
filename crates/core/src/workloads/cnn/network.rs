//! The network's shape. A neuron's output is A·tanh(B·s), where s is its bias plus its weighted inputs.

use std::ops::Range;

/// This is A.
pub const AMPLITUDE: f64 = 1.7159;
/// This is B.
pub const STEEPNESS: f64 = 0.666_666_67;
/// The side of an image.
pub const IMAGE_SIDE: usize = 28;
/// The side of the network's input, which has a row and a column of ones before the image.
pub const INPUT_SIDE: usize = IMAGE_SIDE + 1;
/// The number of classes.
pub const CLASS_COUNT: usize = 10;
/// The number of weights, of which the second layer leaves most of its own unused.
pub const WEIGHT_COUNT: usize = 134_066;
/// The side of the square that a neuron of a convolution sees. The next neuron's starts two cells on.
pub const KERNEL_SIDE: usize = 5;

/// An image's bytes, row by row. They are light on dark.
pub type Image = [u8; IMAGE_SIDE * IMAGE_SIDE];

/// The network's input for a pixel.
#[inline]
pub fn shade(pixel: u8) -> f64 {
    (127.0 - f64::from(pixel)) / 128.0
}

/// The network's input for an image, row by row.
pub fn framed(image: &Image) -> impl Iterator<Item = f64> {
    let row = |pixels: &[u8; IMAGE_SIDE]| [1.0].into_iter().chain(pixels.map(shade));
    [1.0; INPUT_SIDE].into_iter().chain(image.as_chunks().0.iter().flat_map(row))
}

/// The place of the first greatest score.
pub fn class_of<T: PartialOrd>(scores: &[T]) -> u32 {
    (0..scores.len()).fold(0, |best, class| if scores[class] > scores[best] { class } else { best })
        as u32
}

/// A layer has square maps of neurons. The neurons of one map have the same weights.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Layer {
    /// Its maps.
    pub maps: usize,
    /// Their side, which is 1 where each neuron sees the whole layer below.
    pub side: usize,
    /// The maps of the layer below.
    pub input_maps: usize,
    /// Their side.
    pub input_side: usize,
    /// The place of its first weight.
    pub start: usize,
    /// The distance from one map's weights to the next one's.
    pub stride: usize,
}

/// The layers, from the input up. The second one's maps overlap in their weights, as the original's do.
pub const LAYERS: [Layer; 4] = [
    Layer { maps: 6, side: 13, input_maps: 1, input_side: INPUT_SIDE, start: 0, stride: 26 },
    Layer { maps: 50, side: 5, input_maps: 6, input_side: 13, start: 156, stride: 26 },
    Layer { maps: 100, side: 1, input_maps: 50, input_side: 5, start: 7956, stride: 1251 },
    Layer { maps: 10, side: 1, input_maps: 100, input_side: 1, start: 133_056, stride: 101 },
];

impl Layer {
    /// The neurons of one map.
    pub const fn cells(&self) -> usize {
        self.side * self.side
    }

    /// The neurons of all maps.
    pub const fn neurons(&self) -> usize {
        self.maps * self.cells()
    }

    /// The neurons of the layer below.
    pub const fn inputs(&self) -> usize {
        self.input_maps * self.input_side * self.input_side
    }

    /// The inputs that one neuron sees.
    pub const fn fan_in(&self) -> usize {
        if self.side == 1 { self.inputs() } else { KERNEL_SIDE * KERNEL_SIDE * self.input_maps }
    }

    /// The places of a map's bias, and then of its weights.
    pub const fn weights_of(&self, map: usize) -> Range<usize> {
        let first = self.start + map * self.stride;
        first..first + 1 + self.fan_in()
    }

    /// The places of all the weights that it uses.
    pub const fn weights(&self) -> Range<usize> {
        self.start..self.weights_of(self.maps - 1).end
    }

    /// The inputs of a cell's neurons, in the order of their weights. Neurons are numbered map by map.
    pub fn inputs_of(self, cell: usize) -> impl Iterator<Item = usize> {
        let Self { side, input_maps, input_side, .. } = self;
        (0..self.fan_in()).map(move |n| {
            if side == 1 {
                return n;
            }
            let (map, seen) = (n % input_maps, n / input_maps);
            let row = 2 * (cell / side) + seen / KERNEL_SIDE;
            (map * input_side + row) * input_side + 2 * (cell % side) + seen % KERNEL_SIDE
        })
    }
}

/// The multiplications and additions of a forward pass.
pub(super) fn forward_flops() -> f64 {
    LAYERS.iter().map(|layer| (2 * layer.neurons() * layer.fan_in()) as f64).sum()
}
