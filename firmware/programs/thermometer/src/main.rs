//! A thermometer that writes its readings to a file, and remembers its faults across a reset.
//!
//! Under QEMU the sensor misbehaves a few times, the disk fills up, and the firmware panics and
//! resets. At the next start it sends its history to the host.

#![no_std]
#![no_main]

mod bus;
mod error;
mod uplink;

use embedded_io::Write;
use retcode::{Fault, History, catalog::Littlefs};
use semihosting::{eprintln, process};
use sensor::Sensor;
use storage::{Filesystem, Mode, RamDisk, Storage};

use bus::Bus;
use error::{App, Error};

/// Names this build, so that the host can choose the ELF for an entry. Any number will do, such as
/// a version or the first 32 bits of a commit's hash.
const BUILD: u32 = 0x100;

// SAFETY: the board's `memory.x` puts this section in RAM that the start-up code does not touch, and
// every bit pattern is a valid `History`.
#[unsafe(link_section = ".uninit.faults")]
static FAULTS: History<16> = History::new();

#[board::entry]
fn main() -> ! {
    let start = FAULTS.boot(BUILD);
    eprintln!("start {start}");

    // An entry is forgotten only once it has been sent.
    for entry in FAULTS.entries() {
        if uplink::send(entry).is_ok() {
            FAULTS.forget(entry);
        }
    }
    if start > 1 {
        // A real thermometer would go back to work here.
        process::exit(0);
    }

    let _ = FAULTS.record(run());
    panic!("the thermometer cannot go on");
}

/// Returns only after an error that the thermometer cannot work around.
fn run() -> Result<(), Error> {
    let mut sensor = Sensor::new(Bus::default());
    let disk = RamDisk::blank();
    let mut storage = Storage::new(&disk);

    match storage.mount(|_| Ok(())) {
        // A new disk has no file system yet. That is expected, so it is not recorded.
        Err(report) if report.error() == Littlefs::LFS_ERR_CORRUPT => storage.format()?,
        mounted => mounted?,
    }

    loop {
        // `record` hands the result back, so the payloads are still here to act on.
        match FAULTS.record(measure(&mut sensor)) {
            Ok(celsius) => storage.mount(|files| append(files, celsius))?,
            Err(Error::Bus(error)) => eprintln!("no answer from {:#x}", error.address),
            Err(Error::Implausible { celsius }) => eprintln!("ignoring {celsius} degrees"),
            Err(Error::C(fault)) => eprintln!("skipping a reading: {fault}"),
        }
    }
}

fn measure(sensor: &mut Sensor<Bus>) -> Result<i8, Error> {
    match sensor.measure()? {
        celsius @ -40..=85 => Ok(celsius),
        celsius => Err(Error::Implausible { celsius }),
    }
}

fn append(files: &mut Filesystem<'_>, celsius: i8) -> Result<(), storage::Error> {
    files.open(c"/readings", Mode::Append, |file| {
        file.write_all(&celsius.to_le_bytes())
    })
}

/// Records the file and line of the panic, and starts again.
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    if let Some(location) = info.location() {
        let _ = FAULTS.record::<(), _>(Err(Fault::at(App::APP_PANIC, location)));
    }
    board::reset()
}
