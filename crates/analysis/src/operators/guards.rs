//! The tests that a search may lack, and the marks and the counts that they are made of.

use popmove_syntax::Node;
use popmove_syntax::dialect::fill;

use super::survey::{Sort, Survey, distinct};

/// A condition under which a search goes on, and its opposite.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Guard {
    pub holds: String,
    pub fails: String,
    /// Whether it must come before any look at the grid.
    pub is_of_bounds: bool,
}

/// A table that is not the grid, and so may hold marks or labels.
pub struct MarkTable<'a> {
    pub table: &'a str,
    /// What is written into it.
    pub values: Vec<&'a str>,
    /// What it holds at first. `None` stands for false.
    pub blank: Option<&'static str>,
}

impl Guard {
    pub fn new(holds: String, fails: String) -> Self {
        Self {
            holds,
            fails,
            is_of_bounds: false,
        }
    }
}

impl<'a> Survey<'a> {
    /// The total, the size, the counter and the flag, and any number that a slip may have kept from being one.
    pub fn counts(&self) -> Vec<&'a str> {
        let roles = [
            self.roles.total,
            self.roles.size,
            self.roles.counter,
            self.roles.moved,
        ];
        let is_a_count = |name: &&str| {
            let writes = self.source.writes_of(name);
            let mut writes = writes.filter(|it| {
                it.node
                    .enclosing_loop()
                    .is_none_or(|outer| outer.body.contains(it.node))
            });
            let is_a_start =
                |it: Node| it.as_integer().is_some() || it.as_place().indices.len() == 2;
            roles.iter().flatten().any(|it| it.text() == *name)
                || writes.any(|it| {
                    it.operator != "=" || it.accumulates() || it.value.is_some_and(is_a_start)
                })
        };
        self.variables(Sort::Number).filter(is_a_count).collect()
    }

    pub fn marks(&self) -> Vec<MarkTable<'a>> {
        let grid = self.roles.grid.as_ref().map(|grid| grid.variable.text());
        let grids = [grid, self.roles.here.map(|here| here.as_place().name())];
        let tables = self
            .variables(Sort::Table)
            .filter(|it| !grids.contains(&Some(it)));
        tables.map(|table| self.marks_in(table)).collect()
    }

    fn marks_in(&self, table: &'a str) -> MarkTable<'a> {
        let writes = || self.source.writes_of(table);
        let has = |is_it: fn(Node) -> bool| {
            writes()
                .filter_map(|it| it.value)
                .any(|it| it.descendants().any(is_it))
        };
        let holds_truths =
            self.is_declared(table, "bool boolean") || has(|it| it.as_truth().is_some());
        let blank = match self.roles.marks.filter(|it| it.variable.text() == table) {
            Some(marks) => marks.blank == Some(-1.0),
            None => has(|it| it.as_integer() == Some(-1)),
        };
        let cells = writes().filter(|it| it.target.as_place().indices.len() == 2);
        let values = cells
            .filter_map(|it| it.value)
            .filter(|it| it.as_integer().is_none_or(|it| it > 0) && it.as_truth() != Some(false));
        let usual = if holds_truths {
            self.style.truth(true)
        } else {
            "1"
        };
        MarkTable {
            table,
            values: distinct(values.map(Node::text).chain([usual])),
            blank: (!holds_truths).then_some(if blank { "-1" } else { "0" }),
        }
    }

    /// Whether a country is unmarked or on the grid, a union has more than one, or a flag is up.
    pub fn guards(&self) -> Vec<Guard> {
        let (style, mut guards) = (&self.style, Vec::new());
        for MarkTable {
            table,
            blank,
            values,
        } in self.marks()
        {
            for [row, column] in &self.pairs {
                let cell = format!("{table}[{row}][{column}]");
                // Marks that are the day's number need no clearing.
                let stamps = values
                    .iter()
                    .filter(|it| self.sort(it) == Some(Sort::Number));
                let is_unstamped =
                    |it| Guard::new(format!("{cell} != {it}"), format!("{cell} == {it}"));
                guards.extend(stamps.map(is_unstamped));
                guards.push(match blank {
                    Some(it) => Guard::new(format!("{cell} == {it}"), format!("{cell} != {it}")),
                    None => Guard::new(format!("{}{cell}", style.dialect.not), cell),
                });
            }
        }
        guards.extend(self.flag_guards());
        guards.extend(self.size_guards());
        guards.extend(
            self.roles
                .side
                .iter()
                .flat_map(|side| self.bounds(side.text())),
        );
        distinct(guards)
    }

    /// A number that only ever counts or is set may be a flag too.
    pub fn flag_guards(&self) -> Vec<Guard> {
        let flags = self
            .variables(Sort::Flag)
            .map(|it| (it.into(), self.style.not(it)));
        let counts = self
            .counts()
            .into_iter()
            .map(|it| (format!("{it} > 0"), format!("{it} == 0")));
        let both = |(up, down): (String, String)| {
            [Guard::new(up.clone(), down.clone()), Guard::new(down, up)]
        };
        flags.chain(counts).flat_map(both).collect()
    }

    pub fn size_guards(&self) -> Vec<Guard> {
        let counts = self.counts().into_iter().map(|it| (it.to_owned(), 1));
        let lengths = self.lengths().flat_map(|it| [(it.clone(), 1), (it, 0)]);
        let guard =
            |(size, least)| Guard::new(format!("{size} > {least}"), format!("{size} == {least}"));
        counts.chain(lengths).map(guard).collect()
    }

    /// Whether it may be all that keeps an index inside a list, where the language lets one outside pass unnoticed.
    pub fn keeps_inside(&self, condition: Node) -> bool {
        let is_an_edge = |it: Node| {
            it.as_integer().is_some_and(|it| it <= 0)
                || self.roles.side.is_none_or(|side| side.text() == it.text())
        };
        self.dialect.is_script
            && condition
                .descendants()
                .filter(|it| it.is_ordering())
                .any(|it| it.descendants().any(is_an_edge))
    }

    /// Whether it is a clause of a test of the grid's edges. A tutor mends it, even where a wall happens to do its work.
    pub fn is_one_of_the_edges(&self, clause: Node) -> bool {
        let whole = self.conditions.iter().find(|it| it.contains(clause));
        let clauses = whole.into_iter().flat_map(|it| it.clauses());
        clause.is_ordering() && clauses.filter(|it| it.is_ordering()).count() >= 4
    }

    pub fn lengths(&self) -> impl Iterator<Item = String> {
        self.variables(Sort::Collection)
            .map(|list| fill(self.style.dialect.length, list, ""))
    }

    /// Whether it is a quotient, or holds one. One more for every average keeps the answers, and only hides that 0 is mishandled.
    pub fn is_an_average(&self, value: Node) -> bool {
        let divides = |it: Node| it.descendants().any(|it| it.as_division().is_some());
        divides(value)
            || self
                .source
                .writes_of(value.text())
                .any(|it| divides(it.node))
    }

    /// Whether it is given a sum, as a neighbour's row or column is.
    pub fn is_stepped(&self, name: &str) -> bool {
        let mut writes = self.nodes.iter().filter_map(|it| it.as_assignment());
        writes.any(|it| it.operator == "=" && it.target.mentions(name) && it.node.mentions("+"))
    }

    /// For each neighbour's row and column: one edge, both of a side, and all four.
    fn bounds(&self, side: &str) -> Vec<Guard> {
        let is_stepped = |name: &&str| self.is_stepped(name);
        let (dialect, mut guards) = (self.style.dialect, Vec::new());
        for pair in self.pairs.iter().filter(|pair| pair.iter().all(is_stepped)) {
            let edges =
                |tests: [&str; 2]| pair.map(|at| tests.map(|it| fill(it, at, side))).concat();
            let (holds, fails) = (edges(["$ >= 0", "$ < @"]), edges(["$ < 0", "$ >= @"]));
            for some in [0..1, 1..2, 2..3, 3..4, 0..2, 2..4, 0..4] {
                guards.push(Guard {
                    holds: holds[some.clone()].join(&format!(" {} ", dialect.and)),
                    fails: fails[some].join(&format!(" {} ", dialect.or)),
                    is_of_bounds: true,
                });
            }
        }
        guards
    }
}
