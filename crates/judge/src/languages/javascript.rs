//! JavaScript, with Node.js.

use std::time::Duration;

use popmove_analysis::probes::Spelling;
use popmove_syntax::{Edits, Node, Source, Words, dialect};

use super::{Crashes, Language, Mending, Method, Pace, Probing, Stack, Timing, USUAL, tool};

pub const JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    seconds: 8,
    megabytes: 1024,
    extensions: Words("js cjs mjs"),
    dialect: &dialect::JAVASCRIPT,
    marks: &["require (", "console . log"],
    entries: &["require (", "import", "stdin"],
    tools: &[tool(&["node", "nodejs"], "Node.js (https://nodejs.org)")],
    pretend_linux,
    methods,
    pace: Pace {
        start: Duration::from_millis(35),
        per_country_day: Duration::from_nanos(300),
    },
    readers: Words("readFile readFileSync createReadStream"),
    writers: Words("writeFile writeFileSync appendFile appendFileSync createWriteStream"),
    probing: Some(Probing {
        spelling: Spelling {
            prefix: "popmove_probes.",
            switch: None,
            look: |table, _, site| {
                Some(format!(
                    "popmove_probes.look({site}, () => {})",
                    table.name.text()
                ))
            },
        },
        equip: |_, method, _| require(asset!("probes/", "popmove_probes.cjs"), method),
    }),
    timing: Some(Timing {
        prefix: "popmove_timing.",
        equip: |_, method, _| require(asset!("timing/", "popmove_timing.cjs"), method),
    }),
    mending: Some(Mending {
        bounds_checks: "",
        prefix: "popmove_fix.",
        first_doubt: super::harmless::javascript::first_doubt,
        loosen: None,
        equip: |method| {
            method.files.push((
                "driver.cjs",
                include_str!("../../assets/repair/popmove_fix.cjs"),
            ));
            method.run = method.run.replace("{source}", "driver.cjs");
        },
    }),
    crashes: Crashes {
        stack_overflow: &["Maximum call stack"],
        names_any_overflow: true,
        out_of_memory: &["out of memory"],
        ..USUAL.crashes
    },
    ..USUAL
};

/// As on an online judge.
const STACK_BYTES: u64 = 64 << 20;

fn methods(source: &Source) -> Vec<Method> {
    // Node.js dies without a word if it is told of more stack than it has. Windows gives it a fixed one.
    let stack = match STACK_BYTES.min(Stack::for_threads() / 8 * 7) >> 10 {
        0 => String::new(),
        kilobytes => format!("--stack-size={kilobytes}"),
    };
    // Its own limit on the heap would follow the machine's memory.
    let run = format!("{{0}} {stack} --max-old-space-size=2048 ../{{source}}");
    let mut names = ["main.cjs", "main.mjs"];
    if source.nodes().any(needs_a_module) {
        names.reverse();
    }
    names
        .map(|name| Method::new(name, "{0} --check {source}", &run))
        .into()
}

fn require(ours: (&'static str, &'static str), method: &mut Method) {
    method.files.push(ours);
    let first = format!("--require ../{} ../{{source}}", ours.0);
    method.run = method.run.replace("../{source}", &first);
}

fn needs_a_module(node: Node) -> bool {
    node.is("import_statement export_statement")
        || (node.is("await_expression") && node.function().is_none())
}

fn pretend_linux(source: &Source) -> Edits {
    let mut edits = Edits::default();
    for node in source.nodes() {
        let is_property = node
            .as_member()
            .is_some_and(|(object, name)| (object.text(), name.text()) == ("process", "platform"));
        let is_call = node.as_call().is_some_and(|call| {
            call.name == "platform" && matches!(call.owner, Some("os" | "require"))
        });
        if is_property || is_call {
            edits.replace(node.span(), "'linux'");
        }
    }
    edits
}
