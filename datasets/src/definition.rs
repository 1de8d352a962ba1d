//! All that the program knows of a workload, and the cases that it makes from that.

use std::io::Write;
use std::path::Path;

use cortexbench_core::task::{AnyTask, Case, Input};
use cortexbench_core::{Arrays, Origin, Parameters, Refusal, Shape};
use itertools::Itertools;

use crate::{CaseDefinition, Reader, Request, Setting, Settings, Upstream};

/// What an original program takes.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    /// The input's path, under this name.
    Path(&'static str),
    /// The path of a second file, which comes last.
    SecondPath(&'static str),
    /// The paths of any number of further files, which come last.
    MorePaths(&'static str),
    /// The rows of the file's matrix, and then its columns. Without them, the file says its own size.
    Size(&'static str),
    /// A mode of the original, of which there is only this one here.
    Word(&'static str),
    /// A setting that must be given.
    Required(&'static Setting),
    /// A setting that has a default.
    Optional(&'static Setting),
    /// A number of this name, which the original never uses.
    Ignored(&'static str),
    /// A folder of this name, which the original writes to.
    Unwritten(&'static str),
    /// The original's named options, as a usage line shows them. They may come anywhere, and are put into
    /// `run`'s own words before those are parsed.
    Options(&'static str, Translate),
}

/// It gets the words after the workload's name, and a way to tell the user of one that is ignored.
type Translate = fn(&[String], &dyn Fn(String)) -> Result<Vec<String>, Refusal>;

impl Argument {
    /// Its name in a usage line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Required(setting) | Self::Optional(setting) => setting.value_name,
            Self::Path(name)
            | Self::SecondPath(name)
            | Self::MorePaths(name)
            | Self::Size(name)
            | Self::Word(name)
            | Self::Ignored(name)
            | Self::Unwritten(name)
            | Self::Options(name, _) => name,
        }
    }

    /// Whether the command line may end before it.
    pub fn is_optional(self) -> bool {
        matches!(
            self,
            Self::MorePaths(_)
                | Self::Optional(_)
                | Self::Ignored(_)
                | Self::Unwritten(_)
                | Self::Options(..)
        )
    }
}

/// A file that `run` can make from an answer, for a person to look at.
#[derive(Debug)]
pub struct Export {
    /// The flag that names the file.
    pub flag: &'static str,
    /// What the file shows.
    pub help: &'static str,
    /// The extensions that it may have. If there are none, any name will do.
    pub extensions: &'static [&'static str],
    pub(crate) rendering: Rendering,
}

/// How a file's content is made from the settings, the input, the answer and the file's extension.
#[derive(Debug)]
pub(crate) enum Rendering {
    Whole(Render),
    /// It is written piece by piece, since it may be larger than the answer.
    Streamed(Stream),
}

impl Export {
    /// Writes the content of a file that has this extension.
    pub fn write(
        &self,
        parameters: &Parameters,
        input: &Input,
        answer: &Arrays,
        extension: &str,
        file: &mut dyn Write,
    ) -> anyhow::Result<()> {
        match self.rendering {
            Rendering::Whole(render) => {
                Ok(file.write_all(&render(parameters, input, answer, extension)?)?)
            }
            Rendering::Streamed(write) => write(input, answer, extension, file),
        }
    }

    pub(crate) const fn picture(help: &'static str, render: Render) -> Self {
        Self {
            flag: "picture",
            help,
            extensions: &["bmp", "png"],
            rendering: Rendering::Whole(render),
        }
    }

    pub(crate) const fn csv(help: &'static str, render: Render) -> Self {
        Self { flag: "csv", help, extensions: &["csv"], rendering: Rendering::Whole(render) }
    }

    /// A CSV file that holds users' own names, and may be long.
    pub(crate) const fn sheet(flag: &'static str, help: &'static str, write: Stream) -> Self {
        Self { flag, help, extensions: &["csv"], rendering: Rendering::Streamed(write) }
    }

    /// Whether it is drawn to be looked at, and so replaces an older drawing without being asked.
    pub fn is_drawing(&self) -> bool {
        matches!(self.flag, "picture" | "plot")
    }
}

/// The lines that `run` adds for a person, from any answer.
pub type Describe = Box<dyn Fn(&Arrays) -> Vec<String>>;

type Render = fn(&Parameters, &Input, &Arrays, &str) -> anyhow::Result<Vec<u8>>;
type Stream = fn(&Input, &Arrays, &str, &mut dyn Write) -> anyhow::Result<()>;
type PrepareToDescribe = fn(&Settings, &Parameters, &Input) -> anyhow::Result<Describe>;
type Remark = fn(&Parameters, &Input, &Arrays) -> Vec<String>;
type Configure = fn(&Settings) -> Result<Box<dyn AnyTask>, Refusal>;

/// A workload, before it has settings.
#[derive(Debug)]
pub struct Definition {
    /// Its name.
    pub name: &'static str,
    /// What it computes, in a few words.
    pub description: &'static str,
    /// What the user can choose.
    pub settings: &'static [&'static Setting],
    /// Its original's command line.
    pub arguments: &'static [Argument],
    /// The reader of its files.
    pub reader: &'static Reader,
    /// The files that `run` can write.
    pub exports: &'static [Export],
    /// Reads whatever a description of the answer needs, before anything is solved.
    pub describe: Option<PrepareToDescribe>,
    /// What a person should know of an answer that is right.
    pub remark: Option<Remark>,
    /// Its named cases, but for `tiny`. The first is the quickest of the default ones.
    pub cases: fn() -> Vec<CaseDefinition>,
    /// Makes the case `ROWSxCOLS`, if that means anything for this workload.
    pub of_shape: Option<fn(Shape) -> CaseDefinition>,
    /// The case `tiny`, on which `naive` executes 5 to 50 million instructions, for a slow simulator.
    pub tiny: fn() -> CaseDefinition,
    /// A case that runs every loop and is small enough to trace.
    pub traced: fn() -> CaseDefinition,
    pub(crate) configure: Configure,
}

impl Definition {
    /// Every case that can be asked for by name.
    pub fn named_cases(&self) -> Vec<CaseDefinition> {
        [(self.tiny)()].into_iter().chain((self.cases)()).collect()
    }

    /// Whether it heeds a setting.
    pub fn takes(&self, setting: &Setting) -> bool {
        self.settings.iter().any(|own| std::ptr::eq(*own, setting))
    }

    /// Whether a file lies where a CortexSuite checkout has the data of one of its cases.
    pub fn is_upstreams(&self, path: &Path) -> bool {
        let mut known = (self.cases)().into_iter().filter_map(|case| case.upstream);
        path.canonicalize().is_ok_and(|path| known.any(|upstream| path.ends_with(upstream.path)))
    }

    /// Its original's command line.
    pub fn usage(&self) -> String {
        let word = |argument: &Argument| match argument.name() {
            name if argument.is_optional() => format!("[{name}]"),
            name => name.to_owned(),
        };
        self.arguments.iter().map(word).join(" ")
    }

    /// The workload with these settings.
    pub fn workload(&self, settings: &Settings) -> Result<Box<dyn AnyTask>, Refusal> {
        (self.configure)(settings).map_err(|cause| Refusal::new(format!("{}: {cause}", self.name)))
    }

    /// The workload for a request, with the original's own settings for that data where the user gave none.
    pub fn workload_for(&self, request: &Request<'_>) -> Result<Box<dyn AnyTask>, Refusal> {
        self.workload(&request.settings.or(&self.compiled_in(request.path)))
    }

    fn compiled_in(&self, path: &Path) -> Settings {
        self.reader.compiled_in.map(|settings| settings(path)).unwrap_or_default()
    }

    /// A case with its built-in data.
    pub fn builtin(&self, defined: &CaseDefinition, settings: &Settings) -> Result<Case, Refusal> {
        let (workload, generate) =
            (self.workload(&settings.or(&defined.settings))?, defined.generate.clone());
        let mut case =
            Case::new(&defined.name, workload, defined.shapes.clone(), move || generate());
        case.source = defined.description.to_owned();
        case.series = defined.series.map(str::to_owned);
        case.is_too_slow_for_baseline |= defined.is_too_slow_for_baseline;
        Ok(case)
    }

    /// The traced case. Settings that must fit its size are its own, and the rest are the user's.
    pub fn traced(&self, settings: &Settings) -> Result<Case, Refusal> {
        let traced = (self.traced)();
        self.builtin(&traced, &traced.settings.or(settings))
    }

    /// A case with upstream's data, which lies at the request's path.
    pub fn upstream(
        &self,
        defined: &CaseDefinition,
        upstream: &Upstream,
        request: &Request<'_>,
    ) -> anyhow::Result<Case> {
        let settings = request.settings.or(&self.compiled_in(request.path)).or(&defined.settings);
        let workload = self.workload(&settings)?;
        let mut case = case_of(
            &defined.name,
            workload,
            (upstream.read)(&Request { is_upstreams: true, ..*request })?,
        );
        (case.origin, case.source) = (Origin::Upstream, upstream.path.clone());
        case.is_too_slow_for_baseline |= defined.is_too_slow_for_baseline;
        Ok(case)
    }
}

/// The benchmark that a workload belongs to, and whose page it has. `cnn-train` and `cnn-infer` are both `cnn`.
pub fn benchmark_of(workload: &str) -> &str {
    workload.split_once('-').map_or(workload, |(benchmark, _)| benchmark)
}

/// The case named `input`, for what a reader found at `path`.
pub fn user_case(path: &Path, workload: Box<dyn AnyTask>, input: Input) -> Case {
    let mut case = case_of("input", workload, input);
    (case.origin, case.source) = (Origin::User, path.display().to_string());
    case
}

fn case_of(name: &str, workload: Box<dyn AnyTask>, input: Input) -> Case {
    Case::new(name, workload, input.shapes(), move || input.clone())
}
