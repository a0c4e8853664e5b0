//! How each language spells the same things. Code elsewhere asks a dialect, and never which it is.

/// A grammar for tree-sitter, loaded once.
macro_rules! grammar {
    ($grammar:ident) => {
        Some(|| {
            static LOADED: std::sync::OnceLock<tree_sitter::Language> = std::sync::OnceLock::new();
            LOADED.get_or_init(|| $grammar::LANGUAGE.into())
        })
    };
}

mod c;
mod cpp;
mod java;
mod javascript;
mod python;

use crate::Words;
pub use c::C;
pub use cpp::CPP;
pub use java::JAVA;
pub use javascript::JAVASCRIPT;
pub use python::PYTHON;

/// In a template, `$` stands for the code that it is filled with, and `@` for a second piece.
pub struct Dialect {
    pub(crate) grammar: Option<fn() -> &'static tree_sitter::Language>,
    /// The text as the grammar can read it, with every byte in its place.
    pub(crate) for_the_grammar: fn(&str) -> String,
    pub(crate) line_comment: &'static str,
    /// Whether blocks are made by indenting.
    pub is_indented: bool,
    /// Whether a variable is made by a declaration. If not, it belongs to the whole function that
    /// assigns it, and an assignment is a statement with no value.
    pub has_declarations: bool,
    /// Whether variables have no declared types, and code may stand outside a function.
    pub is_script: bool,
    /// Whether the compiler must know the first value of a global or static variable.
    pub has_constant_globals: bool,

    /// False, then true.
    pub truths: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// A statement that does nothing.
    pub nothing: &'static str,
    /// What declares a new number.
    pub local: &'static str,
    pub absolute: &'static str,
    pub length: &'static str,
    pub increment: &'static str,
    /// Divides `$` by `@`, and rounds down.
    pub quotient: &'static str,
    /// Empties a list.
    pub emptied: &'static str,
    /// The best first.
    pub wipes: &'static [Wipe],
    /// The same for a flat array, where that cannot just be made anew.
    pub row_wipes: &'static [Wipe],
    /// A copy of the table `$` that shares no row with it.
    pub table_copy: Option<&'static str>,
    /// A copy of the list `$`, where an assignment makes none.
    pub row_copy: Option<&'static str>,
    /// A table of `@` rows, each of which is made anew as `$`.
    pub table: Option<&'static str>,
    /// For a call that gives the input as text, what gives numbers.
    pub conversions: &'static [(&'static str, &'static str)],
    /// The header that a word needs.
    pub headers: &'static [(&'static str, &'static str)],
    /// Code that allows a deep recursion, where one is needed.
    pub deep_recursion: Option<&'static str>,

    /// Functions and streams that print, and those that take in the input.
    pub printers: Words,
    pub scanners: Words,
    /// Methods that put something into a collection, the usual one first, and those that take one out.
    pub putters: Words,
    pub takers: Words,
    /// Calls that empty or fill their receiver, or else their first argument.
    pub clearers: Words,
    /// Groups of calls that are easily taken for one another.
    pub lookalikes: &'static [Words],
    /// Calls that change nothing, and give the same for the same.
    pub pure: Words,
    /// The other calls with which solutions begin and end.
    pub ordinary: Words,
}

impl Dialect {
    /// Whether a method of this name changes a collection.
    pub fn changes(&self, method: &str) -> bool {
        self.putters.has(method) || self.takers.has(method) || self.clearers.has(method)
    }
}

/// Code that sets every cell of the table `$` to `@`.
pub struct Wipe {
    pub code: &'static str,
    /// The source must have one of these, if there are any.
    pub needs: Words,
    /// The table's declared type must have this word, if there is one.
    pub declared: Option<&'static str>,
}

impl Wipe {
    const fn new(needs: &'static str, code: &'static str) -> Self {
        Self {
            code,
            needs: Words(needs),
            declared: None,
        }
    }

    const fn of(declared: &'static str, code: &'static str) -> Self {
        Self {
            declared: Some(declared),
            ..Self::new("", code)
        }
    }
}

/// For a language without a grammar here, and for all that the others have as C does.
pub const PLAIN: Dialect = Dialect {
    grammar: None,
    for_the_grammar: str::to_owned,
    line_comment: "//",
    is_indented: false,
    has_declarations: true,
    is_script: false,
    has_constant_globals: false,
    truths: ["false", "true"],
    and: "&&",
    or: "||",
    not: "!",
    nothing: "{}",
    local: "int",
    absolute: "abs($)",
    length: "$.size()",
    increment: "$++",
    quotient: "$ / @",
    emptied: "$.clear()",
    wipes: &[],
    row_wipes: &[],
    table_copy: None,
    row_copy: None,
    table: None,
    conversions: &[],
    headers: &[],
    deep_recursion: None,
    printers: Words(""),
    scanners: Words(""),
    putters: Words(""),
    takers: Words(""),
    clearers: Words(""),
    lookalikes: &[],
    pure: Words(""),
    ordinary: Words(""),
};

pub fn fill(template: &str, first: &str, second: &str) -> String {
    let pieces = template.split('$').map(|it| it.replace('@', second));
    pieces.collect::<Vec<_>>().join(first)
}
