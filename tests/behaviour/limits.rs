//! Both sides of each limit on a table. The cases in `tests/ui` check the messages, but a
//! declaration that reaches some of these limits would take long to compile.

use retcode::__siblings::rules;
use retcode::{Kind, Success};

const ZERO: Success = Success::Exactly(0);
const LOWEST: i64 = -0x8000_0000;
const HIGHEST: i64 = 0xffff_ffff;

#[test]
fn a_domain_holds_10000_rows_and_20000_names() {
    assert!(rules::size(1, 1).is_ok() && rules::size(10_000, 20_000).is_ok());
    for extra in [1, 2] {
        assert!(rules::size(10_000 + extra, 20_000).is_err());
        assert!(rules::size(10_000, 20_000 + extra).is_err());
    }
}

#[test]
fn a_name_holds_255_bytes() {
    let fits = |len| rules::row(&"N".repeat(len), 1, Kind::Other, ZERO, false).is_ok();
    assert_eq!([1, 255, 256, 257].map(fits), [true, true, false, false]);
}

#[test]
fn a_domain_with_counts_has_no_positive_row() {
    let fits = |code, kind| rules::row("N", code, kind, ZERO, true).is_ok();
    assert!(fits(-1, Kind::Other) && fits(0, Kind::Success));
    assert!(!fits(1, Kind::Other) && !fits(i32::MAX, Kind::Warning));
}

#[test]
fn a_mask_fits_an_i32_or_a_u32() {
    for mask in [LOWEST, -1, 1, HIGHEST] {
        assert_eq!(rules::mask(mask, &[]), Ok(()));
    }
    for mask in [i64::MIN, LOWEST - 1, 0, HIGHEST + 1, i64::MAX] {
        assert!(rules::mask(mask, &[]).is_err(), "{mask}");
    }
}

#[test]
fn a_mask_shares_its_sign_and_no_bit_with_each_earlier_one() {
    for sign in [1, -1] {
        let fits = |mask: i64| rules::mask(sign * mask, &[sign * 0x0f, sign * 0xf00]).is_ok();
        assert!(fits(0xf0) && fits(0x1000));
        assert!(!fits(0x0f) && !fits(0x18) && !fits(0x180) && !fits(-0xf0));
    }
}

#[test]
fn an_included_code_stays_within_32_bits_and_outside_success() {
    let moved = |code, offset| rules::included_code(code, offset, ZERO).ok();
    assert_eq!(moved(-1, LOWEST + 1), Some(i32::MIN));
    assert_eq!(moved(-2, LOWEST + 1), None);
    assert_eq!(moved(1, HIGHEST - 1), Some(-1));
    assert_eq!(moved(3, HIGHEST - 1), None);
    assert_eq!(moved(1, 0x7fff_fffe), Some(i32::MAX));
    assert_eq!(moved(2, 0x7fff_fffe), None);
    assert_eq!(moved(-0x100, 0x100), None);
}
