//! JSON Lines, one day at a time, so that memory does not grow with the run.

use std::io::{self, Write};

use popmove_core::history::History;
use serde::{Deserialize, Serialize};

use super::Days;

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

/// Whether `text` is exactly a line that [`write`] could have written.
pub fn is_line(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|line: Line| {
        let adds_up = |union: &Union| {
            union.total.checked_div(union.cells.len() as u64) == Some(union.average)
        };
        line.unions.iter().all(adds_up)
            && serde_json::to_string(&line).is_ok_and(|ours| ours == text)
    })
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
