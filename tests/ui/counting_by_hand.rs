//~ `Radio` is not declared with `success: n..`

include!("shared/radio.rs");

impl retcode::Counting for Radio {}
