//! Starting the program, and reading what it writes.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use itertools::Itertools;
use ndarray::Array2;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_cortexbench");

/// The tests share the kernels that PoCL has compiled, which take seconds each time.
pub(crate) const POCL_CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/pocl-cache");

pub(crate) const DATA_FILES: [&str; 4] = ["run.json", "samples.csv", "checks.csv", "summary.csv"];

pub(crate) type Row = HashMap<String, String>;

/// An empty directory to run the program in.
pub(crate) struct Sandbox(TempDir);

pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    pub(crate) fn eigenvalues(&self) -> Vec<f64> {
        self.array("eigenvalues")
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// The program fails with a message that has all these words.
    #[track_caller]
    pub(crate) fn refuses_with(self, words: &[&str]) {
        assert!(matches!(self.code, Some(1 | 2)), "{words:?}: {}", self.stdout);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{words:?}: {}", self.stderr);
    }

    pub(crate) fn array<T: serde::de::DeserializeOwned>(&self, name: &str) -> Vec<T> {
        serde_json::from_value(self.json()[name].take()).unwrap()
    }
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies the stored run of format 1 to a folder of this name.
    pub(crate) fn copy_stored_run(&self, name: &str) {
        std::fs::create_dir(self.path(name)).unwrap();
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/run-format-1");
        for file in DATA_FILES {
            std::fs::copy(fixture.join(file), self.path(name).join(file)).unwrap();
        }
    }

    /// The arguments are split as a shell would. `$PROGRAM` is set for workers' scripts.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env_remove("CORTEXBENCH_RESULTS").env("PROGRAM", PROGRAM);
        command.env("CORTEXBENCH_KERNEL_CACHE", POCL_CACHE);
        command
    }

    /// A command that runs the program in a shell, after that shell's `prelude`.
    pub(crate) fn command_after(&self, prelude: &str, arguments: &str) -> Command {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!(r#"{prelude}; exec "$PROGRAM" {arguments}"#));
        command
            .current_dir(self.0.path())
            .env_remove("CORTEXBENCH_RESULTS")
            .env("PROGRAM", PROGRAM);
        command.env("CORTEXBENCH_KERNEL_CACHE", POCL_CACHE);
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        self.command(arguments).output().unwrap().into()
    }

    pub(crate) fn run_with(&self, variables: &[(&str, &str)], arguments: &str) -> Outcome {
        self.command(arguments).envs(variables.iter().copied()).output().unwrap().into()
    }

    pub(crate) fn rows(&self, name: &str) -> Vec<Row> {
        let mut reader = csv::Reader::from_path(self.path(name)).unwrap();
        reader.deserialize().map(Result::unwrap).collect()
    }
}

/// A matrix of seeded numbers that are nearly normal.
pub(crate) fn normal(rows: usize, columns: usize) -> Array2<f64> {
    let mut random = fastrand::Rng::with_seed(7);
    Array2::from_shape_simple_fn((rows, columns), || {
        (0..12).map(|_| random.f64()).sum::<f64>() - 6.0
    })
}

pub(crate) fn numbers(text: &str) -> Vec<f64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub(crate) fn as_text(x: &Array2<f64>) -> String {
    x.rows().into_iter().map(|row| row.iter().join(" ")).join("\n")
}

pub(crate) fn await_until(what: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Each variant that `list` shows as available, with the workloads that it offers.
fn offers() -> impl Iterator<Item = (&'static str, &'static str)> {
    listing().lines().filter_map(|line| {
        let (name, rest) = line.trim_start().split_once(' ')?;
        Some((name, rest.trim_start().strip_prefix("available ")?.trim_start().split("  ").next()?))
    })
}

/// The available variants that offer a workload. `naive` and `optimized` are the first two.
pub(crate) fn variants_of(workload: &str) -> Vec<&'static str> {
    let offering = offers()
        .filter(|(_, offered)| *offered == "all" || offered.split(", ").contains(&workload));
    let variants = offering.map(|(name, _)| name).collect_vec();
    assert_eq!(variants[..2], ["naive", "optimized"], "{workload}");
    variants
}

/// Those that are not in Python, which takes too long to start for each of many inputs.
pub(crate) fn compiled_variants_of(workload: &str) -> Vec<&'static str> {
    let is_compiled = |name: &&str| peer_command(name).is_none();
    variants_of(workload).into_iter().filter(is_compiled).collect()
}

/// The command that starts a variant's worker, if it is a peer in Python.
pub(crate) fn peer_command(variant: &str) -> Option<String> {
    std::env::var(format!("CORTEXBENCH_{}", variant.to_uppercase())).ok()
}

pub(crate) fn listing() -> &'static str {
    static LIST: LazyLock<String> = LazyLock::new(|| Sandbox::new().run("list").exits(0).stdout);
    &LIST
}

fn devices() -> impl Iterator<Item = &'static str> {
    listing().lines().filter(|line| line.starts_with(" - OpenCL device "))
}

pub(crate) fn has_pocl() -> bool {
    requires(devices().any(|device| device.contains("(PoCL ")), "PoCL")
}

/// Whether a test can run. If not, it fails where `CI` is set, and elsewhere prints a notice that the
/// test runner does not hide.
pub(crate) fn requires(present: bool, what: &str) -> bool {
    if !present {
        assert!(std::env::var_os("CI").is_none(), "CI is set, and this test needs {what}");
        let test = std::thread::current();
        writeln!(std::io::stderr(), "skipped {}: it needs {what}", test.name().unwrap()).ok();
    }
    present
}

pub(crate) fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}

/// The folder of data that cannot be committed.
pub(crate) fn test_data() -> Option<PathBuf> {
    let folder = std::env::var_os("CORTEXBENCH_TEST_DATA").map(PathBuf::from);
    requires(folder.is_some(), "CORTEXBENCH_TEST_DATA");
    folder
}

/// What an original program gave, from the folder of test data.
pub(crate) fn expected_json(data: &Path, name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(data.join(format!("expected/{name}.json"))).unwrap())
        .unwrap()
}

/// The numbers in nested lists, in order.
pub(crate) fn flattened(value: &serde_json::Value) -> Vec<f64> {
    match value.as_array() {
        Some(items) => items.iter().flat_map(flattened).collect(),
        None => vec![value.as_f64().unwrap()],
    }
}

/// Σvᵢ and Σ(i mod 251 + 1)·vᵢ, which stand for a long array of whole numbers.
pub(crate) fn digest(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let weighted = values.into_iter().zip((1..=251).cycle());
    weighted.fold([0.0; 2], |[sum, other], (value, weight)| {
        [sum + value, other + value * f64::from(weight)]
    })
}

/// A text as editors and other systems would have saved it.
pub(crate) fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace(' ', "\t").replace('\n', "  \n"),
        format!("\u{feff}{}", text.trim_end()),
        format!("# Written by a script\n\n{}\n\n", text.replacen('\n', " # the first\n", 1)),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf16.collect()]).collect()
}

pub(crate) fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

pub(crate) fn has_program(name: &str) -> bool {
    requires(Command::new(name).arg("--version").output().is_ok(), name)
}
