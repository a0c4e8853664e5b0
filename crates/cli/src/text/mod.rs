//! Everything that the program says, in English and in Korean.
//!
//! Each phrase is a method of [`Lang`] that has both wordings side by side, so one cannot be
//! written without the other.

/// Defines phrases. Both wordings are format strings that can name the parameters.
macro_rules! phrases {
    ($($name:ident($($parameter:ident: $type:ty),*) { en: $en:literal, ko: $ko:literal $(,)? })*) => {
        impl $crate::text::Lang {
            $(pub fn $name(self, $($parameter: $type),*) -> String {
                say!(self, en: $en, ko: $ko)
            })*
        }
    };
}

/// One wording or the other, for phrases that need a `match` around them.
macro_rules! say {
    ($lang:expr, en: $en:literal, ko: $ko:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::En => std::fmt::format(format_args!($en)),
            $crate::text::Lang::Ko => std::fmt::format(format_args!($ko)),
        }
    };
}

/// The title, the fact and the cure of a kind, in each language. They are format strings that can name the details.
macro_rules! told {
    ($lang:expr, en: [$($en:literal),* $(,)?], ko: [$($ko:literal),* $(,)?] $(,)?) => {
        Some([$(say!($lang, en: $en, ko: $ko)),*])
    };
}

mod cases;
mod causes;
mod clues;
mod controls;
mod explain;
mod files;
mod group;
mod help;
mod hot_lines;
mod input;
mod judge;
mod mistakes;
mod number;
mod own_cases;
mod own_run;
mod particles;
mod paths;
mod pictures;
mod repair;
mod report;
mod statement;
mod symptom;
mod usage;
mod walk;
mod warnings;

pub use controls::{escape_controls, escape_controls_by_line};
pub use number::{Count, Grouped, number};
pub use paths::{as_argument, as_word, name_of};
pub use repair::shown_diff;
pub use statement::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ko, Self::En];

    pub fn id(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.id() == id)
    }

    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let language = locale.split(['-', '_', '.']).next();
        language.and_then(Self::from_id).unwrap_or(Self::En)
    }
}
