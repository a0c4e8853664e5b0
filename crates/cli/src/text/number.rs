//! Numbers as they stand in a sentence.

use std::fmt;

/// A number with commas between its thousands.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

/// A number of things. `{count}` is the number; `{count:#}` adds the English noun.
#[derive(Clone, Copy)]
pub struct Count {
    number: u64,
    one: &'static str,
    many: &'static str,
}

macro_rules! nouns {
    ($($name:ident: $one:literal, $many:literal;)*) => {
        impl Count {
            $(pub fn $name(number: impl TryInto<u64>) -> Self {
                let number = number.try_into().unwrap_or(u64::MAX);
                Self { number, one: $one, many: $many }
            })*
        }
    };
}

nouns! {
    borders: "border", "borders";
    inputs: "input", "inputs";
    unions: "union", "unions";
    days: "day", "days";
    times: "time", "times";
    files: "file", "files";
    numbers: "number", "numbers";
    other_places: "other place", "other places";
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Grouped(self.number))?;
        match (f.alternate(), self.number) {
            (false, _) => Ok(()),
            (true, 1) => write!(f, " {}", self.one),
            (true, _) => write!(f, " {}", self.many),
        }
    }
}

/// A whole number as it is, a fraction to two places.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

#[test]
fn thousands_and_plurals() {
    assert_eq!(Grouped(1_002_030).to_string(), "1,002,030");
    let (one, many) = (Count::numbers(1), Count::numbers(2000));
    let text = format!("{one:#}, {many:#}, {many}");
    assert_eq!(text, "1 number, 2,000 numbers, 2,000");
}
