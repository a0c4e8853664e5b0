//! Kotlin.

use popmove_syntax::{Source, Words};

use super::java::{JAVA, JDK, on_the_jvm};
use super::{Adaptation, Language, Method, USUAL, tool};
use crate::remarks::ObjectionKind;

pub const KOTLIN: Language = Language {
    id: "kotlin",
    name: "Kotlin",
    extensions: Words("kt"),
    dialect: USUAL.dialect,
    marks: &["fun main ("],
    tools: &[
        tool(&["java"], JDK),
        tool(
            &["kotlinc"],
            "Kotlin (https://kotlinlang.org/docs/command-line.html)",
        ),
    ],
    adapt,
    methods,
    smallest: "fun main() {}",
    probing: None,
    mending: None,
    timing: None,
    ..JAVA
};

fn adapt(source: &Source) -> Adaptation {
    let mut adaptation = Adaptation::default();
    if let Some(first) = source
        .tokens()
        .next()
        .filter(|token| token.text == "package")
    {
        adaptation.object(ObjectionKind::JavaPackage, source.line(first.start));
    }
    adaptation
}

fn methods(_: &Source) -> Vec<Method> {
    let build = "{1} -J-XX:TieredStopAtLevel=1 -nowarn {source} -include-runtime -d main.jar";
    vec![on_the_jvm("main.kt", build, "-jar ../main.jar")]
}
