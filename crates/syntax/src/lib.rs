//! A learner's source, parsed once, and edits of it.
//!
//! Comments and strings never count as code here. The [`shapes`] are the same in every grammar, so
//! a query on them is written once for all languages. A source without a usable tree still has its
//! tokens, its strings and its calls.

mod calls;
mod declared;
pub mod dialect;
mod edit;
mod expressions;
pub mod layout;
mod lexer;
mod logical_line;
mod loop_macros;
mod node;
mod scope;
pub mod shapes;
mod source;
mod statements;
mod tree;
mod words;

pub use calls::Call;
pub use edit::{Edited, Edits};
pub use logical_line::LogicalLine;
pub use node::Node;
pub use scope::Binding;
pub use shapes::{Function, Loop};
pub use source::{Source, Token, steps};
pub use words::Words;

/// A stretch of the source, in bytes.
pub type Span = std::ops::Range<usize>;
