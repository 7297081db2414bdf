//! A `SharedLastError` and a `History` that an interrupt and the main loop race for.

use crate::build::Build;

const FLAWLESS: [&str; 4] = [
    "lost by record: 0",
    "lost by take: 0",
    "torn: 0",
    "not sent exactly once: 0",
];

#[test]
fn no_record_is_lost_or_torn() {
    for image in Build::new("interrupts", &[]).images("interrupts") {
        let expected = format!("interrupts: 6000\n{}\n", FLAWLESS.join("\n"));
        assert_eq!(image.output(0), expected, "{image}");
    }
}

#[test]
fn every_race_is_lost_without_the_critical_section() {
    for image in Build::new("interrupts", &["--features=unmasked"]).images("interrupts") {
        let output = image.output(1);
        let counts: Vec<_> = output.lines().skip(1).collect();
        assert_eq!(counts.len(), FLAWLESS.len(), "{image}");
        for (count, flawless) in counts.into_iter().zip(FLAWLESS) {
            assert_ne!(count, flawless, "{image}");
        }
    }
}
