//! What the probes are told, and what they write.
//!
//! The settings are N, the most rounds of loops, the most events, and a `0` or `1` for each site.
//! The log has a line for each event: a site's number, then its values. A variable's values stand
//! in `[ … ]` for a list and `{ … ]` for an object, with `_` for what is no number. Three lines are
//! special: `cut` after the most events; `spins`, with `loop:rounds` for each that ran in the second half,
//! after the most rounds; and `dies` with a line.

use std::collections::HashMap;

pub const VARIABLE: &str = "POPMOVE_TRACE";
pub const FILE: &str = "popmove-trace";

#[derive(Clone, Copy)]
pub struct Bounds {
    pub rounds: u64,
    pub events: u64,
}

pub fn settings(size: usize, bounds: Bounds, switches: &[bool]) -> String {
    let switches: String = switches
        .iter()
        .map(|&is_on| if is_on { '1' } else { '0' })
        .collect();
    format!("{size} {} {} {switches}", bounds.rounds, bounds.events)
}

#[derive(Default)]
pub struct Log<'a> {
    pub events: Vec<Event<'a>>,
    pub is_cut: bool,
    /// Each loop's site, with its rounds.
    pub spinning: Vec<(usize, u64)>,
    pub died_at: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub site: usize,
    values: &'a str,
}

/// Where a number lies in a variable: a place in each list or object round it.
pub type Path = Vec<Step>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Index(i64),
    Field(i64),
}

impl<'a> Log<'a> {
    /// A line that makes no sense, as a dying program may leave, is passed over.
    pub fn parse(text: &'a str, sites: usize) -> Self {
        let mut log = Self::default();
        let site = |word: &str| word.parse().ok().filter(|&site| site < sites);
        let spin = |word: &str| {
            word.split_once(':')
                .and_then(|(number, rounds)| site(number).zip(rounds.parse().ok()))
        };
        for line in text
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(str::trim_end)
        {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("cut", _) => log.is_cut = true,
                ("spins", loops) => log.spinning = loops.split(' ').filter_map(spin).collect(),
                ("dies", line) => log.died_at = line.parse().ok().filter(|&line| line > 0),
                (first, values) => log
                    .events
                    .extend(site(first).map(|site| Event { site, values })),
            }
        }
        log
    }
}

impl Event<'_> {
    /// What was written, added or divided.
    pub fn value(self) -> Option<f64> {
        self.values
            .split(' ')
            .next()?
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
    }

    /// Those of a write, as far as they are known.
    pub fn indices(self) -> Vec<i64> {
        let numbers = self
            .values
            .split(' ')
            .skip(1)
            .map_while(|word| word.parse::<f64>().ok());
        numbers
            .take_while(|&index| index >= 0.0)
            .map(|index| index as i64)
            .collect()
    }

    /// Every number in a variable.
    pub fn contents(self) -> HashMap<Path, f64> {
        let (mut contents, mut path) = (HashMap::new(), Path::new());
        for word in self.values.split(' ') {
            match word {
                "[" | "{" => {
                    path.push(if word == "[" {
                        Step::Index(0)
                    } else {
                        Step::Field(0)
                    });
                    continue;
                }
                "]" => drop(path.pop()),
                _ => contents.extend(word.parse().ok().map(|value| (path.clone(), value))),
            }
            if let Some(Step::Index(place) | Step::Field(place)) = path.last_mut() {
                *place += 1;
            }
        }
        contents
    }
}

#[test]
fn a_log_is_read_up_to_its_last_whole_line() {
    let log = Log::parse(
        "0 [ _ { 1 2.5 ] ]\r\n1 7 2 3 -1\n9 0\ncut\nspins 1:30 8:2\n1 4",
        2,
    );
    assert_eq!(
        (log.events.len(), log.is_cut, &log.spinning[..]),
        (2, true, &[(1, 30)][..])
    );
    assert_eq!(
        log.events[0].contents()[&vec![Step::Index(1), Step::Field(1)]],
        2.5
    );
    assert_eq!(
        (log.events[1].value(), log.events[1].indices()),
        (Some(7.0), vec![2, 3])
    );
}
