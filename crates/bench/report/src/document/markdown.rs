//! A document as Markdown, with GitHub's tables.

use itertools::Itertools;

use super::{Block, Document, Table, Tone, printable};

impl Document {
    /// A page that links to its figures' files.
    pub fn to_markdown(&self) -> String {
        format!("# {}\n\n{}\n", escape(&self.title), self.markdown_blocks())
    }

    fn markdown_blocks(&self) -> String {
        let mut blocks = self.blocks.iter().map(|block| match block {
            Block::Headline { text, .. } => format!("**{}**", escape(text)),
            Block::Fold(section) => {
                format!("### {}\n\n{}", escape(&section.title), section.markdown_blocks())
            }
            Block::Heading(text) => format!("## {}", escape(text)),
            Block::Paragraph(text) => escape(text),
            Block::List(items) => items.iter().map(|item| format!("- {}", escape(item))).join("\n"),
            Block::Table(content) => table(content),
            Block::Code(lines) => lines.iter().map(|line| format!("    {line}")).join("\n"),
            Block::Figure(figure) => {
                format!("![{0}]({1})\n\n{0}", escape(&figure.caption), figure.file)
            }
        });
        blocks.join("\n\n")
    }
}

impl Table {
    /// The table alone.
    pub fn to_markdown(&self) -> String {
        table(self)
    }
}

fn table(table: &Table) -> String {
    let line = |cells: &[String], mark: &str| {
        let cell = |text: &String| match escape(text) {
            text if text.is_empty() => text,
            text => format!("{mark}{text}{mark}"),
        };
        format!("| {} |", cells.iter().map(cell).format(" | "))
    };
    let aligned =
        (0..table.header.len()).map(|k| if k < table.word_columns { ":--" } else { "--:" });
    let rows = table
        .rows
        .iter()
        .map(|row| line(&row.cells, if row.tone == Tone::Best { "**" } else { "" }));
    format!("{}\n|{}|\n{}", line(&table.header, ""), aligned.format("|"), rows.format("\n"))
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in printable(text).trim().chars() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => {
                escaped.extend(['\\', letter])
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}
