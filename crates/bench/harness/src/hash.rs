//! The hash by which two runs know that they had the same input.

use cortexbench_core::task::Input;
use itertools::Itertools;
use sha2::{Digest, Sha256};

/// Hashes the arrays' little-endian elements, in the order of their names. Unless the input is one
/// matrix, each array follows a line with its name, type and shape.
pub(crate) fn input_hash(input: &Input) -> String {
    let (mut hasher, shapes) = (Sha256::new(), input.shapes());
    for ((name, array), bytes) in shapes.iter().zip(input.bytes()) {
        if shapes.matrix().is_none() {
            let (element, axes) = (array.element.name(), array.shape.iter().format("x"));
            hasher.update(format!("{name} {element} {axes}\n"));
        }
        if cfg!(target_endian = "little") || bytes.is_empty() {
            hasher.update(bytes);
        } else {
            let elements = bytes.chunks(bytes.len() / array.shape.iter().product::<usize>());
            elements
                .flat_map(|element| element.iter().rev())
                .for_each(|&byte| hasher.update([byte]));
        }
    }
    format!("{:x}", hasher.finalize())
}

#[cfg(test)]
mod tests {
    use cortexbench_core::task::MATRIX;
    use ndarray::array;

    use super::*;

    #[test]
    fn a_matrix_is_hashed_bare_and_other_arrays_with_their_names() {
        let digest = |bytes: &[u8]| format!("{:x}", Sha256::digest(bytes));
        let matrix = Input::default().with(MATRIX, array![[2.0]]);
        assert_eq!(input_hash(&matrix), digest(&2.0_f64.to_le_bytes()));
        let arrays = Input::default().with("b", array![[7_u8, 8]]).with("a", array![1_u32]);
        assert_eq!(input_hash(&arrays), digest(b"a u32 1\n\x01\0\0\0b u8 1x2\n\x07\x08"));
    }
}
