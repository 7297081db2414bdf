//! Finds the histories in a dump of RAM.

mod memory;
mod search;
mod text;

use encoding_rs::Encoding;

use crate::{elf, error::DumpError};
use memory::Region;
pub use search::{FoundHistory, Position};

/// Finds every history in a dump of a little-endian device, wherever it lies and whatever its `N`.
///
/// The dump may be raw bytes, a core file, Intel HEX, S-records, or the numbers that a debugger,
/// `xxd`, `hexdump` or `od` prints. Prompts, timestamps and other lines are skipped. Each entry has a
/// checksum, so one that is found is right, even if the header or other lines are missing.
///
/// ```
/// let dump = "20000000: fa170004 48a70000 5e6f0002 00000200 00000000 21e70003 7aed0001 00000100
///             20000020: ffffffe4 99ec585b 004db5e8";
/// let [history] = &retcode_decoder::find_histories(dump.as_bytes())?[..] else { panic!() };
/// assert_eq!(history.entries[0].fault().code(), -28);
/// assert_eq!((history.capacity, history.missing_bytes), (4, 84));
/// # Ok::<_, retcode_decoder::DumpError>(())
/// ```
///
/// # Errors
///
/// There is no history in it.
pub fn find_histories(dump: &[u8]) -> Result<Vec<FoundHistory>, DumpError> {
    let mut best = search::histories(&[Region::new(0, dump.into())], Position::Offset);
    if !best.is_empty() {
        return Ok(best);
    }
    if elf::is_program(dump) {
        return Err(DumpError::Program);
    }
    let text = match Encoding::for_bom(dump) {
        Some((encoding, _)) => encoding.decode(dump).0,
        // Memory has zero bytes, which text does not. A log from a serial port may have a few.
        None if dump.is_empty() || memchr::memchr_iter(0, dump).count() > dump.len() / 8 => {
            return Err(DumpError::NotInMemory(dump.len()));
        }
        None => String::from_utf8_lossy(dump),
    };

    // The tools do not say how they write addresses and words. The checksums tell which way is right.
    let merit = |histories: &[FoundHistory]| {
        let sum = |of: fn(&FoundHistory) -> usize| histories.iter().map(of).sum::<usize>();
        let doubts = sum(|history| history.missing_bytes + history.unreadable_rooms);
        let entries = sum(|history| history.entries.len());
        // Addresses that put whole entries together are right, and they show what is missing.
        let addressed = sum(|history| matches!(history.position, Position::Address(_)).into());
        (
            !histories.is_empty(),
            entries,
            addressed.min(entries),
            std::cmp::Reverse(doubts),
        )
    };
    let mut len = 0;
    for style in text::STYLES {
        let regions = text::regions(&text, style);
        len = len.max(regions.iter().map(|region| region.bytes.len()).sum());
        let found = search::histories(&regions, style.position());
        if merit(&found) > merit(&best) {
            best = found;
        }
    }
    match (best.is_empty(), len) {
        (false, _) => Ok(best),
        _ if text.contains('\u{fffd}') => Err(DumpError::NotInMemory(dump.len())),
        (_, 0) => Err(DumpError::NoNumbers),
        _ => Err(DumpError::NotInMemory(len)),
    }
}
