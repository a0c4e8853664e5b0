//! A text with its tree, its tokens and its lines.

use std::ops::{ControlFlow, Range};

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::Node;
use crate::lexer::{self, Masks};

/// The parser reports its progress every hundred steps. No real solution needs this many reports.
const MOST_PROGRESS: usize = 20_000;
/// A deeper tree is made by a machine, and walking up it from every node would take too long.
const DEEPEST: usize = 400;

/// A stretch of the source, in bytes.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

/// A word, or one other character, that is neither in a comment nor in a string.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(lexer::is_word)
    }
}

pub struct Source {
    text: String,
    grammar: Option<Grammar>,
    tree: Option<Tree>,
    masks: Masks,
    tokens: Vec<Span>,
    line_starts: Vec<usize>,
}

impl Source {
    /// Without a grammar, comments are taken to be written as in C. Lines must end in LF.
    pub fn new(text: String, grammar: Option<Grammar>) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut source = Self {
            tree: grammar.and_then(|grammar| parse(&text, grammar)),
            line_starts: [0].into_iter().chain(line_ends).collect(),
            masks: Masks::default(),
            tokens: Vec::new(),
            grammar,
            text,
        };
        source.masks = source.find_masks();
        source.tokens = source.masks.tokens(&source.text);
        source
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn grammar(&self) -> Option<Grammar> {
        self.grammar
    }

    /// Whether the grammar understood all of it. If not, the tree has gaps, or there is none.
    pub fn is_parsed(&self) -> bool {
        self.tree
            .as_ref()
            .is_some_and(|tree| !tree.root_node().has_error())
    }

    pub fn root(&self) -> Option<Node<'_>> {
        Some(Node::new(self.tree.as_ref()?.root_node(), self))
    }

    /// Every node, each before those inside it.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().into_iter().flat_map(Node::descendants)
    }

    /// The line of a byte, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = Token<'_>> + Clone {
        self.tokens_in(&(0..self.text.len()))
    }

    pub fn tokens_in(
        &self,
        span: &Span,
    ) -> impl DoubleEndedIterator<Item = Token<'_>> + Clone + use<'_> {
        within(&self.tokens, span).iter().map(|span| Token {
            start: span.start,
            text: &self.text[span.clone()],
        })
    }

    /// Where the tokens of `phrase`, which spaces part, stand one after another.
    pub fn find<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = Span> + 'a {
        let runs = self.tokens.windows(phrase.split(' ').count());
        runs.filter(move |run| {
            run.iter()
                .map(|span| &self.text[span.clone()])
                .eq(phrase.split(' '))
        })
        .map(|run| run[0].start..run[run.len() - 1].end)
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.find(phrase).next().is_some()
    }

    /// The inside of each string, as it is written, with its place.
    pub fn strings(&self) -> impl Iterator<Item = (Span, &str)> {
        self.strings_in(&(0..self.text.len()))
    }

    pub fn strings_in(&self, span: &Span) -> impl Iterator<Item = (Span, &str)> + use<'_> {
        within(&self.masks.strings, span)
            .iter()
            .map(|span| (span.clone(), &self.text[span.clone()]))
    }

    pub fn comments(&self) -> impl Iterator<Item = (Span, &str)> {
        self.masks
            .comments
            .iter()
            .map(|span| (span.clone(), &self.text[span.clone()]))
    }

    fn find_masks(&self) -> Masks {
        let line_comment = if self.grammar == Some(Grammar::Python) {
            "#"
        } else {
            "//"
        };
        let mut masks = Masks::default();
        if !self.is_parsed() {
            masks.scan(&self.text, 0..self.text.len(), line_comment);
            return masks;
        }
        let mut done = 0;
        for node in self.nodes() {
            let Span { start, end } = node.span();
            match node.kind() {
                _ if start < done => continue,
                "comment" | "line_comment" | "block_comment" | "regex" | "hash_bang_line" => {
                    masks.comments.push(start..end)
                }
                "string" | "string_literal" | "template_string" | "char_literal"
                | "character_literal" | "raw_string_literal" => {
                    // A prefix such as `r` or `u8` stands before the quote.
                    let open = start + node.text().find(['"', '\'', '`']).unwrap_or(0);
                    let quote =
                        lexer::string(&self.text[open..end]).map_or(1, |(quote, _)| quote.len());
                    masks
                        .strings
                        .push(open + quote..(end - quote).max(open + quote));
                }
                // The grammar does not look inside a macro.
                "preproc_arg" => masks.scan(&self.text, start..end, line_comment),
                _ => continue,
            }
            done = end;
        }
        masks
    }
}

/// Those of the sorted `spans` that start in `span`.
fn within<'a>(spans: &'a [Span], span: &Span) -> &'a [Span] {
    let first = |at: usize| spans.partition_point(|other| other.start < at);
    &spans[first(span.start)..first(span.end.max(span.start))]
}

fn parse(text: &str, grammar: Grammar) -> Option<Tree> {
    let language = match grammar {
        Grammar::Python => tree_sitter_python::LANGUAGE,
        Grammar::Java => tree_sitter_java::LANGUAGE,
        Grammar::C => tree_sitter_c::LANGUAGE,
        Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
        Grammar::JavaScript => tree_sitter_javascript::LANGUAGE,
    };
    let (mut parser, mut reports) = (Parser::new(), 0);
    parser.set_language(&language.into()).ok()?;
    let mut progress = |_: &ParseState| {
        reports += 1;
        if reports > MOST_PROGRESS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut read = |at: usize, _| &text.as_bytes()[at.min(text.len())..];
    parser
        .parse_with_options(&mut read, None, Some(options))
        .filter(|tree| !is_too_deep(tree))
}

fn is_too_deep(tree: &Tree) -> bool {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    while depth <= DEEPEST {
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return false;
            }
            depth -= 1;
        }
    }
    true
}

#[test]
fn comments_and_strings_are_never_code() {
    use Grammar::*;
    for (grammar, text, is_parsed) in [
        (Some(Python), "a = rb'b' # b\n\"\"\"b\"\"\"", true),
        (Some(Python), "a = ('b' # b\n'b'", false),
        (
            Some(Cpp),
            "#define a \"b\" // b\n/* b */ auto c = L\"b\";",
            true,
        ),
        (Some(JavaScript), "a(/b'/, `b`, 'b') // b", true),
        (
            Some(Java),
            "class a { char c = 'b'; /** b */ String d = \"b\"; }",
            true,
        ),
        (None, "fn a<'c>() {\n\"b\"; /* b */ \"b\" }", false),
    ] {
        let source = Source::new(text.into(), grammar);
        assert_eq!(source.is_parsed(), is_parsed, "{text}");
        assert!(source.has("a") && !source.has("b"), "{text}");
        assert_eq!(
            source.strings().map(|(_, text)| text).collect::<Vec<_>>(),
            ["b", "b"],
            "{text}"
        );
    }
}

#[test]
fn a_tree_that_is_too_deep_is_done_without() {
    let source = Source::new(
        format!("a = {}1{}", "(".repeat(5_000), ")".repeat(5_000)),
        Some(Grammar::Python),
    );
    assert!(source.root().is_none() && source.has("( 1 )"));
}
