//! The link to the host. Here it is the file `uplink.bin`, and on a device it would be a radio or a
//! serial port. The crate `receiver` is its other end.

use retcode::HistoryEntry;
use semihosting::fs::File;
use semihosting::io::{self, ErrorKind, Write};

/// An entry takes at most 28 bytes in postcard, and the framing adds 2.
const FRAME: usize = 30;

pub fn open() -> io::Result<File> {
    File::create(c"uplink.bin")
}

/// Sends one entry with postcard, in a frame that ends with a zero byte.
pub fn send(link: &mut File, entry: HistoryEntry) -> io::Result<()> {
    let mut buffer = [0; FRAME];
    let frame = postcard::to_slice_cobs(&entry, &mut buffer).map_err(|_| ErrorKind::InvalidData)?;
    link.write_all(frame)
}
