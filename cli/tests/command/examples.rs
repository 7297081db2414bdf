//! Runs the examples in the help and in the manual, and compares what they print with what is shown.

use std::{env, fs, path::Path, process::Command};

use crate::{RADIO, RETCODE, answer, image};

/// Runs each `$ command` of a transcript in a shell.
fn check(transcript: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::copy(RADIO, file("radio.json")).unwrap();
    fs::write(file("boot.log"), "tx: acme-radio:0x102 at src/main.rs:40\n").unwrap();
    fs::write(file("radio.h"), "enum radio { RADIO_OK, RADIO_BUSY };\n").unwrap();
    let firmware = image::firmware(&["src/storage.rs", "radio/src/lib.rs"]);
    fs::write(file("firmware"), firmware).unwrap();
    fs::write(file("ram.dump"), include_bytes!("../firmware/ram.dump")).unwrap();
    let bin = Path::new(RETCODE).parent().unwrap().display();
    let path = format!("{bin}:{}", env::var("PATH").unwrap());

    let examples = transcript
        .strip_prefix("$ ")
        .expect("a transcript starts with a command");
    for example in examples.split("\n$ ") {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(&folder);
        let output = shell
            .env("PATH", &path)
            .env_remove("CLICOLOR_FORCE")
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
        assert_eq!(
            output.status.success(),
            !shown.starts_with("error:"),
            "{command}"
        );
    }
}

#[test]
fn the_examples_in_the_help_are_true() {
    for command in [
        &[][..],
        &["lookup"],
        &["list"],
        &["decode"],
        &["completions"],
    ] {
        let help = answer(&[command, &["--help"]].concat());
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        let lines = examples
            .lines()
            .map_while(|line| line.strip_prefix("  ").or(line.is_empty().then_some("")));
        check(&lines.collect::<Vec<_>>().join("\n"));
    }
}

#[test]
fn the_examples_in_the_manual_are_true() {
    let page = include_str!("../../../docs/command.md");
    let blocks: Vec<_> = page.split("```console\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        check(block.split_once("```").unwrap().0);
    }
}

#[test]
fn the_table_in_the_page_on_formats_is_read() {
    let page = include_str!("../../../docs/formats.md");
    let (_, rest) = page.split_once("```json\n").unwrap();
    let table =
        retcode_decoder::Table::from_json(rest.split_once("```").unwrap().0.as_bytes()).unwrap();
    assert_eq!(table.token(table.codes[0].code), "acme-radio:0x102");
}
