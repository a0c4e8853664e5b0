//! Java, and the JVM that Kotlin shares with it.

use std::collections::BTreeSet;
use std::time::Duration;

use popmove_analysis::probes::Spelling;
use popmove_syntax::{Binding, Edits, Node, Source, Words, dialect};

use super::java_outline::Outline;
use super::{
    Adaptation, Crashes, Language, Mending, Method, Pace, Probing, Stack, Timing, Tool, USUAL,
    jvm_drivers, tool,
};
use crate::remarks::ObjectionKind;

pub const JDK: &str = "JDK (https://adoptium.net)";

pub const JAVA: Language = Language {
    id: "java",
    name: "Java",
    seconds: 5,
    megabytes: 1040,
    extensions: Words("java"),
    dialect: &dialect::JAVA,
    marks: &[
        "static void main",
        "import java .",
        "import module",
        "System . out",
        "IO . println",
    ],
    // An older `java` may come first on the PATH, and could not run what `javac` makes.
    tools: &[
        Tool {
            is_companion: true,
            ..tool(&["java"], JDK)
        },
        tool(&["javac"], JDK),
    ],
    adapt,
    methods,
    smallest: "class Main { public static void main(String[] arguments) {} }",
    pace: Pace {
        start: Duration::from_millis(80),
        per_country_day: Duration::from_nanos(200),
    },
    readers: Words("File FileInputStream FileReader Path Paths getResourceAsStream"),
    writers: Words("FileOutputStream FileWriter PrintStream PrintWriter FileHandler"),
    joiners: Words("File Path Paths"),
    probing: Some(Probing {
        spelling: Spelling {
            prefix: "PopmoveProbes.",
            switch: None,
            look,
        },
        equip: |source, _, edits| append(asset!("probes/", "PopmoveProbes.java").1, source, edits),
    }),
    timing: Some(Timing {
        prefix: "PopmoveTiming.",
        equip: |source, _, edits| append(asset!("timing/", "PopmoveTiming.java").1, source, edits),
    }),
    mending: Some(Mending {
        bounds_checks: "",
        prefix: "popmove.Fix.",
        first_doubt: super::harmless::java::first_doubt,
        equip: jvm_drivers::equip_for_fixing,
        loosen: Some(loosen),
    }),
    crashes: Crashes {
        stack_overflow: &["StackOverflowError"],
        out_of_memory: &["OutOfMemoryError"],
        in_a_thread: &["Exception in thread "],
        ..USUAL.crashes
    },
    ..USUAL
};

/// As on an online judge.
const STACK_BYTES: u64 = 512 << 20;

pub fn on_the_jvm(file_name: &str, build: &str, program: &str) -> Method {
    let stack = STACK_BYTES.min(Stack::allowance()) >> 20;
    // Left to itself, the JVM would size its heap by the machine's memory.
    let run = format!(
        "{{0}} -Xss{stack}m -Xms128m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
         -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.home=. -DONLINE_JUDGE=1 -DBOJ=1 {program}"
    );
    Method {
        quick_start: Some("-XX:TieredStopAtLevel=1"),
        stack: Stack::Own,
        ..Method::new(file_name, build, &run)
    }
}

fn methods(source: &Source) -> Vec<Method> {
    let outline = Outline::of(source);
    let mut class: Vec<String> = outline.main.iter().map(|it| ascii(it.text)).collect();
    class.extend(class.is_empty().then(|| "Main".into()));
    let file_name = outline.public.map_or(class[0].clone(), |it| ascii(it.text)) + ".java";
    let path = String::from_iter(outline.package.iter().map(|part| ascii(part.text) + "."));
    let build = "{1} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:+UnlockDiagnosticVMOptions \
        -J-XX:-BytecodeVerificationRemote -J-Xms64m -J-Xmx1g -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
                 -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d . {source}";
    // The second folder is where a named file lies, which may be read as a resource.
    let folders = if cfg!(windows) { "..;." } else { "..:." };
    let program = format!("-cp {folders} {path}{}", class.join("$"));
    let mut method = on_the_jvm(&file_name, build, &program);
    jvm_drivers::equip_for_warmth(&mut method, source);
    vec![method]
}

