//! Finding a history in a dump of RAM, as the command does.

use retcode::__siblings::fault::{FoundHistory, find_histories};
use retcode::History;

use crate::device::*;

#[test]
fn histories_are_found_at_any_offset_without_their_capacity() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (small, large) = (history_of::<1>([]), history_of::<16>(0..20));
    let pieces = [ram_of(&small), ram_of(&large)];
    let dump = pieces.map(|ram| [noise(&mut rng, 50_001), ram].concat());
    let found = |offset, capacity, lost, entries| FoundHistory {
        offset,
        capacity,
        lost,
        start: 1,
        build: 7,
        entries,
    };
    let expected = [
        found(50_001, 1, 0, vec![]),
        found(100_046, 16, 4, entries(&large)),
    ];
    assert_eq!(find_histories(&dump.concat()), expected);
}

#[test]
fn the_largest_history_is_found() {
    let history = history_of::<1024>([1, 2]);
    let found = find_histories(&ram_of(&history));
    assert_eq!(found[0].entries, entries(&history));
}

#[test]
fn after_any_flipped_bit_a_dump_reads_as_the_device_would() {
    let original = ram_of(&history_of::<4>(1..=6));
    for bit in 0..original.len() * 8 {
        let mut ram = original.clone();
        ram[bit / 8] ^= 1 << (bit % 8);
        let device = after_reset::<4>(&ram);
        let [found] = &find_histories(&ram)[..] else {
            panic!("bit {bit}: not one history");
        };
        assert_eq!(found.entries, entries(&device), "bit {bit}");
        assert_eq!((found.capacity, found.lost), (4, device.lost()));
    }
}

#[test]
fn a_dump_that_is_cut_short_gives_the_whole_entries_in_it() {
    let history = history_of::<4>(1..=4);
    for len in HEADER_LEN..size_of::<History<4>>() {
        let whole = (len - HEADER_LEN) / ENTRY_LEN;
        let found = find_histories(&ram_of(&history)[..len]);
        assert_eq!(found[0].entries, entries(&history)[..whole], "{len}");
    }
}

#[test]
fn the_tag_alone_is_no_history() {
    for dump in [
        vec![],
        vec![0; 999],
        0xfa17_0010_u32.to_le_bytes().repeat(200),
    ] {
        assert_eq!(find_histories(&dump), []);
    }
}
