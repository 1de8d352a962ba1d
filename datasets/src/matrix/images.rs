//! Cases cut from the test images of Fashion-MNIST (Zalando SE, MIT licence).

use std::io::Read;

use cortexbench_core::Shape;
use flate2::read::GzDecoder;
use ndarray::Array2;

const COMPRESSED: &[u8] = include_bytes!("../../data/t10k-images-idx3-ubyte.gz");
const HEADER_BYTES: usize = 16;
const SIDE: usize = 28;

fn first_pixels(count: usize) -> Vec<u8> {
    let mut bytes = vec![0; HEADER_BYTES + count];
    GzDecoder::new(COMPRESSED).read_exact(&mut bytes).expect("the cases fit the embedded file");
    bytes.split_off(HEADER_BYTES)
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
