//! `pca`: the principal components of a user's table, or its rows through a saved model.

mod biplot;
mod dominant;
mod fit;
mod labels;
mod page;
mod progress;
mod project;
mod rounding;
mod scree;
mod sheets;

use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use cortexbench_core::Precision;
use cortexbench_pca::{Engine, Mode, Pca, Warning};
use cortexbench_report::document::Figure;
use cortexbench_table::{Options, Table, listing};
use itertools::Itertools;
use serde_json::json;

use self::biplot::Biplot;
use self::dominant::Outliers;
use self::fit::fit;
use self::project::project;
use self::sheets::Scores;
use crate::args::table::{TableArgs, open, tell_notes};
use crate::engine::engine;
use crate::folders::Draft;
use crate::output::{escape_json, note, notes, print, print_report_path, to_stdout};

type Model = cortexbench_pca::Model<f64>;

const SCORES: &str = "scores.csv";
const LOADINGS: &str = "loadings.csv";
const MODEL: &str = "model.json";
const SCREE: &str = "scree.svg";
const BIPLOT: &str = "biplot.svg";
const PAGE: &str = "pca.html";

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

    /// Write the scores, the loadings, the model and two plots to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Colour the biplot's points by this column, which is then no part of the fit
    #[arg(long, value_name = "COLUMN", requires = "out")]
    color_by: Option<String>,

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

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance =
        text.trim().parse().ok().filter(|&bound: &f64| bound > 0.0 && bound.is_finite());
    tolerance.ok_or("expected a positive number, such as 1e-6")
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.file == Path::new("-") && std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        return Err(crate::output::Usage("name a file, or pipe a table in".to_owned()).into());
    }
    let engine = engine()?;
    let threads = args.threads.map_or(0, usize::from);
    // On one of the pool's own threads, reading counts towards the limit too.
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| analyse(&args, engine))
}

