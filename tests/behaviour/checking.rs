//! From what C returned to a `Result`, and back.

use std::task::Poll;

use retcode::catalog::{self, Littlefs, Zephyr};
use retcode::{AnyError, Domain, Error, FromKind, Kind, Status, Success};

use crate::domains::{Card, Disk, Radio, Tls, codes, hash_of};

/// Every view of a code agrees with `is_success`, and none loses the number.
fn assert_sound<D: Domain>(lowest: i32, is_success: impl Fn(i32) -> bool) {
    for code in codes() {
        let (status, result) = (D::status(code), D::check(code));
        assert_eq!(status.code(), code);
        assert_eq!(result.is_ok(), is_success(code), "{status}");
        assert_eq!(D::table().success().contains(code), is_success(code));
        assert_eq!(status.kind() == Kind::Success, is_success(code));
        assert_eq!((status.check(), Error::new(code)), (result, result.err()));
        assert_eq!(status.accept(&[]), result.map(|()| None));

        let back = Status::from(result).code();
        assert_eq!(back, if is_success(code) { lowest } else { code });
        if let Err(error) = result {
            assert_eq!((error.code(), Status::from(error)), (code, status));
            assert_eq!((error.name(), error.kind()), (status.name(), status.kind()));
            assert_eq!(error.description(), status.description());
            assert_eq!(error.variant(), status.variant());
            assert_eq!(AnyError::from(error).downcast(), Some(error));
        }
    }
}

#[test]
fn every_code_is_kept_under_each_rule_of_success() {
    assert_sound::<Radio>(0, |code| code == 0);
    assert_sound::<Card>(0x9000, |code| code == 0x9000);
    assert_sound::<Disk>(0, |code| code >= 0);
    assert_sound::<Tls>(1, |code| code >= 1);
}

#[test]
fn a_u32_is_its_bits_and_narrower_types_are_their_value() {
    assert_eq!(Radio::check(0xffff_fffe_u32), Err(Radio::RADIO_BUSY));
    assert_eq!(Radio::check(-2_i8), Err(Radio::RADIO_BUSY));
    assert_eq!(Radio::check(-2_i16), Err(Radio::RADIO_BUSY));
    assert_eq!(Radio::status(0xfe_u8).code(), 254);
    assert_eq!(Radio::status(0xfffe_u16).code(), 65534);
}

#[test]
fn a_count_is_returned_and_a_failure_is_not() {
    assert_eq!(Disk::check_count(0), Ok(0));
    assert_eq!(Disk::check_count(255_u8), Ok(255));
    assert_eq!(Disk::check_count(i32::MAX), Ok(0x7fff_ffff));
    assert_eq!(Disk::check_count(isize::MAX), Ok(usize::MAX / 2));
    assert_eq!(Disk::check_count(0x8000_0000_i64), Ok(0x8000_0000));
    assert_eq!(Tls::check_count(1), Ok(1));

    assert_eq!(Tls::check_count(0), Err(Tls::TLS_FAILED));
    assert_eq!(Disk::check_count(-28_i8), Err(Disk::DISK_FULL));
    assert_eq!(Disk::check_count(-28_isize), Err(Disk::DISK_FULL));
    assert_eq!(Disk::check_count(-28_i64), Err(Disk::DISK_FULL));
    assert_eq!(Disk::check_count(0xffff_ffe4_u32), Err(Disk::DISK_FULL));
}

#[test]
fn a_count_below_32_bits_is_the_lowest_error_whatever_its_low_bits() {
    for count in [
        i64::MIN,
        -(1 << 32),
        -(1 << 32) + 7,
        -0x8000_0001,
        -0x8000_0000,
    ] {
        assert_eq!(Disk::check_count(count).map_err(Error::code), Err(i32::MIN));
    }
}

