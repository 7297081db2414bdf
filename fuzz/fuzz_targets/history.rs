//! Each call does to a history just what it says, a flipped bit costs at most one entry, and the
//! reader of dumps finds what the device does. No bits in RAM make either of them panic.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode::__siblings::fault::{fault_at, find_histories};
use retcode::{History, HistoryEntry};

const N: usize = 4;
const WORDS: usize = size_of::<History<N>>() / 4;

#[derive(Arbitrary, Debug)]
enum Step {
    Boot(u32),
    Record(u8),
    /// Forgets one of the entries that have been read so far, which may be out of date.
    Forget(u8),
    Flip(u16),
    /// Writes any header or entry with the right checksum, which the fuzzer would never find.
    Forge {
        room: u8,
        id: u32,
        count: u16,
        start: u16,
        body: [u32; 4],
    },
}

fuzz_target!(|input: (u8, Vec<Step>, &[u8])| {
    let (offset, steps, noise) = input;
    let mut history = History::<N>::new();
    history.boot(1);
    // The promises hold for up to one flipped bit. Past that, only a panic or a hang is a finding.
    let mut damage = 0;
    let mut read = Vec::new();

    for step in steps {
        let before: Vec<_> = history.entries().collect();
        read.extend(&before);
        let is_right = match step {
            Step::Boot(build) => history.boot(build) > 0 && history.entries().eq(before),
            Step::Record(code) => records(&history, &before, i32::from(code % 3)),
            Step::Forget(_) if read.is_empty() => true,
            Step::Forget(choice) => forgets(&history, &before, *retcode_fuzz::pick(&read, choice)),
            Step::Flip(bit) => {
                let mut ram = to_words(history);
                ram[usize::from(bit / 32) % WORDS] ^= 1 << (bit % 32);
                (history, damage) = (from_words(ram), damage + 1);
                let mut old = before.iter();
                history.entries().count() + 1 >= before.len()
                    && history.entries().all(|entry| old.any(|old| *old == entry))
            }
            Step::Forge {
                room,
                id,
                count,
                start,
                body,
            } => {
                let mut ram = to_words(history);
                let (at, body) = match usize::from(room) % (N + 1) {
                    N => (0, &body[..1]),
                    room => (4 + 7 * room, &body[..]),
                };
                let record = sound_record(id, count.into(), start.into(), body);
                ram[at..][..record.len()].copy_from_slice(&record);
                (history, damage) = (from_words(ram), damage + 2);
                true
            }
        };
        assert!(is_right || damage > 1, "{history:?}");
    }

    let (entries, lost): (Vec<_>, _) = (history.entries().collect(), history.lost());
    assert!(entries.len() <= N);
    let (start, end) = noise.split_at(noise.len().min(offset.into()));
    let ram = to_words(history).map(u32::to_le_bytes);
    let dump = [start, ram.as_flattened(), end].concat();
    let found = find_histories(&dump);
    match found.iter().find(|found| found.offset == start.len()) {
        _ if damage > 1 => {}
        Some(found) => assert_eq!(
            (found.capacity, found.lost, &found.entries),
            (N, lost, &entries)
        ),
        // A history with a damaged header and no entry cannot be told from noise.
        None => assert_eq!((damage, entries.len()), (1, 0)),
    }
    // A dump may also end in the middle of a history.
    for found in find_histories(&dump[..dump.len().saturating_sub(offset.into())]) {
        assert!(found.entries.len() <= found.capacity);
    }
});

/// Whether a fault becomes the last entry or a repeat of it, and only a full history loses one.
fn records(history: &History<N>, before: &[HistoryEntry], code: i32) -> bool {
    let (fault, lost) = (fault_at("fuzz", code, "main.rs", 1), history.lost());
    let handed_back = history.record::<(), _>(Err(fault));
    let after: Vec<_> = history.entries().collect();
    let Some((last, kept)) = after.split_last() else {
        return false;
    };

    let dropped = match before.split_last() {
        Some((old, rest)) if last.count() > 1 => {
            return (old.fault(), old.count() + 1, rest) == (fault, last.count(), kept);
        }
        _ => before.len() / N,
    };
    (handed_back, last.fault(), last.count()) == (Err(fault), fault, 1)
        && kept == &before[dropped..]
        && history.lost() == lost + dropped as u32
}

/// Whether `sent` goes if it is there, and nothing goes but as many repeats of it as were sent.
fn forgets(history: &History<N>, before: &[HistoryEntry], sent: HistoryEntry) -> bool {
    history.forget(sent);
    let after: Vec<_> = history.entries().collect();
    let total = |entries: &[HistoryEntry]| entries.iter().map(|entry| entry.count()).sum::<u32>();
    let changed: Vec<_> = before.iter().filter(|old| !after.contains(old)).collect();
    let is_right = match changed[..] {
        [] => after == before,
        [old] => old.fault() == sent.fault() && total(&after) + sent.count() == total(before),
        _ => false,
    };
    is_right && !after.contains(&sent)
}

/// The words of a header or an entry, as docs/formats.md specifies them.
fn sound_record(id: u32, count: u32, start: u32, body: &[u32]) -> Vec<u32> {
    const MULTIPLIER: u32 = 0x9e37_79b1;
    let mix = |sum: u32, word: &u32| {
        let product = (sum ^ word).wrapping_mul(MULTIPLIER);
        product ^ product >> 15
    };
    let sum = [id, start]
        .iter()
        .chain(body)
        .fold(MULTIPLIER.wrapping_mul(N as u32), mix);
    [
        &[id, count | (sum ^ count) << 16, start | sum & 0xffff_0000],
        body,
    ]
    .concat()
}

fn to_words(history: History<N>) -> [u32; WORDS] {
    // SAFETY: a history is plain words, with no padding.
    unsafe { std::mem::transmute(history) }
}

fn from_words(words: [u32; WORDS]) -> History<N> {
    // SAFETY: every bit pattern is a valid history.
    unsafe { std::mem::transmute(words) }
}