fn analyse(args: &Args, engine: Engine) -> anyhow::Result<ExitCode> {
    let files = &[SCORES, LOADINGS, MODEL, SCREE, BIPLOT, PAGE];
    let draft = args.out.as_deref().map(|out| Draft::begin(out, files)).transpose()?;
    let saved = args.model.as_deref().map(load).transpose()?;
    let mut table = match &saved {
        Some(model) => args.open_for(model)?,
        None => args.open()?,
    };
    tell_notes(&mut table);
    let biplot = Biplot::new(&table, args.color_by.as_deref())?;
    let model = match saved {
        Some(model) => model,
        None => args.fit(&mut table, engine)?,
    };
    for warning in model.warnings() {
        match warning {
            Warning::ConstantColumns(names) => {
                note(format_args!("constant, so they contribute nothing: {}", listing(names)))
            }
            other => note(other),
        }
    }

    if let (Some(tolerance), Some(residual)) = (args.tolerance, model.residual())
        && residual > tolerance
    {
        note(format_args!(
            "rounding leaves a residual of {residual:.1e}, which is above --tolerance"
        ));
    }

    let prints_scores = args.scores || (args.model.is_some() && draft.is_none());
    let rows = match draft {
        Some(draft) => args.write(&mut table, &model, biplot, draft)?,
        None => model.rows(),
    };
    if prints_scores {
        args.print_scores(&mut table, &model)?;
    } else if args.json {
        print(escape_json(&format!("{}\n", summary(&model, rows))))?;
    } else {
        print(page::brief(&model, args.model.as_ref().map(|_| rows)).to_terminal())?;
        args.out.iter().try_for_each(|out| print_report_path(&out.join(PAGE)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn load(path: &Path) -> anyhow::Result<Model> {
    let load = || Model::load(File::open(path)?);
    load().with_context(|| path.display().to_string())
}

fn summary(model: &Model, rows_used: usize) -> serde_json::Value {
    json!({
        "notes": notes(),
        "mode": model.mode(),
        "whiten": model.whitens(),
        "rows_used": rows_used,
        "columns": model.columns(),
        "total_variance": model.total_variance(),
        "eigenvalues": model.eigenvalues().to_vec(),
        "explained_ratio": model.explained_ratio().to_vec(),
        "residual": model.residual(),
        "components": model.components().outer_iter().map(|row| row.to_vec()).collect_vec(),
    })
}

impl Args {
    fn fit(&self, table: &mut Table, engine: Engine) -> anyhow::Result<Model> {
        let mut pca =
            Pca::new().engine(engine).mode(self.mode.unwrap_or_default()).whiten(self.whiten);
        let count = self.components.map(|count| count as usize);
        pca = count.into_iter().fold(pca, Pca::components);
        pca = self.variance.into_iter().fold(pca, Pca::variance);
        pca = self.tolerance.into_iter().fold(pca, Pca::tolerance);
        let mut outliers = Outliers::new(table.columns().len(), self.mode.unwrap_or_default());
        let model = match self.precision {
            Some(Precision::F32) => fit::<f32>(table, &pca, count, &mut outliers).map(Model::from),
            _ => fit::<f64>(table, &pca, count, &mut outliers),
        }?;
        outliers.remark(&model, table)?.into_iter().for_each(note);
        Ok(model)
    }

    fn open(&self) -> anyhow::Result<Table> {
        let mut options = self.table.options();
        let colour = self.color_by.as_deref().map(|name| name.trim().to_owned());
        let colour =
            colour.filter(|name| options.columns.is_none() && !options.keep.contains(name));
        options.exclude.extend(colour.clone());
        let table = open(&self.file, &options)?;
        if let Some(name) = colour {
            note(format_args!(
                "set aside, as it colours the plot (--keep uses it too): {}",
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
        table.fill_with(model.means().to_vec());
        Ok(table)
    }

    fn scores<W: Write>(
        &self,
        writer: W,
        table: &Table,
        model: &Model,
    ) -> anyhow::Result<Scores<W>> {
        Scores::begin(writer, table, model, self.table.may_drop_rows())
    }

    /// Fills the folder, and returns the number of rows that have scores.
    fn write(
        &self,
        table: &mut Table,
        model: &Model,
        mut biplot: Biplot,
        draft: Draft,
    ) -> anyhow::Result<usize> {
        let folder = draft.folder();
        let create = |name| File::create(folder.path().join(name));
        let cannot_write = |name| format!("cannot write {}", draft.target().join(name).display());
        let begin = || self.scores(create(SCORES)?, table, model);
        let mut sheet = begin().with_context(|| cannot_write(SCORES))?;
        let rows = project(table, model, self.model.is_none(), |batch, scores| {
            biplot.add(batch, scores);
            sheet.add(batch, scores).with_context(|| cannot_write(SCORES))
        })?;
        sheet.finish().with_context(|| cannot_write(SCORES))?;
        biplot.finish();
        let write_loadings = || sheets::write_loadings(create(LOADINGS)?, model);
        write_loadings().with_context(|| cannot_write(LOADINGS))?;
        let save = || model.save(create(MODEL)?);
        save().with_context(|| cannot_write(MODEL))?;

        let mut page = page::brief(model, self.model.as_ref().map(|_| rows));
        if !notes().is_empty() {
            page.heading("Notes");
            page.list(notes());
        }
        let plots = [
            (SCREE, scree::CAPTION.to_owned(), scree::draw(model)?),
            (BIPLOT, biplot.caption(), biplot.draw(model)?),
        ];
        for (file, caption, svg) in plots {
            std::fs::write(folder.path().join(file), &svg).with_context(|| cannot_write(file))?;
            page.figure(Figure::new(file, caption, svg));
        }
        std::fs::write(folder.path().join(PAGE), page.to_html()?)
            .with_context(|| cannot_write(PAGE))?;
        draft.publish()?;
        Ok(rows)
    }

    /// They wait in a temporary file, so that a fault in a late row prints none of them.
    fn print_scores(&self, table: &mut Table, model: &Model) -> anyhow::Result<()> {
        let cannot_keep =
            || format!("cannot keep the scores in {} (TMPDIR)", std::env::temp_dir().display());
        let mut spool = tempfile::tempfile().with_context(cannot_keep)?;
        let mut opening = String::new();
        if self.json {
            let (mut writer, mut separator) = (std::io::BufWriter::new(&spool), "");
            let rows = project(table, model, self.model.is_none(), |_, scores| {
                for row in scores.rows() {
                    let before = std::mem::replace(&mut separator, ",");
                    write!(writer, "{before}{}", json!(row.to_vec())).with_context(cannot_keep)?;
                }
                Ok(())
            })?;
            writeln!(writer, "]}}").and_then(|()| writer.flush()).with_context(cannot_keep)?;
            opening = escape_json(&summary(model, rows).to_string());
            opening.replace_range(opening.len() - 1.., r#","scores":["#);
        } else {
            let mut sheet = self.scores(&spool, table, model).with_context(cannot_keep)?;
            project(table, model, self.model.is_none(), |batch, scores| {
                sheet.add(batch, scores).with_context(cannot_keep)
            })?;
            sheet.finish().with_context(cannot_keep)?;
        }
        spool.rewind().with_context(cannot_keep)?;
        to_stdout(|stdout| {
            write!(stdout, "{opening}").and_then(|()| std::io::copy(&mut spool, stdout).map(drop))
        })
    }
}
