//! Tables with `counts`, `masks` or `includes`.

use std::fs;

use retcode::catalog::{LinuxKernel, Littlefs};
use retcode::{Domain, catalog};
use retcode_cli::domains::Domains;
use retcode_decoder::Table;

use super::assert_refused;
use crate::{RADIO, answer, assert_fails};

/// Version 2 of the stored table, which includes the `acme-radio` of version 1.
const LINK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../tests/formats/v2/table.json"
);
const STREAM: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../tests/formats/v2/counting-table.json"
);

retcode::domain! {
    name: "flags",
    success: 0,
    notation: Hex,
    masks: [0x1, 0x2, 0x4, 0xf0, 0xffff_0000_u32],
    enum Flags {
        Late = 0x1 => LATE: Warning,
        Queued = 0x2 => QUEUED: Pending,
        Lost = 0x4 => LOST: Io,
        Both = 0x5 => LATE_AND_LOST: Fatal,
        Crc = 0x30 => CRC: Corrupt,
        Top = 0x8001_0000_u32 => TOP: Busy,
    }
}

retcode::domain! {
    name: "sums",
    success: 0,
    counts: true,
    masks: [-0x7f80, -0x7f],
    includes: [Littlefs],
    enum Sums {
        High = -0x180 => HIGH: Warning,
        Hiding = -28 => HIDING: Busy,
    }
}

retcode::domain! {
    name: "nested",
    success: 1..,
    masks: [-0xf, -0x7fff_fff0],
    includes: [Sums at -0x1000, LinuxKernel at -0x2000],
    enum Nested {
        Zero = 0 => ZERO: Other,
        Low = -3 => LOW: Pending,
    }
}

retcode::domain! {
    name: "counted-flags",
    success: 2..,
    masks: [0x1, 0x2, 0x8000_0000_u32],
    enum CountedFlags {
        One = 1 => ONE: Other,
        Two = 2 => TWO: Success,
        Sign = i32::MIN => SIGN: Busy,
    }
}

/// Compares the text and the kind of each code near zero, near a row, or made of two rows.
fn assert_read_as_by_the_library<D: Domain>(domains: &Domains) {
    let table = &domains.get(D::table().name()).unwrap()[0];
    let mut rng = fastrand::Rng::with_seed(11);
    let listed: Vec<_> = table.rows().map(|row| row.code).collect();
    let mut codes: Vec<_> = (-300..300).chain([i32::MIN, i32::MAX]).collect();
    for &code in &listed {
        let other = listed[rng.usize(..listed.len())];
        let bit = 1 << rng.u32(..32);
        codes.extend([code, code ^ bit, code | other, code.wrapping_add(other)]);
    }
    for code in codes {
        let (ours, library) = (table.read(code), D::status(code));
        assert_eq!(
            (ours.to_string(), ours.kind()),
            (library.to_string(), library.kind())
        );
        let row = ours.rows().first().filter(|_| !ours.is_parts());
        assert_eq!(row.map(|row| row.name.as_str()), library.name());
    }
}

#[test]
fn every_code_is_read_as_the_library_reads_it() {
    let declared = [
        Flags::table,
        Sums::table,
        Nested::table,
        CountedFlags::table,
    ];
    let declared = declared.map(|table| table()).into_iter();
    let through_json = |table| Table::from_json(&serde_json::to_vec(table).unwrap()).unwrap();
    let tables = declared.chain(catalog::tables()).map(through_json);
    let domains = crate::domains(tables.collect()).unwrap();

    assert_read_as_by_the_library::<Flags>(&domains);
    assert_read_as_by_the_library::<Sums>(&domains);
    assert_read_as_by_the_library::<Nested>(&domains);
    assert_read_as_by_the_library::<CountedFlags>(&domains);
    macro_rules! each {
        ($($feature:literal $module:ident::{$($Domain:ident $(: $Counting:ident)?),+};)+) => {
            $($(assert_read_as_by_the_library::<catalog::$Domain>(&domains);)+)+
        };
    }
    retcode::__catalog!(each);
}

