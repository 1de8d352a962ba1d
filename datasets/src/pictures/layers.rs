//! Seeded pictures, as sums of layers of grey squares.

use ndarray::Array2;

use crate::random::SplitMix64;

/// Tiles the picture from the top left with squares. Each draws a grey below `bound`, row by row, and
/// adds it to its pixels.
pub(crate) fn add_layer(
    picture: &mut Array2<u8>,
    side: usize,
    bound: usize,
    random: &mut SplitMix64,
) {
    let width = picture.ncols();
    for band in picture.as_slice_mut().expect("the layout is standard").chunks_mut(side * width) {
        let mut greys = vec![0; width];
        greys.chunks_mut(side).for_each(|square| square.fill(random.below(bound) as u8));
        for row in band.chunks_mut(width) {
            row.iter_mut()
                .zip(&greys)
                .for_each(|(pixel, &grey)| *pixel = pixel.saturating_add(grey));
        }
    }
}

/// The scene of SD-VBS's built-in cases.
pub(crate) fn scene(size: [usize; 2], random: &mut SplitMix64) -> Array2<u8> {
    let mut picture = Array2::zeros(size);
    for (side, bound) in [(1, 8), (5, 32), (13, 64), (47, 152)] {
        add_layer(&mut picture, side, bound, random);
    }
    picture
}
