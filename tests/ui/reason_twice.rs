//~ is not an error, or a report without a reason

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send() {
    let once = Radio::check(1).reason::<8>(format_args!("one"));
    let _ = once.reason::<8>(format_args!("two"));
}
