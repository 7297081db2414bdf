//! One of two files that make the same call, in two branches.

use retcode::{Fault, catalog::Littlefs, prelude::*};

pub fn fail(call: extern "C" fn() -> i32) -> Result<(), Fault> {
    Littlefs::check(call()).here()
}
