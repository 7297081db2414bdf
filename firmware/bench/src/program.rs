//! What each error type costs in a whole program.

use anyhow::Result;
use xshell::Shell;

use crate::image::{Build, Image, NO_TEXT, REFERENCE};
use crate::{Bounds, print_figures, print_header, tables};

/// Each contender's build, its name in `program/mod.rs`, and what it is.
const CONTENDERS: [(Build, &str, &str); 10] = [
    (REFERENCE, "raw", "A raw integer"),
    (REFERENCE, "hand_enum", "Hand-written enum"),
    (REFERENCE, "hand_calls", "Hand-written, with the call"),
    (REFERENCE, "own_enum", "Your own enum of `Error<D>`"),
    (REFERENCE, "any_error", "`AnyError`"),
    (NO_TEXT, "any_error", "`AnyError`, no text"),
    (REFERENCE, "report", "`Report<AnyError>`"),
    (NO_TEXT, "report", "`Report<AnyError>`, no text"),
    (REFERENCE, "fault", "`Fault` by `?`"),
    (REFERENCE, "here", "`Fault` by `here()`"),
];

/// The flash of a program that only logs one integer, which is taken off every contender's.
fn baseline(sh: &Shell) -> Result<usize> {
    Ok(REFERENCE.rust(sh, "none", "one_integer")?.flash.len())
}

pub fn compare(sh: &Shell) -> Result<()> {
    let baseline = baseline(sh)?;
    print_header(&["Error type", "Flash", "`Result`", "Stack", "Frame"]);
    for (build, contender, label) in CONTENDERS {
        let flash = build.rust(sh, contender, "program")?.flash.len() - baseline;
        let [result, stack, frame] = build.emulate(sh, contender, "stack")?;
        print_figures(label, [flash, result, stack, frame]);
    }
    Ok(())
}

pub fn check_bounds(sh: &Shell, bounds: &mut Bounds) -> Result<()> {
    let baseline = baseline(sh)?;
    let size = |image: &Image| image.flash.len() - baseline;
    let program = |contender| REFERENCE.rust(sh, contender, "program");
    let (hand_enum, hand_calls) = (size(&program("hand_enum")?), size(&program("hand_calls")?));
    let (here, fault) = (program("here")?, program("fault")?);
    let any_error = NO_TEXT.rust(sh, "any_error", "program")?;

    let what = "`Fault` by `here()` / hand-written, with the call";
    bounds.ratio(what, size(&here), hand_calls, 0.32);
    let what = "`Fault` by `?` / hand-written, with the call";
    bounds.ratio(what, size(&fault), hand_calls, 0.60);
    let what = "`AnyError` under `retcode_no_text` / hand-written enum";
    bounds.ratio(what, size(&any_error), hand_enum, 0.65);

    // Each search has a control, which is an image in which it must succeed.
    let has_path = |image: &Image| image.holds("calls.rs");
    bounds.require(
        "Paths in flash with `here()`: none",
        usize::from(has_path(&here)).to_string(),
        !has_path(&here) && has_path(&fault),
    );
    let rows = tables::LIBRARIES.map(tables::rows);
    let rows = || rows.iter().flatten();
    let names = |image: &Image| rows().filter(|row| image.holds(&row.name)).count();
    let found = names(&here) + names(&fault) + names(&any_error);
    bounds.require(
        "Names in flash with `Fault`, or with `AnyError` under `retcode_no_text`: none",
        found.to_string(),
        found == 0 && names(&program("any_error")?) == rows().count(),
    );
    Ok(())
}
