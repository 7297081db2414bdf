//! The manual's lists are complete, and its links lead somewhere. The crate in `docs/` runs its examples.

use std::fs;
use std::path::{Path, PathBuf};

use retcode::__siblings::Spelled;
use retcode::Kind;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The text from a heading to the next heading.
fn section<'a>(page: &'a str, heading: &str) -> &'a str {
    let (_, rest) = page.split_once(heading).unwrap();
    rest.split_once("\n#").unwrap().0
}

#[test]
fn every_kind_is_listed() {
    let kinds = section(include_str!("../docs/declaring.md"), "## Kinds");
    let (_, table) = kinds.split_once("| --- |").unwrap();
    let mut listed = Vec::from_iter(table.split('`').skip(1).step_by(2));
    let mut expected = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.spelling()));
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected);
}

#[test]
fn every_domain_of_the_catalog_is_listed() {
    let catalog = section(include_str!("../README.md"), "### The catalog");
    for name in retcode::catalog::tables().map(|table| table.name()) {
        assert!(catalog.contains(&format!("`{name}`")), "{name}");
    }
}

/// The lines of a page that are outside its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let lines = text.split("\n```").step_by(2).flat_map(str::lines);
    lines.map(String::from).collect()
}

/// The anchor that GitHub gives a heading.
fn anchor(line: &str) -> Option<String> {
    let title = line.strip_prefix('#')?.trim_start_matches(['#', ' ']);
    let title = title.to_lowercase().replace(' ', "-");
    Some(title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), ""))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let manual = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let pages = manual
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([PathBuf::from(ROOT).join("README.md")]);

    let (mut links, mut broken) = (0, Vec::new());
    for page in pages {
        for after in prose(&page).join("\n").split("](").skip(1) {
            let (link, _) = after.split_once(')').unwrap();
            if link.starts_with("https://") {
                continue;
            }
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            let is_wanted = |line: &String| anchor(line).is_some_and(|anchor| anchor == heading);
            if !target.exists() || !(heading.is_empty() || prose(&target).iter().any(is_wanted)) {
                broken.push(format!("{}: {link}", page.display()));
            }
            links += 1;
        }
    }
    assert!(links > 0 && broken.is_empty(), "{broken:#?}");
}
