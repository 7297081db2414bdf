//! Bases, masks, counts and the other names that lay out ranges are not taken for codes.

use crate::support::import;

#[test]
fn a_name_that_only_defines_others_heads_no_row() {
    let header = "
        #define E_BASE_NUM (0x0)
        #define E_RADIO_BASE_NUM (0x400)
        #define E_DISK 0x500
        #define E_UNIT_USB 6
        #define E_WIDTH 8
        #define E_NET_OFFSET 0x700
        #define MAKE(n) (E_NET_OFFSET + (n))
        #define E_FLASH_BASE 0x800
        #define E_SUCCESS (E_BASE_NUM + 0)
        #define E_RADIO_OFF (E_RADIO_BASE_NUM + 1)
        #define E_DISK_FULL (E_DISK + 1)
        #define E_DISK_GONE (E_DISK + 2)
        #define E_USB_STALL (E_UNIT_USB << E_WIDTH | 1)
        #define E_NET_DOWN MAKE(1)
        enum { E_FLASH_WORN = E_FLASH_BASE + 1 };";
    let run = import(header, "--prefix E_");
    assert_eq!(
        run.codes(),
        "E_SUCCESS=0 E_RADIO_OFF=1025 E_DISK_FULL=1281 E_DISK_GONE=1282 E_USB_STALL=1537 \
         E_NET_DOWN=1793 E_FLASH_WORN=2049"
    );
    assert_eq!(
        run.stderr
            .matches("other codes are computed from it")
            .count(),
        7
    );
}

#[test]
fn a_code_that_others_are_built_on_stays() {
    let header = "
        #define E_IO 10
        #define E_IO_READ (E_IO | 1 << 8)
        #define E_IO_WRITE (E_IO | 2 << 8)
        #define E_ORIGIN 20
        #define E_FIRST_USE (E_ORIGIN + 0)";
    assert_eq!(
        import(header, "--prefix E_").codes(),
        "E_IO=10 E_IO_READ=266 E_IO_WRITE=522 E_FIRST_USE|E_ORIGIN=20"
    );
}

#[test]
fn a_mask_is_left_out_and_a_doubtful_name_is_reported() {
    let header = "
        #define E_SPACE_MASK 0x7F00
        #define E_CORE_SPACE 0x0000
        #define E_WIFI_RANGE 0x0200
        #define E_MESH_SPACE 0x0300
        #define E_OK 0x0000
        #define E_NOT_ENOUGH_SPACE 0x0100
        #define E_CHANNEL_MASK 0x0003
        #define E_MESH_LOST 0x0300";
    let run = import(header, "--prefix E_");
    assert_eq!(
        run.codes(),
        "E_OK|E_CORE_SPACE=0 E_WIFI_RANGE=512 E_MESH_LOST|E_MESH_SPACE=768 \
         E_NOT_ENOUGH_SPACE=256 E_CHANNEL_MASK=3"
    );
    run.assert_reports(&[
        "left out E_SPACE_MASK (32512): a mask",
        "kept E_CORE_SPACE (0)",
        "kept E_MESH_SPACE",
        "--exclude E_WIFI_RANGE",
    ]);
    assert_eq!(run.stderr.lines().count(), 4);
}

#[test]
fn a_count_need_not_be_the_last_of_its_enum() {
    let run = import(
        "enum e { E_NONE, E_IO, E_BUSY, E_NUM_ERRORS, E_OTHER = 99 };",
        "--enum e",
    );
    assert_eq!(run.codes(), "E_NONE=0 E_IO=1 E_BUSY=2 E_OTHER=99");
    run.assert_reports(&["left out E_NUM_ERRORS (3)"]);
}

#[test]
fn the_ends_of_ranges_are_left_out_though_no_code_is_computed_from_them() {
    let header = "
        #define E_GENERIC_SPACE 0x0000
        #define E_WIFI_SPACE 0x0200
        #define E_MESH_SPACE 0x0300
        #define E_HCI_BASE_NUM 0x400
        #define E_USER_START 1000
        #define E_USER_STOP 1999
        #define E_OK 0
        #define E_NO_SPACE 0x0100
        #define E_STREAM_END 7
        #define E_BAD_BASE 0x500
        #define E_UNSET (~E_OK)";
    let run = import(header, "--prefix E_");
    assert_eq!(
        run.codes(),
        "E_OK=0 E_NO_SPACE=256 E_STREAM_END=7 E_BAD_BASE=1280 E_UNSET=-1"
    );
    assert_eq!(run.stderr.matches("it marks a range of codes").count(), 6);
    assert_eq!(run.stderr.lines().count(), 6);
}

#[test]
fn groups_offsets_and_the_start_of_a_users_range_are_left_out() {
    let header = "
        #define MAKE(group, n) ((group) * 1000U + (n))
        enum { e_group_core, e_group_uart, e_group_i2c };
        enum { e_ok = MAKE(e_group_core, 0), e_fail, e_negated = e_fail * -1 };
        enum { e_no_ack = MAKE(e_group_i2c, 1) };
        #define e_solver_offset 1230
        #define SOLVER(n) (e_solver_offset + (n))
        #define e_platform_specific_start (-60)
        #define e_app_start 2";
    assert_eq!(
        import(header, "--prefix e_").codes(),
        "e_ok=0 e_fail=1 e_negated=-1 e_no_ack=2001 e_app_start=2"
    );
}

#[test]
fn pairs_that_bound_ranges_and_a_number_past_the_last_are_left_out() {
    let codes = "E_OK, E_SCAN_START, E_SCAN_STOP";
    for markers in [
        "E_APP_BEGIN = 0x80, E_APP_END = 0x9f",
        "E_FIRST_USER_DEFINED = 128, E_LAST_USER_DEFINED = 250",
        "E_LAST_VALUE",
    ] {
        let run = import(format!("enum e {{ {codes}, {markers} }};"), "--enum e");
        assert_eq!(run.codes(), "E_OK=0 E_SCAN_START=1 E_SCAN_STOP=2");
    }
    let run = import("enum e { E_TX_START = 3, E_TX_STOP = 41 };", "--enum e");
    assert_eq!(run.codes(), "E_TX_START=3 E_TX_STOP=41");
}

#[test]
fn codes_that_each_add_one_to_the_last_all_stay() {
    let header = "enum e {
        E_BUS_BASE = 0x400,
        E_NO_ACK = E_BUS_BASE + 1,
        E_LATE_START = E_NO_ACK + 1,
        E_BUSY_FLAG = E_LATE_START + 1,
        E_STUCK = E_BUSY_FLAG + 1,
    };";
    assert_eq!(
        import(header, "--enum e").codes(),
        "E_NO_ACK=1025 E_LATE_START=1026 E_BUSY_FLAG=1027 E_STUCK=1028"
    );
}

#[test]
fn the_headings_of_groups_are_left_out() {
    let header = "enum e { Z_OK, Z_ERR_X, Z_ERR_FULL = 3000,
        Z_ERR_CORE_GRP = 0, Z_ERR_SPI_GRP = 0x100, Z_ERR_USB_GRP = 0x200 };";
    assert_eq!(
        import(header, "--enum e").codes(),
        "Z_OK=0 Z_ERR_X=1 Z_ERR_FULL=3000"
    );
}
