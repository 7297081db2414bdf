//! Flash bytes of each contender, and retcode's targets.

use anyhow::{Context, Result};
use xshell::Shell;

use crate::image::{Build, Image};
use crate::{CONTENDERS, Targets, print_header, print_row, tables};

const WORKS: [&str; 4] = ["calls", "name", "display", "defmt"];

const RUST_PEERS: [&str; 3] = ["hand_enum", "derives", "newtype"];

/// The build that the targets are set for.
const REFERENCE: Build = Build {
    target: "thumbv7em-none-eabihf",
    level: "z",
    table: "opencl",
    no_text: false,
    catalog: false,
};

/// Bytes over an empty program, for each contender and each work that it can do.
struct Sizes([[Option<usize>; WORKS.len()]; CONTENDERS.len()]);

impl Sizes {
    fn measure(sh: &Shell, build: Build) -> Result<Self> {
        let empty = build.rust(sh, "none", "nothing")?.flash.len();
        let mut sizes = Self(Default::default());
        for ((contender, _), row) in CONTENDERS.into_iter().zip(&mut sizes.0) {
            for (work, size) in WORKS.into_iter().zip(row) {
                *size = match (contender, work) {
                    ("raw", "name") | ("c", "display" | "defmt") => None,
                    ("c", _) => Some(smallest_c(sh, build, work)?),
                    _ => Some(build.rust(sh, contender, work)?.flash.len() - empty),
                };
            }
        }
        Ok(sizes)
    }

    fn get(&self, contender: &str, work: &str) -> Option<usize> {
        let row = CONTENDERS
            .iter()
            .position(|&(known, _)| known == contender)?;
        self.0[row][WORKS.iter().position(|&known| known == work)?]
    }

    fn smallest(&self, work: &str, contenders: &[&str]) -> f64 {
        let sizes = contenders
            .iter()
            .filter_map(|contender| self.get(contender, work));
        sizes.min().expect("one of them does this work") as f64
    }

    fn of(&self, contender: &str, work: &str) -> f64 {
        self.smallest(work, &[contender])
    }

    /// The raw `i32` prints only numbers, so it is a peer for the calls alone.
    fn smallest_peer(&self, work: &str) -> f64 {
        let raw = if work == "calls" { &["raw"][..] } else { &[] };
        self.smallest(work, &[&RUST_PEERS, &["c"][..], raw].concat())
    }

    fn print(&self, build: Build) {
        let title = format!("{}, \"{}\", {}", build.target, build.level, build.table);
        print_header(&[
            &title,
            "20 calls with `?`",
            "`name()`",
            "`Display`",
            "defmt",
        ]);
        for ((_, label), row) in CONTENDERS.iter().zip(&self.0) {
            let cells = row.map(|size| size.map_or(String::new(), |size| size.to_string()));
            print_row([label.to_string()].into_iter().chain(cells));
        }
        let ratios =
            WORKS.map(|work| format!("{:.2}", self.of("retcode", work) / self.smallest_peer(work)));
        print_row(["retcode / smallest peer".into()].into_iter().chain(ratios));
    }
}

fn smallest_c(sh: &Shell, build: Build, work: &str) -> Result<usize> {
    let mut sizes = Vec::new();
    for compiler in ["arm-none-eabi-gcc", "clang"] {
        let empty = build.c(sh, compiler, "nothing")?;
        sizes.push(build.c(sh, compiler, work)?.flash.len() - empty.flash.len());
    }
    sizes.into_iter().min().context("no C compiler")
}

pub fn compare_all(sh: &Shell) -> Result<()> {
    for target in ["thumbv7em-none-eabihf", "thumbv6m-none-eabi"] {
        for level in ["z", "s"] {
            for table in tables::VENDOR {
                let build = Build {
                    target,
                    level,
                    table,
                    ..REFERENCE
                };
                Sizes::measure(sh, build)?.print(build);
            }
        }
    }
    Ok(())
}

pub fn check_targets(sh: &Shell, targets: &mut Targets) -> Result<()> {
    let sizes = Sizes::measure(sh, REFERENCE)?;
    let mut ratio = |target, work, theirs, limit| {
        targets.ratio(target, sizes.of("retcode", work), theirs, limit)
    };
    ratio(
        "20 calls / raw `i32`",
        "calls",
        sizes.of("raw", "calls"),
        1.0,
    );
    ratio(
        "`name()` / smallest Rust peer",
        "name",
        sizes.smallest("name", &RUST_PEERS),
        0.82,
    );
    // 0.82 of C is out of reach, as docs/costs.md explains. This holds what has been reached.
    ratio("`name()` / C", "name", sizes.of("c", "name"), 0.93);
    ratio(
        "`Display` / smallest peer",
        "display",
        sizes.smallest_peer("display"),
        0.70,
    );
    ratio(
        "defmt / smallest peer",
        "defmt",
        sizes.smallest_peer("defmt"),
        0.50,
    );
    check_images(sh, targets, sizes.of("raw", "display") as usize)
}

/// The targets that concern retcode's images alone.
fn check_images(sh: &Shell, targets: &mut Targets, raw_display: usize) -> Result<()> {
    let full = |work| REFERENCE.rust(sh, "retcode", work);
    let terse = |work| {
        Build {
            no_text: true,
            ..REFERENCE
        }
        .rust(sh, "retcode", work)
    };
    let empty = full("nothing")?;
    let size = |image: &Image| image.flash.len() - empty.flash.len();

    let terse_display = terse("display")?;
    targets.require(
        "`Display` under `retcode_no_text`: less than printing a raw `i32`",
        format!("{} against {raw_display}", size(&terse_display)),
        size(&terse_display) < raw_display,
    );
    let (any_error, terse_any_error) = (full("any_error")?, terse("any_error")?);
    targets.require(
        "20 calls into `AnyError`, two domains, `kind()`, under `retcode_no_text`: at most 750",
        format!(
            "{} (with names, {})",
            size(&terse_any_error),
            size(&any_error)
        ),
        size(&terse_any_error) <= 750,
    );

    // Each search has a control: an image in which it must find every row.
    let rows = tables::rows(REFERENCE.table);
    let (display, defmt, describe) = (full("display")?, full("defmt")?, full("describe")?);
    let names = |image: &Image| rows.iter().filter(|row| image.holds(&row.name)).count();
    let found = names(&defmt) + names(&terse_display) + names(&terse_any_error);
    targets.require(
        "Names in the defmt and `retcode_no_text` images: none",
        found.to_string(),
        found == 0 && names(&display) == rows.len(),
    );
    let descriptions = |image: &Image| {
        rows.iter()
            .filter(|row| image.holds(&row.description))
            .count()
    };
    let found = descriptions(&display) + descriptions(&any_error);
    targets.require(
        "Descriptions linked without `describe()`: none",
        format!("{found} (with `describe()`, {} bytes)", size(&describe)),
        found == 0 && descriptions(&describe) == rows.len(),
    );

    let with_catalog = Build {
        catalog: true,
        ..REFERENCE
    }
    .rust(sh, "retcode", "display")?;
    let extra = size(&with_catalog).abs_diff(size(&display));
    targets.require(
        "Bytes for the whole catalog, compiled but unused: none",
        extra.to_string(),
        extra == 0,
    );

    let images = [
        display,
        defmt,
        describe,
        any_error,
        terse_display,
        terse_any_error,
    ];
    let ram: u64 = images.iter().map(|image| image.static_ram).sum();
    targets.require("Static RAM: none", ram.to_string(), ram == 0);
    Ok(())
}
