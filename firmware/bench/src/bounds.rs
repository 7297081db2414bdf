//! The costs that retcode must stay within.

use anyhow::{Result, ensure};

use crate::{print_header, print_row};

/// Each bound, what was measured, and whether that is within it.
#[derive(Default)]
pub struct Bounds(Vec<(String, String, bool)>);

impl Bounds {
    pub fn require(&mut self, bound: &str, measured: String, holds: bool) {
        self.0.push((bound.into(), measured, holds));
    }

    pub fn at_most(&mut self, what: &str, measured: usize, limit: usize) {
        let bound = format!("{what}: at most {limit}");
        self.require(&bound, measured.to_string(), measured <= limit);
    }

    /// Requires that `ours / theirs` is at most `limit`.
    pub fn ratio(&mut self, what: &str, ours: usize, theirs: usize, limit: f64) {
        let ratio = ours as f64 / theirs as f64;
        let bound = format!("{what}: at most {limit:.2}");
        let measured = format!("{ours} / {theirs} = {ratio:.2}");
        self.require(&bound, measured, ratio <= limit);
    }

    /// Prints them all, and fails if one is exceeded.
    pub fn finish(self) -> Result<()> {
        if !self.0.is_empty() {
            print_header(&["Bound", "Measured", ""]);
        }
        for (bound, measured, holds) in &self.0 {
            let verdict = if *holds { "holds" } else { "EXCEEDED" };
            print_row([bound.as_str(), measured, verdict]);
        }
        let all_hold = self.0.iter().all(|(.., holds)| *holds);
        ensure!(all_hold, "a bound is exceeded");
        Ok(())
    }
}
