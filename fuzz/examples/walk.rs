//! Compares all 2^32 codes of a domain with its model, for one domain of each shape.

use std::{env, hint::black_box, num::NonZero, thread, time::Instant};

use retcode::catalog::*;
use retcode::{Counting, Domain, Error, Status};
use retcode_fuzz::Model;

/// Whether the check, the number, the kind, the name, the parts and the way back to C are right.
#[inline]
fn agrees<D: Domain>(model: &Model, code: i32) -> bool {
    // The optimiser cannot see this value, so the lookups really run for each code.
    let returned = black_box(code);
    let (status, result) = (D::status(returned), D::check(returned));
    let parts = model.parts_of(code).map(|row| row.code);
    let is_right = match result {
        Ok(()) => model.success.contains(&code),
        Err(error) => {
            !model.success.contains(&code)
                && (error.code(), Status::from(result).code()) == (code, code)
                && error.parts().map(Error::code).eq(parts)
        }
    };
    is_right && status.kind() == model.kind_of(code) && status.name() == model.name_of(code)
}

/// The same, for a domain whose counts start at zero.
#[inline]
fn agrees_and_counts<D: Counting>(model: &Model, code: i32) -> bool {
    let count = D::check_count(black_box(code)).map_err(Error::code);
    count == usize::try_from(code).or(Err(code)) && agrees::<D>(model, code)
}

/// Walks the domain `D`, with an equal share of the codes for each processor.
fn walk<D: Domain>(agrees: impl Fn(&Model, i32) -> bool + Sync) {
    let (model, started) = (Model::new(D::table()), Instant::now());
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |first| {
        let codes = (i32::MIN + first..=i32::MAX).step_by(threads);
        let check = |&code: &i32| assert!(agrees(&model, code), "{}", D::status(code));
        codes.inspect(check).fold(0_u64, |count, _| count + 1)
    };
    let walked: u64 = thread::scope(|scope| {
        let walkers = (0..threads as i32).map(|first| scope.spawn(move || share(first)));
        let walkers: Vec<_> = walkers.collect();
        walkers
            .into_iter()
            .map(|walker| walker.join().unwrap())
            .sum()
    });
    assert_eq!(walked, 1 << 32);
    println!(
        "{}: {walked} codes agree ({:.1?})",
        model.name,
        started.elapsed()
    );
}

fn main() {
    let names: Vec<_> = env::args().skip(1).collect();
    assert!(!names.is_empty(), "name the domains to walk");
    for name in names {
        match name.as_str() {
            "littlefs" => walk::<Littlefs>(agrees_and_counts::<Littlefs>),
            "sqlite" => walk::<Sqlite>(agrees::<Sqlite>),
            "mbedtls-3" => walk::<Mbedtls3>(agrees_and_counts::<Mbedtls3>),
            "stm32-uart" => walk::<Stm32Uart>(agrees::<Stm32Uart>),
            "nimble" => walk::<Nimble>(agrees::<Nimble>),
            _ => panic!("there is no walk of {name}: see fuzz/README.md"),
        }
    }
}
