//! The critical section: interrupts are masked.
//!
//! Real firmware takes this from a feature of `cortex-m` or `riscv`. Those two features conflict
//! when one cargo command builds for both architectures, and neither can be broken for a test.

use core::sync::atomic::{Ordering, compiler_fence};

#[cfg(target_arch = "arm")]
use cortex_m::interrupt;
#[cfg(target_arch = "riscv32")]
use riscv::interrupt;

struct Masking;
critical_section::set_impl!(Masking);

// SAFETY: each board runs one core, on which nothing else runs while interrupts are masked. The
// feature `unmasked` breaks that on purpose.
unsafe impl critical_section::Impl for Masking {
    unsafe fn acquire() -> bool {
        let must_mask = interrupts_are_enabled() && !cfg!(feature = "unmasked");
        if must_mask {
            interrupt::disable();
        }
        compiler_fence(Ordering::SeqCst);
        must_mask
    }

    unsafe fn release(masked: bool) {
        compiler_fence(Ordering::SeqCst);
        if masked {
            // SAFETY: they were enabled before this section, so it is the outermost one.
            unsafe { interrupt::enable() };
        }
    }
}

fn interrupts_are_enabled() -> bool {
    #[cfg(target_arch = "arm")]
    return cortex_m::register::primask::read().is_active();
    #[cfg(target_arch = "riscv32")]
    return riscv::register::mstatus::read().mie();
}