#[test]
fn version_2_is_read_with_nothing_lost() {
    for (domain, path) in [("acme-link", LINK), ("acme-stream", STREAM)] {
        let listed = answer(&["list", domain, "--json", "--table", path, "--table", RADIO]);
        assert_eq!(listed, fs::read_to_string(path).unwrap());
    }
}

#[test]
fn the_example_in_the_page_on_formats_is_true() {
    let page = include_str!("../../../../docs/formats.md");
    let (_, example) = page.rsplit_once("```json\n").unwrap();
    let table = Table::from_json(example.split_once("```").unwrap().0.as_bytes()).unwrap();
    let domains = crate::domains(vec![table]).unwrap();
    for code in [-284, -257] {
        let label = domains.get("acme-disk").unwrap()[0].read(code).label();
        assert!(page.contains(&format!("{code} is `{label}`")), "{label}");
    }
}

/// A table with `success: 0` and the given fields, whose rows are called `E1`, `E2` and so on.
fn json(name: &str, fields: &str, codes: &[i64]) -> String {
    let row = |(code, number)| format!(r#"{{"code": {code}, "name": "E{number}"}}"#);
    let rows: Vec<_> = codes.iter().zip(1..).map(row).collect();
    let rows = rows.join(",");
    format!(r#"{{"name": "{name}", "success": 0, {fields} "codes": [{rows}]}}"#)
}

fn table(name: &str, fields: &str, codes: &[i64]) -> Table {
    Table::from_json(json(name, fields, codes).as_bytes()).unwrap()
}

fn includes(list: &[(&str, i64)]) -> String {
    let item = |(domain, offset): &_| format!(r#"{{"domain": "{domain}", "offset": {offset}}}"#);
    let items: Vec<_> = list.iter().map(item).collect();
    format!(r#""includes": [{}],"#, items.join(","))
}

#[track_caller]
fn assert_unusable(tables: impl IntoIterator<Item = Table>, words: &str) {
    let Err(error) = crate::domains(tables.into_iter().collect()) else {
        panic!("the tables were accepted");
    };
    let message = format!("{error:#}");
    assert!(message.contains(words), "{message}");
}

#[test]
fn typed_fields_are_understood() {
    let typed = r#""counts": "TRUE", "masks": [" -0X7F80", -127.0],
        "includes": [{"domain": " Littlefs "}, {"domain": "lwip", "offset": "-0x100"}],"#;
    let clean = r#""format": 2, "counts": true, "masks": [-32640, -127],
        "includes": [{"domain": "littlefs", "offset": 0}, {"domain": "lwip", "offset": -256}],"#;
    assert_eq!(table("a", typed, &[]), table("a", clean, &[]));

    let top = table("a", r#""masks": ["0xffff0000", 65535],"#, &[]);
    assert_eq!(top.masks, [0xffff_0000, 0xffff]);
}

#[test]
fn a_mistake_in_a_field_is_named() {
    for (fields, words) in [
        (r#""format": 1, "masks": [1],"#, r#"write "format": 2"#),
        (r#""masks": [1, 0],"#, "the mask 0x0 is empty"),
        (r#""masks": [3, 6],"#, "the mask 0x6 overlaps"),
        (r#""masks": [1, -2],"#, "the mask -0x2 has another sign"),
        (r#""masks": [4294967296],"#, "write a 32-bit number"),
        (r#""masks": ["-0x80000001"],"#, "does not fit in 32 bits"),
        (r#""masks": 255,"#, "expected an array"),
        (r#""counts": true,"#, "`E1` is positive"),
        (r#""counts": "yes","#, "neither true nor false"),
        (r#""includes": ["lwip"],"#, "an object with a `domain`"),
        (r#""includes": [{"domain": "a b"}],"#, "not a domain name"),
        (r#""includes": [{"domain": "b", "at": 1}],"#, "field `at`"),
    ] {
        assert_refused(&json("a", fields, &[1]), words);
    }
}

#[test]
fn a_mistake_in_an_include_is_named() {
    let counts = |list| format!(r#""counts": true, {}"#, includes(list));
    for (fields, words) in [
        (includes(&[("a", 9)]), "`a` includes itself: remove"),
        (includes(&[("c", 9)]), "includes `c`, which is not a known"),
        (
            includes(&[("b", 0), ("b", 1)]),
            "`b` at 0x0 and `b` at 0x1 overlap, as `E2` and `E1` would both be a:2",
        ),
        (includes(&[("b", 0xffff_ffff)]), "`E1` leaves 32 bits"),
        (includes(&[("b", -2)]), "`E2` would be inside `success`"),
        (counts(&[("b", 0)]), "`b` at 0x0: `E1` is positive"),
    ] {
        assert_unusable([table("a", &fields, &[]), table("b", "", &[1, 2])], words);
    }

    let circle = [("a", "b"), ("b", "c"), ("c", "a")];
    let circle = circle.map(|(name, next)| table(name, &includes(&[(next, 1)]), &[]));
    assert_unusable(circle, "`a` includes itself, through `c`");
}

#[test]
fn an_own_row_settles_an_overlap() {
    let a = table("a", &includes(&[("b", 0), ("b", 1)]), &[2]);
    let domains = crate::domains(vec![a, table("b", "", &[1, 2])]).unwrap();
    let a = &domains.get("a").unwrap()[0];
    let texts = [1, 2, 3].map(|code| a.read(code).to_string());
    assert_eq!(texts, ["E1 (a:1)", "E1 (a:2)", "E2 (a:3)"]);
}

#[test]
fn an_absent_domain_stops_the_command() {
    let words = "`acme-link` includes `acme-radio`, which is not a known domain";
    assert_fails(&["list", "--table", LINK], 2, words);
}

#[test]
fn a_catalog_domain_can_gain_rows_under_its_own_name() {
    retcode::domain! {
        name: "littlefs",
        success: 0..,
        includes: [Littlefs],
        enum Extended {
            Worn = -1000 => LFS_ERR_WORN: Io,
        }
    }
    let domains = crate::domains(vec![Extended::table().into()]).unwrap();
    assert_read_as_by_the_library::<Extended>(&domains);
    let text = domains.get("littlefs").unwrap()[0].read(-28).to_string();
    assert_eq!(text, "LFS_ERR_NOSPC (littlefs:-28)");
}

/// Release 1.0 took this table, whose positive row `ffmpeg` could not include.
#[test]
fn a_users_table_does_not_change_the_catalog_domains_that_include_its_namesake() {
    let outer = table("a", &includes(&[("linux-kernel", 0x100)]), &[]);
    let domains = crate::domains(vec![table("linux-kernel", "", &[1]), outer]).unwrap();
    let text = |domain, code| domains.get(domain).unwrap()[0].read(code).to_string();
    assert_eq!(text("linux-kernel", 1), "E1 (linux-kernel:1)");
    assert_eq!(text("a", 0x101), "E1 (a:257)");
    assert_eq!(text("ffmpeg", -2), "ENOENT (ffmpeg:-2)");
}

#[test]
fn includes_may_be_of_any_depth() {
    let link = |n: i64| {
        table(
            &format!("d{n}"),
            &includes(&[(&format!("d{}", n + 1), 1)]),
            &[],
        )
    };
    let chain = (0..20_000).map(link).chain([table("d20000", "", &[1])]);
    let domains = crate::domains(chain.collect()).unwrap();
    let first = &domains.get("d0").unwrap()[0];
    assert_eq!(first.read(20_001).to_string(), "E1 (d0:20001)");
}

#[test]
fn includes_cannot_multiply_rows_without_end() {
    let double = |n: u32| {
        let half = format!("d{}", n - 1);
        let fields = includes(&[(&half, 0), (&half, 1 << (n - 1))]);
        table(&format!("d{n}"), &fields, &[])
    };
    let doubling = (1..31).map(double).chain([table("d0", "", &[1])]);
    assert_unusable(doubling, "`d14`: a domain holds at most 10000 rows");

    let mut long = table("long", "", &[1]);
    long.codes[0].description = Some("x".repeat(1 << 20));
    let copy = |n| table(&format!("d{n}"), &includes(&[("long", 0)]), &[]);
    assert_unusable((0..70).map(copy).chain([long]), "over 64 MiB");
}
