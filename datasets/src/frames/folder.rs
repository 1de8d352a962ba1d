//! A folder of pictures, whose names have their frames' numbers.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use cortexbench_core::frames::COUNT;
use cortexbench_table::listing;
use itertools::Itertools;
use ndarray::Array3;

use super::{FIRST_SIXTEEN, Numbers, shapes};
use crate::pictures::{Grey, all_pictures, numbered_pictures, read_stack};
use crate::{QUIRKS, Request};

/// Reads a folder's frames. Without `numbers`, the frames are all sixteen of the pictures, or else
/// the first from 0 or 1.
pub(super) fn read(request: &Request<'_>, numbers: Option<Numbers>) -> anyhow::Result<Array3<u8>> {
    let folder = request.path;
    let pictures = all_pictures(folder)
        .map(numbered_pictures)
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

    let grey = Grey::Luma(request.settings.get(&QUIRKS).unwrap_or_default());
    read_stack(&paths, grey, request, shapes)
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
