//! What folding must not change, without optimisation and under fat LTO.

use std::sync::LazyLock;

use crate::build::{Build, NO_TEXT};
use crate::image::MICROBIT;

/// Compiles as the dev profile does, but shares the macros that the other builds have compiled.
const UNOPTIMISED: &[&str] = &[
    "--config=profile.release.opt-level=0",
    "--config=profile.release.debug-assertions=true",
    "--config=profile.release.overflow-checks=true",
];

/// For each image: its name, what it prints about the twin domains, and what it prints about faults.
static OUTPUTS: LazyLock<Vec<[String; 3]>> = LazyLock::new(|| {
    let builds = [
        ("unoptimised", Build::new("identity", UNOPTIMISED)),
        ("optimised", Build::new("identity", &[])),
        // Without text a domain has the least data, so two are most easily folded into one.
        ("no text", Build::for_boards(MICROBIT, "identity", NO_TEXT)),
    ];
    let mut outputs = Vec::new();
    for (profile, build) in builds {
        for image in build.images("identity") {
            let text = image.output(0);
            let (twins, faults) = text.split_once("\n\n").unwrap();
            outputs.push([format!("{image}, {profile}"), twins.into(), faults.into()]);
        }
    }
    outputs
});

#[test]
fn identical_domains_stay_distinct() {
    for [image, twins, _] in &*OUTPUTS {
        assert_eq!(twins.lines().count(), 10, "{image}");
        for answer in twins.lines() {
            assert!(answer.ends_with(": true, false"), "{image}: {answer}");
        }
    }
}

/// The 24-bit hash of a name or a path, as docs/formats.md specifies it.
fn hash(bytes: &[u8]) -> u32 {
    let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step) >> 8
}

/// The token and the bytes of a fault, as docs/formats.md specifies them.
fn fault(domain: u32, code: i32, location: &str) -> String {
    let (path, line) = location.split_once(':').unwrap();
    let line: u16 = line.parse().unwrap();
    let file = hash(&path.as_bytes()[path.len().saturating_sub(32)..]);
    let bytes = [
        &code.to_le_bytes()[..],
        &domain.to_le_bytes()[..3],
        &file.to_le_bytes()[..3],
        &line.to_le_bytes(),
    ];
    let bytes = bytes.concat();
    format!("fault({domain:06x}/{code}@{file:06x}/{line}) {bytes:02x?}")
}

#[test]
fn a_fault_is_the_same_by_every_route() {
    const ROUTES: usize = 7;
    // The tests of the formats work out the hash of an own domain. Here it only has to be the same.
    let twin = OUTPUTS[0][2].lines().last().unwrap()["fault(".len()..]
        .split('/')
        .next();
    let cases = [
        (hash(b"littlefs"), -28),
        (u32::from_str_radix(twin.unwrap(), 16).unwrap(), i32::MIN),
    ];
    for [image, _, faults] in &*OUTPUTS {
        assert_eq!(faults, &OUTPUTS[0][2], "{image}");
        let mut lines = faults.lines();
        for (domain, code) in cases {
            let expected = fault(domain, code, lines.next().unwrap());
            let routes: Vec<_> = lines.by_ref().take(ROUTES).collect();
            assert_eq!(routes, [&expected; ROUTES], "{image}");
        }
        assert_eq!(lines.next(), None, "{image}");
    }
}
