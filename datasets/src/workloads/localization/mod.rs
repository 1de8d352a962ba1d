//! localization's cases, its settings, and what `run` shows.

mod log;

use cortexbench_core::ElementType;
use cortexbench_core::localization::{
    KINDS, Kind, Localization, MEANS, PARTICLE_LENGTH, READINGS, RECORD_LENGTH,
};
use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::{Arrays, Parameters};
use itertools::Itertools;
use ndarray::{Array1, Array2, Ix1};

use crate::pictures::{csv, rows};
use crate::random::SplitMix64;
use crate::sd_vbs::Folders;
use crate::settings::{finite, whole_from};
use crate::{
    Argument, CaseDefinition, Definition, Describe, Export, Reader, Request, Setting, Settings,
};

type Record = (Kind, [f64; RECORD_LENGTH]);

static PARTICLES: Setting = Setting::by_key(
    "particles",
    "N",
    "The number of particles [default: the case's, or 1000]",
    |text| whole_from(1, text),
);

static INTERVAL: Setting = Setting::by_key(
    "interval",
    "SECONDS",
    "The time from one record to the next [default: 0.01]",
    finite,
);

static DRIFT: Setting = Setting::by_key(
    "drift",
    "SHARE",
    "The share of the noise that a velocity takes [default: 0.02]",
    finite,
);

const FOLDERS: Folders = Folders {
    benchmark: Localization::NAME,
    first_file: "1.txt",
    settings: |size| match size {
        "test" => with_particles(3).with(&INTERVAL, 0.1).with(&DRIFT, 0.2),
        "sim_fast" => with_particles(3),
        "sim" => with_particles(10),
        "sqcif" => with_particles(800),
        "qcif" => with_particles(500),
        "vga" => with_particles(2000),
        _ => with_particles(1000),
    },
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Localization::NAME,
    description: "a particle filter",
    settings: &[&PARTICLES, &INTERVAL, &DRIFT],
    arguments: &[Argument::Path("FOLDER|LOG")],
    reader: &Reader {
        reads_tables: false,
        read: |request| read(request).inspect(|_| FOLDERS.announce(request)),
        write: Some(log::write),
        compiled_in: Some(|path| FOLDERS.compiled_in(path)),
    },
    exports: &[Export::csv("List the mean particle after each record", list)],
    describe: Some(describe),
    remark: Some(|_, _, _| {
        let why = "its random numbers are a fixed table, and its weights ignore the sensors";
        vec![format!("like the original, this filter cannot locate anything: {why}")]
    }),
    cases: || FOLDERS.cases([[88, 1000], [200, 2000], [600, 3000]], seeded, read),
    of_shape: Some(|shape| {
        let size @ [records, particles] = [shape.rows(), shape.columns()];
        seeded(&format!("{records}x{particles}"), size)
    }),
    tiny: || seeded("tiny", [30, 200]),
    traced: || seeded("traced", [6, 11]),
    configure: |settings| {
        let mut job = Localization::default();
        job.particles = settings.get(&PARTICLES).unwrap_or(job.particles);
        job.interval = settings.get(&INTERVAL).unwrap_or(job.interval);
        job.drift = settings.get(&DRIFT).unwrap_or(job.drift);
        Ok(Box::new(job))
    },
};

fn with_particles(count: usize) -> Settings {
    Settings::default().with(&PARTICLES, count)
}

fn seeded(name: &str, [records, particles]: [usize; 2]) -> CaseDefinition {
    let shapes = Shapes::default().with(KINDS, ElementType::U32, &[records]).with(
        READINGS,
        ElementType::F64,
        &[records, RECORD_LENGTH],
    );
    let case = CaseDefinition::new(name, shapes, "a seeded log of sensors", move || {
        let mut random = SplitMix64::new();
        input((0..records).map(|t| seeded_record(t, &mut random)).collect())
    });
    CaseDefinition { settings: with_particles(particles), ..case }
}

fn seeded_record(t: usize, random: &mut SplitMix64) -> Record {
    let mut d = [0.0; RECORD_LENGTH];
    let kind = if t.is_multiple_of(200) {
        d[..3].copy_from_slice(&[t as f64 / 100.0, 0.0, 34.0].map(|mean| mean + random.bell()));
        (d[6], d[7]) = (9.5, 21.0);
        Kind::Gps
    } else if t % 11 == 3 {
        d[0] = 1.0 + random.bell() / 64.0;
        Kind::Odometer
    } else {
        d[..3].fill_with(|| random.bell() / 64.0);
        d[2] += [0.0, 9.625][t % 2];
        [Kind::Gyroscope, Kind::Accelerometer][t % 2]
    };
    (kind, d.map(|reading| f64::from(reading as f32)))
}

fn input(records: Vec<Record>) -> Input {
    let (kinds, readings): (Vec<_>, Vec<_>) =
        records.into_iter().map(|(kind, readings)| (kind as u32, readings)).unzip();
    Input::default().with(KINDS, Array1::from(kinds)).with(READINGS, Array2::from(readings))
}

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let path = request.path;
    let path = if path.is_dir() { &path.join(FOLDERS.first_file) } else { path };
    Ok(input(log::read(path, request.room)?))
}

fn describe(_: &Settings, _: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let kinds = input.array::<u32, Ix1>(KINDS)?;
    let [odometer, gyroscope, accelerometer, gps] =
        Kind::ALL.map(|kind| kinds.iter().filter(|&&own| own == kind as u32).count());
    let counts = format!(
        "Records: {odometer} odometer, {gyroscope} gyroscope, {accelerometer} accelerometer, {gps} GPS"
    );
    Ok(Box::new(move |answer| {
        let last = rows::<PARTICLE_LENGTH>(answer, MEANS).ok().and_then(|mut means| means.pop());
        let last = last.map(|[.., x, y, z]| format!("Last mean position: {x:.1}, {y:.1}, {z:.1}"));
        [counts.clone()].into_iter().chain(last).collect()
    }))
}

fn list(_: &Parameters, input: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let (kinds, means) = (input.array::<u32, Ix1>(KINDS)?, rows::<PARTICLE_LENGTH>(answer, MEANS)?);
    let lines = kinds.iter().zip(means).zip(1..).map(|((kind, mean), record)| {
        [format!("{record},{kind},{}", mean.iter().map(|&number| number as f32).format(","))]
    });
    Ok(csv("record,kind,qw,qx,qy,qz,vx,vy,vz,x,y,z", lines))
}
