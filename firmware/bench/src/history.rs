//! What a `History` costs in flash, in RAM and in time with interrupts masked.

use anyhow::Result;
use xshell::Shell;

use crate::image::REFERENCE;
use crate::{Bounds, print_figures, print_header};

pub fn measure(sh: &Shell, bounds: &mut Bounds) -> Result<()> {
    let empty = REFERENCE.rust(sh, "none", "nothing")?;
    let image = REFERENCE.rust(sh, "none", "history")?;
    let flash = image.flash.len() - empty.flash.len();
    bounds.at_most("`History<16>`, flash to boot, record and read", flash, 1000);
    bounds.at_most(
        "`History<16>`, RAM with the 40 bytes that all share",
        image.static_ram,
        536,
    );

    let [ticks_of_100, ticks @ ..]: [usize; 7] = REFERENCE.emulate(sh, "none", "masked")?;
    let instructions = ticks.map(|ticks| ticks * 100 / ticks_of_100);
    let [masked_4, a, masked_16, b, masked_1024, c] = instructions;
    let masked = [masked_4, masked_16, masked_1024];
    print_header(&["Instructions", "N = 4", "N = 16", "N = 1,024"]);
    print_figures("The longest critical section", masked);
    print_figures("All of a `record`", [a, b, c]);
    let longest = masked.into_iter().fold(0, usize::max);
    bounds.at_most("Instructions with interrupts masked", longest, 200);
    Ok(())
}
