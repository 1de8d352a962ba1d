//! The input of one of SD-VBS's benchmarks: seeded, from upstream's folder, or a person's pictures.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use cortexbench_core::ElementType;
use cortexbench_core::frames::FRAMES;
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::{Input, Shapes};
use cortexbench_core::texture_synthesis::{COLOURS, SAMPLE};
use cortexbench_table::listing;
use itertools::Itertools;
use ndarray::{Array3, Axis};

use super::greys::read_colours;
use super::names::{all_pictures, numbered_pictures};
use super::{Grey, bitmap, read_stack, scene};
use crate::random::SplitMix64;
use crate::sd_vbs::{Folders, size_of_folder};
use crate::{CaseDefinition, Request, Settings};

const FIRST_FILE: &str = "1.bmp";

/// How many pictures a benchmark takes.
#[derive(Clone, Copy)]
pub(crate) enum Pictures {
    One,
    /// It takes one, which is copied from, so a person's comes with its colours.
    Sample,
    Pair,
    /// It takes two or more. The function gives their number in a size of upstream's, or in a built-in case.
    Sequence(fn(&str) -> usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Benchmark {
    pub(crate) name: &'static str,
    pub(crate) pictures: Pictures,
    /// The height and the width of the built-in small, medium and large cases.
    pub(crate) sizes: [[usize; 2]; 3],
    pub(crate) description: &'static str,
    /// Makes the pictures of a built-in case.
    pub(crate) generate: fn([usize; 2]) -> Array3<u8>,
    /// The settings that the original has for one of its sizes, where they are not the default.
    pub(crate) settings: fn(&str) -> Settings,
    /// The sizes at which the original does another job.
    pub(crate) refused_sizes: &'static [&'static str],
}

impl Benchmark {
    /// A benchmark on one picture, which is the seeded scene in its built-in cases.
    pub(crate) const fn on_scene(name: &'static str, sizes: [[usize; 2]; 3]) -> Self {
        Self {
            name,
            pictures: Pictures::One,
            sizes,
            description: "a seeded scene of squares",
            generate: |size| scene(size, &mut SplitMix64::new()).insert_axis(Axis(0)),
            settings: |_| Settings::default(),
            refused_sizes: &[],
        }
    }

    pub(crate) fn seeded(self, name: &str, size: [usize; 2]) -> CaseDefinition {
        let shapes = self.shapes(self.count(name), size);
        CaseDefinition::new(name, shapes, self.description, move || {
            self.input((self.generate)(size))
        })
    }

    pub(crate) fn of_shape(self, shape: cortexbench_core::Shape) -> CaseDefinition {
        let size @ [height, width] = [shape.rows(), shape.columns()];
        self.seeded(&format!("{height}x{width}"), size)
    }

    pub(crate) fn folders(self) -> Folders {
        Folders { benchmark: self.name, first_file: FIRST_FILE, settings: self.settings }
    }

    pub(crate) fn cases(self) -> Vec<CaseDefinition> {
        let read = move |request: &Request<'_>| self.read_as_original(request.path);
        self.folders().cases(self.sizes, |name, size| self.seeded(name, size), read)
    }

    /// Reads the pictures that a person named, or their folder.
    pub(crate) fn read(self, request: &Request<'_>) -> anyhow::Result<Input> {
        request.path.metadata().with_context(|| request.path.display().to_string())?;
        let paths = match request.more_paths {
            [] if request.path.is_dir() => self.in_folder(request)?,
            more => [&[request.path], more].concat().into_iter().map(Path::to_owned).collect(),
        };
        let (is_fit, wanted) = match self.pictures {
            Pictures::One | Pictures::Sample => (paths.len() == 1, "one picture"),
            Pictures::Pair => (paths.len() == 2, "two pictures"),
            Pictures::Sequence(_) => (paths.len() >= 2, "two pictures or more"),
        };
        let paths = paths.iter().map(PathBuf::as_path).collect_vec();
        ensure!(is_fit, "{} takes {wanted}, and was given {}", self.name, names(&paths));
        let stack =
            read_stack(&paths, Grey::Green, request, |size| self.shapes(paths.len(), size))?;
        ensure!(
            stack.index_axis(Axis(0), 0).len() == 1
                || !stack.index_axis(Axis(0), 0).iter().all_equal(),
            "{}: the picture is flat, with one grey all over, so there is nothing to find",
            paths[0].display()
        );
        Ok(match self.pictures {
            Pictures::Sample => self.input(stack).with(COLOURS, read_colours(paths[0])?),
            _ => self.input(stack),
        })
    }

