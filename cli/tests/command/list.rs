//! `retcode list`.

use retcode::catalog;
use serde_json::json;

use crate::{RADIO, answer, json};

#[test]
fn every_domain_is_listed() {
    let text = answer(&["list"]);
    let listed: Vec<_> = text
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    let mut shipped: Vec<_> = catalog::tables().map(|table| table.name()).collect();
    shipped.sort_unstable();
    assert_eq!(listed, shipped);

    let headers = json(&["list", "--table", RADIO]);
    assert_eq!(headers.as_array().unwrap().len(), shipped.len() + 1);
    assert_eq!(
        headers[0],
        json!({
            "name": "acme-radio", "success": "0", "notation": "Hex", "version": "2.1",
            "docs": "https://example.com/radio#{call}",
        })
    );
}

#[test]
fn a_table_is_listed_in_its_own_order_and_notation() {
    assert_eq!(
        answer(&["list", "acme-radio", "--table", RADIO]),
        r#"acme-radio  3 codes  success: 0  version: 2.1

ACME_OK                     acme-radio:0x0         Success  the call worked
ACME_ERR_BUSY | ACME_EBUSY  acme-radio:0x80100001  Busy     the channel is in use: wait 50 µs after "clear"
ACME_ERR_CRC                acme-radio:0x102       Corrupt
"#
    );
}

#[test]
fn its_json_is_what_the_library_writes() {
    for table in catalog::tables() {
        let written = serde_json::to_string_pretty(table).unwrap() + "\n";
        assert_eq!(answer(&["list", table.name(), "--json"]), written);
    }
}

#[test]
fn a_declaration_keeps_the_name_of_the_catalogs_type() {
    assert!(answer(&["list", "opencl", "--rust"]).contains("pub enum OpenCl {"));
}
