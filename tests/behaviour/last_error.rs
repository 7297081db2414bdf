//! The slots that remember failures.

use std::thread;

use retcode::{AnyError, Error, HasKind, Kind, LastError, Report, SharedLastError, prelude::*};

use crate::domains::{BusyError, Disk, Radio};

mod local {
    use retcode::LastError as Slot;
    include!("slot.rs");
}

mod shared {
    use retcode::SharedLastError as Slot;
    include!("slot.rs");
}

#[test]
fn a_slot_takes_whatever_converts_to_its_error() {
    let slot = LastError::<AnyError>::new();
    assert_eq!(
        slot.record(Err::<(), _>(BusyError::Busy)),
        Err(BusyError::Busy)
    );
    assert_eq!(slot.record(Disk::check(-28)), Err(Disk::DISK_FULL));
    assert_eq!(slot.first(), Some(Radio::RADIO_BUSY.into()));
    assert_eq!(slot.peek(), Some(Disk::DISK_FULL.into()));
}

#[test]
fn a_slot_of_reports_keeps_the_call_and_skips_warnings() {
    let slot = LastError::<Report<AnyError>>::new();
    let _ = slot.record(Radio::check(-2).during("tx"));
    let _ = slot.record(Radio::check(2).during("rx"));
    assert_eq!((slot.peek().unwrap().call(), slot.count()), (Some("tx"), 1));
}

#[test]
fn a_slot_holds_an_error_type_of_the_user() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Brief(Kind);
    impl HasKind for Brief {
        fn kind(&self) -> Kind {
            self.0
        }
    }
    /// Not `Copy`.
    #[derive(Clone, Debug, PartialEq)]
    struct Wordy(String);
    impl From<Wordy> for Brief {
        fn from(_: Wordy) -> Self {
            Self(Kind::Io)
        }
    }

    let slot = LastError::<Brief>::new();
    let result = Err::<(), _>(Wordy("unplugged".into()));
    assert_eq!(slot.record(result.clone()), result);
    assert_eq!(slot.take(), Some(Brief(Kind::Io)));
}

#[test]
fn a_clone_is_a_snapshot() {
    let slot = LastError::<Error<Radio>>::new();
    let _ = slot.record(Radio::check(-2));
    let snapshot = slot.clone();
    slot.take();
    assert_eq!(
        (snapshot.peek(), snapshot.count()),
        (Some(Radio::RADIO_BUSY), 1)
    );
}

#[test]
fn a_shared_slot_loses_no_failure_and_works_inside_a_critical_section() {
    static SLOT: SharedLastError<Error<Radio>> = SharedLastError::new();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..500).for_each(|_| assert!(SLOT.record(Radio::check(-2)).is_err())));
        }
    });
    let both = critical_section::with(|_| (SLOT.count(), SLOT.take()));
    assert_eq!(both, (2000, Some(Radio::RADIO_BUSY)));
}