    fn in_folder(self, request: &Request<'_>) -> anyhow::Result<Vec<PathBuf>> {
        let folder = request.path;
        if let Some(size) = self.folders().size(folder) {
            ensure!(
                !self.refused_sizes.contains(&size),
                "at upstream's size {size} the original {} does another job; take a larger size",
                self.name
            );
            self.folders().announce(request);
            return Ok(self.upstream_files(folder, size));
        }
        let unreadable = || format!("{} cannot be read as a folder of pictures", folder.display());
        let all = all_pictures(folder).with_context(unreadable)?;
        let numbered = numbered_pictures(all.clone());
        let is_sequence = matches!(self.pictures, Pictures::Sequence(_));
        let doubled = numbered.iter().tuple_windows().find(|(a, b)| is_sequence && a.0 == b.0);
        if let Some(((_, a), (_, b))) = doubled {
            bail!(
                "{} have one number, so their order is not known; name the pictures in order",
                names(&[a, b])
            );
        }
        let mut paths = numbered.into_iter().map(|(_, path)| path).collect_vec();
        if !is_sequence && paths.first().is_some_and(|first| first.ends_with(FIRST_FILE)) {
            paths.truncate(self.count(""));
        } else if !is_sequence || paths.is_empty() {
            paths.clone_from(&all);
        }
        ensure!(!paths.is_empty(), "{} has no BMP, JPEG or PNG picture", folder.display());
        (request.notify)(format!("{} reads {}", self.name, names(&paths)));
        let others = all.into_iter().filter(|path| !paths.contains(path)).collect_vec();
        if !others.is_empty() {
            (request.notify)(format!(
                "it leaves out {}; name the pictures to choose others",
                names(&others)
            ));
        }
        Ok(paths)
    }

    fn read_as_original(self, folder: &Path) -> anyhow::Result<Input> {
        let paths = self.upstream_files(folder, self.folders().size(folder).unwrap_or_default());
        let read = |path: &PathBuf| bitmap::read(path).with_context(|| path.display().to_string());
        let pictures: Vec<_> = paths.iter().map(read).try_collect()?;
        let stack = ndarray::stack(Axis(0), &pictures.iter().map(|p| p.view()).collect_vec());
        Ok(self.input(
            stack
                .with_context(|| format!("the pictures of {} differ in size", folder.display()))?,
        ))
    }

    fn upstream_files(self, folder: &Path, size: &str) -> Vec<PathBuf> {
        (1..=self.count(size)).map(|number| folder.join(format!("{number}.bmp"))).collect()
    }

    fn count(self, size: &str) -> usize {
        match self.pictures {
            Pictures::One | Pictures::Sample => 1,
            Pictures::Pair => 2,
            Pictures::Sequence(count) => count(size),
        }
    }

    fn shapes(self, count: usize, [height, width]: [usize; 2]) -> Shapes {
        match self.pictures {
            Pictures::One => Shapes::default().with(IMAGE, ElementType::U8, &[height, width]),
            Pictures::Sample => Shapes::default().with(SAMPLE, ElementType::U8, &[height, width]),
            _ => Shapes::default().with(FRAMES, ElementType::U8, &[count, height, width]),
        }
    }

    fn input(self, stack: Array3<u8>) -> Input {
        match self.pictures {
            Pictures::One => Input::default().with(IMAGE, stack.remove_axis(Axis(0))),
            Pictures::Sample => Input::default().with(SAMPLE, stack.remove_axis(Axis(0))),
            _ => Input::default().with(FRAMES, stack),
        }
    }
}

/// Whether a path is a folder of upstream's.
pub(crate) fn is_upstream_folder(path: &Path) -> bool {
    size_of_folder(path, FIRST_FILE).is_some()
}

fn names(paths: &[impl AsRef<Path>]) -> String {
    listing(
        paths.iter().map(|path| path.as_ref().file_name().unwrap_or_default().to_string_lossy()),
    )
}
