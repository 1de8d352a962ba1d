//! Tables and figures as single files, for a paper.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::anyhow;
use cortexbench_results::Folder;
use sha2::{Digest, Sha256};
use svg2pdf::usvg;

use crate::canvas::COLUMN_WIDTH;
use crate::document::{Table, escape_latex};

/// A column of the usual two-column styles.
const COLUMN_INCHES: f32 = 3.3;
const PREVIEW: &str = "paper.tex";
/// It has the hash of each file as it was last written, by which an edited one is known.
const HASHES: &str = ".written.json";
const PREAMBLE: &str = r"\documentclass[twocolumn]{article}
\usepackage[margin=0.8in]{geometry}
\usepackage{booktabs,graphicx}
\setlength{\belowcaptionskip}{4pt}
";

enum Content {
    Table(Table),
    Svg(String),
}

struct Item {
    name: String,
    caption: String,
    content: Content,
}

/// What has been added so far.
#[derive(Default)]
pub struct Paper {
    items: Vec<Item>,
    mean_columns: &'static [&'static str],
    means: Vec<Vec<String>>,
}

impl Paper {
    /// Adds `name.tex`, unless the table is empty.
    pub fn table(&mut self, name: &str, caption: impl Into<String>, table: Table) {
        if !table.is_empty() {
            self.add(name, caption.into(), Content::Table(table));
        }
    }

    /// Adds `name.pdf`, from [`single`](crate::canvas::single).
    pub fn figure(&mut self, name: &str, caption: impl Into<String>, svg: String) {
        self.add(name, caption.into(), Content::Svg(svg));
    }

    /// Sets the rows of `geomeans.csv`.
    pub fn means(&mut self, columns: &'static [&'static str], rows: Vec<Vec<String>>) {
        (self.mean_columns, self.means) = (columns, rows);
    }

    /// The name becomes one that any file system and `\input` take, and that no other item has.
    fn add(&mut self, name: &str, caption: String, content: Content) {
        let words = name
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let mut name: String = words.collect::<Vec<_>>().join("-").chars().take(100).collect();
        while self.items.iter().any(|item| item.name.eq_ignore_ascii_case(&name)) {
            name += "-again";
        }
        self.items.push(Item { name, caption, content });
    }

    /// Writes every file, but for those that someone has edited.
    pub fn write(&self, folder: &Folder) -> anyhow::Result<Written> {
        anyhow::ensure!(!self.items.is_empty(), "there is no result to put in a paper");
        let (options, mut floats) = (svg_options(), String::new());
        let mut files = Vec::new();
        for (place, Item { name, caption, content }) in self.items.iter().enumerate() {
            let caption = format!("\\caption{{{}}}", escape_latex(caption));
            floats += &match content {
                Content::Table(table) => {
                    files.push((format!("{name}.tex"), table.to_latex().into()));
                    let float = if table.is_wide() { "table*" } else { "table" };
                    format!(
                        "\\begin{{{float}}}\\centering\n{caption}\n\\input{{{name}}}\n\\end{{{float}}}\n"
                    )
                }
                Content::Svg(svg) => {
                    files.push((format!("{name}.pdf"), to_pdf(svg, &options)?));
                    format!(
                        "\\begin{{figure}}\\centering\n\\includegraphics{{{name}.pdf}}\n{caption}\n\\end{{figure}}\n"
                    )
                }
            };
            // LaTeX can hold only so many floats at once.
            floats += if place % 12 == 11 { "\\clearpage\n" } else { "" };
        }
        let rows =
            self.means.iter().map(|row| Vec::from_iter(row.iter().map(|cell| as_text(cell))));
        folder.write_csv("geomeans.csv", self.mean_columns, rows)?;
        let preview = format!("{PREAMBLE}\\begin{{document}}\n{floats}\\end{{document}}\n");
        files.push((PREVIEW.to_owned(), preview.into()));
        Ok(Written {
            preview: folder.path().join(PREVIEW),
            kept: write_unless_edited(folder, files)?,
        })
    }
}

/// A cell of a CSV file that no spreadsheet takes for a formula.
pub fn as_text(cell: &str) -> String {
    let guard = if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("{guard}{cell}")
}

/// What [`Paper::write`] did.
pub struct Written {
    /// A document that shows every table and figure, with captions.
    pub preview: PathBuf,
    /// The files that were edited, and so are as they were.
    pub kept: Vec<PathBuf>,
}

/// Returns the files that were kept. One that has no recorded hash may have been edited, so it is kept too.
fn write_unless_edited(
    folder: &Folder,
    files: Vec<(String, Vec<u8>)>,
) -> anyhow::Result<Vec<PathBuf>> {
    let read = |name: &str| fs::read(folder.path().join(name)).ok();
    let hash = |content: &[u8]| format!("{:x}", Sha256::digest(content));
    let recorded = read(HASHES).and_then(|text| serde_json::from_slice(&text).ok());
    let (mut hashes, mut kept): (BTreeMap<String, String>, _) =
        (recorded.unwrap_or_default(), Vec::new());
    for (name, content) in files {
        if read(&name).is_some_and(|old| old != content && hashes.get(&name) != Some(&hash(&old))) {
            kept.push(folder.path().join(name));
        } else {
            folder.write(&name, &content)?;
            hashes.insert(name, hash(&content));
        }
    }
    folder.write_json(HASHES, &hashes)?;
    Ok(kept)
}

/// The font comes with the program, so that a figure is the same on every machine.
fn svg_options() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans_condensed::regular().to_vec());
    let family =
        options.fontdb.faces().flat_map(|face| &face.families).map(|(name, _)| name.clone()).next();
    options.fontdb_mut().set_sans_serif_family(family.unwrap_or_default());
    options
}

fn to_pdf(svg: &str, options: &usvg::Options<'_>) -> anyhow::Result<Vec<u8>> {
    let page = svg2pdf::PageOptions { dpi: COLUMN_WIDTH as f32 / COLUMN_INCHES };
    svg2pdf::to_pdf(&usvg::Tree::from_str(svg, options)?, Default::default(), page)
        .map_err(|error| anyhow!("cannot make a PDF: {error}"))
}
