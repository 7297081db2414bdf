//! The `retcode` command.

fn main() {}
