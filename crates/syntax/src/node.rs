//! A node that knows its source.

use std::iter::successors;

use crate::{Source, Span};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    source: &'a Source,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<'a> Node<'a> {
    pub(crate) fn new(node: tree_sitter::Node<'a>, source: &'a Source) -> Self {
        Self { node, source }
    }

    pub fn source(self) -> &'a Source {
        self.source
    }

    /// What the grammar calls it.
    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn span(self) -> Span {
        self.node.byte_range()
    }

    pub fn text(self) -> &'a str {
        self.source.text().get(self.span()).unwrap_or_default()
    }

    /// Where it starts, from 1.
    pub fn line(self) -> usize {
        self.source.line(self.span().start)
    }

    pub fn contains(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    /// The child with the first of these roles that it has. Grammars name the same role differently.
    pub fn field(self, roles: &[&str]) -> Option<Self> {
        let child = roles
            .iter()
            .find_map(|role| self.node.child_by_field_name(role))?;
        Some(Self::new(child, self.source))
    }

    /// All the children with this role.
    pub fn fields(self, role: &str) -> Vec<Self> {
        let mut cursor = self.node.walk();
        self.node
            .children_by_field_name(role, &mut cursor)
            .map(|child| Self::new(child, self.source))
            .collect()
    }

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let children = self
            .node
            .named_children(&mut cursor)
            .filter(|child| !child.is_extra() || child.is_error());
        children
            .map(|child| Self::new(child, self.source))
            .collect()
    }

    /// The smallest node in it that holds all of `span`.
    pub fn covering(self, span: &Span) -> Option<Self> {
        Some(Self::new(
            self.node
                .named_descendant_for_byte_range(span.start, span.end)?,
            self.source,
        ))
    }

    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.node.parent()?, self.source))
    }

    /// From its parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    /// Itself and all inside it, each before its own children.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut cursor = self.node.walk();
        let all = successors(Some(self.node), move |_| {
            if !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    cursor.goto_parent().then_some(())?;
                }
            }
            Some(cursor.node())
        });
        all.filter(|node| node.is_named())
            .map(move |node| Self::new(node, self.source))
    }

    /// Every plain name in it.
    pub fn names(self) -> impl Iterator<Item = Self> {
        self.descendants()
            .filter(|node| node.kind() == "identifier")
    }

    pub fn mentions(self, name: &str) -> bool {
        self.source
            .tokens_in(&self.span())
            .any(|token| token.text == name)
    }

    /// What is inside its parentheses, if it has any round it.
    pub fn bare(self) -> Self {
        match self.children()[..] {
            [inner]
                if self.is(&[
                    "parenthesized_expression",
                    "condition_clause",
                    "subscript_argument_list",
                ]) =>
            {
                inner.bare()
            }
            _ => self,
        }
    }
}
