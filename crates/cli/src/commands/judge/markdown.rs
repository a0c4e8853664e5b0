//! The results for a pull request or a job's summary. All that learners wrote stands in code, where
//! it can be neither markup, nor a link, nor a mention.

use anstream::adapter::strip_str;

use super::choice::Choice;
use super::flags::Request;
use super::print::{self, Judged};
use super::{fix, table};
use crate::explain::sealed_markdown;
use crate::prose::Prose;
use crate::text::name_of;

pub fn document(request: &Request, choice: &Choice, results: &[Judged]) -> String {
    let (lang, table) = (
        request.lang,
        table::plain(request, choice, results, request.lang),
    );
    let line = |cells: &[String]| {
        format!(
            "| {} |\n",
            cells[usize::from(!request.by_member)..].join(" | ")
        )
    };
    let mut text = format!("## {}\n\n", lang.results_title())
        + &line(&table.headings)
        + &line(&["---"; 5].map(String::from));
    for ([member, file, language, verdict, notes], _) in table.rows {
        text += &line(&[code(&member), code(&file), language, verdict, prose(&notes)]);
    }
    for note in table.notes {
        text += &format!("\n{note}\n");
    }
    for judged in results {
        let Some(report) = judged.report.as_ref().ok().filter(|report| report.rejected) else {
            continue;
        };
        let mut finding = Prose::for_a_file();
        print::findings(
            &mut finding,
            request,
            &judged.file,
            &judged.comparison,
            report,
        );
        report
            .repair
            .iter()
            .for_each(|it| fix::write(&mut finding, it, lang));
        let finding = strip_str(finding.text()).to_string();
        let (name, fence) = (
            name_of(&judged.file)
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;"),
            fence(&finding, 3),
        );
        text += &format!(
            "\n<details><summary><code>{name}</code>: {}</summary>\n\n{fence}text\n{}\n{fence}\n\n</details>\n",
            lang.verdict(report),
            finding.trim()
        );
    }
    sealed_markdown(&text)
}

/// More backticks than `text` has in a row.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(
        text.split(|c| c != '`')
            .map(|run| run.len() + 1)
            .fold(least, usize::max),
    )
}

/// For a cell, which a bar would end even in code. Readers differ on a backslash before one.
fn code(text: &str) -> String {
    let (fence, text) = (
        fence(text, 1),
        text.replace("\\|", "\\ |").replace('|', "\\|"),
    );
    match fence.len() {
        _ if text.is_empty() => text,
        1 => format!("`{text}`"),
        _ => format!("{fence} {text} {fence}"),
    }
}

/// Notes are our own words, unless they quote a compiler.
fn prose(text: &str) -> String {
    let is_harmless = |c: char| c.is_alphanumeric() || " ,;:.-×()".contains(c);
    if text.chars().all(is_harmless) && !text.contains("www.") {
        text.into()
    } else {
        code(text)
    }
}
