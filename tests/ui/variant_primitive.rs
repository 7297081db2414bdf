//~ num_enum reserves the variant name `Primitive`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Primitive = 1 => RADIO_PRIMITIVE: Other,
    }
}
