//! The example in the manual.

use crate::support::{Project, Run};

const MANUAL: &str = include_str!("../../../docs/import.md");

/// The manual's first block of code in `language`.
fn block(language: &str) -> &'static str {
    let (_, rest) = MANUAL.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_example_prints_what_the_manual_shows() {
    let (command, stderr) = block("console").split_once('\n').unwrap();
    let (args, _) = command
        .strip_prefix("$ retcode ")
        .unwrap()
        .split_once(" > ")
        .unwrap();
    let run = Run::of(&mut Project::new(block("c")).command(args));
    assert_eq!((&*run.stdout, &*run.stderr), (block("rust"), stderr));
    assert_eq!(run.status, Some(0));
}

#[test]
fn an_imported_table_serves_lookup() {
    let project = Project::new(block("c"));
    let table = project.import("--enum acme_status_t").stdout;
    let project = project.with("acme.json", table);
    let run = Run::of(&mut project.command("lookup acme:-2 --table acme.json"));
    assert!(run.stdout.contains("ACME_ERR_TIMEOUT"), "{run:?}");
}
