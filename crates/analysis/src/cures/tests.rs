//! The first cure for a few faults, with no recording behind them.

use popmove_syntax::{Node, Source};

use super::Fault;
use crate::causes::{Cause, CauseKind};
use crate::profile::{HotLine, Waste};
use crate::testing::{JAVA, PYTHON};
use crate::{Roles, operators};

const SOLUTION: &str = "\
days = 0
while True:
    moved = False
    for start in starts:
        seen = []
        if start in seen:
            continue
        union = search(start, seen)
        print(union)
        average = sum(union) // len(union)
        if len(union) > 1:
            moved = True
    if not moved:
        break
    days += 1
print(days)
";

/// What the cures for the fault at `code` make of `text`, the likeliest first.
fn cured(text: &str, code: &str, fault: impl Fn(Node) -> Fault) -> Vec<String> {
    let source = Source::new(text.into(), &PYTHON);
    let named = |code: &str| source.nodes().find(|it| it.text() == code);
    // L and R are the second and the third name of all.
    let mut names = source
        .nodes()
        .filter(|it| it.is("identifier") && text.starts_with("n, "))
        .skip(1);
    let roles = Roles {
        low: names.next(),
        high: names.next(),
        ..Roles::default()
    };
    let (node, blind) = (
        named(code).expect(code),
        operators::candidates(&source, &roles),
    );
    let cures = super::of(&[fault(node)], &source, &roles, &blind);
    cures.iter().map(|it| it.change.apply(&source)).collect()
}

fn hot(waste: Waste) -> impl Fn(Node) -> Fault {
    move |node| {
        Fault::HotLine(HotLine {
            waste: Some(waste),
            line: node.line(),
            span: node.span(),
            other_line: None,
            each: None,
            side: 20,
            days: 2,
            is_whole: true,
            times: 1_200,
            rounds: None,
            share: None,
        })
    }
}

#[test]
fn marks_that_each_search_erases_move_to_the_start_of_the_day() {
    let erased = |node: Node| {
        Fault::Cause(Cause {
            code: "seen".into(),
            ..CauseKind::MarksErased.at(node)
        })
    };
    let right = SOLUTION
        .replace("        seen = []\n", "")
        .replace("True:\n", "True:\n    seen = []\n");
    assert_eq!(cured(SOLUTION, "seen = []", erased)[0], right);
}

#[test]
fn a_flag_that_a_lone_country_clears_is_turned_round() {
    let right = SOLUTION.replace(
        "union = search(start, seen)",
        "union = []\n        union.append(start)",
    );
    let wrong = right.replace("    moved = False\n", "").replace(
        "> 1:\n            moved = True",
        "== 1:\n            moved = False",
    );
    let stops = |node: Node| Fault::Cause(CauseKind::LoneCountryStops.at(node));
    let all = cured(&wrong, "moved = False", stops);
    assert!(all[..3].contains(&right), "{}", all[0]);
}

#[test]
fn a_flag_that_any_lone_country_raises_asks_all_of_them() {
    let wrong =
        "done = False\nwhile not done:\n    for start in starts:\n        done |= is_lone(start)\n";
    let right = wrong
        .replace("|=", "&=")
        .replace("done:\n", "done:\n    done = True\n");
    let stops = |node: Node| Fault::Cause(CauseKind::LoneCountryStops.at(node));
    assert_eq!(cured(wrong, "done |= is_lone(start)", stops)[0], right);
}

#[test]
fn a_wrong_average_is_cured_at_its_own_line_alone() {
    let wrong = SOLUTION.replace("//", "/") + "half = days / 2\n";
    let average = |node: Node| Fault::Cause(CauseKind::WrongAverage.at(node));
    let all = cured(&wrong, "sum(union) / len(union)", average);
    assert_eq!(all[0], format!("{SOLUTION}half = days / 2\n"));
    assert!(all.iter().all(|it| it.contains("half = days / 2\n")));
}

#[test]
fn a_reader_that_is_called_too_soon_loses_its_brackets() {
    let called = |node: Node| Fault::Cause(CauseKind::NotAFunction.at(node));
    let wrong = "input = sys.stdin.readline()\nn = input()\n";
    assert_eq!(
        cured(wrong, "sys.stdin.readline()", called)[0],
        "input = sys.stdin.readline\nn = input()\n"
    );
}

