//! What a list holds at a place, where the place itself was taken.

use popmove_syntax::Node;

use super::{Changes, Sort, Survey, distinct};

pub fn propose<'a>(survey: &Survey<'a>, out: &mut Changes) {
    let is_a_number =
        |it: &Node| it.is("identifier") && survey.sort(it.text()) == Some(Sort::Number);
    let looked_into = |node: &Node<'a>| {
        let (list, _) = node
            .as_subscript()
            .filter(|it| it.1.as_integer().is_none())?;
        let is_spelt_out = |it: Node| it.as_list().is_some_and(|it| it.len() > 1);
        let mut values = survey
            .source
            .writes_of(list.text())
            .filter_map(|it| it.value);
        let is_flat = matches!(survey.sort(list.text())?, Sort::Row | Sort::Collection);
        (is_flat && !values.any(is_spelt_out)).then_some(list.text())
    };
    let lists = distinct(survey.nodes.iter().filter_map(looked_into));
    let labels = survey.marks();
    let is_a_label = |it: &&Node| {
        let place = it.as_place();
        place.indices.len() == 2
            && labels
                .iter()
                .any(|it| it.table == place.name() && it.blank.is_some())
    };
    let cells = distinct(survey.nodes.iter().filter(is_a_label).map(|it| it.text()));
    for &node in &survey.nodes {
        let index = looked_into(&node).and(node.as_subscript()).map(|it| it.1);
        // What is kept for each union is found by the label of the country in hand.
        let key = node.as_method_call().and_then(|_| node.arguments().pop());
        if let Some(key) = key.or(index).filter(is_a_number) {
            for cell in cells.iter().filter(|it| survey.fits(it, node)) {
                out.put(2, key, *cell);
            }
        }
        // A total that is kept for each union has a size that is kept likewise.
        if let Some((total, _, size)) = node.as_division()
            && let Some((_, union)) = total.as_subscript()
        {
            for list in lists.iter().filter(|it| !total.mentions(it)) {
                out.put(0, size, format!("{list}[{}]", union.text()));
            }
        }
        let value = node.as_assignment().and_then(|it| it.value);
        for (extra, place) in [(0, value), (4, index)] {
            let Some(place) = place.filter(is_a_number) else {
                continue;
            };
            for list in lists
                .iter()
                .filter(|it| !node.mentions(it) && survey.fits(it, node))
            {
                out.put(extra, place, format!("{list}[{}]", place.text()));
            }
        }
    }
}

#[test]
fn before_and_after() {
    let labelled = "g, i, j, k = f()\nh(g[i][j], means.get(k))";
    super::assert_proposes(propose, &crate::testing::PYTHON, labelled, "get(g[i][j])");
    let before = "a = f()\nq = g()\nfor k in h():\n  total += k\n  a[k] = q[k] + 1\n  a[k] = 0\n  f(a[k] // k)";
    for after in ["total += a[k]", "a[q[k]] = 0", "a[k] // q[k]"] {
        super::assert_proposes(propose, &crate::testing::PYTHON, before, after);
    }
}
