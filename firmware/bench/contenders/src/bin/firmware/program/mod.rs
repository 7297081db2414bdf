//! A whole program: 60 calls into three libraries, whose errors pass up by `?` to one log line.
//!
//! Each contender gives it an `Error` type, and a macro `call!` that makes and checks one call.

#[cfg(work = "program")]
mod calls;
mod hand_written;
#[cfg(work = "stack")]
pub mod nested;
mod with_retcode;

#[cfg(contender = "hand_enum")]
use hand_written::{Error, named as call};
#[cfg(contender = "hand_calls")]
use hand_written::{Located as Error, located as call};
#[cfg(contender = "report")]
use with_retcode::{AnyReport as Error, during as call};
#[cfg(contender = "own_enum")]
use with_retcode::{OwnError as Error, plain as call};
#[cfg(contender = "raw")]
use {core::num::NonZeroI32 as Error, hand_written::raw as call};
#[cfg(contender = "any_error")]
use {retcode::AnyError as Error, with_retcode::plain as call};
#[cfg(contender = "here")]
use {retcode::Fault as Error, with_retcode::here as call};
#[cfg(contender = "fault")]
use {retcode::Fault as Error, with_retcode::plain as call};

#[cfg(work = "program")]
pub fn main() {
    if let Err(error) = calls::run() {
        log(error);
    }
}

#[inline(always)]
fn log(error: Error) {
    #[cfg(contender = "raw")]
    defmt::error!("{=i32}", error.get());
    #[cfg(not(contender = "raw"))]
    defmt::error!("{}", error);
}
