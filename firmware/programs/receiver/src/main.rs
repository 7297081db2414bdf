//! Reads the thermometer's frames from standard input, and prints one line for each entry.
//!
//! It knows none of the firmware's domains or files, so a server can run it for every build. To
//! put the names in, pipe its output through `retcode decode --elf FIRMWARE`.

use std::io::{self, BufRead};

use retcode::HistoryEntry;

fn main() -> io::Result<()> {
    for frame in io::stdin().lock().split(0) {
        match postcard::from_bytes_cobs::<HistoryEntry>(&mut frame?) {
            Ok(entry) => {
                let (build, start) = (entry.build(), entry.start());
                let (count, fault) = (entry.count(), entry.fault());
                println!("build {build:#x}, start {start}: {count} x {fault}");
            }
            Err(error) => eprintln!("skipping a damaged frame: {error}"),
        }
    }
    Ok(())
}
