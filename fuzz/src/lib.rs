//! What the fuzz targets share: every domain, each with a plain [`Model`] of the right answers.

pub mod declared;
mod edits;
mod integer;
mod model;

use std::sync::OnceLock;

use retcode::{Counting, Domain, catalog};

use declared::{Ends, Fields, Flags, FromOne, OnlyMax, OnlyOne, Outer, Sums};
pub use edits::{Edit, edited};
pub use integer::Integer;
pub use model::{Listed, Model};

/// A test that any domain must pass.
pub trait Check {
    /// Panics where `D` and its model disagree.
    fn run<D: Domain>(&self, model: &Model);

    /// Follows `run` for a domain whose calls return counts.
    fn run_counting<D: Counting>(&self, _: &Model) {}
}

/// Makes a list of functions, each of which runs a check on one domain.
macro_rules! runs {
    ($($Domain:path $(: $Counting:ident)?),+) => {
        [$(|check: &C| {
            static MODEL: OnceLock<Model> = OnceLock::new();
            let model = MODEL.get_or_init(|| Model::new(<$Domain>::table()));
            check.run::<$Domain>(model);
            runs!(@counting check model $Domain, $($Counting)?);
        }),+]
    };
    (@counting $check:ident $model:ident $Domain:path, Counting) => {
        $check.run_counting::<$Domain>($model)
    };
    (@counting $check:ident $model:ident $Domain:path,) => {};
}

/// Runs `check` on the domain that `choice` picks, from the catalog and the [`declared`] ones.
pub fn on_domain<C: Check>(choice: u8, check: &C) {
    macro_rules! catalog_runs {
        ($($feature:literal $module:ident::{$($Domain:ident $(: $Counting:ident)?),+};)+) => {
            runs!($($(catalog::$Domain $(: $Counting)?),+),+)
        };
    }
    let runs: &[fn(&C)] = &retcode::__catalog!(catalog_runs);
    match runs.get(usize::from(choice)) {
        Some(run) => run(check),
        None => on_shape(choice, check),
    }
}

/// Runs `check` on the [`declared`] domain that `choice` picks. Together they have every shape.
pub fn on_shape<C: Check>(choice: u8, check: &C) {
    let runs: &[fn(&C)] = &runs!(
        Ends, OnlyMax, OnlyOne, FromOne: Counting, Flags, Fields: Counting, Sums: Counting, Outer
    );
    pick(runs, choice)(check);
}

/// The item that `choice` picks.
pub fn pick<T>(items: &[T], choice: u8) -> &T {
    &items[usize::from(choice) % items.len()]
}
