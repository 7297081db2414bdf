//! Each table holds the vendor's names and numbers and no others, and describes them.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use super::domains::{all, vendor_dir};

#[test]
fn every_vendor_file_has_a_domain() {
    let paths = fs::read_dir(vendor_dir())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: BTreeSet<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "tsv"))
        .map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert_eq!(
        files,
        all().iter().map(|domain| domain.name.into()).collect()
    );
}

#[test]
fn every_domain_is_behind_the_feature_of_its_name() {
    let manifest = include_str!("../../Cargo.toml");
    let enabled_by = |feature: &str| -> BTreeSet<&str> {
        let (_, rest) = manifest
            .split_once(&format!("\n{feature} = ["))
            .unwrap_or_else(|| panic!("there is no feature {feature}"));
        let (list, _) = rest.split_once(']').unwrap();
        list.split('"').skip(1).step_by(2).collect()
    };

    assert_eq!(
        enabled_by("catalog"),
        all().iter().map(|domain| domain.feature).collect()
    );
    for domain in all().iter().filter(|domain| domain.feature != domain.name) {
        assert_eq!(enabled_by(domain.name), [domain.feature].into());
    }
}

#[test]
fn the_version_is_that_of_the_vendors_table() {
    for domain in all() {
        let table = domain.table;
        let mut heading = domain.heading.split([' ', ',', ';', '(', ')']);
        let version = table
            .version()
            .unwrap_or_else(|| panic!("{} has no version", domain.name));
        assert!(
            !version.is_empty() && heading.any(|word| word.trim_start_matches('v') == version),
            "{}: the vendor's table is not from {version}",
            domain.name,
        );
    }
}

#[test]
fn rows_are_the_vendors_in_the_vendors_order() {
    for domain in all() {
        let mut seen = HashSet::new();
        let codes = domain.names.iter().map(|&(code, _)| code);
        let mut expected: Vec<(i32, Vec<_>)> = codes
            .filter(|&code| seen.insert(code))
            .map(|code| (code, domain.names_of(code).collect()))
            .collect();

        let rows = domain.table.rows();
        let mut found: Vec<_> = rows
            .map(|row| (row.code(), [&[row.name()], row.aliases()].concat()))
            .collect();
        // On a system whose errno it cannot include, FFmpeg has one row that is not in its header.
        found.retain(|(_, names)| domain.name != "ffmpeg" || *names != ["EAGAIN"]);
        // The rows that both versions of Mbed TLS have are declared once, ahead of the others.
        if domain.name.starts_with("mbedtls") {
            expected.sort();
            found.sort();
        }
        assert_eq!(found, expected, "{}", domain.name);
    }
}

/// The words of a name in snake case or camel case, in lower case. `ECCNot` is two words.
fn words(name: &str) -> Vec<String> {
    let camel_case = name.contains(char::is_lowercase);
    let letters: Vec<_> = name.chars().collect();
    let is_lower = |at: usize| letters.get(at).is_some_and(|c| c.is_lowercase());
    let mut spaced = String::new();
    for (at, letter) in letters.iter().enumerate() {
        if camel_case && at > 0 && letter.is_uppercase() && (is_lower(at - 1) || is_lower(at + 1)) {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

#[test]
fn a_variant_is_the_name_in_camel_case_without_its_prefix() {
    let capitalize = |word: &String| word[..1].to_uppercase() + &word[1..];
    for domain in all() {
        for row in domain.table.rows() {
            let name: Vec<_> = words(row.name()).iter().map(capitalize).collect();
            let mut endings = (0..name.len()).map(|prefix| name[prefix..].concat());
            assert!(
                endings.any(|ending| ending == row.variant_name()),
                "{} is not the variant for {}",
                row.variant_name(),
                row.name(),
            );
        }
    }
}

#[test]
fn a_description_is_one_plain_line_that_says_more_than_the_name() {
    const FILLERS: [&str; 10] = [
        "a", "an", "the", "is", "are", "was", "has", "be", "error", "occurred",
    ];

    for domain in all() {
        for row in domain.table.rows() {
            let text = row.description().unwrap_or_default();
            let plain = |c: char| (' '..='~').contains(&c) && !"`[]<>*\\".contains(c);
            assert!(
                text.chars().all(plain) && text.len() <= 100 && !text.ends_with('.'),
                "{}: {text:?} is not one plain line",
                row.name(),
            );

            let name = words(row.name());
            let is_new = |word: &String| !name.contains(word) && !FILLERS.contains(&word.as_str());
            assert!(
                words(text).iter().any(is_new),
                "{}: {text:?} adds nothing",
                row.name()
            );
        }
    }
}
