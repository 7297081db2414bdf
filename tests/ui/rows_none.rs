//~ a domain needs at least one row

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
    }
}
