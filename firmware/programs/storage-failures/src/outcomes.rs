//! Takes the driver through each outcome. The expected codes are those of littlefs's own `lfs.h`.

use embedded_io::{Error as _, ErrorKind, Read, Write};
use littlefs2_sys as sys;
use retcode::catalog::{CmsisDriver, Littlefs, Stm32Hal};
use retcode::{Kind, prelude::*};
use semihosting::println;
use storage::{Error, Mode};

use crate::failing_disk::{FailingDisk, Operation, Storage};

/// Prints one line for each outcome. The disk must be blank.
pub fn run(disk: &FailingDisk) {
    let storage = &mut Storage::new(disk);

    blank_disk(storage);
    storage.format().unwrap();
    missing_file(storage);
    existing_directory(storage);
    byte_counts(storage);
    full_disk(storage);
    unlisted_code(storage, disk);
    hal_failure(storage, disk);
    failure_on_close(storage, disk);
}

/// Prints an error, which must have this code.
#[track_caller]
fn expect(result: Result<(), Error>, code: i32) -> Error {
    let report = result.unwrap_err();
    println!("{report}");
    assert_eq!(report.error().code(), code);
    report
}

fn blank_disk(storage: &mut Storage) {
    let report = expect(storage.mount(|_| Ok(())), sys::lfs_error_LFS_ERR_CORRUPT);
    // This is the error on which firmware formats its disk at the first boot.
    assert!(matches!(report.error(), Littlefs::LFS_ERR_CORRUPT));
    assert_eq!(storage.take_flash_error(), None);
}

fn missing_file(storage: &mut Storage) {
    assert!(!storage.mount(|fs| fs.exists(c"/settings")).unwrap());

    let opened = storage.mount(|fs| fs.open(c"/settings", Mode::Existing, |_| Ok(())));
    let report = expect(opened, sys::lfs_error_LFS_ERR_NOENT);
    assert_eq!(report.kind(), ErrorKind::NotFound);

    let removed = storage.mount(|fs| fs.remove(c"/a/path/too/long/for/the/reason"));
    let report = expect(removed, sys::lfs_error_LFS_ERR_NOENT);
    assert!(report.reason().is_cut());
}

fn existing_directory(storage: &mut Storage) {
    let mut create = || storage.mount(|fs| fs.create_dir(c"/logs"));
    create().unwrap();
    let report = expect(create(), sys::lfs_error_LFS_ERR_EXIST);
    assert_eq!(report.kind(), ErrorKind::AlreadyExists);
}

fn byte_counts(storage: &mut Storage) {
    let mut buffer = [0; 32];
    let counts = storage.mount(|fs| {
        let written = fs.open(c"/settings", Mode::Replace, |file| file.write(b"volume=7"))?;
        assert!(fs.exists(c"/settings")?);
        fs.open(c"/settings", Mode::Existing, |file| {
            Ok([written, file.read(&mut buffer)?, file.read(&mut buffer)?])
        })
    });
    let [written, read, at_end] = counts.unwrap();
    println!("wrote {written} bytes, read {read}, then {at_end}");
    assert_eq!(&buffer[..read], b"volume=7");
}

fn full_disk(storage: &mut Storage) {
    let filled = storage.mount(|fs| {
        fs.open(c"/logs/all", Mode::Replace, |file| {
            loop {
                file.write_all(&[0x55; 100])?;
            }
        })
    });
    let report = expect(filled, sys::lfs_error_LFS_ERR_NOSPC);
    assert_eq!(report.error().kind(), Kind::Exhausted);
    storage.mount(|fs| fs.remove(c"/logs/all")).unwrap();
}

fn unlisted_code(storage: &mut Storage, disk: &FailingDisk) {
    disk.fail(Operation::Read, 0, Littlefs::check(-1234).unwrap_err());
    let report = expect(storage.mount(|_| Ok(())), -1234);
    assert_eq!(report.error().kind(), Kind::Unlisted);
    assert_eq!(storage.take_flash_error(), Some(report.error().into()));
}

fn hal_failure(storage: &mut Storage, disk: &FailingDisk) {
    let flushed = storage.mount(|fs| {
        fs.open(c"/settings", Mode::Replace, |file| {
            file.write_all(b"volume=8")?;
            disk.fail(Operation::Program, 0, Stm32Hal::HAL_TIMEOUT);
            file.flush()
        })
    });
    expect(flushed, sys::lfs_error_LFS_ERR_IO);
    println!("  from {}", storage.take_flash_error().unwrap());
}

fn failure_on_close(storage: &mut Storage, disk: &FailingDisk) {
    let closed = storage.mount(|fs| {
        fs.open(c"/settings", Mode::Replace, |file| {
            file.write_all(b"volume=9")?;
            // To CMSIS, -5 is a bad parameter. Untranslated, it would read as `LFS_ERR_IO`.
            disk.fail(Operation::Program, 0, CmsisDriver::check(-5).unwrap_err());
            Ok(())
        })
    });
    expect(closed, sys::lfs_error_LFS_ERR_INVAL);
    println!("  from {}", storage.take_flash_error().unwrap());
}
