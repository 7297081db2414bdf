//! This process is a start of the device in which `boot` has not been called yet.

mod device;

use device::{RAM_OF_1_1, fault, history_in};
use retcode::History;

#[test]
fn a_fault_before_boot_never_carries_an_earlier_build() {
    let record = |history: &History<3>, code| {
        history.push(fault(code));
        let entry = history.entries().last().unwrap();
        (entry.fault().code(), entry.start(), entry.build())
    };
    let (first, second) = (history_in(RAM_OF_1_1), history_in(RAM_OF_1_1));
    assert_eq!(record(&first, 1), (1, 0, 0));

    first.boot(0x300);
    assert_eq!(record(&first, 2), (2, 3, 0x300));
    assert_eq!(record(&second, 3), (3, 0, 0));
}
