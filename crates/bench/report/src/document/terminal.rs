//! A document as text for standard output, in colour only if that is a terminal.

use comfy_table::{Attribute, Cell, CellAlignment, Color, TableComponent, presets};
use itertools::Itertools;

use super::{Block, Document, Table, Tone, printable};

impl Document {
    /// Prints everything but the title and the figures. A headline that would scroll away also ends
    /// it.
    pub fn to_terminal(&self) -> String {
        const SCREEN_LINES: usize = 40;
        let text = self.terminal_blocks();
        match self.blocks.first() {
            Some(Block::Headline { text: headline, .. }) if text.lines().count() > SCREEN_LINES => {
                format!("{text}\n{}\n", printable(headline))
            }
            _ => text,
        }
    }

    fn terminal_blocks(&self) -> String {
        let blocks = self.blocks.iter().filter_map(|block| match block {
            Block::Headline { text, .. } => Some(format!("{}\n\n", printable(text))),
            Block::Fold(section) => {
                Some(format!("\n{}\n{}", printable(&section.title), section.terminal_blocks()))
            }
            Block::Heading(text) => Some(format!("\n{}\n", printable(text))),
            Block::Paragraph(text) => Some(format!("{}\n", printable(text))),
            Block::List(items) => {
                Some(items.iter().map(|item| format!(" - {}\n", printable(item))).join(""))
            }
            Block::Table(content) => Some(table(content) + "\n"),
            Block::Code(lines) => Some(lines.iter().map(|line| format!("    {line}\n")).join("")),
            Block::Figure(_) => None,
        });
        blocks.collect::<String>().trim_start_matches('\n').replace("\n\n\n", "\n\n")
    }
}

fn table(content: &Table) -> String {
    let mut table = comfy_table::Table::new();
    table.load_preset(presets::NOTHING).set_style(TableComponent::HeaderLines, '─');
    table
        .remove_style(TableComponent::VerticalLines)
        .remove_style(TableComponent::MiddleHeaderIntersections);
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        table.force_no_tty();
    }
    table.set_header(content.header.iter().map(|text| printable(text)));
    for row in &content.rows {
        table.add_row(row.cells.iter().map(|text| {
            let cell = Cell::new(printable(text));
            match row.tone {
                Tone::Plain => cell,
                Tone::Best => cell.fg(Color::Green).add_attribute(Attribute::Bold),
                Tone::Failed => cell.fg(Color::Red),
                Tone::Muted => cell.add_attribute(Attribute::Dim),
            }
        }));
    }
    for column in table.column_iter_mut().skip(content.word_columns) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}
