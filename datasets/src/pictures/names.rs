//! A folder's pictures, and the numbers in their names.

use std::path::{Path, PathBuf};

use image::ImageFormat;
use itertools::Itertools;

/// A file with any picture's extension counts, so that one in another format is refused by name. A hidden
/// file does not, as macOS puts one beside each picture that it copies.
pub(crate) fn all_pictures(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let files = folder.read_dir()?.filter_ok(|file| {
        ImageFormat::from_path(file.path()).is_ok()
            && !file.file_name().to_string_lossy().starts_with('.')
    });
    files.map_ok(|file| file.path()).process_results(|paths| paths.sorted().collect())
}

/// A picture, by the parts of its name.
struct Named {
    numbers: Vec<u128>,
    /// The name without its digits.
    letters: String,
    path: PathBuf,
}

impl Named {
    fn of(path: PathBuf) -> Option<Self> {
        let stem = path.file_stem()?.to_string_lossy();
        let runs = stem.split(|letter: char| !letter.is_ascii_digit());
        let numbers = runs.filter_map(|run| run.parse().ok()).collect_vec();
        let letters = stem.replace(|letter: char| letter.is_ascii_digit(), "");
        (!numbers.is_empty()).then_some(Self { numbers, letters, path })
    }

    fn number_from_last(&self, place: usize) -> Option<u128> {
        self.numbers.iter().rev().nth(place).copied()
    }
}

/// A picture's number is the last in its name that is not the same in all, as a channel's may be. Pictures
/// that are named by their times are numbered in that order.
pub(crate) fn numbered_pictures(all: Vec<PathBuf>) -> Vec<(u32, PathBuf)> {
    let mut pictures = all.into_iter().filter_map(Named::of).collect_vec();
    pictures.sort_by(|a, b| a.numbers.cmp(&b.numbers));
    let at = |place| pictures.iter().filter_map(move |picture| picture.number_from_last(place));
    let most = pictures.iter().map(|picture| picture.numbers.len()).max().unwrap_or(0);
    let varying = (0..most).filter(|&place| !at(place).all_equal()).collect_vec();
    let place = varying.first().copied().unwrap_or(0);

    let is_counter = at(place).sorted().tuple_windows().all(|(a, b)| b - a == 1);
    let is_clock =
        (varying.len() > 1 && !is_counter) || at(place).any(|number| number > u32::MAX.into());
    let are_times = is_clock
        && at(place).all_unique()
        && pictures.iter().map(|picture| &picture.letters).all_equal();
    let numbered = pictures.into_iter().zip(0..).filter_map(|(picture, rank)| {
        let own = picture.number_from_last(place).and_then(|number| number.try_into().ok());
        Some((if are_times { rank } else { own? }, picture.path))
    });
    numbered.sorted().collect()
}
