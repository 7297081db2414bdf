//! Codes that `masks` cut into parts.

use retcode::{AnyError, Domain, Error, Kind, Report};

use crate::domains::{Radio, codes};

retcode::domain! {
    name: "sum",
    success: 0,
    notation: SignedHex,
    masks: [-0x7f80, -0x7f],
    enum Sum {
        /// the certificate is malformed
        Format = -0x2180 => FORMAT: Corrupt,
        Wait = -0x6900 => WAIT: Pending,
        /// the data ends early
        Short = -0x60 => SHORT: BufferTooSmall,
        Whole = -0x6901 => WHOLE: Fatal,
    }
}

retcode::domain! {
    name: "flags",
    success: 0,
    notation: Hex,
    masks: [0x1, 0x2, 0x4, 0x8, 0x8000_0000],
    enum Flags {
        Weak = 0x1 => WEAK: Warning,
        Wait = 0x2 => WAIT: Pending,
        Lost = 0x4 => LOST: Io,
        Top = 0x8000_0000 => TOP: Fatal,
    }
}

retcode::domain! {
    name: "extended",
    success: 0,
    masks: [0xff],
    enum Extended {
        Ok = 0 => OK: Success,
        Io = 10 => IO: Io,
        Row = 100 => ROW: Warning,
        IoFull = 10 | 1 << 8 => IO_FULL: Exhausted,
    }
}

/// Checks the text and the kind through each type that can hold the code.
#[track_caller]
fn reads<D: Domain>(code: i32, text: &str, kind: Kind) {
    let error = Error::<D>::new(code).unwrap();
    let (status, any) = (D::status(code), AnyError::from(error));
    let texts = [status.to_string(), error.to_string(), any.to_string()];
    assert_eq!(texts, [text; 3]);
    assert_eq!([status.kind(), error.kind(), any.kind()], [kind; 3]);
    let report: Report<Error<D>> = error.into();
    assert!(report.to_string().starts_with(text));
}

#[test]
fn a_sum_is_named_in_the_order_of_the_masks() {
    reads::<Sum>(-0x21e0, "FORMAT + SHORT (sum:-0x21e0)", Kind::Corrupt);
    let error = Sum::check(-0x21e0).unwrap_err();
    assert_eq!((error.name(), error.description()), (None, None));
    assert_eq!(error.variant(), None);
    assert!(error.parts().eq([Sum::FORMAT, Sum::SHORT]));
}

#[test]
fn a_row_comes_before_its_parts() {
    reads::<Sum>(-0x6901, "WHOLE (sum:-0x6901)", Kind::Fatal);
    reads::<Extended>(266, "IO_FULL (extended:266)", Kind::Exhausted);
    assert!(Extended::IO_FULL.is(Extended::IO));
    assert!(!Extended::IO.is(Extended::IO_FULL));
    assert!(Extended::IO_FULL.parts().eq([Extended::IO]));
}

#[test]
fn the_first_failure_gives_the_kind() {
    reads::<Sum>(-0x6960, "WAIT + SHORT (sum:-0x6960)", Kind::BufferTooSmall);
    reads::<Flags>(0x7, "WEAK + WAIT + LOST (flags:0x7)", Kind::Io);
    reads::<Flags>(i32::MIN | 4, "LOST + TOP (flags:0x80000004)", Kind::Io);
    reads::<Flags>(0x3, "WEAK + WAIT (flags:0x3)", Kind::Warning);
}

#[test]
fn bits_that_are_left_over_make_a_failure() {
    reads::<Extended>(25354, "IO + ? (extended:25354)", Kind::Io);
    reads::<Extended>(356, "ROW + ? (extended:356)", Kind::Unlisted);
    // 0x8 has a mask but no row, and 0x10 has neither.
    reads::<Flags>(0xa, "WAIT + ? (flags:0xa)", Kind::Unlisted);
    reads::<Flags>(0x12, "WAIT + ? (flags:0x12)", Kind::Unlisted);
    reads::<Sum>(-0x10060, "SHORT + ? (sum:-0x10060)", Kind::BufferTooSmall);
    assert!(Flags::status(0x12).poll().is_ready());
}

#[test]
fn a_code_with_no_listed_part_is_unlisted() {
    reads::<Sum>(-0x81, "unlisted code (sum:-0x81)", Kind::Unlisted);
    // Its low byte is the success row, which is no part.
    reads::<Extended>(256, "unlisted code (extended:256)", Kind::Unlisted);
    // Negated and cut, 0x20 would look like `SHORT`.
    reads::<Sum>(0x20, "unlisted code (sum:0x20)", Kind::Unlisted);
    reads::<Sum>(i32::MIN, "unlisted code (sum:-0x80000000)", Kind::Unlisted);
}

#[test]
fn a_success_is_never_a_part_and_has_none() {
    retcode::domain! {
        name: "wide",
        success: 0..,
        masks: [0xffff_0000, 0xffff],
        enum Wide {
            False = 1 => FALSE: Success,
            Win = 0x8007_0000 => WIN: Other,
        }
    }
    let code = 0x8007_0001_u32.cast_signed();
    reads::<Wide>(code, "WIN + ? (wide:-2147024895)", Kind::Other);
    assert!(Error::<Wide>::new(code).unwrap().parts().eq([Wide::WIN]));
    assert_eq!(Wide::status(0x1_0001).to_string(), "success (wide:65537)");
}

#[test]
fn describing_a_sum_describes_each_part() {
    let described = |code: i32| {
        let error = Sum::check(code).unwrap_err();
        let text = error.describe().to_string();
        assert_eq!(AnyError::from(error).describe().to_string(), text);
        text
    };
    assert_eq!(
        described(-0x21e0),
        "FORMAT + SHORT (sum:-0x21e0): the certificate is malformed; the data ends early"
    );
    assert_eq!(
        described(-0x6960),
        "WAIT + SHORT (sum:-0x6960): the data ends early"
    );
    assert_eq!(described(-0x6901), "WHOLE (sum:-0x6901)");
}

#[test]
fn only_is_looks_inside_a_code() {
    retcode::subset! { enum Known: Flags { Weak, Lost } }
    let both = Flags::check(0x5).unwrap_err();
    for part in [Flags::WEAK, Flags::LOST] {
        assert!(both.is(part) && AnyError::from(both).is(part));
        assert_ne!(both, part);
    }
    assert!(both.is(both) && !both.is(Flags::WAIT));
    assert_eq!(Flags::status(0x5).accept(&[Flags::WEAK]), Err(both));
    assert_eq!(Known::try_from(both), Err(both));
}

#[test]
fn the_same_number_in_another_domain_is_another_error() {
    assert!(!Flags::WEAK.is(Radio::RADIO_SENDING));
    assert!(!AnyError::from(Radio::RADIO_SENDING).is(Flags::WEAK));
    assert!(AnyError::from(Radio::RADIO_SENDING).is(Radio::RADIO_SENDING));
    assert_eq!(Radio::RADIO_BUSY.parts().count(), 0);
}

#[test]
fn parts_never_add_bits_to_a_code() {
    for error in codes().filter_map(Error::<Flags>::new) {
        let bits = error.parts().fold(0, |bits, part| bits | part.code());
        assert_eq!(bits, error.code() & (i32::MIN | 0x7), "{error}");
    }
}

#[test]
fn the_kind_of_a_sum_is_known_to_the_compiler() {
    const KIND: Kind = Error::<Sum>::new(-0x21e0).unwrap().kind();
    assert_eq!(KIND, Kind::Corrupt);
}
