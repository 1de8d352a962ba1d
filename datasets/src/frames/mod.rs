//! What srr and motion share: their sizes, their seeded scene, and folders of frames.

mod folder;
mod scene;

use std::rc::Rc;

use cortexbench_core::ElementType;
use cortexbench_core::Refusal;
use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::task::{Input, Shapes};
use itertools::Itertools;
use ndarray::Array3;

pub(crate) use self::scene::{Scene, first_frame};
use crate::{Request, Setting, Upstream};

pub(crate) const DESCRIPTION: &str = "a seeded scene of squares, moved by up to two pixels";

/// The number in each frame's file name, in the frames' order.
pub(crate) type Numbers = [u32; COUNT];

pub(crate) const FIRST_SIXTEEN: Numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(crate) static NUMBERS: Setting = Setting {
    key: "frames",
    flag: Some("frames"),
    short: None,
    value_name: "N,…",
    help: "The numbers in the 16 frames' names, such as 0,2,5-18 [default: the first 16]",
    is_for_files: true,
    normalise: |text| Ok(parse_numbers(text)?.iter().join(",")),
};

fn parse_numbers(text: &str) -> Result<Numbers, Refusal> {
    let mut numbers = Vec::new();
    for item in text.split(',') {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let range = first.trim().parse::<u32>().ok().zip(last.trim().parse().ok());
        let invalid = || Refusal::new(format!("{item:?} is no whole number or rising range"));
        let (first, last) = range.filter(|(first, last)| first <= last).ok_or_else(invalid)?;
        numbers.extend((first..=last).take(COUNT + 1));
    }
    let miscounted = |numbers: Vec<u32>| {
        let fault = if numbers.len() < COUNT { "few" } else { "many" };
        Refusal::new(format!("these are too {fault}; there must be {COUNT} frames"))
    };
    numbers.try_into().map_err(miscounted)
}

/// The frames that the user named, or else these, or else those that the folder shows.
pub(crate) fn read(request: &Request<'_>, default: Option<Numbers>) -> anyhow::Result<Array3<u8>> {
    let named = request.settings.get::<String>(&NUMBERS);
    folder::read(request, named.map(|text| parse_numbers(&text)).transpose()?.or(default))
}

pub(crate) fn shapes([height, width]: [usize; 2]) -> Shapes {
    Shapes::default().with(FRAMES, ElementType::U8, &[COUNT, height, width])
}

/// One of CortexSuite's sequences of frames.
pub(crate) struct Sequence {
    /// The case that it is.
    pub(crate) case: &'static str,
    /// The frames' height H and width W.
    pub(crate) size: [usize; 2],
    folder: &'static str,
    /// What each file's name has before its number.
    prefix: &'static str,
}

pub(crate) const SMALL: Sequence =
    Sequence { case: "small", size: [35, 48], folder: "synthetic1", prefix: "Output" };
pub(crate) const MEDIUM: Sequence =
    Sequence { case: "medium", size: [96, 128], folder: "alpaca", prefix: "Alpaca Frame " };
pub(crate) const LARGE: Sequence =
    Sequence { case: "large", size: [240, 320], folder: "BookCase", prefix: "o_762e7e8ed9e5ddc7-" };

impl Sequence {
    /// Its copy in the folder of one of upstream's programs.
    pub(crate) fn upstream(
        &self,
        program: &str,
        read: impl Fn(&Request<'_>) -> anyhow::Result<Input> + 'static,
    ) -> Upstream {
        let path = format!("cortex/{program}/LR/{}", self.folder);
        Upstream { first_file: format!("{path}/{}0.bmp", self.prefix), path, read: Rc::new(read) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_singly_or_in_ranges() {
        for text in ["0-15", "0, 1,2 - 14,15", "00–15"] {
            assert_eq!(parse_numbers(text), Ok(FIRST_SIXTEEN));
        }
        for text in ["", "0-14", "0-4000000000", "15-0", "-1-14", "0-14,x"] {
            assert!(parse_numbers(text).is_err(), "{text}");
        }
    }
}
