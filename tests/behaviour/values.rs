//! The constant expressions that may stand for a code, and the runs in which codes are stored.

use retcode::{Status, prelude::*};

use crate::domains::codes;

#[test]
fn bare_literals_are_worked_out_as_c_would() {
    retcode::domain! {
        name: "sums",
        success: 0x9000_0000 + 0x10,
        enum Sums {
            Sum = 0x8010_0000 + 1 => SUM: Other,
            Across = 0x7fff_ffff + 2 => ACROSS: Other,
            Below = 0x8000_0000 - 2 => BELOW: Other,
            Or = 0xc000_0000 | 5 => OR: Other,
            Right = 0x8000_0000 >> 4 => RIGHT: Other,
            Left = 1 << 31 => LEFT: Other,
            Not = !(1 << 31) => NOT: Other,
            All = !0 => ALL: Other,
            Typed = !0_u16 => TYPED: Other,
        }
    }
    let bits = Sums::table().rows().map(|row| row.code().cast_unsigned());
    let expected = [
        0x8010_0001,
        0x8000_0001,
        0x7fff_fffe,
        0xc000_0005,
        0x0800_0000,
        0x8000_0000,
        0x7fff_ffff,
        0xffff_ffff,
        0xffff,
    ];
    assert_eq!(bits.collect::<Vec<_>>(), expected);
    assert_eq!(Sums::check(0x9000_0010_u32), Ok(()));
}

#[test]
fn codes_between_the_steps_of_a_run_are_unlisted() {
    retcode::domain! {
        name: "steps",
        success: 1,
        enum Steps {
            A = i32::MIN => NAME_A: Other,
            B = -0x4000_0000 => NAME_B: Other,
            C = 0 => NAME_C: Other,
            D = 2 => NAME_D: Other,
            E = 4 => NAME_E: Other,
            F = 6 => NAME_F: Other,
            G = 9 => NAME_G: Other,
            H = 0x80 => NAME_H: Other,
            I = 0x100 => NAME_I: Other,
            J = i32::MAX => NAME_J: Other,
        }
    }
    for code in codes() {
        // The derived `TryFrom` is a plain `match`, which knows nothing of runs.
        let expected = Steps::try_from(code).ok().map(|v| format!("NAME_{v:?}"));
        assert_eq!(Steps::status(code).name(), expected.as_deref());
        if let Some(name) = expected {
            assert_eq!(name.parse(), Ok(Status::<Steps>::new(code)));
        }
    }
}
