//! A node's window, depth and expected outcome.

use crate::engine::value::Value;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    /// Lie on the principal variation.
    Pv,
    /// Reach beta.
    Cut,
    /// Stay below alpha.
    All,
}

impl NodeKind {
    fn first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub kind: NodeKind,
    pub alpha: Value,
    pub beta: Value,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    /// The child searched with this node's whole window.
    pub fn child(self, depth: i32) -> Self {
        Self {
            kind: self.kind.first_child(),
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
        }
    }

    /// The child that only asks whether a move beats alpha.
    pub fn scout(self, kind: NodeKind, depth: i32) -> Self {
        Self {
            kind,
            alpha: -self.alpha - 1,
            ..self.child(depth)
        }
    }
}
