//! The flash that each way to wrap one library takes.

use std::collections::HashMap;

use anyhow::Result;
use xshell::Shell;

use crate::image::{Build, Image, NO_TEXT, REFERENCE};
use crate::{Bounds, CONTENDERS, print_figures, print_header, tables};

const WORKS: [&str; 4] = ["calls", "name", "display", "defmt"];

const USUAL_RUST: [&str; 3] = ["hand_enum", "derives", "newtype"];

/// Bytes over an empty program, for each contender and each work that it can do.
struct Sizes(HashMap<(&'static str, &'static str), usize>);

impl Sizes {
    fn measure(sh: &Shell, build: Build) -> Result<Self> {
        let empty = build.rust(sh, "none", "nothing")?.flash.len();
        let mut sizes = HashMap::new();
        for (contender, _) in CONTENDERS {
            for work in WORKS {
                let size = match (contender, work) {
                    ("raw", "name") | ("packed", "defmt") | ("c", "display" | "defmt") => continue,
                    ("c", _) => switch(sh, build, work)?,
                    _ => build.rust(sh, contender, work)?.flash.len() - empty,
                };
                sizes.insert((contender, work), size);
            }
        }
        Ok(Self(sizes))
    }

    fn of(&self, contender: &'static str, work: &'static str) -> usize {
        self.0[&(contender, work)]
    }

    fn of_usual_rust(&self, work: &'static str) -> usize {
        let [a, b, c] = USUAL_RUST.map(|contender| self.of(contender, work));
        a.min(b).min(c)
    }

    fn print(&self, build: Build) {
        let title = format!("{}, \"{}\", {}", build.target, build.level, build.table);
        print_header(&[&[&*title], &WORKS[..]].concat());
        for (contender, label) in CONTENDERS {
            let cell = |work| self.0.get(&(contender, work)).map(usize::to_string);
            print_figures(label, WORKS.map(|work| cell(work).unwrap_or_default()));
        }
    }
}

/// The size of the contender in C.
fn switch(sh: &Shell, build: Build, work: &str) -> Result<usize> {
    let row = |row: &tables::Row| format!("ROW({}, {})", row.code, row.name);
    let rows: String = tables::rows(build.table).iter().map(row).collect();
    let (work, rows) = (format!("-DWORK_{work}"), format!("-DROWS={rows}"));
    build.smallest_c(sh, &["contenders/switch.c".into(), work, rows])
}

/// Measures the reference build, and each build that differs from it in one way.
pub fn compare(sh: &Shell) -> Result<()> {
    let mut builds = [REFERENCE; 4];
    builds[1].table = "vulkan";
    builds[2].level = "s";
    builds[3].target = "thumbv6m-none-eabi";
    for build in builds {
        Sizes::measure(sh, build)?.print(build);
    }
    Ok(())
}

pub fn check_bounds(sh: &Shell, bounds: &mut Bounds) -> Result<()> {
    let sizes = Sizes::measure(sh, REFERENCE)?;
    for (work, peer, limit) in [
        ("calls", "raw", 1.0),
        ("name", "c", 0.93),
        ("name", "packed", 1.03),
        ("display", "packed", 1.03),
    ] {
        let (ours, theirs) = (sizes.of("retcode", work), sizes.of(peer, work));
        bounds.ratio(&format!("{work} / {peer}"), ours, theirs, limit);
    }
    for (work, limit) in [("name", 0.82), ("display", 0.70), ("defmt", 0.50)] {
        let (ours, theirs) = (sizes.of("retcode", work), sizes.of_usual_rust(work));
        bounds.ratio(&format!("{work} / usual Rust"), ours, theirs, limit);
    }
    check_images(sh, bounds, sizes.of("raw", "display"))
}

/// The bounds that concern retcode's images alone.
fn check_images(sh: &Shell, bounds: &mut Bounds, raw_display: usize) -> Result<()> {
    let full = |work| REFERENCE.rust(sh, "retcode", work);
    let terse = |work| NO_TEXT.rust(sh, "retcode", work);
    let empty = full("nothing")?;
    let size = |image: &Image| image.flash.len() - empty.flash.len();

    let terse_display = terse("display")?;
    let what = "`Display` under `retcode_no_text` / printing a raw `i32`";
    bounds.ratio(what, size(&terse_display), raw_display, 1.0);

    // Each limit is what release 1.0 was held to, plus 200 bytes for codes made of parts.
    let (any_error, terse_any_error) = (full("any_error")?, terse("any_error")?);
    let what = "20 calls into `AnyError`, two domains, `kind()`";
    bounds.at_most(what, size(&any_error), 3758 + 200);
    let what = "The same with `Display`";
    bounds.at_most(what, size(&full("any_display")?), 4683 + 200);
    // With the feature `defmt`, each domain also links its way from a code to an interned name.
    let interned = terse_any_error.size_of_symbols("__interned_name");
    let what = "The calls and `kind()` under `retcode_no_text`, without what defmt adds";
    bounds.at_most(what, size(&terse_any_error) - interned, 750 + 200);
    let rows: usize = tables::VENDOR.map(tables::rows).iter().map(Vec::len).sum();
    let what = "What defmt adds, at a byte for each row and 60 for each domain";
    bounds.at_most(what, interned, rows + 2 * 60);

    // Each search has a control, which is an image in which it must find every row.
    let rows = tables::rows(REFERENCE.table);
    let (display, defmt, describe) = (full("display")?, full("defmt")?, full("describe")?);
    let names = |image: &Image| rows.iter().filter(|row| image.holds(&row.name)).count();
    let found = names(&defmt) + names(&terse_display) + names(&terse_any_error);
    bounds.require(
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
    bounds.require(
        "Descriptions linked without `describe()`: none",
        format!("{found} (with `describe()`, {} bytes)", size(&describe)),
        found == 0 && descriptions(&describe) == rows.len(),
    );

    let with_catalog = Build {
        catalog: true,
        ..REFERENCE
    };
    let extra = size(&with_catalog.rust(sh, "retcode", "display")?).abs_diff(size(&display));
    bounds.at_most("Flash for the whole catalog, compiled but unused", extra, 0);

    let images = [
        display,
        defmt,
        describe,
        any_error,
        terse_display,
        terse_any_error,
    ];
    let ram = images.iter().map(|image| image.static_ram).sum();
    bounds.at_most("Static RAM", ram, 0);
    Ok(())
}
