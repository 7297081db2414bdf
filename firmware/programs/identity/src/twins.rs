//! Two domains that are the same to the letter, and so give the linker identical data to fold.
//!
//! retcode tells domains apart by the addresses of that data, so folding would confuse the two.

use core::hint::black_box;

use retcode::{AnyError, Error, FromKind};
use semihosting::println;

macro_rules! twin {
    ($module:ident) => {
        pub mod $module {
            retcode::domain! {
                name: "twin",
                success: 0,
                pub enum Twin {
                    Busy = -2 => TWIN_BUSY: Busy,
                    Failed = -3 => TWIN_FAILED: Other,
                }
            }

            /// It never picks `TWIN_BUSY`, so only a translation into the same domain gives that.
            impl retcode::FromKind for Twin {
                fn from_kind(_: retcode::Kind) -> retcode::Error<Self> {
                    Self::TWIN_FAILED
                }
            }
        }
    };
}
twin!(one);
twin!(other);

retcode::domain! {
    name: "outer",
    success: 0,
    includes: [one::Twin],
    enum Outer { Own = 1 => OUTER_OWN: Other }
}

/// Prints the answer to each question for the error's own domain, and then for its twin.
pub fn print() {
    let own = answers(one::Twin::TWIN_BUSY);
    let twin = answers(other::Twin::TWIN_BUSY);
    for ((question, own), (_, twin)) in own.into_iter().zip(twin) {
        println!("{question}: {own}, {twin}");
    }
}

/// Asks in every way whether `one::Twin::TWIN_BUSY` is `candidate`.
fn answers<D: FromKind>(candidate: Error<D>) -> [(&'static str, bool); 10] {
    // The optimiser cannot see these, so some answers come from the addresses in the linked image.
    let error = black_box(one::Twin::TWIN_BUSY);
    let erased = black_box(AnyError::from(error));
    let outer = black_box(Error::<Outer>::new(error.code()).unwrap());
    let erased_outer = black_box(AnyError::from(outer));
    [
        ("==", erased == candidate.into()),
        ("downcast", erased.downcast() == Some(candidate)),
        ("is", error.is(candidate)),
        ("erased is", erased.is(candidate)),
        ("outer is", outer.is(candidate)),
        ("erased outer is", erased_outer.is(candidate)),
        ("included", outer.included() == Some(candidate)),
        ("including", Error::including(candidate) == Some(outer)),
        ("translate", error.translate() == candidate),
        ("erased translate", erased.translate() == candidate),
    ]
}
