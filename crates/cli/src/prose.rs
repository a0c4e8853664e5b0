//! Builds text for a terminal: headings, wrapped paragraphs and lined-up tables.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use crate::text::escape_controls;

const BOLD: Style = Style::new().bold();
pub const WIDEST: usize = 100;
const NARROWEST_COLUMN: usize = 16;

fn terminal_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// The room for drawings on standard output.
pub fn drawing_width() -> usize {
    terminal_width().unwrap_or(WIDEST)
}

pub struct Prose {
    text: String,
    /// Where lines are wrapped.
    width: usize,
}

/// For standard output, where only a terminal gets its lines wrapped.
impl Default for Prose {
    fn default() -> Self {
        Self {
            text: String::new(),
            width: terminal_width().map_or(usize::MAX, |width| width.min(WIDEST)),
        }
    }
}

impl Prose {
    pub fn for_a_file() -> Self {
        Self {
            text: String::new(),
            width: WIDEST,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
    /// Printed as it is, so that it can be pasted.
    pub fn verbatim(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.text += text.as_ref().trim_end_matches('\n');
        self.blank()
    }

    pub fn blank(&mut self) -> &mut Self {
        self.text.push('\n');
        self
    }

    pub fn heading(&mut self, text: impl AsRef<str>) -> &mut Self {
        if !self.text.is_empty() {
            self.blank();
        }
        self.verbatim(format!("{BOLD}{}{BOLD:#}", text.as_ref()))
    }

    pub fn paragraph(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.item("", text)
    }

    /// A paragraph that hangs from `bullet`.
    pub fn item(&mut self, bullet: &str, text: impl AsRef<str>) -> &mut Self {
        let indent = " ".repeat(display_width(bullet));
        let options = textwrap::Options::new(self.width)
            .initial_indent(bullet)
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.verbatim(textwrap::fill(text.as_ref(), options))
    }

    /// Nothing, if there are no items.
    pub fn list(&mut self, heading: String, items: impl IntoIterator<Item = String>) -> &mut Self {
        for (place, item) in items.into_iter().enumerate() {
            if place == 0 {
                self.heading(&heading);
            }
            self.item("- ", item);
        }
        self
    }

    /// The last column is wrapped, if there is room to read it.
    pub fn table<const COLUMNS: usize>(&mut self, rows: &[[String; COLUMNS]]) -> &mut Self {
        let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
        let widths: Vec<usize> = (0..COLUMNS - 1).filter_map(widest).collect();
        for row in rows {
            let padded = |(cell, width): (&String, &usize)| {
                format!("  {cell}{}", " ".repeat(width - display_width(cell)))
            };
            let lead = row.iter().zip(&widths).map(padded).collect::<String>() + "  ";
            let last = &row[COLUMNS - 1];
            if last.is_empty() || display_width(&lead) + NARROWEST_COLUMN > self.width {
                self.verbatim((lead + last).trim_end());
            } else {
                self.item(&lead, last.trim_end());
            }
        }
        self
    }

    /// The ends of a program's text, indented, with no line too long to read.
    pub fn quotation(&mut self, text: &str, first_lines: usize, last_lines: usize) -> &mut Self {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let hidden = first_lines..lines.len().saturating_sub(last_lines);
        for (at, line) in lines.iter().enumerate() {
            let line = escape_controls(line);
            match line.char_indices().nth(2 * WIDEST) {
                _ if hidden.contains(&at) && at > hidden.start => continue,
                _ if hidden.contains(&at) => self.verbatim(format!("  ... (+{})", hidden.len())),
                Some((end, _)) => self.verbatim(format!("  {}...", &line[..end])),
                None => self.verbatim(format!("  {line}")),
            };
        }
        self
    }

    pub fn print(&self) -> io::Result<()> {
        anstream::stdout().write_all(self.text.as_bytes())
    }
}

/// A verdict in red, yellow or green.
pub fn coloured(text: &str, is_bad: bool, is_doubtful: bool) -> String {
    let colour = match (is_bad, is_doubtful) {
        (true, _) => AnsiColor::BrightRed,
        (false, true) => AnsiColor::Yellow,
        (false, false) => AnsiColor::Green,
    };
    let style = colour.on_default().bold();
    format!("{style}{text}{style:#}")
}
