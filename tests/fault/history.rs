//! Recording, reading and forgetting, on undamaged RAM.

use std::thread;

use retcode::__siblings::fault::fault_at;
use retcode::catalog::{Littlefs, Lwip};
use retcode::{AnyError, Fault, History, HistoryEntry, prelude::*};

use crate::device::*;

fn origins<const N: usize>(history: &History<N>) -> Vec<(u32, u32)> {
    let origin = |entry: HistoryEntry| (entry.start(), entry.build());
    history.entries().map(origin).collect()
}

#[test]
fn the_result_comes_back_and_only_errors_are_recorded() {
    let history = history_of::<4>([]);
    assert_eq!(history.record(Littlefs::check_count(512)), Ok(512));
    let line = line!() + 1;
    let pending = history.record(Lwip::check(-5));
    assert_eq!(pending, Err(Lwip::ERR_INPROGRESS));

    let expected = fault_at("lwip", -5, file!(), line);
    let faults: Vec<_> = history.entries().map(HistoryEntry::fault).collect();
    assert_eq!(faults, [expected]);
}

#[test]
fn an_error_that_has_a_location_keeps_it() {
    let history = history_of::<4>([]);
    let report = Littlefs::check(-5).during("lfs_mount");
    let fault = Littlefs::check(-2).map_err(AnyError::from).here();
    let _ = (history.record(report), history.record(fault));
    let lines: Vec<_> = history.entries().map(|e| e.fault().line()).collect();
    assert_eq!(lines, [line!() - 4, line!() - 3]);
}

#[test]
fn a_repeat_raises_the_count_and_makes_the_entry_the_newest() {
    let history = history_of::<4>([1, 1, 1, 2, 3, 1, 1, 2]);
    assert_eq!(counts(&history), [(3, 1), (1, 5), (2, 2)]);
}

#[test]
fn a_full_history_keeps_its_oldest_entry_and_loses_the_next() {
    let history = history_of::<3>([1, 1, 2, 3, 3]);
    assert_eq!(history.lost(), 0);
    fail(&history, [4, 5]);
    assert_eq!(counts(&history), [(1, 2), (4, 1), (5, 1)]);
    history.boot(7);
    assert_eq!(history.lost(), 2);
    assert_eq!(counts(&history_of::<1>([1, 2])), [(2, 1)]);
}

#[test]
fn a_boot_loop_leaves_the_first_cause() {
    let history = history_of::<16>([-5]);
    for _ in 0..40 {
        history.boot(7);
        fail(&history, [1, 2]);
    }
    assert_eq!(counts(&history), [(-5, 1), (1, 40), (2, 40)]);
    assert_eq!(origins(&history), [(1, 7), (41, 7), (41, 7)]);
}

#[test]
fn an_entry_tells_its_start_and_its_build() {
    let history = History::<4>::new();
    for (start, build) in [(1, 7), (2, 7), (3, u32::MAX)] {
        assert_eq!(history.boot(build), start);
        fail(&history, [1]);
    }
    assert_eq!(origins(&history), [(2, 7), (3, u32::MAX)]);
}

#[test]
fn an_update_with_other_line_numbers_changes_no_older_entry() {
    let [old, new] = [77, 81].map(|line| fault_at("littlefs", -28, "src/storage.rs", line));
    let history = history_of::<4>([]);
    let _ = history.record::<(), Fault>(Err(old));

    let history = after_reset::<4>(&ram_of(&history));
    history.boot(8);
    // The second is another call, which the update has moved to the old line.
    let _ = [new, old].map(|fault| history.record::<(), Fault>(Err(fault)));

    let seen = |entry: HistoryEntry| (entry.fault(), entry.build(), entry.count());
    let seen: Vec<_> = history.entries().map(seen).collect();
    assert_eq!(seen, [(old, 7, 1), (new, 8, 1), (old, 8, 1)]);
}

#[test]
fn forgetting_keeps_the_repeats_that_came_in_between() {
    let history = history_of::<4>([1, 1, 1]);
    let sent = entries(&history)[0];
    fail(&history, [1, 3, 1, 2]);
    for _twice in 0..2 {
        history.forget(sent);
        assert_eq!(counts(&history), [(3, 1), (1, 2), (2, 1)]);
    }
}

