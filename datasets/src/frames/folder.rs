//! A folder of BMP or PNG pictures, whose names end in their frames' numbers.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use cortexbench_core::frames::COUNT;
use cortexbench_table::{Notice, listing};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use itertools::Itertools;
use ndarray::{Array2, Array3, Axis};

use super::Numbers;
use crate::Request;

/// The most pixels on a picture's side.
const LONGEST_SIDE: u32 = 4096;

pub(super) fn read(request: &Request<'_>, numbers: Numbers) -> anyhow::Result<Array3<u8>> {
    let folder = request.path;
    let pictures = numbered_pictures(folder)
        .with_context(|| format!("{} cannot be read as a folder of frames", folder.display()))?;
    let paths = numbers.iter().map(|&number| find(&pictures, number));
    let paths: Vec<&Path> = paths.try_collect().with_context(|| folder.display().to_string())?;
    for path in paths.iter().duplicates() {
        (request.notify)(Notice::note(format!("--frames names {} more than once", path.display())));
    }

    let mut frames = Vec::<Array2<u8>>::new();
    for path in &paths {
        let frame = read_grey(path).with_context(|| path.display().to_string())?;
        let size =
            |frame: &Array2<u8>| format!("{} wide and {} high", frame.ncols(), frame.nrows());
        if let Some(first) = frames.first().filter(|first| first.dim() != frame.dim()) {
            let (path, first_path) = (path.display(), paths[0].display());
            bail!(
                "{path}: it is {}, but {first_path} is {}; the frames must have one size",
                size(&frame),
                size(first)
            );
        }
        ensure!(
            COUNT * frame.len() / size_of::<f64>() <= request.room,
            "{}: {COUNT} frames of its size do not fit in the available memory",
            path.display()
        );
        frames.push(frame);
    }
    Ok(ndarray::stack(Axis(0), &frames.iter().map(|frame| frame.view()).collect_vec())?)
}

/// Files with any picture's extension, so that one in another format is refused by name. Hidden files
/// are left out, as macOS puts one beside each picture that it copies.
fn numbered_pictures(folder: &Path) -> std::io::Result<Vec<(u32, PathBuf)>> {
    let number_of = |path: &Path| {
        ImageFormat::from_path(path).ok()?;
        let stem = path.file_stem()?.to_string_lossy();
        let digits = &stem[stem.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
        digits.parse().ok().filter(|_| !stem.starts_with('.'))
    };
    let paths: Vec<PathBuf> = folder.read_dir()?.map_ok(|file| file.path()).try_collect()?;
    Ok(paths.into_iter().filter_map(|path| Some((number_of(&path)?, path))).sorted().collect())
}

fn find(pictures: &[(u32, PathBuf)], number: u32) -> anyhow::Result<&Path> {
    let found =
        pictures.iter().filter(|(own, _)| *own == number).map(|(_, path)| path).collect_vec();
    match (&found[..], pictures) {
        ([path], _) => Ok(path),
        ([], []) => bail!(
            "frame {number} is missing: it has no BMP or PNG file whose name ends in a number"
        ),
        ([], [(least, _), ..]) => bail!(
            "frame {number} is missing: no picture's name ends in {number}. It has {} numbered from \
             {least} to {}; choose {COUNT} with --frames",
            pictures.len(),
            pictures[pictures.len() - 1].0,
        ),
        _ => {
            let names =
                found.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy());
            bail!("frame {number} is doubled: the names {} all end in it; keep one", listing(names))
        }
    }
}

/// Grey is BT.601's luma without its offset, as in the original.
fn read_grey(path: &Path) -> anyhow::Result<Array2<u8>> {
    ensure!(path.metadata()?.is_file(), "it is not a file");
    let reader = ImageReader::open(path)?.with_guessed_format()?;
    let is_readable = matches!(reader.format(), Some(ImageFormat::Bmp | ImageFormat::Png));
    ensure!(is_readable, "it is not a BMP or PNG picture; convert it to one");
    let decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "it is {width} wide and {height} high, and the limit is {LONGEST_SIDE} pixels a side"
    );
    let picture = DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgb8();
    Ok(Array2::from_shape_fn((height as usize, width as usize), |(row, column)| {
        let [red, green, blue] = picture[(column as u32, row as u32)].0.map(u32::from);
        ((66 * red + 129 * green + 25 * blue + 128) / 256) as u8
    }))
}

fn explain(error: ImageError) -> anyhow::Error {
    anyhow::anyhow!(
        "the picture is cut short, damaged or past the limit of {LONGEST_SIDE} pixels a side ({error})"
    )
}
