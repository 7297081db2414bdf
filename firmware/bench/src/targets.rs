//! The costs that retcode must stay within.

use anyhow::{Result, ensure};

use crate::{print_header, print_row};

/// Each target, what was measured, and whether that is within it.
#[derive(Default)]
pub struct Targets(Vec<(String, String, bool)>);

impl Targets {
    pub fn require(&mut self, target: &str, measured: String, holds: bool) {
        self.0.push((target.into(), measured, holds));
    }

    /// Requires that `ours / theirs` is at most `limit`.
    pub fn ratio(&mut self, target: &str, ours: f64, theirs: f64, limit: f64) {
        let ratio = ours / theirs;
        let measured = format!("{ours:.0} / {theirs:.0} = {ratio:.2}");
        self.require(
            &format!("{target}: at most {limit:.2}"),
            measured,
            ratio <= limit,
        );
    }

    /// Prints them all, and fails if one is lost.
    pub fn finish(self) -> Result<()> {
        if !self.0.is_empty() {
            print_header(&["Bound", "Measured", ""]);
        }
        for (target, measured, holds) in &self.0 {
            print_row([
                target.as_str(),
                measured,
                if *holds { "holds" } else { "LOST" },
            ]);
        }
        ensure!(self.0.iter().all(|(.., holds)| *holds), "a bound is lost");
        Ok(())
    }
}
