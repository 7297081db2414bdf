//! Fails each call to the flash in turn while a file is appended to, and looks at what is left.
//!
//! littlefs acts on some of the codes that a callback returns. It takes `LFS_ERR_NOENT` from a read
//! to mean that the file is not there, and then creates an empty one over it. So no error of
//! another domain may be translated to such a code.

use core::ffi::CStr;

use embedded_io::{Read, Write};
use retcode::{AnyError, Error, catalog::Littlefs, prelude::*};
use semihosting::println;
use storage::Mode;

use crate::failing_disk::{FailingDisk, Operation, Storage};

/// Declares the domain `Hal`, with one row for each of these kinds.
macro_rules! hal_with_kinds {
    ($($code:literal $name:ident $kind:ident)*) => {
        retcode::domain! {
            name: "hal",
            success: 0,
            enum Hal { $($kind = $code => $name: $kind,)* }
        }
    };
}

hal_with_kinds! {
    1 WARNING Warning
    2 PENDING Pending
    3 INVALID_ARGUMENT InvalidArgument
    4 BUFFER_TOO_SMALL BufferTooSmall
    5 INVALID_STATE InvalidState
    6 NOT_FOUND NotFound
    7 ALREADY_EXISTS AlreadyExists
    8 PERMISSION_DENIED PermissionDenied
    9 OUT_OF_MEMORY OutOfMemory
    10 EXHAUSTED Exhausted
    11 UNSUPPORTED Unsupported
    12 BUSY Busy
    13 TIMED_OUT TimedOut
    14 INTERRUPTED Interrupted
    15 CANCELLED Cancelled
    16 NO_DEVICE NoDevice
    17 DISCONNECTED Disconnected
    18 IO Io
    19 CORRUPT Corrupt
    20 COMPILE Compile
    21 INTERNAL Internal
    22 FATAL Fatal
    23 OTHER Other
}

const UNLISTED: Error<Hal> = Error::new(-1).unwrap();

const PATH: &CStr = c"/log";
/// This is too long for littlefs to keep inside the directory, so an append must erase a block.
const OLD: [u8; 100] = [b'o'; 100];
const NEW: [u8; 10] = [b'n'; 10];

/// Prints one line for each error and operation: `error|operation|positions|hidden|lost`.
pub fn run(disk: &FailingDisk) {
    let listed = Hal::table().rows().filter_map(|row| Error::new(row.code()));
    // The driver translates a HAL's errors, and hands littlefs's own to it unchanged.
    let translated = listed.chain([UNLISTED]).map(AnyError::from);
    let raw = [Littlefs::LFS_ERR_NOENT, Littlefs::LFS_ERR_CORRUPT].map(AnyError::from);

    for error in translated.chain(raw) {
        for operation in [Operation::Read, Operation::Program, Operation::Erase] {
            let (mut positions, mut hidden, mut lost) = (0, 0, 0);
            while let Some(harm) = append_with_failure(disk, operation, positions, error) {
                positions += 1;
                hidden += u32::from(harm.failure_hidden);
                lost += u32::from(harm.data_lost);
            }
            println!("{error}|{operation:?}|{positions}|{hidden}|{lost}");
        }
    }
}

struct Harm {
    /// The flash failed, and yet every call to littlefs succeeded.
    failure_hidden: bool,
    /// The file lacks its old data, or lacks new data that littlefs said it had written.
    data_lost: bool,
}

/// Returns `None` if the append ends before the operation reaches that position.
fn append_with_failure(
    disk: &FailingDisk,
    operation: Operation,
    position: u32,
    error: AnyError,
) -> Option<Harm> {
    let storage = &mut Storage::new(disk);
    storage.format().unwrap();
    let written = storage.mount(|fs| fs.open(PATH, Mode::Append, |file| file.write_all(&OLD)));
    written.unwrap();

    let appended = storage.mount(|fs| {
        disk.fail(operation, position, error);
        fs.open(PATH, Mode::Append, |file| file.write_all(&NEW))
    });
    if disk.call_off() {
        return None;
    }

    let mut buffer = [0; 2 * OLD.len()];
    let size = storage.mount(|fs| fs.open(PATH, Mode::Existing, |file| file.read(&mut buffer)));
    let is_whole = match buffer[..size.unwrap_or(0)].strip_prefix(&OLD) {
        Some([]) => appended.is_err(),
        Some(rest) => rest == NEW,
        None => false,
    };
    Some(Harm {
        failure_hidden: appended.is_ok(),
        data_lost: !is_whole,
    })
}
