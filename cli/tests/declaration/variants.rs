//! A variant is the vendor's name in CamelCase, less what all names share.

use retcode_decoder::Table;

fn table(names: &str) -> Table {
    crate::table(names.split(' ').map(|name| (name.into(), None)))
}

fn variants(table: &Table) -> String {
    let source = retcode_import::declaration(table, &Default::default());
    let rows = source
        .lines()
        .filter_map(|line| line.trim().split_once(" = "));
    rows.map(|(variant, _)| variant)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn variants_are_short_valid_and_distinct() {
    for (names, expected) in [
        (
            "VK_ERROR_TIMEOUT VK_TIMEOUT VK_ERROR_DEVICE_LOST",
            "ErrorTimeout Timeout DeviceLost",
        ),
        (
            "CL_INVALID_VALUE CL_INVALID_EVENT",
            "InvalidValue InvalidEvent",
        ),
        (
            "hipSuccess hipErrorECCNotCorrectable",
            "Success EccNotCorrectable",
        ),
        (
            "MBEDTLS_ERR_SSL_TIMEOUT MBEDTLS_ERR_SSL_WANT_READ",
            "Timeout WantRead",
        ),
        ("SCARD_S_SUCCESS SCARD_E_CANCELLED", "Success Cancelled"),
        ("EPERM E2BIG", "Eperm E2big"),
        ("HAL_OK HAL_ERROR", "Ok Error"),
        ("HTTP_ERR_404 HTTP_OK", "Err404 Ok"),
        ("ACME_BUSY", "Busy"),
        ("X_SELF X_PRIMITIVE X_I_O", "XSelf XPrimitive Io"),
        ("BadValue BadMatch", "BadValueCode BadMatchCode"),
        (
            "foo FOO Foo_ _foo_ __foo _1",
            "Foo FooCode Foo2 Foo3 Foo4 Code1",
        ),
    ] {
        assert_eq!(variants(&table(names)), expected);
    }
}

#[test]
fn a_given_variant_is_kept_if_it_is_valid() {
    let mut table = table("X_A X_B X_C X_D X_F Taken");
    let given = ["B", "B", "snake_case", "Primitive", "Taken", "Mine"];
    for (row, variant) in table.codes.iter_mut().zip(given) {
        row.variant = Some(variant.into());
    }
    assert_eq!(variants(&table), "B Xb C D F Mine");
}
