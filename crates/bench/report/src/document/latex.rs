//! A table as LaTeX, which needs booktabs and no other package.

use itertools::Itertools;

use super::{Table, Tone, printable};

/// A header of more letters is broken, to keep its column narrow.
const NARROW_HEADER: usize = 8;
/// The letters that fit across a column in `\footnotesize`, and in `\scriptsize`.
const FOOTNOTE_LETTERS: usize = 55;
const SCRIPT_LETTERS: usize = 78;

impl Table {
    /// Whether it is likely to need both of a paper's columns.
    pub(crate) fn is_wide(&self) -> bool {
        self.letters_across() > SCRIPT_LETTERS
    }

    fn letters_across(&self) -> usize {
        let width = |k: usize| {
            let cells = self.rows.iter().map(|row| row.cells[k].as_str());
            let texts = cells.chain(self.header[k].split_inclusive(['-', ' ']));
            texts.map(|text| text.chars().count() + 1).max().unwrap_or(0)
        };
        (0..self.header.len()).map(width).sum()
    }

    /// A `tabular` in small type, for the user's own float and caption.
    pub(crate) fn to_latex(&self) -> String {
        let columns: String =
            (0..self.header.len()).map(|k| if k < self.word_columns { 'l' } else { 'r' }).collect();
        let header =
            self.header.iter().zip(columns.chars()).map(|(text, align)| match text.len() {
                ..=NARROW_HEADER => escape(text),
                _ => format!(
                    "\\shortstack[{align}]{{{}}}",
                    text.split_inclusive(['-', ' ']).map(escape).format("\\strut\\\\")
                ),
            });
        let rows = self.rows.iter().map(|row| {
            let cell = |text: &String| match row.tone {
                Tone::Best => format!("\\textbf{{{}}}", escape(text)),
                _ => escape(text),
            };
            format!("{} \\\\\n", row.cells.iter().map(cell).format(" & "))
        });
        let is_tight = self.letters_across() > FOOTNOTE_LETTERS && !self.is_wide();
        let (size, gap) = if is_tight { ("scriptsize", 1.5) } else { ("footnotesize", 3.0) };
        format!(
            "{{\\{size}\\setlength{{\\tabcolsep}}{{{gap}pt}}%\n\\begin{{tabular}}{{@{{}}{columns}@{{}}}}\n\
             \\toprule\n{} \\\\\n\\midrule\n{}\\bottomrule\n\\end{{tabular}}}}\n",
            header.format(" & "),
            rows.format("")
        )
    }
}

/// Text that pdfLaTeX prints as it is. A letter that its fonts lack is shown by its number.
pub(crate) fn escape(text: &str) -> String {
    let (text, mut escaped) = (printable(text), String::new());
    let mut letters = text.trim().chars().peekable();
    while let Some(letter) = letters.next() {
        escaped += &match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
            // After a line's end, these would be read as its arguments.
            '[' | ']' | '*' => format!("{{{letter}}}"),
            '(' if escaped.is_empty() => "{(}".to_owned(),
            '-' if letters.peek() == Some(&'-') => "-{}".to_owned(),
            '"' | '`' => format!("\\texttt{{\\char{}}}", u32::from(letter)),
            '\\' => "\\textbackslash{}".to_owned(),
            '^' => "\\textasciicircum{}".to_owned(),
            '~' => "\\textasciitilde{}".to_owned(),
            '<' => "\\textless{}".to_owned(),
            '>' => "\\textgreater{}".to_owned(),
            '|' => "\\textbar{}".to_owned(),
            '×' => "$\\times$".to_owned(),
            'µ' => "$\\mu$".to_owned(),
            '←' => "$\\leftarrow$".to_owned(),
            '–' => "--".to_owned(),
            '−' => "$-$".to_owned(),
            '†' => "\\dag{}".to_owned(),
            '‡' => "\\ddag{}".to_owned(),
            ' '..='~' | 'À'..='ÿ' if !"ðÐþÞ".contains(letter) => letter.to_string(),
            _ => format!("U+{:04X}", u32::from(letter)),
        };
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("my_v--2 100%"), r"my\_v-{}-2 100\%");
        assert_eq!(
            escape("[\\input{x}^^5c\n"),
            r"{[}\textbackslash{}input\{x\}\textasciicircum{}\textasciicircum{}5c"
        );
        assert_eq!(escape("é中"), "éU+4E2D");
    }
}
