//! What a `History` costs in flash, in RAM and in time with interrupts masked.

use anyhow::Result;
use xshell::Shell;

use crate::image::REFERENCE;
use crate::{Bounds, print_figures, print_header};

pub fn measure(sh: &Shell, bounds: &mut Bounds) -> Result<()> {
    let empty = REFERENCE.rust(sh, "none", "nothing")?;
    let image = REFERENCE.rust(sh, "none", "history")?;
    let flash = image.flash.len() - empty.flash.len();
    bounds.at_most("`History<16>`, flash to boot, record and read", flash, 800);
    bounds.at_most("`History<16>`, RAM", image.static_ram, 16 * 28 + 16);

    let [ticks_of_100, ticks @ ..]: [usize; 7] = REFERENCE.emulate(sh, "none", "masked")?;
    let instructions = ticks.map(|ticks| ticks * 100 / ticks_of_100);
    let [a, worst_4, b, worst_16, c, worst_64] = instructions;
    print_header(&["Instructions masked", "N = 4", "N = 16", "N = 64"]);
    print_figures("A full history", [a, b, c]);
    print_figures("The worst case", [worst_4, worst_16, worst_64]);
    bounds.ratio("Instructions masked, N = 16 / 4", worst_16, worst_4, 4.0);
    bounds.ratio("Instructions masked, N = 64 / 16", worst_64, worst_16, 4.0);
    Ok(())
}
