//! The forms that a header and a value can take.

use retcode::{Kind, Notation, Status, Success, prelude::*};

mod sys {
    pub const OK: u32 = 200;
    pub const FIRST_COUNT: i64 = 1;
    pub const VERSION: &str = "3.0";

    pub const fn code(facility: u32, number: u32) -> u32 {
        1 << 31 | facility << 16 | number
    }
}

#[test]
fn header_fields_come_in_any_order() {
    retcode::domain! {
        docs: concat!("https://example.com/", "{call_lower}/{call}"),
        version: sys::VERSION,
        notation: SignedHex,
        success: 0..,
        name: "3d-radio-2",
        enum Backwards { Busy = -1 => BUSY: Busy }
    }
    retcode::domain! {
        success: 0,
        name: "x",
        notation: Decimal,
        enum Short { Busy = -1 => BUSY: Busy, }
    }

    let table = Backwards::table();
    assert_eq!((table.name(), table.version()), ("3d-radio-2", Some("3.0")));
    assert_eq!(
        (table.success(), table.notation()),
        (Success::AtLeast(0), Notation::SignedHex)
    );
    assert_eq!(
        table.docs(),
        Some("https://example.com/{call_lower}/{call}")
    );
    assert_eq!(Short::BUSY.to_string(), "BUSY (x:-1)");
}

#[test]
fn success_is_any_constant_or_an_open_range() {
    macro_rules! assert_success {
        ($([$($success:tt)+] $rule:ident($lowest:expr),)+) => {$({
            retcode::domain! {
                name: "probe",
                success: $($success)+,
                enum Probe { Failed = -9 => FAILED: Other }
            }
            assert_eq!(Probe::table().success(), Success::$rule($lowest));
            assert_eq!(Status::<Probe>::from(Ok(())).code(), $lowest);
            assert_eq!(Probe::check($lowest), Ok(()));
            let below = i32::wrapping_sub($lowest, 1);
            assert_eq!(Probe::check(below).unwrap_err().code(), below);
            assert_eq!(Probe::FAILED.code(), -9);
        })+};
    }
    assert_success! {
        [1] Exactly(1),
        [-1] Exactly(-1),
        [sys::OK] Exactly(200),
        [sys::code(0, 2)] Exactly(i32::MIN + 2),
        [0xffff_fffe] Exactly(-2),
        [i32::MIN] Exactly(i32::MIN),
        [1..] AtLeast(1),
        [sys::FIRST_COUNT..] AtLeast(1),
        [i32::MAX..] AtLeast(i32::MAX),
    }
}

#[test]
fn a_value_is_a_constant_of_any_integer_type() {
    retcode::domain! {
        name: "typed",
        success: 0,
        enum Typed {
            A = i8::MIN => I8: Other,
            B = u8::MAX => U8: Other,
            C = i16::MIN => I16: Other,
            D = u16::MAX => U16: Other,
            E = i32::MAX => I32: Other,
            F = u32::MAX => U32: Other,
            G = -0x8000_0000_i64 => I64: Other,
            H = 0xffff_fffe_u64 => U64: Other,
            I = -3_i128 => I128: Other,
            J = 0xffff_fffc_u128 => U128: Other,
            K = -5_isize => ISIZE: Other,
            L = 6_usize => USIZE: Other,
        }
    }
    let codes: Vec<_> = Typed::table().rows().map(|row| row.code()).collect();
    assert_eq!(
        codes,
        [
            -128,
            255,
            -32768,
            65535,
            i32::MAX,
            -1,
            i32::MIN,
            -2,
            -3,
            -4,
            -5,
            6
        ]
    );
    for code in codes {
        assert_eq!(Typed::try_from(code).map(i32::from), Ok(code));
    }
}

