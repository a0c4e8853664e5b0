//! A first value for a local variable that is declared without one.

use super::{Changes, Sort, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let locals = survey
        .statements
        .iter()
        .filter(|it| it.is("declaration lexical_declaration"));
    for declarator in locals.flat_map(|it| it.declarators()) {
        let value = match declarator.kind() {
            "array_declarator" => "{0}",
            "identifier" | "variable_declarator"
                if declarator.field("value").is_none()
                    && survey.sort(declarator.text()) <= Some(Sort::Flag) =>
            {
                "0"
            }
            _ => continue,
        };
        out.replace(0, declarator, format!("{} = {value}", declarator.text()));
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(propose, &JAVASCRIPT, "let days;", "let days = 0;");
    super::assert_proposes(propose, &CPP, "int main() { int t; }", "int t = 0;");
}
