//~ a code must be an integer, not `CStatus`
//~ for a variant of a C enum, add `as i32`

#[derive(Clone, Copy)]
enum CStatus {
    Busy = 1,
}

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = CStatus::Busy => RADIO_BUSY: Busy,
    }
}
