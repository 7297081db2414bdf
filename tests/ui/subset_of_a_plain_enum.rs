//~ the trait bound `Plain: Domain` is not satisfied

pub enum Plain {
    Busy = 1,
}

retcode::subset! { pub enum SendError: Plain { Busy } }
