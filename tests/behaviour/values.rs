//! The constant expressions that may stand for a code.

use retcode::prelude::*;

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
