//! Larger sizes for one array or for all tables, a larger constant for them to be made of, or all of one to be cleared.

use popmove_syntax::{Edits, Node};

use super::{Changes, Kind, Survey};

/// Room for every country with a wall round it, for a list of all countries, and for much more.
const ROOM: [i64; 3] = [52, 2_600, 100_000];

pub fn propose(survey: &Survey, out: &mut Changes) {
    for call in survey.nodes.iter().filter(|it| it.calls("memset")) {
        if let [table, _, bytes] = call.arguments()[..] {
            out.put(0, bytes, format!("sizeof({})", table.text())).kind = Kind::Operand;
        }
    }
    let is_a_size = |it: &Node| it.is_array_size();
    let sizes: Vec<Node> = survey.nodes.iter().copied().filter(is_a_size).collect();
    let literals: Vec<Node> = sizes
        .iter()
        .copied()
        .filter(|it| it.as_integer() > Some(4))
        .collect();
    let arrays = literals.chunk_by(|one, next| next.span().start <= one.span().end + 2);
    let tables = arrays
        .clone()
        .filter(|sizes| sizes.len() > 1)
        .flatten()
        .copied()
        .collect();
    let is_used = |name: Node| sizes.iter().any(|size| size.mentions(name.text()));
    let constants = survey
        .nodes
        .iter()
        .filter(|it| it.field("name declarator").is_some_and(is_used));
    let constants = constants
        .filter_map(|it| it.field("value"))
        .map(|value| vec![value]);
    for group in constants.chain(arrays.map(Vec::from)).chain([tables]) {
        let Some(least) = group.iter().filter_map(|size| size.as_integer()).min() else {
            continue;
        };
        let rooms = ROOM
            .into_iter()
            .filter(|&room| least < room && (room == ROOM[0] || group.len() == 1));
        for (room, extra) in rooms.zip(0..) {
            let small = group.iter().filter(|size| size.as_integer() < Some(room));
            let larger =
                small.map(|&it| (it, it.text().replace(it.text().trim(), &room.to_string())));
            out.add(extra, Edits::from_iter(larger))
                .tell(least.to_string(), room.to_string());
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &C,
        "void main() { memset(v, 0, 81); }",
        "0, sizeof(v))",
    );
    super::assert_proposes(propose, &CPP, "int v[9][9];", "v[52][52]");
    super::assert_proposes(
        propose,
        &C,
        "#define MAX 50\nint v[MAX];",
        "#define MAX 2600",
    );
}
