//! Images and labels in MNIST's IDX format, a single picture, and saved weights.

use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use cortexbench_core::Quirks;
use cortexbench_core::cnn::{CLASS_COUNT, IMAGE_SIDE, WEIGHT_COUNT};
use cortexbench_core::task::Shapes;
use cortexbench_table::Content;
use itertools::Itertools;
use ndarray::{Array1, Array3, s};

use crate::Request;
use crate::pictures::{Grey, read_stack};

/// An IDX file of bytes starts with this plus its number of axes.
const IDX_OF_BYTES: usize = 0x800;
/// A background is dark below the first of these greys, and light above the second.
const BACKGROUNDS: [u8; 2] = [64, 191];

fn read_word(bytes: &mut impl Read) -> anyhow::Result<usize> {
    let mut word = [0; 4];
    match bytes.read_exact(&mut word) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => bail!("it is empty or cut short"),
        read => Ok(read.map(|()| u32::from_be_bytes(word) as usize)?),
    }
}

/// Reads an IDX file of so many axes. `choose` gets their lengths, and says how many items to read.
fn read_idx<const AXES: usize>(
    content: &Content,
    choose: impl FnOnce([usize; AXES]) -> anyhow::Result<usize>,
) -> anyhow::Result<Vec<u8>> {
    let mut bytes = content.bytes()?;
    match read_word(&mut bytes)?.wrapping_sub(IDX_OF_BYTES) {
        axes if axes == AXES => {}
        1 => bail!("it holds labels; name the images first, and then their labels"),
        3 => bail!("it holds images; name the images first, and then their labels"),
        _ => {
            bail!("it is not in MNIST's IDX format, as train-images-idx3-ubyte and its labels are")
        }
    }
    let mut axes = [0; AXES];
    axes.iter_mut().try_for_each(|axis| read_word(&mut bytes).map(|length| *axis = length))?;
    let (count, mut items) = (choose(axes)?, Vec::new());
    let length = count * axes[1..].iter().product::<usize>();
    bytes.by_ref().take(length as u64).read_to_end(&mut items)?;
    ensure!(items.len() == length, "it is cut short, after {} of {length} bytes", items.len());
    // Reading on to the end also tests a gzipped file's checksum.
    let has_more = count == axes[0] && bytes.read(&mut [0])? > 0;
    ensure!(!has_more, "it has more than the {count} items that its header says");
    Ok(items)
}

fn images_in(
    content: &Content,
    first: Option<usize>,
    request: &Request<'_>,
    shapes: fn(usize) -> Shapes,
) -> anyhow::Result<Array3<u8>> {
    let pixels = read_idx(content, |[count, height, width]| {
        ensure!(
            [height, width] == [IMAGE_SIDE; 2],
            "its images are {height} × {width}, and not 28 × 28"
        );
        let wanted = first.unwrap_or(count.max(1));
        ensure!(count >= wanted, "it has {count} images, and must have at least {wanted}");
        (request.ensure_fits)(&shapes(wanted)).map(|()| wanted)
    });
    let pixels = pixels.with_context(|| content.name())?;
    let shape = (pixels.len() / IMAGE_SIDE.pow(2), IMAGE_SIDE, IMAGE_SIDE);
    Ok(light_on_dark(Array3::from_shape_vec(shape, pixels)?, request))
}

/// Reads all of a file's images, or only the first so many.
pub(super) fn read_images(
    path: &Path,
    first: Option<usize>,
    request: &Request<'_>,
    shapes: fn(usize) -> Shapes,
) -> anyhow::Result<Array3<u8>> {
    images_in(&Content::open(path)?, first, request, shapes)
}

pub(super) fn read_labels(
    path: &Path,
    images: usize,
    may_have_more: bool,
) -> anyhow::Result<Vec<u8>> {
    let content = Content::open(path)?;
    let read = || {
        let labels = read_idx(&content, |[count]| {
            let is_enough = count == images || (may_have_more && count > images);
            ensure!(is_enough, "it has {count} labels, and there are {images} images");
            Ok(images)
        })?;
        if let Some((place, label)) =
            labels.iter().find_position(|&&label| usize::from(label) >= CLASS_COUNT)
        {
            bail!("label {} is {label}, and the network's classes are 0 to 9", place + 1);
        }
        Ok(labels)
    };
    read().with_context(|| content.name())
}

pub(super) fn read_images_or_picture(
    request: &Request<'_>,
    shapes: fn(usize) -> Shapes,
) -> anyhow::Result<Array3<u8>> {
    let (content, mut start) = (Content::open(request.path)?, Vec::new());
    content.bytes()?.take(32).read_to_end(&mut start).with_context(|| content.name())?;
    if image::guess_format(&start).is_err() {
        return images_in(&content, None, request, shapes);
    }
    let picture = read_stack(&[request.path], Grey::Luma(Quirks::Mend), request, |_| shapes(1))?;
    ensure_usable(&picture).with_context(|| content.name())?;
    Ok(light_on_dark(picture, request))
}

/// How many pixels of the images' borders are dark, how many are light, and how many there are.
fn backgrounds(images: &Array3<u8>) -> [usize; 3] {
    let edges = [s![.., ..;IMAGE_SIDE - 1, ..], s![.., .., ..;IMAGE_SIDE - 1]]
        .map(|edges| images.slice(edges));
    let count = |is_counted: fn(&&u8) -> bool| edges.iter().flatten().filter(is_counted).count();
    [count(|&&grey| grey < BACKGROUNDS[0]), count(|&&grey| grey > BACKGROUNDS[1]), count(|_| true)]
}

/// The network knows light shapes on a dark ground, so training and inference both invert any others.
fn light_on_dark(mut images: Array3<u8>, request: &Request<'_>) -> Array3<u8> {
    let [dark, light, all] = backgrounds(&images);
    if light > dark && 4 * light >= all {
        (request.notify)("the background is light, so the greys are inverted".to_owned());
        images.mapv_inplace(|grey| !grey);
    }
    images
}

fn ensure_usable(picture: &Array3<u8>) -> anyhow::Result<()> {
    let (_, height, width) = picture.dim();
    ensure!(
        [height, width] == [IMAGE_SIDE; 2],
        "it is {width} wide and {height} high; scale it to 28 × 28"
    );
    let [dark, light, all] = backgrounds(picture);
    ensure!(
        4 * dark.max(light) >= all,
        "its background is grey or transparent; put the shape on black or on white"
    );
    Ok(())
}

pub(super) fn read_weights(path: &Path) -> anyhow::Result<Array1<f64>> {
    let content = Content::open(path)?;
    let advice = || format!("{} is not a file that cnn-train --save writes", content.name());
    Ok(content.npy_list(WEIGHT_COUNT).with_context(advice)?.into())
}
