//! JSON Lines, one day at a time, so that memory does not grow with the run.

use std::io::{self, Write};

use super::Days;
use popmove_core::{Problem, Simulation};

/// Whether `text` begins as this format does.
pub fn is_start(text: &str) -> bool {
    let after_day = text
        .strip_prefix("{\"day\":")
        .map(|rest| rest.trim_start_matches(char::is_numeric));
    after_day.is_some_and(|rest| rest.starts_with(",\"unions\":[{\"cells\":"))
}

pub fn write(problem: Problem, days: Days, out: &mut dyn Write) -> io::Result<()> {
    let mut simulation = Simulation::new(problem);
    if days.first > 1 {
        simulation.run_while(|day| day + 1 < days.first);
    }
    for day in simulation.take_while(|day| day.number() <= days.last) {
        write!(out, "{{\"day\":{},\"unions\":[", day.number())?;
        for (index, union) in day.unions().iter().enumerate() {
            write!(out, "{}{{\"cells\":[", comma(index))?;
            for (index, member) in union.members().iter().enumerate() {
                write!(out, "{}[{},{}]", comma(index), member.row, member.column)?;
            }
            write!(
                out,
                "],\"total\":{},\"average\":{}}}",
                union.total(),
                union.average()
            )?;
        }
        writeln!(out, "]}}")?;
    }
    Ok(())
}

fn comma(index: usize) -> &'static str {
    if index == 0 { "" } else { "," }
}
