//! Compares all 2^32 codes of littlefs with a plain `match` on the numbers in its `lfs.h`.

use std::{hint::black_box, num::NonZero, thread, time::Instant};

use retcode::{Error, Kind, Status, catalog::Littlefs, prelude::*};

fn listed(code: i32) -> Option<(&'static str, Littlefs, Kind)> {
    Some(match code {
        0 => ("LFS_ERR_OK", Littlefs::Ok, Kind::Success),
        -2 => ("LFS_ERR_NOENT", Littlefs::Noent, Kind::NotFound),
        -5 => ("LFS_ERR_IO", Littlefs::Io, Kind::Io),
        -9 => ("LFS_ERR_BADF", Littlefs::Badf, Kind::InvalidArgument),
        -12 => ("LFS_ERR_NOMEM", Littlefs::Nomem, Kind::OutOfMemory),
        -17 => ("LFS_ERR_EXIST", Littlefs::Exist, Kind::AlreadyExists),
        -20 => ("LFS_ERR_NOTDIR", Littlefs::Notdir, Kind::InvalidArgument),
        -21 => ("LFS_ERR_ISDIR", Littlefs::Isdir, Kind::InvalidArgument),
        -22 => ("LFS_ERR_INVAL", Littlefs::Inval, Kind::InvalidArgument),
        -27 => ("LFS_ERR_FBIG", Littlefs::Fbig, Kind::Exhausted),
        -28 => ("LFS_ERR_NOSPC", Littlefs::Nospc, Kind::Exhausted),
        -36 => (
            "LFS_ERR_NAMETOOLONG",
            Littlefs::Nametoolong,
            Kind::InvalidArgument,
        ),
        -39 => ("LFS_ERR_NOTEMPTY", Littlefs::Notempty, Kind::InvalidState),
        -61 => ("LFS_ERR_NOATTR", Littlefs::Noattr, Kind::NotFound),
        -84 => ("LFS_ERR_CORRUPT", Littlefs::Corrupt, Kind::Corrupt),
        _ => return None,
    })
}

fn agrees(code: i32) -> bool {
    let (name, variant, kind) = match listed(code) {
        Some((name, variant, kind)) => (Some(name), Some(variant), kind),
        None if code < 0 => (None, None, Kind::Unlisted),
        None => (None, None, Kind::Success),
    };
    let count = usize::try_from(code).or(Err(code));

    // Hidden from the optimizer, so that the lookups really run for each code.
    let returned = black_box(code);
    let (status, result) = (Littlefs::status(returned), Littlefs::check(returned));
    result.err().map(Error::code) == count.err()
        && Littlefs::check_count(returned).map_err(Error::code) == count
        && status.kind() == kind
        && status.name() == name
        && status.variant() == variant
        && Status::from(result).code() == code.min(0)
}

/// Walks every `step`th code from the `first`, and counts them.
fn walk(first: u32, step: usize) -> u64 {
    let mut walked = 0;
    for bits in (u64::from(first)..1 << 32).step_by(step) {
        let code = bits as i32;
        assert!(agrees(code), "the table and the match differ on {code}");
        walked += 1;
    }
    walked
}

fn main() {
    let started = Instant::now();
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let walkers: Vec<_> = (0..threads as u32)
        .map(|first| thread::spawn(move || walk(first, threads)))
        .collect();
    let walked: u64 = walkers
        .into_iter()
        .map(|walker| walker.join().unwrap())
        .sum();
    assert_eq!(walked, 1 << 32);
    println!(
        "{walked} codes agree ({:.1?}, {threads} threads)",
        started.elapsed()
    );
}
