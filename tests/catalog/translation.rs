//! Every kind has a code in each domain that errors can be translated into.

use std::collections::HashSet;

use retcode::Kind::{self, *};
use retcode::catalog::{self, *};
use retcode::{AnyError, Domain, FromKind};

/// The vendors' numbers. A kind with no close match has the domain's general failure: `EIO`,
/// `GRPC_STATUS_UNKNOWN`, `ESP_FAIL`, `LFS_ERR_IO`, `ERR_IF` or `MBEDTLS_ERR_ERROR_GENERIC_ERROR`.
#[rustfmt::skip]
const CODES: [(Kind, [i32; 7]); 25] = [
    //                Linux Zephyr gRPC ESP-IDF littlefs lwIP Mbed TLS
    (Success,          [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Warning,          [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Pending,          [ 11,   11,  14,  0x10c,   -5,     -7, -0x6900]),
    (InvalidArgument,  [ 22,   22,   3,  0x102,  -22,    -16,   -0x49]),
    (BufferTooSmall,   [ 34,   34,   8,  0x104,   -5,     -2,   -0x43]),
    (InvalidState,     [  5,    5,   9,  0x103,   -5,    -12,      -1]),
    (NotFound,         [  2,    2,   5,  0x105,   -5,    -12,      -1]),
    (AlreadyExists,    [ 17,   17,   6,     -1,  -17,    -12,      -1]),
    (PermissionDenied, [ 13,   13,   7,  0x10d,   -5,    -12,      -1]),
    (OutOfMemory,      [ 12,   12,   8,  0x101,  -12,     -1,      -1]),
    (Exhausted,        [ 28,   28,   8,     -1,   -5,     -2,      -1]),
    (Unsupported,      [ 95,  134,  12,  0x106,   -5,    -12,   -0x72]),
    (Busy,             [ 16,   16,  14,     -1,   -5,    -12,      -1]),
    (TimedOut,         [110,  116,   4,  0x107,   -5,     -3, -0x6800]),
    (Interrupted,      [  4,    4,  14,     -1,   -5,    -12,      -1]),
    (Cancelled,        [125,  140,   1,     -1,   -5,    -12,      -1]),
    (NoDevice,         [ 19,   19,  14,     -1,   -5,    -12,      -1]),
    (Disconnected,     [107,  128,  14,     -1,   -5,    -11,   -0x50]),
    (Io,               [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Corrupt,          [ 74,   77,  15,  0x109,   -5,    -12,      -1]),
    (Compile,          [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Internal,         [  5,    5,  13,     -1,   -5,    -12,      -1]),
    (Fatal,            [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Other,            [  5,    5,   2,     -1,   -5,    -12,      -1]),
    (Unlisted,         [  5,    5,   2,     -1,   -5,    -12,      -1]),
];

#[test]
fn every_kind_becomes_the_vendors_number() {
    for (kind, [linux, zephyr, grpc, esp_idf, littlefs, lwip, mbedtls]) in CODES {
        assert_eq!(LinuxErrno::from_kind(kind).code(), linux, "{kind:?}");
        assert_eq!(LinuxKernel::from_kind(kind).code(), -linux, "{kind:?}");
        assert_eq!(ZephyrErrno::from_kind(kind).code(), zephyr, "{kind:?}");
        assert_eq!(Zephyr::from_kind(kind).code(), -zephyr, "{kind:?}");
        assert_eq!(Canonical::from_kind(kind).code(), grpc, "{kind:?}");
        assert_eq!(EspIdf::from_kind(kind).code(), esp_idf, "{kind:?}");
        assert_eq!(Littlefs::from_kind(kind).code(), littlefs, "{kind:?}");
        assert_eq!(Lwip::from_kind(kind).code(), lwip, "{kind:?}");
        assert_eq!(Mbedtls2::from_kind(kind).code(), mbedtls, "{kind:?}");
        assert_eq!(Mbedtls3::from_kind(kind).code(), mbedtls, "{kind:?}");
    }
}

/// `Kind` is not exhaustive, so no `match` here could notice a new one. Its first row does.
#[test]
fn the_table_above_has_every_kind() {
    let rows = catalog::tables().flat_map(|table| table.rows());
    let used: HashSet<_> = rows.map(|row| row.kind()).chain([Unlisted]).collect();
    assert_eq!(HashSet::from(CODES.map(|(kind, _)| kind)), used);
}

/// Asserts that each error of `D` keeps its name in `T`, where `T` has that name.
fn assert_keeps_names<D: Domain, T: FromKind>(at_least: usize) {
    let errors = D::table()
        .rows()
        .filter_map(|row| D::check(row.code()).err());
    let names: HashSet<_> = T::table().rows().map(|row| row.name()).collect();
    let mut kept = 0;
    for error in errors {
        let translated = error.translate::<T>();
        assert_eq!(AnyError::from(error).translate(), translated);
        if error.name().is_some_and(|name| names.contains(name)) {
            assert_eq!(translated.name(), error.name());
            kept += 1;
        } else {
            assert_eq!(translated, T::from_kind(error.kind()), "{error}");
        }
    }
    assert!(kept >= at_least, "{}: {kept}", D::table().name());
}

#[test]
fn an_errno_keeps_its_name_when_only_its_sign_changes() {
    assert_keeps_names::<LinuxErrno, LinuxKernel>(131);
    assert_keeps_names::<LinuxKernel, LinuxErrno>(131);
    assert_keeps_names::<ZephyrErrno, Zephyr>(79);
    assert_keeps_names::<Zephyr, ZephyrErrno>(79);
}

#[test]
fn a_listed_error_stays_as_it_is_within_its_own_domain() {
    assert_keeps_names::<Canonical, Canonical>(16);
    assert_keeps_names::<EspIdf, EspIdf>(212);
    assert_keeps_names::<LinuxErrno, LinuxErrno>(131);
    assert_keeps_names::<LinuxKernel, LinuxKernel>(150);
    assert_keeps_names::<Littlefs, Littlefs>(14);
    assert_keeps_names::<Lwip, Lwip>(16);
    assert_keeps_names::<Mbedtls2, Mbedtls2>(256);
    assert_keeps_names::<Mbedtls3, Mbedtls3>(231);
    assert_keeps_names::<Zephyr, Zephyr>(79);
    assert_keeps_names::<ZephyrErrno, ZephyrErrno>(79);
}
