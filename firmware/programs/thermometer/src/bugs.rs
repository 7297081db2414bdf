//! The bugs that this example has on purpose, one for each start. Leave them out of your copy.

use core::hint::black_box;

/// How often the firmware starts until it runs without a bug.
pub const STARTS: u32 = 25;

pub fn strike(start: u32) {
    match start {
        1 => panic!("the disk is full"),
        2 => defmt::unwrap!(black_box(None::<()>)),
        3 => read_from_nowhere(),
        4 => _ = recurse(),
        5..STARTS => panic!("a boot loop"),
        _ => {}
    }
}

#[inline(never)]
fn read_from_nowhere() {
    const NOWHERE: *const u32 = 0x9ff0_0000_usize as _;
    // SAFETY: it is not. None of the boards has anything at this address.
    black_box(unsafe { NOWHERE.read_volatile() });
}

#[inline(never)]
fn recurse() -> u32 {
    if black_box(true) {
        black_box(recurse())
    } else {
        0
    }
}
