//! Every kind has a code in each domain that errors can be translated into.

use std::collections::HashSet;

use retcode::FromKind;
use retcode::Kind::{self, *};
use retcode::catalog::{self, *};

/// The vendors' numbers. A kind with no close match has the domain's general failure: `EIO`,
/// `GRPC_STATUS_UNKNOWN`, `ESP_FAIL` or `LFS_ERR_IO`.
#[rustfmt::skip]
const CODES: [(Kind, [i32; 5]); 25] = [
    //                Linux Zephyr gRPC ESP-IDF littlefs
    (Success,          [  5,    5,   2,     -1,   -5]),
    (Warning,          [  5,    5,   2,     -1,   -5]),
    (Pending,          [ 11,   11,  14,  0x10c,   -5]),
    (InvalidArgument,  [ 22,   22,   3,  0x102,  -22]),
    (BufferTooSmall,   [ 34,   34,   8,  0x104,   -5]),
    (InvalidState,     [  5,    5,   9,  0x103,   -5]),
    (NotFound,         [  2,    2,   5,  0x105,   -5]),
    (AlreadyExists,    [ 17,   17,   6,     -1,  -17]),
    (PermissionDenied, [ 13,   13,   7,  0x10d,   -5]),
    (OutOfMemory,      [ 12,   12,   8,  0x101,  -12]),
    (Exhausted,        [ 28,   28,   8,     -1,   -5]),
    (Unsupported,      [ 95,  134,  12,  0x106,   -5]),
    (Busy,             [ 16,   16,  14,     -1,   -5]),
    (TimedOut,         [110,  116,   4,  0x107,   -5]),
    (Interrupted,      [  4,    4,  14,     -1,   -5]),
    (Cancelled,        [125,  140,   1,     -1,   -5]),
    (NoDevice,         [ 19,   19,  14,     -1,   -5]),
    (Disconnected,     [107,  128,  14,     -1,   -5]),
    (Io,               [  5,    5,   2,     -1,   -5]),
    (Corrupt,          [ 74,   77,  15,  0x109,   -5]),
    (Compile,          [  5,    5,   2,     -1,   -5]),
    (Internal,         [  5,    5,  13,     -1,   -5]),
    (Fatal,            [  5,    5,   2,     -1,   -5]),
    (Other,            [  5,    5,   2,     -1,   -5]),
    (Unlisted,         [  5,    5,   2,     -1,   -5]),
];

#[test]
fn every_kind_becomes_the_vendors_number() {
    for (kind, [linux, zephyr, grpc, esp_idf, littlefs]) in CODES {
        assert_eq!(LinuxErrno::from_kind(kind).code(), linux, "{kind:?}");
        assert_eq!(LinuxKernel::from_kind(kind).code(), -linux, "{kind:?}");
        assert_eq!(ZephyrErrno::from_kind(kind).code(), zephyr, "{kind:?}");
        assert_eq!(Zephyr::from_kind(kind).code(), -zephyr, "{kind:?}");
        assert_eq!(Canonical::from_kind(kind).code(), grpc, "{kind:?}");
        assert_eq!(EspIdf::from_kind(kind).code(), esp_idf, "{kind:?}");
        assert_eq!(Littlefs::from_kind(kind).code(), littlefs, "{kind:?}");
    }
}

/// `Kind` is not exhaustive, so no `match` here could notice a new one. Its first row does.
#[test]
fn the_table_above_has_every_kind() {
    let rows = catalog::tables().flat_map(|table| table.rows());
    let used: HashSet<_> = rows.map(|row| row.kind()).chain([Unlisted]).collect();
    assert_eq!(HashSet::from(CODES.map(|(kind, _)| kind)), used);
}
