//! The histories in a dump of RAM, as text. The library finds them, since it owns their layout.

use std::path::Path;

use anyhow::{Context, Result};
use retcode::__siblings::fault::{FoundHistory, find_histories};

use crate::{fault::Resolver, input::read_whole};

const MAX_MIB: u64 = 1024;

/// The sizes that docs/faults.md gives for a history's header and for each of its entries.
const HEADER_LEN: usize = 16;
const ENTRY_LEN: usize = 28;

/// Reads the file of a dump.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let dump = read_whole(path, MAX_MIB, "a dump");
    dump.with_context(|| format!("cannot read the dump {}", path.display()))
}

/// Every history in `dump`, with an empty line between two, or `None` if there is none.
pub fn text(dump: &[u8], resolver: &mut Resolver<'_>) -> Option<String> {
    let histories = find_histories(dump).into_iter();
    let texts = histories.map(|history| text_of(&history, dump.len(), resolver));
    texts.reduce(|all, next| all + "\n" + &next)
}

/// A line about the history itself, and then a line for each entry, oldest first.
fn text_of(history: &FoundHistory, dump_len: usize, resolver: &mut Resolver<'_>) -> String {
    let [start, build] = start_and_build(history.start, history.build);
    let mut text = format!(
        "history at offset {:#x}: {} of {} entries in use, {} lost; latest start {start}, build {build}\n",
        history.offset,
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
