//! The statement as TeX and as HTML.

use crate::text::{Block, Lang};
use popmove_cases::samples;

/// The judge adds the samples itself.
pub fn tex() -> String {
    let mut tex = format!("\\problemname{{{}}}\n", Lang::En.problem_title());
    for block in Lang::En.statement() {
        tex += &match block {
            Block::Heading(text) => format!("\n\\section*{{{text}}}\n"),
            Block::Paragraph(text) => format!("\n{text}\n"),
            Block::Steps(steps) => {
                let items: String = steps
                    .iter()
                    .map(|step| format!("\\item {step}\n"))
                    .collect();
                format!("\n\\begin{{enumerate}}\n{items}\\end{{enumerate}}\n")
            }
        };
    }
    tex.replace('≤', "$\\le$").replace('×', "$\\times$")
}

/// Both languages, one after the other.
pub fn html() -> String {
    let title = Lang::ALL.map(Lang::problem_title).join(" / ");
    let mut html = format!("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n");
    for lang in Lang::ALL {
        html += &format!(
            "<section lang=\"{}\">\n<h1>{}</h1>\n",
            lang.id(),
            lang.problem_title()
        );
        for block in lang.statement() {
            html += &match block {
                Block::Heading(text) => format!("<h2>{text}</h2>\n"),
                Block::Paragraph(text) => format!("<p>{text}</p>\n"),
                Block::Steps(steps) => format!("<ol>\n<li>{}\n</ol>\n", steps.join("\n<li>")),
            };
        }
        for (case, number) in samples().iter().zip(1..) {
            let (input, output) = (lang.sample_input(number), lang.sample_output(number));
            html += &format!("<h3>{input}</h3>\n<pre>{}</pre>\n", case.problem);
            html += &format!("<h3>{output}</h3>\n<pre>{}</pre>\n", case.days);
        }
        html += "</section>\n";
    }
    html
}
