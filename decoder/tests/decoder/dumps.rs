//! Finding a history in a dump of RAM.

use retcode_decoder::{DumpError, FoundHistory, Position, find_histories};

#[expect(dead_code, reason = "the tests of the library use more of it")]
#[path = "../../../tests/fault/device.rs"]
mod device;

use device::{ENTRY_LEN, HEADER_LEN, after_reset, entries, history_of, noise, ram_of};

#[track_caller]
fn only(dump: impl AsRef<[u8]>) -> FoundHistory {
    let [found] = find_histories(dump.as_ref()).unwrap().try_into().unwrap();
    found
}

#[test]
fn histories_are_found_at_any_offset_whatever_their_capacity() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (small, large) = (history_of::<1>([]), history_of::<1024>(0..20));
    let dump = [ram_of(&small), ram_of(&large)].map(|ram| [noise(&mut rng, 50_001), ram].concat());
    let [first, second] = find_histories(&dump.concat()).unwrap().try_into().unwrap();
    assert_eq!(
        (first.position, first.capacity, first.latest),
        (Position::Offset(50_001), 1, Some((1, 7)))
    );
    assert_eq!((second.capacity, second.entries), (1024, entries(&large)));
}

#[test]
fn after_any_flipped_bit_a_dump_has_the_entries_that_the_device_has() {
    let original = ram_of(&history_of::<4>(1..=6));
    for bit in 0..original.len() * 8 {
        let mut ram = original.clone();
        ram[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(
            only(&ram).entries,
            entries(&after_reset::<4>(&ram)),
            "bit {bit}"
        );
    }
}

#[test]
fn a_dump_that_is_cut_at_either_end_gives_its_whole_entries_and_says_so() {
    let history = history_of::<4>(1..=4);
    let (ram, end) = (ram_of(&history), HEADER_LEN + 4 * ENTRY_LEN);
    for len in HEADER_LEN..end {
        let found = only(&ram[..len]);
        assert_eq!(
            found.entries,
            entries(&history)[..(len - HEADER_LEN) / ENTRY_LEN]
        );
        assert_eq!(found.missing_bytes, end - len);
    }
    let found = only(&ram[HEADER_LEN..]);
    assert_eq!((found.entries, found.lost), (entries(&history), None));
}

#[test]
fn the_listing_of_each_tool_reads_as_the_raw_dump_does() {
    let history = history_of::<4>(1..=3);
    let ram = [ram_of(&history), vec![0; 8]].concat();
    let numbers = |bytes: &[u8], width, format: fn(&[u8]) -> String| {
        Vec::from_iter(bytes.chunks(width).map(format)).join(" ")
    };
    let in_order = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let word = |bytes: &[u8]| {
        bytes
            .iter()
            .rev()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    };
    let octal = |bytes: &[u8]| format!("{:06o}", u16::from_le_bytes([bytes[0], bytes[1]]));
    for tool in [
        "xxd",
        "hexdump -C",
        "hexdump",
        "od",
        "od -tx1",
        "timestamps",
    ] {
        let line = |(bytes, at): (&[u8], usize)| match tool {
            "xxd" => format!(
                "{at:08x}: {}  ....ab 12......\n",
                numbers(bytes, 2, in_order)
            ),
            "hexdump -C" => format!(
                "{at:08x}  {}  {}  |....ab 12......|\n",
                numbers(&bytes[..8], 1, word),
                numbers(&bytes[8..], 1, word)
            ),
            "hexdump" => format!("{at:07x} {}\n", numbers(bytes, 2, word)),
            "od" => format!("{at:07o} {}\n", numbers(bytes, 2, octal)),
            "od -tx1" => format!("{at:07o} {}\n", numbers(bytes, 1, word)),
            _ => format!(
                "[12:30:05.{at:03}] {at:08x}: {}\r\n",
                numbers(bytes, 4, word)
            ),
        };
        let found = only(
            ram.chunks(16)
                .zip((0..).step_by(16))
                .map(line)
                .collect::<String>(),
        );
        assert_eq!(
            (found.entries, found.missing_bytes),
            (entries(&history), 0),
            "{tool}"
        );
    }
}

#[test]
fn a_prompt_is_skipped_and_a_missing_line_is_told() {
    assert_eq!(
        only(include_str!("../dumps/gdb-piped.dump")).entries.len(),
        12
    );
    let found = only(include_str!("../dumps/bare-line-missing.dump"));
    assert_eq!(
        (found.entries.len(), found.unreadable_rooms > 0),
        (10, true)
    );
}

#[test]
fn the_cause_of_an_empty_result_is_named() {
    assert_eq!(
        find_histories(b"no such target\n"),
        Err(DumpError::NoNumbers)
    );
    assert_eq!(
        find_histories(&[0; 4096]),
        Err(DumpError::NotInMemory(4096))
    );
}
