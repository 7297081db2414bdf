//! The slot that threads share.

use std::{panic, thread};

use retcode_std::SyncLastError as Slot;

include!("../../../tests/behaviour/slot.rs");

#[test]
fn no_failure_is_lost_between_threads() {
    static SLOT: Slot<Error<Hip>> = Slot::new();
    let record = |code| (0..500).for_each(|_| assert!(SLOT.record(Hip::check(code)).is_err()));
    let workers = [1, 2, 101, 600].map(|code| thread::spawn(move || record(code)));
    workers
        .into_iter()
        .for_each(|worker| worker.join().unwrap());
    assert_eq!(SLOT.count(), 1500);
}

#[test]
fn a_conversion_that_panics_does_not_poison_it() {
    #[derive(Clone)]
    struct Faulty;
    impl From<Faulty> for Error<Hip> {
        fn from(_: Faulty) -> Self {
            panic!("a bug of the user's")
        }
    }

    let slot = after(&[101]);
    assert!(panic::catch_unwind(|| slot.record(Err::<(), _>(Faulty))).is_err());
    let _ = slot.record(Hip::check(2));
    assert_eq!(state(&slot), (Some(101), Some(2), 2));
}
