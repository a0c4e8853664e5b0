//! Builds a worker for some changes of one source.

use popmove_analysis::operators::Change;
use popmove_analysis::probes;
use popmove_syntax::{Edits, Source};

use super::schema::{Alternatives, Schema};
use super::worker::Worker;
use crate::Result;
use crate::build::{Built, Program, Variant};
use crate::languages::{Mending, lines_named};

/// Clang tells of only twenty errors at a time.
const MOST_BUILDS: usize = 12;
const ERRORS: [&str; 3] = ["error", "required from", "in instantiation of"];

pub struct Builder<'a> {
    pub program: &'a Program<'a>,
    pub source: &'a Source,
    mending: Mending,
    is_checked: bool,
    /// What every copy needs.
    edits: Edits,
}

impl<'a> Builder<'a> {
    /// `variant` is built in the way of `program`, and with its bounds checked if it `is_checked`.
    pub fn new(
        program: &'a Program<'a>,
        variant: &Variant<'a>,
        mending: Mending,
        is_checked: bool,
    ) -> Self {
        let source = variant.source;
        let loosened = mending.loosen.map(|loosen| loosen(source));
        let edits = variant.adaptation.edits.and(&loosened.unwrap_or_default());
        Self {
            program,
            source,
            mending,
            is_checked,
            edits,
        }
    }

    /// The room that a change takes in a build. `None` if it needs a build of its own.
    pub fn bytes_of(&self, change: &Change) -> Option<usize> {
        match self.mending.loosen {
            Some(_) => Alternatives::of(change, self.source, &self.edits).map(|it| it.bytes()),
            None => Some(0),
        }
    }

    /// `None` if the compiler objects to something that is no one change's doing.
    pub fn worker(&self, changes: &[&Change]) -> Result<Option<Worker<'a>>> {
        let as_json =
            |edits: &Edits| Some(serde_json::Value::from(self.edited(edits)?).to_string());
        let (text, changes, unchanged) = match changes {
            _ if self.mending.loosen.is_none() => {
                let texts = changes.iter().map(|it| as_json(&it.edits)).collect();
                (Some(String::new()), texts, as_json(&Edits::default()))
            }
            [only] if self.bytes_of(only).is_none() => {
                (self.edited(&only.edits), vec![Some("0".into())], None)
            }
            _ => return self.with_a_schema(changes),
        };
        let (built, unchanged) = (
            text.map(|it| self.build(&it)),
            unchanged.unwrap_or_default(),
        );
        let program = built.transpose()?.and_then(Built::ok);
        Ok(program.map(|program| Worker {
            program,
            changes,
            unchanged,
        }))
    }

    /// Leaves out each change that the compiler objects to, and tries again.
    fn with_a_schema(&self, changes: &[&Change]) -> Result<Option<Worker<'a>>> {
        let alternatives = |change: &&Change| Alternatives::of(change, self.source, &self.edits);
        let mut all: Vec<Option<Alternatives>> = changes.iter().map(alternatives).collect();
        let choice = format!("{}choice", self.mending.prefix);
        for _ in 0..MOST_BUILDS {
            let schema = Schema::of(self.source, &self.edits, &all, &choice);
            let Some((text, schema)) = schema.and_then(|it| Some((self.probed(&it.text)?, it)))
            else {
                break;
            };
            let said = match self.build(&text)? {
                Ok(program) => {
                    let (changes, unchanged) = (schema.choices, "0".into());
                    return Ok(Some(Worker {
                        program,
                        changes,
                        unchanged,
                    }));
                }
                Err(said) => said,
            };
            let errors = said
                .lines()
                .filter(|line| ERRORS.iter().any(|it| line.contains(it)));
            let file_name = &self.program.method().file_name;
            let refused = schema.owners(errors.flat_map(|line| lines_named(line, file_name)));
            if refused.is_empty() {
                break;
            }
            refused.into_iter().for_each(|change| all[change] = None);
        }
        Ok(None)
    }

    fn build(&self, text: &str) -> Result<Built<'a>> {
        let mut method = self.program.method().clone();
        (self.mending.equip)(&mut method);
        if self.is_checked {
            method.build += self.mending.bounds_checks;
        }
        method.complaint_bytes = 8 << 20;
        self.program.stand_in(text, method)
    }

    fn edited(&self, edits: &Edits) -> Option<String> {
        self.probed(&self.edits.and(edits).apply(self.source)?.text)
    }

    fn probed(&self, text: &str) -> Option<String> {
        let source = self.program.language.parse(text);
        let probes = probes::counting(&source, self.mending.prefix);
        Some(probes.apply(&source)?.text)
    }
}
