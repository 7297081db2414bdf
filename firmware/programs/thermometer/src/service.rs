//! The service between the drivers and the application: it writes each reading to a file.

use embassy_futures::yield_now;
use embedded_io::Write;
use retcode::{Fault, catalog::Littlefs, prelude::*};
use sensor::Sensor;
use storage::{Mode, RamDisk, Storage};

use crate::bus::Bus;
use crate::faults::{App, FAULTS};

/// Returns only after an error that the service cannot work around.
pub async fn log_readings(disk: &RamDisk) -> Result<(), Fault> {
    let (mut sensor, mut storage) = (Sensor::new(Bus::default()), Storage::new(disk));
    match storage.mount(|_| Ok(())) {
        // A new disk has no file system yet. That is expected, so it is not recorded.
        Err(report) if report.error() == Littlefs::LFS_ERR_CORRUPT => storage.format()?,
        mounted => mounted?,
    }
    loop {
        if let Ok(celsius) = FAULTS.record(measure(&mut sensor)) {
            let append = |file: &mut storage::File<'_>| file.write_all(&celsius.to_le_bytes());
            storage.mount(|files| files.open(c"/readings", Mode::Append, append))?;
        }
        yield_now().await;
    }
}

fn measure(sensor: &mut Sensor<Bus>) -> Result<i8, Fault> {
    match sensor.measure()? {
        celsius @ -40..=85 => Ok(celsius),
        _ => Err(App::APP_IMPLAUSIBLE).here(),
    }
}
