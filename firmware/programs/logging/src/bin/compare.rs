//! Logs each value twice, as `type|through defmt|through Display`, for the host to compare.

#![no_std]
#![no_main]

use core::fmt::Display;

use defmt::{Display2Format, Format};
use logging::{Byte, Flags, Gated, Many, Marked, Single, Stack, Sum};
use retcode::catalog::{Littlefs, Stm32Hal};
use retcode::{AnyError, Domain, Report, ResultExt};

retcode::subset! { enum WriteError: Littlefs { Io, Nospc } }

#[board::entry]
fn main() -> ! {
    codes::<Littlefs>(-90..=7);
    codes::<Stm32Hal>(0..=4);
    codes::<Single>([-0x3e00, 0x3e00, 1]);
    codes::<Byte>(-257..0);
    codes::<Many>(-258..0);
    codes::<Gated>(1..=3);
    codes::<Marked>([1, 2, 0x8010_0001_u32.cast_signed()]);
    codes::<Flags>(1..=0x11);
    codes::<Sum>([-0x21e0, -0x21e1, -0xa1e0, -0x61, 0x21e0]);
    codes::<Stack>([17, -28, 0x100, 0x101, 0x204, 0x205]);
    reports();
    semihosting::process::exit(0)
}

fn log(type_name: &str, value: impl Format + Display) {
    defmt::println!("{=str}|{}|{}", type_name, value, Display2Format(&value));
}

/// Logs these codes and the awkward ones, as each type that can hold them.
fn codes<D: Domain>(codes: impl IntoIterator<Item = i32>) {
    for code in codes.into_iter().chain([i32::MIN, -1, 0, i32::MAX]) {
        log("Status", D::status(code));
        if let Err(error) = D::check(code) {
            log("Error", error);
            log("AnyError", AnyError::from(error));
        }
    }
}

fn reports() {
    let full = Littlefs::check(-28);
    let write = full.during("write");
    let subset = Err::<(), _>(WriteError::Nospc).during("subset");

    report(full.map_err(Report::<retcode::Error<Littlefs>>::from));
    report(write);
    report(write.reason::<16>(format_args!("block {}", 7)));
    report(write.reason::<16>(format_args!("")));
    // The cut falls inside the `ö`.
    report(write.reason::<9>(format_args!("/logs/größe")));
    report(write.reason::<0>(format_args!("no room")));
    // Neither defmt nor the decoder may take these for placeholders.
    report(full.reason::<16>(format_args!("{{=u8}} {{}} %d")));
    report(subset);
    report(subset.reason::<4>(format_args!("block {}", 7)));
    report(Littlefs::check(-1234).during("mount"));
    report(Single::check(-0x3e00).during("handshake"));
    report(Marked::check(1).during("legacy"));

    let timeout = Stm32Hal::check(3)
        .during("erase")
        .reason::<16>(format_args!("sector 2"));
    log("Report<AnyError>", timeout.unwrap_err().map(AnyError::from));
    log("Report<AnyError>", subset.unwrap_err().map(AnyError::from));

    let cut = full.reason::<3>(format_args!("sector 2")).unwrap_err();
    log("Reason", cut.reason());
}

fn report(result: Result<(), impl Format + Display>) {
    if let Err(report) = result {
        log("Report", report);
    }
}
