//! Calls and definitions, from the tree or, where there is no whole one, from the tokens.

use crate::{Node, Source, Span, Token, Words};

/// What stands before a name where it is defined, as far as tokens can tell.
const DEFINERS: Words = Words("def function fun func fn bool boolean void int class struct");
const CALLS: &str =
    "call call_expression new_expression method_invocation object_creation_expression";

/// A call of a function, a method or a constructor.
#[derive(Clone, Debug, PartialEq)]
pub struct Call<'a> {
    /// The last name before the arguments: `open` of `io.open(…)`, `ifstream` of `ifstream in(…)`,
    /// `pair` of `pair<int, int>(…)`.
    pub name: &'a str,
    /// The name before that, if there is one: `io`.
    pub owner: Option<&'a str>,
    pub arguments: Vec<Span>,
}

impl<'a> Node<'a> {
    pub fn as_call(self) -> Option<Call<'a>> {
        let (callee, list) = if self.is(CALLS) {
            let list = self.field("arguments")?;
            (self.span().start..list.span().start, list)
        } else {
            let declarator = self.only("init_declarator function_declarator")?;
            let list = declarator.field("value parameters")?;
            let class = self.parent()?.only("declaration")?.field("type")?;
            (
                class.span(),
                list.kind().ends_with("_list").then_some(list)?,
            )
        };
        let mut depth = 0;
        let is_a_type_argument = |token: &Token| {
            depth += token.text.matches('>').count();
            let is_inside = depth > 0;
            depth = depth.saturating_sub(token.text.matches('<').count());
            is_inside
        };
        let tokens = self.source().tokens_in(&callee).rev();
        let tokens = tokens.skip_while(is_a_type_argument);
        let mut words = tokens.filter(|token| token.is_word() && token.text != "new");
        Some(Call {
            name: words.next()?.text,
            owner: words.next().map(|token| token.text),
            arguments: list.children().into_iter().map(Node::span).collect(),
        })
    }
}

impl Source {
    /// In the order in which they start.
    pub fn calls(&self) -> Vec<Call<'_>> {
        if self.is_parsed() {
            return self.nodes().filter_map(Node::as_call).collect();
        }
        let tokens: Vec<Token> = self.tokens().collect();
        (1..tokens.len())
            .filter_map(|open| call_at(&tokens, open))
            .collect()
    }

    /// Whether the source itself gives `name` a meaning, as a function, a class or a variable.
    pub fn defines(&self, name: &str) -> bool {
        if !self.is_parsed() {
            return DEFINERS.iter().any(|it| self.has(&format!("{it} {name}")));
        }
        self.has_class(name) || self.has_function(name) || self.writes_of(name).next().is_some()
    }

    /// Every value that is assigned to the variable `name`.
    pub fn values_of(&self, name: &str) -> Vec<Span> {
        if self.is_parsed() {
            let writes = self.writes_of(name).filter(|it| it.target.text() == name);
            return writes.filter_map(|it| Some(it.value?.span())).collect();
        }
        let phrases = [format!("{name} ="), format!("{name} : =")];
        let signs = phrases.iter().flat_map(|phrase| self.find(phrase));
        let rest_of_line = |at| at..at + self.text()[at..].lines().next().map_or(0, str::len);
        signs.map(|sign| rest_of_line(sign.end)).collect()
    }
}

/// The call whose arguments begin after token `open`.
fn call_at<'a>(tokens: &[Token<'a>], open: usize) -> Option<Call<'a>> {
    /// Looking further for the closing bracket would make a broken source slow.
    const LONGEST: usize = 500;
    let name = tokens[open - 1];
    (tokens[open].text == "(" && name.is_word()).then_some(())?;
    let before = tokens[..open - 1].iter().rev().take(3);
    let mut before = before.skip_while(|token| ".:".contains(token.text));
    let is_owner = |it: &&Token| it.is_word() && it.start != tokens[open.saturating_sub(2)].start;
    let owner = before.next().filter(is_owner);
    let (mut arguments, mut depth, mut first) = (Vec::new(), 0, open + 1);
    for at in (open + 1..tokens.len()).take(LONGEST) {
        let text = tokens[at].text;
        if depth == 0 && matches!(text, "," | ")") {
            arguments.extend((first < at).then(|| tokens[first].start..tokens[at - 1].span().end));
            first = at + 1;
        }
        depth += i32::from("([{".contains(text)) - i32::from(")]}".contains(text));
        if depth < 0 {
            return Some(Call {
                name: name.text,
                owner: owner.map(|token| token.text),
                arguments,
            });
        }
    }
    None
}

#[test]
fn calls_are_found_with_and_without_a_tree() {
    use crate::dialect::*;
    for (dialect, text) in [
        (&PYTHON, "io.open('a,b', g(1, 2))"),
        (&CPP, "void f() { io::open in(\"a,b\", g(1, 2)); }"),
        (&JAVA, "class A { B b = new io.open(\"a,b\", g(1, 2)); }"),
        (&CPP, "int x = io::open<pair<A, B>>(\"a,b\", g(1, 2));"),
        (&JAVA, "class A { B b = new io.open<C>(\"a,b\", g(1, 2)); }"),
        (&JAVASCRIPT, "} io.open('a,b', g(1, 2))"),
        (&PLAIN, "io::open(\"a,b\", g(1, 2))"),
    ] {
        let source = Source::new(text.into(), dialect);
        let call = &source.calls()[0];
        assert_eq!(
            (call.owner, call.name, call.arguments.len()),
            (Some("io"), "open", 2),
            "{text}"
        );
        assert_eq!(&text[call.arguments[1].clone()], "g(1, 2)");
    }
}