#[test]
fn a_wide_integer_is_a_code_only_if_it_fits() {
    macro_rules! assert_converts {
        ($($Int:ty)*) => {$(
            let edges = [0, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i128::from(i64::MIN)];
            for wide in edges.into_iter().flat_map(|edge| edge - 1..=edge + 1) {
                let Some(value) = <$Int>::try_from(wide).ok() else { continue };
                let up_to = |top| (-0x8000_0000..=top).contains(&wide).then_some(wide as i32);
                assert_eq!(Status::<Radio>::try_from(value).ok().map(Status::code), up_to(0xffff_ffff));
                // Where calls return counts, the upper half of `u32` is a count and not a code.
                assert_eq!(Status::<Disk>::try_from(value).ok().map(Status::code), up_to(0x7fff_ffff));
            }
        )*};
    }
    assert_converts!(i32 u32 i64 u64 i128 u128 isize usize);
}

#[test]
fn a_refused_integer_is_printed_whole() {
    let refusal =
        |value: &dyn ToString| format!("{} is out of range for a 32-bit code", value.to_string());
    let lowest = Status::<Radio>::try_from(i128::MIN).unwrap_err();
    let highest = Status::<Radio>::try_from(u128::MAX).unwrap_err();
    assert_eq!(lowest.to_string(), refusal(&i128::MIN));
    assert_eq!(highest.to_string(), refusal(&u128::MAX));
}

#[test]
fn check_is_strict_until_a_code_is_accepted() {
    assert_eq!(Radio::check(1), Err(Radio::RADIO_SENDING));
    assert_eq!(Radio::check(2), Err(Radio::RADIO_WEAK));

    let unlisted = Error::new(99).unwrap();
    let accept =
        |code| Radio::status(code).accept(&[Radio::RADIO_WEAK, Radio::RADIO_BUSY, unlisted]);
    assert_eq!(accept(0), Ok(None));
    assert_eq!(accept(2), Ok(Some(Radio::RADIO_WEAK)));
    assert_eq!(accept(-2), Ok(Some(Radio::RADIO_BUSY)));
    assert_eq!(accept(99), Ok(Some(unlisted)));
    assert_eq!(accept(1), Err(Radio::RADIO_SENDING));
}

#[test]
fn only_a_pending_code_polls_as_pending() {
    for code in codes() {
        let expected = match code {
            1 => Poll::Pending,
            _ => Poll::Ready(Radio::check(code)),
        };
        assert_eq!(Radio::status(code).poll(), expected);
    }
}

#[test]
fn kinds_tell_failures_from_the_rest() {
    let kinds = [0, 1, 2, -2, 3].map(|code| Radio::status(code).kind());
    assert_eq!(
        kinds,
        [
            Kind::Success,
            Kind::Pending,
            Kind::Warning,
            Kind::Busy,
            Kind::Unlisted
        ]
    );
    assert_eq!(
        kinds.map(Kind::is_failure),
        [false, false, false, true, true]
    );
}

#[test]
fn constants_and_aliases_are_patterns() {
    let advice = |code| match Radio::check(code) {
        Ok(()) => "go on",
        Err(Radio::RADIO_EBUSY) => "retry",
        Err(Radio::RADIO_WEAK | Radio::RADIO_LOST) => "move closer",
        Err(_) => "give up",
    };
    assert_eq!(
        [0, -2, 2, -7, 3].map(advice),
        ["go on", "retry", "move closer", "move closer", "give up"]
    );
}

#[test]
fn lookups_work_in_const_code() {
    const BUSY: Error<Radio> = Error::new(-2).unwrap();
    const SENDING: Status<Radio> = Status::new(1);
    type Facts = (i32, Option<&'static str>, Option<&'static str>, Kind);
    const FACTS: [Facts; 2] = [
        (BUSY.code(), BUSY.name(), BUSY.description(), BUSY.kind()),
        (
            SENDING.code(),
            SENDING.name(),
            SENDING.description(),
            SENDING.kind(),
        ),
    ];
    assert_eq!(
        FACTS[0],
        (
            -2,
            Some("RADIO_BUSY"),
            Some("the channel is in use"),
            Kind::Busy
        )
    );
    assert_eq!(
        FACTS[1],
        (
            1,
            Some("RADIO_SENDING"),
            Some("the frame is still being sent"),
            Kind::Pending
        )
    );
}

