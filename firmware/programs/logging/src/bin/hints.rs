//! Logs a value of each type in every way that could change its text.
//!
//! defmt's decoder passes an outer hint, such as the `x` of `{:x}`, down to each argument that has
//! no hint of its own. `unwrap!` and a derived `Format` pass `?`, which would put quotes around a
//! string.

#![no_std]
#![no_main]

use core::fmt::Display;
use core::hint::black_box;
use core::sync::atomic::{AtomicUsize, Ordering};

use defmt::{Display2Format, Format};
use logging::{Flags, Marked, Single, Stack, Sum};
use retcode::catalog::{Littlefs, Stm32Hal};
use retcode::{AnyError, Domain, Error, Fault, Reason, Report, ResultExt};

retcode::subset! { enum WriteError: Littlefs { Io, Nospc } }

const SAMPLES: &[fn()] = &[
    || log(Littlefs::status(-28)),
    || log(Littlefs::status(17)),
    || log(error::<Littlefs>(-28)),
    || log(error::<Littlefs>(-1234)),
    || log(error::<Stm32Hal>(3)),
    || log(error::<Single>(-0x3e00)),
    || log(error::<Marked>(1)),
    || log(any_error::<Littlefs>(-28)),
    || log(any_error::<Littlefs>(-1234)),
    || log(any_error::<Stm32Hal>(3)),
    || log(any_error::<Single>(-0x3e00)),
    || log(error::<Stack>(-28)),
    || log(error::<Sum>(-0x21e0)),
    || log(error::<Flags>(0x15)),
    || log(any_error::<Stack>(-28)),
    || log(any_error::<Sum>(-0x21e0)),
    || log(any_error::<Flags>(0x15)),
    || log(fault([0xe4, 0xff, 0xff, 0xff, 1, 2, 3, 0xa, 0, 0, 77, 0])),
    || log(fault([17, 0, 0, 0, 1, 0, 0, 0xa, 0xb, 0xc, 0xff, 0xff])),
    || log(report()),
    || log(report().map(AnyError::from)),
    || log(report().reason()),
    || log(Err::<(), _>(WriteError::Nospc).during("sync").unwrap_err()),
];

fn error<D: Domain>(code: i32) -> Error<D> {
    D::check(black_box(code)).unwrap_err()
}

fn any_error<D: Domain>(code: i32) -> AnyError {
    error::<D>(code).into()
}

fn fault(bytes: [u8; 12]) -> Fault {
    Fault::from_bytes(black_box(bytes)).unwrap()
}

/// A report with every part: a call, a location, and a reason that was cut.
fn report() -> Report<Error<Littlefs>, Reason<8>> {
    let result = Littlefs::check(-28).during("write");
    result.reason(format_args!("block {}", 1234)).unwrap_err()
}

#[derive(Format)]
struct Holder<T> {
    field: T,
}

/// The host knows the order of these messages.
fn log(value: impl Format + Display) {
    defmt::println!("{}", Display2Format(&value));
    defmt::println!("{0}|{0:?}|{0:x}|{0:#x}|{0:b}|{0:08}|{0:a}", value);
    defmt::println!("{0}|{0:#x}", Holder { field: &value });
    defmt::unwrap!(Err::<(), _>(value));
}

#[board::entry]
fn main() -> ! {
    log_next_sample()
}

/// Each sample ends in a failed `unwrap!`, which comes here for the next one.
#[defmt::panic_handler]
fn after_unwrap() -> ! {
    log_next_sample()
}

fn log_next_sample() -> ! {
    static LOGGED: AtomicUsize = AtomicUsize::new(0);
    let index = LOGGED.load(Ordering::Relaxed);
    LOGGED.store(index + 1, Ordering::Relaxed);
    if let Some(sample) = SAMPLES.get(index) {
        sample();
    }
    semihosting::process::exit(0)
}
