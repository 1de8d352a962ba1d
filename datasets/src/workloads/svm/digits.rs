//! Upstream's folder, which has handwritten ones and twos to train on, and more to test on.

use anyhow::{Context, ensure};
use cortexbench_core::Quirks;
use cortexbench_core::svm::Svm;
use cortexbench_core::task::{Input, Task};
use ndarray::{Axis, concatenate, s};

use super::{Examples, input};
use crate::matrix::stream::read_headed_stream;
use crate::sd_vbs::Folders;
use crate::{QUIRKS, Request, Settings};

pub(super) const FOLDERS: Folders =
    Folders { benchmark: Svm::NAME, first_file: "d16trn_1.txt", settings: |_| Settings::default() };

/// The original's rows N and classes K.
fn size(name: Option<&str>) -> [usize; 2] {
    match name {
        Some("test") => [4, 2],
        Some("sim_fast") => [20, 2],
        Some("sim") => [16, 8],
        Some("sqcif") => [60, 6],
        Some("qcif") => [72, 8],
        _ => [100, 10],
    }
}

/// The original fills its first class with ones, and each of the others with the same twos.
pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let is_mended = request.settings.get(&QUIRKS) == Some(Quirks::Mend);
    let [rows, classes] = size(FOLDERS.size(request.path));
    let examples = |set: &str| {
        let [ones, twos] = [1, 2].map(|digit| {
            let path = request.path.join(format!("d16{set}_{digit}.txt"));
            let all = read_headed_stream(&path, request.room)?;
            let wanted = if is_mended { all.nrows() } else { rows / classes };
            ensure!(wanted <= all.nrows(), "{} has fewer than {wanted} rows", path.display());
            Ok(all.slice_move(s![..wanted, ..]))
        });
        let (ones, twos, copies) = (ones?, twos?, if is_mended { 1 } else { classes - 1 });
        let parts = [vec![ones.view()], vec![twos.view(); copies]].concat();
        let classes = parts.iter().zip(0..).flat_map(|(part, class)| vec![class; part.nrows()]);
        let unequal = || format!("the rows in {} differ in length", request.path.display());
        anyhow::Ok::<Examples>((
            concatenate(Axis(0), &parts).with_context(unequal)?,
            classes.collect(),
        ))
    };
    let input = input(examples("trn")?, examples("tst")?);
    if is_mended {
        (request.notify)(format!(
            "every row is read, with the ones as class 0 and the twos as class 1; --quirks keep reads {rows} rows in {classes} classes, as the original does"
        ));
    }
    Ok(input)
}
