//! Builds declarations in one scratch package, and compares what they hold with their sources.
//!
//! The package stays in `CARGO_TARGET_TMPDIR`, where `.ci/steps/import` lints it.

use std::fs;
use std::path::Path;
use std::process::Command;

use retcode::{Notation, Success};
use retcode_decoder::Table;

use crate::output;

const CLI: &str = env!("CARGO_MANIFEST_DIR");

/// Between them, these catalog domains use every field and notation. All would be slow to compile.
const COMPILED: [&str; 5] = ["littlefs", "mbedtls-3", "nimble", "stm32-i2c", "vulkan"];

const MANIFEST: &str = r#"
[package]
name = "declarations"
edition = "2024"

[workspace]
"#;

/// Prints what `expected` gives for a table.
const SHOW: &str = r#"
use retcode::Status;

fn show<D: retcode::Domain>() {
    let t = D::table();
    let header = (t.name(), t.success(), t.notation(), t.version(), t.docs());
    println!("{header:?}");
    for r in t.rows() {
        let row = (r.code(), r.name(), r.aliases(), r.kind(), r.description());
        println!("{row:?}");
    }
    for code in (-0x8000..0x8000).step_by(0x7f).chain(-600..600) {
        println!("{} {:?}", Status::<D>::new(code), Status::<D>::new(code).kind());
    }
}
"#;

fn expected(table: &Table) -> Vec<String> {
    let t = &crate::domains(vec![table.clone()]).unwrap().tables[0];
    let header = (&t.name, t.success, t.notation, &t.version, &t.docs);
    let rows = t.codes.iter();
    let rows = rows.map(|r| {
        format!(
            "{:?}",
            (r.code, &r.name, &r.aliases, r.kind, &r.description)
        )
    });
    let codes = (-0x8000..0x8000).step_by(0x7f).chain(-600..600);
    let readings = codes.map(|code| format!("{} {:?}", t.read(code), t.read(code).kind()));
    [format!("{header:?}")]
        .into_iter()
        .chain(rows)
        .chain(readings)
        .collect()
}

fn retcode(args: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retcode"));
    output(command.current_dir(CLI).args(args.split(' ')))
}

fn hostile_header() -> (Table, String) {
    let import = "import tests/declaration/hostile.h --name hostile --enum hostile";
    let table = Table::from_json(retcode(&format!("{import} --json")).as_bytes()).unwrap();

    let header = include_str!("hostile.h");
    let members: Vec<_> = header
        .lines()
        .filter(|line| line.starts_with("    "))
        .collect();
    assert_eq!(table.codes.len(), members.len());
    for (row, member) in table.codes.iter().zip(members) {
        let comment = member
            .split_once(" /")
            .map(|(_, comment)| comment[1..].trim());
        let text = comment.map(|comment| comment.trim_end_matches(" */"));
        assert_eq!(row.description.as_deref(), text);
    }
    (table, retcode(import))
}

fn hostile_tables() -> Vec<Table> {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut text =
        crate::table((0..150).map(|n| (format!("E_{n}"), Some(crate::hostile_text(&mut rng)))));
    text.name = "3d".into();
    text.version = Some("\"\\\n\u{202e}".into());
    text.docs = Some("https://example.com/\"{call}".into());

    // Clippy dislikes variants that all start alike, or like their enum.
    let names = ["INVALID_A_ERROR", "INVALID_B_ERROR", "INVALID_C_ERROR"];
    let mut ends = crate::table(names.map(|name| (name.into(), None)));
    (ends.codes[0].code, ends.codes[1].code) = (i32::MIN, i32::MAX);
    ends.success = Success::Exactly(-1);
    let notations = [
        ("invalid", Notation::Decimal),
        ("self", Notation::Hex),
        ("a-b-c", Notation::SignedHex),
    ];
    let ends = notations.map(|(name, notation)| {
        let mut table = ends.clone();
        (table.name, table.notation) = (name.into(), notation);
        table
    });
    [text].into_iter().chain(ends).collect()
}

/// Declarations that take their values from constants of the types that bindgen gives.
fn with_paths() -> [(Table, String); 2] {
    [false, true].map(|is_negated| {
        let mut table = crate::table(["E_IO", "E_BUSY"].map(|name| (name.into(), None)));
        for row in table.codes.iter_mut().filter(|_| is_negated) {
            row.code = -row.code;
        }
        let options = retcode_import::Options {
            values_from: Some("sys".into()),
            negate: is_negated,
            ..Default::default()
        };
        let source = retcode_import::declaration(&table, &options);
        let sys = "\nmod sys {\n    pub const E_IO: u32 = 1;\n    pub const E_BUSY: i32 = 2;\n}\n";
        (table, source + sys)
    })
}

/// Leaves a file alone if it is up to date, which spares a build.
fn update(path: &Path, text: &str) {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::write(path, text).unwrap();
    }
}

#[test]
fn declarations_compile_and_hold_their_tables() {
    let mut cases = vec![hostile_header()];
    for table in hostile_tables() {
        let source = retcode_import::declaration(&table, &Default::default());
        cases.push((table, source));
    }
    cases.extend(with_paths());
    let domains = crate::domains(Vec::new()).unwrap();
    for table in &domains.tables {
        let source = retcode_import::declarations(table, &domains.decoder).unwrap();
        for row in &table.codes {
            assert!(source.contains(&format!(" {} = ", row.variant.as_ref().unwrap())));
        }
        if COMPILED.contains(&&*table.name) {
            let listed = retcode(&format!("list {} --rust", table.name));
            cases.push((Table::clone(table), listed));
        }
    }

    let tmp = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let package = tmp.join("declarations");
    fs::create_dir_all(package.join("src")).unwrap();
    let (mut lib, mut main) = (String::new(), format!("{SHOW}\nfn main() {{\n"));
    for (n, (_, source)) in cases.iter().enumerate() {
        let (_, rest) = source.split_once("\n    pub enum ").unwrap();
        let (type_name, _) = rest.split_once(' ').unwrap();
        update(&package.join(format!("src/case{n:02}.rs")), source);
        lib += &format!("pub mod case{n:02};\n");
        main += &format!("    show::<declarations::case{n:02}::{type_name}>();\n");
    }
    update(&package.join("src/lib.rs"), &lib);
    update(&package.join("src/main.rs"), &(main + "}\n"));
    let root = Path::new(CLI).parent().unwrap();
    let dependency = format!("[dependencies]\nretcode = {{ path = {root:?} }}\n");
    update(
        &package.join("Cargo.toml"),
        &format!("{MANIFEST}{dependency}"),
    );
    fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(&package)
        .args(["run", "--quiet", "--offline", "--target-dir"]);
    let shown = output(cargo.arg(tmp.parent().unwrap()));
    let wanted: Vec<_> = cases
        .iter()
        .flat_map(|(table, _)| expected(table))
        .collect();
    for (shown, wanted) in shown.lines().zip(&wanted) {
        assert_eq!(shown, wanted);
    }
    assert_eq!(shown.lines().count(), wanted.len());
}
