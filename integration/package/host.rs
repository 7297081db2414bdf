//! A new host program, which .ci/steps/package runs outside the checkout.

use retcode::catalog::OpenCl;
use retcode_std::prelude::*;

fn main() {
    let result = OpenCl::check(-5).during("clFinish");
    println!("{}", result.with_reason(|| "on purpose").unwrap_err());
}
