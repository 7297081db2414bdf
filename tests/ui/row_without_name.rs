//~ no rules expected `,`
//~ while trying to match `=>`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = 1,
    }
}
