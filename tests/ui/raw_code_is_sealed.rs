//~ Code` is not satisfied

#[derive(Clone, Copy)]
pub struct Code(pub i32);

impl retcode::RawCode for Code {}
