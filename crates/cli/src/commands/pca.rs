//! `pca`: the principal components of a user's table, or its rows through a saved model.

use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use cortexbench_core::Precision;
use cortexbench_pca::{Engine, Mode};
use cortexbench_pca_files::{
    Biplot, Column, Correlations, FILES, Fit, Model, PAGE, Scoring, Supplementary, brief, summary,
    write_folder,
};
use cortexbench_table::{Options, Table, listing};
use itertools::Itertools;

use crate::args::table::{Names, TableArgs, names, open, tell_notes};
use crate::args::values::trimmed;
use crate::engine::engine;
use crate::folders::Draft;
use crate::host::Program;
use crate::output::{Usage, escape_json, note, notes, print, print_report_path, to_stdout};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Delimited text, .xlsx, Parquet, .npy, Matrix Market or a sparse .npz, gzipped or not, or - for standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// The matrix to decompose [default: correlation]
    #[arg(long, value_name = "correlation|covariance|sscp", value_parser = mode)]
    mode: Option<Mode>,

    /// Compute only the first K components
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    components: Option<u32>,

    /// Compute the fewest components that explain this share of the variance, such as 0.95
    #[arg(long, value_name = "F", value_parser = share, conflicts_with = "components")]
    variance: Option<f64>,

    /// Stop once ‖C·v − λ·v‖ / λ is at most this for every component [default: rounding error]
    #[arg(long, value_name = "T", value_parser = tolerance, allow_hyphen_values = true)]
    tolerance: Option<f64>,

    /// The precision of the fit [default: f64]
    #[arg(long, value_name = "f32|f64")]
    precision: Option<Precision>,

    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Scale each component's scores to unit variance
    #[arg(long)]
    whiten: bool,

    /// Fit nothing: give the rows' scores under a saved model, matching columns by name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "components", "variance", "tolerance", "precision", "whiten", "columns"])]
    model: Option<PathBuf>,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,

    /// Print the rows' scores as CSV, or with --json add them to the object
    #[arg(long)]
    scores: bool,

    /// Write the scores, the loadings, the correlations, the model and the plots to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Colour the biplot's points by this column, which is then no part of the fit
    #[arg(long, value_name = "COLUMN", requires = "out", value_parser = trimmed)]
    color_by: Option<String>,

    /// Name the biplot's points by this column, which is then no part of the fit [default: the first of names]
    #[arg(long, value_name = "COLUMN", requires = "out", value_parser = trimmed)]
    label: Option<String>,

    /// The two components that the biplot and the correlation circle show [default: 1,2]
    #[arg(long, value_name = "X,Y", requires = "out", value_parser = axes)]
    axes: Option<[usize; 2]>,

    /// Keep these columns out of the fit, and give their correlations with the components
    #[arg(long, value_name = "A,B", requires = "out", value_parser = names)]
    supplementary: Vec<Names>,

    #[command(flatten)]
    table: TableArgs,
}

fn mode(text: &str) -> Result<Mode, &'static str> {
    match &*text.to_lowercase() {
        "correlation" | "r" => Ok(Mode::Correlation),
        "covariance" | "v" => Ok(Mode::Covariance),
        "sscp" | "s" => Ok(Mode::Sscp),
        _ => Err("the modes are correlation, covariance and sscp"),
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|&share| share > 0.0 && share <= 1.0);
    share.ok_or("expected a share above 0 and at most 1, such as 0.95")
}

/// The components count from 1 in the text, and from 0 in the result.
fn axes(text: &str) -> Result<[usize; 2], &'static str> {
    let axis = |word: &str| {
        word.trim().to_lowercase().trim_start_matches("pc").parse::<usize>().ok()?.checked_sub(1)
    };
    match text.split(',').map(axis).collect_array() {
        Some([Some(x), Some(y)]) if x != y => Ok([x, y]),
        _ => Err("expected two different components, counted from 1, such as 1,3"),
    }
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance =
        text.trim().parse().ok().filter(|&bound: &f64| bound > 0.0 && bound.is_finite());
    tolerance.ok_or("expected a positive number, such as 1e-6")
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.file == Path::new("-") && std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        return Err(Usage("name a file, or pipe a table in".to_owned()).into());
    }
    let engine = engine()?;
    crate::os::keep_freed_memory();
    let threads = args.threads.map_or(0, usize::from);
    // On one of the pool's own threads, reading counts towards the limit too.
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| analyse(&args, engine))
}

