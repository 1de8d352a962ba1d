//! A page as plain data. Its text is never markup: each renderer escapes all of it.

mod latex;
mod markdown;
mod terminal;

use cortexbench_results::Folder;
pub use cortexbench_sheet::is_control;
use minijinja::escape_formatter;
use serde::Serialize;

pub(crate) use self::latex::escape as escape_latex;

/// A title and what follows it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Document {
    title: String,
    blocks: Vec<Block>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
enum Block {
    Headline {
        text: String,
        is_bad: bool,
    },
    /// A section that HTML shows only on a click.
    Fold(Document),
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Table(Table),
    Code(Vec<String>),
    Figure(Figure),
}

/// A plot. HTML embeds it, Markdown links to its file, and a terminal leaves it out.
#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    file: String,
    caption: String,
    /// The figure's SVG, in which its own text is already escaped.
    svg: String,
}

impl Figure {
    /// A drawing, with the file that it goes in.
    pub fn new(file: &str, caption: impl Into<String>, svg: String) -> Self {
        Self { file: file.to_owned(), caption: caption.into(), svg }
    }

    /// The name of its file.
    pub(crate) fn file(&self) -> &str {
        &self.file
    }
}

/// Rows under a header. The leading columns are words, and the rest are numbers.
#[derive(Clone, Debug, Serialize)]
pub struct Table {
    header: Vec<String>,
    word_columns: usize,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
struct Row {
    tone: Tone,
    cells: Vec<String>,
}

/// How a row stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// It does not.
    Plain,
    /// The best of its table.
    Best,
    /// Something failed.
    Failed,
    /// Something is absent.
    Muted,
}

impl Table {
    /// A table whose first `word_columns` are aligned left.
    pub fn new(word_columns: usize, header: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let header = header.into_iter().map(Into::into).collect();
        Self { header, word_columns, rows: Vec::new() }
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a row. Missing cells are empty.
    pub fn row(&mut self, tone: Tone, cells: impl IntoIterator<Item = String>) {
        let padded = cells.into_iter().chain(std::iter::repeat(String::new()));
        self.rows.push(Row { tone, cells: padded.take(self.header.len()).collect() });
    }
}

impl Document {
    /// A page with nothing but a title. A terminal does not show it.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), blocks: Vec::new() }
    }

    /// Adds the result, in one sentence.
    pub fn headline(&mut self, text: String, is_bad: bool) {
        self.blocks.push(Block::Headline { text, is_bad });
    }

    /// Adds a section of detail, under its title.
    pub fn fold(&mut self, section: Self) {
        self.blocks.push(Block::Fold(section));
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Paragraph(text.into()));
    }

    /// Adds a list, unless it is empty.
    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        let items: Vec<String> = items.into_iter().collect();
        if !items.is_empty() {
            self.blocks.push(Block::List(items));
        }
    }

    /// Adds a table, unless it has no rows.
    pub fn table(&mut self, table: Table) {
        if !table.is_empty() {
            self.blocks.push(Block::Table(table));
        }
    }

    /// Adds source code, which keeps its spacing.
    pub fn code(&mut self, text: &str) {
        self.blocks.push(Block::Code(text.lines().map(printable).collect()));
    }

    /// Adds a plot.
    pub fn figure(&mut self, figure: Figure) {
        self.blocks.push(Block::Figure(figure));
    }

    /// Writes `name.html`, `name.md`, and the plots that the second links to.
    pub fn save(&self, folder: &Folder, name: &str) -> anyhow::Result<()> {
        self.save_figures(folder)?;
        folder.write(&format!("{name}.html"), &self.to_html()?)?;
        Ok(folder.write(&format!("{name}.md"), self.to_markdown())?)
    }

    fn save_figures(&self, folder: &Folder) -> anyhow::Result<()> {
        self.blocks.iter().try_for_each(|block| match block {
            Block::Figure(figure) => Ok(folder.write(&figure.file, &figure.svg)?),
            Block::Fold(section) => section.save_figures(folder),
            _ => Ok(()),
        })
    }

    /// One page that needs no other file.
    pub fn to_html(&self) -> anyhow::Result<String> {
        // The name's extension is what turns escaping on.
        let mut templates = minijinja::Environment::new();
        templates.set_formatter(|out, state, value| match value.as_str() {
            Some(text) if !value.is_safe() => escape_formatter(out, state, &printable(text).into()),
            _ => escape_formatter(out, state, value),
        });
        Ok(templates.render_named_str("page.html", include_str!("page.html"), self)? + "\n")
    }
}

/// A cell for a value that may be absent.
pub fn or_blank<T>(value: Option<T>, show: impl FnOnce(T) -> String) -> String {
    value.map(show).unwrap_or_default()
}

/// The text on one line, with a space for each control character.
pub fn printable(text: &str) -> String {
    text.replace(is_control, " ")
}
