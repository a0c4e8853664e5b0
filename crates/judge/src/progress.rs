//! How far the judging has come.

#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    Testing { inputs: usize },
    Fuzzing,
    Investigating,
    WorstCase { inputs: usize },
}

/// Is told how the judging goes.
pub trait Progress: Sync {
    fn begin(&self, stage: Stage);
    /// One more input has been run.
    fn tick(&self);
    /// The ordinary inputs are passed, and the slow part is still to come.
    fn right_so_far(&self, inputs: usize);
}
