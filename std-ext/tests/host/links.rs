//! The link to the failing function's documentation.

use retcode::{AnyError, Domain};
use retcode_std::{BoxReport, prelude::*};

use crate::Radio;

retcode::domain! {
    name: "paged",
    success: 0,
    docs: "https://example.com/{call_lower}.html#{call}",
    enum Paged { Busy = 1 => BUSY: Busy }
}

retcode::domain! {
    name: "single",
    success: 0,
    docs: "https://example.com/errors",
    enum Single { Busy = 1 => BUSY: Busy }
}

fn report<D: Domain>(call: &'static str) -> BoxReport {
    // By way of `AnyError`, which must not lose the domain's pattern.
    let result = D::check(1).map_err(AnyError::from).during(call);
    result.unwrap_err().into()
}

#[test]
fn the_call_is_put_in_as_given_and_in_lower_case() {
    let (report, link) = (
        report::<Paged>("HAL_I2C_Init"),
        "https://example.com/hal_i2c_init.html#HAL_I2C_Init",
    );
    assert_eq!(report.docs().unwrap(), link);
    assert_eq!(format!("{report:#}"), format!("{report}\n  docs: {link}"));
    assert!(!report.to_string().contains('\n'), "{report}");
}

#[test]
fn a_pattern_that_needs_a_c_name_gives_no_link_without_one() {
    assert_eq!(BoxReport::from(Paged::BUSY).docs(), None);
    for call in ["", "opening the port", "tx()", "{call_lower}", "größe"] {
        let report = report::<Paged>(call);
        assert_eq!(report.docs(), None, "{call}");
        assert!(!format!("{report:#}").contains("docs:"));
    }
}

#[test]
fn a_fixed_address_is_always_given() {
    for report in [Single::BUSY.into(), report::<Single>("opening the port")] {
        assert_eq!(report.docs().unwrap(), "https://example.com/errors");
    }
}

#[test]
fn a_domain_without_docs_gives_no_link() {
    assert_eq!(report::<Radio>("tx").docs(), None);
}
