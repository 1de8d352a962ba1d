//! A folder of pictures, whose names have their frames' numbers.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use cortexbench_core::frames::COUNT;
use cortexbench_table::listing;
use image::ImageFormat;
use itertools::Itertools;
use ndarray::{Array3, Axis};

use super::{FIRST_SIXTEEN, Numbers, picture, shapes};
use crate::{QUIRKS, Request};

/// Reads a folder's frames. Without `numbers`, the frames are all sixteen of the pictures, or else
/// the first from 0 or 1.
pub(super) fn read(request: &Request<'_>, numbers: Option<Numbers>) -> anyhow::Result<Array3<u8>> {
    let folder = request.path;
    let pictures = numbered_pictures(folder)
        .with_context(|| format!("{} cannot be read as a folder of frames", folder.display()))?;
    let numbers = numbers.unwrap_or_else(|| {
        let all = pictures.iter().map(|&(number, _)| number).collect_array();
        let first = u32::from(matches!(pictures[..], [(1, _), ..]));
        let numbers = all.unwrap_or(FIRST_SIXTEEN.map(|number| first + number));
        if numbers != FIRST_SIXTEEN || pictures.len() > COUNT {
            (request.notify)(format!(
                "frames 0 to 15 are the pictures {} (--frames chooses)",
                numbers.iter().format(", ")
            ));
        }
        numbers
    });
    let paths = numbers.iter().map(|&number| find(&pictures, number));
    let paths: Vec<&Path> = paths.try_collect().with_context(|| folder.display().to_string())?;
    for path in paths.iter().duplicates() {
        (request.notify)(format!("--frames names {} more than once", path.display()));
    }

    let (quirks, mut lumas, mut are_deep) =
        (request.settings.get(&QUIRKS).unwrap_or_default(), None, true);
    for (k, path) in paths.iter().enumerate() {
        let picture = picture::decode(path).with_context(|| path.display().to_string())?;
        let (height, width) = (picture.height() as usize, picture.width() as usize);
        if k == 0 {
            (request.ensure_fits)(&shapes([height, width]))?;
        }
        let all = lumas.get_or_insert_with(|| Array3::zeros((COUNT, height, width)));
        let (_, first_height, first_width) = all.dim();
        ensure!(
            (height, width) == (first_height, first_width),
            "{}: it is {width} wide and {height} high, but {} is {first_width} wide and {first_height} high; the \
             frames must have one size",
            path.display(),
            paths[0].display()
        );
        are_deep &= picture.color().bytes_per_pixel() > picture.color().channel_count();
        all.index_axis_mut(Axis(0), k).assign(&picture::lumas(picture, quirks));
    }
    let (frames, were_stretched) = picture::to_bytes(&lumas.expect("there are frames"), are_deep);
    if were_stretched {
        (request.notify)(
            "the 16-bit frames use few of their values, so their range is stretched to 0…255"
                .to_owned(),
        );
    }
    Ok(frames)
}

/// A picture, by the parts of its name.
struct Named {
    numbers: Vec<u128>,
    /// The name without its digits.
    letters: String,
    path: PathBuf,
}

impl Named {
    /// A file with any picture's extension counts, so that one in another format is refused by name. A hidden
    /// file does not, as macOS puts one beside each picture that it copies.
    fn of(path: PathBuf) -> Option<Self> {
        ImageFormat::from_path(&path).ok()?;
        let stem = path.file_stem()?.to_string_lossy();
        let runs = stem.split(|letter: char| !letter.is_ascii_digit());
        let numbers = runs.filter_map(|run| run.parse().ok()).collect_vec();
        let letters = stem.replace(|letter: char| letter.is_ascii_digit(), "");
        (!stem.starts_with('.') && !numbers.is_empty()).then_some(Self { numbers, letters, path })
    }

    fn number_from_last(&self, place: usize) -> Option<u128> {
        self.numbers.iter().rev().nth(place).copied()
    }
}

/// A picture's number is the last in its name that is not the same in all, as a channel's may be. Pictures
/// that are named by their times are numbered in that order.
fn numbered_pictures(folder: &Path) -> std::io::Result<Vec<(u32, PathBuf)>> {
    let files = folder.read_dir()?.filter_map_ok(|file| Named::of(file.path()));
    let mut pictures: Vec<Named> = files.try_collect()?;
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
    Ok(numbered.sorted().collect())
}

fn find(pictures: &[(u32, PathBuf)], number: u32) -> anyhow::Result<&Path> {
    let found =
        pictures.iter().filter(|(own, _)| *own == number).map(|(_, path)| path).collect_vec();
    match (&found[..], pictures) {
        ([path], _) => Ok(path),
        ([], []) => bail!(
            "frame {number} is missing: it has no BMP, JPEG or PNG file with a number in its name"
        ),
        ([], [(least, _), ..]) => bail!(
            "frame {number} is missing: no picture has that number. It has {} numbered from {least} to {}; \
             choose {COUNT} with --frames",
            pictures.len(),
            pictures[pictures.len() - 1].0,
        ),
        _ => {
            let names =
                found.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy());
            bail!("frame {number} is doubled: the names {} all have it; keep one", listing(names))
        }
    }
}