#[test]
fn forgetting_an_entry_that_is_gone_spares_one_that_looks_the_same() {
    let history = history_of::<1>([1]);
    let sent = entries(&history)[0];
    history.forget(sent);
    fail(&history, [1]);
    history.forget(sent);
    assert_eq!((counts(&history), history.lost()), (vec![(1, 1)], 0));

    // This one has the same sequence number, but comes from another history.
    let history = history_of::<1>([2]);
    history.forget(sent);
    assert_eq!(counts(&history), [(2, 1)]);
}

#[test]
fn a_forgotten_entry_makes_room_for_the_next() {
    let history = history_of::<3>([1, 2, 3]);
    history.forget(entries(&history)[1]);
    fail(&history, [4]);
    assert_eq!(counts(&history), [(1, 1), (3, 1), (4, 1)]);
    assert_eq!(history.lost(), 0);
}

#[test]
fn every_fault_of_another_thread_is_sent_exactly_once() {
    let history = history_of::<2>([]);
    let mut sent = 0;
    thread::scope(|scope| {
        let recorder = scope.spawn(|| fail(&history, [1; 20_000]));
        let mut finished = false;
        while !finished {
            finished = recorder.is_finished();
            for entry in history.entries() {
                sent += entry.count();
                history.forget(entry);
            }
        }
    });
    assert_eq!((sent, history.lost()), (20_000, 0));
}

#[test]
fn it_can_be_used_inside_a_critical_section_as_a_panic_handler_may_be() {
    let history = history_of::<2>([1]);
    critical_section::with(|_| history.entries().for_each(|_| fail(&history, [2])));
    assert_eq!(counts(&history), [(1, 1), (2, 1)]);
}

/// A history of three with one entry, whose counters are as given.
fn aged(lost: u32, start: u32, sequence: u32, count: u32) -> History<3> {
    let bytes = fault(0).to_bytes();
    let words = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
    let body: Vec<_> = [7].into_iter().chain(words).collect();
    let header = specified_record(3, 0xfa17_0003, lost, start, &[7]);
    let entry = specified_record(3, sequence, count, start, &body);
    after_reset(&[header, entry, vec![0; 2 * ENTRY_LEN]].concat())
}

#[test]
fn the_order_holds_while_sequence_numbers_wrap() {
    for boundary in [0, 1 << 31] {
        for before in 1..12 {
            let history = aged(0, 1, u32::wrapping_sub(boundary, before), 1);
            history.boot(7);
            fail(&history, [1, 1]);
            let sent = entries(&history)[1];
            fail(&history, [1, 2]);
            history.forget(sent);
            assert_eq!(counts(&history), [(0, 1), (1, 1), (2, 1)]);
            for code in 3..8 {
                fail(&history, [code]);
                assert_eq!(counts(&history), [(0, 1), (code - 1, 1), (code, 1)]);
            }
        }
    }
}

#[test]
fn counts_stop_at_their_maximum() {
    let history = aged(65_534, 1, 0, 65_534);
    history.boot(7);
    fail(&history, [0, 0, 0]);
    assert_eq!(counts(&history), [(0, 65_535)]);
    fail(&history, 1..9);
    assert_eq!(history.lost(), 65_535);
}

#[test]
fn repeats_past_the_maximum_outlive_forgetting() {
    let history = aged(0, 1, 0, 65_534);
    history.boot(7);
    fail(&history, [0]);
    let sent = entries(&history)[0];
    fail(&history, [0, 1, 0, 0]);
    history.forget(sent);
    assert_eq!(counts(&history), [(0, 3), (1, 1)]);
}

#[test]
fn no_flood_is_long_enough_to_push_out_the_first_cause() {
    let mut ram = ram_of(&history_of::<3>([1, 2, 3]));
    let third = HEADER_LEN + 2 * ENTRY_LEN;
    let body = Vec::from_iter(
        ram[third + 12..][..16]
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes),
    );
    let far_ahead = specified_record(3, (1 << 30) - 10, 1, 1, &body);
    ram[third..][..ENTRY_LEN].copy_from_slice(&far_ahead);
    let history = after_reset::<3>(&ram);
    fail(&history, 4..100);
    assert_eq!(counts(&history), [(1, 1), (99, 1), (3, 1)]);
}

#[test]
fn the_start_wraps_past_the_number_for_an_unknown_one() {
    let history = aged(0, 65_534, 0, 1);
    assert_eq!([history.boot(7), history.boot(7)], [65_535, 1]);
    fail(&history, [1]);
    assert_eq!(origins(&history), [(65_534, 7), (1, 7)]);
}
