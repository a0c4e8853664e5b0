//! What an expression is made of, and what it may be taken for.

use crate::Node;

const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

impl<'a> Node<'a> {
    pub fn as_truth(self) -> Option<bool> {
        self.is("true false").then(|| self.kind() == "true")
    }

    /// The two sides of an `and` or an `or`, with the operator between them.
    pub fn as_logic(self) -> Option<(Self, &'a str, Self)> {
        let sides = self.bare().as_binary();
        sides.filter(|(_, operator, _)| ["&&", "||", "and", "or"].contains(operator))
    }

    /// The parts of a condition that `and` and `or` join.
    pub fn clauses(self) -> Vec<Self> {
        self.as_logic().map_or(vec![self], |(left, _, right)| {
            [left.clauses(), right.clauses()].concat()
        })
    }

    /// What a `not` turns round.
    pub fn negated(self) -> Option<Self> {
        let is_not = self.kind() == "not_operator"
            || (self.kind() == "unary_expression" && self.text().starts_with('!'));
        is_not.then(|| self.children().pop())?
    }

    pub fn is_comparison(self) -> bool {
        let compares = |(_, operator, _)| COMPARISONS.contains(&operator);
        self.is("comparison_operator") || self.as_binary().is_some_and(compares)
    }

    /// Whether it is a comparison by `<`, `<=`, `>` or `>=`.
    pub fn is_ordering(self) -> bool {
        self.is_comparison()
            && self
                .punctuation()
                .any(|it| it.text().starts_with(['<', '>']))
    }

    /// Whether it is a length in the declaration of an array, or after `new`.
    pub fn is_array_size(self) -> bool {
        self.role() == "size" || self.is_in("dimensions_expr")
    }

    /// Whether it is one test, which is not made of others: a comparison, or a part of a condition.
    pub fn is_clause(self) -> bool {
        let is_compound = |it: Self| it.as_logic().is_some() || it.bare().is_comparison();
        // A compiler knows what a constant, a declaration or a pattern says of the code behind it.
        (self.is_comparison() || self.is_tested())
            && (self.bare() == self && self.as_logic().is_none())
            && !self.negated().is_some_and(is_compound)
            && !(self.kind().ends_with("_statement") || self.is_declaration())
            && (self.names().next().is_some() && !self.mentions("instanceof"))
    }

    /// Whether it is a condition, or one side of an `and` or an `or`.
    fn is_tested(self) -> bool {
        let brackets = self.outward().take_while(|it| it.bare() == self.bare());
        let whole = brackets.last().unwrap_or(self);
        whole.parent().is_some_and(|outer| match outer.kind() {
            "conditional_expression" if outer.field("condition").is_none() => {
                outer.children()[1] == whole
            }
            "if_clause" => true,
            kind if kind.starts_with("switch_") || kind.starts_with("preproc_") => false,
            _ => whole.role() == "condition" || outer.as_logic().is_some(),
        })
    }

    /// The dividend, the operator and the divisor of `a / b` or `a /= b`, unless `a` is a constant.
    pub fn as_division(self) -> Option<(Self, &'a str, Self)> {
        let write = self.as_assignment().filter(|it| it.target.is_pure());
        let of_write = write.and_then(|it| Some((it.target, it.operator, it.value?)));
        let sides = self.as_binary().or(of_write)?;
        let divides = ["/", "//", "/=", "//="].contains(&sides.1);
        (divides && sides.0.names().next().is_some()).then_some(sides)
    }

    /// What `&x` or `*x` is taken of, or else the node itself.
    pub fn pointee(self) -> Self {
        let pointer = self.only("pointer_expression");
        pointer.and_then(|it| it.field("argument")).unwrap_or(self)
    }

    /// Whether working it out once more changes nothing.
    pub fn is_pure(self) -> bool {
        let pure = self.source().dialect().pure;
        self.descendants().all(|it| {
            it.as_assignment().is_none() && it.as_call().is_none_or(|call| pure.has(call.name))
        })
    }

    /// Whether it adds to a variable, as `days += 1` and `days = days + 1` do.
    pub fn accumulates(self) -> bool {
        self.as_assignment().is_some_and(|it| it.accumulates())
    }

    /// Whether it is a call of `name`.
    pub fn calls(self, name: &str) -> bool {
        self.as_call().is_some_and(|call| call.name == name)
    }

    /// The receiver and the method's name.
    pub fn as_method_call(self) -> Option<(Self, &'a str)> {
        let parts = self.field("function").and_then(Self::as_member);
        let (receiver, name) = parts.or(self.field("object").zip(self.field("name")))?;
        Some((receiver, name.text()))
    }

    /// The row and the count of `[row] * count` or `Array(count).fill(row)`, if the row is a list.
    pub fn as_repeated_row(self) -> Option<[Self; 2]> {
        let (rows, count) = match (self.as_binary(), self.as_method_call()) {
            (Some((list, "*", count)), _) => (list.only("list")?.children(), count.bare()),
            (_, Some((array, "fill"))) => (self.arguments(), array.arguments().pop()?),
            _ => return None,
        };
        let [row] = rows.try_into().ok()?;
        let list = row.as_binary().map_or(row, |(left, ..)| left);
        (list.is("list list_comprehension array") || row.mentions("Array")).then_some([row, count])
    }

    /// The arguments of a call.
    pub fn arguments(self) -> Vec<Self> {
        let list = self.field("arguments");
        let list = list.filter(|it| !it.is("generator_expression"));
        list.map(Self::children).unwrap_or_default()
    }

    /// All that stands in one pair of square brackets.
    pub fn subscripts(self) -> Vec<Self> {
        match self.fields("subscript") {
            all if all.len() > 1 => all,
            _ => Vec::from_iter(self.as_subscript().map(|(_, index)| index)),
        }
    }
}
