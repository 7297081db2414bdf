//~ only `retcode::domain!` can implement `Domain`

pub struct Radio;

impl retcode::Domain for Radio {}