#[test]
fn the_enum_converts_both_ways_and_keeps_an_unlisted_code() {
    assert_eq!(i32::from(Radio::Lost), -7);
    assert_eq!(Status::from(Radio::Lost).code(), -7);
    assert_eq!(Radio::try_from(-7), Ok(Radio::Lost));
    assert_eq!(Radio::status(0).variant(), Some(Radio::Ok));
    assert_eq!(Disk::status(0).variant(), None);

    let unlisted = Radio::try_from(9).unwrap_err();
    assert_eq!(unlisted.code(), 9);
    assert_eq!(
        unlisted.to_string(),
        "no variant for unlisted code (radio:9)"
    );
    assert_eq!(format!("{unlisted:?}"), unlisted.to_string());
}

#[test]
fn equality_and_hashes_go_by_the_code() {
    assert_eq!(hash_of(Radio::RADIO_BUSY), hash_of(Radio::RADIO_AGAIN));
    assert_ne!(hash_of(Radio::RADIO_BUSY), hash_of(Radio::RADIO_LOST));
    assert_ne!(Radio::check(98), Radio::check(99));
    assert_ne!(Disk::status(98), Disk::status(99));
}

#[test]
fn a_status_crosses_the_c_abi_as_an_int() {
    extern "C" fn negate(code: i32) -> i32 {
        -code
    }
    type Call<T> = extern "C" fn(T) -> T;
    // SAFETY: `Status` is `repr(transparent)` over `i32`, and any `i32` is a valid one.
    let call = unsafe { std::mem::transmute::<Call<i32>, Call<Status<Tls>>>(negate) };
    assert_eq!(call(Status::new(0x3e00)).check(), Err(Tls::TLS_BAD_KEY));
}

#[test]
fn sizes_are_as_promised() {
    assert_eq!(size_of::<Result<(), Error<Radio>>>(), 4);
    assert_eq!(size_of::<Result<(), Error<Tls>>>(), 4);
    assert_eq!(size_of::<Result<(), AnyError>>(), 2 * size_of::<usize>());
}

#[test]
fn translation_goes_by_kind_and_falls_back_on_the_general_failure() {
    assert_eq!(Radio::RADIO_BUSY.translate(), Zephyr::EBUSY);
    assert_eq!(Disk::DISK_MISSING.translate(), Littlefs::LFS_ERR_IO);
    assert_eq!(Radio::RADIO_WEAK.translate(), Zephyr::EIO);
    assert_eq!(Radio::check(99).unwrap_err().translate(), Zephyr::EIO);
    assert_eq!(AnyError::from(Disk::DISK_FULL).translate(), Zephyr::ENOSPC);
}

#[test]
fn no_translation_is_a_success_in_c() {
    fn assert_fails_in<T: FromKind>(success: Success) {
        let rows = catalog::tables().flat_map(|table| table.rows());
        for kind in rows.map(|row| row.kind()).chain([Kind::Unlisted]) {
            assert!(
                !success.contains(Status::from(Err(T::from_kind(kind))).code()),
                "{kind:?}"
            );
        }
    }
    assert_fails_in::<Zephyr>(Success::AtLeast(0));
    assert_fails_in::<Littlefs>(Success::AtLeast(0));
    assert_fails_in::<catalog::LinuxErrno>(Success::Exactly(0));
}

#[test]
fn errors_and_statuses_convert_to_their_code() {
    assert_eq!(i32::from(Disk::DISK_FULL), -28);
    assert_eq!(i32::from(Disk::status(7)), 7);
}
