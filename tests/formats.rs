//! What is stored stays readable, and what is written stays the same.
//!
//! The files in `formats/v1/` and `formats/v2/` are those versions of each format, and never change.
//! The postcard bytes follow its wire format, which has a zigzag varint for each `i32`. The
//! decoder's tests read the tables and the section.

use retcode::{__private::elf_tables, Error, Status, catalog, prelude::*};

retcode::domain! {
    name: "acme-radio",
    success: 0,
    notation: Hex,
    version: "2.1",
    docs: "https://example.com/radio#{call}",
    enum Radio {
        /// the call worked
        Ok = 0 => ACME_OK: Success,
        /// the channel is in use: wait 50 µs after "clear"
        Busy = 0x8010_0001_u32 => ACME_ERR_BUSY | ACME_EBUSY: Busy,
        Crc = 0x102 => ACME_ERR_CRC: Corrupt,
    }
}

retcode::domain! {
    name: "acme-tls",
    success: 1..,
    notation: SignedHex,
    enum Tls {
        BadKey = -0x3e00 => TLS_ERR_BAD_KEY: InvalidArgument,
    }
}

retcode::domain! {
    name: "acme-link",
    success: 0,
    notation: Hex,
    masks: [0xffff_0000_u32, 0xffff],
    includes: [Radio at 0x1000],
    enum Link {
        /// the peer sent the frame
        Remote = 0x1_0000 => LINK_REMOTE: Io,
    }
}

retcode::domain! {
    name: "acme-stream",
    success: 0,
    counts: true,
    masks: [-0x7f80, -0x7f],
    enum Stream {
        Closed = -0x80 => STREAM_CLOSED: Disconnected,
    }
}

/// The bytes that the feature `elf-tables` puts in the section for a domain.
macro_rules! record {
    ($Domain:ty) => {{
        const TABLE: &retcode::Table = &<$Domain as retcode::__private::Declared>::__TABLE;
        static RECORD: [u8; elf_tables::len(TABLE)] = elf_tables::record(TABLE);
        RECORD.as_slice()
    }};
}

/// Pins both directions in JSON and in postcard.
macro_rules! assert_stored {
    ($values:expr, $file:literal) => {
        let json = include_str!(concat!("formats/v1/", $file, ".json"));
        assert_eq!(serde_json::to_string(&$values).unwrap(), json.trim_end());
        assert_eq!(serde_json::from_str(json).ok(), Some($values));

        let bytes = include_bytes!(concat!("formats/v1/", $file, ".postcard"));
        assert_eq!(postcard::to_slice(&$values, &mut [0; 32]).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(bytes), Ok($values));
    };
}

#[test]
fn a_table_is_written_as_in_version_2() {
    for (table, stored) in [
        (Link::table(), include_str!("formats/v2/table.json")),
        (
            Stream::table(),
            include_str!("formats/v2/counting-table.json"),
        ),
    ] {
        assert_eq!(serde_json::to_string_pretty(table).unwrap() + "\n", stored);
    }
}

#[test]
fn the_section_is_written_as_it_is_pinned() {
    let section = [record!(Radio), record!(Tls), record!(Link), record!(Stream)].concat();
    let pinned = include_str!("formats/v2/marked-section.bin");
    assert_eq!(str::from_utf8(&section).unwrap(), pinned);
}

#[test]
fn the_section_holds_what_serde_json_writes() {
    retcode::domain! {
        name: "escapes",
        success: -2147483648,
        version: "\0\u{1}\u{8}\t\n\u{b}\u{c}\r\u{1f} \"\\/\u{7f}é\u{10ffff}\"",
        masks: [0xffff_ffff_u32],
        enum Escapes {
            Größte = i32::MAX => GRÖSSTE | r#match | THIRD: Other,
        }
    }
    for (table, record) in [
        (Escapes::table(), record!(Escapes)),
        (catalog::Littlefs::table(), record!(catalog::Littlefs)),
        (catalog::Vulkan::table(), record!(catalog::Vulkan)),
    ] {
        let json = serde_json::to_string(table).unwrap();
        assert_eq!(str::from_utf8(record).unwrap(), format!("\u{2}{json}\0"));
    }
}

#[test]
fn a_status_is_stored_as_its_code() {
    let statuses = [0, -5, 258, i32::MIN, i32::MAX].map(Status::<Radio>::new);
    assert_stored!(statuses, "statuses");
}

#[test]
fn an_error_is_stored_as_its_code() {
    let errors = [-5, 258, i32::MIN, i32::MAX].map(|code| Radio::check(code).unwrap_err());
    assert_stored!(errors, "errors");
}

#[test]
fn an_error_is_its_code_even_where_zero_is_a_failure() {
    let error = Tls::check(0).unwrap_err();
    assert_eq!(serde_json::to_string(&error).unwrap(), "0");
    assert_eq!(postcard::to_slice(&error, &mut [0xff; 5]).unwrap(), [0]);
    assert_eq!(postcard::from_bytes(&[0]), Ok(error));
}

#[test]
fn a_stored_success_is_refused_as_an_error() {
    let json = include_str!("formats/v1/statuses.json");
    let refusal = serde_json::from_str::<[Error<Radio>; 5]>(json).unwrap_err();
    assert!(refusal.to_string().contains("a code that is not a success"));

    let bytes = include_bytes!("formats/v1/statuses.postcard");
    assert!(postcard::from_bytes::<[Error<Radio>; 5]>(bytes).is_err());
}
