//! JSON Lines, one day at a time, so that memory does not grow with the run.

use std::io::{self, Write};

use popmove_core::Country;
use popmove_core::history::History;
use popmove_core::search::Step;
use serde::{Deserialize, Serialize};

use super::{Days, SearchedDay};

#[derive(Serialize, Deserialize)]
struct Line {
    day: u64,
    unions: Vec<Union>,
}

#[derive(Serialize, Deserialize)]
struct Union {
    cells: Vec<[u16; 2]>,
    total: u64,
    average: u64,
}

/// A step of a search, with the variables after it.
#[derive(Serialize, Deserialize)]
struct StepLine {
    step: usize,
    kind: String,
    here: Option<[usize; 2]>,
    next: Option<[usize; 2]>,
    difference: Option<u8>,
    opens: Option<bool>,
    waiting: usize,
    total: u64,
    size: usize,
}

/// Whether `text` is exactly a line that could have been written here.
pub fn is_line(text: &str) -> bool {
    let adds_up =
        |union: &Union| union.total.checked_div(union.cells.len() as u64) == Some(union.average);
    exactly::<Line>(text).is_some_and(|line| line.unions.iter().all(adds_up))
        || exactly::<StepLine>(text).is_some()
}

fn exactly<'a, T: Serialize + Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_str(text)
        .ok()
        .filter(|line| serde_json::to_string(line).is_ok_and(|ours| ours == text))
}

pub fn write_search(day: &SearchedDay, out: &mut dyn Write) -> io::Result<()> {
    let (mut search, pair) = (day.search(), |at: Country| [at.row, at.column]);
    for step in 0..search.steps().len() {
        search.advance_to(step);
        let (here, next) = search.focus();
        let tested = here
            .zip(next)
            .filter(|_| matches!(search.step(), Step::Test(..)));
        let populations = tested.map(|(here, next)| (search.grid[here], search.grid[next]));
        let line = StepLine {
            step,
            kind: kind(search.step()).into(),
            here: here.map(pair),
            next: next.map(pair),
            difference: populations.map(|(one, other)| one.abs_diff(other)),
            opens: populations.map(|(one, other)| day.frame.band.opens(one, other)),
            waiting: search.waiting.len(),
            total: search.total,
            size: search.members.len(),
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)?;
    }
    Ok(())
}

fn kind(step: Step) -> &'static str {
    match step {
        Step::Begin => "begin",
        Step::Start(_) => "start",
        Step::Take(_) => "take",
        Step::Skip(..) => "skip",
        Step::Test(..) => "test",
        Step::Return(..) => "return",
        Step::Alone(_) => "alone",
        Step::Note => "note",
        Step::Write => "write",
        Step::Finish => "finish",
    }
}

pub fn write(history: &History, days: Days, out: &mut dyn Write) -> io::Result<()> {
    for day in days.first..=days.last {
        let unions = history.groups(day).into_iter().map(|group| Union {
            cells: group
                .members
                .iter()
                .map(|at| [at.row as u16, at.column as u16])
                .collect(),
            total: group.total as u64,
            average: group.average as u64,
        });
        let line = Line {
            day,
            unions: unions.collect(),
        };
        if line.unions.is_empty() {
            break;
        }
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)?;
    }
    Ok(())
}
