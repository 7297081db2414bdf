//! A thermometer that writes its readings to a file, and keeps the evidence of every crash.
//!
//! Under QEMU its sensor misbehaves and its disk fills up. It then crashes in a new way at each
//! start, falls into a boot loop, and at last sends its history to the host.

#![no_std]
#![no_main]

mod bugs;
mod bus;
mod crash;
mod faults;
mod service;
mod uplink;

use defmt_semihosting as _;
use embassy_executor::Spawner;
use retcode::prelude::*;
use storage::RamDisk;

use faults::FAULTS;

#[embassy_executor::main(entry = "board::entry")]
async fn main(_spawner: Spawner) {
    let start = FAULTS.boot(retcode::build_id!());
    crash::prepare();

    if start == 1 || cfg!(feature = "update") {
        // The service's fault tells the driver's line, and `relocate` adds this one.
        let stopped = FAULTS.record(service::log_readings(&RamDisk::blank()).await);
        let _ = FAULTS.record(stopped.relocate());
    }
    bugs::strike(start);

    // An entry is forgotten only once it has been sent.
    let mut link = uplink::open();
    for entry in FAULTS.entries() {
        defmt::println!("{}", entry);
        if link
            .as_mut()
            .is_ok_and(|link| uplink::send(link, entry).is_ok())
        {
            FAULTS.forget(entry);
        }
    }
    semihosting::process::exit(0);
}
