//! A union-find that writes down its merges.
//!
//! Played forwards, the list carries every total to its root; played backwards, it carries every
//! root's average to all of its labels. Neither needs a search or a branch.
//!
//! ```text
//! merges    2 → 1, 1 → 0
//! totals    [5, 7, 9]   forwards    [21, 16, 9]
//! averages  [7, ?, ?]   backwards   [7, 7, 7]
//! ```

/// The tree of `child` was hung below `parent`; both were roots at the time.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub child: u32,
    pub parent: u32,
}

/// Between two uses every label is its own root.
#[derive(Default)]
pub(super) struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    /// Makes sure that the labels below `count` exist.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) {
        if self.parents.len() < count {
            let known = self.parents.len() as u32;
            self.parents.extend(known..count as u32 + 256);
        }
    }

    #[inline(always)]
    pub fn root(&mut self, label: u32) -> u32 {
        let parents = &mut self.parents[..];
        // Two steps nearly always reach the root, and taking them blindly saves a misprediction.
        let mut root = parents[parents[label as usize] as usize];
        while parents[root as usize] != root {
            let grandparent = parents[parents[root as usize] as usize];
            parents[root as usize] = grandparent;
            root = grandparent;
        }
        parents[label as usize] = root;
        root
    }

    #[inline(always)]
    pub fn join(&mut self, one: u32, other: u32, merges: &mut Vec<Merge>) {
        let (one, other) = (self.root(one), self.root(other));
        // The older label tends to have the larger tree.
        let (parent, child) = (one.min(other), one.max(other));
        self.parents[child as usize] = parent;
        merges.push(Merge { child, parent });
        merges.truncate(merges.len() - usize::from(child == parent));
    }

    /// Undoes these merges, which must be all that were made.
    pub fn reset(&mut self, merges: &[Merge]) {
        for merge in merges {
            self.parents[merge.child as usize] = merge.child;
        }
    }
}

/// Adds each label's value to its root's.
pub(super) fn gather<T: Copy + std::ops::AddAssign>(merges: &[Merge], values: &mut [T]) {
    for merge in merges {
        let value = values[merge.child as usize];
        values[merge.parent as usize] += value;
    }
}

/// Copies each root's value to its labels.
pub(super) fn spread<T: Copy>(merges: &[Merge], values: &mut [T]) {
    for merge in merges.iter().rev() {
        values[merge.child as usize] = values[merge.parent as usize];
    }
}
