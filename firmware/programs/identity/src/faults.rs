//! Every route from a code to a fault.

use core::hint::black_box;

use retcode::Fault;

/// Prints `file:line`, and then the token and the bytes of the fault that each route gives. All
/// the routes have one location, which is that of the macro's call.
macro_rules! print_routes {
    ($domain:ty, $code:expr) => {{
        use core::panic::Location;
        use retcode::{AnyError, Fault, prelude::*};

        let check = || <$domain>::check(core::hint::black_box($code));
        let routes: [&dyn Fn() -> Result<(), Fault>; 7] = [
            &|| Ok(check()?),
            &|| check().here(),
            &|| Ok(check().map_err(AnyError::from)?),
            &|| check().map_err(AnyError::from).here(),
            &|| Ok(check().during("call")?),
            &|| check().map_err(|error| Fault::at(error, Location::caller())),
            // With a constant code, the whole fault can be folded.
            &|| <$domain>::check($code).here(),
        ];
        semihosting::println!("{}:{}", file!(), line!());
        for route in routes {
            $crate::faults::print(route().unwrap_err());
        }
    }};
}
pub(crate) use print_routes;

pub fn print(fault: Fault) {
    semihosting::println!("{fault} {:02x?}", black_box(fault).to_bytes());
}