#[test]
fn a_value_is_any_constant_expression() {
    enum CEnum {
        Late = 40,
    }
    retcode::domain! {
        name: "computed",
        success: 0,
        enum Computed {
            Literal = 0x8010_0001 => LITERAL: Other,
            Sum = sys::OK + 2 * 3 => SUM: Other,
            Bits = 1 << 4 | 1 => BITS: Other,
            Negated = -(sys::OK as i32) => NEGATED: Other,
            Called = sys::code(7, 5) => CALLED: Other,
            Cast = CEnum::Late as i32 => CAST: Other,
            Letter = b'E' => LETTER: Other,
        }
    }
    let bits: Vec<_> = Computed::table()
        .rows()
        .map(|row| row.code().cast_unsigned())
        .collect();
    assert_eq!(
        bits,
        [0x8010_0001, 206, 17, 0xffff_ff38, 0x8007_0005, 40, 69]
    );
    assert_eq!((Computed::Sum as i32, Computed::SUM.code()), (206, 206));
}

#[test]
fn a_domain_may_list_only_successes() {
    retcode::domain! {
        name: "fine",
        success: 0..,
        enum Fine { No = 0 => NO | FALSE: Success, Yes = 1 => YES: Success }
    }
    assert_eq!("FALSE".parse(), Ok(Status::from(Fine::No)));
    assert_eq!(Fine::status(-1).kind(), Kind::Unlisted);
}

#[test]
fn a_name_may_be_255_bytes_long() {
    macro_rules! assert_kept {
        ($LONG:ident) => {
            retcode::domain! {
                name: "long",
                success: 0,
                enum Long {
                    Before = 1 => BEFORE: Other,
                    Wordy = 2 => $LONG: Other,
                    After = 3 => AFTER: Other,
                }
            }
            let names = ["BEFORE", stringify!($LONG), "AFTER"];
            assert_eq!(names[1].len(), 255);
            assert_eq!(
                [1, 2, 3].map(|code| Long::status(code).name()),
                names.map(Some)
            );
            assert_eq!(
                names.map(str::parse),
                [1, 2, 3].map(|code| Ok(Long::status(code)))
            );
        };
    }
    assert_kept!(A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_A_NAME_THAT_GOES_ON_AND_ON_AND_ENDS);
}

#[test]
fn a_name_may_be_lower_case_a_keyword_or_not_ascii() {
    retcode::domain! {
        name: "odd",
        success: 0,
        enum Odd {
            Lower = 1 => odd_lower: Other,
            Größe = 2 => ZU_GROẞ: Other,
            Keyword = 3 => r#override | r#abstract: Other,
        }
    }
    assert_eq!(Odd::odd_lower.to_string(), "odd_lower (odd:1)");
    assert_eq!("ZU_GROẞ".parse(), Ok(Status::from(Odd::Größe)));
    assert_eq!(Odd::r#override.name(), Some("override"));
    assert_eq!("abstract".parse(), Ok(Status::from(Odd::Keyword)));
}

#[test]
fn a_success_may_be_spelled_like_its_variant() {
    retcode::domain! {
        name: "x11",
        success: 0,
        enum X11 {
            Success = 0 => Success | Fine: Success,
            Fine = 3 => BadWindow: InvalidArgument,
        }
    }
    assert_eq!(Status::from(X11::Success).name(), Some("Success"));
    assert_eq!(X11::BadWindow.variant(), Some(X11::Fine));
}

// The starts of these names stray too far from a straight line to be packed as one block.
#[test]
fn names_of_very_uneven_length_are_all_kept() {
    macro_rules! assert_kept {
        ($($code:literal $Variant:ident $NAME:ident)*) => {
            retcode::domain! {
                name: "uneven",
                success: 0,
                enum Uneven { $($Variant = $code => $NAME: Other,)* }
            }
            $(assert_eq!(Uneven::status($code).name(), Some(stringify!($NAME)));)*
        };
    }
    assert_kept! {
        1 Av LONG_0_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        2 Bv LONG_1_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        3 Cv LONG_2_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        4 Dv LONG_3_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        5 Ev LONG_4_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        6 Fv LONG_5_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        7 Gv LONG_6_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        8 Hv LONG_7_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON_AND_ON
        9 Iv S0
        10 Jv S1
        11 Kv S2
        12 Lv S3
        13 Mv S4
        14 Nv S5
        15 Ov S6
        16 Pv S7
        17 Qv S8
    }
}
