//~ the variant `BUSY` is spelled like a vendor's name and would hide its constant

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        BUSY = 1 => BUSY: Busy,
    }
}