#[test]
fn a_hot_line_gets_only_the_cures_of_its_waste() {
    assert_eq!(
        cured(SOLUTION, "print(union)", hot(Waste::Prints)),
        [SOLUTION.replace("        print(union)\n", "")]
    );
    let lookup = "if start in seen:\n            continue";
    assert_eq!(
        cured(SOLUTION, lookup, hot(Waste::Lookup))[0],
        SOLUTION.replace("seen = []", "seen = set()")
    );
}

#[test]
fn a_linked_list_that_is_read_by_index_becomes_an_array_list() {
    let text = "class A { LinkedList<B> all = new LinkedList<>(); void f() { b = all.get(1); } }";
    for (import, class) in [
        ("import java.util.*;", "ArrayList"),
        ("", "java.util.ArrayList"),
    ] {
        let source = Source::new(format!("{import}{text}"), &JAVA);
        let read = source.nodes().find(|it| it.text() == "b = all.get(1);");
        let fault = hot(Waste::LinkedList)(read.unwrap());
        let cures = super::of(&[fault], &source, &Roles::default(), &[]);
        assert_eq!(
            cures[0].change.apply(&source),
            source.text().replace("LinkedList", class)
        );
    }
}

#[test]
fn the_count_is_printed_in_place_of_a_flag() {
    let other = |node: Node| Fault::Cause(CauseKind::PrintsOther.at(node));
    let [wrong, right] = ["moved", "days"].map(|it| format!("print(f\"{{{it}}}\")"));
    let all = cured(&SOLUTION.replace("print(days)", &wrong), &wrong, other);
    assert!(all[..3].contains(&SOLUTION.replace("print(days)", &right)));
}

#[test]
fn a_total_and_a_size_that_are_passed_the_wrong_way_round_are_mended_at_the_call() {
    let right = "def share(total, size):\n    return total // size\nshare(total[k], size[k])\n";
    let wrong = right.replace("total[k], size[k]", "size[k], total[k]");
    let divides = |node: Node| Fault::Cause(CauseKind::WrongDividend.at(node));
    assert_eq!(cured(&wrong, "total // size", divides)[0], right);
    let wrong = right.replace("total // size", "size // total");
    assert_eq!(cured(&wrong, "size // total", divides)[0], right);
}

#[test]
fn a_test_that_drops_an_average_of_0_goes_and_is_not_made_always_true() {
    let wrong = "total = f()\nif total > 0:\n    g(total)\n";
    for kind in [CauseKind::Dropped, CauseKind::NotWritten] {
        let all = cured(wrong, "total > 0", |node| Fault::Cause(kind.at(node)));
        let place = |code| all.iter().position(|it| it.contains(code)).unwrap();
        assert!(place("f()\ng(total)") < place("total >= 0").min(place("total > -1")));
    }
}

#[test]
fn a_band_is_mended_where_the_slip_is() {
    let right = "n, low, high = read()\nif seen or gap < low or high < gap:\n    f()\n";
    let let_in = |node: Node| Fault::Cause(CauseKind::LetIn.at(node));
    for (old, slip, at) in [
        ("low or", "low and", "gap < low"),
        ("low, high", "high, low", "gap < low"),
        (
            "gap < low or high < gap",
            "gap < high or low < gap",
            "gap < high",
        ),
    ] {
        let all = cured(&right.replace(old, slip), at, let_in);
        assert!(all[..2].contains(&right.into()), "{all:#?}");
    }
}

#[test]
fn a_loop_that_clears_too_few_marks_is_mended_and_not_backed_up_by_another() {
    let right = "v, n = f()\nfor i in range(n):\n    for j in range(n):\n        v[i][j] = 0\n";
    let wrong = right.replace("j in range(n)", "j in range(n - 1)");
    let partly = |node: Node| Fault::Cause(CauseKind::MarksPartlyCleared.at(node));
    let all = cured(&wrong, "v[i][j] = 0", partly);
    let place = all.iter().position(|it| it == right).unwrap();
    assert!(all[..place].iter().all(|it| !it.contains("for line in v")));
}

#[test]
fn a_print_is_told_of_with_the_test_that_goes_with_it() {
    let text = "for a in b:\n  if a: print(a)\n  f(a)\n";
    let source = Source::new(text.into(), &PYTHON);
    let print = source.nodes().find(|it| it.text() == "print(a)").unwrap();
    let faults = [hot(Waste::Prints)(print)];
    let cures = super::of(&faults, &source, &Roles::default(), &[]);
    assert_eq!(cures[0].change.old, "if a: print(a)");
}
