//! Shows a line of an input with carets under a place.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::{Lang, escape_controls};
use popmove_core::problem::Place;

pub struct Remark<'a> {
    /// What kind of remark it is: an error, say.
    pub heading: String,
    pub file: &'a str,
    pub place: Option<&'a Place>,
    pub message: String,
    /// Stands beside the carets.
    pub label: Option<String>,
}

impl Remark<'_> {
    pub fn render(self, lang: Lang) -> String {
        let location = match self.place {
            Some(place) => lang.located(self.file, place.line, place.column),
            None => self.file.to_owned(),
        };
        let title = format!("{location}: {}", self.message);
        let level = Level::ERROR.with_name(self.heading);
        let mut group = Group::with_title(level.primary_title(title));
        if let Some(place) = self.place {
            let length_to = |end: usize| escape_controls(&place.excerpt[..end]).len();
            let span = length_to(place.span.start)..length_to(place.span.end);
            // The space gives the caret something to stand under at the end of a line.
            let line =
                Snippet::source(escape_controls(&place.excerpt) + " ").line_start(place.line);
            group = group
                .element(line.annotation(AnnotationKind::Primary.span(span).label(self.label)));
        }
        Renderer::styled().render(&[group])
    }
}
