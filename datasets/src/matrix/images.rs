//! Cases cut from the test images of Fashion-MNIST (Zalando SE, MIT licence).

use std::io::Read;

use cortexbench_core::Shape;
use flate2::read::GzDecoder;
use ndarray::Array2;

const IMAGES: &[u8] = include_bytes!("../../data/t10k-images-idx3-ubyte.gz");
const LABELS: &[u8] = include_bytes!("../../data/t10k-labels-idx1-ubyte.gz");
const SIDE: usize = 28;

fn first_bytes(compressed: &[u8], header: usize, count: usize) -> Vec<u8> {
    let mut bytes = vec![0; header + count];
    GzDecoder::new(compressed).read_exact(&mut bytes).expect("the cases fit the embedded file");
    bytes.split_off(header)
}

pub(crate) fn first_pixels(count: usize) -> Vec<u8> {
    first_bytes(IMAGES, 16, count)
}

pub(crate) fn first_labels(count: usize) -> Vec<u8> {
    first_bytes(LABELS, 8, count)
}

/// The first pixels in file order, whatever image they belong to.
pub(crate) fn pixel_stream(shape: Shape) -> Array2<f64> {
    let (n, m) = (shape.rows(), shape.columns());
    let pixels = first_pixels(n * m);
    Array2::from_shape_fn((n, m), |(i, j)| pixels[i * m + j].into())
}

/// A row for each of the first images: its first pixels.
pub(crate) fn leading_pixels(shape: Shape) -> Array2<f64> {
    let pixels = first_pixels(shape.rows() * SIDE * SIDE);
    Array2::from_shape_fn((shape.rows(), shape.columns()), |(i, j)| {
        pixels[i * SIDE * SIDE + j].into()
    })
}

/// A row for each of the first images: the square of pixels at its centre.
pub(crate) fn central_squares(shape: Shape) -> Array2<f64> {
    let pixels = first_pixels(shape.rows() * SIDE * SIDE);
    let side = shape.columns().isqrt();
    let margin = (SIDE - side) / 2;
    Array2::from_shape_fn((shape.rows(), shape.columns()), |(image, cell)| {
        pixels[(image * SIDE + margin + cell / side) * SIDE + margin + cell % side].into()
    })
}