fn adapt(source: &Source) -> Adaptation {
    let (outline, mut adaptation) = (Outline::of(source), Adaptation::default());
    if let Some(first) = outline.package.first() {
        adaptation.object(ObjectionKind::JavaPackage, source.line(first.start));
    }
    // An online judge saves the file as Main.java and starts the class Main.
    let mut named = outline.main.iter().chain(&outline.public);
    if let Some(name) = named.find(|name| name.text != "Main") {
        adaptation.object(ObjectionKind::JavaClassName, source.line(name.start));
    }

    // These names become file names, which Java cannot spell in Korean under every locale.
    let names = outline.classes.iter().chain(&outline.package);
    let names = BTreeSet::from_iter(names.map(|it| it.text).filter(|it| !it.is_ascii()));
    for name in names.into_iter().rev() {
        source
            .find(name)
            .for_each(|span| adaptation.edits.replace(span, ascii(name)));
        adaptation.renamed.push((ascii(name), name.into()));
    }

    // A class would look for its resource in the folder of its package.
    for call in source.nodes().filter(|it| it.calls("getResourceAsStream")) {
        let callee = call.span().start..call.field("name").unwrap_or(call).span().end;
        adaptation
            .edits
            .replace(callee, "ClassLoader.getSystemResourceAsStream");
    }
    adaptation
}

fn append(class: &str, source: &Source, edits: &mut Edits) {
    edits.insert(source.text().len(), format!("\n{class}"));
}

/// In a schema any statement may be skipped, so javac must not rely on one being reached.
fn loosen(source: &Source) -> Edits {
    let mut edits = Edits::default();
    for span in source.find("final").filter(|_| !source.has("case")) {
        edits.replace(span, "");
    }
    for span in source.find("System . exit") {
        edits.replace(span, "popmove.Fix.exit");
    }
    // It would take all that follows such a loop for unreachable.
    for span in source.find("while ( true )") {
        edits.replace(span, "while (popmove.Fix.choice != null)");
    }
    for span in source.find("; ;") {
        if source
            .covering(&span)
            .is_some_and(|it| it.is("for_statement"))
        {
            edits.replace(span, "; popmove.Fix.choice != null;");
        }
    }
    for (node, declared) in source
        .nodes()
        .filter_map(|it| Some((it, it.field("type")?.text())))
    {
        if let Some(method) = node.as_function().filter(|_| declared != "void") {
            let after = " throw new java.lang.Error(); }";
            edits.wrap(method.body.span(), "{ if (true) ", after);
        }
        let locals = node
            .only("local_variable_declaration")
            .into_iter()
            .flat_map(Node::declarators);
        for variable in locals.filter(|it| it.as_assignment().is_none()) {
            let blank = match declared {
                _ if variable.mentions("[") => " = null",
                "boolean" => " = false",
                "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
                _ => " = null",
            };
            edits.wrap(variable.span(), "", blank);
        }
    }
    edits
}

/// Java refuses a local that may lack a value, and an object's field where there is no object.
fn look(Binding { name, scope }: Binding, at: Node, site: usize) -> Option<String> {
    let says_static = |it: &Node| it.is("modifiers") && it.mentions("static");
    let is_static = |declaration: Node| declaration.children().iter().any(says_static);
    let (declarator, declaration) = (name.parent()?, name.ancestors().nth(1)?);
    let is_usable = match declaration.kind() {
        "field_declaration" => {
            let method = at.ancestors().find(|outer| outer.is_in("class_body"))?;
            is_static(declaration) || (method.parent() == Some(scope) && !is_static(method))
        }
        "local_variable_declaration" if declarator.as_assignment().is_none() => {
            let before = at
                .outward()
                .flat_map(|it| it.block())
                .filter(|it| it.span().end <= at.span().start);
            before
                .filter_map(Node::assigned)
                .any(|it| it.binding() == Some(Binding { name, scope }))
        }
        _ => true,
    };
    is_usable.then(|| format!("PopmoveProbes.look({site}, {})", name.text()))
}

fn ascii(name: &str) -> String {
    let spell = |c: char| match c.is_ascii() {
        true => c.to_string(),
        false => format!("_{:x}", u32::from(c)),
    };
    name.chars().map(spell).collect()
}

#[test]
fn a_nested_main_is_found_and_korean_is_spelt_in_ascii_even_in_a_broken_source() {
    let text = "package 가.b;\n/* class X */ class A {}\npublic class 나 { static class In {\n\
                public static void main(String[] a) { new 나(); } } }";
    for source in [JAVA.parse(text), JAVA.parse(&format!("{text} ) ("))] {
        let method = &methods(&source)[0];
        assert_eq!(method.file_name, "_b098.java");
        assert!(method.run.ends_with(" _ac00.b._b098$In"));
        let lines: Vec<_> = adapt(&source)
            .objections
            .iter()
            .map(|objection| objection.line)
            .collect();
        assert_eq!(lines, [Some(1), Some(3)]);
    }
}