fn analyse(args: &Args, engine: Engine) -> anyhow::Result<ExitCode> {
    args.components.into_iter().try_for_each(|count| args.ensure_axes_within(count as usize))?;
    let draft = args.out.as_deref().map(|out| Draft::begin(out, &FILES)).transpose()?;
    let saved = args.model.as_deref().map(load).transpose()?;
    let mut table = match &saved {
        Some(model) => args.open_for(model)?,
        None => args.open()?,
    };
    tell_notes(&mut table);
    let column = |flag: &str, name: &Option<String>| {
        let found = name.as_ref().map(|name| Column::find(&table, name)).transpose();
        found.map_err(|error| Usage(format!("--{flag}: {error}")))
    };
    let (names, colours) = (column("label", &args.label)?, column("color-by", &args.color_by)?);
    let biplot = Biplot::new(&table, args.axes.unwrap_or([0, 1]), names, colours);
    let supplementary =
        Supplementary::read(&mut table, args.supplementary()).context("--supplementary")?;
    let (fit, was_fitted) = (args.fit(engine), saved.is_none());
    let model = saved.map_or_else(|| fit.run(&mut table, &Program::new()), Ok)?;
    args.ensure_axes_within(model.eigenvalues().len())?;
    fit.remarks(&model).into_iter().for_each(note);

    let (host, numbers_rows) = (&Program::new(), args.table.options().may_drop_rows());
    let mut scoring = Scoring { table: &mut table, model: &model, was_fitted, numbers_rows, host };
    let prints_scores = args.scores || (!was_fitted && draft.is_none());
    let (mut rows, mut correlations) = (model.rows(), None);
    if let Some(draft) = draft {
        let folder = draft.folder();
        let written = write_folder(
            &mut scoring,
            biplot,
            supplementary,
            [folder.path(), draft.target()],
            notes,
        )?;
        (rows, correlations) = (written.0, Some(written.1));
        draft.publish()?;
    }
    let correlations = correlations.as_ref();
    if prints_scores {
        return args.print_scores(&mut scoring, correlations, host).map(|()| ExitCode::SUCCESS);
    }
    host.end_progress();
    if args.json {
        print(escape_json(&format!("{}\n", summary(&model, correlations, rows, &notes()))))?;
    } else {
        print(brief(&model, correlations, (!was_fitted).then_some(rows)).to_terminal())?;
        args.out.iter().try_for_each(|out| print_report_path(&out.join(PAGE)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn load(path: &Path) -> anyhow::Result<Model> {
    let load = || Model::load(File::open(path)?);
    load().with_context(|| path.display().to_string())
}

impl Args {
    fn fit(&self, engine: Engine) -> Fit {
        Fit {
            engine,
            mode: self.mode.unwrap_or_default(),
            components: self.components.map(|count| count as usize),
            variance: self.variance,
            tolerance: self.tolerance,
            whiten: self.whiten,
            is_single: self.precision == Some(Precision::F32),
        }
    }

    fn supplementary(&self) -> Vec<String> {
        self.supplementary.iter().flatten().unique().cloned().collect()
    }

    fn ensure_axes_within(&self, components: usize) -> Result<(), Usage> {
        match self.axes.into_iter().flatten().find(|&axis| axis >= components) {
            Some(axis) => Err(Usage(format!(
                "--axes asks for component {}, and the last is {components}",
                axis + 1
            ))),
            None => Ok(()),
        }
    }

    fn open(&self) -> anyhow::Result<Table> {
        let (mut options, supplementary) = (self.table.options(), self.supplementary());
        let mut used = options.columns.iter().flatten().chain(&options.keep);
        if let Some(name) = used.find(|name| supplementary.contains(name)) {
            return Err(Usage(format!(
                "{} cannot be both supplementary and in the fit",
                listing([name])
            ))
            .into());
        }
        let is_open = |name: &&String| {
            options.columns.is_none()
                && !options.keep.contains(name)
                && !supplementary.contains(name)
        };
        let shown = [("colours", &self.color_by), ("labels", &self.label)].into_iter();
        let shown = shown
            .filter_map(|(role, name)| Some((role, name.as_ref().filter(is_open)?)))
            .collect_vec();
        options.exclude.extend(shown.iter().map(|(_, name)| *name).chain(&supplementary).cloned());
        let table = open(&self.file, &options)?;
        for (role, name) in shown {
            note(format_args!(
                "set aside, as it {role} the plot (--keep uses it too): {}",
                listing([name])
            ));
        }
        Ok(table)
    }

    fn open_for(&self, model: &Model) -> anyhow::Result<Table> {
        let columns = Some(model.columns().to_vec());
        let options = Options { columns, is_for_model: true, ..self.table.options() };
        let mut table = match Table::open(&self.file, &options) {
            Err(error) if error.is_unknown_column() => {
                return Err(error).context("the model needs a column that is absent");
            }
            table => table?,
        };
        if !table.labels().is_empty() {
            note(format_args!(
                "set aside, as they are not in the model: {}",
                listing(table.labels())
            ));
        }
        for name in self.supplementary() {
            Column::find(&table, &name)
                .map_err(|error| Usage(format!("--supplementary: {error}")))?;
        }
        table.fill_with(model.means().to_vec());
        Ok(table)
    }

    /// The scores wait in a temporary file, so that a fault in a late row prints none of them.
    fn print_scores(
        &self,
        scoring: &mut Scoring<'_>,
        correlations: Option<&Correlations>,
        host: &Program,
    ) -> anyhow::Result<()> {
        let cannot_keep =
            format!("cannot keep the scores in {} (TMPDIR)", std::env::temp_dir().display());
        let mut spool = tempfile::tempfile().context(cannot_keep.clone())?;
        let (opening, closing) = if self.json {
            let rows = scoring.write_json(&mut spool, &cannot_keep)?;
            let mut opening =
                escape_json(&summary(scoring.model, correlations, rows, &notes()).to_string());
            opening.replace_range(opening.len() - 1.., r#","scores":"#);
            (opening, "}\n")
        } else {
            scoring.write_sheet(&mut spool, &cannot_keep, &mut |_, _| {})?;
            (String::new(), "")
        };
        host.end_progress();
        spool.rewind().context(cannot_keep)?;
        to_stdout(|stdout| {
            write!(stdout, "{opening}")?;
            std::io::copy(&mut spool, stdout)?;
            write!(stdout, "{closing}")
        })
    }
}
