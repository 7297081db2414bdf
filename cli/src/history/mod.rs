//! The histories in a dump of RAM, as text. The library finds them, since it owns their layout.

mod hex;

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use retcode::__siblings::fault::{FoundHistory, find_histories};

use crate::{fault::Resolver, input::read_whole};

const MAX_MIB: u64 = 1024;

/// The sizes that docs/formats.md gives for a history's header and for each of its entries.
const HEADER_LEN: usize = 16;
const ENTRY_LEN: usize = 28;

/// Reads the file of a dump, or standard input for `-`.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let dump = match path == Path::new("-") {
        true => read_standard_input(),
        false => read_whole(path, MAX_MIB, "a dump"),
    };
    dump.with_context(|| format!("cannot read the dump {}", path.display()))
}

fn read_standard_input() -> Result<Vec<u8>> {
    let (mut dump, limit) = (Vec::new(), MAX_MIB << 20);
    let len = io::stdin().take(limit + 1).read_to_end(&mut dump)?;
    ensure!(
        len as u64 <= limit,
        "it is over {MAX_MIB} MiB, the limit for a dump"
    );
    Ok(dump)
}

/// Every history in `dump`, with an empty line between two, or `None` if there is none.
///
/// The dump is searched as raw bytes first. If they hold no history, it is read as hex text.
pub fn text(dump: &[u8], resolver: &mut Resolver<'_>) -> Option<String> {
    let mut texts = texts_in(dump, None, resolver);
    if texts.is_empty() {
        hex::for_each_region(dump, |region| {
            texts.extend(texts_in(&region.bytes, region.address, resolver));
        });
    }
    (!texts.is_empty()).then(|| texts.join("\n"))
}

/// The histories in `memory`, whose first byte was at `address` in the device, if that is known.
fn texts_in(memory: &[u8], address: Option<u64>, resolver: &mut Resolver<'_>) -> Vec<String> {
    let texts = find_histories(memory).into_iter().map(|history| {
        let offset = history.offset as u64;
        let position = match address {
            Some(address) => format!("address {:#x}", address.wrapping_add(offset)),
            None => format!("offset {offset:#x}"),
        };
        let text = text_of(&history, memory.len(), resolver);
        format!("history at {position}: {text}")
    });
    texts.collect()
}

/// A line about the history itself, and then a line for each entry, oldest first.
fn text_of(history: &FoundHistory, dump_len: usize, resolver: &mut Resolver<'_>) -> String {
    let [start, build] = start_and_build(history.start, history.build);
    let mut text = format!(
        "{} of {} entries in use, {} lost; latest start {start}, build {build}\n",
        history.entries.len(),
        history.capacity,
        history.lost,
    );
    let missing =
        (history.offset + HEADER_LEN + history.capacity * ENTRY_LEN).saturating_sub(dump_len);
    if missing > 0 {
        text +=
            &format!("the dump lacks the last {missing} bytes of it, so entries may be missing\n");
    }

    if !history.entries.is_empty() {
        text += "start  build       count  fault\n";
    }
    for entry in &history.entries {
        let [start, build] = start_and_build(entry.start(), entry.build());
        let fault = resolver.text(entry.fault());
        let fault = fault.unwrap_or_else(|| entry.fault().to_string());
        text += &format!("{start:>5}  {build:<10}  {:>5}  {fault}\n", entry.count());
    }
    text
}

/// Starts are counted from 1. A start of 0 means that neither it nor the build is known.
fn start_and_build(start: u32, build: u32) -> [String; 2] {
    match (start, build) {
        (0, 0) => ["?", "?"].map(String::from),
        _ => [start.to_string(), format!("{build:#x}")],
    }
}
